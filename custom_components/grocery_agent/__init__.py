"""The Grocery Agent integration."""

from collections.abc import Awaitable, Callable
from datetime import datetime

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ConfigEntryNotReady
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import async_track_time_change
from homeassistant.helpers.typing import ConfigType

from .const import DOMAIN, Subentry
from .coordinator import GroceryConfigEntry, Household
from .core.refresh import async_keep_up, async_refresh
from .errors import GroceryError
from .frontend.dashboard import async_setup_dashboard
from .frontend.websocket import async_setup_websocket
from .history.photos.inbox import async_set_up_photos
from .models.setup import async_set_up_model
from .products.prices.watcher import async_set_up_prices
from .recipes.remote.sync import async_set_up_mealie
from .rules.file.backup import KeptRulesStore
from .services import async_setup_services
from .shops.browser.setup import async_set_up_browser_shop
from .shops.picnic.api.login import token_store
from .shops.picnic.setup import async_set_up_picnic
from .shops.todo.setup import add_lists

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)

PLATFORMS = [
    Platform.BUTTON,
    Platform.CALENDAR,
    Platform.CONVERSATION,
    Platform.EVENT,
    Platform.IMAGE,
    Platform.NUMBER,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.TODO,
]

SUBENTRIES: dict[str, Callable[[Household, ConfigSubentry], Awaitable[object]]] = {
    Subentry.AI_TASK: async_set_up_model,
    Subentry.ANTHROPIC: async_set_up_model,
    Subentry.BROWSER_SHOP: async_set_up_browser_shop,
    Subentry.MEALIE: async_set_up_mealie,
    Subentry.PICNIC: async_set_up_picnic,
}


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what exists with or without a household."""
    async_setup_services(hass)
    async_setup_websocket(hass)
    await async_setup_dashboard(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: GroceryConfigEntry) -> bool:
    """Set up the household."""
    household = entry.runtime_data = Household(hass, entry)
    try:
        await household.async_open()
        add_lists(household)
        for subentry in entry.subentries.values():
            if async_set_up := SUBENTRIES.get(subentry.subentry_type):
                await async_set_up(household, subentry)
        await async_set_up_prices(household)
        await async_set_up_photos(household)
        await async_refresh(household)
    except GroceryError as err:
        raise ConfigEntryNotReady(
            translation_domain=DOMAIN,
            translation_key=err.translation_key,
            translation_placeholders=err.translation_placeholders,
        ) from err

    @callback
    def async_new_day(_now: datetime) -> None:
        entry.async_create_task(hass, async_keep_up(household), "new day")

    entry.async_on_unload(async_track_time_change(hass, async_new_day, hour=0, minute=0, second=0))
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: GroceryConfigEntry) -> bool:
    """Unload the household."""
    await entry.runtime_data.async_close()
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: GroceryConfigEntry) -> None:
    """Forget the shop's login and the copy of the rules. Files, plans and ratings stay for a later installation."""
    await KeptRulesStore(hass).async_remove()
    await token_store(hass).async_remove()


async def _async_reload(hass: HomeAssistant, entry: GroceryConfigEntry) -> None:
    hass.config_entries.async_schedule_reload(entry.entry_id)
