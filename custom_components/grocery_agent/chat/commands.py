"""The everyday commands, understood without a model. Everything here blocks."""

from dataclasses import replace
from itertools import islice
import re
from typing import Final

from hassil import TextSlotList, recognize_all
from hassil.expression import TextChunk
from hassil.intents import TextSlotValue

from ..const import BUILT_IN_LIST, Language
from ..household.snapshot import Snapshot
from ..limits import MAX_LINE_CHARS
from .message import Message
from .reading import ADD, Command, Reading

# A template with two wildcards is tried at every pair of places, so only a list of groceries may be longer.
_LONGEST_SENTENCE: Final = 200
_JOINT: Final = re.compile(r"[.;,]? (?:and|en|und)(?: then| dan| dann)? |[.;,] ", re.IGNORECASE)
_MOST_JOINTS: Final = 6


def understand(message: Message, snapshot: Snapshot) -> tuple[Command, ...]:
    """Return the command that a message is, or the two that it joins, as in "add milk and plan my week"."""
    whole = _command(message, snapshot)
    if not (whole and whole.sure) and len(message.text) <= _LONGEST_SENTENCE:
        for joint in islice(_JOINT.finditer(message.text), _MOST_JOINTS):
            halves = (message.text[: joint.start()], message.text[joint.end() :])
            commands = [one for half in halves if (one := _command(replace(message, text=half), snapshot)) and one.sure]
            # A "?" at the end may be meant for both halves.
            if len(commands) == len(halves) and not (commands[1].writes and message.is_question):
                return tuple(commands)
    return (whole,) if whole else ()


def _command(message: Message, snapshot: Snapshot) -> Command | None:
    """Return the match with the most words of its template, trying the message's likeliest language first."""
    shops = TextSlotList(
        name="shop",
        values=[
            TextSlotValue(TextChunk(shop.cart.name), shop.cart.id)
            for shop in snapshot.shops
            if shop.cart.id != BUILT_IN_LIST
        ],
    )
    for language in dict.fromkeys((message.language, *Language)):
        text, request = message.core(language)
        if not text or len(text) > MAX_LINE_CHARS:
            continue
        matches = recognize_all(text, message.speech.tongues[language].intents, slot_lists={"shop": shops})
        for match in sorted(matches, key=lambda match: -match.text_chunks_matched):
            if (len(text) <= _LONGEST_SENTENCE or match.intent.name == ADD) and (
                command := Reading(message, snapshot, language, text, match, request).command()
            ):
                return command
    return None
