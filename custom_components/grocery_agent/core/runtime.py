"""What a loaded config entry holds."""

import asyncio
from dataclasses import dataclass, field

from homeassistant.config_entries import ConfigEntry

from ..cart.carts import Carts
from ..changes.log import ChangeLog
from ..coordinator import GroceryCoordinator
from ..history.photos.library import PhotoLibrary
from ..models.model import Model
from ..plans.planner import Planner

type GroceryConfigEntry = ConfigEntry[GroceryData]


@dataclass(frozen=True, kw_only=True)
class GroceryData:
    """The parts of a running household. Actions, entities and chat hand each use case those that it needs."""

    coordinator: GroceryCoordinator
    carts: Carts
    planner: Planner
    changes: ChangeLog
    photos: PhotoLibrary
    model: Model | None
    # One for each running command, set when it ends.
    commands: set[asyncio.Event] = field(default_factory=set)
