"""The tools as an LLM API, for Home Assistant's other agents and for its MCP server."""

from typing import Final, override

from homeassistant.components.conversation.chat_log import UserContent, current_chat_log
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
from homeassistant.helpers.chat_session import current_session
import probatio

from ..actions.action import Fields
from ..const import DOMAIN, NAME, Language
from ..household.home import Household
from ..household.upkeep import async_refresh
from .message import read_message
from .plan_tools import CONFIRM_PLAN
from .prompt import DATA_NOTICE, situation
from .tool import Effect, Outcome, Scene, Tool
from .toolbox import advice, async_resolve, schema_for, tools_for, validated

_PROMPT: Final = f"""\
{NAME} plans a household's dinners and fills its cart. It never orders or pays.
Show the user a proposed plan, and confirm its revision only after they say yes in a later message.
Tell the user what a tool's `summary` says, including whatever failed. {DATA_NOTICE}"""
_WAIT: Final = "Nothing was done. Show the user the plan, and call this again once their next message is a plain yes."


@callback
def async_register_api(household: Household) -> CALLBACK_TYPE:
    """Offer the household's tools, and return what withdraws them."""
    return llm.async_register_api(household.hass, GroceryAPI(household))


class GroceryAPI(llm.API):
    """The household's tools."""

    def __init__(self, household: Household) -> None:
        """Take the integration's name."""
        super().__init__(hass=household.hass, id=DOMAIN, name=NAME)
        self.household = household
        # By conversation with another agent, the message in answer to which each revision was first shown.
        self.shown: dict[str, dict[int, UserContent]] = {}

    @override
    async def async_get_api_instance(self, llm_context: llm.LLMContext) -> llm.APIInstance:
        tools: list[llm.Tool] = [GroceryTool(self, tool) for tool in tools_for(self.household)]
        return llm.APIInstance(self, f"{_PROMPT}\n{situation(self.household)}", llm_context, tools)


class GroceryTool(llm.Tool):
    """One of our tools."""

    integration = DOMAIN

    def __init__(self, api: GroceryAPI, tool: Tool) -> None:
        """Describe the tool. A client asks its user before one that is marked destructive."""
        self._api = api
        self._tool = tool
        self.name = f"{DOMAIN}__{tool.name}"
        self.description = tool.description
        self.parameters = schema_for(tool, api.household)
        reads = tool.effect is Effect.READ
        self.annotations = llm.ToolAnnotations(
            read_only=reads, destructive=tool.effect is Effect.REVISE, idempotent=reads, open_world=True
        )

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        tool, message, shown = self._tool, _last_message(), self._shown()
        try:
            fields = validated(tool, tool_input.tool_args)
            if message and "revision" in fields:
                is_later = shown.get(fields["revision"], message) is not message
                if not (is_later and await self._async_is_yes(message, llm_context.language)):
                    return llm.ToolResult({"error": _WAIT}, error=True)
            outcome = await self._async_run(fields, llm_context)
        except probatio.Invalid as err:
            return llm.ToolResult({"error": advice(tool, err)}, error=True)
        except HomeAssistantError as err:
            return llm.ToolResult({"error": str(err)}, error=True)
        if message and (revision := outcome.data.get("revision")) is not None:
            shown.setdefault(revision, message)
        return llm.ToolResult({"summary": outcome.speech, **outcome.data})

    def _shown(self) -> dict[int, UserContent]:
        if (session := current_session.get()) is None:
            return {}
        shown, key = self._api.shown, session.conversation_id
        if key not in shown:
            shown[key] = {}
            session.async_on_cleanup(lambda: shown.__delitem__(key))
        return shown[key]

    async def _async_run(self, arguments: Fields, llm_context: llm.LLMContext) -> Outcome:
        household, tool = self._api.household, self._tool
        await async_refresh(household)
        fields = await async_resolve(household, tool, arguments)
        language = llm_context.language or ""
        return await tool.handler(
            Scene(household, Language.of(language) if _is_ours(language) else household.language), fields
        )

    async def _async_is_yes(self, message: UserContent, language: str | None) -> bool:
        """Return whether a message is a yes. In a language that we do not read, we take the agent's word."""
        household = self._api.household
        if language and language != "*" and not _is_ours(language):
            return True
        read = await household.hass.async_add_executor_job(
            read_message, message.content, household.kitchen.vocabulary, household.language
        )
        return read.answer is True if self._tool is CONFIRM_PLAN else read.is_plain_yes


def _is_ours(language: str) -> bool:
    return language.partition("-")[0].lower() in Language


def _last_message() -> UserContent | None:
    """Return what the person last said to the agent that is calling. An MCP client keeps that to itself."""
    chat_log = current_chat_log.get()
    return next((one for one in reversed(chat_log.content) if isinstance(one, UserContent)), None) if chat_log else None
