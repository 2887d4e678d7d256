"""What sort of thing a food is, as far as that decides which products can be it."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from ..food.amount import BaseUnit
from ..food.food import Aisle, Food, Form
from ..food.kinds import GOODS
from ..food.measure import convert
from ..food.sizes import parse_size
from ..food.vocabulary import Vocabulary
from .offer import Offer
from .product_words import Trait, load_foods


class Nature(StrEnum):
    """A sort of food, beside its form and its aisle."""

    # Fresh vegetables, fruit and herbs.
    PRODUCE = "produce"
    # Always has some flavour, so that a second food in its name does not make it another thing.
    FLAVOURED = "flavoured"
    # Meat, fish, dairy or egg, of which there are imitations.
    ANIMAL = "animal"
    # Cheese and cold meats, which come sliced, smoked and aged as a matter of course.
    CURED = "cured"
    IMITATION = "imitation"
    GOODS = "goods"
    BABY = "baby"
    PET = "pet"


_SOLID_AISLES = frozenset({Aisle.VEGETABLES, Aisle.FRUIT, Aisle.MEAT, Aisle.FISH, Aisle.GRAINS, Aisle.BAKERY})
_ODD_SIZE = 1.2
_IMPOSSIBLE_SIZE = 3.0
_TINY_SHARE = 0.2
_HUGE_TIMES = 12
_SPICE_JAR_GRAMS = 60
_FREEZER_BAG_GRAMS = 400


@lru_cache(maxsize=1024)
def natures_of(food: Food | None, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Return a food's natures, its form and its aisle, the most telling first."""
    if food is None:
        return ()
    natures: list[str] = [
        nature
        for nature in (Nature.BABY, Nature.PET, Nature.CURED, Nature.FLAVOURED)
        if any(vocabulary.is_a(food.id, kind) for kind in load_foods()[nature])
    ]
    if food.aisle in GOODS:
        natures.append(Nature.GOODS)
    if food.aisle in (Aisle.MEAT, Aisle.FISH, Aisle.DAIRY) and food.contains & {"meat", "seafood", "milk", "egg"}:
        natures.append(Nature.ANIMAL)
    if food.id.startswith(("vegan ", "vegetarian ", "dairy-free ")):
        natures.append(Nature.IMITATION)
    if food.aisle is Aisle.SPICES:
        return (*natures, food.aisle)
    if food.form is not Form.PLAIN:
        return (*natures, food.form)
    return (*natures, Nature.PRODUCE if food.aisle in (Aisle.VEGETABLES, Aisle.FRUIT) else food.aisle)


def is_special(kind: Food, food: Food, vocabulary: Vocabulary) -> bool:
    """Return whether a kind of a food is too particular to do for it."""
    is_a = vocabulary.is_a
    return any(is_a(kind.id, special) and not is_a(food.id, special) for special in load_foods()["special"])


def may_be_preserved(offer: Offer, found: Food, wanted: Food, traits: Sequence[Trait]) -> bool:
    """Return whether an offer that names no form may have the wanted one, going by its brand and its size."""
    if found.aisle not in (Aisle.VEGETABLES, Aisle.FRUIT) or any(trait.packaged for trait in traits):
        return True
    size = parse_size(offer.size) or parse_size(offer.name)
    if size is None or size.amount.unit is not BaseUnit.GRAM:
        return False
    if wanted.aisle is Aisle.SPICES:
        return size.amount.quantity <= _SPICE_JAR_GRAMS
    return wanted.form is Form.FROZEN and size.amount.quantity >= _FREEZER_BAG_GRAMS


def size_doubt(offer: Offer, food: Food | None, natures: Sequence[str]) -> float:
    """Return what a pack's size says against it: a litre of "Orange" is a drink, and 18 g of "Ui" is gravy."""
    size = parse_size(offer.size) or parse_size(offer.name)
    if food is None or size is None:
        return 0
    amount = size.amount
    if amount.unit is BaseUnit.MILLILITRE and food.form is not Form.TINNED and food.aisle in _SOLID_AISLES:
        return _IMPOSSIBLE_SIZE
    if amount.unit is BaseUnit.COUNT:
        return 0
    if Nature.PRODUCE in natures and food.piece_grams and amount.quantity < food.piece_grams / 2:
        return _ODD_SIZE
    usual = convert(food.usual_pack, amount.unit, food) if food.usual_pack else None
    return _ODD_SIZE if usual and not _TINY_SHARE <= amount.quantity / usual.quantity <= _HUGE_TIMES else 0
