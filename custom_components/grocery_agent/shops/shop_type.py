"""How a shop's folder offers itself: as `SHOP`, in its `setup.py`."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from homeassistant.config_entries import ConfigSubentry, ConfigSubentryFlow

from ..cart.packs.sync import ProductSync
from ..coordinator import GroceryCoordinator
from ..models.model import Model


class ShopType(NamedTuple):
    """A kind of shop that a household can add."""

    subentry_type: str
    flow: type[ConfigSubentryFlow]
    async_connect: Callable[[GroceryCoordinator, ConfigSubentry, Model | None], Awaitable[ProductSync]]
