"""Finds clues: names of dishes and brands that imply an ingredient without naming a food."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from ..folding import fold
from .inflection import stems
from .table import DATA, read_table
from .words import Clue

_LONGEST_PHRASE = 4
_LONGEST_WORD = 40
_SHORTEST_STEM = 4
# A shorter clue turns up by chance inside other words.
_SHORTEST_PART = 6
_SHORTEST_REST = 3
_CACHED_WORDS = 8192


def read_clues() -> Iterator[tuple[Clue, str]]:
    """Yield each clue with the words for it, separated by commas."""
    scope: dict[str, Any] = {}
    for foods, words in read_table(DATA / "clues.txt"):
        ids = [food.replace("_", " ") for food in foods.split()]
        if foods.startswith("@"):
            scope = {"in_products": True} if ids[1] == "products" else {f"unless_{ids[1]}": frozenset(ids[2:])}
        else:
            yield Clue(ids, **scope), words


class Clues:
    """Finds the clues in a text."""

    def __init__(self) -> None:
        """Read the data file. A word may stand in several of its rows."""
        self._clues: dict[str, tuple[Clue, ...]] = {}
        self._first_words: set[str] = set()
        for clue, names in read_clues():
            for name in fold(names).replace("-", " ").split(","):
                words = name.split()
                self._first_words.update(words[:-1][:1])
                key = "".join(words)
                self._clues[key] = (*self._clues.get(key, ()), clue)
        # Most words are ruled out by their start, which costs far less than finding their stems.
        self._starts = {key[:_SHORTEST_STEM] for key in self._clues}
        self._in_word = lru_cache(_CACHED_WORDS)(self._search_word)

    def find(self, words: Sequence[str], *, is_product: bool) -> dict[int, tuple[Clue, ...]]:
        """Return the clues by the place of their first word. The longest phrase wins."""
        found = {}
        end = 0
        for start, word in enumerate(words):
            if start < end:
                continue
            clues, end = self._in_word(word), start + 1
            # A long word may be half of a compound that was written apart: Schlemmer-Filet.
            is_half = len(word) >= _SHORTEST_PART and len("".join(words[start + 1 : start + 2])) >= _SHORTEST_STEM
            if is_half or word in self._first_words:
                for stop in range(start + 2, min(start + _LONGEST_PHRASE, len(words)) + 1):
                    if phrase := self._listed("".join(words[start:stop])):
                        clues, end = phrase, stop
            if clues:
                found[start] = tuple(clue for clue in clues if is_product or not clue.in_products)
        return found

    def _listed(self, key: str, shortest: int = _SHORTEST_STEM) -> tuple[Clue, ...]:
        """Return the clues for a key, with or without an ending."""
        if key[:_SHORTEST_STEM] not in self._starts:
            return ()
        forms = (stem for stem in stems(key) if stem == key or len(stem) >= shortest)
        return next(filter(None, map(self._clues.get, forms)), ())

    def _search_word(self, word: str) -> tuple[Clue, ...]:
        """Return a word's own clues, or the longest that a compound starts or ends with: Kartoffelgratin."""
        if (clues := self._listed(word)) or len(word) > _LONGEST_WORD:
            return clues
        lengths = range(len(word) - _SHORTEST_REST, _SHORTEST_PART - 1, -1)
        starts = (self._clues.get(word[:length]) for length in lengths)
        ends = (self._listed(word[-length:], _SHORTEST_PART) for length in lengths)
        return next(filter(None, starts), ()) + next(filter(None, ends), ())
