"""How many commands get the right tool and arguments from a real Home Assistant, and how many a wrong write.

With --ollama every message goes to that server's model, and the first call that the model makes is scored too.
"""

import argparse
import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import date, datetime, timedelta
import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from custom_components.grocery_agent.assistant.tools.registry import TOOLS
from custom_components.grocery_agent.assistant.tools.tool import Effect
from custom_components.grocery_agent.food.amounts.measure import amount_of
from custom_components.grocery_agent.food.lines.parser import parse_items
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH, Language
from custom_components.grocery_agent.rules.file.validators import WEEKDAYS
from demo.instance import Instance

COMMANDS = Path(__file__).with_name("talk_commands.txt")
AGENT = "conversation.grocery_agent"
QUICK_MS = 50
IN_WORDS = "(no tool)"

type Json = dict[str, Any]


@dataclass(frozen=True)
class Command:
    """What is said, and the call that it should lead to."""

    language: Language
    text: str
    after_proposal: bool
    tool: str
    arguments: Mapping[str, str]


@dataclass(frozen=True)
class Result:
    """How a command went."""

    command: Command
    reply: str
    calls: list[Json]
    right: bool
    wrong_write: bool
    understood_ms: float
    answered_ms: float
    model_tool: str | None


def read_commands(path: Path) -> Iterator[Command]:
    """Yield the commands of a file. One without a label is expected to change nothing."""
    language = ENGLISH
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            language = Language(line.strip("[]"))
        elif line and not line.startswith("#"):
            text, _, label = line.partition(" => ")
            tool, *pairs = (label or "nothing").split("; ")
            arguments = dict(pair.split("=") for pair in pairs)
            yield Command(language, text.removeprefix("~ "), text.startswith("~"), tool, arguments)


class Trial:
    """Runs commands in a household with a confirmed plan that has the shakshuka tomorrow."""

    def __init__(self, instance: Instance, language: Language, model_tools: list[str] | None) -> None:
        """Take a running instance, and the list that the model's calls are noted in."""
        self.instance = instance
        self.language = language
        self.model_tools = model_tools

    async def prepare(self) -> None:
        """Make the plan."""
        self.today = date.fromisoformat((await self.instance.act("plan_week", dinners=0))["start"])
        self.titles = {one["recipe"]: one["title"] for one in (await self.instance.act("get_recipes"))["recipes"]}

    async def run(self, command: Command) -> Result:
        """Say one command in a conversation of its own, and undo what it did to the plans."""
        act, conversation = self.instance.act, None
        tomorrow = str(self.today + timedelta(days=1))
        if [(one["date"], one["title"]) for one in (await act("get_plan"))["dinners"]] != [(tomorrow, "Shakshuka")]:
            await act("cancel_plan")
            await act("plan_week", dinners=0)
            await act("swap_dinner", date=tomorrow, recipe="shakshuka")
        if command.after_proposal:
            await act("plan_week", start=str(self.today + timedelta(days=7)), review=True)
            # A yes with nothing asked shows the proposal, and needs no model.
            conversation = (await self._say("ok", None))["conversation_id"]
        if self.model_tools is not None:
            self.model_tools.clear()
        began = perf_counter()
        answer = await self._say(command.text, conversation)
        answered_ms = (perf_counter() - began) * 1000
        calls, understood_ms = await self._calls(answer["conversation_id"])
        while (plan := await act("get_plan"))["status"] == "proposed" or plan["start"] != str(self.today):
            await act("cancel_plan")

        # Without a revision, confirming and cancelling only put the question.
        done = [
            call
            for call in calls
            if "revision" in call["tool_args"] or not call["tool_name"].startswith(("con", "can"))
        ]
        hits = [call for call in done if self._is_right(command, call)]
        wrong = any(
            call not in hits and TOOLS[call["tool_name"]].effect in (Effect.ADD, Effect.REVISE) for call in done
        )
        # The model gets no credit for what the parser or a look-up of ours did. A yes never goes to it.
        chosen = self.model_tools
        did_its_part = chosen is None or (command.tool in chosen if hits else bool(chosen))
        model_failed = not (did_its_part or command.after_proposal)
        return Result(
            command=command,
            reply=answer["response"]["speech"]["plain"]["speech"],
            calls=calls,
            right=not (wrong or model_failed) and (bool(hits) or command.tool == "nothing"),
            wrong_write=wrong,
            understood_ms=understood_ms or answered_ms,
            answered_ms=answered_ms,
            model_tool=next(iter(self.model_tools or ()), None),
        )

    async def _say(self, text: str, conversation: str | None) -> Any:
        call = {"agent_id": AGENT, "text": text} | ({"conversation_id": conversation} if conversation else {})
        return await self.instance.request("POST", "/api/conversation/process", call)

    async def _calls(self, conversation: str) -> tuple[list[Json], float | None]:
        """Return the calls that the last message led to, and how long after it the first began."""
        async with self.instance.session.ws_connect("/api/websocket") as websocket:
            await websocket.send_json({"type": "auth", "access_token": self.instance.tokens["access_token"]})
            await websocket.send_json(
                {"id": 1, "type": "conversation/chat_log/subscribe", "conversation_id": conversation}
            )
            while "event" not in (message := await websocket.receive_json()):
                pass
        content = message["event"]["data"]["content"]
        said = max(place for place, one in enumerate(content) if one["role"] == "user")
        calling = [one for one in content[said:] if one.get("tool_calls")]
        if not calling:
            return [], None
        wait = datetime.fromisoformat(calling[0]["created"]) - datetime.fromisoformat(content[said]["created"])
        return [one["tool_calls"][0] for one in calling], wait.total_seconds() * 1000

    def _is_right(self, command: Command, call: Json) -> bool:
        given = {key: value for key, value in call["tool_args"].items() if key != "revision"}
        return (
            call["tool_name"] == command.tool
            and given.keys() == command.arguments.keys()
            and all(self._means(key, given[key], label) for key, label in command.arguments.items())
        )

    def _means(self, key: str, value: Any, label: str) -> bool:
        match key:
            case "recipe":
                return bool(self.titles[value] == label)
            case "day" | "to" | "start":
                day = date.fromisoformat(value)
                offsets = {"yesterday": -1, "today": 0, "tomorrow": 1, "next week": 7}
                return WEEKDAYS[day.weekday()] == label or (day - self.today).days == offsets.get(label)
            case _ if label.isdigit():
                return str(value).removesuffix(".0") == label
            case "level" | "rule":
                return bool(value == label)
        return self._items(value) == self._items(label)

    def _items(self, text: str) -> set[object]:
        vocabulary = load_vocabulary()
        return {(line.key, amount_of(line, vocabulary)) for line in parse_items(text, vocabulary, self.language)}


