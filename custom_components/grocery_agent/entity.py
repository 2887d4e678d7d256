"""The base of every entity."""

from collections.abc import Callable
from typing import override

from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .access import caller
from .const import DOMAIN, NAME
from .core.runtime import GroceryData
from .core.snapshot import Snapshot


class GroceryEntity(Entity):
    """An entity that shows a part of the household's snapshot."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, runtime: GroceryData, description: EntityDescription) -> None:
        """Put the entity on the household's device."""
        self.runtime = runtime
        self.entity_description = description
        entry_id = runtime.coordinator.entry.entry_id
        self._attr_unique_id = f"{entry_id}_{description.key}"
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, entry_id)}, name=NAME, entry_type=DeviceEntryType.SERVICE
        )

    @property
    def snapshot(self) -> Snapshot:
        """Return the household as last published."""
        return self.runtime.coordinator.snapshot

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self.runtime.coordinator.async_add_listener(self._async_published))

    @callback
    def _async_published(self) -> None:
        if context := caller.get():
            self.async_set_context(context)
        self._async_handle_snapshot()

    @callback
    def _async_handle_snapshot(self) -> None:
        self.async_write_ha_state()


class NumberedEntity(GroceryEntity):
    """One of a row of entities, such as the second dinner."""

    def __init__(self, runtime: GroceryData, description: EntityDescription, index: int) -> None:
        """Give the entity its number, counted from 1."""
        super().__init__(runtime, description)
        self.index = index
        self._attr_unique_id = f"{self._attr_unique_id}_{index + 1}"
        self._attr_translation_placeholders = {"number": str(index + 1)}


@callback
def async_add_row(
    runtime: GroceryData,
    async_add_entities: AddConfigEntryEntitiesCallback,
    create: Callable[[int], NumberedEntity],
    wanted: Callable[[Snapshot], int],
) -> None:
    """Add a row of entities that grows with the plans. It never shrinks, since dashboards name its members."""
    entry = runtime.coordinator.entry
    registered = {
        one.unique_id
        for one in er.async_entries_for_config_entry(er.async_get(runtime.coordinator.hass), entry.entry_id)
    }
    length = 0

    @callback
    def async_grow() -> None:
        nonlocal length
        new = []
        while length < wanted(runtime.coordinator.snapshot) or (registered and create(length).unique_id in registered):
            new.append(create(length))
            length += 1
        registered.clear()
        if new:
            async_add_entities(new)

    async_grow()
    entry.async_on_unload(runtime.coordinator.async_add_listener(async_grow))


def dinners_on_show(snapshot: Snapshot) -> int:
    """Return how many dinners need entities of their own."""
    return max(snapshot.files.rules.dinners, len(snapshot.dinners))
