"""A plan: the dinners of some days, and what is bought for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from ..food.amount import Amount
from .need import Need
from .offer import Choice


class PlanStatus(StrEnum):
    """Where a plan stands. Idle is what is left when there is none."""

    IDLE = "idle"
    PROPOSED = "proposed"
    FILLING = "filling"
    FILLED = "filled"
    INCOMPLETE = "incomplete"


class ItemStatus(StrEnum):
    """What the shop showed for an item."""

    PENDING = "pending"
    ADDED = "added"
    UNAVAILABLE = "unavailable"
    FAILED = "failed"


class Origin(StrEnum):
    """How a dinner got onto the menu."""

    AGENT = "agent"
    PICK = "pick"
    REQUEST = "request"


@dataclass(frozen=True, slots=True, kw_only=True)
class Dinner:
    """A recipe on a date."""

    date: date
    recipe: str
    title: str
    servings: float
    reason: str
    origin: Origin = Origin.AGENT


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """A need, and how far it got."""

    need: Need
    status: ItemStatus = ItemStatus.PENDING
    choice: Choice | None = None
    # Why it failed or is unavailable, or anything else that a person should know of it.
    remark: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Wishes:
    """What a person asked of one plan. They outlast its revisions."""

    days: int | None = None
    dinners: int | None = None
    servings: float | None = None
    guests: Mapping[date, float] = field(default_factory=dict)
    declined: frozenset[str] = frozenset()
    dropped: frozenset[str] = frozenset()
    accepted: frozenset[str] = frozenset()
    products: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Cupboard:
    """The view of the cupboard that a plan was made with.

    It stays fixed once the plan is confirmed, or the plan's own groceries would revise it as they arrive.
    """

    rules_digest: str = ""
    due: tuple[Need, ...] = ()
    doubtful: tuple[Need, ...] = ()
    # Each ingredient that was looked for, with how much was there and why we think so.
    found: Mapping[str, tuple[Amount | None, str] | None] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """A proposed or confirmed stretch of days."""

    # The first day it was made for, which a late proposal keeps when it moves.
    id: str
    start: date
    end: date
    shop: str
    status: PlanStatus = PlanStatus.PROPOSED
    revision: int = 0
    wishes: Wishes = field(default_factory=Wishes)
    cupboard: Cupboard = field(default_factory=Cupboard)
    dinners: tuple[Dinner, ...] = ()
    skipped: tuple[Dinner, ...] = ()
    items: tuple[Item, ...] = ()
    ask: tuple[Need, ...] = ()
    notes: tuple[str, ...] = ()

    def covers(self, day: date) -> bool:
        """Return whether the day is one of this plan's."""
        return self.start <= day <= self.end
