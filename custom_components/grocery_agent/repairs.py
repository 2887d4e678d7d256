"""Repairs that one tap carries out: a suggested rule, and a lost rules file."""

from collections.abc import Awaitable, Callable
from typing import Any, override

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.service import async_get_config_entry

from .const import DOMAIN
from .core.action import acting
from .core.problems import ISSUE_LOST_RULES
from .core.runtime import GroceryData
from .errors import explain
from .rules.actions import async_accept_suggestion
from .rules.edits import async_restore_rules


class WriteRulesFlow(ConfirmRepairFlow):
    """Shows rules, and writes them on a yes."""

    def __init__(self, async_write: Callable[[GroceryData], Awaitable[object]]) -> None:
        """Take what a yes does."""
        self._async_write = async_write

    @override
    async def async_step_confirm(self, user_input: dict[str, str] | None = None) -> RepairsFlowResult:
        if user_input is not None:
            try:
                await self._async_write(async_get_config_entry(self.hass, DOMAIN, None).runtime_data)
            except HomeAssistantError as err:
                return self.async_abort(reason="not_added", description_placeholders={"cause": explain(self.hass, err)})
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None) -> RepairsFlow:
    """Return the flow that fixes an issue."""
    if issue_id == ISSUE_LOST_RULES:
        return WriteRulesFlow(lambda runtime: async_restore_rules(runtime.coordinator))

    async def async_accept(runtime: GroceryData) -> None:
        async with acting(runtime, None):
            await async_accept_suggestion(runtime.planner, issue_id)

    return WriteRulesFlow(async_accept)
