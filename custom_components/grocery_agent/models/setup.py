"""Give the household its model, and keep the day's count across restarts."""

import asyncio
from contextlib import suppress
from enum import StrEnum

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_API_KEY, CONF_ENTITY_ID, CONF_URL

from ..const import LOGGER, Subentry
from ..coordinator import Household
from ..errors import GroceryError
from ..store import DamagedStoreError, Document
from .messages import Ability, Listed, MessagesModel
from .meter import Meter, Usage
from .model import Tier
from .task import TaskModel


class ModelOption(StrEnum):
    """Keys in a model's subentry."""

    ABILITIES = "abilities"
    DAILY_CALLS = "daily_calls"
    FAST = "fast_model"
    MAIN = "main_model"


async def async_set_up_model(household: Household, subentry: ConfigSubentry) -> None:
    """Set up either kind of model. Nothing is sent, so a server that is down holds nothing up."""
    hass, data = household.hass, subentry.data
    meter = await _async_meter(household, data[ModelOption.DAILY_CALLS])
    if subentry.subentry_type == Subentry.AI_TASK:
        household.model = TaskModel(hass, meter, data[CONF_ENTITY_ID])
        return
    chosen = {Tier.FAST: data[ModelOption.FAST], Tier.MAIN: data[ModelOption.MAIN]}
    models = {
        tier: Listed(name, name, frozenset(map(Ability, data[ModelOption.ABILITIES][name])))
        for tier, name in chosen.items()
    }
    household.model = MessagesModel(hass, meter, data[CONF_URL], data[CONF_API_KEY], models)


async def _async_meter(household: Household, daily_calls: int) -> Meter:
    hass, entry = household.hass, household.entry
    document, in_turn, earlier = Document(hass, "usage", Usage), asyncio.Lock(), None
    with suppress(DamagedStoreError):
        earlier = await document.async_load()
    meter = Meter(daily_calls, earlier)

    async def async_save() -> None:
        async with in_turn:
            try:
                await document.async_save(meter.usage)
            except GroceryError as err:
                LOGGER.warning("Could not save the count of model calls: %s", err)

    def save_soon() -> None:
        entry.async_create_task(hass, async_save(), "save model usage")

    entry.async_on_unload(meter.add_listener(save_soon))
    return meter
