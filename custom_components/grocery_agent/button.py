"""Buttons that propose and confirm a plan."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import override

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .core.runtime import GroceryConfigEntry, GroceryData
from .entity import GroceryEntity
from .plans.actions.schemas import CONFIRM_PLAN, PLAN_WEEK

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class GroceryButtonDescription(ButtonEntityDescription):
    """Describes a button."""

    press_fn: Callable[[GroceryData, Context | None], Awaitable[object]]


BUTTONS = (
    GroceryButtonDescription(
        key="plan_week",
        translation_key="plan_week",
        press_fn=lambda runtime, context: PLAN_WEEK.async_call(runtime, context, review=True),
    ),
    GroceryButtonDescription(key="confirm_plan", translation_key="confirm_plan", press_fn=CONFIRM_PLAN.async_call),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: GroceryConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the buttons."""
    async_add_entities(GroceryButton(entry.runtime_data, description) for description in BUTTONS)


class GroceryButton(GroceryEntity, ButtonEntity):
    """A button that runs an action."""

    entity_description: GroceryButtonDescription

    @override
    async def async_press(self) -> None:
        await self.entity_description.press_fn(self.runtime, self._context)
