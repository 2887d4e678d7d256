"""Give the household a model, or change it."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from homeassistant.config_entries import SOURCE_RECONFIGURE, ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import CONF_API_KEY, CONF_ENTITY_ID, CONF_URL, Platform
from homeassistant.helpers import config_validation as cv, entity_registry as er, selector
import probatio

from ..const import Subentry
from ..errors import ModelError, explain
from .messages import ANTHROPIC_URL, Ability, ModelInfo, async_connect
from .model import ModelAuthError
from .setup import ModelOption

DEFAULT_DAILY_CALLS: Final = 200

CAP_FIELD: Final = {
    probatio.Required(ModelOption.DAILY_CALLS.value, default=DEFAULT_DAILY_CALLS): probatio.All(
        selector.NumberSelector(selector.NumberSelectorConfig(min=1, step=1, mode=selector.NumberSelectorMode.BOX)),
        probatio.Coerce(int),
    )
}
SERVER_SCHEMA: Final = probatio.Schema(
    {
        probatio.Optional(CONF_API_KEY): selector.TextSelector(
            selector.TextSelectorConfig(type=selector.TextSelectorType.PASSWORD)
        ),
        probatio.Required(CONF_URL, default=ANTHROPIC_URL): selector.TextSelector(
            selector.TextSelectorConfig(type=selector.TextSelectorType.URL)
        ),
    }
)
TASK_SCHEMA: Final = probatio.Schema(
    {
        probatio.Required(CONF_ENTITY_ID): selector.EntitySelector(
            selector.EntitySelectorConfig(domain=Platform.AI_TASK)
        ),
        **CAP_FIELD,
    }
)


class _ModelFlow(ConfigSubentryFlow):
    """What both kinds share: a household has one model."""

    @property
    def _old(self) -> Mapping[str, Any]:
        return self._get_reconfigure_subentry().data if self.source == SOURCE_RECONFIGURE else {}

    @property
    def _is_second(self) -> bool:
        kinds = {subentry.subentry_type for subentry in self._get_entry().subentries.values()}
        return not self._old and not kinds.isdisjoint({Subentry.ANTHROPIC, Subentry.AI_TASK})

    def _finish(self, title: str, data: dict[str, Any]) -> SubentryFlowResult:
        if self._old:
            return self.async_update_and_abort(
                self._get_entry(), self._get_reconfigure_subentry(), title=title, data=data
            )
        return self.async_create_entry(title=title, data=data)


class AnthropicFlow(_ModelFlow):
    """Checks a server and its key, then offers the models on its list."""

    _server: dict[str, str]
    _listed: dict[str, ModelInfo]

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Ask for the address and the key."""
        if self._is_second:
            return self.async_abort(reason="already_configured")
        errors, cause = {}, ""
        if user_input is not None:
            try:
                errors = await self._async_try_server(user_input)
            except ModelError as err:
                errors, cause = (
                    {"base": "invalid_auth" if isinstance(err, ModelAuthError) else "no_list"},
                    explain(self.hass, err),
                )
            if not errors:
                return await self.async_step_models()
        suggested = {CONF_URL: (user_input or self._old).get(CONF_URL, ANTHROPIC_URL)}
        return self.async_show_form(
            step_id="user",
            data_schema=self.add_suggested_values_to_schema(SERVER_SCHEMA, suggested),
            errors=errors,
            description_placeholders={"cause": cause},
        )

    async_step_reconfigure = async_step_user

    async def async_step_models(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Ask for a fast and a main model."""
        if user_input is not None:
            fast, main = (self._listed[user_input[key]] for key in (ModelOption.FAST, ModelOption.MAIN))
            abilities = {model.id: sorted(ability.value for ability in model.abilities) for model in (fast, main)}
            title = " / ".join(dict.fromkeys((fast.name, main.name)))
            return self._finish(title, self._server | user_input | {ModelOption.ABILITIES.value: abilities})

        listed = list(self._listed.values())
        options = [selector.SelectOptionDict(value=model.id, label=model.name) for model in listed]
        choice = selector.SelectSelector(
            selector.SelectSelectorConfig(options=options, mode=selector.SelectSelectorMode.DROPDOWN)
        )
        fields = {
            probatio.Required(key.value, default=_default_model(listed, self._old.get(key), family)): choice
            for key, family in ((ModelOption.FAST, "haiku"), (ModelOption.MAIN, "sonnet"))
        }
        cap = {key: value for key, value in self._old.items() if key == ModelOption.DAILY_CALLS}
        schema = self.add_suggested_values_to_schema(probatio.Schema({**fields, **CAP_FIELD}), cap)
        return self.async_show_form(step_id="models", data_schema=schema)

    async def _async_try_server(self, answers: dict[str, Any]) -> dict[str, str]:
        """Read the server's list, and return what is wrong with the answers."""
        try:
            # The SDK adds /v1 itself, while Ollama's address is often written with it.
            url = cv.url(answers[CONF_URL].strip().rstrip("/").removesuffix("/v1"))
        except probatio.Invalid:
            return {CONF_URL: "invalid_url"}
        # A stored key goes only to the server that it was given for.
        kept = self._old[CONF_API_KEY] if url == self._old.get(CONF_URL) else ""
        key = answers.get(CONF_API_KEY, "").strip() or kept
        if not (key.isascii() and key.isprintable()) or (url == ANTHROPIC_URL and not key):
            return {"base": "invalid_auth"}
        self._server = {CONF_URL: url, CONF_API_KEY: key}
        listed = await (await async_connect(self.hass, url, key)).async_list()
        self._listed = {model.id: model for model in listed if Ability.IMAGES in model.abilities}
        return {} if self._listed else {"base": "no_models"}


def _default_model(listed: Sequence[ModelInfo], old: str | None, family: str) -> str:
    """Return the earlier choice, else the newest of a family, else the newest."""
    return min(listed, key=lambda model: (model.id != old, family not in model.id)).id


class TaskFlow(_ModelFlow):
    """Chooses an AI Task entity."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Ask which entity."""
        if self._is_second:
            return self.async_abort(reason="already_configured")
        if not self.hass.states.async_entity_ids(Platform.AI_TASK):
            return self.async_abort(reason="no_entities")
        registry, errors = er.async_get(self.hass), {}
        if user_input is not None:
            if state := self.hass.states.get(user_input[CONF_ENTITY_ID]):
                entry = registry.async_get(state.entity_id)
                return self._finish(state.name, user_input | {CONF_ENTITY_ID: entry.id if entry else state.entity_id})
            errors = {CONF_ENTITY_ID: "unknown_entity"}
        suggested = dict(user_input or self._old)
        if suggested:
            suggested[CONF_ENTITY_ID] = er.async_resolve_entity_id(registry, suggested[CONF_ENTITY_ID])
        schema = self.add_suggested_values_to_schema(TASK_SCHEMA, suggested)
        return self.async_show_form(step_id="user", data_schema=schema, errors=errors)

    async_step_reconfigure = async_step_user
