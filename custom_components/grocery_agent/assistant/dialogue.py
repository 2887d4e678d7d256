"""One conversation: who answers a message, and which question waits for a yes."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import replace

from homeassistant.components.conversation import ConversationInput
from homeassistant.exceptions import HomeAssistantError

from ..const import Option
from ..core.runtime import GroceryData
from ..errors import InputError
from ..limits import MAX_TEXT_CHARS
from ..locale import Language
from ..models.messages import Json
from ..recipes.recipe import Recipe
from ..recipes.search import match_title
from .model.claims import Claims
from .model.loop import Loop
from .sentences.commands import understand
from .sentences.message import Message, read_message
from .sentences.reading import Command
from .tools.plans import CANCEL_PLAN, CONFIRM_PLAN, SKIP_DINNER
from .tools.replies import async_explain, lines
from .tools.tool import Ask, Call, Scene
from .turn import Transcript, Turn

# Sentences that get a phrase of ours and call no tool.
_SMALL_TALK = frozenset({"hello", "thanks", "help", "cannot_remove"})
_DISCARDS = (CANCEL_PLAN.name, SKIP_DINNER.name)


class Dialogue:
    """A yes counts only for the question that the last reply ended with, and only our code reads it."""

    def __init__(self, runtime: GroceryData, language: Language) -> None:
        """Start with no question open."""
        self._runtime = runtime
        self.language = language
        # The first was asked, and the others wait their turn.
        self._asks: list[Ask] = []
        self._model_asked = False
        self.understood = True

    @property
    def ask(self) -> Ask | None:
        """Return the question that waits for an answer."""
        return self._asks[0] if self._asks else None

    @property
    def expects_answer(self) -> bool:
        """Return whether the last reply asked anything."""
        return self._model_asked or bool(self._asks)

    async def async_answer(
        self, user_input: ConversationInput, transcript: Transcript, history: Sequence[Json]
    ) -> AsyncGenerator[str]:
        """Yield the reply to a message in pieces."""
        runtime, text = self._runtime, user_input.text
        # Taken off first, so that a reply that never arrives leaves no question open.
        asks, self._asks = self._asks, []
        model_asked, self._model_asked = self._model_asked, False
        self.understood = True
        if len(text) > MAX_TEXT_CHARS:
            yield Scene(runtime, self.language, user_input.context).say("too_long", limit=MAX_TEXT_CHARS)
            return
        message, commands = await self._async_read(text)
        self.language = commands[0].language if commands else message.language
        turn = Turn(Scene(runtime, self.language, user_input.context), message, transcript)

        if asks and (speech := await self._async_take_answer(turn, asks[0], commands)) is not None:
            waiting = asks[1:]
        elif runtime.model and message.words and self._is_for_model(message, commands, model_asked):
            loop = Loop(turn, runtime.model, Claims(message, commands), history, user_input.extra_system_prompt)
            async with aclosing(loop.async_answer()) as pieces:
                async for piece in pieces:
                    yield piece
            self._model_asked = loop.said.rstrip().endswith("?") and not turn.asks
            speech = await self._async_obey(turn, commands) if commands and loop.came_to_nothing else ""
            waiting = [] if self._model_asked else self._standing(asks)
        else:
            speech, waiting = await self._async_obey(turn, commands), self._standing(asks)

        self._asks = self._still_open([*turn.asks, *waiting])
        yield "\n" + lines(speech, self.ask.question if self.ask else None)

    async def _async_read(self, text: str) -> tuple[Message, Sequence[Command]]:
        runtime = self._runtime
        # A recipe that was saved a moment ago must be found.
        await runtime.coordinator.async_refresh()
        snapshot = runtime.coordinator.current()

        def read() -> tuple[Message, Sequence[Command]]:
            message = read_message(text, snapshot.files.vocabulary, self.language)
            return message, () if message.answer is not None else understand(message, snapshot)

        return await runtime.coordinator.hass.async_add_executor_job(read)

    def _is_for_model(self, message: Message, commands: Sequence[Command], model_asked: bool) -> bool:
        if model_asked:
            return True
        if message.answer is not None:
            return False
        is_understood = commands and all(one.sure and not one.partial for one in commands)
        return not is_understood or bool(self._runtime.coordinator.entry.options.get(Option.CHAT_ALWAYS_MODEL))

    async def _async_take_answer(self, turn: Turn, ask: Ask, commands: Sequence[Command]) -> str | None:
        """Act on a message that answers the open question. Return None if it is about something else."""
        # "Confirm the plan" is a yes only to that very question.
        repeats = [(one.call, one.sure) for one in commands] == [(Call(ask.call.tool), True)]
        answer = True if repeats and "revision" in ask.call.arguments else turn.message.answer
        if answer is False:
            return turn.scene.say("left_proposal" if self._is_live_proposal(ask) else "left")
        if answer and not repeats and ask.call.tool in _DISCARDS and not turn.message.is_plain_yes:
            return turn.scene.say("left")
        if not ask.options:
            return await self._async_run(turn, ask.call, sure=True) if answer else None
        if answer:
            turn.asks.append(ask)
            return ""
        if any(one.sure for one in commands) or (recipe := _chosen(turn.message, ask.options)) is None:
            return None
        call = replace(ask.call, arguments={**ask.call.arguments, "recipe": recipe.id})
        return await self._async_run(turn, call, sure=ask.sure)

    async def _async_obey(self, turn: Turn, commands: Sequence[Command]) -> str:
        scene, answer = turn.scene, turn.message.answer
        if answer and self._runtime.coordinator.state.proposals:
            # The proposal was made elsewhere or long ago, so it is shown before a yes can count.
            return await self._async_run(turn, Call(CONFIRM_PLAN.name), sure=True)
        if answer is not None:
            return scene.say("nothing_open" if answer else "left")
        if not commands:
            self.understood = False
            return scene.say("left" if turn.message.is_negated and not turn.message.is_question else "not_understood")
        replies = [
            scene.say(one.call.tool)
            if one.call.tool in _SMALL_TALK
            else await self._async_run(turn, one.call, sure=one.sure)
            for one in commands
        ]
        return lines(*replies)

    async def _async_run(self, turn: Turn, call: Call, *, sure: bool) -> str:
        try:
            return (await turn.async_run(call, sure=sure)).speech
        except HomeAssistantError as err:
            if isinstance(err, InputError) and err.translation_key == "stale_revision":
                shown = await self._async_run(turn, Call(call.tool), sure=True)
                return lines(turn.scene.say("plan_changed"), shown)
            return await async_explain(turn.scene, err)

    def _standing(self, asks: Sequence[Ask]) -> list[Ask]:
        """Return the question that is asked again after a change of subject: whether to confirm the proposal."""
        return [ask for ask in asks if self._is_live_proposal(ask)]

    def _is_live_proposal(self, ask: Ask) -> bool:
        revisions = {plan.revision for plan in self._runtime.coordinator.state.proposals}
        return ask.call.tool == CONFIRM_PLAN.name and ask.call.arguments["revision"] in revisions

    def _still_open(self, asks: Sequence[Ask]) -> list[Ask]:
        """Return the questions without repeats, and without those about a plan that has changed since."""
        revisions = {None, *(plan.revision for plan in self._runtime.coordinator.current().live_plans)}
        kept: list[Ask] = []
        for ask in asks:
            if ask.call.arguments.get("revision") in revisions and all(ask.call != other.call for other in kept):
                kept.append(ask)
        return kept


def _chosen(message: Message, options: Sequence[Recipe]) -> Recipe | None:
    """Return the option that "the second one" or a part of a title means."""
    if message.is_negated or message.is_question:
        return None
    speech = message.speech
    glue = speech.tongues[message.language].glue
    words = [word for word in speech.aside.sub("", message.words).split() if word not in glue and word != "one"]
    if len(words) == 1 and speech.ordinals.get(words[0], len(options)) < len(options):
        return options[speech.ordinals[words[0]]]
    by_id = {recipe.id: recipe for recipe in options}
    matches = [by_id[message.text]] if message.text in by_id else match_title(by_id, " ".join(words))
    return matches[0] if len(matches) == 1 else None
