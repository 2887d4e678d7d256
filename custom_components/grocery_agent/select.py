"""The picks for next week."""

from collections import Counter
from typing import Any, override

from homeassistant.components.select import ATTR_OPTIONS, SelectEntity, SelectEntityDescription
from homeassistant.const import MAX_LENGTH_STATE_STATE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .core.action import acting
from .core.runtime import GroceryConfigEntry
from .entity import NumberedEntity, async_add_row
from .plans.actions.ratings import async_clear_slot, async_pick

PARALLEL_UPDATES = 0

NEXT_WEEK = SelectEntityDescription(key="next_week", translation_key="next_week")
AGENT_CHOOSES = "agent_chooses"
TITLE_LENGTH = MAX_LENGTH_STATE_STATE - len(" (99)")


async def async_setup_entry(
    hass: HomeAssistant, entry: GroceryConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add a pick for each dinner of a usual week."""
    runtime = entry.runtime_data
    async_add_row(
        runtime,
        async_add_entities,
        lambda index: PickSelect(runtime, NEXT_WEEK, index),
        lambda snapshot: snapshot.files.rules.dinners,
    )


class PickSelect(NumberedEntity, SelectEntity):
    """One pick among the candidates."""

    @property
    @override
    def available(self) -> bool:
        return self.index < self.snapshot.files.rules.dinners

    @property
    @override
    def options(self) -> list[str]:
        return [AGENT_CHOOSES, *self._recipes_by_option()]

    @property
    @override
    def capability_attributes(self) -> dict[str, Any]:
        # Capabilities are saved in the entity registry and should rarely change. The candidates change at any tap.
        return {}

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        return {ATTR_OPTIONS: self.options}

    @property
    @override
    def current_option(self) -> str:
        ballot = self.snapshot.state.ballot
        pick = ballot.slots[self.index] if ballot and self.index < len(ballot.slots) else None
        return next((option for option, recipe in self._recipes_by_option().items() if recipe == pick), AGENT_CHOOSES)

    @override
    async def async_select_option(self, option: str) -> None:
        recipe = self._recipes_by_option().get(option)
        async with acting(self.runtime, self._context):
            if recipe:
                await async_pick(self.runtime.planner, recipe, slot=self.index)
            else:
                await async_clear_slot(self.runtime.planner, self.index)

    def _recipes_by_option(self) -> dict[str, str]:
        ballot = self.snapshot.state.ballot
        seen = Counter([AGENT_CHOOSES])
        recipes = {}
        for candidate in ballot.candidates if ballot else ():
            title = candidate.title[:TITLE_LENGTH]
            seen[title] += 1
            recipes[title if seen[title] == 1 else f"{title} ({seen[title]})"] = candidate.recipe
        return recipes
