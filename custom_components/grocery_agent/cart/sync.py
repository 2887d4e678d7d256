"""The interface between plans and any cart."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from ..errors import InputError
from ..food.need import Need
from ..history.purchase import Purchase
from ..products.offer import Offer, PackPrice, Packs
from ..recipes.recipe import Dinner
from .bill import Bill, Quote
from .item import Item
from .journal import JournalEntry
from .progress import Progress
from .removal import Removals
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
    # The line that names what to look for in the cupboard. Only a list has a place for it.
    check: Need | None = None
    # By key, a product that a person chose for this once.
    products: Mapping[str, str] = field(default_factory=dict)
    # By key, how often it was taken out before a person asked for it again. See `times_removed`.
    again: Mapping[str, int] = field(default_factory=dict)
    # Whether our lines and packs for dinners that are past leave the cart.
    clears_past: bool = False
    # By key, how many of the household's own packs or lines may newly count towards it. None is all.
    theirs_limit: Mapping[str, int] | None = None
    # Whether the plan was changed or cancelled meanwhile. If so, stop: another request follows.
    superseded: Callable[[], bool] = lambda: False

    @property
    def needed(self) -> set[str]:
        """Return the keys that have a place in the cart."""
        return {item.need.key for item in self.items} | {need.key for need in self.on_hold}

    def may_count(self, key: str, theirs: int) -> int:
        """Return how many of some of the household's own packs or lines may count towards a key."""
        return theirs if self.theirs_limit is None else min(theirs, self.theirs_limit.get(key, 0))


type Report = Callable[[Item], Awaitable[None]]


class CartSync(ABC):
    """Keeps one cart in step with requests, and its journal in step with that cart.

    Its methods are called under its lock, apart from those that only read. The defaults suit a list.
    """

    cart: Cart
    # How far a fill is, at a shop that is slow enough to watch.
    progress: Progress | None = None

    @cached_property
    def lock(self) -> asyncio.Lock:
        """Return the lock on this cart and its journal."""
        return asyncio.Lock()

    @abstractmethod
    def holds(self, owner: str) -> bool:
        """Return whether anything was sent here for a plan or request."""

    @abstractmethod
    def times_removed(self, owner: str, key: str) -> int:
        """Return how many of the lines or packs for an owner's need were taken out, other than by that owner."""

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
    async def async_take_out(self, needs: Sequence[Need]) -> Sequence[Need]:
        """Take things out as a person would, whoever put them there, and return those that were not there."""

    @abstractmethod
    async def async_put_back(self, removals: Removals) -> None:
        """Read the cart, and put back what was taken out of it. Running it again after a failure doubles nothing."""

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
    # By owner and key, the packs that are in the cart or ordered, where a person took others out.
    remaining: Mapping[tuple[str, str], Sequence[Packs]] = field(default_factory=dict)
    bill: Bill | None = None
    # By key, the pack that was last chosen.
    pack_prices: Mapping[str, PackPrice] = field(default_factory=dict)
