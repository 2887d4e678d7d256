"""Parses the everyday commands without a model: by templates first, then by keywords. Everything here blocks."""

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
from ...food.diets.allergens import named_entry
from ...food.folding import words_of
from ...food.vocabulary.vocabulary import Vocabulary
from ...limits import MAX_LINE_CHARS
from ...locale import LANGUAGES
from ...rules.schema import Rule
from ..tools.tool import Call
from .keywords import fix_typos, match_keywords, read_phrases
from .message import Message
from .slots import ADD, Command, Directness, Match, SlotChecker

# A template with two wildcards is tried at every pair of places, so only a list of groceries may be longer.
_LONGEST_SENTENCE: Final = 200

_CLAUSE: Final = re.compile(r"[^,.;:!?]+")
_MOST_SEPARATORS: Final = 6
# The commands that may follow a preamble. Stars or "we have enough" may be about the preamble itself.
_AFTER_PREAMBLE: Final = ("add_items", "add_recipe", "propose_plan", "swap_dinner", "get_plan", "get_cart")


def understand(message: Message, snapshot: Snapshot) -> tuple[Command, ...]:
    """Return the command that a message is, or the two that it joins, as in "add milk and plan my week"."""
    whole = _command(message, snapshot)
    if (whole and whole.sure and not whole.partial) or len(message.text) > _LONGEST_SENTENCE:
        return (whole,) if whole else ()
    after_preamble = None
    for separator in islice(message.chat_words.separator.finditer(message.text), _MOST_SEPARATORS):
        lead, rest = (
            replace(message, text=half) for half in (message.text[: separator.start()], message.text[separator.end() :])
        )
        if not (second := _command(rest, snapshot)) or not second.sure:
            continue
        # A "?" at the end may be meant for both halves.
        if (first := _command(lead, snapshot)) and first.sure and not (second.writes and message.is_question):
            return first, second
        if not (first or separator[0].strip(" .;,")) and _is_preamble(lead, second, snapshot):
            after_preamble = after_preamble or replace(second, partial=True)
    if not (whole or after_preamble):
        fixed = fix_typos(message, snapshot.files.vocabulary)
        whole = _command(replace(message, text=fixed), snapshot) if fixed != message.text else None
    best = (
        whole if whole and whole.sure else after_preamble or whole or _allergy_rule(message, snapshot.files.vocabulary)
    )
    return (best,) if best else ()


def _is_preamble(lead: Message, command: Command, snapshot: Snapshot) -> bool:
    """Return whether the words before a command are only a preamble, as in "we have guests, add two pizzas"."""
    vocabulary = snapshot.files.vocabulary
    names_shop = any(shop.cart.name.casefold() in lead.text.casefold() for shop in snapshot.shops)
    if names_shop or lead.chat_words.condition.search(lead.folded) or command.call.tool not in _AFTER_PREAMBLE:
        return False
    phrases = read_phrases(lead.text, lead.own_words, vocabulary)
    if not command.writes:
        return all(phrase.value is None for phrase in phrases)
    # A food may be the start of the list.
    is_plain = not any(
        phrase.value or vocabulary.knows(lead.text[phrase.start : phrase.end], lead.language) for phrase in phrases
    )
    return is_plain and not (command.is_bare or lead.is_negated or lead.is_question)


def _command(message: Message, snapshot: Snapshot) -> Command | None:
    """Return the best template's command if it is sure, else the keywords' if that is, else either."""
    by_template = next(_by_templates(message, snapshot), None)
    if by_template and by_template.sure:
        return by_template
    by_keywords = next(_by_keywords(message, snapshot), None)
    return by_keywords if by_keywords and by_keywords.sure else by_template or by_keywords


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
        results = recognize_all(text, message.chat_words.languages[language].intents, slot_lists={"shop": shops})
        for result in sorted(results, key=lambda result: -result.text_chunks_matched):
            # A bare list of groceries has no word that tells its language.
            spoken = language if result.text_chunks_matched else message.language
            if (len(text) <= _LONGEST_SENTENCE or result.intent.name == ADD) and (
                command := SlotChecker(message, snapshot, spoken, _match(result, text)).command()
            ):
                yield command


def _match(result: RecognizeResult, text: str) -> Match:
    metadata = result.intent_metadata or {}
    slots = {}
    for name, slot in result.entities.items():
        value = _as_written(slot.value, text) if slot.is_wildcard else slot.value
        slots[name] = int(value) if isinstance(value, float) else value
    directness = Directness[metadata.get("directness", "imperative").upper()]
    return Match(result.intent.name, slots, directness, may_ask=metadata.get("may_ask", False))


def _as_written(wildcard: str, text: str) -> str | None:
    """Return a wildcard with the commas that hassil dropped, or None if it ends inside a word."""
    # hassil's own spans are off after a number word, before version 3.13.
    words = r"\W+".join(re.findall(r"\w+", wildcard))
    found = re.search(rf"[^\w\s]*(?<!\w){words}[^\w\s]*(?!\w)", text)
    return found[0].strip(",.!?:") if found and words else None


def _by_keywords(message: Message, snapshot: Snapshot) -> Iterator[Command]:
    if len(message.text) > _LONGEST_SENTENCE:
        return
    for language in dict.fromkeys((message.language, *LANGUAGES)):
        text, request = message.core(language)
        phrases = read_phrases(text, message.chat_words.languages[language], snapshot.files.vocabulary)
        for match in match_keywords(text, phrases, request=request, question=message.asks_for_facts):
            if command := SlotChecker(message, snapshot, language, match).command():
                yield command


def _allergy_rule(message: Message, vocabulary: Vocabulary) -> Command | None:
    """Return an unsure command to avoid each food in a message that tells of an allergy in free wording."""
    chat_words, language = message.chat_words, message.language
    has_allergy = chat_words.allergy.search(message.folded) and not chat_words.no_allergy.search(message.folded)
    if not has_allergy or message.asks_for_facts:
        return None
    text = chat_words.contrast.sub(", ", message.text)
    clauses = (one for one in _CLAUSE.findall(text) if not chat_words.tolerated.search(one))
    words, named = [word.strip("()") for clause in clauses for word in clause.split()], []
    while words:
        for size in (2, 1):
            phrase = " ".join(words[:size])
            if vocabulary.knows(phrase, language) or (size == 1 and words_of(phrase) and named_entry(phrase)):
                named.append(phrase)
                break
        del words[:size]
    call = Call("add_rule", {"rule": Rule.AVOID.value, "value": ", ".join(dict.fromkeys(named))})
    return Command(call, language, sure=False, partial=True) if named else None
