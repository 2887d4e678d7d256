"""Accept a suggested rule from Home Assistant's repairs."""

from typing import Any, override

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.service import async_get_config_entry

from .const import DOMAIN
from .errors import explain
from .household.suggestions import async_accept_suggestion


class SuggestionFlow(ConfirmRepairFlow):
    """Shows a rule, and writes it on a yes."""

    @override
    async def async_step_confirm(self, user_input: dict[str, str] | None = None) -> RepairsFlowResult:
        if user_input is not None:
            try:
                await async_accept_suggestion(
                    async_get_config_entry(self.hass, DOMAIN, None).runtime_data, self.issue_id
                )
            except HomeAssistantError as err:
                return self.async_abort(reason="not_added", description_placeholders={"cause": explain(self.hass, err)})
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None) -> RepairsFlow:
    """Return the flow of the only kind of issue that can be fixed."""
    return SuggestionFlow()
