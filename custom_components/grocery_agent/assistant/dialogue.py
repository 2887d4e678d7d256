"""One conversation with our own agent: each message goes to the open question, the sentence parser or the model."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import Final

from homeassistant.components.conversation import AssistantContent, ChatLog, ConversationInput, UserContent
from homeassistant.exceptions import HomeAssistantError

from ..const import Option
from ..core.runtime import GroceryData
from ..core.snapshot import Snapshot
from ..errors import InputError
from ..limits import MAX_TEXT_CHARS
from ..locale import Language
from ..models.messages import Json
from ..recipes.recipe import Recipe
from ..recipes.search import match_title
from .consent import Consent, agrees_to
from .model.fact_check import FactChecker
from .model.loop import ToolLoop
from .runner import ToolRunner
from .sentences.message import Message, read_message
from .sentences.parser import understand
from .sentences.slots import Command
from .tools.plans import CONFIRM_PLAN
from .tools.replies import async_explain, lines
from .tools.tool import Call, ChatContext, PendingCall

REMEMBERED_MESSAGES: Final = 9

# Intents that get a fixed phrase and call no tool.
_SMALL_TALK: Final = frozenset({"hello", "thanks", "help", "cannot_remove"})


class Dialogue:
    """Answers a conversation's messages. A yes counts only for the last reply's question, and no model reads it."""

    def __init__(self, runtime: GroceryData, language: Language, agent_id: str) -> None:
        """Start with no question open."""
        self._runtime = runtime
        self._agent_id = agent_id
        self._consent = Consent()
        self._model_asked = False
        self.language = language
        self.understood = True

    @property
    def pending(self) -> PendingCall | None:
        """Return the call that the last reply asked about. Other held calls are asked about after it."""
        return next(iter(self._consent.held), None)

    @property
    def expects_answer(self) -> bool:
        """Return whether the last reply asked anything."""
        return self._model_asked or self.pending is not None

    async def async_answer(self, user_input: ConversationInput, chat_log: ChatLog) -> AsyncGenerator[str]:
        """Yield the reply to a message in pieces."""
        # Cleared until the reply is complete, so that one that never arrives leaves no question open.
        consent, self._consent = self._consent.advanced(chat_log), Consent()
        model_asked, self._model_asked = self._model_asked, False
        self.understood = True
        chat, model = ChatContext(self._runtime, self.language, user_input.context), self._runtime.model
        if len(user_input.text) > MAX_TEXT_CHARS:
            yield chat.say("too_long", limit=MAX_TEXT_CHARS)
            return
        # A recipe that was saved a moment ago must be found.
        await self._runtime.coordinator.async_refresh()
        message, commands = await chat.hass.async_add_executor_job(_read, user_input.text, chat.snapshot, self.language)
        self.language = commands[0].language if commands else message.language
        runner = ToolRunner(replace(chat, language=self.language), message, consent, chat_log, self._agent_id)

        if consent.asked and (speech := await _async_take_answer(runner, consent.asked[0], commands)) is not None:
            consent.hold(*consent.asked[1:])
        else:
            if model and message.folded and (model_asked or self._is_for_model(message, commands)):
                checker = FactChecker(message, commands)
                loop = ToolLoop(runner, model, checker, _history(chat_log), user_input.extra_system_prompt)
                async with aclosing(loop.async_answer()) as pieces:
                    async for piece in pieces:
                        yield piece
                self._model_asked = loop.said.rstrip().endswith("?") and not consent.held
                speech = await self._async_run_commands(runner, commands) if commands and loop.failed_at_start else ""
            else:
                speech = await self._async_run_commands(runner, commands)
            if not self._model_asked:
                # Only the question whether to confirm a proposal is asked again after a change of subject.
                consent.hold(*(one for one in consent.asked if _confirms_proposal(one.call, chat.snapshot)))

        consent.drop_stale(chat.snapshot)
        self._consent = consent
        yield "\n" + lines(speech, self.pending.question if self.pending else None)

    def _is_for_model(self, message: Message, commands: Sequence[Command]) -> bool:
        if message.answer is not None:
            return False
        is_understood = commands and all(one.sure and not one.partial for one in commands)
        return not is_understood or bool(self._runtime.coordinator.entry.options.get(Option.CHAT_ALWAYS_MODEL))

    async def _async_run_commands(self, runner: ToolRunner, commands: Sequence[Command]) -> str:
        chat, message = runner.chat, runner.message
        if message.answer and chat.snapshot.state.proposals:
            # The proposal was made elsewhere or long ago, so it is shown before a yes can count.
            return await _async_run(runner, Call(CONFIRM_PLAN.name), sure=True)
        if message.answer is not None:
            return chat.say("nothing_open" if message.answer else "left")
        if not commands:
            self.understood = False
            return chat.say("left" if message.is_negated and not message.is_question else "not_understood")
        replies = [
            chat.say(one.call.tool)
            if one.call.tool in _SMALL_TALK
            else await _async_run(runner, one.call, sure=one.sure)
            for one in commands
        ]
        return lines(*replies)


def _read(text: str, snapshot: Snapshot, language: Language) -> tuple[Message, Sequence[Command]]:
    message = read_message(text, snapshot.files.vocabulary, language)
    return message, () if message.answer is not None else understand(message, snapshot)


async def _async_take_answer(runner: ToolRunner, pending: PendingCall, commands: Sequence[Command]) -> str | None:
    """Act on a message that answers the open question. Return None if it is about something else."""
    chat, message, call = runner.chat, runner.message, pending.call
    # "Confirm the plan" is a yes only to that very question.
    if "revision" in call.arguments and [(one.call, one.sure) for one in commands] == [(Call(call.tool), True)]:
        return await _async_run(runner, call, sure=True)
    if message.answer is not None:
        if not agrees_to(call, message):
            return chat.say("left_proposal" if _confirms_proposal(call, chat.snapshot) else "left")
        if not pending.options:
            return await _async_run(runner, call, sure=True)
        runner.consent.hold(pending)
        return ""
    if not pending.options or any(one.sure for one in commands) or not (recipe := _chosen(message, pending.options)):
        return None
    return await _async_run(runner, Call(call.tool, {**call.arguments, "recipe": recipe.id}), sure=pending.sure)


async def _async_run(runner: ToolRunner, call: Call, *, sure: bool) -> str:
    """Return the reply to a call, also when it fails."""
    try:
        return (await runner.async_run(call, sure=sure)).speech
    except HomeAssistantError as err:
        if isinstance(err, InputError) and err.translation_key == "stale_revision":
            return lines(runner.chat.say("plan_changed"), await _async_run(runner, Call(call.tool), sure=True))
        return await async_explain(runner.chat, err)


def _confirms_proposal(call: Call, snapshot: Snapshot) -> bool:
    revisions = {plan.revision for plan in snapshot.state.proposals}
    return call.tool == CONFIRM_PLAN.name and call.arguments["revision"] in revisions


def _chosen(message: Message, options: Sequence[Recipe]) -> Recipe | None:
    """Return the option that "the second one" or a part of a title means."""
    if message.is_negated or message.is_question:
        return None
    chat_words = message.chat_words
    ignored = message.own_words.stop_words | chat_words.after_ordinal
    words = [word for word in chat_words.aside.sub("", message.folded).split() if word not in ignored]
    if len(words) == 1 and chat_words.ordinals.get(words[0], len(options)) < len(options):
        return options[chat_words.ordinals[words[0]]]
    by_id = {recipe.id: recipe for recipe in options}
    matches = [by_id[message.text]] if message.text in by_id else match_title(by_id, " ".join(words))
    return matches[0] if len(matches) == 1 else None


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
