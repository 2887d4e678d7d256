"""The Grocery Agent integration."""

from datetime import datetime

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryNotReady
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import async_track_time_change
from homeassistant.helpers.typing import ConfigType

from .const import DOMAIN
from .errors import GroceryError
from .household.home import GroceryConfigEntry, Household
from .household.lists import add_lists
from .household.upkeep import async_refresh
from .services import async_setup_services

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)

PLATFORMS = [
    Platform.BUTTON,
    Platform.CALENDAR,
    Platform.EVENT,
    Platform.NUMBER,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.TODO,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what exists with or without a household."""
    async_setup_services(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: GroceryConfigEntry) -> bool:
    """Set up the household."""
    household = entry.runtime_data = Household(hass, entry)
    try:
        await household.async_open()
        add_lists(household)
        await async_refresh(household)
    except GroceryError as err:
        raise ConfigEntryNotReady(
            translation_domain=DOMAIN,
            translation_key=err.translation_key,
            translation_placeholders=err.translation_placeholders,
        ) from err

    async def async_new_day(_now: datetime) -> None:
        await async_refresh(household)

    entry.async_on_unload(async_track_time_change(hass, async_new_day, hour=0, minute=0, second=0))
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: GroceryConfigEntry) -> bool:
    """Unload the household. Its files and records stay, also when the integration is removed."""
    await entry.runtime_data.async_close()
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def _async_reload(hass: HomeAssistant, entry: GroceryConfigEntry) -> None:
    hass.config_entries.async_schedule_reload(entry.entry_id)
