"""The tool loop, in which a model chooses the calls and the replies come from their real results."""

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
from ..consent import is_requested, unstated_numbers
from ..runner import ToolRunner
from ..tools.cart import ADD_ITEMS, ADD_RECIPE
from ..tools.plans import PROPOSE_PLAN
from ..tools.recipes import WRITE_RECIPE
from ..tools.registry import TOOLS, correction_hint, validated
from ..tools.replies import async_explain
from ..tools.tool import Call, Effect, Tool
from .fact_check import PRICE, SENTENCE_END, FactChecker
from .prompt import ONLY_ASK, async_step, definitions, own_tools, system_prompt, with_date

MAX_STEPS: Final = 5
MAX_CALLS_PER_STEP: Final = 8

_HINTS: Final = {
    "unknown_recipe": f"Try search_recipes, or write it out with {WRITE_RECIPE.name}. Usual servings: {{servings:g}}.",
    "dish_in_cookbook": "Use add_recipe.",
    "dish_breaks_rules": "Write it again without that ingredient.",
}
_GUESSED: Final = "Nothing was done. The user did not state {}. Call it again with only what follows from their words."
# All that a model hears of a change. It holds no text from a recipe or a shop, so the next call can be trusted too.
_HANDLED: Final = {"status": "Handled, and the user is told. If they asked for nothing else, say only: OK"}


def _is_write(use: ToolCall) -> bool:
    return use.name in TOOLS and TOOLS[use.name].effect is not Effect.READ


