"""What a second food in a product's name says: mostly that this is a dish, a blend or a flavour."""

from ...food.product_names.natures import Nature, natures_of
from ...food.product_names.traits import DOUBTFUL, WRONG, load_foods
from ...food.vocabulary.food import Aisle, Food, Form, Joins
from .query import Wanted
from .subject import kind_doubt

# The doubt, by what it is to the first.
_SCENT = 0.1
_PART_OF_A_MIX = 0.3
_LIQUID = 0.4
_INGREDIENT = 0.6
_FLAVOUR = 0.8
_SECOND_NAME = 1.2
_SECOND_FLAVOUR = DOUBTFUL
_SALTS = ("salt", "sea salt")
_PACKED_IN = ("water", "oil", "vinegar", "salt", "juice", "sugar")


def second_food_doubt(wanted: Wanted, other: Food, food: Food | None, *, added: bool, follows: bool) -> float:
    """Return the doubt for a food beside the needed one. It is `added` after a word such as "with"."""
    is_a, natures = wanted.vocabulary.is_a, natures_of(other, wanted.vocabulary.kinds)
    if food is None:
        return _FLAVOUR if added else WRONG
    if is_a(food.id, other.id) or (Nature.BLEND in wanted.natures and other.id == "seasoning"):
        return 0
    if is_a(other.id, food.id):
        return kind_doubt(wanted, other, food)
    if Nature.GOODS in natures:
        return WRONG
    if Nature.GOODS in wanted.natures:
        return _SCENT
    if Nature.MIXED in wanted.natures and other.aisle is food.aisle:
        return _PART_OF_A_MIX
    if Nature.FLAVOURED in wanted.natures:
        is_flavour = added or Nature.FLAVOURED not in natures or not food.contains.isdisjoint((other.id, other.broader))
        return _flavour_doubt(other, food) if is_flavour else WRONG
    # Cheese comes in every flavour, and is named last: "Pesto Kaas".
    if other.id == "cheese" and follows and not added and food.aisle is not Aisle.DAIRY:
        return WRONG
    return _ingredient_doubt(wanted, other, food, added=added)


def _flavour_doubt(flavour: Food, food: Food) -> float:
    """Return the doubt for a flavour. Any crisps have one, but green tea or milk chocolate has its own already."""
    if flavour.id in _SALTS:
        return 0
    return _FLAVOUR if food.id in load_foods()[Nature.FLAVOURED] or flavour.id in food.contains else _SECOND_FLAVOUR


def _ingredient_doubt(wanted: Wanted, other: Food, food: Food, *, added: bool) -> float:
    """Return the doubt for what a plain food may be packed in or made with."""
    is_a = wanted.vocabulary.is_a
    is_packed = (added and food.form is not Form.PLAIN) or (
        Form.TINNED in wanted.natures and "seafood" in food.contains
    )
    if is_packed and any(is_a(other.id, liquid) for liquid in _PACKED_IN):
        return _LIQUID
    # A baker names two kinds for one thing: sourdough baguette.
    if other.aisle is Aisle.BAKERY and other.broader and other.broader == food.broader:
        return _SECOND_NAME
    is_baked = food.aisle is Aisle.BAKERY or is_a(food.id, "dough")
    is_baked_in = is_baked and (other.id == "butter" or other.joins is Joins.GROUP)
    return _INGREDIENT if is_baked_in or other.id in food.contains else WRONG
