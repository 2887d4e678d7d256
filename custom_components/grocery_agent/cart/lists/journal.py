"""The record of what we wrote on a list. It is why nothing is sent twice, and why we undo only our own work."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from ...food.amounts.measure import subtract, total
from ...food.need import Need
from ...food.vocabulary.food import Food

# A line's name and description.
type Wording = tuple[str, str]


class ShareState(StrEnum):
    """What became of something we sent."""

    OPEN = "open"
    BOUGHT = "bought"
    # Taken out by a person.
    REMOVED = "removed"
    # Nobody ticked it off in its days, and its line was used for something else.
    EXPIRED = "expired"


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
    wording: Wording | None = None
    # We only added an amount to a person's line.
    borrowed: bool = False
    # A person asked for it outside any plan.
    requested: bool = False

    def is_wanted(self, today: date) -> bool:
        """Return whether it keeps its place on a line that is written anew. What a person asked for never expires."""
        return self.requested or self.until >= today


@dataclass(frozen=True, slots=True, kw_only=True)
class Write:
    """A change to one line. It is recorded before it is made, and until we know whether it landed."""

    owner: str
    shop: str
    # The line's uid, or None to add one.
    ref: str | None
    # None deletes the line.
    wording: Wording | None
    # The owner's part of the line afterwards.
    share: Share | None = None
    # The uids of lines that read like this before, and so prove nothing.
    lookalikes: frozenset[str] = frozenset()


def outstanding(need: Need, covering: Iterable[Need], food: Food | None) -> Need | None:
    """Return the part of a need that the others leave uncovered."""
    covering = list(covering)
    if not covering:
        return need
    packs = max((need.packs or 0) - sum(other.packs or 0 for other in covering), 0)
    covered = total((other.amount for other in covering), food)
    amount = subtract(need.amount, covered, food) if need.amount and covered else None
    return replace(need, amount=amount, packs=packs or None) if amount or packs else None
