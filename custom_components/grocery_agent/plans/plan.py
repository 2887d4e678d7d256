"""A plan: the dinners of some days, and what is bought for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from ..cart.item import Item, ItemStatus
from ..food.amounts.amount import Amount
from ..food.need import Need
from ..recipes.recipe import Dinner

# How much of an ingredient was at home, and why we think so.
type Found = tuple[Amount | None, str] | None


class PlanStatus(StrEnum):
    """Where a plan stands. Idle is what is left when there is none."""

    IDLE = "idle"
    PROPOSED = "proposed"
    FILLING = "filling"
    FILLED = "filled"
    INCOMPLETE = "incomplete"


@dataclass(frozen=True, slots=True, kw_only=True)
class Wishes:
    """What a person asked of one plan. They outlast its revisions."""

    days: int | None = None
    dinners: int | None = None
    servings: float | None = None
    extra_dinners: int = 0
    declined: frozenset[str] = frozenset()
    dropped: frozenset[str] = frozenset()
    # Those of the dropped that were said to be at home.
    at_home: frozenset[str] = frozenset()
    accepted: frozenset[str] = frozenset()
    # By key, how often it had been taken out of the cart when a person asked for it again.
    again: Mapping[str, int] = field(default_factory=dict)
    products: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class StockSnapshot:
    """The view of the stock that a plan was made with.

    It stays fixed once the plan is confirmed, or the plan's own groceries would revise it as they arrive.
    """

    rules_digest: str = ""
    inputs_digest: str = ""
    due: tuple[Need, ...] = ()
    doubtful: tuple[Need, ...] = ()
    # Each ingredient that was looked for.
    found: Mapping[str, Found] = field(default_factory=dict)
    # For each of those that is not all sure, the share that is, and the day that it was looked for.
    doubts: Mapping[str, tuple[float, date]] = field(default_factory=dict)
    # By other plan and food, a mark of how that plan stood when this one counted on it.
    counted_on: Mapping[str, Mapping[str, str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """A proposed or confirmed stretch of days."""

    id: str
    # The start it was made for, which still names a proposal that moved to the days left.
    first_start: date
    start: date
    end: date
    # The furthest day that a dinner was moved to, past the end.
    overrun: date | None = None
    shop: str
    status: PlanStatus = PlanStatus.PROPOSED
    revision: int = 0
    # The revision that was confirmed, until the plan changes. A second tap on Confirm names it.
    confirmed_revision: int | None = None
    # Set on a proposal that would change a confirmed plan.
    amends: bool = False
    wishes: Wishes = field(default_factory=Wishes)
    stock: StockSnapshot = field(default_factory=StockSnapshot)
    dinners: tuple[Dinner, ...] = ()
    skipped: tuple[Dinner, ...] = ()
    items: tuple[Item, ...] = ()
    # Staples that may be running low; ingredients that are probably at home, and those that surely are.
    ask: tuple[Need, ...] = ()
    check: tuple[Need, ...] = ()
    at_home: tuple[Need, ...] = ()
    # It went to a shop with nobody looking, so nobody has looked in the cupboard either.
    unreviewed: bool = False
    # What a person dropped, and for which dinners.
    dropped: tuple[Need, ...] = ()
    # The evenings out when the calendars were last read, for when they cannot be.
    evenings_out: frozenset[date] = frozenset()
    menu_digest: str = ""
    menu_notes: tuple[str, ...] = ()
    cart_notes: tuple[str, ...] = ()

    @property
    def confirmed(self) -> bool:
        """Return whether the household said yes to it."""
        return self.status not in (PlanStatus.IDLE, PlanStatus.PROPOSED)

    @property
    def binding(self) -> bool:
        """Return whether groceries may have been bought, and dinners eaten, on the strength of it."""
        return self.confirmed or self.amends

    @property
    def last_day(self) -> date:
        """Return the day after which nothing is bought or taken out for it."""
        return max(self.end, self.overrun or self.end)

    @property
    def last_dinner_day(self) -> date:
        """Return its end, or the day of a dinner that was moved past it."""
        return max([self.end, *(dinner.date for dinner in self.dinners)])

    @property
    def needs(self) -> tuple[Need, ...]:
        """Return every need that it shows, bought or not."""
        return *self.ask, *self.check, *self.at_home, *self.dropped, *(item.need for item in self.items)

    @property
    def stuck(self) -> set[str]:
        """Return the keys of the items that did not reach the cart, and that no fill is busy with."""
        if self.status is PlanStatus.FILLING:
            return set()
        return {item.need.key for item in self.items if item.status is not ItemStatus.ADDED}

    def covers(self, day: date) -> bool:
        """Return whether the day is one of this plan's."""
        return self.start <= day <= self.end

    def collides_with(self, other: Plan) -> bool:
        """Return whether another plan has any of this one's days."""
        return self.id != other.id and self.start <= other.end and other.start <= self.end

    def dinner_on(self, day: date) -> Dinner | None:
        """Return that day's dinner."""
        return next((dinner for dinner in self.dinners if dinner.date == day), None)
