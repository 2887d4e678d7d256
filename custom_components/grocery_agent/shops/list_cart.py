"""A cart of written lines."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from homeassistant.core import CALLBACK_TYPE

from ..food.vocabulary import Vocabulary
from ..planning.need import Need
from .base import Cart


@dataclass(frozen=True, slots=True, kw_only=True)
class ListLine:
    """A line of a shopping list."""

    uid: str
    name: str
    description: str = ""
    done: bool = False


class ListCart(Cart):
    """A shopping list. Every call raises ShopError when it fails."""

    has_descriptions = True
    editable = True

    async def async_refresh(self) -> None:
        """Fetch the list anew from wherever it lives."""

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
