"""The foods and household goods that the agent knows, and how to find one by name."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache

from ..const import Language
from .folding import words_of
from .food import Aisle, Food, Form
from .food_table import DATA, Row, all_names, build_foods, read_rows


class Vocabulary:
    """Every known food, by id and by name."""

    def __init__(self, rows: Mapping[str, Row], groups: Mapping[str, Row], aliases: Mapping[str, str]) -> None:
        """Index the rows."""
        self._rows, self._groups, self._aliases = rows, groups, dict(aliases)
        self._all = build_foods({**rows, **groups})
        self._variants: dict[frozenset[tuple[str, str]], Vocabulary] = {}
        self._names = {
            " ".join(words_of(name)): self._all[food_id]
            for food_id, row in rows.items()
            for names in (*row.names.values(), row.hindi)
            for name in all_names(names)
        }
        for alias, name in aliases.items():
            if food := self.find(name, Language.EN):
                self._names[" ".join(words_of(alias))] = food

    def __iter__(self) -> Iterator[Food]:
        """Iterate over the listed foods."""
        return (self._all[food_id] for food_id in self._rows)

    def get(self, food_id: str | None) -> Food | None:
        """Return the food with this id."""
        return self._all[food_id] if food_id in self._rows else None

    def with_aliases(self, aliases: Mapping[str, str]) -> Vocabulary:
        """Return this vocabulary with a household's own words."""
        key = frozenset(aliases.items())
        if key and key not in self._variants:
            self._variants[key] = Vocabulary(self._rows, self._groups, aliases)
        return self._variants.get(key, self)

    def find(self, name: str, language: Language) -> Food | None:
        """Return the food that an ingredient's name means."""
        words = words_of(name)
        for size in range(min(len(words), 4), 0, -1):
            for start in range(len(words) - size, -1, -1):
                if food := self._names.get(" ".join(words[start : start + size])):
                    return food
        return None

    def find_product(self, name: str, language: Language) -> Food | None:
        """Return the food that a shop's or receipt's name means."""
        return self.find(name, language)

    def knows(self, words: str, language: Language) -> bool:
        """Return whether exactly this phrase is a food's name."""
        return " ".join(words_of(words)) in self._names

    def in_form(self, food: Food, form: Form) -> Food:
        """Return the tinned, dried or frozen kind of a food."""
        return self.get(f"{form} {food.id}") or food

    def is_a(self, food_id: str | None, broader_id: str) -> bool:
        """Return whether a food is the broader one, or a kind of it."""
        while food_id != broader_id and (food := self.get(food_id)):
            food_id = food.broader
        return food_id == broader_id

    def spellings(self, food_id: str, language: Language) -> tuple[str, ...]:
        """Return every name and plural of a food, best first."""
        return tuple(all_names(self._rows[food_id].names[language])) if food_id in self._rows else ()

    def suggest(self, word: str) -> str | None:
        """Return a known name that looks like the word."""
        return next(iter(get_close_matches(word.lower(), self._names, n=1)), None)

    def avoidable(self, word: str, language: Language) -> str | None:
        """Return the id of the food or group that a word under `avoid` means."""
        for group, row in self._groups.items():
            if any(words_of(word) == words_of(name) for names in row.names.values() for name in all_names(names)):
                return group
        return food.id if (food := self.find(word, language)) else None


@cache
def load_vocabulary() -> Vocabulary:
    """Return the built-in vocabulary. The first call reads files."""
    rows = {food_id: row for aisle in Aisle for food_id, row in read_rows(DATA / f"{aisle}.txt", aisle)}
    return Vocabulary(rows, dict(read_rows(DATA / "groups.txt", Aisle.OTHER)), {})
