"""Add a shop that is driven through its website, or change the browser's address."""

from typing import Any, Final

from homeassistant.config_entries import ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import CONF_ID, CONF_URL
from homeassistant.helpers.selector import SelectOptionDict, SelectSelector, SelectSelectorConfig, TextSelector
import probatio

from ...const import Subentry
from ...errors import ShopError
from .driver.devtools import CommandError, DevTools, browser_url
from .site import SHOP_NAMES

DEFAULT_ADDRESS: Final = "http://127.0.0.1:9222"

ADDRESS_SCHEMA: Final = probatio.Schema({probatio.Required(CONF_URL): TextSelector()})


class BrowserShopFlow(ConfigSubentryFlow):
    """Checks that the browser answers. The shop's site is not opened."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Ask which shop, and which browser."""
        added = {
            subentry.data[CONF_ID]: subentry.data[CONF_URL]
            for subentry in self._get_entry().subentries.values()
            if subentry.subentry_type == Subentry.BROWSER_SHOP
        }
        options = [SelectOptionDict(value=shop, label=name) for shop, name in SHOP_NAMES.items() if shop not in added]
        if not options:
            return self.async_abort(reason="already_configured")
        errors = await self._async_check(user_input)
        if user_input and not errors:
            shop = user_input[CONF_ID]
            return self.async_create_entry(title=SHOP_NAMES[shop], data=user_input, unique_id=shop)
        schema = probatio.Schema(
            {probatio.Required(CONF_ID): SelectSelector(SelectSelectorConfig(options=options)), **ADDRESS_SCHEMA.schema}
        )
        suggested = user_input or {CONF_ID: options[0]["value"], CONF_URL: next(iter(added.values()), DEFAULT_ADDRESS)}
        return self.async_show_form(
            step_id="user", data_schema=self.add_suggested_values_to_schema(schema, suggested), errors=errors
        )

    async def async_step_reconfigure(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Ask for the browser's new address."""
        subentry = self._get_reconfigure_subentry()
        errors = await self._async_check(user_input)
        if user_input and not errors:
            return self.async_update_and_abort(self._get_entry(), subentry, data_updates=user_input)
        schema = self.add_suggested_values_to_schema(ADDRESS_SCHEMA, user_input or subentry.data)
        return self.async_show_form(step_id="reconfigure", data_schema=schema, errors=errors)

    async def _async_check(self, user_input: dict[str, Any] | None) -> dict[str, str]:
        if not user_input:
            return {}
        try:
            devtools = await DevTools.async_connect(self.hass, browser_url(user_input[CONF_URL]))
            try:
                await devtools.async_send("Browser.getVersion")
            finally:
                await devtools.async_close()
        except ValueError:
            return {CONF_URL: "invalid_url"}
        except ShopError, CommandError:
            return {"base": "cannot_connect"}
        return {}
