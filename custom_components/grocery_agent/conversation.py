"""The household's chat and voice agent."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Literal, override

from homeassistant.components.conversation import (
    AssistantContent,
    AssistantContentDeltaDict,
    ChatLog,
    ConversationEntity,
    ConversationInput,
    ConversationResult,
)
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, llm
from homeassistant.helpers.chat_session import current_session
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .assistant.api import GroceryAPI
from .assistant.dialogue import Dialogue
from .assistant.sentences.words import prepare_templates
from .assistant.tools.tool import ChatContext
from .core.runtime import GroceryConfigEntry, GroceryData
from .entity import GroceryEntity
from .locale import language_of

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: GroceryConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the agent, and offer its tools to other agents."""
    entry.async_on_unload(llm.async_register_api(hass, GroceryAPI(hass, entry.runtime_data)))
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
        """Read the sentences while the user is still speaking, so that the first message need not."""
        await self.hass.async_add_executor_job(prepare_templates)

    @override
    async def _async_handle_message(self, user_input: ConversationInput, chat_log: ChatLog) -> ConversationResult:
        dialogue = self._dialogue(user_input, chat_log)
        contents = chat_log.async_add_delta_content_stream(
            self.entity_id, self._async_deltas(dialogue, user_input, chat_log)
        )
        speech = "".join([one.content or "" async for one in contents if isinstance(one, AssistantContent)])
        response = intent.IntentResponse(language=dialogue.language)
        if not (dialogue.understood or dialogue.pending):
            response.async_set_error(intent.IntentResponseErrorCode.NO_INTENT_MATCH, speech)
        response.async_set_speech(speech, extra_data={"answers": self._answers(dialogue)})
        return ConversationResult(response, chat_log.conversation_id, dialogue.expects_answer)

    def _dialogue(self, user_input: ConversationInput, chat_log: ChatLog) -> Dialogue:
        key, tag = chat_log.conversation_id, user_input.language
        if key not in self._dialogues:
            language = self.runtime.coordinator.language if tag == MATCH_ALL else language_of(tag)
            self._dialogues[key] = Dialogue(self.runtime, language, self.entity_id)
            if session := current_session.get():
                session.async_on_cleanup(lambda: self._dialogues.__delitem__(key))
        # If another agent spoke last, a yes is for that one.
        last = next((one for one in reversed(chat_log.content) if isinstance(one, AssistantContent)), None)
        if last and last.agent_id != self.entity_id:
            self._dialogues[key] = Dialogue(self.runtime, self._dialogues[key].language, self.entity_id)
        return self._dialogues[key]

    async def _async_deltas(
        self, dialogue: Dialogue, user_input: ConversationInput, chat_log: ChatLog
    ) -> AsyncGenerator[AssistantContentDeltaDict]:
        yield {"role": "assistant"}
        begun = False
        async with aclosing(dialogue.async_answer(user_input, chat_log)) as pieces:
            async for piece in pieces:
                if piece.strip():
                    yield {"content": piece if begun else piece.lstrip()}
                    begun = True

    def _answers(self, dialogue: Dialogue) -> list[dict[str, str]]:
        """Return what the card offers as buttons: each with its label, and the message that it sends."""
        if (pending := dialogue.pending) is None:
            return []
        chat = ChatContext(self.runtime, dialogue.language, None)
        answers = [(recipe.title, str(place)) for place, recipe in enumerate(pending.options, 1)]
        answers = answers or [(chat.say("answer_yes"),) * 2]
        return [{"label": label, "text": text} for label, text in (*answers, (chat.say("answer_no"),) * 2)]
