"""The tools as an LLM API, for Home Assistant's other agents and for its MCP server."""

from itertools import takewhile
from typing import Final, override

from homeassistant.components.conversation.chat_log import AssistantContent, UserContent, current_chat_log
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import llm
from homeassistant.helpers.chat_session import current_session
import probatio

from ..const import DOMAIN, NAME
from ..core.action import Fields
from ..core.runtime import GroceryData
from ..core.snapshot import Snapshot
from ..limits import MAX_TEXT_CHARS
from ..locale import is_supported, language_of
from .consent import Consent, agrees_to, fills_cart, is_named, is_requested
from .model.prompt import DATA_NOTICE, date_notice, food_rules
from .sentences.message import is_foreign_yes, read_message
from .tools.plans import SWAP_DINNER
from .tools.registry import async_resolve, correction_hint, schema_for, tools_for, validated
from .tools.rules import ADD_RULE
from .tools.tool import Call, ChatContext, Effect, PendingCall, Tool

_PROMPT: Final = f"""\
{NAME} plans a household's dinners and fills its cart. It never orders or pays.
Show the user a proposed plan, and confirm its revision only after they say yes in a later message. So too before you \
add the ingredients of a dish of your own.
Tell the user what a tool's `summary` says, including whatever failed. {DATA_NOTICE}"""
_WAIT: Final = "Nothing was done. Make the same call again once the user's next message is a plain yes to this: {}"
_THE_PLAN: Final = "the plan, which you must show them."


class GroceryAPI(llm.API):
    """The household's tools, with the held-back calls of each conversation that uses them."""

    def __init__(self, hass: HomeAssistant, runtime: GroceryData) -> None:
        """Take the integration's name."""
        super().__init__(hass=hass, id=DOMAIN, name=NAME)
        self.runtime = runtime
        self._consents: dict[str, Consent] = {}

    @override
    async def async_get_api_instance(self, llm_context: llm.LLMContext) -> llm.APIInstance:
        tools: list[llm.Tool] = [GroceryTool(self, tool) for tool in tools_for(self.runtime.carts)]
        snapshot = self.runtime.coordinator.current()
        prompt = f"{_PROMPT}\n{food_rules(snapshot.files.rules)} {date_notice(snapshot.today)}"
        return llm.APIInstance(self, prompt, llm_context, tools)

    def consent(self) -> Consent:
        """Return the calling agent's held-back calls. An MCP client shows no conversation, so it has no message."""
        if (chat_log := current_chat_log.get()) is None:
            return Consent()
        if (session := current_session.get()) is None:
            return Consent().advanced(chat_log)
        if (key := session.conversation_id) not in self._consents:
            session.async_on_cleanup(lambda: self._consents.__delitem__(key))
        self._consents[key] = self._consents.get(key, Consent()).advanced(chat_log)
        return self._consents[key]


class GroceryTool(llm.Tool):
    """One tool, as Home Assistant's LLM helper takes it."""

    integration = DOMAIN

    def __init__(self, api: GroceryAPI, tool: Tool) -> None:
        """Describe the tool. A client asks its user before one that is marked destructive."""
        self._api = api
        self._tool = tool
        self.name = f"{DOMAIN}__{tool.name}"
        self.description = tool.description
        self.parameters = schema_for(tool, api.runtime.carts)
        reads = tool.effect is Effect.READ
        self.annotations = llm.ToolAnnotations(
            read_only=reads, destructive=tool.effect is Effect.REVISE, idempotent=reads, open_world=True
        )

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        runtime, tool, consent = self._api.runtime, self._tool, self._api.consent()
        tag = llm_context.language or MATCH_ALL
        language = language_of(tag) if is_supported(tag) else runtime.coordinator.language
        chat = ChatContext(runtime, language, llm_context.context)
        try:
            await chat.async_authorize(tool)
            arguments = validated(tool, tool_input.tool_args)
            await runtime.coordinator.async_refresh()
            fields = await async_resolve(chat, tool, arguments)
            if not await self._async_may_run(chat, fields, consent, tag):
                question = tool.question(chat, fields) if tool.question else _THE_PLAN
                consent.hold(PendingCall(question, Call(tool.name, fields)))
                return llm.ToolResult({"error": _WAIT.format(question)}, error=True)
            output = await tool.handler(chat, fields)
        except probatio.Invalid as err:
            return llm.ToolResult({"error": correction_hint(tool, err)}, error=True)
        except Unauthorized:
            return llm.ToolResult({"error": chat.say("unauthorized")}, error=True)
        except HomeAssistantError as err:
            return llm.ToolResult({"error": str(err)}, error=True)
        if (revision := output.data.get("revision")) is not None:
            consent.revisions.add(revision)
        return llm.ToolResult({"summary": output.speech, **output.data})

    async def _async_may_run(self, chat: ChatContext, fields: Fields, consent: Consent, tag: str) -> bool:
        """Return whether a call needs no consent, or has it."""
        tool, snapshot, call = self._tool, chat.snapshot, Call(self._tool.name, fields)
        if consent.message is None or not (
            "revision" in fields or tool is ADD_RULE or fills_cart(tool, fields, snapshot)
        ):
            return True
        text, reply = consent.message.content, _reply_before(consent.message)
        agrees, requested = await chat.hass.async_add_executor_job(self._read, call, text, reply, snapshot, tag)
        if requested or (agrees and consent.awaits_yes(call)):
            consent.release(call)
            return True
        return False

    def _read(self, call: Call, text: str, reply: str, snapshot: Snapshot, tag: str) -> tuple[bool, bool]:
        """Return whether a message is a yes, and whether it asks for the call or accepts its offer. This blocks."""
        tool, fields = self._tool, call.arguments
        vocabulary, language = snapshot.files.vocabulary, self._api.runtime.coordinator.language
        message = read_message(text[:MAX_TEXT_CHARS], vocabulary, language)
        agrees = agrees_to(call, message)
        if not is_supported(spoken := self._api.hass.config.language if tag == MATCH_ALL else tag):
            agrees = is_foreign_yes(message.text, spoken) or (agrees and tag == MATCH_ALL)
        if "revision" in fields or tool in (ADD_RULE, SWAP_DINNER):
            return agrees, False
        if message.answer and reply.rstrip().endswith("?"):
            return agrees, is_named(tool, fields, read_message(reply[-MAX_TEXT_CHARS:], vocabulary, language), snapshot)
        return agrees, is_requested(tool, fields, message, snapshot)


def _reply_before(message: UserContent) -> str:
    """Return what the calling agent said between the user's previous message and this one."""
    said: list[str] = []
    for one in takewhile(lambda one: one is not message, log.content if (log := current_chat_log.get()) else []):
        if isinstance(one, UserContent):
            said.clear()
        elif isinstance(one, AssistantContent) and one.content:
            said.append(one.content)
    return " ".join(said)
