"""The tools as an LLM API, for Home Assistant's other agents and for its MCP server."""

from dataclasses import dataclass, field
from typing import Final, override

from homeassistant.components.conversation.chat_log import AssistantContent, UserContent, current_chat_log
from homeassistant.const import MATCH_ALL
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import llm
from homeassistant.helpers.chat_session import current_session
import probatio

from ..const import DOMAIN, NAME
from ..core.action import Fields
from ..core.runtime import GroceryData
from ..core.snapshot import Snapshot
from ..limits import MAX_TEXT_CHARS
from ..locale import LANGUAGES, language_of
from .consent import fills_cart, is_asked_for, names
from .foreign import is_foreign_yes
from .model.prompt import DATA_NOTICE, food_rules, today
from .sentences.message import Message, read_message
from .tools.household import ADD_RULE
from .tools.plans import CANCEL_PLAN, SWAP_DINNER
from .tools.tool import Call, Effect, Scene, Tool
from .tools.toolbox import advice, async_resolve, schema_for, tools_for, validated

_PROMPT: Final = f"""\
{NAME} plans a household's dinners and fills its cart. It never orders or pays.
Show the user a proposed plan, and confirm its revision only after they say yes in a later message. So too before you \
add the ingredients of a dish of your own.
Tell the user what a tool's `summary` says, including whatever failed. {DATA_NOTICE}"""
_WAIT: Final = "Nothing was done. Make the same call again once the user's next message is a plain yes to this: {}"
_THE_PLAN: Final = "the plan, which you must show them."


@dataclass(frozen=True)
class _Exchange:
    """The end of a person's conversation with the agent that is calling."""

    message: UserContent
    previous: UserContent | None
    # What the agent said between the two.
    reply: str


@dataclass
class _Memory:
    """Of one conversation, each with the message that was being answered."""

    # When each revision of a plan was first shown.
    shown: dict[int, UserContent] = field(default_factory=dict)
    # The calls that wait for a yes.
    held: list[tuple[Call, UserContent]] = field(default_factory=list)


@callback
def async_register_api(runtime: GroceryData) -> CALLBACK_TYPE:
    """Offer the household's tools, and return what withdraws them."""
    return llm.async_register_api(runtime.coordinator.hass, GroceryAPI(runtime))


class GroceryAPI(llm.API):
    """The household's tools."""

    def __init__(self, runtime: GroceryData) -> None:
        """Take the integration's name."""
        super().__init__(hass=runtime.coordinator.hass, id=DOMAIN, name=NAME)
        self.runtime = runtime
        # By conversation with another agent.
        self.memories: dict[str, _Memory] = {}

    @override
    async def async_get_api_instance(self, llm_context: llm.LLMContext) -> llm.APIInstance:
        tools: list[llm.Tool] = [GroceryTool(self, tool) for tool in tools_for(self.runtime)]
        prompt = f"{_PROMPT}\n{food_rules(self.runtime)} {today(self.runtime)}"
        return llm.APIInstance(self, prompt, llm_context, tools)


