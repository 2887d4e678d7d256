"""Recipes from Mealie and from shops. They are kept in a Store, so that planning never waits for their source."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import ATTR_CONFIG_ENTRY_ID

from ...coordinator import GroceryCoordinator
from ...core.polling import async_poll
from ...store import Document
from ..recipe import RecipeText
from .mealie import MEALIE, MealieRecipes

type Texts = Mapping[str, RecipeText]
type Fetch = Callable[[Texts], Awaitable[Texts]]

SYNC_INTERVAL = timedelta(hours=1)


@dataclass(frozen=True)
class _Copy:
    recipes: Mapping[str, RecipeText] = field(default_factory=dict)


async def async_set_up_mealie(coordinator: GroceryCoordinator, subentry: ConfigSubentry) -> None:
    """Let a Mealie server's recipes join the cookbook."""
    mealie = MealieRecipes(coordinator.hass, subentry.data[ATTR_CONFIG_ENTRY_ID])
    await RemoteRecipes(coordinator, f"{MEALIE}_{subentry.subentry_id}", mealie.async_recipes).async_start()


class RemoteRecipes:
    """Keeps the cookbook's copy of one source up to date."""

    def __init__(self, coordinator: GroceryCoordinator, name: str, fetch: Fetch) -> None:
        """Name the source. `fetch` takes the recipes we have, and returns all that it has now."""
        self._coordinator = coordinator
        self._name = name
        self._fetch = fetch
        self._document = Document(coordinator.hass, f"recipes.{name}", _Copy)
        self._copy = _Copy()

    async def async_start(self) -> None:
        """Put the stored copy in the cookbook, and keep it up to date."""
        coordinator = self._coordinator
        self._use(await self._document.async_load_or(self._copy))
        async_poll(
            coordinator.hass,
            coordinator.entry,
            f"recipes of {self._name}",
            SYNC_INTERVAL,
            self._async_sync,
            failure="The stored copy stands",
        )

    async def _async_sync(self) -> None:
        """Fetch what changed. While the source is down, the copy stands."""
        if (copy := _Copy(await self._fetch(self._copy.recipes))) != self._copy:
            await self._document.async_save(copy)
            self._use(copy)
            await self._coordinator.async_refresh()

    def _use(self, copy: _Copy) -> None:
        self._copy = copy
        self._coordinator.reader.set_remote_recipes(self._name, copy.recipes)
