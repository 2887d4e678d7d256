"""The household's chat and voice agent."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Final, Literal, override

from homeassistant.components.conversation import (
    AssistantContent,
    AssistantContentDeltaDict,
    ChatLog,
    ConversationEntity,
    ConversationInput,
    ConversationResult,
    ToolResultContent,
    UserContent,
)
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, llm
from homeassistant.helpers.chat_session import current_session
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .assistant.api import async_register_api
from .assistant.dialogue import Dialogue
from .assistant.sentences.speech import prepare_speech
from .assistant.tools.tool import Call, Scene
from .core.action import Response
from .core.runtime import GroceryConfigEntry, GroceryData
from .entity import GroceryEntity
from .limits import MAX_TEXT_CHARS
from .locale import language_of
from .models.messages import Json

PARALLEL_UPDATES = 0

REMEMBERED_MESSAGES: Final = 9


async def async_setup_entry(
    hass: HomeAssistant, entry: GroceryConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the agent, and offer its tools to other agents."""
    entry.async_on_unload(async_register_api(entry.runtime_data))
    async_add_entities([GroceryConversation(entry.runtime_data)])


class GroceryConversation(GroceryEntity, ConversationEntity):
    """Answers in the language of each message."""

    _attr_name = None
    _attr_supports_streaming = True

    def __init__(self, runtime: GroceryData) -> None:
        """Start with no conversations."""
        super().__init__(runtime, EntityDescription(key="conversation"))
        self._dialogues: dict[str, Dialogue] = {}

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        return MATCH_ALL

    @override
    async def async_prepare(self, language: str | None = None) -> None:
        """Read the sentences while the person still speaks. Otherwise the first message does."""
        await self.hass.async_add_executor_job(prepare_speech)

    @override
    async def _async_handle_message(self, user_input: ConversationInput, chat_log: ChatLog) -> ConversationResult:
        dialogue = self._dialogue(user_input, chat_log)
        contents = chat_log.async_add_delta_content_stream(
            self.entity_id, self._async_deltas(dialogue, user_input, chat_log)
        )
        speech = "".join([one.content or "" async for one in contents if isinstance(one, AssistantContent)])
        response = intent.IntentResponse(language=dialogue.language)
        if not (dialogue.understood or dialogue.ask):
            response.async_set_error(intent.IntentResponseErrorCode.NO_INTENT_MATCH, speech)
        response.async_set_speech(speech, extra_data={"answers": self._answers(dialogue)})
        return ConversationResult(response, chat_log.conversation_id, dialogue.expects_answer)

    def _dialogue(self, user_input: ConversationInput, chat_log: ChatLog) -> Dialogue:
        key = chat_log.conversation_id
        if key not in self._dialogues:
            language = (
                self.runtime.coordinator.language
                if user_input.language == MATCH_ALL
                else language_of(user_input.language)
            )
            self._dialogues[key] = Dialogue(self.runtime, language)

            def forget() -> None:
                del self._dialogues[key]

            if session := current_session.get():
                session.async_on_cleanup(forget)
        # If another agent spoke last, a yes is for that one.
        last = next((one for one in reversed(chat_log.content) if isinstance(one, AssistantContent)), None)
        if last and last.agent_id != self.entity_id:
            self._dialogues[key] = Dialogue(self.runtime, self._dialogues[key].language)
        return self._dialogues[key]

    async def _async_deltas(
        self, dialogue: Dialogue, user_input: ConversationInput, chat_log: ChatLog
    ) -> AsyncGenerator[AssistantContentDeltaDict]:
        yield {"role": "assistant"}
        transcript, begun = _LogTranscript(chat_log, self.entity_id), False
        answer = dialogue.async_answer(user_input, transcript, _history(chat_log))
        async with aclosing(answer) as pieces:
            async for piece in pieces:
                if piece.strip():
                    yield {"content": piece if begun else piece.lstrip()}
                    begun = True

    def _answers(self, dialogue: Dialogue) -> list[dict[str, str]]:
        """Return what the card offers as buttons: each with its label, and the message that it sends."""
        if (ask := dialogue.ask) is None:
            return []
        scene = Scene(self.runtime, dialogue.language, None)
        answers = [(recipe.title, str(place)) for place, recipe in enumerate(ask.options, 1)]
        answers = answers or [(scene.say("answer_yes"),) * 2]
        return [{"label": label, "text": text} for label, text in (*answers, (scene.say("answer_no"),) * 2)]


class _LogTranscript:
    """Writes our calls to the chat log, where Assist's debug view shows them."""

    def __init__(self, chat_log: ChatLog, agent_id: str) -> None:
        self._add = chat_log.async_add_assistant_content_without_tools
        self._agent_id = agent_id

    def began(self, call: Call) -> str:
        tool_input = llm.ToolInput(call.tool, dict(call.arguments), external=True)
        self._add(AssistantContent(self._agent_id, tool_calls=[tool_input]))
        return tool_input.id

    def ended(self, call_id: str, call: Call, result: Response, *, failed: bool) -> None:
        self._add(ToolResultContent(self._agent_id, call_id, call.tool, llm.ToolResult(result, error=failed)))


def _history(chat_log: ChatLog) -> list[Json]:
    """Return the last few things said. Old tool results stay out, which keeps the prompt small."""
    said = [
        {"role": one.role, "content": one.content[:MAX_TEXT_CHARS]}
        for one in chat_log.content
        if isinstance(one, UserContent | AssistantContent) and one.content and one.content.strip()
    ][-REMEMBERED_MESSAGES:]
    while said and said[0]["role"] != "user":
        del said[0]
    return said