class ToolLoop:
    """Lets a model answer one message, in at most MAX_STEPS steps."""

    def __init__(
        self, runner: ToolRunner, model: Model, checker: FactChecker, history: Sequence[Json], extra_prompt: str | None
    ) -> None:
        """Start from the conversation so far, which ends with the message."""
        self._runner = runner
        self._chat = chat = runner.chat
        self._model = model
        self._messages = with_date(history, chat.snapshot.today)
        self._system = system_prompt(chat.files.rules, extra_prompt)
        self._checker = checker
        # The model's own words, as far as they were passed on.
        self.said = ""
        self._changed = False
        # By tool. A change that failed stays on record until that tool, or a dish of its own, succeeds.
        self._failed: dict[str, list[str]] = {}
        self._model_failed = False
        # Set once it has seen text from a recipe or a shop, which may hold instructions.
        self._has_read = False
        self._has_rejected = False
        # A rejected proposal without its guessed numbers, which is made unless the model makes another.
        self._fallback: Json | None = None
        self._done: list[Call] = []
        self._reports: list[str] = []
        self._lookups: list[tuple[str, str]] = []
        self._problems: list[str] = []

    @property
    def failed_at_start(self) -> bool:
        """Return whether the model failed before anything was said, changed or asked."""
        return self._model_failed and not (self.said or self._changed or self._runner.consent.held)

    async def async_answer(self) -> AsyncGenerator[str]:
        """Yield the reply in pieces."""
        chat = self._chat
        try:
            for _ in range(MAX_STEPS):
                async with aclosing(self._async_stream_step()) as parts:
                    async for part in parts:
                        if isinstance(part, Reply):
                            reply = part
                        else:
                            self.said += part
                            yield part
                if not reply.tool_calls or not await self._async_run_calls(reply):
                    break
            else:
                self._problems.append(chat.say("gave_up"))
            if self._fallback:
                await self._async_run_calls(Reply([self._fallback], None, 0, 0))
        except ModelError as err:
            self._model_failed = True
            self._problems.append(await async_explain(chat, err))
        for line in dict.fromkeys(await self._async_summary()):
            yield f"\n{line}"

    async def _async_summary(self) -> list[str]:
        """Return the lines that report what really happened."""
        runner, checker = self._runner, self._checker
        if self._changed or runner.consent.held or self._model_failed:
            return [*(speech for _, speech in self._lookups), *self._reports, *self._problems]
        # No list of words catches every false "done", so after a possible request we say that nothing changed.
        unchanged = [] if runner.message.asks_for_facts else [self._chat.say("changed_nothing")]
        if self.said.strip() and not checker.withheld:
            return [*self._problems, *unchanged]
        facts = [speech for _, speech in self._lookups]
        if PRICE in checker.topics and not facts:
            facts.append(self._chat.say("no_prices"))
        read = {tool for tool, _ in self._lookups}
        for call in checker.lookups():
            if call.tool not in read:
                try:
                    facts.append((await runner.async_run(call, sure=True)).speech)
                except HomeAssistantError as err:
                    self._problems.append(await async_explain(self._chat, err))
        return [*facts, *self._problems] or [self._chat.say("did_nothing")]

    async def _async_stream_step(self) -> AsyncGenerator[str | Reply]:
        """Yield the words of one step that may be passed on, and then the reply.

        An answer to a question goes out sentence by sentence. Anything else waits until we know that it is no preamble
        to a change.
        """
        pending, live = "", self._runner.message.asks_for_facts
        tools = definitions(self._chat.carts)
        async with aclosing(async_step(self._model, self._system, self._messages, tools)) as parts:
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
        return self._checker.allows(text) and not (self._changed or self._problems or self._runner.consent.held)

    async def _async_run_calls(self, reply: Reply) -> bool:
        """Run the tools of one step, and return whether to go on: a small model makes one call a step."""
        done = len(self._done)
        # What was looked up on the way to another call is not told, unless the user asked for it.
        self._lookups = [(tool, speech) for tool, speech in self._lookups if tool in self._checker.asked]
        self._problems.clear()
        results, has_read = [], self._has_read
        for place, use in enumerate(reply.tool_calls):
            data = await self._async_call(use, trusted=not has_read) if place < MAX_CALLS_PER_STEP else self._too_many()
            if "error" in data and _is_write(use):
                self._failed[use.name] = self._problems[-1:]
            content = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
            results.append(
                {"type": "tool_result", "tool_use_id": use.id, "content": content, "is_error": "error" in data}
            )
        only_repeats = len(self._done) == done and not self._problems and all(map(_is_write, reply.tool_calls))
        self._problems += [problem for problems in self._failed.values() for problem in problems]
        self._messages += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": results}]
        return not only_repeats

    def _too_many(self) -> Response:
        self._problems.append(self._chat.say("gave_up"))
        return {"error": "Too many calls at once. Make this one again."}

    async def _async_call(self, use: ToolCall, *, trusted: bool) -> Response:
        chat = self._chat
        tools = own_tools(chat.carts)
        if (tool := tools.get(use.name)) is None or not isinstance(use.arguments, dict):
            self._problems.append(chat.say("gave_up"))
            return {"error": f"Call one of these tools, with a JSON object of arguments: {', '.join(tools)}."}
        try:
            call = Call(tool.name, {} if tool in ONLY_ASK else validated(tool, use.arguments))
            if tool is PROPOSE_PLAN and (rejection := self._reject_guesses(call, use.id)):
                return rejection
            if (fields := await self._runner.async_resolve(call, sure=False)) is None:
                # The user is asked which recipe.
                self._done += [] if call in self._done else [call]
            elif tool.effect is Effect.READ:
                return await self._async_look_up(tool, fields)
            else:
                await self._async_change(tool, fields, trusted=trusted)
        except probatio.Invalid as err:
            self._problems.append(chat.say("gave_up"))
            return {"error": correction_hint(tool, err)}
        except HomeAssistantError as err:
            self._has_read |= not isinstance(err, InputError)
            self._problems.append(await async_explain(chat, err))
            hint = _HINTS.get(err.translation_key or "", "").format(servings=chat.files.rules.servings)
            return {"error": f"{err}. {hint}".strip()}
        return _HANDLED

    def _reject_guesses(self, call: Call, use_id: str) -> Response | None:
        """Reject numbers that nobody stated, once. A model that means them, as 14 for "a fortnight", calls again."""
        self._fallback = None
        if self._has_rejected or not (guessed := unstated_numbers(self._runner.message, call.arguments)):
            return None
        self._has_rejected = True
        stated = {key: value for key, value in call.arguments.items() if key not in guessed}
        self._fallback = {"type": "tool_use", "id": use_id, "name": call.tool, "input": stated}
        self._problems.append(self._chat.say("gave_up"))
        return {"error": _GUESSED.format(", ".join(guessed))}

    async def _async_look_up(self, tool: Tool, fields: Fields) -> Response:
        # Its follow-up question is not held: the reply may not even show the proposal that was looked at.
        output = await self._runner.async_call(tool, fields)
        self._has_read = True
        self._checker.note_lookup(tool, f"{output.speech} {output.data}")
        self._lookups.append((tool.name, output.speech))
        return output.data

    async def _async_change(self, tool: Tool, fields: Fields, *, trusted: bool) -> None:
        runner, chat = self._runner, self._chat
        if tool is ADD_ITEMS:
            fields = {**fields, "items": await chat.hass.async_add_executor_job(self._not_yet_added, fields)}
        # The same call with other servings is still a repeat.
        call = Call(tool.name, {key: value for key, value in fields.items() if key != "servings"})
        if call in self._done or fields.get("items") == "":
            return
        sure = tool.question is None or (
            trusted
            and await chat.hass.async_add_executor_job(is_requested, tool, fields, runner.message, chat.snapshot)
        )
        output = await runner.async_run_resolved(tool, fields, sure=sure)
        self._done.append(call)
        self._changed |= sure
        self._failed.pop(tool.name, None)
        if tool is WRITE_RECIPE:
            self._failed.pop(ADD_RECIPE.name, None)
        self._reports.append(output.speech)

    def _not_yet_added(self, fields: Fields) -> str:
        """Return the items without those of an earlier call, which a model tends to list again. This blocks."""
        vocabulary, language = self._chat.files.vocabulary, self._runner.message.language
        earlier = {
            line.key
            for call in self._done
            if call.tool == ADD_ITEMS.name and call.arguments.get("shop") == fields.get("shop")
            for line in parse_items(call.arguments["items"], vocabulary, language)
        }
        lines = parse_items(fields["items"], vocabulary, language)
        new = [line.text for line in lines if line.key not in earlier]
        return str(fields["items"]) if len(new) == len(lines) else ", ".join(new)
