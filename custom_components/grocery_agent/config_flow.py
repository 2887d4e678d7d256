"""Set up Grocery Agent."""

from typing import Any, override

from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult, ConfigSubentryFlow, OptionsFlow
from homeassistant.core import callback
from homeassistant.helpers import selector
import probatio

from .const import BUILT_IN_LIST, DOMAIN, NAME, Option, Subentry
from .core.forms import HouseholdOptionsFlow, async_old_answers, async_update_old_rules, basics_schema, tidy_answers
from .errors import GroceryError, explain
from .models.flow import AnthropicFlow, TaskFlow
from .recipes.remote.mealie_flow import MealieFlow
from .shops.setup import SHOP_TYPES


class GroceryConfigFlow(ConfigFlow, domain=DOMAIN):
    """Ask a new household its few questions."""

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        return HouseholdOptionsFlow()

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(cls, config_entry: ConfigEntry) -> dict[str, type[ConfigSubentryFlow]]:
        return {
            **{name: shop.flow for name, shop in SHOP_TYPES.items()},
            Subentry.MEALIE: MealieFlow,
            Subentry.ANTHROPIC: AnthropicFlow,
            Subentry.AI_TASK: TaskFlow,
        }

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if user_input is not None:
            answers = tidy_answers(user_input)
            cart = answers.pop(Option.CART, BUILT_IN_LIST)
            try:
                await async_update_old_rules(self.hass, answers)
            except GroceryError as err:
                return self.async_abort(
                    reason="rules_not_saved", description_placeholders={"cause": explain(self.hass, err)}
                )
            return self.async_create_entry(title=NAME, data=answers, options={Option.CART.value: cart})

        schema = basics_schema(self.hass, {}) | {
            probatio.Optional(Option.STARTERS.value, default=True): selector.BooleanSelector()
        }
        suggested = await async_old_answers(self.hass) | {Option.CART: BUILT_IN_LIST}
        return self.async_show_form(
            step_id="user", data_schema=self.add_suggested_values_to_schema(probatio.Schema(schema), suggested)
        )
