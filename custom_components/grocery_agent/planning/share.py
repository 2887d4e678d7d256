"""The record of what we wrote on a list. It is why nothing is sent twice, and why we undo only our own work."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from ..food.food import Food
from ..food.measure import subtract, total
from .need import Need


class ShareState(StrEnum):
    """What became of something we sent."""

    # Recorded before the write, which may or may not have landed.
    SENDING = "sending"
    OPEN = "open"
    BOUGHT = "bought"
    # Taken out by a person.
    REMOVED = "removed"


@dataclass(frozen=True, slots=True, kw_only=True)
class Share:
    """The part of one line that is there for one plan or request."""

    owner: str
    shop: str
    need: Need
    state: ShareState
    # The day it was sent or, once it is closed, the day we saw that.
    day: date
    # After this day it is no longer on its way, even if nobody ticked it off.
    until: date
    # The line's uid.
    ref: str | None = None
    # False when a person's own line covers the need. Such a line is never changed.
    ours: bool = True
    # The name and description we wrote, and whether we only added an amount to a person's line.
    wording: tuple[str, str] | None = None
    borrowed: bool = False


def outstanding(need: Need, covering: Iterable[Need], food: Food | None) -> Need | None:
    """Return the part of a need that the others leave uncovered."""
    covering = list(covering)
    if not covering:
        return need
    packs = max((need.packs or 0) - sum(other.packs or 0 for other in covering), 0)
    covered = total((other.amount for other in covering), food)
    amount = subtract(need.amount, covered, food) if need.amount and covered else None
    return replace(need, amount=amount, packs=packs or None) if amount or packs else None
