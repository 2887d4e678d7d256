"""Finds the foods in a recipe's running text, and tells what is cooked in from what is only suggested."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
import re

from ...food.folding import fold, words_of
from ...food.vocabulary.food import Food
from ...food.vocabulary.inflection import GRAMMAR
from ...food.vocabulary.phrase import Clause, clauses_of
from ...food.vocabulary.vocabulary import Vocabulary
from ...food.vocabulary.words import Clue, Role, Term, Word
from ...limits import MAX_LINE_CHARS
from ...locale import Language
from ..words import alternation, table

_SENTENCE_END = re.compile(r"[.!?;](?:\s+|$)")
_PAUSE = re.compile(r"[,:()/&]|\s[-–—]\s")
_WITHOUT, _FREE = "\1", "\2"
_MARKS = {_WITHOUT: Word(Role.WITHOUT), _FREE: Word(Role.FREE)}
_PIECE = re.compile(f"([{_WITHOUT}{_FREE}])")
# These may stand before a food and belong to it.
_DESCRIBING = frozenset({Role.ADJECTIVE, Role.FORM, Role.KIND, Role.HARMLESS, Role.ORIGIN})
_LIST_GOES_ON = frozenset({Role.OR, Role.AND})


@dataclass(frozen=True, slots=True)
class Passage:
    """A folded sentence, or the part of one that is a suggestion."""

    text: str
    language: Language
    is_suggestion: bool

    def has(self, words: str) -> bool:
        """Return whether the passage contains these words."""
        return fold(words) in self.text


@dataclass(frozen=True, slots=True)
class _Patterns:
    instruction: re.Pattern[str]
    abbreviations: re.Pattern[str]
    denies_next: re.Pattern[str]
    denies_last: re.Pattern[str]
    cookware: re.Pattern[str]
    ignored: re.Pattern[str]
    suggestions: tuple[re.Pattern[str], ...]


@cache
def _patterns(language: Language) -> _Patterns:
    words = table(language, "prose")
    start = r"(?<=\w[\w-])" if GRAMMAR[language].joins_compounds else r"\b"
    return _Patterns(
        instruction=re.compile(alternation(words["instruction"])),
        abbreviations=re.compile(rf"\b({alternation(words['abbreviations'])})\."),
        denies_next=re.compile(rf"\b{alternation(words['denies_next'])}\b"),
        denies_last=re.compile(rf"{start}{alternation(words['denies_last'])}\b"),
        cookware=re.compile(rf"{start}{alternation(words['cookware'])}\b"),
        ignored=re.compile(rf"\b{alternation(words['ignored'])}"),
        suggestions=tuple(re.compile(rf"^{one}" if one[0] == "." else rf"\b(?:{one})") for one in words["suggestions"]),
    )


def ends_in_verb(text: str, language: Language) -> bool:
    """Return whether a text's last word is shaped like an instruction: Knoblauch hacken."""
    return _patterns(language).instruction.search(fold(text)) is not None


@lru_cache(maxsize=1)
def passages_of(text: str, language: Language) -> tuple[Passage, ...]:
    """Return a text's sentences, each divided into what the cook is told to do and what is left to choice."""
    return tuple(dict.fromkeys(_passages(text, language)))


def _passages(text: str, language: Language) -> Iterator[Passage]:
    patterns = _patterns(language)
    for sentence in filter(None, _SENTENCE_END.split(patterns.abbreviations.sub(r"\1", fold(text)))):
        # No real sentence is longer, and the patterns would take too long.
        candidates = patterns.suggestions if len(sentence) <= MAX_LINE_CHARS else ()
        spans = [match.span() for pattern in candidates if (match := pattern.search(sentence))]
        start, end = min((start for start, _ in spans), default=0), max((end for _, end in spans), default=0)
        for part, is_suggestion in ((sentence[:start], False), (sentence[start:end], True), (sentence[end:], False)):
            if part.strip():
                yield Passage(part, language, is_suggestion)


def names_in(passage: Passage, vocabulary: Vocabulary, *, is_title: bool = False) -> Iterator[Clause]:
    """Yield each name of a food with the words that describe it, unless it is denied or only a comparison.

    A name that is an alternative to the one before it has OR as its opener.
    """
    patterns, lexicon = _patterns(passage.language), vocabulary.lexicon(passage.language)
    text = patterns.denies_next.sub(_WITHOUT, patterns.ignored.sub("", passage.text))
    # In a title a Fischtopf is a stew.
    text = text if is_title else patterns.cookware.sub(_FREE, text)
    for stretch in _PAUSE.split(patterns.denies_last.sub(_FREE, text)):
        terms: list[Term | Clue] = []
        for piece in _PIECE.split(stretch):
            terms += [_MARKS[piece]] if piece in _MARKS else vocabulary.terms_with_clues(words_of(piece), lexicon)
        for name, opener in _names(terms):
            yield replace(clauses_of(name, vocabulary.kinds)[0], opener=opener)


def _names(terms: Iterable[Term | Clue]) -> Iterator[tuple[list[Term | Clue], Role | None]]:
    """Yield each run of foods with its adjectives, and the role of the word that joins it to the run before."""
    name: list[Term | Clue] = []
    opener: Role | None = None
    is_denied = is_after_with = False
    for term in (*terms, Word(Role.UNKNOWN)):
        is_weak = isinstance(term, Word) and term.role is Role.WEAK
        if not isinstance(term, Word) or term.role is Role.IMITATION or (is_weak and is_after_with):
            name.append(term)
            continue
        has_food = _has_food(name)
        if has_food and not is_denied and term.role is not Role.FREE:
            yield name, opener
        if term.role in _DESCRIBING and not has_food:
            name.append(term)
            continue
        name, opener = [term] if term.role in _DESCRIBING else [], term.role if has_food else None
        is_denied = term.role is Role.WITHOUT or (is_denied and has_food and term.role in _LIST_GOES_ON)
        is_after_with = term.role is Role.WITH or (is_after_with and term.role in _LIST_GOES_ON)


def _has_food(name: Sequence[Term | Clue]) -> bool:
    return any(isinstance(term, Food | Clue) or term.role is Role.WEAK for term in name)
