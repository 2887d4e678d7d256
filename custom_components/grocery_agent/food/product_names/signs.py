"""Signs that a product is not the food in its name: its brand, or a noun such as soup."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ...locale import ENGLISH, Language
from ..vocabulary.food import PRODUCE_AISLES, Aisle, Food, Form
from ..vocabulary.inflection import base_forms
from ..vocabulary.kinds import Kinds
from .natures import Nature, natures_of
from .traits import MAX_PHRASE_WORDS, WRONG, Trait, find_brands, listed_words, load_traits, trait_at_end

_TAKE_FLAVOURS = frozenset({Aisle.DAIRY, Aisle.GRAINS})
_NO_GROCERIES = frozenset({Nature.GOODS, Nature.PET, Nature.BABY})


@dataclass(frozen=True, slots=True)
class NameSigns:
    """The brand and the words of a name that are no foods."""

    brand: Trait | None
    nouns: tuple[Trait, ...]
    speaks_of_flavour: bool
    # How many words are neither in the vocabulary nor traits.
    unknown_words: int

    def rule_out(self, food: Food, kinds: Kinds, *, is_processed: bool) -> bool:
        """Return whether the product cannot be this food. A processed food is seldom a mere flavour."""
        natures = natures_of(self.as_sold(food, kinds), kinds)
        is_ingredient = not is_processed and (Nature.FLAVOURING in natures or Nature.FLAVOURED not in natures)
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
        if self.brand.form and food.form is Form.PLAIN and food.aisle in PRODUCE_AISLES:
            return kinds.in_form(food, self.brand.form)
        for kind in self.brand.kinds if Nature.ANIMAL in natures_of(food, kinds) else ():
            food = kinds.of_kind(food, kind)
        return food


def read_signs(words: Sequence[str], unexplained: Sequence[str], language: Language = ENGLISH) -> NameSigns:
    """Return the signs in a name's words, of which the vocabulary could not explain some."""
    brands = [(len(places), brand) for places, brand in find_brands(words[:MAX_PHRASE_WORDS]) if places.start == 0]
    length, brand = brands[-1] if brands else (0, None)
    unexplained = [word for word in unexplained if word not in words[:length]]
    # The first word is mostly a brand, and its end chance: Flensburger.
    nouns = tuple(filter(None, (_noun(word, language, may_end_in=word != words[0]) for word in unexplained)))
    unknown = [word for word in unexplained if word not in load_traits() and len(word) > 1]
    return NameSigns(brand, nouns, any(word.endswith(_flavour_words()) for word in words), len(unknown))


def _noun(word: str, language: Language, *, may_end_in: bool) -> Trait | None:
    """Return the kind of product that a word names."""
    # With more than a plural's letter gone, a brand looks like a noun: Bärchen is no bar.
    singular = word[:-1] if word[:-1] in base_forms(word, language) else word
    trait = load_traits().get(word) or load_traits().get(singular) or (trait_at_end(word) if may_end_in else None)
    return trait if trait and trait.is_product else None


@cache
def _flavour_words() -> tuple[str, ...]:
    return tuple(listed_words("flavour", "traits"))
