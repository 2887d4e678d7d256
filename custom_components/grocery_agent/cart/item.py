"""A need on its way to a cart."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from ..food.need import Need
from ..products.offer import Choice


class ItemStatus(StrEnum):
    """What the shop showed for an item."""

    PENDING = "pending"
    ADDED = "added"
    UNAVAILABLE = "unavailable"
    FAILED = "failed"
    # Taken out by a person. Only shown: the journal holds it.
    REMOVED = "removed"


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """A need, and how far it got."""

    need: Need
    status: ItemStatus = ItemStatus.PENDING
    choice: Choice | None = None
    # From the price last paid, for a cart that shows none.
    estimate_cents: int | None = None
    # Why it failed or is unavailable, or anything else that a person should know of it.
    remark: str | None = None

    def failed_if_pending(self, cause: str) -> Item:
        """Return the item as it stands after its shop went down."""
        return replace(self, status=ItemStatus.FAILED, remark=cause) if self.status is ItemStatus.PENDING else self

    @property
    def product_names(self) -> list[str]:
        """Return the names of the products that were chosen."""
        return [packs.offer.name for packs in self.choice.packs] if self.choice else []

    @property
    def price_cents(self) -> int | None:
        """Return what it costs, where that is known."""
        if self.status in (ItemStatus.UNAVAILABLE, ItemStatus.REMOVED):
            return None
        return self.choice.price_cents if self.choice else self.estimate_cents


def total_cents(items: Iterable[Item]) -> int | None:
    """Return what the items with a price cost, or None when none has one."""
    prices = [item.price_cents for item in items if item.price_cents is not None]
    return sum(prices) if prices else None
