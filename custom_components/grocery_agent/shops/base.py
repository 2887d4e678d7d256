"""What a shop can be. Every call raises ShopError when it fails."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import ClassVar

from ..const import Language
from ..food.recipe import RecipeText
from ..planning.offer import Offer, Packs


class Cart(ABC):
    """A place that groceries are sent to: a ListCart or a ProductCart."""

    # The name used in rules.yaml, the ledger and action fields.
    id: str
    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class CartContents:
    """What a shop's cart holds."""

    # Packs by product id, apart from those that are there as part of a recipe.
    counts: Mapping[str, int]
    offers: Mapping[str, Offer] = field(default_factory=dict)
    # By product id, what those packs cost together.
    prices: Mapping[str, int] = field(default_factory=dict)
    # By recipe id, its packs by product id.
    recipes: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    total_cents: int | None = None
    # Each fee as the shop words it; None where the shop showed no bill.
    fees: tuple[tuple[str, int], ...] | None = None
    delivers: bool | None = None
    # What the shop says stands in the way of an order, in its words.
    notices: tuple[str, ...] = ()


class ProductCart(Cart):
    """A cart of products in whole packs."""

    @abstractmethod
    async def async_contents(self) -> CartContents:
        """Read the cart."""

    @abstractmethod
    async def async_change(self, offer: Offer, packs: int) -> int:
        """Add packs, or take them out when negative, and return how many the shop then shows."""

    async def async_contents_after_change(self) -> CartContents:
        """Return the cart straight after a write. A shop that answers writes with the cart need not be asked again."""
        return await self.async_contents()


class Catalogue(ABC):
    """A shop with products and prices."""

    # What to search in. None for French, which the vocabulary lacks.
    language: Language | None = Language.EN
    # The ISO code of its prices.
    currency: str = "EUR"
    # For how long an offer is good enough to choose by, without searching again.
    offers_keep: ClassVar[timedelta] = timedelta(minutes=10)

    @abstractmethod
    async def async_search(self, term: str) -> Sequence[Offer]:
        """Return the offers for a search term, in the shop's order."""

    async def async_offer(self, product: str) -> Offer | None:
        """Return one product by its id, if the shop has a way to."""
        return None

    async def async_promotions(self) -> Sequence[Offer]:
        """Return what is on promotion now, if the shop lists that."""
        return ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Delivery:
    """One visit of the shop's van. It is neither cancelled nor empty."""

    id: str
    date: date
    arrived: bool
    # By order id, when it was placed. Adding to an order places another one.
    orders: Mapping[str, datetime]


@dataclass(frozen=True, slots=True, kw_only=True)
class OrderLine:
    """Packs of one product in a cart or an order."""

    offer: Offer
    packs: int
    # Of all packs together, after promotions.
    price_cents: int
    order: str
    recipe: str | None = None
    # How many of the packs did not arrive, or were refunded.
    missing: int = 0
    # Sent by the shop in the place of something else. Its offer may have no id.
    replacement: bool = False


class History(ABC):
    """A shop that knows what the household ordered."""

    @abstractmethod
    async def async_deliveries(self) -> Sequence[Delivery]:
        """Return every delivery, past or coming, newest first."""

    @abstractmethod
    async def async_delivery_lines(self, delivery: Delivery) -> Sequence[OrderLine]:
        """Return what a delivery holds."""


class RecipeSource(ABC):
    """A shop with recipes of its own."""

    @abstractmethod
    async def async_recipes(self, known: Mapping[str, RecipeText]) -> Mapping[str, RecipeText]:
        """Return the recipes by `<shop>:<id>`, fetching only what is not known or may have changed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class KitPart:
    """One ingredient of a shop's recipe, with the products that the shop sends for it."""

    id: str
    # The ingredient line, as in the recipe's text.
    text: str
    packs: tuple[Packs, ...]
    # The shop's own word for its role in the recipe.
    kind: str
    # Whether the shop puts it in the cart unless told otherwise.
    standard: bool
    available: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Kit:
    """A shop's recipe as products, for a number of portions."""

    recipe: str
    portions: int
    parts: tuple[KitPart, ...]


class RecipeCart(ProductCart):
    """A cart that takes the shop's recipes as recipes. A recipe's id is the one it has in the cookbook."""

    @abstractmethod
    async def async_kit(self, recipe: str, portions: int) -> Kit | None:
        """Return a recipe's products, unless it is withdrawn. The shop may answer for another number of portions."""

    @abstractmethod
    async def async_add_kit(self, kit: Kit, parts: Sequence[KitPart]) -> None:
        """Add a recipe with these parts. The shop may add the other standard parts too."""

    @abstractmethod
    async def async_swap_part(self, kit: Kit, part: KitPart, packs: Sequence[Packs]) -> None:
        """Give a part other products, in the cart and in the account's copy of the recipe. Safe to repeat."""

    @abstractmethod
    async def async_remove_packs(self, kit: Kit, packs: Packs) -> None:
        """Take packs out of a recipe in the cart, leaving the account's copy as it is."""

    @abstractmethod
    async def async_remove_kit(self, recipe: str) -> None:
        """Take a recipe out, with all of its packs."""
