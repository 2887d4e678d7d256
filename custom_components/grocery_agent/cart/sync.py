"""The interface between plans and any cart."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from ..errors import InputError
from ..food.need import Need
from ..history.purchase import Purchase
from ..products.offer import Offer, PackPrice
from ..recipes.recipe import Dinner
from .bill import Bill, Quote
from .item import Item
from .journal import JournalEntry
from .progress import Progress
from .shop import Cart


@dataclass(frozen=True, kw_only=True)
class CartRequest:
    """What one plan or request wants in a cart. With no items, it wants its groceries taken out."""

    owner: str
    items: Sequence[Item]
    until: date
    dinners: Sequence[Dinner] = ()
    # Further needs, which are neither sent nor taken out this time.
    on_hold: Sequence[Need] = ()
    # By key, a product that a person chose for this once.
    products: Mapping[str, str] = field(default_factory=dict)
    # Whether the plan was changed or cancelled meanwhile. If so, stop: another request follows.
    superseded: Callable[[], bool] = lambda: False

    @property
    def needed(self) -> set[str]:
        """Return the keys that have a place in the cart."""
        return {item.need.key for item in self.items} | {need.key for need in self.on_hold}


type Report = Callable[[Item], Awaitable[None]]


class CartSync(ABC):
    """Keeps one cart in step with requests, and its journal in step with that cart.

    Its methods are called under the carts' lock, apart from those that only read. The defaults suit a list.
    """

    cart: Cart
    # How far a fill is, at a shop that is slow enough to watch.
    progress: Progress | None = None

    @abstractmethod
    def holds(self, owner: str) -> bool:
        """Return whether anything was sent here for a plan or request."""

    @abstractmethod
    async def async_reconcile(self) -> None:
        """Record what landed, was bought or was taken out, if anything of ours is open."""

    @abstractmethod
    async def async_fill(self, request: CartRequest, report: Report) -> Sequence[str]:
        """Make the owner's part of the cart equal the request, and return notes.

        Each item is reported with the status read back from the shop. A ShopError that escapes fails the items that
        are still pending. The journal is saved before any write, so running the request again finishes it.
        """

    @abstractmethod
    async def async_summary(self) -> CartSummary:
        """Return what the cart holds now, whoever put it there."""

    async def async_price(self, request: CartRequest) -> Sequence[Item]:
        """Return the items with their products and packs, writing nothing to the shop."""
        return request.items

    async def async_quote(self, request: CartRequest, quote: Quote, *, with_fees: bool) -> Quote:
        """Fill in what a request would cost. The cart ends as it was."""
        return replace(quote, items=tuple(await self.async_price(request)))

    async def async_alternatives(self, need: Need) -> Sequence[Offer]:
        """Return the products that a person could choose for a need, best first."""
        return ()

    async def async_mark_ordered(self) -> list[str]:
        """Record the last bill as a purchase, and return notes."""
        raise InputError("no_bill", shop=self.cart.name)

    async def async_picture(self) -> bytes | None:
        """Return a JPEG of the shop's page."""
        return None


@dataclass(frozen=True)
class CartSummary:
    """Each open line of a cart as a name and an amount."""

    lines: list[tuple[str, str]]
    total_cents: int | None = None


@dataclass(frozen=True, slots=True)
class ShopStatus:
    """What one shop adds to a snapshot. A list's journal is in the state."""

    cart: Cart
    journal: tuple[JournalEntry, ...] = ()
    # What was ordered and is not in the ledger yet, each with the plan or request that it counts towards.
    ordered: tuple[tuple[str | None, Purchase], ...] = ()
    bill: Bill | None = None
    # By key, the pack that was last chosen.
    pack_prices: Mapping[str, PackPrice] = field(default_factory=dict)
