"""Plurals, diminutives and adjective endings, on folded words."""

from collections.abc import Iterator
from functools import cache
import re

from ...locale import ENGLISH, Language

# An ending, and what may have stood in its place. An empty ending makes a plural, for names listed only as one.
_ENDINGS = {
    ENGLISH: (("ies", "y"), ("ies", "i"), ("ves", "f"), ("s", ""), ("es", ""), ("", "s"), ("", "es")),
    Language("nl"): (
        *((ending, "") for ending in ("s", "n", "en", "e", "eren")),
        *((f"{link}{ending}", "") for link in ("t", "", "p", "et") for ending in ("je", "jes")),
        ("inkje", "ing"),
        ("", "s"),
        ("", "en"),
    ),
    Language("de"): (
        *((ending, "") for ending in ("n", "e", "en", "s", "er", "es", "em", "chen", "lein")),
        *((ending, "e") for ending in ("chen", "en", "er", "es")),
        ("", "n"),
        ("", "e"),
    ),
}
_SHORTEST_STEM = 3
# A Vollkornbrötchen is no small Vollkornbrot.
_ROLLS = ("brotchen", "broodje", "broodjes")
_OPEN_SYLLABLE = re.compile(r"(?<![aeiou])([aeou])([^aeiou])$")
_VOICELESS = str.maketrans("vz", "fs")
_SPELT_UMLAUT = re.compile(r"(?<=[ao])e|(?<=[^aeq]u)e|(?<=^u)e")
# Shorter words that sound alike are often both real: Schmelz, Schmalz.
_SHORTEST_MISHEARD = 8
_ALIKE = ("aeiouy", "mn", "ck", "sz")
_DOUBLE = re.compile(r"(.)\1")
_BRITISH = {
    **dict.fromkeys(("chili", "chile", "chilly"), "chilli"),
    **dict.fromkeys(("chilis", "chiles", "chilies", "chillis"), "chillies"),
    "yogurt": "yoghurt",
    "yogurts": "yoghurts",
}

# The ending of a word that another follows: rote Zwiebel and roten Zwiebeln, goat cheese and goat's cheese.
LINK = re.compile(r"(?<=[a-z]{3})(?:e[mnrs]?|s)(?= )")

DESCRIPTIVE = {
    ENGLISH: re.compile(r".{2,}(?:ed|ly|ing|less|ful|ish|able|est|ian|ese|wise|[^aeiou]y)"),
    Language("nl"): re.compile(
        r"(?:on|uit|af|voor|fijn|grof|vers|los|hard|zacht|schoon)?(?:ge|ont|ver|be).{3,}(?:[dt]e?|en)"
        r"|.{2,}(?:ig|isch|lijk|end|loos|baar)e?"
    ),
    Language("de"): re.compile(
        r"(?:(?:un|ab|aus|vor|ein|auf|zu|fein|grob|klein|frisch|hart|kalt|selbst)?(?:ge|ent|ver|be|zer|er).{3,}(?:t|en)"
        r"|.{2,}(?:ig|isch|lich|end|los|bar|iert|ieren))(?:e[mnrs]?)?"
    ),
}


def base_forms(word: str, language: Language) -> list[str]:
    """Return what a word may be a form of, the word itself first."""
    forms = [word]
    if word.endswith(_ROLLS):
        return [word, word[:-1]] if word[-1] == "s" else forms
    for ending, replacement in _endings(language, word[-1]):
        stem = word[: len(word) - len(ending)]
        # Only a diminutive is trusted with a stem as short as that of uitjes.
        if word.endswith(ending) and (len(stem) >= _SHORTEST_STEM or (stem and ending.startswith("tje"))):
            forms.append(stem + replacement)
            if language == Language("nl") and ending.startswith("e"):
                forms += _dutch_stems(stem)
    return forms


@cache
def _endings(language: Language, last_letter: str) -> list[tuple[str, str]]:
    return [pair for pair in _ENDINGS[language] if pair[0][-1:] in {last_letter, ""}]


def _dutch_stems(stem: str) -> Iterator[str]:
    """Undo the spelling changes before an ending: kippen, tomaten, druiven."""
    if stem[-1] == stem[-2]:
        yield stem[:-1]
        return
    stem = stem[:-1] + stem[-1].translate(_VOICELESS)
    yield stem
    yield _OPEN_SYLLABLE.sub(r"\1\1\2", stem)


def respelt(word: str, language: Language) -> str:
    """Return a word as the data spells it: in British English, and with German umlauts folded."""
    if language == Language("de"):
        return _SPELT_UMLAUT.sub("", word).replace("sosse", "sauce")
    return _BRITISH.get(word, word) if language == ENGLISH else word


def slips(word: str) -> Iterator[str]:
    """Yield the words that differ by one letter added, dropped or swapped, and then those that sound the same."""
    for place in range(1, len(word)):
        before, after = word[:place], word[place:]
        yield before + after[1:]
        yield before + after[1:2] + after[0] + after[2:]
        yield from (before + letter + after for letter in "abcdefghijklmnoprstuvwyz")
    if len(word) < _SHORTEST_MISHEARD:
        return
    # Any other letter in the place of one makes too many real words: custard, mustard.
    for place, letter in enumerate(word[1:], 1):
        alike = next((sounds for sounds in _ALIKE if letter in sounds), "")
        yield from (word[:place] + other + word[place + 1 :] for other in alike)
    # Brocolli and cinammon have the wrong letter doubled.
    if (single := _DOUBLE.sub(r"\1", word)) != word:
        yield from (single[: place + 1] + single[place:] for place in range(1, len(single)))
