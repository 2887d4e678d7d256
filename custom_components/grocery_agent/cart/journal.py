"""The journal of what we put in a cart. It is why nothing is sent twice, and why we undo only our own work."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum
from typing import Final

from ..food.amounts.measure import subtract, total
from ..food.need import Need
from ..food.vocabulary.food import Food
from ..history.purchase import Chooser, Purchase

# A line's name and description.
type LineText = tuple[str, str]


# A staple that a person took out of the cart is not added again for this long.
REFUSAL_REMEMBERED: Final = timedelta(days=3)


class EntryStatus(StrEnum):
    """What became of something that we put in a cart."""

    OPEN = "open"
    BOUGHT = "bought"
    # Taken out by a person.
    REMOVED = "removed"
    # Gone with all else when a person emptied the cart, which says nothing of their taste.
    SWEPT = "swept"
    # Nobody ticked it off in its days, and a later plan took it off.
    EXPIRED = "expired"


TAKEN_OUT: Final = (EntryStatus.REMOVED, EntryStatus.SWEPT, EntryStatus.EXPIRED)


@dataclass(frozen=True, slots=True, kw_only=True)
class JournalEntry:
    """One need that a plan or a request has in one cart."""

    # The id of the plan or request.
    owner: str
    shop: str
    need: Need
    status: EntryStatus
    # The day it was sent or, once it is closed, the day we saw that.
    day: date
    # After this day it is no longer on its way, even if nobody bought it.
    until: date

    def as_purchase(self, day: date) -> Purchase:
        """Return it as a purchase that is on its way."""
        need = self.need
        return Purchase(
            key=need.food or need.key,
            food=need.food,
            name=need.name,
            date=day,
            source=self.shop,
            amount=need.amount,
            packs=need.packs,
            by=Chooser.AGENT,
            for_recipe=need.for_recipe,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class LineEntry(JournalEntry):
    """An entry on a list, where several plans' amounts may share a line."""

    # The line's uid.
    ref: str | None = None
    # False when a person's own line covers the need. Such a line is never changed.
    ours: bool = True
    wording: LineText | None = None
    # We only added an amount to a person's line.
    borrowed: bool = False
    # What the line said before we used it: a person's open line if it is borrowed, else a ticked one.
    was: LineText | None = None
    # A person asked for it outside any plan.
    requested: bool = False

    def is_open_on(self, shop: str, ref: str | None) -> bool:
        """Return whether it waits to be bought on a line."""
        return ref is not None and (self.shop, self.ref, self.status) == (shop, ref, EntryStatus.OPEN)


@dataclass(frozen=True, slots=True, kw_only=True)
class LineWrite:
    """A change to one line. It is recorded before it is made, and until we know whether it landed."""

    # Whom it is made for, and the item that it is about.
    owner: str = ""
    key: str = ""
    shop: str
    # The line's uid, or None to add one.
    ref: str | None
    # None deletes the line.
    wording: LineText | None
    done: bool = False
    # What becomes of the line's open entries: those that are on it afterwards, and those that it closes.
    entries: tuple[LineEntry, ...] = ()
    # Closed entries that it opens again.
    revives: tuple[LineEntry, ...] = ()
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
