"""Turns the words of one language into foods and the words around them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, pairwise, takewhile
import re
from typing import NamedTuple

from ...locale import Language
from ..folding import fold
from .food import Food
from .inflection import DESCRIPTIVE, GRAMMAR, base_forms, is_verb, respelt, typo_variants, without_links
from .words import OPENERS, UNKNOWN, Clue, Role, Term, Word

_LONGEST_PHRASE = 5
_LONGEST_WORD = 40
# Shorter names turn up by chance in other words and languages: the ham in champagne.
_SHORTEST_DISTINCTIVE = 4
_SHORTEST_BORROWED_PART = 6
_SHORTEST_PART = 3
_SHORTEST_CORRECTED = 7
_SHORTEST_ABBREVIATION = 5
_CACHED_WORDS = 8192
_NEVER_PARTS = OPENERS | {Role.AND, Role.WITHOUT}
_AND = Word(Role.AND)
_HARMLESS = Word(Role.HARMLESS)
_PLURAL = re.compile(r"^([^,+\n]*)\+", re.MULTILINE)


def index_names[T](entries: Iterable[tuple[T, str]]) -> dict[str, T]:
    """Return each entry under the keys of its names: folded, and without spaces. The first to claim a key keeps it."""
    if not (rows := list(entries)):
        return {}
    values, columns = zip(*rows, strict=True)
    # Working on one text is several times faster than working name by name.
    text = _PLURAL.sub(r"\1,\1", fold("\n".join(map(str.strip, columns)))).replace("/", ",").replace("-", " ")
    index: dict[str, T] = {}
    for spelling in (without_links(text), text):
        keyed = zip(reversed(values), reversed(spelling.replace(" ", "").split("\n")), strict=True)
        index |= {key: value for value, keys in keyed for key in keys.split(",")}
    index.pop("", None)
    return index


class _Entry(NamedTuple):
    """The cached analysis of a word."""

    # How it may be spelt as the last word of a phrase, and as an earlier one.
    last: Sequence[str]
    plain: str
    linked: str
    terms: tuple[Term, ...]
    is_native: bool


class Lexicon:
    """The names and words of one language, with the foods of the others to fall back on."""

    def __init__(
        self,
        language: Language,
        terms: Mapping[str, Term],
        endings: Mapping[str, Food],
        foreign: Mapping[str, Food],
    ) -> None:
        """Keep the indexes, all keyed as by `index_names`."""
        self.language = language
        self.grammar = GRAMMAR[language]
        self.terms = terms
        self._endings = endings
        self._foreign = foreign
        self._entry = lru_cache(_CACHED_WORDS)(self._analyse)

    def listed_words(self, words: Iterable[str]) -> int:
        """Return how many of the words are listed in exactly that spelling."""
        return sum(map(self.terms.__contains__, words))

    def native_words(self, words: Iterable[str]) -> int:
        """Return how many of the words belong to this language."""
        return sum([self._entry(word).is_native for word in words])

    def understanding(self, words: Sequence[str]) -> int:
        """Return a score for how well the words read in this language, in which a name of two counts double."""
        return self.native_words(words) + 2 * sum(self.phrase(pair) is not None for pair in pairwise(words))

    def phrase(self, words: Sequence[str]) -> Term | None:
        """Return the term that these words are listed as together, in any inflection."""
        if term := self.terms.get("".join(words)):
            return term
        *earlier, last = map(self._entry, words)
        return self._listed("".join([e.plain for e in earlier]), "".join([e.linked for e in earlier]), last.last)

    def read(self, words: Sequence[str], clues: Mapping[int, Sequence[Clue]] | None = None) -> list[Term | Clue]:
        """Return the terms of a text, each after its words' clues.

        Longer names win, and are sought from the end, where a name has its head.
        """
        entries = list(map(self._entry, words))
        terms: list[Term | Clue] = []
        end = len(entries) - 1
        while end >= 0:
            last = entries[end]
            found, first = last.terms, end
            plain = linked = ""
            # Keys have no spaces, but "ui en" is not "uien", and "and a" is not "anda".
            longest = 1 if found == (_AND,) else _LONGEST_PHRASE
            for start in range(end - 1, max(end - longest, -1), -1):
                plain, linked = entries[start].plain + plain, entries[start].linked + linked
                if entries[start].terms != (_AND,) and (term := self._listed(plain, linked, last.last)):
                    found, first = (term,), start
            terms[:0] = found
            if clues:
                terms[:0] = [clue for place in range(first, end + 1) for clue in clues.get(place, ())]
            end = first - 1
        return terms

    def foods_inside(self, word: str, *, thorough: bool) -> Iterator[str]:
        """Yield the id of every food that a word starts with or, if thorough, holds anywhere."""
        word = word[:_LONGEST_WORD]
        for start, end in combinations(range(len(word) + 1), 2):
            is_distinctive = end - start >= _SHORTEST_DISTINCTIVE or end == len(word)
            if end - start >= _SHORTEST_PART and (start == 0 or (thorough and is_distinctive)):
                term = self.terms.get(word[start:end]) or self._borrowed_part(word[start:end])
                if isinstance(term, Food):
                    yield term.id
                elif term and term.role is Role.HINT:
                    yield term.meaning

    def corrected(self, word: str) -> str:
        """Return the food's name that an unknown word is one typo away from, or else the word."""
        return (self.is_unknown(word) and self._correction(word)) or word

    def completed(self, word: str) -> str:
        """Return the likeliest name that an unknown word is the start of, or else the word."""
        start = self._entry(word).plain
        if len(start) < _SHORTEST_ABBREVIATION or not self.is_unknown(word):
            return word
        following = (self._names[place] for place in range(bisect_left(self._names, start), len(self._names)))
        names = [name for name in takewhile(lambda name: name.startswith(start), following) if name != start]
        # The food with the most names is the one that people write about most.
        votes = Counter(self.terms[name] for name in names)
        near = (name for name in names if len(name) <= 2 * len(start))
        return max(near, key=lambda name: (votes[self.terms[name]], -len(name)), default=word)

    def is_unknown(self, word: str) -> bool:
        """Return whether a word, or the end of it, is not understood."""
        last = self._entry(word).terms[-1]
        return isinstance(last, Word) and last.role in UNKNOWN

    @cached_property
    def _names(self) -> list[str]:
        return sorted(key for key, term in self.terms.items() if isinstance(term, Food))

    def _listed(self, plain: str, linked: str, lasts: Sequence[str]) -> Term | None:
        for last in lasts:
            if term := self.terms.get(plain + last) or (linked != plain and self.terms.get(linked + last)):
                return term
        return None

    def _correction(self, word: str) -> str | None:
        if len(word) < _SHORTEST_CORRECTED:
            return None
        return next((variant for variant in typo_variants(word) if isinstance(self.terms.get(variant), Food)), None)

    def _analyse(self, word: str) -> _Entry:
        if len(word) > _LONGEST_WORD or word[0].isdigit():
            return _Entry((word,), word, word, (_HARMLESS,), is_native=False)
        plain = respelt(word, self.language)
        # Not every ae or oe is an umlaut: Paella, Balsamicoessig.
        if plain != word and word not in self.grammar.spellings and (word in self.terms or self._parts([word])):
            plain = word
        linked = without_links(f"{plain} ").rstrip()
        forms = base_forms(plain, self.language)
        if term := self._first(forms):
            # A known word is no form of another: Roggen-Brötchen is no Roggenbrot.
            stem = plain.rstrip("s")
            last = [form for form in forms if self.terms.get(form) is term or form.rstrip("s") == stem]
            return _Entry(last, plain, linked, (term,), is_native=True)
        if len(word) >= _SHORTEST_DISTINCTIVE and (food := self._foreign.get(word)):
            return _Entry(forms, plain, linked, (food,), is_native=False)
        if parts := self._parts(forms):
            return _Entry(forms, plain, linked, parts, is_native=True)
        return _Entry(forms, plain, linked, self._guess(forms), is_native=False)

    def _first(self, forms: Iterable[str]) -> Term | None:
        return next(filter(None, map(self.terms.get, forms)), None)

    def _part(self, forms: Sequence[str]) -> Term | None:
        """Return what a piece of a compound means. Small words such as `in` are never such a piece."""
        term = self._first(forms)
        if isinstance(term, Word) and (len(forms[0]) < _SHORTEST_PART or term.role in _NEVER_PARTS):
            return None
        return term or self._borrowed_part(forms[0])

    def _borrowed_part(self, part: str) -> Food | None:
        return self._foreign.get(part) if len(part) >= _SHORTEST_BORROWED_PART else None

    def _ends(self, forms: Sequence[str]) -> Iterator[tuple[str, Term]]:
        """Yield the known ends of a word with what comes before them, longest end first."""
        word = forms[0]
        shortest = 2 if self.grammar.joins_compounds else _SHORTEST_DISTINCTIVE
        for place in range(shortest, len(word) - shortest + 1):
            ends = [word[place:], *[form[place:] for form in forms[1:] if len(form) - place >= _SHORTEST_PART]]
            if end := self._endings.get(ends[0]) or self._part(ends):
                yield word[:place], end

    def _parts(self, forms: Sequence[str], depth: int = 2) -> tuple[Term, ...]:
        """Return the parts of a compound, when all of them are known."""
        for start, end in self._ends(forms):
            starts = base_forms(start, self.language)
            if first := self._part(starts):
                return first, end
            if depth and (firsts := self._parts(starts, depth - 1)):
                return *firsts, end
        return ()

    def _guess(self, forms: Sequence[str]) -> tuple[Term, ...]:
        """Return the terms of a word that is unknown, or only partly known."""
        word = forms[0]
        is_descriptive = DESCRIPTIVE[self.language].fullmatch(word)
        unknown = (Word(Role.DESCRIPTIVE if is_descriptive else Role.UNKNOWN, word),)
        # Waldhonig and Bergforellen only look like an adjective and a participle, but garnieren is a verb.
        if not self.grammar.joins_compounds or is_verb(word):
            return unknown
        for start, end in self._ends(forms):
            rest = word.removeprefix(start)
            shortest = _SHORTEST_DISTINCTIVE + bool(is_descriptive) if rest in self.terms else _SHORTEST_CORRECTED
            if len(start) < _SHORTEST_PART or len(rest) < shortest or (is_descriptive and isinstance(end, Word)):
                continue
            if isinstance(end, Word):
                return *self._guess([start]), end
            variant = self._correction(word)
            return (self.terms[variant],) if variant else (Word(Role.UNKNOWN_START, start), end)
        for place in range(len(word) - _SHORTEST_PART, _SHORTEST_DISTINCTIVE - 1, -1):
            if not is_descriptive and isinstance(first := self.terms.get(word[:place]), Food):
                return first, Word(Role.UNKNOWN_END, word[place:])
        return unknown
