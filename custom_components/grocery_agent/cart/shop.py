"""What a shop can do. Every call raises ShopError when it fails."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property

from homeassistant.core import CALLBACK_TYPE

from ..food.need import Need
from ..food.vocabulary.vocabulary import Vocabulary
from ..products.catalogue import Catalogue
from ..products.offer import Offer, Packs
from ..recipes.recipe import RecipeText
from .failures import FailureLog


class Cart(ABC):
    """A place that groceries are sent to: a ListCart or a ProductCart."""

    # The name used in rules.yaml, the ledger and action fields.
    id: str
    name: str
    # What it can do besides holding groceries.
    catalogue: Catalogue | None = None
    history: History | None = None
    recipe_source: RecipeSource | None = None
    kits: KitShop | None = None
    as_list: ListCart | None = None

    @property
    def is_gone(self) -> bool:
        """Return whether it was deleted since set-up, which is not that it is down."""
        return False

    @cached_property
    def failures(self) -> FailureLog:
        """Return the log of the shop's requests and failures."""
        # A to-do entity's own name may be a person's.
        return FailureLog(self.id.partition(".")[0])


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


class ProductCart(Cart, Catalogue):
    """A shop with a catalogue, and a cart of its products in whole packs."""

    catalogue: Catalogue

    def __init__(self) -> None:
        """Offer the catalogue."""
        self.catalogue = self

    @abstractmethod
    async def async_contents(self) -> CartContents:
        """Read the cart."""

    @abstractmethod
    async def async_change(self, offer: Offer, packs: int) -> int:
        """Add packs, or take them out when negative, and return how many the shop then shows."""

    async def async_contents_after_change(self) -> CartContents:
        """Return the cart straight after a write. A shop that answers writes with the cart need not be asked again."""
        return await self.async_contents()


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


class KitShop(ProductCart):
    """A shop whose cart takes its own recipes as kits. A recipe's id is the one it has in the cookbook."""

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


@dataclass(frozen=True, slots=True, kw_only=True)
class ListLine:
    """A line of a shopping list."""

    uid: str
    name: str
    description: str = ""
    done: bool = False

    @property
    def text(self) -> tuple[str, str]:
        """Return what it says."""
        return self.name, self.description


class ListCart(Cart):
    """A shopping list. Every call raises ShopError when it fails."""

    has_descriptions = True
    editable = True
    # A ticked line leaves the list.
    hides_ticks = False
    # With this many lines ticked or gone between two looks, someone has shopped.
    shopping_trip = 3
    # A line that gets another name is still the same line.
    can_rename = True
    # Adding a line that the list has already adds nothing.
    merges = False
    # No more lines than this can be read, ticked ones included.
    page_size: int | None = None

    def __init__(self) -> None:
        """Offer the lines."""
        self.as_list = self

    @property
    def is_live(self) -> bool:
        """Return whether we see each change as it is made. If not, a line may be ticked and cleared unseen."""
        return True

    async def async_refresh(self) -> None:
        """Fetch the list anew from wherever it lives."""

    def was_deleted(self, uid: str) -> bool:
        """Return whether a line that is gone is known to have been deleted, not ticked off."""
        return False

    def room(self) -> int | None:
        """Return how many more lines its one page can show, or None if there is no end to it."""
        return None

    def name_for(self, need: Need, vocabulary: Vocabulary) -> str:
        """Return the name that this list knows an item by."""
        return need.name

    @abstractmethod
    def lines(self) -> Sequence[ListLine]:
        """Return every line as of the last refresh or write, ticked off or not."""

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
    def async_subscribe(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call a listener whenever the lines may have changed."""
