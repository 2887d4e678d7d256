"""The sensor that counts a model's calls and tokens."""

from collections.abc import Mapping
from typing import override

from homeassistant.components.sensor import SensorEntity, SensorEntityDescription, SensorStateClass
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN
from .entity import GroceryEntity
from .household.home import Household
from .models.meter import Meter

USAGE = SensorEntityDescription(
    key="model_calls",
    translation_key="model_calls",
    entity_category=EntityCategory.DIAGNOSTIC,
    state_class=SensorStateClass.TOTAL_INCREASING,
)


@callback
def async_add_usage_sensor(household: Household, async_add_entities: AddConfigEntryEntitiesCallback) -> None:
    """Add the sensor for a household with a model, and take it away once the model has gone."""
    registry = er.async_get(household.hass)
    if household.model:
        async_add_entities([UsageSensor(household, household.model.meter)])
    elif old := registry.async_get_entity_id(Platform.SENSOR, DOMAIN, f"{household.entry.entry_id}_{USAGE.key}"):
        registry.async_remove(old)


class UsageSensor(GroceryEntity, SensorEntity):
    """Today's calls, with their tokens as attributes."""

    def __init__(self, household: Household, meter: Meter) -> None:
        """Show a meter."""
        super().__init__(household, USAGE)
        self._meter = meter

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self._meter.add_listener(self.async_write_ha_state))

    @property
    @override
    def native_value(self) -> int:
        return self._meter.usage.calls

    @property
    @override
    def extra_state_attributes(self) -> Mapping[str, int]:
        usage = self._meter.usage
        return {
            "input_tokens": usage.input_tokens,
            "output_tokens": usage.output_tokens,
            "daily_calls": self._meter.daily_calls,
        }
