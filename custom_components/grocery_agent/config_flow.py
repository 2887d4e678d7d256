"""Set up Grocery Agent, and change the household's options."""

from pathlib import Path
from typing import Any, override

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigEntryState,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import selector
import probatio

from .access import async_own_entities
from .const import BUILT_IN_LIST, DOMAIN, NAME, Option, Subentry
from .core.action import acting
from .core.files import FileReader
from .core.runtime import GroceryData
from .errors import GroceryError, explain
from .files.numbers import int_if_whole
from .food.diets.diet import Diet
from .limits import MAX_SERVINGS
from .locale import language_of
from .models.flow import AnthropicFlow, TaskFlow
from .recipes.remote.mealie_flow import MealieFlow
from .rules.actions import async_add_rule, async_remove_rule
from .rules.file.validators import WEEKDAYS
from .rules.rules import Rules
from .shops.setup import SHOP_TYPES
from .shops.todo.entity_list import async_can_be_cart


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


def basics_schema(hass: HomeAssistant, shops: dict[str, str]) -> dict[probatio.Marker, Any]:
    """Return the questions that set-up and the options share. `shops` names the carts other than lists."""
    ours = async_own_entities(hass)
    lists = {
        state.entity_id: state.name
        for state in hass.states.async_all(Platform.TODO)
        if state.entity_id not in ours and async_can_be_cart(hass, state.entity_id)
    }
    carts = [
        selector.SelectOptionDict(value=key, label=name)
        for key, name in {BUILT_IN_LIST: NAME, **shops, **lists}.items()
    ]
    return {
        probatio.Optional(Option.SERVINGS.value): selector.NumberSelector(
            selector.NumberSelectorConfig(min=0.5, max=MAX_SERVINGS, step=0.5, mode=selector.NumberSelectorMode.BOX)
        ),
        probatio.Optional(Option.DIET.value): _dropdown([diet.value for diet in Diet], Option.DIET),
        probatio.Optional(Option.WEEK_STARTS.value): _dropdown(list(WEEKDAYS), Option.WEEK_STARTS),
        probatio.Optional(Option.CART.value): _dropdown(carts, Option.CART),
    }


def tidy_answers(answers: dict[str, Any]) -> dict[str, Any]:
    """Return answers with whole servings as a whole number, which is how they go into rules.yaml."""
    servings = answers.get(Option.SERVINGS)
    return answers | {Option.SERVINGS.value: int_if_whole(servings)} if servings else answers


async def async_old_answers(hass: HomeAssistant) -> dict[str, Any]:
    """Return the answers that an earlier installation's rules give, or else the defaults."""
    files, language = FileReader(Path(hass.config.path(DOMAIN))), language_of(hass.config.language)
    return _as_answers(await hass.async_add_executor_job(files.read_rules, language))


async def async_update_old_rules(hass: HomeAssistant, answers: dict[str, Any]) -> None:
    """Write changed answers into an earlier installation's rules, which set-up would otherwise leave alone."""
    files, language = FileReader(Path(hass.config.path(DOMAIN))), language_of(hass.config.language)

    def update() -> None:
        if files.rules.path.exists():
            for rule, value in _as_answers(files.read_rules(language)).items():
                if answers.get(rule, value) != value:
                    files.rules.add(str(rule), answers[rule], **files.rule_context(language))

    await hass.async_add_executor_job(update)


def _as_answers(rules: Rules) -> dict[str, Any]:
    weekday = None if rules.week_starts is None else WEEKDAYS[rules.week_starts]
    return {Option.SERVINGS: rules.servings, Option.DIET: rules.diet.value, Option.WEEK_STARTS: weekday}


def _dropdown(options: list[str] | list[selector.SelectOptionDict], key: Option) -> selector.SelectSelector:
    return selector.SelectSelector(
        selector.SelectSelectorConfig(
            options=options, translation_key=key.value, mode=selector.SelectSelectorMode.DROPDOWN
        )
    )


class HouseholdOptionsFlow(OptionsFlow):
    """Change the household's settings."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the settings, and save them."""
        if self.config_entry.state is not ConfigEntryState.LOADED:
            return self.async_abort(reason="not_loaded")
        runtime: GroceryData = self.config_entry.runtime_data
        current = _as_answers((await runtime.coordinator.async_read_files()).rules)
        errors, cause = {}, ""
        if user_input is not None:
            try:
                async with acting(runtime, None, despite_broken_rules=True):
                    await _async_save_rules(runtime, current, tidy_answers(user_input))
            except GroceryError as err:
                errors, cause = {"base": "rules_not_saved"}, explain(self.hass, err)
            else:
                return self.async_create_entry(
                    data={key: value for key, value in user_input.items() if key not in current}
                )

        shops = {key: shop.cart.name for key, shop in runtime.carts.items()}
        schema = basics_schema(self.hass, shops) | {
            probatio.Optional(Option.CALENDARS.value): selector.EntitySelector(
                selector.EntitySelectorConfig(
                    domain=Platform.CALENDAR, multiple=True, exclude_entities=async_own_entities(self.hass)
                )
            ),
            probatio.Optional(Option.PICTURE_COPY.value): selector.BooleanSelector(),
            probatio.Optional(Option.CHAT_ALWAYS_MODEL.value): selector.BooleanSelector(),
        }
        suggested = user_input or {**current, **self.config_entry.options, Option.CART: runtime.carts.default_id}
        return self.async_show_form(
            step_id="init",
            data_schema=self.add_suggested_values_to_schema(probatio.Schema(schema), suggested),
            errors=errors,
            description_placeholders={"cause": cause},
        )


async def _async_save_rules(runtime: GroceryData, current: dict[str, Any], answers: dict[str, Any]) -> None:
    for rule, value in current.items():
        if rule in answers and answers[rule] != value:
            await async_add_rule(runtime.planner, str(rule), answers[rule])
        # An empty field keeps a rule that always has a value.
        elif rule is Option.WEEK_STARTS and rule not in answers and value:
            await async_remove_rule(runtime.planner, runtime.changes, str(rule), None)
