"""Recipes from Mealie and from shops. They are kept in a Store, so that planning never waits for their source."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started

from ...const import LOGGER
from ...coordinator import Household
from ...core.refresh import async_refresh
from ...store import DamagedStoreError, Document
from ..recipe import RecipeText
from .mealie import MEALIE, MealieRecipes

type Texts = Mapping[str, RecipeText]
type Fetch = Callable[[Texts], Awaitable[Texts]]

SYNC_INTERVAL = timedelta(hours=1)


@dataclass(frozen=True)
class _Copy:
    recipes: Mapping[str, RecipeText] = field(default_factory=dict)


async def async_set_up_mealie(household: Household, subentry: ConfigSubentry) -> None:
    """Let a Mealie server's recipes join the cookbook."""
    mealie = MealieRecipes(household.hass, subentry.data[ATTR_CONFIG_ENTRY_ID])
    await OutsideRecipes(household, f"{MEALIE}_{subentry.subentry_id}", mealie.async_recipes).async_start()


class OutsideRecipes:
    """Keeps the cookbook's copy of one source up to date."""

    def __init__(self, household: Household, name: str, fetch: Fetch) -> None:
        """Name the source. `fetch` takes the recipes we have, and returns all that it has now."""
        self._household = household
        self._name = name
        self._fetch = fetch
        self._document = Document(household.hass, f"recipes.{name}", _Copy)
        self._copy = _Copy()
        self._failing = False

    async def async_start(self) -> None:
        """Put the stored copy in the cookbook, and sync in the background from start-up on."""
        hass, entry = self._household.hass, self._household.entry
        with suppress(DamagedStoreError):
            self._use(await self._document.async_load() or _Copy())

        @callback
        def async_sync_soon(_when: datetime | object) -> None:
            entry.async_create_background_task(hass, self.async_sync(), f"sync recipes of {self._name}")

        entry.async_on_unload(async_at_started(hass, async_sync_soon))
        entry.async_on_unload(async_track_time_interval(hass, async_sync_soon, SYNC_INTERVAL))

    async def async_sync(self) -> None:
        """Fetch what changed. While the source is down, the copy stands."""
        try:
            copy = _Copy(await self._fetch(self._copy.recipes))
            if copy != self._copy:
                await self._document.async_save(copy)
                self._use(copy)
                await async_refresh(self._household)
        except HomeAssistantError as err:
            if not self._failing:
                LOGGER.warning("Could not read the recipes of %s: %s", self._name, err)
            self._failing = True
        else:
            if self._failing:
                LOGGER.info("The recipes of %s can be read again", self._name)
            self._failing = False

    def _use(self, copy: _Copy) -> None:
        files = self._household.reader
        others = {key: text for key, text in files.outside.items() if key not in self._copy.recipes}
        files.outside, self._copy = others | dict(copy.recipes), copy
