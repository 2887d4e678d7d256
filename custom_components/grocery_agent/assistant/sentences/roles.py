"""Splits a text into phrases, each with the roles that it can play in a command. Everything here blocks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
import re
from string import ascii_lowercase
from typing import Final

from ...food.folding import fold
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import Language
from .speech import Speech

# Anything but plain punctuation is a word, so that "4/5" and "👎" are seen.
_WORD: Final = re.compile(r"\d+[.,]\d+|[^\W_]+(?:'[^\W_]+)*|[^\s.,;:!?-]")
_LONGEST_PHRASE: Final = 5
_LONGEST_FOOD: Final = 3
_SHORTEST_WITH_GAP: Final = 4
_UNITS: Final = {"day_unit": "days", "people": "servings", "star_unit": "stars", "meals": "dinners"}


@dataclass(frozen=True)
class Phrase:
    """Some words of a text. A day or a number has a value."""

    start: int
    end: int
    roles: frozenset[str]
    value: str | int | None = None


def read_phrases(text: str, speech: Speech, language: Language, vocabulary: Vocabulary) -> list[Phrase]:
    """Return the longest phrases that a language lists, and the other words one by one."""
    tongue, found = speech.tongues[language], list(_WORD.finditer(text))
    words = [fold(one[0]) for one in found]
    phrases, at = [], 0
    while at < len(words):
        for size in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1):
            key = " ".join(words[at : at + size])
            # The "new" of "new potatoes" plays no role.
            if key in tongue.roles or (1 < size <= _LONGEST_FOOD and vocabulary.knows(key, language)):
                break
        roles, value = tongue.roles.get(key, frozenset()), tongue.values.get(key)
        if key.isascii() and key.isdigit():
            roles, value = frozenset({"number"}), int(key)
        phrases.append(Phrase(found[at].start(), found[at + size - 1].end(), roles, value))
        at += size
    return list(_with_units(phrases))


def _with_units(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """Yield the phrases, with each number joined to what it counts."""
    edge = Phrase(0, 0, frozenset({"edge"}))
    joined = False
    for before, phrase, after in zip([edge, *phrases], phrases, [*phrases[1:], edge], strict=False):
        if joined:
            joined = False
        elif "number" not in phrase.roles or not after.roles:
            yield phrase
        elif slot := next((slot for unit, slot in _UNITS.items() if unit in after.roles), None):
            joined = True
            yield replace(phrase, end=after.end, roles=frozenset({slot}))
        elif "for" in before.roles:
            yield replace(phrase, roles=frozenset({"servings"}))
        else:
            yield replace(phrase, roles=phrase.roles | {"grade"}) if before.roles & {"a", "praise"} else phrase


def without_slips(text: str, speech: Speech, language: Language, vocabulary: Vocabulary) -> str:
    """Return a text with typing slips in our own words mended. A wrong letter is left: it may be another word."""
    roles = speech.tongues[language].roles

    def mended(found: re.Match[str]) -> str:
        word = fold(found[0])
        is_known = any(word in one.roles or word in one.glue or word in one.marks for one in speech.tongues.values())
        if is_known or not 1 < len(word) <= max(map(len, roles)) or vocabulary.knows(word, language):
            return found[0]
        meant = {one for one in _unslipped(word) if one in roles and "idle" not in roles[one]}
        return meant.pop() if len(meant) == 1 else found[0]

    return _WORD.sub(mended, text)


def _unslipped(word: str) -> Iterator[str]:
    """Yield what a word was before two letters changed places, or one was left out or typed twice."""
    yield word + word[-1]
    for at in range(1, len(word)):
        head, tail = word[:at], word[at:]
        # "Cat" is no slip for "cart".
        if len(word) >= _SHORTEST_WITH_GAP:
            yield from (head + letter + tail for letter in ascii_lowercase)
        yield head + tail[1:2] + tail[0] + tail[2:]
        if head[-1] == tail[0]:
            yield head + tail[1:]
