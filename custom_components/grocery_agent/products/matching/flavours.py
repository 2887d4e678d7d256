"""Tells a flavoured product from the plain one that a request asks for."""

from typing import Final

from ...food.product_names.natures import Nature
from ...food.product_names.parser import ProductName
from ...food.product_names.traits import load_foods
from ...food.vocabulary.food import Food
from .mentions import is_denied_at
from .query import Query

NATURAL: Final = "natural"
_SEASONINGS = ("seasoned", "hot", "smoked")
_NEUTRAL = ("salt", "oil")


def is_flavoured(query: Query, name: ProductName) -> bool:
    """Return whether a name tells of a flavour that was not asked for."""
    says_plain = any(trait.id in (NATURAL, "salted") for trait in name.all_traits)
    # "Natural flavour" is none.
    flavours = _SEASONINGS if says_plain else (*_SEASONINGS, "flavour")
    traits = (span for span in name.traits if span.trait.id in flavours)
    if any(query.trait_doubt(span.trait, name.at(span.places)) > 0 for span in traits):
        return True
    # Beside any other food, a second one is ruled out already.
    if Nature.FLAVOURED not in query.natures:
        return False
    others = (span for span in name.foods if not (span.places <= name.brand or is_denied_at(span.places, name.tokens)))
    if not all(_is_no_flavour(query, span.food) for span in others):
        return True
    # Flavours have fancy names, so an unknown word may be one. The first is more likely a brand.
    known = name.brand.union({0}, *(span.places for span in name.traits), *(span.places for span in name.foods))
    return not says_plain and not all(place in known or query.expects(token) for place, token in enumerate(name.tokens))


def _is_no_flavour(query: Query, other: Food) -> bool:
    """Return whether a food was asked for, is neutral, or is what the asked food is made of or usually comes as."""
    is_a = query.vocabulary.is_a
    return (
        any(other.id in food.contains for food in query.foods)
        or any(is_a(other.id, neutral) for neutral in _NEUTRAL)
        or (query.food is not None and is_a(other.id, query.food.id) and other.id in load_foods()["everyday"])
    )
