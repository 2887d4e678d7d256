"""What sort of thing a food is, as far as that decides which products can be it."""

from enum import StrEnum
from functools import lru_cache
import re

from ..food.food import Aisle, Food, Form
from ..food.kinds import GOODS
from ..food.vocabulary import Vocabulary
from .offer import Offer
from .product_words import load_foods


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


_LISTED = (Nature.BABY, Nature.PET, Nature.CURED, Nature.SOLD_CUT, Nature.FLAVOURED, Nature.FLAVOURING, Nature.WHOLE)
_MILK_FAT = {"whole milk": (3.2, 4.5), "semi-skimmed milk": (1.4, 2), "skimmed milk": (0, 0.5)}
_PERCENT = re.compile(r"\b(\d(?:[.,]\d)?) ?%")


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