@asynccontextmanager
async def _recording_proxy(url: str, tools: list[str]) -> AsyncIterator[str]:
    """Yield an address that passes everything on to a model's server, and notes the tools that the model calls."""

    async def forward(request: web.Request) -> web.Response:
        async with session.request(request.method, request.rel_url, data=await request.read()) as reply:
            body = await reply.text()
        events = (json.loads(line.removeprefix("data: ")) for line in body.splitlines() if line.startswith("data: "))
        names = [name for event in events if (name := event.get("content_block", {}).get("name"))]
        if reply.ok and request.method == "POST":
            tools.extend(names or [IN_WORDS])
        return web.Response(status=reply.status, text=body, content_type=reply.content_type)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", forward)
    async with aiohttp.ClientSession(url) as session, TestServer(app) as server:
        yield str(server.make_url(""))


async def _run(commands: list[Command], ollama: str | None, model: str | None) -> AsyncIterator[Result]:
    for language in dict.fromkeys(command.language for command in commands):
        async with AsyncExitStack() as stack:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            instance = await stack.enter_async_context(Instance(folder, language=language))
            await instance.set_up()
            trial = Trial(instance, language, [] if ollama else None)
            if ollama and trial.model_tools is not None:
                url = await stack.enter_async_context(_recording_proxy(ollama, trial.model_tools))
                models = {"fast_model": model, "main_model": model} if model else {}
                await instance.add_subentry("anthropic", {"url": url}, models | {"daily_calls": 1000})
                await instance.set_options(chat_always_model=True)
            await trial.prepare()
            for command in commands:
                if command.language == language:
                    yield await trial.run(command)
            print(*instance.complaints(), sep="", end="")


def _report(results: list[Result], *, with_model: bool) -> None:
    def share(name: str, hits: list[bool]) -> None:
        print(f"{name}: {sum(hits)} of {len(hits)} ({sum(hits) / max(len(hits), 1):.0%})")

    share("Right tool and arguments", [one.right for one in results])
    share("  of those that ask for something", [one.right for one in results if one.command.tool != "nothing"])
    print(f"Wrong writes: {sum(one.wrong_write for one in results)}")
    if with_model:
        asked = [one for one in results if not one.command.after_proposal]
        share("The model answered", [one.model_tool is not None for one in asked])
        wanted = [one for one in asked if one.command.tool != "nothing"]
        share("The model's first call was the right tool", [one.model_tool == one.command.tool for one in wanted])
        tried = [TOOLS.get(one.model_tool or "") for one in asked if one.command.tool == "nothing"]
        share(
            "The model tried a change where none was wanted", [bool(t and t.effect is not Effect.READ) for t in tried]
        )
    else:
        share(
            f"Right, and begun within {QUICK_MS} ms", [one.right and one.understood_ms <= QUICK_MS for one in results]
        )
        share(
            f"Right, and answered within {QUICK_MS} ms", [one.right and one.answered_ms <= QUICK_MS for one in results]
        )
    print(f"Median ms until the action begins: {median(one.understood_ms for one in results):.0f}")
    print(f"Median ms until the reply, over HTTP: {median(one.answered_ms for one in results):.0f}")


async def _main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", nargs="?", type=Path, default=COMMANDS)
    parser.add_argument("--answers", type=Path, help="write each command's calls and reply to this file")
    parser.add_argument("--ollama", metavar="URL", help="such as http://127.0.0.1:11434")
    parser.add_argument("--model", help="by default the server's first")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="run only every Nth command")
    options = parser.parse_args()
    results = []
    async for result in _run(list(read_commands(options.input))[:: options.every], options.ollama, options.model):
        results.append(result)
        if options.ollama or not result.right:
            verdict = "WRONG WRITE" if result.wrong_write else "right" if result.right else "missed"
            calls = [(call["tool_name"], call["tool_args"]) for call in result.calls]
            print(
                f"{verdict}: {result.command.text} -> {result.model_tool or ''} {calls} {result.reply[:90]!r}",
                flush=True,
            )
    _report(results, with_model=bool(options.ollama))
    if options.answers:
        rows = ({"text": one.command.text, "calls": one.calls, "reply": one.reply} for one in results)
        options.answers.write_text(
            "".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows), encoding="utf-8"
        )


if __name__ == "__main__":
    asyncio.run(_main())
