"""The tool loop. The model chooses what to do; what is said of any change comes from the result."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
import json
from typing import Final

from homeassistant.exceptions import HomeAssistantError
import probatio

from ...core.action import Fields, Response
from ...errors import InputError, ModelError
from ...food.lines.parser import parse_items
from ...models.messages import Json, Reply, ToolCall
from ...models.model import Model
from ..consent import is_asked_for, unstated
from ..tools.cart import ADD_ITEMS, ADD_RECIPE
from ..tools.dishes import WRITE_DISH
from ..tools.plans import PROPOSE_PLAN
from ..tools.replies import async_explain
from ..tools.tool import Call, Effect, Tool
from ..tools.toolbox import TOOLS, advice, validated
from ..turn import Turn
from .claims import PRICE, SENTENCE_END, Claims
from .prompt import ONLY_ASK, dated, definitions, own_tools, system_prompt
from .steps import async_step

MAX_STEPS: Final = 5
MAX_CALLS_PER_STEP: Final = 8

_HINTS: Final = {
    "unknown_recipe": f"Try search_recipes, or write it out with {WRITE_DISH.name}. Usual servings: {{servings:g}}.",
    "dish_in_cookbook": "Use add_recipe.",
    "dish_breaks_rules": "Write it again without that ingredient.",
}
_GUESSED: Final = "Nothing was done. The user did not state {}. Call it again with only what follows from their words."
# All that a model hears of a change. It holds no text from a recipe or a shop, so the next call can be trusted too.
_HANDLED: Final = {"status": "Handled, and the user is told. If they asked for nothing else, say only: OK"}


def _changes(use: ToolCall) -> bool:
    return use.name in TOOLS and TOOLS[use.name].effect is not Effect.READ


class Loop:
    """A model's work on one message."""

    def __init__(
        self, turn: Turn, model: Model, claims: Claims, history: Sequence[Json], extra_prompt: str | None
    ) -> None:
        """Start from the conversation so far, which ends with the message."""
        self._turn = turn
        self._model = model
        self._messages = dated(turn.scene.runtime, history)
        self._system = system_prompt(turn.scene.runtime, extra_prompt)
        self._claims = claims
        # The model's own words, as far as they were passed on.
        self.said = ""
        self._changed = False
        # By tool. A change that failed stays on record until that tool, or a dish of its own, succeeds.
        self._failed: dict[str, list[str]] = {}
        self._model_failed = False
        # Set once it has seen text from a recipe or a shop, which may hold instructions.
        self._has_read = False
        self._was_doubted = False
        # A doubted proposal without its guesses, which is made unless the model makes another.
        self._unguessed: Json | None = None
        self._done: list[Call] = []
        self._reports: list[str] = []
        self._readings: list[tuple[str, str]] = []
        self._problems: list[str] = []

    @property
    def came_to_nothing(self) -> bool:
        """Return whether the model failed before anything was said, done or asked."""
        return self._model_failed and not (self.said or self._changed or self._turn.asks)

    async def async_answer(self) -> AsyncGenerator[str]:
        """Yield the reply in pieces."""
        scene = self._turn.scene
        try:
            for _ in range(MAX_STEPS):
                async with aclosing(self._async_listen()) as parts:
                    async for part in parts:
                        if isinstance(part, Reply):
                            reply = part
                        else:
                            self.said += part
                            yield part
                if not reply.tool_calls or not await self._async_use(reply):
                    break
            else:
                self._problems.append(scene.say("gave_up"))
            if self._unguessed:
                await self._async_use(Reply([self._unguessed], None, 0, 0))
        except ModelError as err:
            self._model_failed = True
            self._problems.append(await async_explain(scene, err))
        for line in dict.fromkeys(await self._async_closing()):
            yield f"\n{line}"

    async def _async_closing(self) -> list[str]:
        """Return our own account of the turn."""
        turn, claims = self._turn, self._claims
        if self._changed or turn.asks or self._model_failed:
            return [*(speech for _, speech in self._readings), *self._reports, *self._problems]
        # No list of words catches every false "done", so whatever may have been a request gets the plain fact.
        unchanged = [] if turn.message.asks_for_facts else [turn.scene.say("changed_nothing")]
        if self.said.strip() and not claims.withheld:
            return [*self._problems, *unchanged]
        facts = [speech for _, speech in self._readings]
        if PRICE in claims.topics and not facts:
            facts.append(turn.scene.say("no_prices"))
        read = {tool for tool, _ in self._readings}
        for call in claims.look_ups():
            if call.tool not in read:
                try:
                    facts.append((await turn.async_run(call, sure=True)).speech)
                except HomeAssistantError as err:
                    self._problems.append(await async_explain(turn.scene, err))
        return [*facts, *self._problems] or [turn.scene.say("did_nothing")]

    async def _async_listen(self) -> AsyncGenerator[str | Reply]:
        """Yield the words of one step that may be passed on, and then the reply.

        An answer to a question goes out sentence by sentence. Anything else waits until we know that it is no preamble
        to a change.
        """
        runtime, pending = self._turn.scene.runtime, ""
        live = self._turn.message.asks_for_facts
        async with aclosing(async_step(self._model, self._system, self._messages, definitions(runtime))) as parts:
            async for part in parts:
                if isinstance(part, Reply):
                    if not part.tool_calls and self._may_say(pending):
                        yield pending
                    yield part
                    return
                pending += part
                if live:
                    *sentences, pending = SENTENCE_END.split(pending)
                    for sentence in filter(self._may_say, sentences):
                        yield sentence

    def _may_say(self, text: str) -> bool:
        return self._claims.allows(text) and not (self._changed or self._problems or self._turn.asks)

    async def _async_use(self, reply: Reply) -> bool:
        """Run the tools of one step, and return whether to go on: a small model makes one call a step."""
        done = len(self._done)
        # What was looked up on the way to another call is not told, unless the person asked for it.
        self._readings = [(tool, speech) for tool, speech in self._readings if tool in self._claims.asked]
        self._problems.clear()
        results, has_read = [], self._has_read
        for place, use in enumerate(reply.tool_calls):
            data = await self._async_call(use, trusted=not has_read) if place < MAX_CALLS_PER_STEP else self._too_many()
            if "error" in data and _changes(use):
                self._failed[use.name] = self._problems[-1:]
            content = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
            results.append(
                {"type": "tool_result", "tool_use_id": use.id, "content": content, "is_error": "error" in data}
            )
        only_repeats = len(self._done) == done and not self._problems and all(map(_changes, reply.tool_calls))
        self._problems += [problem for problems in self._failed.values() for problem in problems]
        self._messages += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": results}]
        return not only_repeats

    def _too_many(self) -> Response:
        self._problems.append(self._turn.scene.say("gave_up"))
        return {"error": "Too many calls at once. Make this one again."}

    async def _async_call(self, use: ToolCall, *, trusted: bool) -> Response:
        scene = self._turn.scene
        tools = own_tools(scene.runtime)
        if (tool := tools.get(use.name)) is None or not isinstance(use.arguments, dict):
            self._problems.append(scene.say("gave_up"))
            return {"error": f"Call one of these tools, with a JSON object of arguments: {', '.join(tools)}."}
        try:
            call = Call(tool.name, {} if tool in ONLY_ASK else validated(tool, use.arguments))
            if tool is PROPOSE_PLAN and (doubt := self._doubt(call, use.id)):
                return doubt
            if (fields := await self._turn.async_resolve(call, sure=False)) is None:
                # The person is asked which recipe.
                self._done += [] if call in self._done else [call]
            elif tool.effect is Effect.READ:
                return await self._async_read(tool, fields)
            else:
                await self._async_change(tool, fields, trusted=trusted)
        except probatio.Invalid as err:
            self._problems.append(scene.say("gave_up"))
            return {"error": advice(tool, err)}
        except HomeAssistantError as err:
            self._has_read |= not isinstance(err, InputError)
            self._problems.append(await async_explain(scene, err))
            hint = _HINTS.get(err.translation_key or "", "").format(
                servings=scene.runtime.coordinator.files.rules.servings
            )
            return {"error": f"{err}. {hint}".strip()}
        return _HANDLED

    def _doubt(self, call: Call, use_id: str) -> Response | None:
        """Object once to numbers that nobody stated. A model that means them, as 14 for "a fortnight", calls again."""
        self._unguessed = None
        if self._was_doubted or not (guessed := unstated(self._turn.message, call.arguments)):
            return None
        self._was_doubted = True
        stated = {key: value for key, value in call.arguments.items() if key not in guessed}
        self._unguessed = {"type": "tool_use", "id": use_id, "name": call.tool, "input": stated}
        self._problems.append(self._turn.scene.say("gave_up"))
        return {"error": _GUESSED.format(", ".join(guessed))}

    async def _async_read(self, tool: Tool, fields: Fields) -> Response:
        turn, asks = self._turn, len(self._turn.asks)
        outcome = await turn.async_carry_out(tool, fields, sure=True)
        # Looking at a proposal is no reason to ask for a yes: the reply may not even show it.
        del turn.asks[asks:]
        self._has_read = True
        self._claims.read(tool, f"{outcome.speech} {outcome.data}")
        self._readings.append((tool.name, outcome.speech))
        return outcome.data

    async def _async_change(self, tool: Tool, fields: Fields, *, trusted: bool) -> None:
        turn = self._turn
        runtime = turn.scene.runtime
        if tool is ADD_ITEMS:
            fields = {
                **fields,
                "items": await runtime.coordinator.hass.async_add_executor_job(self._not_yet_added, fields),
            }
        # Other servings make it no other request.
        call = Call(tool.name, {key: value for key, value in fields.items() if key != "servings"})
        if call in self._done or fields.get("items") == "":
            return
        sure = tool.question is None or (
            trusted
            and await runtime.coordinator.hass.async_add_executor_job(
                is_asked_for, tool, fields, turn.message, runtime.coordinator.current()
            )
        )
        outcome = await turn.async_carry_out(tool, fields, sure=sure)
        self._done.append(call)
        self._changed |= sure
        self._failed.pop(tool.name, None)
        if tool is WRITE_DISH:
            self._failed.pop(ADD_RECIPE.name, None)
        self._reports.append(outcome.speech)

    def _not_yet_added(self, fields: Fields) -> str:
        """Return the items without those of an earlier call, which a model tends to list again. This blocks."""
        vocabulary, language = self._turn.scene.runtime.coordinator.files.vocabulary, self._turn.message.language
        earlier = {
            line.key
            for call in self._done
            if call.tool == ADD_ITEMS.name and call.arguments.get("shop") == fields.get("shop")
            for line in parse_items(call.arguments["items"], vocabulary, language)
        }
        lines = parse_items(fields["items"], vocabulary, language)
        new = [line.text for line in lines if line.key not in earlier]
        return str(fields["items"]) if len(new) == len(lines) else ", ".join(new)
