"""What a shop can be. Every call raises ShopError when it fails."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from homeassistant.core import CALLBACK_TYPE

from ..planning.offer import Offer


class Cart(ABC):  # noqa: B024
    """A place that groceries are sent to: a ListCart or a ProductCart."""

    # The name used in rules.yaml, the ledger and action fields.
    id: str
    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ListLine:
    """A line of a shopping list."""

    uid: str
    name: str
    description: str = ""
    done: bool = False


class ListCart(Cart):
    """A cart of written lines."""

    @abstractmethod
    async def async_lines(self) -> Sequence[ListLine]:
        """Return every line, ticked off or not."""

    @abstractmethod
    async def async_wording(self, names: Sequence[str], amount: str) -> tuple[str, str]:
        """Return the name and description that this list prefers, given an item's names with the best first."""

    @abstractmethod
    async def async_add(self, name: str, description: str) -> None:
        """Add an open line."""

    @abstractmethod
    async def async_update(self, line: ListLine) -> None:
        """Overwrite the line with this uid."""

    @abstractmethod
    async def async_remove(self, uid: str) -> None:
        """Delete a line."""

    @abstractmethod
    def async_subscribe(self, listener: Callable[[Sequence[ListLine]], None]) -> CALLBACK_TYPE:
        """Report the lines now and whenever they change."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CartContents:
    """What a shop's cart holds."""

    # Packs by product id.
    counts: Mapping[str, int]
    offers: Mapping[str, Offer] = field(default_factory=dict)
    total_cents: int | None = None
    # Each fee as the shop words it; None where the shop showed no bill.
    fees: tuple[tuple[str, int], ...] | None = None
    delivers: bool | None = None


class ProductCart(Cart):
    """A cart of products in whole packs."""

    @abstractmethod
    async def async_contents(self) -> CartContents:
        """Read the cart."""

    @abstractmethod
    async def async_change(self, offer: Offer, packs: int) -> int:
        """Add packs, or take them out when negative, and return how many the shop then shows."""


class Catalogue(ABC):
    """A shop with products and prices."""

    @abstractmethod
    async def async_search(self, term: str) -> Sequence[Offer]:
        """Return the offers for a search term, in the shop's order."""
