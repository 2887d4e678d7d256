"""One line of the ledger."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Final

from ...const import BUILT_IN_LIST
from ..purchase import Chooser

# The source of an item ticked off any list.
TICK: Final = BUILT_IN_LIST
# The source of an imported row that names no shop, and the start of every imported row's id.
CSV: Final = "csv"


class EntryKind(StrEnum):
    """Whether an entry's items were bought or used, and how that is known."""

    ORDER = "order"
    RECEIPT = "receipt"
    MEAL = "meal"


@dataclass(frozen=True, slots=True)
class EntryItem:
    """One thing bought or used. A quantity without a unit is a number of packs, and a negative one a return."""

    name: str
    # The quantity and the price are those of all packs together.
    quantity: float | None = None
    unit: str | None = None
    price_cents: int | None = None
    by: Chooser | None = None
    food: str | None = None
    product: str | None = None
    packs: int | None = None
    for_recipe: bool = False


@dataclass(frozen=True, slots=True)
class Entry:
    """An order, a receipt or a meal."""

    id: str
    kind: EntryKind
    date: date
    source: str
    items: tuple[EntryItem, ...]
    # Of its prices. A line that was typed, or written by an earlier version, may name none.
    currency: str | None = None
