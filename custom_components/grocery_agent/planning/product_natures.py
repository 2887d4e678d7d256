"""What sort of thing a food is, as far as that decides which products can be it."""

from collections.abc import Sequence
from enum import StrEnum

from ..food.amount import BaseUnit
from ..food.food import Aisle, Food, Form
from ..food.measure import convert
from ..food.sizes import parse_size
from ..food.vocabulary import Vocabulary
from .offer import Offer


class Nature(StrEnum):
    """A sort of food, beside its form and its aisle."""

    # Fresh vegetables, fruit and herbs.
    PRODUCE = "produce"
    # Always has some flavour, so that a second food in its name does not make it another thing.
    FLAVOURED = "flavoured"
    # Meat, fish, dairy or egg, of which there are imitations.
    ANIMAL = "animal"
    GOODS = "goods"
    BABY = "baby"
    PET = "pet"


_BY_KIND = {
    Nature.BABY: ("baby food", "baby formula"),
    Nature.PET: ("pet food", "cat food", "dog food", "cat litter"),
    Nature.FLAVOURED: ("jam", "tea", "ice cream", "soup", "pizza", "muesli", "granola", "cereal", "cake", "squash"),
}
_NOT_FLAVOURED = frozenset({"nuts", "peanut", "water", "coffee"})
_SOLID_AISLES = frozenset({Aisle.VEGETABLES, Aisle.FRUIT, Aisle.MEAT, Aisle.FISH, Aisle.GRAINS, Aisle.BAKERY})
_ODD_SIZE = 1.2
_IMPOSSIBLE_SIZE = 3.0
_TINY_SHARE = 0.2
_HUGE_TIMES = 12


def natures_of(food: Food | None, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Return a food's natures, its form and its aisle, the most telling first."""
    if food is None:
        return ()
    natures: list[str] = [
        nature for nature, kinds in _BY_KIND.items() if any(vocabulary.is_a(food.id, kind) for kind in kinds)
    ]
    if (
        food.aisle in (Aisle.SNACKS, Aisle.DRINKS)
        and food.form is Form.PLAIN
        and food.contains.isdisjoint(_NOT_FLAVOURED)
    ):
        natures.append(Nature.FLAVOURED)
    if food.aisle in (Aisle.HOUSEHOLD, Aisle.CARE):
        natures.append(Nature.GOODS)
    if food.aisle in (Aisle.MEAT, Aisle.FISH, Aisle.DAIRY) and food.contains & {"meat", "seafood", "milk", "egg"}:
        natures.append(Nature.ANIMAL)
    if food.aisle is Aisle.SPICES:
        return (*natures, food.aisle)
    if food.form is not Form.PLAIN:
        return (*natures, food.form)
    return (*natures, Nature.PRODUCE if food.aisle in (Aisle.VEGETABLES, Aisle.FRUIT) else food.aisle)


def size_doubt(offer: Offer, food: Food | None, natures: Sequence[str]) -> float:
    """Return what a pack's size says against it: a litre of "Orange" is a drink, and 18 g of "Ui" is gravy."""
    size = parse_size(offer.size) or parse_size(offer.name)
    if food is None or size is None:
        return 0
    amount = size.amount
    if amount.unit is BaseUnit.MILLILITRE and food.form is Form.PLAIN and food.aisle in _SOLID_AISLES:
        return _IMPOSSIBLE_SIZE
    if amount.unit is BaseUnit.COUNT:
        return 0
    if Nature.PRODUCE in natures and food.piece_grams and amount.quantity < food.piece_grams / 2:
        return _ODD_SIZE
    usual = convert(food.usual_pack, amount.unit, food) if food.usual_pack else None
    return _ODD_SIZE if usual and not _TINY_SHARE <= amount.quantity / usual.quantity <= _HUGE_TIMES else 0
