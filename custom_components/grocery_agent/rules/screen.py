"""The one check of the rules that never bend: the diet, and what the household avoids."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ..food.diets.contents import Contents, has_unknown_filling, line_contents, product_contents
from ..food.diets.diet import FORBIDDEN, Diet
from ..food.folding import words_of
from ..food.need import Need, Purpose
from ..food.vocabulary.vocabulary import Vocabulary
from .rules import Rules

_TEXTS_REMEMBERED = 4096
_RULES_REMEMBERED = 4
# A shorter word must stand by itself to count.
_SHORTEST_PART = 4


@dataclass(frozen=True, slots=True)
class Conflict:
    """What the rules have against something. It is false when they have nothing."""

    diet: bool = False
    # The entries of `avoid` that it holds.
    avoid: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        """Return whether either rule is broken."""
        return self.diet or bool(self.avoid)

    def __or__(self, other: Conflict) -> Conflict:
        """Return what the rules have against both together."""
        return Conflict(self.diet or other.diet, self.avoid | other.avoid)


_NONE = Conflict()


def screen_for(rules: Rules, vocabulary: Vocabulary) -> Screen:
    """Return the screen for these rules, which remembers what it has read."""
    return _screen(rules.diet, rules.avoid, vocabulary)


class Screen:
    """Checks lines, needs and products."""

    def __init__(self, diet: Diet, avoid: frozenset[str], vocabulary: Vocabulary) -> None:
        """Use `screen_for` instead."""
        self.avoid, self.forbidden = avoid, FORBIDDEN[diet]
        # Entries that only the household's recipes know, such as a tag, are sought as written.
        self.own_words = frozenset(entry for entry in avoid if not vocabulary.kinds.get(entry))
        self._vocabulary = vocabulary
        self.line = lru_cache(_TEXTS_REMEMBERED)(self._line)
        self.product = lru_cache(_TEXTS_REMEMBERED)(self._product)

    def contents(self, contents: Contents) -> Conflict:
        """Return what the rules have against something that holds these foods and groups."""
        return Conflict(not self.forbidden.isdisjoint(contents), self.avoid & contents) or _NONE

    def own_words_in(self, text: str) -> frozenset[str]:
        """Return the entries that the vocabulary does not know, and that a text holds."""
        spaced = f" {' '.join(words_of(text))} " if self.own_words else ""
        keys = {entry: " ".join(words_of(entry)) for entry in self.own_words}
        return frozenset(
            entry for entry, key in keys.items() if (key if len(key) >= _SHORTEST_PART else f" {key} ") in spaced
        )

    def need(self, need: Need) -> Conflict:
        """Return what the rules have against something to buy, whichever product it becomes."""
        words = need.wording or need.written or need.name
        return self.line(need.food, f"{words}, {need.note}") if need.recipes else self.named(need.food, words)

    def named(self, food: str | None, name: str) -> Conflict:
        """Return what the rules have against a staple or a request, which people and tills name as shops do."""
        return self.line(food, name) | self.product(name)

    def allows(self, product: str, need: Need) -> bool:
        """Return whether the agent may choose a product for a need.

        The diet governs only what a plan's dinners take. What a person asked for by name is bought all the same.
        """
        conflict = self.product(product)
        asked_for = self.need(need) if conflict and need.purpose is Purpose.REQUEST else _NONE
        is_for_dinner = need.purpose is Purpose.DINNER or need.mixed
        return conflict.avoid <= asked_for.avoid and not (is_for_dinner and conflict.diet and not asked_for.diet)

    def allows_all(self, products: Iterable[str], need: Need) -> bool:
        """Return whether the agent may still buy the products that it chose."""
        return all(self.allows(product, need) for product in products)

    def _line(self, food: str | None, text: str) -> Conflict:
        """Return what the rules have against an ingredient line. For a diet, an alternative does not count."""
        vocabulary = self._vocabulary
        named = self.contents(line_contents(food, text, vocabulary)) if self.avoid or self.forbidden else _NONE
        breaks_diet = named.diet and self.contents(line_contents(food, text, vocabulary, only_bought=True)).diet
        return Conflict(breaks_diet, named.avoid | self.own_words_in(text)) or _NONE

    def _product(self, name: str) -> Conflict:
        """Return what the rules have against a product, by its name."""
        if not (self.avoid or self.forbidden):
            return _NONE
        may_be_meat = bool(self.forbidden) and has_unknown_filling(name, self._vocabulary)
        conflict = self.contents(product_contents(name, self._vocabulary))
        return conflict | Conflict(may_be_meat, self.own_words_in(name)) or _NONE


_screen = lru_cache(_RULES_REMEMBERED)(Screen)
