"""The classes of foods that product choice tells apart, such as produce, cured or flavoured."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from ..vocabulary.food import Aisle, Food, Form
from ..vocabulary.kinds import GOODS, Kinds
from .traits import load_foods


class Nature(StrEnum):
    """A class of foods, besides form and aisle."""

    # Fresh vegetables, fruit and herbs.
    PRODUCE = "produce"
    # Always has some flavour, so that a second food in its name does not make it another thing.
    FLAVOURED = "flavoured"
    # Meat, fish, dairy or egg, of which there are imitations.
    ANIMAL = "animal"
    # Cheese and cold meats, which come sliced, smoked and aged as a matter of course.
    CURED = "cured"
    # Meat in slices for bread, which is cooked as a matter of course.
    COLD_CUTS = "cold_cuts"
    # Lends its name to many things that merely taste of it: honey rings.
    FLAVOURING = "flavouring"
    # A vegetable that is mostly sold cut up.
    SOLD_CUT = "sold_cut"
    # Cheese that is mostly eaten grated.
    GRATING = "grating"
    # A mix of whatever its aisle holds.
    MIXED = "mixed"
    # Sweet and sour as a matter of course.
    PICKLED = "pickled"
    # A spice that is asked for unground.
    WHOLE = "whole"
    # Spices that are mixed already.
    BLEND = "blend"
    # Sold in a jar under the same name.
    DRIED_PULSE = "dried_pulse"
    GOODS = "goods"
    BABY = "baby"
    PET = "pet"


# Those with a list in foods.toml, the most specific first.
_LISTED = ("baby", "pet", "grating", "mixed", "pickled", "cured", "sold_cut", "flavoured", "flavouring", "whole")


@lru_cache(maxsize=1024)
def natures_of(food: Food | None, kinds: Kinds) -> tuple[str, ...]:
    """Return a food's natures, its form and its aisle, the most specific first."""
    if food is None:
        return ()
    lineage = set(_lineage(food, kinds))
    natures: list[str] = [nature for nature in _LISTED if not lineage.isdisjoint(load_foods()[nature])]
    if food.id.endswith(" cold cuts"):
        natures.insert(0, Nature.COLD_CUTS)
    if food.aisle in GOODS:
        natures.append(Nature.GOODS)
    if food.aisle in (Aisle.MEAT, Aisle.FISH, Aisle.DAIRY) and food.contains & {"meat", "seafood", "milk", "egg"}:
        natures.append(Nature.ANIMAL)
    if food.id.endswith((" seed", " stick", " pod", " leaf", "corn", " berry")) and food.aisle is Aisle.SPICES:
        natures.append(Nature.WHOLE)
    if food.form is Form.DRIED and "pulses" in food.contains:
        natures.append(Nature.DRIED_PULSE)
    if food.aisle is Aisle.SPICES:
        natures += [Nature.BLEND] if "seasoning" in lineage or len(food.contains - lineage) > 1 else []
        return (*natures, food.aisle)
    if food.form is not Form.PLAIN:
        return (*natures, food.form)
    if food.aisle in (Aisle.VEGETABLES, Aisle.FRUIT):
        natures.append(Nature.PRODUCE)
    return (*natures, food.aisle)


def _lineage(food: Food | None, kinds: Kinds) -> Iterator[str]:
    while food:
        yield food.id
        food = kinds.get(food.broader) if food.broader else None
