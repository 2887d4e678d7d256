"""Which food a shop's or till's name means. These put brands, flavours and sizes in any order."""

import re

from ..const import Language
from .food import Aisle, Food, Joins
from .kinds import GOODS, Kinds
from .phrase import Clause, described
from .words import Role

# The more made-up thing is the product, and the other its flavour: lemon soap, paprika crisps, yoghurt strawberry.
_RANKS = (
    (Aisle.VEGETABLES, Aisle.FRUIT),
    (Aisle.SPICES,),
    (Aisle.BAKING,),
    (Aisle.DAIRY, Aisle.MEAT, Aisle.FISH, Aisle.GRAINS, Aisle.TINS),
    (Aisle.SAUCES, Aisle.BREAKFAST, Aisle.BAKERY, Aisle.SNACKS, Aisle.CHILLED),
    (Aisle.DRINKS, Aisle.ALCOHOL, Aisle.FROZEN),
    tuple(GOODS),
)
_RANK = {aisle: rank for rank, aisles in enumerate(_RANKS) for aisle in aisles}
_FLAVOUR, _MADE, _DISH = 1, 4, 5
# What a shop's aisle does not tell.
_FLAVOURS = frozenset({"honey", "caramel", "salt", "sugar", "water", "butter", "olive", "oil"})
_DISHES = frozenset(
    {"soup", "seasoning", "salad", "ready meal", "meal kit", "baking mix", "pudding", "yoghurt", "quark"}
)
_VOLUME = re.compile(r"\d\s*(?:[mc]?l|lit(?:er|re))\b", re.IGNORECASE)


def product_food(name: str, clause: Clause, language: Language, kinds: Kinds) -> Food | None:
    """Return the food that a product is, given the first clause of its name."""
    if not clause.foods:
        return None
    # English names end with the thing itself; Dutch and German ones as often go on with its flavour.
    place, head = max(enumerate(clause.foods), key=lambda item: (_rank(item[1]), item[0]))
    if language is Language.EN and head.aisle not in GOODS and clause.foods[-1].joins is not Joins.CLOSED:
        place, head = len(clause.foods) - 1, clause.foods[-1]
    is_last = place == len(clause.foods) - 1
    if is_last and clause.after is Role.UNKNOWN_END and head.aisle not in GOODS:
        return None
    food: Food | None = head
    if others := [*reversed(clause.foods[:place]), *clause.foods[place + 1 :]]:
        food = _with_flavour(head, others, kinds)
    if food and food.aisle in _RANKS[0] and _VOLUME.search(name):
        return None
    return food and described(food, clause, kinds)


def _rank(food: Food) -> int:
    if food.joins is Joins.GROUP:
        return -1
    if food.id in _DISHES or food.broader in _DISHES:
        return _DISH
    if food.joins is Joins.TAIL:
        return _MADE
    # Nuts, peas and dried fruit stand among the made-up things, but are not.
    if food.id in _FLAVOURS or (food.joins is Joins.CLOSED and food.aisle in {Aisle.SNACKS, Aisle.FROZEN}):
        return _FLAVOUR
    return _RANK[food.aisle]


def _with_flavour(head: Food, others: list[Food], kinds: Kinds) -> Food | None:
    """Return the head as the nearest other food makes it. A word that only repeats or narrows the head is no flavour."""
    for other in others:
        if (food := kinds.joined(other, head)) is not head:
            return food or (head if _rank(head) > _rank(other) and head.aisle not in _RANKS[0] else None)
    return head
