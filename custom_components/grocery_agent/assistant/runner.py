"""Runs the tool calls of one message, or holds them back for a yes."""

from dataclasses import dataclass

from homeassistant.components.conversation import AssistantContent, ChatLog, ToolResultContent
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm

from ..core.action import Fields
from ..recipes.actions import SeveralRecipesError
from .consent import Consent
from .sentences.message import Message
from .tools.registry import TOOLS, async_resolve
from .tools.replies import listed
from .tools.tool import Call, ChatContext, PendingCall, Tool, ToolOutput


@dataclass(frozen=True)
class ToolRunner:
    """Runs calls for our own agent, whether a sentence or a model chose them."""

    chat: ChatContext
    message: Message
    consent: Consent
    chat_log: ChatLog
    agent_id: str

    async def async_run(self, call: Call, *, sure: bool) -> ToolOutput:
        """Run a call, or hold it back if the user may not want it."""
        if (fields := await self.async_resolve(call, sure=sure)) is None:
            return ToolOutput("")
        return await self.async_run_resolved(TOOLS[call.tool], fields, sure=sure)

    async def async_resolve(self, call: Call, *, sure: bool) -> Fields | None:
        """Return a call's fields, or ask which recipe it means and return None."""
        try:
            return await async_resolve(self.chat, TOOLS[call.tool], call.arguments)
        except SeveralRecipesError as err:
            titles = [recipe.title for recipe in err.recipes]
            names = [f"{one.title} ({one.id})" if titles.count(one.title) > 1 else one.title for one in err.recipes]
            question = self.chat.say("ask_which", options=listed(self.chat, names, "or"))
            self.consent.hold(PendingCall(question, call, err.recipes, sure))
            return None

    async def async_run_resolved(self, tool: Tool, fields: Fields, *, sure: bool) -> ToolOutput:
        """Run a tool and hold its follow-up, or hold the call itself."""
        if tool.question and not sure:
            await self.chat.async_authorize(tool)
            output = ToolOutput("", pending=PendingCall(tool.question(self.chat, fields), Call(tool.name, fields)))
        else:
            output = await self.async_call(tool, fields)
        if output.pending:
            self.consent.hold(output.pending)
        return output

    async def async_call(self, tool: Tool, fields: Fields) -> ToolOutput:
        """Run a tool's handler, and write the call to the chat log for Assist's debug view."""
        await self.chat.async_authorize(tool)
        log = self.chat_log.async_add_assistant_content_without_tools
        tool_input = llm.ToolInput(tool.name, dict(fields), external=True)
        log(AssistantContent(self.agent_id, tool_calls=[tool_input]))
        try:
            output = await tool.handler(self.chat, fields)
        except HomeAssistantError as err:
            failure = llm.ToolResult({"error": str(err)}, error=True)
            log(ToolResultContent(self.agent_id, tool_input.id, tool.name, failure))
            raise
        log(ToolResultContent(self.agent_id, tool_input.id, tool.name, llm.ToolResult(output.data)))
        return output
