"""Each language's grammar.toml, and the plurals, diminutives and spellings that follow from it. Words are folded."""

from collections.abc import Iterator
from functools import cache, lru_cache
import re
from typing import Final

from ...locale import LANGUAGES, Language, load_words
from ..languages import ByLanguage

_SHORTEST_STEM = 3
_CACHED_WORDS = 8192
# Shorter words that sound alike are often both real: Schmelz, Schmalz.
_SHORTEST_SOUND_ALIKE = 8
_ALIKE = ("aeiouy", "mn", "ck", "sz")
_DOUBLE = re.compile(r"(.)\1")


class Grammar:
    """How one language builds words. locale/en/grammar.toml explains each field."""

    def __init__(self, language: Language) -> None:
        """Read the language's file."""
        file = load_words(language, "grammar")
        self.joins_compounds: bool = file["joins_compounds"]
        self.plural_in_compounds: re.Pattern[str] = re.compile(file["plural_in_compounds"])
        self.singular_modifiers: bool = file["singular_modifiers"]
        self.double_capitals: tuple[str, ...] = tuple(file["double_capitals"])
        self.endings: list[list[str]] = file["endings"]
        self.short_stem_endings: list[str] = file["short_stem_endings"]
        self.stem_changing_endings: list[str] = file["stem_changing_endings"]
        self.stem_changes = _compiled(file["stem_changes"])
        self.false_diminutives: dict[str, str] = file["false_diminutives"]
        self.adjective_endings: list[str] = file["adjective_endings"]
        self.links: list[str] = file["links"]
        self.verb_endings: list[str] = file["verb_endings"]
        self.spelling_rules = _compiled(file["spelling_rules"])
        self.spellings: dict[str, str] = file["spellings"]
        self.kinds: dict[str, str] = file["kinds"]


def _compiled(rules: list[list[str]]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


GRAMMAR: Final = ByLanguage(Grammar)
DESCRIPTIVE: Final[ByLanguage[re.Pattern[str]]] = ByLanguage(
    lambda language: re.compile(load_words(language, "grammar")["descriptive"])
)


def base_forms(word: str, language: Language) -> list[str]:
    """Return what a word may be a form of, the word itself first."""
    grammar, endings = _endings(language, word[-1])
    forms = [word]
    for end, base in grammar.false_diminutives.items():
        if word.endswith(end):
            return forms if end == base else [word, word.removesuffix(end) + base]
    for ending, replacement in endings:
        if not word.endswith(ending):
            continue
        stem = word[: len(word) - len(ending)]
        if len(stem) >= _SHORTEST_STEM or (stem and ending in grammar.short_stem_endings):
            forms.append(stem + replacement)
            if ending in grammar.stem_changing_endings:
                forms += (rule.sub(change, stem) for rule, change in grammar.stem_changes if rule.search(stem))
    return forms


@cache
def _endings(language: Language, last_letter: str) -> tuple[Grammar, list[list[str]]]:
    grammar = GRAMMAR[language]
    return grammar, [pair for pair in grammar.endings if pair[0][-1:] in {last_letter, ""}]


@lru_cache(_CACHED_WORDS)
def stems(word: str) -> tuple[str, ...]:
    """Return a word of any language, and then what is left of it without each possible ending, longest first."""
    forms = {form for language in LANGUAGES for form in base_forms(word, language)}
    return tuple(sorted(filter(word.startswith, forms), key=len, reverse=True))


def without_links(text: str) -> str:
    """Return a text without the endings of words that another follows, so that roten and rote Zwiebeln are alike."""
    return _link().sub("", text)


@cache
def _link() -> re.Pattern[str]:
    endings = {ending for grammar in GRAMMAR.values() for ending in (*grammar.adjective_endings, *grammar.links)}
    return re.compile(rf"(?<=[a-z]{{3}})(?:{'|'.join(sorted(endings))})(?= )")


def is_verb(word: str) -> bool:
    """Return whether a word ends as only verbs do, in any language."""
    return any(word.endswith(ending) for grammar in GRAMMAR.values() for ending in grammar.verb_endings)


def respelt(word: str, language: Language) -> str:
    """Return a word as foods.txt spells it: yoghurt for yogurt, and kase for kaese."""
    grammar = GRAMMAR[language]
    for rule, replacement in grammar.spelling_rules:
        word = rule.sub(replacement, word)
    return grammar.spellings.get(word, word)


def typo_variants(word: str) -> Iterator[str]:
    """Yield the words that differ by one letter added, dropped or swapped, and then those that sound the same."""
    for place in range(1, len(word)):
        before, after = word[:place], word[place:]
        yield before + after[1:]
        yield before + after[1:2] + after[0] + after[2:]
        yield from (before + letter + after for letter in "abcdefghijklmnoprstuvwyz")
    if len(word) < _SHORTEST_SOUND_ALIKE:
        return
    # Any other letter in the place of one makes too many real words: custard, mustard.
    for place, letter in enumerate(word[1:], 1):
        alike = next((sounds for sounds in _ALIKE if letter in sounds), "")
        yield from (word[:place] + other + word[place + 1 :] for other in alike)
    # Brocolli and cinammon have the wrong letter doubled.
    if (single := _DOUBLE.sub(r"\1", word)) != word:
        yield from (single[: place + 1] + single[place:] for place in range(1, len(single)))
