"""Set up Grocery Agent."""

from typing import Any, override

from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult, OptionsFlow
from homeassistant.core import callback
from homeassistant.helpers import selector
import probatio

from .const import BUILT_IN_LIST, DOMAIN, NAME, Option
from .flows.household import HouseholdOptionsFlow, basics_schema, tidy_answers
from .planning.rules import Rules


class GroceryConfigFlow(ConfigFlow, domain=DOMAIN):
    """Ask a new household its few questions."""

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        return HouseholdOptionsFlow()

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if user_input is not None:
            answers = tidy_answers(user_input)
            cart = answers.pop(Option.CART, BUILT_IN_LIST)
            return self.async_create_entry(title=NAME, data=answers, options={Option.CART.value: cart})

        schema = basics_schema(self.hass, {}) | {
            probatio.Optional(Option.STARTERS.value, default=True): selector.BooleanSelector()
        }
        suggested: dict[str, Any] = {
            Option.SERVINGS: Rules.servings,
            Option.DIET: Rules.diet.value,
            Option.CART: BUILT_IN_LIST,
        }
        return self.async_show_form(
            step_id="user", data_schema=self.add_suggested_values_to_schema(probatio.Schema(schema), suggested)
        )
