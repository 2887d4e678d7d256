"""Let a Mealie server's recipes join the cookbook."""

from typing import Any

from homeassistant.config_entries import ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.helpers import selector
import probatio

from .mealie import MEALIE


class MealieFlow(ConfigSubentryFlow):
    """Choose one of the Mealie integration's entries."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Ask which server."""
        servers = {entry.entry_id: entry.title for entry in self.hass.config_entries.async_entries(MEALIE)}
        if not servers:
            return self.async_abort(reason="no_mealie")
        taken = {subentry.unique_id for subentry in self._get_entry().subentries.values()}
        if not (free := {entry_id: title for entry_id, title in servers.items() if entry_id not in taken}):
            return self.async_abort(reason="already_configured")
        if user_input is not None:
            chosen = user_input[ATTR_CONFIG_ENTRY_ID]
            return self.async_create_entry(title=servers[chosen], data=user_input, unique_id=chosen)

        options = [selector.SelectOptionDict(value=entry_id, label=title) for entry_id, title in free.items()]
        field = probatio.Required(ATTR_CONFIG_ENTRY_ID, default=options[0]["value"])
        schema = probatio.Schema({field: selector.SelectSelector(selector.SelectSelectorConfig(options=options))})
        return self.async_show_form(step_id="user", data_schema=schema)
