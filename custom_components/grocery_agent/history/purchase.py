"""Purchases, what was used up, and what people report of their stock."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import override

from ..files.words import keywords
from ..food.amounts.amount import Amount
from ..food.folding import words_of


class Chooser(StrEnum):
    """Who put something in the cart."""

    PERSON = "person"
    AGENT = "agent"


@dataclass(frozen=True, slots=True, kw_only=True)
class Purchase:
    """One thing bought, counted once however many sources saw it."""

    key: str
    food: str | None
    name: str
    date: date
    source: str
    # The amount and the price are those of all packs together.
    amount: Amount | None = None
    packs: int | None = None
    price_cents: int | None = None
    # None where the ledger's line names none.
    currency: str | None = None
    product: str | None = None
    by: Chooser = Chooser.PERSON
    for_recipe: bool = False
    # Still on a list, in a cart or on order. Without a delivery day it is dated today.
    pending: bool = False

    @override
    def __hash__(self) -> int:
        """Return a cheap hash, since a year of purchases is hashed for each estimate of the stock."""
        return hash(self.date)


@dataclass(frozen=True, slots=True, kw_only=True)
class Use:
    """Something that a cooked dinner or a photographed meal used up."""

    key: str
    date: date
    amount: Amount | None
    # Whether it was a dinner of a plan, for which the agent does the shopping.
    planned: bool = False


class StockLevel(StrEnum):
    """What a person can say about their stock."""

    ENOUGH = "enough"
    LOW = "low"
    OUT = "out"


@dataclass(frozen=True, slots=True, kw_only=True)
class StockReport:
    """The last thing the household said about one item."""

    food: str | None
    name: str
    level: StockLevel
    date: date
    # How many purchases of that same day were on record already, and so came before the report.
    purchases_before: int = 0
    # It only says that there was enough for the dinners that were asked about.
    is_answer: bool = False


def is_goods(food: str | None, name: str) -> bool:
    """Return whether a line is something to shop for, unlike fuel, a coupon or a deposit."""
    return food is not None or keywords("history", "not_goods").isdisjoint(words_of(name))
