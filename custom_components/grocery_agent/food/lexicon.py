"""Turns the words of one language into foods and the words around them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import takewhile
import re
from typing import NamedTuple

from ..const import Language
from .folding import fold
from .food import Food
from .inflection import DESCRIPTIVE, LINK, base_forms, slips, without_spelt_umlauts
from .words import Role, Term, Word

_LONGEST_PHRASE = 5
_LONGEST_WORD = 40
# Shorter names turn up by chance in other words and languages: the ham in champagne.
_TELLING = 4
_SHORTEST_PART = 3
_SHORTEST_SLIP = 7
_SHORTEST_CUT = 5
_WORDS_REMEMBERED = 8192
_HARMLESS = Word(Role.HARMLESS)
_PLURAL = re.compile(r"^([^,+\n]*)\+", re.MULTILINE)


def index_names[T](entries: Iterable[tuple[T, str]]) -> dict[str, T]:
    """Return each entry under the keys of its names: folded, and without spaces. The first to claim a key keeps it."""
    values, columns = zip(*entries, strict=True)
    # Working on one text is several times faster than working name by name.
    text = _PLURAL.sub(r"\1,\1", fold("\n".join(map(str.strip, columns)))).replace("/", ",").replace("-", " ")
    index: dict[str, T] = {}
    for spelling in (LINK.sub("", text), text):
        rows = zip(reversed(values), reversed(spelling.replace(" ", "").split("\n")), strict=True)
        index |= {key: value for value, keys in rows for key in keys.split(",")}
    index.pop("", None)
    return index


class _Entry(NamedTuple):
    """What is worked out once about a word."""

    # How it may be spelt as the last word of a phrase, and as an earlier one.
    last: tuple[str, ...]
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
        foreign: Sequence[Mapping[str, Food]],
    ) -> None:
        """Keep the indexes, all keyed as by `index_names`."""
        self.language = language
        self.terms = terms
        self._endings = endings
        self._foreign = foreign
        self._entry = lru_cache(_WORDS_REMEMBERED)(self._analyse)

    def native_words(self, words: Iterable[str]) -> int:
        """Return how many of the words belong to this language."""
        return sum([self._entry(word).is_native for word in words])

    def phrase(self, words: Sequence[str]) -> Term | None:
        """Return what exactly these words are listed as, in any inflection."""
        *earlier, last = map(self._entry, words)
        return self._listed("".join([e.plain for e in earlier]), "".join([e.linked for e in earlier]), last.last)

    def read(self, words: Sequence[str]) -> list[Term]:
        """Return the terms of a text. Longer names win, and are sought from the end, where a name has its head."""
        entries = list(map(self._entry, words))
        terms: list[Term] = []
        end = len(entries) - 1
        while end >= 0:
            last = entries[end]
            found, first = last.terms, end
            plain = linked = ""
            for start in range(end - 1, max(end - _LONGEST_PHRASE, -1), -1):
                plain, linked = entries[start].plain + plain, entries[start].linked + linked
                if term := self._listed(plain, linked, last.last):
                    found, first = (term,), start
            terms[:0] = found
            end = first - 1
        return terms

    def foods_inside(self, word: str) -> Iterator[Food]:
        """Yield every food whose name is part of a word."""
        word = word[:_LONGEST_WORD]
        for start in range(len(word)):
            for end in range(start + _SHORTEST_PART, len(word) + 1):
                part = word[start:end]
                if len(part) >= _TELLING or start == 0 or end == len(word):
                    term = self.terms.get(part) or self._borrowed(part)
                    if isinstance(term, Food):
                        yield term

    def corrected(self, word: str) -> str:
        """Return the food's name that an unknown word is one slip away from, or else the word."""
        if not _SHORTEST_SLIP <= len(word) <= _LONGEST_WORD or not self.is_unknown(word):
            return word
        return next((slip for slip in slips(word) if isinstance(self.terms.get(slip), Food)), word)

    def completed(self, word: str) -> str:
        """Return the likeliest name that an unknown word is the start of, or else the word."""
        start = self._entry(word).plain if word in self.terms else self._spelt(word)
        if len(start) < _SHORTEST_CUT or not self.is_unknown(word):
            return word
        following = (self._names[place] for place in range(bisect_left(self._names, start), len(self._names)))
        names = list(takewhile(lambda name: name.startswith(start), following))
        # The food with the most names is the one that people write about most.
        votes = Counter(self.terms[name] for name in names)
        return max(names, key=lambda name: (votes[self.terms[name]], -len(name)), default=word)

    def is_unknown(self, word: str) -> bool:
        """Return whether a word, or the end of it, is not understood."""
        last = self._entry(word).terms[-1]
        return isinstance(last, Word) and last.role in {Role.UNKNOWN, Role.UNKNOWN_END, Role.DESCRIPTIVE}

    @cached_property
    def _names(self) -> list[str]:
        return sorted(key for key, term in self.terms.items() if isinstance(term, Food))

    def _listed(self, plain: str, linked: str, lasts: tuple[str, ...]) -> Term | None:
        for last in lasts:
            if term := self.terms.get(plain + last) or self.terms.get(linked + last):
                return term
        return None

    def _spelt(self, word: str) -> str:
        return without_spelt_umlauts(word) if self.language is Language.DE else word

    def _analyse(self, word: str) -> _Entry:
        if len(word) > _LONGEST_WORD or word[0].isdigit():
            return _Entry((word,), word, word, (_HARMLESS,), is_native=False)
        plain = word if self._inflected(word) else self._spelt(word)
        linked = LINK.sub("", f"{plain} ").rstrip()
        last = tuple(dict.fromkeys(base_forms(plain, self.language)))
        if term := self._inflected(plain):
            # A listed word keeps to the forms that are listed too, which spares every phrase the rest.
            listed = (form for form in last if form in self.terms or form == plain or form == f"{plain}s")
            return _Entry(tuple(listed), plain, linked, (term,), is_native=True)
        if food := self._borrowed(word):
            return _Entry(last, plain, linked, (food,), is_native=False)
        if parts := self._parts(plain):
            return _Entry(last, plain, linked, parts, is_native=True)
        return _Entry(last, plain, linked, self._guess(plain), is_native=False)

    def _inflected(self, word: str) -> Term | None:
        return next(filter(None, map(self.terms.get, base_forms(word, self.language))), None)

    def _borrowed(self, word: str) -> Food | None:
        if len(word) < _TELLING:
            return None
        return next(filter(None, (names.get(word) for names in self._foreign)), None)

    def _part(self, part: str) -> Term | None:
        """Return what a piece of a compound means. Small words such as `in` are never such a piece."""
        term = self._inflected(part) or self._borrowed(part)
        if isinstance(term, Word) and (len(part) < _SHORTEST_PART or term.role in _NEVER_PARTS):
            return None
        return term

    def _ends(self, word: str) -> Iterator[tuple[str, Term]]:
        """Yield the known ends of a word with what comes before them, longest end first."""
        for place in range(2, len(word) - 1):
            if end := self._endings.get(word[place:]) or self._part(word[place:]):
                yield word[:place], end

    def _parts(self, word: str, depth: int = 2) -> tuple[Term, ...]:
        """Return the parts of a compound, when all of them are known."""
        for start, end in self._ends(word):
            if self.language is Language.EN and min(len(start), len(word) - len(start)) < _TELLING:
                continue
            # German drops the last e of a first part: Kirschsaft.
            if first := self._part(start) or (self.language is Language.DE and self._part(f"{start}e")):
                return first, end
            if depth and (firsts := self._parts(start, depth - 1)):
                return *firsts, end
        return ()

    def _guess(self, word: str) -> tuple[Term, ...]:
        """Return what can be said of a word that is known in part at most."""
        if DESCRIPTIVE[self.language].fullmatch(word):
            return (Word(Role.DESCRIPTIVE, word),)
        if self.language is not Language.EN:
            for start, end in self._ends(word):
                if len(start) >= _SHORTEST_PART and len(word) - len(start) >= _TELLING:
                    return *(self._guess(start) if isinstance(end, Word) else (Word(Role.UNKNOWN, start),)), end
            for place in range(len(word) - _SHORTEST_PART, _TELLING - 1, -1):
                if isinstance(first := self.terms.get(word[:place]), Food):
                    return first, Word(Role.UNKNOWN_END, word[place:])
        return (Word(Role.UNKNOWN, word),)


_NEVER_PARTS = frozenset({Role.WITH, Role.FOR, Role.OR, Role.AND, Role.WITHOUT})
