"""The shopping list as a picture."""

from collections.abc import Mapping
from typing import override

from homeassistant.components.image import ImageEntity, ImageEntityDescription
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .cart.picture.export import PictureContents, async_draw, async_keep_copy, chosen_list, picture_contents
from .const import LOGGER, Option
from .core.runtime import GroceryConfigEntry, GroceryData
from .entity import GroceryEntity
from .errors import GroceryError

PARALLEL_UPDATES = 0

# A fill adds many lines in a row, and makes one copy.
COPY_SECONDS = 10

SHOPPING_LIST = ImageEntityDescription(key="shopping_list", translation_key="shopping_list")


async def async_setup_entry(
    hass: HomeAssistant, entry: GroceryConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the picture."""
    async_add_entities([ShoppingListImage(entry.runtime_data)])


class ShoppingListImage(GroceryEntity, ImageEntity):
    """Drawn when someone asks for it, and again only after a change."""

    _attr_content_type = "image/png"

    def __init__(self, runtime: GroceryData) -> None:
        """Start with nothing drawn."""
        GroceryEntity.__init__(self, runtime, SHOPPING_LIST)
        ImageEntity.__init__(self, runtime.coordinator.hass)
        self._contents = picture_contents(runtime.coordinator.snapshot)
        self._has_grown = False
        self._drawn: tuple[PictureContents, bytes] | None = None
        self._attr_image_last_updated = dt_util.utcnow()
        self._copier = Debouncer(
            runtime.coordinator.hass, LOGGER, cooldown=COPY_SECONDS, immediate=False, function=self._async_copy
        )

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self._copier.async_shutdown)
        if cart := chosen_list(self.runtime.coordinator.snapshot):
            self.async_on_remove(cart.async_subscribe(self._async_handle_snapshot))
        self._async_copy_soon()

    @property
    @override
    def available(self) -> bool:
        return self._contents is not None

    @property
    @override
    def extra_state_attributes(self) -> Mapping[str, int]:
        return {"items": len(self._things)}

    @property
    def _things(self) -> tuple[object, ...]:
        return self._contents.things if self._contents else ()

    @override
    async def async_image(self) -> bytes | None:
        return await self._async_png(self._contents) if self._contents else None

    async def _async_png(self, contents: PictureContents) -> bytes:
        if self._drawn is None or self._drawn[0] != contents:
            self._drawn = (contents, await async_draw(self.runtime.coordinator, contents))
        return self._drawn[1]

    @callback
    @override
    def _async_handle_snapshot(self) -> None:
        if (contents := picture_contents(self.runtime.coordinator.snapshot)) == self._contents:
            return
        before, self._contents = self._things, contents
        self._attr_image_last_updated = dt_util.utcnow()
        self.async_write_ha_state()
        # Ticking off leaves the copy alone, so that it keeps showing what was to be bought.
        if not set(before).issuperset(self._things):
            self._has_grown = True
            self._async_copy_soon()

    @callback
    def _async_copy_soon(self) -> None:
        if self._things and self.runtime.coordinator.entry.options.get(Option.PICTURE_COPY):
            self._copier.async_schedule_call()

    async def _async_copy(self) -> None:
        if (contents := self._contents) is None:
            return
        try:
            await async_keep_copy(
                self.runtime.coordinator, contents.today, await self._async_png(contents), anew=self._has_grown
            )
        except GroceryError as err:
            LOGGER.warning("Could not keep a copy of the shopping list's picture: %s", err)
