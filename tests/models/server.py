"""A local server that speaks the Messages API, and answers from a script.

    model_server.script += [answer({"kind": "other"}), says("Hello"), uses("rate", stars=5), fails(529), HANGS]

An entry may also be a function from the request's body to one of these. `always` answers once the script is empty.
"""

import asyncio
from dataclasses import dataclass
from itertools import count
import json

from aiohttp import web
from aiohttp.test_utils import TestServer
from anthropic.types import Container, ModelInfo
import pytest

from custom_components.grocery_agent.const import Subentry

# The SDK builds its types on first use, and under a frozen clock pydantic does not know their datetime.
Container.model_rebuild()
ModelInfo.model_rebuild()

KEY = "test-key"
FAST, MAIN, THINKER = "claude-haiku-test", "claude-sonnet-test", "claude-opus-test"
LOCAL = "small:latest"
HANGS = object()

_ERRORS = {400: "invalid_request_error", 401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error"}
_EFFORTS = ("low", "medium", "high", "xhigh", "max")
_ids = count(1)


@dataclass
class Turn:
    content: list
    stop_reason: str | None

    def __add__(self, other):
        return Turn(self.content + other.content, other.stop_reason)


@dataclass
class Failure:
    status: int
    message: str
    mid_stream: bool = False

    @property
    def body(self):
        return {
            "type": "error",
            "error": {"type": _ERRORS.get(self.status, "overloaded_error"), "message": self.message},
        }

    def response(self):
        # The SDK retries twice, and this header spares the test its pauses.
        return web.json_response(self.body, status=self.status, headers={"retry-after-ms": "0.001"})


def says(text, stop_reason="end_turn"):
    return Turn([{"type": "text", "text": text}], stop_reason)


def answer(data):
    return says(json.dumps(data))


def uses(tool, /, **arguments):
    """Return a tool call. Turns can be added up with +."""
    return Turn([{"type": "tool_use", "id": f"toolu_{next(_ids)}", "name": tool, "input": arguments}], "tool_use")


def fails(status, message="Overloaded", *, mid_stream=False):
    return Failure(status, message, mid_stream)


def _listed(model_id):
    yes, no, off = {"supported": True}, {"supported": False}, {"supported": model_id != THINKER}
    capabilities = {
        **dict.fromkeys(("batch", "citations", "code_execution", "context_management"), no),
        "server_tools": no | {"code_execution": no, "web_fetch": no, "web_search": no},
        "image_input": yes,
        "pdf_input": yes,
        "structured_outputs": yes,
        "effort": {"supported": model_id != FAST, **dict.fromkeys(_EFFORTS, no if model_id == FAST else yes)},
        "thinking": {
            "supported": True,
            "types": {"adaptive": yes, "enabled": yes, "disabled": off, "between_tools": no},
        },
    }
    return {
        "type": "model",
        "id": model_id,
        "display_name": model_id.replace("-", " ").title(),
        "created_at": "2026-10-01T00:00:00Z",
        "lifecycle": "active",
        "capabilities": capabilities,
    }


class ModelServer:
    """Claude by default. With `ollama` set it wants no key, and lists its models as Ollama does."""

    def __init__(self):
        self.url = ""
        self.ollama = False
        self.local_models = [LOCAL]
        self.script = []
        self.always = fails(400, "The test's script has run out")
        self.requests = []
        self.keys = []
        self.app = web.Application(client_max_size=32 << 20)
        self.app.add_routes([web.get("/v1/models", self._models), web.post("/v1/messages", self._messages)])

    def subentry(self, **changes):
        """Return what Home.set_up(subentries=[...]) takes."""
        claude = ["images", "no_thinking", "pdf", "schema"]
        abilities = {LOCAL: ["images", "no_thinking"]} if self.ollama else {FAST: claude, MAIN: [*claude, "low_effort"]}
        data = {
            "url": self.url,
            "api_key": "" if self.ollama else KEY,
            "fast_model": LOCAL if self.ollama else FAST,
            "main_model": LOCAL if self.ollama else MAIN,
            "daily_calls": 200,
            "abilities": abilities,
        }
        return {"subentry_type": Subentry.ANTHROPIC.value, "title": "Model", "unique_id": None, "data": data | changes}

    def _lets_in(self, request):
        # The older SDK sends the first header, the newer one the second.
        headers = request.headers
        self.keys.append(headers.get("x-api-key") or headers.get("authorization", "").removeprefix("Bearer "))
        return self.ollama or self.keys[-1] == KEY

    async def _models(self, request):
        if not self._lets_in(request):
            return fails(401, "invalid x-api-key").response()
        if self.ollama:
            data = [{"id": name, "object": "model", "created": 1, "owned_by": "library"} for name in self.local_models]
            return web.json_response({"object": "list", "data": data or None})
        data = [_listed(model_id) for model_id in (THINKER, MAIN, FAST)]
        return web.json_response({"data": data, "has_more": False, "first_id": THINKER, "last_id": FAST})

    async def _messages(self, request):
        if not self._lets_in(request):
            return fails(401, "invalid x-api-key").response()
        self.requests.append(body := await request.json())
        step = self.script.pop(0) if self.script else self.always
        step = step(body) if callable(step) else step
        step = await step if asyncio.iscoroutine(step) else step
        if step is HANGS:
            await asyncio.Event().wait()
        if isinstance(step, web.Response):
            return step
        if isinstance(step, Failure) and not step.mid_stream:
            return step.response()
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"], "stop_sequence": None}
        if not body.get("stream"):
            usage = {"input_tokens": 100, "output_tokens": 20}
            return web.json_response(message | vars(step) | {"usage": usage})
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for event in _events(message, step):
            await response.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())
        return response


def _events(message, step):
    start = {"content": [], "stop_reason": None, "usage": {"input_tokens": 100, "output_tokens": 1}}
    yield {"type": "message_start", "message": message | start}
    if isinstance(step, Failure):
        yield step.body
        return
    for index, block in enumerate(step.content):
        if block["type"] == "text":
            empty, whole, kind, field = {"text": ""}, block["text"], "text_delta", "text"
        else:
            empty, whole, kind, field = {"input": {}}, json.dumps(block["input"]), "input_json_delta", "partial_json"
        yield {"type": "content_block_start", "index": index, "content_block": block | empty}
        for at in range(0, len(whole), 8):
            yield {"type": "content_block_delta", "index": index, "delta": {"type": kind, field: whole[at : at + 8]}}
        yield {"type": "content_block_stop", "index": index}
    yield {"type": "message_delta", "delta": {"stop_reason": step.stop_reason}, "usage": {"output_tokens": 20}}
    yield {"type": "message_stop"}


@pytest.fixture
async def model_server(socket_enabled):
    """Return a running ModelServer."""
    model = ModelServer()
    async with TestServer(model.app) as server:
        model.url = str(server.make_url("")).rstrip("/")
        yield model
