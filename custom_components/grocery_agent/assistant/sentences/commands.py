"""The everyday commands, understood without a model. Everything here blocks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
import re
from typing import Final

from hassil import RecognizeResult, TextSlotList, recognize_all
from hassil.expression import TextChunk
from hassil.intents import TextSlotValue

from ...const import BUILT_IN_LIST
from ...core.snapshot import Snapshot
from ...limits import MAX_LINE_CHARS
from ...locale import LANGUAGES
from .allergies import told_allergy
from .gists import find_gists
from .message import Message
from .reading import ADD, Command, Force, Match, Reading
from .roles import read_phrases, without_slips

# A template with two wildcards is tried at every pair of places, so only a list of groceries may be longer.
_LONGEST_SENTENCE: Final = 200
_JOINT: Final = re.compile(r"[.;,]? (?:and|en|und)(?: then| dan| dann)? |[.;,] ", re.IGNORECASE)
_MOST_JOINTS: Final = 6
# Stars or "we have enough" may be about whatever was said before them.
_AFTER_CHAT: Final = ("add_items", "add_recipe", "propose_plan", "swap_dinner", "get_plan", "get_cart")


def understand(message: Message, snapshot: Snapshot) -> tuple[Command, ...]:
    """Return the command that a message is, or the two that it joins, as in "add milk and plan my week"."""
    whole = _command(message, snapshot)
    if (whole and whole.sure and not whole.partial) or len(message.text) > _LONGEST_SENTENCE:
        return (whole,) if whole else ()
    after_chat = None
    for joint in islice(_JOINT.finditer(message.text), _MOST_JOINTS):
        lead, rest = (
            replace(message, text=half) for half in (message.text[: joint.start()], message.text[joint.end() :])
        )
        if not (second := _command(rest, snapshot)) or not second.sure:
            continue
        # A "?" at the end may be meant for both halves.
        if (first := _command(lead, snapshot)) and first.sure and not (second.writes and message.is_question):
            return first, second
        if not (first or joint[0].strip(" .;,")) and _is_chat(lead, second, snapshot):
            after_chat = after_chat or replace(second, partial=True)
    if not (whole or after_chat):
        mended = without_slips(message.text, message.speech, message.language, snapshot.files.vocabulary)
        whole = _command(replace(message, text=mended), snapshot) if mended != message.text else None
    best = whole if whole and whole.sure else after_chat or whole or told_allergy(message, snapshot.files.vocabulary)
    return (best,) if best else ()


def _is_chat(lead: Message, command: Command, snapshot: Snapshot) -> bool:
    """Return whether the words before a command leave it as it is, as in "we have guests, add two pizzas"."""
    speech, vocabulary = lead.speech, snapshot.files.vocabulary
    names_shop = any(shop.cart.name.casefold() in lead.text.casefold() for shop in snapshot.shops)
    if names_shop or speech.condition.search(lead.words) or command.call.tool not in _AFTER_CHAT:
        return False
    phrases = read_phrases(lead.text, speech, lead.language, vocabulary)
    if not command.writes:
        return all(phrase.value is None for phrase in phrases)
    # A food may be the start of the list.
    is_plain = not any(
        phrase.value or vocabulary.knows(lead.text[phrase.start : phrase.end], lead.language) for phrase in phrases
    )
    return is_plain and not (command.is_bare or lead.is_negated or lead.is_question)


def _command(message: Message, snapshot: Snapshot) -> Command | None:
    """Return the best template's command if it is sure, else a gist's if that is, else either."""
    by_template = next(_by_templates(message, snapshot), None)
    if by_template and by_template.sure:
        return by_template
    by_gist = next(_by_gists(message, snapshot), None)
    return by_gist if by_gist and by_gist.sure else by_template or by_gist


def _by_templates(message: Message, snapshot: Snapshot) -> Iterator[Command]:
    """Yield the matches that hold: the likeliest language's first, and those with the most words of their template."""
    shops = TextSlotList(
        name="shop",
        values=[
            TextSlotValue(TextChunk(shop.cart.name), shop.cart.id)
            for shop in snapshot.shops
            if shop.cart.id != BUILT_IN_LIST
        ],
    )
    for language in dict.fromkeys((message.language, *LANGUAGES)):
        text, _ = message.core(language)
        if not text or len(text) > MAX_LINE_CHARS:
            continue
        results = recognize_all(text, message.speech.tongues[language].intents, slot_lists={"shop": shops})
        for result in sorted(results, key=lambda result: -result.text_chunks_matched):
            # A bare list of groceries has no word that tells its language.
            spoken = language if result.text_chunks_matched else message.language
            if (len(text) <= _LONGEST_SENTENCE or result.intent.name == ADD) and (
                command := Reading(message, snapshot, spoken, _match(result, text)).command()
            ):
                yield command


def _match(result: RecognizeResult, text: str) -> Match:
    metadata = result.intent_metadata or {}
    slots = {}
    for name, slot in result.entities.items():
        value = _as_written(slot.value, text) if slot.is_wildcard else slot.value
        slots[name] = int(value) if isinstance(value, float) else value
    force = Force[metadata.get("force", "order").upper()]
    return Match(result.intent.name, slots, force, may_ask=metadata.get("may_ask", False))


def _as_written(wildcard: str, text: str) -> str | None:
    """Return a wildcard with the commas that hassil dropped, or None if it ends inside a word."""
    # hassil's own spans are off after a number word, before version 3.13.
    words = r"\W+".join(re.findall(r"\w+", wildcard))
    found = re.search(rf"[^\w\s]*(?<!\w){words}[^\w\s]*(?!\w)", text)
    return found[0].strip(",.!?:") if found and words else None


def _by_gists(message: Message, snapshot: Snapshot) -> Iterator[Command]:
    if len(message.text) > _LONGEST_SENTENCE:
        return
    for language in dict.fromkeys((message.language, *LANGUAGES)):
        text, request = message.core(language)
        phrases = read_phrases(text, message.speech, language, snapshot.files.vocabulary)
        for match in find_gists(text, phrases, request=request, question=message.asks_for_facts):
            if command := Reading(message, snapshot, language, match).command():
                yield command
