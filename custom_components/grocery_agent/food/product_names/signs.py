"""What gives a product away as something else than a food in its name: its maker, or a noun such as soup."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ..vocabulary.food import Aisle, Food, Form
from ..vocabulary.kinds import Kinds
from .natures import Nature, natures_of
from .traits import MAX_PHRASE_WORDS, WRONG, Trait, find_brands, load_traits

_SHORTEST_END = 4
_PRODUCE = frozenset({Aisle.VEGETABLES, Aisle.FRUIT})
_TAKE_FLAVOURS = frozenset({Aisle.DAIRY, Aisle.GRAINS})
_NO_GROCERIES = frozenset({Nature.GOODS, Nature.PET, Nature.BABY})


@dataclass(frozen=True, slots=True)
class Signs:
    """What a name shows besides its foods."""

    brand: Trait | None
    nouns: tuple[Trait, ...]
    speaks_of_flavour: bool
    # How many words mean nothing to the vocabulary or here.
    unknown_words: int

    def rule_out(self, food: Food, kinds: Kinds, *, is_made: bool) -> bool:
        """Return whether the product cannot be this food. What is made up already is seldom another thing's flavour."""
        natures = natures_of(self.as_sold(food, kinds), kinds)
        is_ingredient = not is_made and (Nature.FLAVOURING in natures or Nature.FLAVOURED not in natures)
        if (brand := self.brand) and brand.doubt_for(natures) >= WRONG:
            is_plain = is_ingredient or (Aisle.BAKERY in natures and brand.doubt >= WRONG)
            # Any other brand sells all sorts, only nothing fresh.
            is_unsold = is_plain and (brand.is_narrow or Nature.PRODUCE in natures)
            if is_unsold or not _NO_GROCERIES.isdisjoint(brand.on):
                return True
        is_flavour = self.speaks_of_flavour and (Nature.FLAVOURING in natures or food.aisle not in _TAKE_FLAVOURS)
        return is_ingredient and (is_flavour or any(noun.doubt_for(natures) >= WRONG for noun in self.nouns))

    def as_sold(self, food: Food, kinds: Kinds) -> Food:
        """Return a food as the brand makes it: frozen, dried, in a jar or without meat."""
        if self.brand is None:
            return food
        if self.brand.form and food.form is Form.PLAIN and food.aisle in _PRODUCE:
            return kinds.in_form(food, self.brand.form)
        for kind in self.brand.kinds if Nature.ANIMAL in natures_of(food, kinds) else ():
            food = kinds.of_kind(food, kind)
        return food


def read_signs(words: Sequence[str], unexplained: Sequence[str]) -> Signs:
    """Return the signs in a name's words, of which the vocabulary could not explain some."""
    brands = [(len(places), brand) for places, brand in find_brands(words[:MAX_PHRASE_WORDS]) if places.start == 0]
    length, brand = brands[-1] if brands else (0, None)
    unexplained = [word for word in unexplained if word not in words[:length]]
    # The first word is mostly a brand, and its end chance: Flensburger.
    nouns = tuple(noun for word in unexplained for noun in _nouns(word, may_end_in=word != words[0]))
    unknown = [word for word in unexplained if word not in load_traits("words") and len(word) > 1]
    return Signs(brand, nouns, any(word.endswith(_flavour_words()) for word in words), len(unknown))


@cache
def _flavour_words() -> tuple[str, ...]:
    return tuple(word for word, trait in load_traits("words").items() if trait.id == "flavour")


def _nouns(word: str, *, may_end_in: bool) -> Iterator[Trait]:
    traits = load_traits("words")
    for start in (0, *range(_SHORTEST_END - 1, len(word) - _SHORTEST_END + 1 if may_end_in else 0)):
        end = word[start:]
        trait = traits.get(end) or (traits.get(end[:-1]) if end.endswith(("s", "n")) else None)
        if trait and trait.is_product:
            yield trait
