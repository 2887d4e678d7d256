"""Sensors for the menu, the plan and the stock."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription, SensorStateClass
from homeassistant.const import MAX_LENGTH_STATE_STATE, EntityCategory, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.typing import StateType

from .cart.item import ItemStatus, total_cents
from .cart.responses import ask_response
from .const import DOMAIN
from .core.runtime import GroceryConfigEntry, GroceryData
from .core.snapshot import Snapshot
from .entity import GroceryEntity, NumberedEntity, async_add_row, dinners_on_show
from .locale.formats import money
from .models.model import Meter
from .plans.actions.schemas import dinner_response
from .plans.plan import PlanStatus
from .plans.prices import shown_items
from .recipes.actions import recipe_response
from .recipes.recipe import Dinner
from .stock.item import Verdict

PARALLEL_UPDATES = 0

UNRECORDED = frozenset({"ask", "dinners", "ingredients", "items", "steps"})
# Attributes go to every browser. get_stock has the whole list.
STAPLES_LISTED = 50


def _title(dinner: Dinner | None) -> str | None:
    return dinner.title[:MAX_LENGTH_STATE_STATE] if dinner else None


def _cooking(dinner: Dinner | None, snapshot: Snapshot) -> Mapping[str, Any]:
    if dinner is None:
        return {}
    recipe = snapshot.files.recipes.get(dinner.recipe)
    scaled = recipe_response(recipe, dinner.servings, snapshot) if recipe else {"ingredients": [], "steps": []}
    return dinner_response(dinner, snapshot) | {
        "rating": snapshot.state.ratings.get(dinner.recipe),
        "ingredients": [line["text"] for line in scaled["ingredients"]],
        "steps": scaled["steps"],
    }


def _menu(snapshot: Snapshot) -> Mapping[str, Any]:
    dinners = [
        dinner_response(dinner, snapshot) | {"rating": snapshot.state.ratings.get(dinner.recipe)}
        for dinner in snapshot.dinners
    ]
    return {"dinners": dinners}


def _progress(snapshot: Snapshot) -> Mapping[str, Any]:
    if (plan := snapshot.plan) is None:
        return {}
    items = shown_items(plan, snapshot)
    counts = {status.value: sum(item.status is status for item in items) for status in ItemStatus}
    return {"start": plan.start.isoformat(), "end": plan.end.isoformat(), "revision": plan.revision, **counts}


def _staples(snapshot: Snapshot) -> Mapping[str, Any]:
    return {
        name: [ask_response(item.need) for item in snapshot.stock if item.verdict is verdict][:STAPLES_LISTED]
        for name, verdict in (("items", Verdict.ADD), ("ask", Verdict.ASK))
    }


@dataclass(frozen=True, kw_only=True)
class GrocerySensorDescription(SensorEntityDescription):
    """Describes a sensor."""

    value_fn: Callable[[Snapshot], StateType]
    attributes_fn: Callable[[Snapshot], Mapping[str, Any]] = lambda _: {}


SENSORS = (
    GrocerySensorDescription(
        key="menu",
        translation_key="menu",
        value_fn=lambda snapshot: len(snapshot.dinners),
        attributes_fn=_menu,
    ),
    GrocerySensorDescription(
        key="tonight",
        translation_key="tonight",
        value_fn=lambda snapshot: _title(snapshot.tonight),
        attributes_fn=lambda snapshot: _cooking(snapshot.tonight, snapshot),
    ),
    GrocerySensorDescription(
        key="plan",
        translation_key="plan",
        device_class=SensorDeviceClass.ENUM,
        options=[status.value for status in PlanStatus],
        value_fn=lambda snapshot: (snapshot.plan.status if snapshot.plan else PlanStatus.IDLE).value,
        attributes_fn=_progress,
    ),
    GrocerySensorDescription(
        key="plan_total",
        translation_key="plan_total",
        device_class=SensorDeviceClass.MONETARY,
        suggested_display_precision=2,
        value_fn=lambda snapshot: money(total_cents(shown_items(snapshot.plan, snapshot))) if snapshot.plan else None,
    ),
    GrocerySensorDescription(
        key="running_low",
        translation_key="running_low",
        value_fn=lambda snapshot: sum(item.verdict is Verdict.ADD for item in snapshot.stock),
        attributes_fn=_staples,
    ),
)
DINNER = SensorEntityDescription(key="dinner", translation_key="dinner")


async def async_setup_entry(
    hass: HomeAssistant, entry: GroceryConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors."""
    runtime = entry.runtime_data
    async_add_entities(GrocerySensor(runtime, description) for description in SENSORS)
    async_add_row(runtime, async_add_entities, lambda index: DinnerSensor(runtime, DINNER, index), dinners_on_show)
    async_add_usage_sensor(runtime, async_add_entities)


class GrocerySensor(GroceryEntity, SensorEntity):
    """A figure from the snapshot."""

    entity_description: GrocerySensorDescription
    _unrecorded_attributes = UNRECORDED

    @property
    @override
    def native_value(self) -> StateType:
        return self.entity_description.value_fn(self.snapshot)

    @property
    @override
    def native_unit_of_measurement(self) -> str | None:
        if self.device_class is not SensorDeviceClass.MONETARY:
            return None
        snapshot = self.snapshot
        return snapshot.currency_at(snapshot.plan.shop if snapshot.plan else snapshot.default_shop)

    @property
    @override
    def extra_state_attributes(self) -> Mapping[str, Any]:
        return self.entity_description.attributes_fn(self.snapshot)


class DinnerSensor(NumberedEntity, SensorEntity):
    """One of this week's dinners."""

    _unrecorded_attributes = UNRECORDED

    @property
    @override
    def native_value(self) -> str | None:
        return _title(self.snapshot.nth_dinner(self.index))

    @property
    @override
    def extra_state_attributes(self) -> Mapping[str, Any]:
        return _cooking(self.snapshot.nth_dinner(self.index), self.snapshot)


USAGE = SensorEntityDescription(
    key="model_calls",
    translation_key="model_calls",
    entity_category=EntityCategory.DIAGNOSTIC,
    state_class=SensorStateClass.TOTAL_INCREASING,
)


@callback
def async_add_usage_sensor(runtime: GroceryData, async_add_entities: AddConfigEntryEntitiesCallback) -> None:
    """Add the sensor for a household with a model, and take it away once the model has gone."""
    registry = er.async_get(runtime.coordinator.hass)
    if runtime.model:
        async_add_entities([UsageSensor(runtime, runtime.model.meter)])
    elif old := registry.async_get_entity_id(
        Platform.SENSOR, DOMAIN, f"{runtime.coordinator.entry.entry_id}_{USAGE.key}"
    ):
        registry.async_remove(old)


class UsageSensor(GroceryEntity, SensorEntity):
    """Today's calls, with their tokens as attributes."""

    def __init__(self, runtime: GroceryData, meter: Meter) -> None:
        """Show a meter."""
        super().__init__(runtime, USAGE)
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
