"""A food or household good, and its facts."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from ...locale import Language
from ..amounts.amount import Amount


class Aisle(StrEnum):
    """Where a shop keeps something, in walking order."""

    VEGETABLES = "vegetables"
    FRUIT = "fruit"
    BAKERY = "bakery"
    DAIRY = "dairy"
    MEAT = "meat"
    FISH = "fish"
    CHILLED = "chilled"
    GRAINS = "grains"
    TINS = "tins"
    SAUCES = "sauces"
    SPICES = "spices"
    BAKING = "baking"
    BREAKFAST = "breakfast"
    SNACKS = "snacks"
    DRINKS = "drinks"
    ALCOHOL = "alcohol"
    FROZEN = "frozen"
    HOUSEHOLD = "household"
    CARE = "care"
    OTHER = "other"


PRODUCE_AISLES = frozenset({Aisle.VEGETABLES, Aisle.FRUIT})


class Form(StrEnum):
    """How a food is preserved. Each form is a different thing to buy."""

    PLAIN = "plain"
    TINNED = "tinned"
    DRIED = "dried"
    FROZEN = "frozen"


class Joins(StrEnum):
    """What a compound means that ends in this food's name."""

    # Nothing that we know: a chocolate egg is no egg.
    CLOSED = "closed"
    # A kind of it: mushroom soup.
    OPEN = "open"
    # As open, but another animal replaces its own: lamb sausage holds no pork.
    CUT = "cut"
    # As open, but it is nothing by itself: onion paste.
    TAIL = "tail"
    # It is never bought, and only stands in front: wheat, gluten.
    GROUP = "group"


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Food:
    """A food or household good."""

    id: str
    # The singular and the plural; the same word twice for something that is not counted.
    names: Mapping[Language, tuple[str, str]]
    aisle: Aisle
    form: Form
    broader: str | None
    # Its own id, its broader foods, what it is made from, and groups such as gluten, alcohol, tobacco or medicine.
    contains: frozenset[str]
    keeps_days: int
    # Months 1 to 12 in north-west Europe; empty where the season does not matter.
    season: frozenset[int]
    piece_grams: float | None
    grams_per_ml: float | None
    usual_pack: Amount | None
    joins: Joins = Joins.CLOSED