class GroceryTool(llm.Tool):
    """One of our tools."""

    integration = DOMAIN

    def __init__(self, api: GroceryAPI, tool: Tool) -> None:
        """Describe the tool. A client asks its user before one that is marked destructive."""
        self._api = api
        self._tool = tool
        self.name = f"{DOMAIN}__{tool.name}"
        self.description = tool.description
        self.parameters = schema_for(tool, api.runtime)
        reads = tool.effect is Effect.READ
        self.annotations = llm.ToolAnnotations(
            read_only=reads, destructive=tool.effect is Effect.REVISE, idempotent=reads, open_world=True
        )

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        runtime, tool = self._api.runtime, self._tool
        exchange, memory = _last_exchange(), self._memory()
        language = llm_context.language or MATCH_ALL
        scene = Scene(
            runtime, language_of(language) if _is_ours(language) else runtime.coordinator.language, llm_context.context
        )
        try:
            await scene.async_authorize(tool)
            arguments = validated(tool, tool_input.tool_args)
            await runtime.coordinator.async_refresh()
            fields = await async_resolve(runtime, tool, arguments)
            if exchange and not await self._async_may_run(fields, exchange, memory, language):
                question = tool.question(scene, fields) if tool.question else _THE_PLAN
                return llm.ToolResult({"error": _WAIT.format(question)}, error=True)
            outcome = await tool.handler(scene, fields)
        except probatio.Invalid as err:
            return llm.ToolResult({"error": advice(tool, err)}, error=True)
        except Unauthorized:
            return llm.ToolResult({"error": scene.say("unauthorized")}, error=True)
        except HomeAssistantError as err:
            return llm.ToolResult({"error": str(err)}, error=True)
        if exchange and (revision := outcome.data.get("revision")) is not None:
            memory.shown.setdefault(revision, exchange.message)
        return llm.ToolResult({"summary": outcome.speech, **outcome.data})

    def _memory(self) -> _Memory:
        if (session := current_session.get()) is None:
            return _Memory()
        memories, key = self._api.memories, session.conversation_id
        if key not in memories:
            memories[key] = _Memory()
            session.async_on_cleanup(lambda: memories.__delitem__(key))
        return memories[key]

    async def _async_may_run(self, fields: Fields, exchange: _Exchange, memory: _Memory, language: str) -> bool:
        """Return whether the person wants a call that reaches the cart or the rules. If not, hold it for their yes."""
        runtime, tool = self._api.runtime, self._tool
        snapshot, call = runtime.coordinator.current(), Call(tool.name, fields)
        if not ("revision" in fields or tool is ADD_RULE or fills_cart(tool, fields, snapshot)):
            return True
        message, named = await runtime.coordinator.hass.async_add_executor_job(self._read, fields, exchange, snapshot)
        agrees = message.is_plain_yes if tool is CANCEL_PLAN else message.answer is True
        if not _is_ours(spoken := runtime.coordinator.hass.config.language if language == MATCH_ALL else language):
            is_yes = await runtime.coordinator.hass.async_add_executor_job(is_foreign_yes, message.text, spoken)
            agrees = is_yes or (agrees and language == MATCH_ALL)
        if "revision" in fields:
            return agrees and memory.shown.get(fields["revision"], exchange.message) is not exchange.message
        if named or (agrees and any(one == call and at is exchange.previous for one, at in memory.held)):
            memory.held = [(one, at) for one, at in memory.held if one != call]
            return True
        memory.held.append((call, exchange.message))
        return False

    def _read(self, fields: Fields, exchange: _Exchange, snapshot: Snapshot) -> tuple[Message, bool]:
        """Return the message, and whether it asks for the call or agrees to an offer of just that. This blocks."""
        tool, vocabulary, language = self._tool, snapshot.files.vocabulary, self._api.runtime.coordinator.language
        message = read_message(exchange.message.content[:MAX_TEXT_CHARS], vocabulary, language)
        if "revision" in fields or tool in (ADD_RULE, SWAP_DINNER):
            return message, False
        if message.answer and exchange.reply.rstrip().endswith("?"):
            offer = read_message(exchange.reply[-MAX_TEXT_CHARS:], vocabulary, language)
            return message, names(tool, fields, offer, snapshot)
        return message, is_asked_for(tool, fields, message, snapshot)


def _is_ours(language: str) -> bool:
    return language.partition("-")[0].lower() in LANGUAGES


def _last_exchange() -> _Exchange | None:
    """Return what was last said to and by the agent that is calling. An MCP client keeps that to itself."""
    content = chat_log.content if (chat_log := current_chat_log.get()) else []
    said = [(place, one) for place, one in enumerate(content) if isinstance(one, UserContent)]
    if not said:
        return None
    end, message = said.pop()
    start, previous = said[-1] if said else (0, None)
    reply = " ".join(one.content for one in content[start:end] if isinstance(one, AssistantContent) and one.content)
    return _Exchange(message, previous, reply)
