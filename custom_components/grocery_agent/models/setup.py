"""Give the household its model, and keep the day's count across restarts."""

from datetime import date
from enum import StrEnum

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_API_KEY, CONF_ENTITY_ID, CONF_URL
from homeassistant.core import HomeAssistant

from ..const import Subentry
from ..store import Cache
from .messages import Ability, MessagesModel, ModelInfo
from .model import Meter, Model, Tier, Usage
from .task import TaskModel


class ModelOption(StrEnum):
    """Keys in a model's subentry."""

    ABILITIES = "abilities"
    DAILY_CALLS = "daily_calls"
    FAST = "fast_model"
    MAIN = "main_model"


async def async_set_up_model(hass: HomeAssistant, entry: ConfigEntry) -> Model | None:
    """Return the household's model, if it has one. Nothing is sent, so a server that is down holds nothing up."""
    kinds = (Subentry.AI_TASK, Subentry.ANTHROPIC)
    if (subentry := next((each for each in entry.subentries.values() if each.subentry_type in kinds), None)) is None:
        return None
    data = subentry.data
    usage = Cache(hass, "usage", Usage(date.min), delay=0)
    await usage.async_open(entry)
    meter = Meter(data[ModelOption.DAILY_CALLS], usage.value)
    entry.async_on_unload(meter.add_listener(lambda: usage.async_set(meter.usage)))
    if subentry.subentry_type == Subentry.AI_TASK:
        return TaskModel(hass, meter, data[CONF_ENTITY_ID])
    chosen = {Tier.FAST: data[ModelOption.FAST], Tier.MAIN: data[ModelOption.MAIN]}
    models = {
        tier: ModelInfo(name, name, frozenset(map(Ability, data[ModelOption.ABILITIES][name])))
        for tier, name in chosen.items()
    }
    return MessagesModel(hass, meter, data[CONF_URL], data[CONF_API_KEY], models)
