"""Runs a job at an interval, through a coordinator that logs an outage once."""

from collections.abc import Awaitable, Callable
from datetime import timedelta

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator, UpdateFailed

from ..const import LOGGER


@callback
def async_poll(
    hass: HomeAssistant,
    entry: ConfigEntry,
    name: str,
    interval: timedelta,
    async_job: Callable[[], Awaitable[object]],
    *,
    failure: str,
    at_start: bool = True,
) -> None:
    """Poll until the entry unloads. The first run is in the background, once Home Assistant has started."""

    async def async_update() -> None:
        try:
            await async_job()
        except HomeAssistantError as err:
            raise UpdateFailed(f"{failure}: {err}") from err

    poller = DataUpdateCoordinator(
        hass, LOGGER, config_entry=entry, name=name, update_interval=interval, update_method=async_update
    )

    @callback
    def async_refresh_soon(_hass: HomeAssistant) -> None:
        entry.async_create_background_task(hass, poller.async_refresh(), name)

    # A coordinator polls only while something listens.
    entry.async_on_unload(poller.async_add_listener(lambda: None))
    if at_start:
        entry.async_on_unload(async_at_started(hass, async_refresh_soon))
