"""How a list of items becomes the contents of a cart."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import date, timedelta

from ..food.need import Need
from ..history.purchase import Chooser, Purchase
from ..recipes.dinner import Dinner
from .item import Item
from .shop import Cart

REFUSAL_REMEMBERED = timedelta(days=3)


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
    # Whether the plan was changed or cancelled meanwhile. If so, stop: another errand follows.
    superseded: Callable[[], bool] = lambda: False

    @property
    def needed(self) -> set[str]:
        """Return the keys that have a place in the cart."""
        return {item.need.key for item in self.items} | {need.key for need in self.on_hold}


type Report = Callable[[Item], Awaitable[None]]


class CartSync(ABC):
    """Keeps one shop's cart in line with errands, and its record of what was sent in line with that cart."""

    cart: Cart

    @abstractmethod
    def holds(self, owner: str) -> bool:
        """Return whether anything was sent here for a plan or request."""

    @abstractmethod
    def on_its_way(self, without: str | None) -> Sequence[Purchase]:
        """Return what is ordered or still in the cart, leaving out one owner's. Called from the executor too."""

    @abstractmethod
    def bought(self, owner: str) -> Set[str]:
        """Return the keys that were ordered or ticked off for an owner. Called from the executor too."""

    @abstractmethod
    def refused(self) -> Set[str]:
        """Return the keys of staples that a person has just taken out. Called from the executor too."""

    @abstractmethod
    async def async_settle(self) -> None:
        """Record what landed, was bought or was taken out, if anything of ours is open. Called under the fill lock."""

    async def async_price(self, request: CartRequest) -> Sequence[Item]:
        """Return the items with their products and packs, writing nothing to the shop."""
        return request.items

    @abstractmethod
    async def async_fill(self, request: CartRequest, report: Report) -> Sequence[str]:
        """Make the owner's share of the cart equal the errand, and return notes. Called under the fill lock.

        Each item is reported with the status read back from the shop. A ShopError that escapes fails the items that
        are still pending. What is about to be sent is saved before any write, so running the errand again finishes it.
        """


def as_purchase(need: Need, shop: str, day: date) -> Purchase:
    """Return something that we put in a cart as a purchase that is on its way."""
    return Purchase(
        key=need.food or need.key,
        food=need.food,
        name=need.name,
        date=day,
        source=shop,
        amount=need.amount,
        packs=need.packs,
        by=Chooser.AGENT,
        for_recipe=need.for_recipe,
    )
