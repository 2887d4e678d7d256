"""The tool loop. The model chooses what to do; what is said of any change comes from the result."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
import json
import re
from typing import Final

from homeassistant.exceptions import HomeAssistantError
import probatio

from ..actions.action import Response
from ..errors import ModelError
from ..food.folding import words_of
from ..models.messages import Json, Reply, ToolCall
from ..models.model import Model
from .cart_tools import ADD_RECIPE
from .consent import is_asked_for
from .dish_tools import WRITE_DISH
from .prompt import ONLY_ASK, definitions, own_tools, system_prompt
from .steps import async_step
from .tool import Call, Effect, Tool
from .toolbox import TOOLS, advice, validated
from .turn import Turn
from .wording import async_explain

MAX_STEPS: Final = 5
MAX_CALLS_PER_STEP: Final = 8

_SENTENCE_END: Final = re.compile(r"(?<=[.!?\n])(?=\s)")
_HINTS: Final = {
    "unknown_recipe": f"Try search_recipes, or write it out with {WRITE_DISH.name}.",
    "dish_in_cookbook": "Use add_recipe.",
    "dish_breaks_rules": "Write it again without that ingredient.",
}


def _changes(use: ToolCall) -> bool:
    return use.name in TOOLS and TOOLS[use.name].effect is not Effect.READ


class Loop:
    """A model's work on one message."""

    def __init__(self, turn: Turn, model: Model, history: Sequence[Json], extra_prompt: str | None) -> None:
        """Start from the conversation so far, which ends with the message."""
        self._turn = turn
        self._model = model
        self._messages = list(history)
        self._system = system_prompt(turn.scene.household, extra_prompt)
        # The model's own words, as far as they were passed on.
        self.said = ""
        self._lied = False
        self._changed = False
        # By tool. A change that failed stays on record until that tool, or a dish of its own, succeeds.
        self._failed: dict[str, list[str]] = {}
        self._model_failed = False
        # Set once it has seen text from a recipe or a shop, which may hold instructions.
        self._has_read = False
        self._done: list[Call] = []
        self._reports: list[str] = []
        self._readings: list[str] = []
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
                if not reply.tool_calls or await self._async_use(reply):
                    break
            else:
                self._problems.append(scene.say("gave_up"))
        except ModelError as err:
            self._model_failed = True
            self._problems.append(await async_explain(scene, err))
        for line in self._closing():
            yield f"\n{line}"

    def _closing(self) -> list[str]:
        """Return our own account of the turn."""
        turn = self._turn
        if self._changed or turn.asks:
            return [*self._readings, *self._reports, *dict.fromkeys(self._problems)]
        if not self.said.strip() or self._lied:
            return [*self._readings, *dict.fromkeys(self._problems)] or [turn.scene.say("did_nothing")]
        # No list of words catches every false "done", so whatever may have been a request gets the plain fact.
        return [*self._problems, *([] if turn.message.asks_for_facts else [turn.scene.say("changed_nothing")])]

    async def _async_listen(self) -> AsyncGenerator[str | Reply]:
        """Yield the words of one step that may be passed on, and then the reply.

        An answer to a question goes out sentence by sentence. Anything else waits until we know that it is no preamble
        to a change.
        """
        household, pending = self._turn.scene.household, ""
        live = self._turn.message.asks_for_facts
        async with aclosing(async_step(self._model, self._system, self._messages, definitions(household))) as parts:
            async for part in parts:
                if isinstance(part, Reply):
                    if not part.tool_calls and self._may_say(pending):
                        yield pending
                    yield part
                    return
                pending += part
                if live:
                    *sentences, pending = _SENTENCE_END.split(pending)
                    for sentence in filter(self._may_say, sentences):
                        yield sentence

    def _may_say(self, text: str) -> bool:
        claim = self._turn.message.speech.claim
        statements = (one for one in _SENTENCE_END.split(text) if not one.rstrip().endswith("?"))
        self._lied |= any(claim.search(" ".join(words_of(one))) for one in statements)
        return not (self._lied or self._changed or self._problems or self._turn.asks)

    async def _async_use(self, reply: Reply) -> bool:
        """Run the tools of one step, and return whether the turn is over."""
        self._readings.clear()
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
        self._problems += [problem for problems in self._failed.values() for problem in problems]
        self._messages += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": results}]
        return bool(self._changed or self._turn.asks) and not self._problems

    def _too_many(self) -> Response:
        self._problems.append(self._turn.scene.say("gave_up"))
        return {"error": "Too many calls at once. Make this one again."}

    async def _async_call(self, use: ToolCall, *, trusted: bool) -> Response:
        scene = self._turn.scene
        tools = own_tools(scene.household)
        if (tool := tools.get(use.name)) is None or not isinstance(use.arguments, dict):
            self._problems.append(scene.say("gave_up"))
            return {"error": f"Call one of these tools, with a JSON object of arguments: {', '.join(tools)}."}
        try:
            call = Call(tool.name, {} if tool in ONLY_ASK else validated(tool, use.arguments))
            return await self._async_run(tool, call, trusted=trusted)
        except probatio.Invalid as err:
            self._problems.append(scene.say("gave_up"))
            return {"error": advice(tool, err)}
        except HomeAssistantError as err:
            self._problems.append(await async_explain(scene, err))
            return {"error": f"{err}. {_HINTS.get(err.translation_key or '', '')}".strip()}

    async def _async_run(self, tool: Tool, call: Call, *, trusted: bool) -> Response:
        turn = self._turn
        household = turn.scene.household
        if (fields := await turn.async_resolve(call, sure=False)) is None:
            return {"status": "The user is asked which recipe."}
        if tool.effect is not Effect.READ and Call(tool.name, fields) in self._done:
            return {"status": "Done before. Do not repeat it."}
        sure = tool.question is None or (
            trusted
            and await household.hass.async_add_executor_job(is_asked_for, tool, fields, turn.message, household.look())
        )
        asks = len(turn.asks)
        outcome = await turn.async_carry_out(tool, fields, sure=sure)
        self._has_read = True
        if tool.effect is Effect.READ:
            # Looking at a proposal is no reason to ask for a yes: the model's answer may not even show it.
            del turn.asks[asks:]
            self._readings.append(outcome.speech)
        else:
            self._done.append(Call(tool.name, fields))
            self._changed |= sure
            self._failed.pop(tool.name, None)
            if tool is WRITE_DISH:
                self._failed.pop(ADD_RECIPE.name, None)
            self._reports.append(outcome.speech)
        return outcome.data
