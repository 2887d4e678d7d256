"""The Grocery Agent integration."""

from datetime import datetime, timedelta

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ConfigEntryError, ConfigEntryNotReady
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import async_track_time_change, async_track_time_interval
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

from .changes.log import ChangeLog
from .const import DOMAIN, Subentry
from .coordinator import GroceryCoordinator
from .core.runtime import GroceryConfigEntry, GroceryData
from .errors import GroceryError
from .frontend.dashboard import async_setup_dashboard
from .frontend.websocket import async_setup_websocket
from .history.photos.inbox import async_watch_inbox
from .history.photos.library import PhotoLibrary
from .models.setup import async_set_up_model
from .plans.planner import Planner
from .recipes.remote.sync import async_set_up_mealie
from .rules.file.backup import KeptRulesStore
from .services import async_setup_services
from .shops.picnic.api.login import token_store
from .shops.setup import async_set_up_shops
from .store import NewerStoreError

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


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what exists with or without a household."""
    async_setup_services(hass)
    async_setup_websocket(hass)
    await async_setup_dashboard(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: GroceryConfigEntry) -> bool:
    """Set up the household."""
    coordinator = GroceryCoordinator(hass, entry)
    try:
        await coordinator.async_open()
        entry.runtime_data = await _async_set_up_parts(coordinator)
        await coordinator.async_refresh()
    except GroceryError as err:
        raise (ConfigEntryError if isinstance(err, NewerStoreError) else ConfigEntryNotReady)(
            translation_domain=DOMAIN,
            translation_key=err.translation_key,
            translation_placeholders=err.translation_placeholders,
        ) from err

    @callback
    def async_started(_hass: HomeAssistant) -> None:
        entry.async_create_background_task(hass, entry.runtime_data.changes.async_prepare(), "change log")

    _async_follow_date(coordinator)
    entry.async_on_unload(async_at_started(hass, async_started))
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: GroceryConfigEntry) -> bool:
    """Unload the household."""
    runtime = entry.runtime_data
    # What is running finishes first.
    for ended in list(runtime.commands):
        await ended.wait()
    async with runtime.carts.at_rest():
        await runtime.coordinator.async_close()
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: GroceryConfigEntry) -> None:
    """Forget the shop's login and the copy of the rules. Files, plans and ratings stay for a later installation."""
    await KeptRulesStore(hass).async_remove()
    await token_store(hass).async_remove()


async def _async_set_up_parts(coordinator: GroceryCoordinator) -> GroceryData:
    model = await async_set_up_model(coordinator.hass, coordinator.entry)
    carts, importers = await async_set_up_shops(coordinator, model)
    for subentry in coordinator.entry.get_subentries_of_type(Subentry.MEALIE):
        await async_set_up_mealie(coordinator, subentry)
    photos = PhotoLibrary(coordinator, model)
    await photos.async_load()
    if model:
        importers.append(await async_watch_inbox(photos))
    planner = Planner(coordinator, carts, importers)
    return GroceryData(
        coordinator=coordinator,
        carts=carts,
        planner=planner,
        changes=ChangeLog(coordinator.hass),
        photos=photos,
        model=model,
    )


@callback
def _async_follow_date(coordinator: GroceryCoordinator) -> None:
    hass, entry, day = coordinator.hass, coordinator.entry, coordinator.today

    @callback
    def async_check(_now: datetime) -> None:
        nonlocal day
        if day != (day := coordinator.today):
            entry.async_create_task(hass, coordinator.async_refresh_in_background(), "new day")

    entry.async_on_unload(async_track_time_change(hass, async_check, hour=0, minute=0, second=0))
    # Daylight saving can skip midnight, and a wrong clock can be put right at any time.
    entry.async_on_unload(async_track_time_interval(hass, async_check, timedelta(minutes=1), cancel_on_shutdown=True))


async def _async_reload(hass: HomeAssistant, entry: GroceryConfigEntry) -> None:
    hass.config_entries.async_schedule_reload(entry.entry_id)
