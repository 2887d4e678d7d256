"""What sort of thing a food is, as far as that decides which products can be it."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import lru_cache
import re

from ..food.amount import BaseUnit
from ..food.food import Aisle, Food, Form
from ..food.kinds import GOODS
from ..food.measure import convert
from ..food.vocabulary import Vocabulary
from .offer import Offer
from .pack_sizes import is_stock, stated_size
from .product_words import WRONG, Trait, load_foods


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
    # Lends its name to many things that merely taste of it: honey rings.
    FLAVOURING = "flavouring"
    # A vegetable that is mostly sold cut up.
    SOLD_CUT = "sold_cut"
    # A spice that is asked for unground.
    WHOLE = "whole"
    GOODS = "goods"
    BABY = "baby"
    PET = "pet"


_LISTED = (Nature.BABY, Nature.PET, Nature.CURED, Nature.SOLD_CUT, Nature.FLAVOURED, Nature.FLAVOURING)
_SOLID_AISLES = frozenset({Aisle.VEGETABLES, Aisle.FRUIT, Aisle.MEAT, Aisle.FISH, Aisle.GRAINS, Aisle.BAKERY})
_ODD_SIZE = 0.9
_TINY_SHARE = 0.15
_HUGE_TIMES = 20
_HALF = 0.5
_BIG_PIECE_GRAMS = 250
_COLD_CUTS_GRAMS = 170
_HERB_BOX_GRAMS = (50, 60, 75)
_MILK_FAT = {"whole milk": (3.2, 4.5), "semi-skimmed milk": (1.4, 2), "skimmed milk": (0, 0.5)}
_PERCENT = re.compile(r"\b(\d(?:[.,]\d)?) ?%")
_SMALLEST_JAR_GRAMS = 150
_ROUND_GRAMS = 25
_SPICE_JAR_GRAMS = 60
_FREEZER_BAG_GRAMS = 400


@lru_cache(maxsize=1024)
def natures_of(food: Food | None, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Return a food's natures, its form and its aisle, the most telling first."""
    if food is None:
        return ()
    natures: list[str] = [
        nature for nature in _LISTED if any(vocabulary.is_a(food.id, kind) for kind in load_foods()[nature])
    ]
    if food.aisle in GOODS:
        natures.append(Nature.GOODS)
    if food.aisle in (Aisle.MEAT, Aisle.FISH, Aisle.DAIRY) and food.contains & {"meat", "seafood", "milk", "egg"}:
        natures.append(Nature.ANIMAL)
    if food.id.endswith((" seed", " stick", " pod", " leaf", "corn", " berry")) and food.aisle is Aisle.SPICES:
        natures.append(Nature.WHOLE)
    if food.aisle is Aisle.SPICES:
        return (*natures, food.aisle)
    if food.form is not Form.PLAIN:
        return (*natures, food.form)
    return (*natures, Nature.PRODUCE if food.aisle in (Aisle.VEGETABLES, Aisle.FRUIT) else food.aisle)


def is_special(kind: Food, food: Food, vocabulary: Vocabulary) -> bool:
    """Return whether a kind of a food is too particular to do for it."""
    is_a = vocabulary.is_a
    return any(is_a(kind.id, special) and not is_a(food.id, special) for special in load_foods()["special"])


def is_kindred(other: Food, food: Food, vocabulary: Vocabulary) -> bool:
    """Return whether one food can stand in for another: penne for fusilli, but not any vegetable for a leek."""
    broader = vocabulary.get(food.broader)
    if broader is None or broader.id in load_foods()["too_broad"] or other.form is not food.form:
        return False
    # Without gluten, lactose or alcohol, it is not just another kind.
    if not broader.contains <= food.contains:
        return False
    return vocabulary.is_a(other.id, broader.id) and not is_special(other, broader, vocabulary)


def has_fat_of(offer: Offer, food: Food) -> bool:
    """Return whether a name's percentage is that of this kind of milk. German shops say no more than that."""
    if not (bounds := _MILK_FAT.get(food.id)) or not (match := _PERCENT.search(offer.name)):
        return False
    return bounds[0] <= float(match[1].replace(",", ".")) <= bounds[1]


def may_be_preserved(offer: Offer, found: Food, wanted: Food, traits: Collection[Trait]) -> bool:
    """Return whether an offer that names no form may have the wanted one, going by its brand and its size."""
    if any(trait.form for trait in traits):
        return False
    if found.aisle not in (Aisle.VEGETABLES, Aisle.FRUIT) or any(trait.packaged for trait in traits):
        return True
    size = stated_size(offer)
    if size is None or size.amount.unit is not BaseUnit.GRAM:
        return False
    if wanted.aisle is Aisle.SPICES:
        return size.amount.quantity <= _SPICE_JAR_GRAMS
    return wanted.form is Form.FROZEN and size.amount.quantity >= _FREEZER_BAG_GRAMS


def size_doubt(offer: Offer, food: Food | None, natures: Sequence[str], *, is_loose: bool) -> float:
    """Return what a pack's size says against it: a litre of "Orange" is a drink, and 18 g of "Ui" is gravy."""
    size = stated_size(offer)
    if food is None or size is None or size.amount.unit is BaseUnit.COUNT:
        return 0
    amount = size.amount
    if amount.unit is BaseUnit.MILLILITRE and food.form is not Form.TINNED and food.aisle in _SOLID_AISLES:
        return WRONG
    if Nature.PRODUCE in natures and food.piece_grams and not (is_loose or size.pieces):
        pieces = amount.quantity / food.piece_grams
        # What is big enough to be sold by the piece has no exact weight, unless it was cut up or put in a jar.
        if pieces < (1 if food.piece_grams >= _BIG_PIECE_GRAMS else _HALF):
            return _ODD_SIZE
    if _is_jar_size(amount.quantity, food, natures) and not is_loose:
        return _ODD_SIZE
    if amount.unit is BaseUnit.GRAM and food.id.endswith(("oil", "vinegar")):
        return _ODD_SIZE
    # Fresh herbs come by the bunch or the pot; a box of this weight is mostly from the freezer.
    if Nature.PRODUCE in natures and "herbs" in food.contains and not is_loose and amount.quantity in _HERB_BOX_GRAMS:
        return _ODD_SIZE
    if Aisle.MEAT in natures and Nature.CURED not in natures and amount.quantity < _COLD_CUTS_GRAMS and not is_loose:
        return _ODD_SIZE
    usual = convert(food.usual_pack, amount.unit, food) if food.usual_pack and not is_stock(food) else None
    return _ODD_SIZE if usual and not _TINY_SHARE <= amount.quantity / usual.quantity <= _HUGE_TIMES else 0


def _is_jar_size(grams: float, food: Food, natures: Sequence[str]) -> bool:
    """Return whether a vegetable's weight is a jar's, such as 340 or 680 g. Fresh and frozen ones are round."""
    is_vegetable = food.aisle is Aisle.VEGETABLES and (Nature.PRODUCE in natures or food.form is Form.FROZEN)
    return is_vegetable and grams > _SMALLEST_JAR_GRAMS and grams % _ROUND_GRAMS != 0
