"""What each diet leaves out."""

from enum import StrEnum

from ..vocabulary.kinds import NOT_VEGAN, NOT_VEGETARIAN


class Diet(StrEnum):
    """What a household eats."""

    VEGAN = "vegan"
    VEGETARIAN = "vegetarian"
    PESCATARIAN = "pescatarian"
    ANY = "any"


FORBIDDEN = {
    Diet.VEGAN: NOT_VEGAN,
    Diet.VEGETARIAN: NOT_VEGETARIAN,
    Diet.PESCATARIAN: frozenset({"meat"}),
    Diet.ANY: frozenset[str](),
}
