"""A model behind the Messages API: Claude, or a local server such as Ollama."""

import base64
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from enum import StrEnum
import json
from typing import TYPE_CHECKING, Any, Final, override

from homeassistant.core import HomeAssistant
from homeassistant.helpers.httpx_client import get_async_client
from homeassistant.helpers.importlib import async_import_module

from ..errors import ModelError
from .model import PDF, Attachment, Meter, Model, Question, Tier

if TYPE_CHECKING:
    from .sdk import Connection

ANTHROPIC_URL: Final = "https://api.anthropic.com"

type Json = dict[str, Any]


class Ability(StrEnum):
    """What a server's list says that a model accepts."""

    BETWEEN_TOOLS = "between_tools"
    IMAGES = "images"
    LOW_EFFORT = "low_effort"
    NO_THINKING = "no_thinking"
    PDF = "pdf"
    SCHEMA = "schema"


@dataclass(frozen=True)
class ModelInfo:
    """A model on a server's list."""

    id: str
    name: str
    abilities: frozenset[Ability]


@dataclass(frozen=True)
class ToolCall:
    """A model's wish to use a tool. The arguments are not validated."""

    id: str
    name: str
    arguments: Json


@dataclass(frozen=True)
class Reply:
    """A whole turn of the model. `content` goes back as it is, as the assistant's message in the next call."""

    content: list[Json]
    stop_reason: str | None
    input_tokens: int
    output_tokens: int

    @property
    def text(self) -> str:
        """Return what the model said."""
        return "".join(block["text"] for block in self.content if block["type"] == "text")

    @property
    def tool_calls(self) -> list[ToolCall]:
        """Return the tools that the model asks for."""
        uses = (block for block in self.content if block["type"] == "tool_use")
        return [ToolCall(block["id"], block["name"], block.get("input") or {}) for block in uses]


async def async_connect(hass: HomeAssistant, url: str, api_key: str) -> Connection:
    """Load the SDK, which takes a second or two, and point it at a server."""
    sdk = await async_import_module(hass, f"{__package__}.sdk")
    connection: Connection = await hass.async_add_executor_job(sdk.Connection, url, api_key, get_async_client(hass))
    return connection


class MessagesModel(Model):
    """A fast and a main model on one server."""

    def __init__(
        self, hass: HomeAssistant, meter: Meter, url: str, api_key: str, models: Mapping[Tier, ModelInfo]
    ) -> None:
        """Remember the server; nothing is loaded or sent before the first call."""
        super().__init__(meter)
        self._hass = hass
        self._server = (url, api_key)
        self._models = models
        self._connection: Connection | None = None

    @property
    @override
    def takes_pdf(self) -> bool:
        return all(Ability.PDF in model.abilities for model in self._models.values())

    async def async_stream(
        self,
        *,
        system: str,
        messages: Sequence[Json],
        tools: Sequence[Json] = (),
        tier: Tier = Tier.FAST,
        max_tokens: int = 2000,
        seconds: float = 120,
    ) -> AsyncGenerator[str | Reply]:
        """Yield one turn's text as it comes, and last the whole Reply. Messages and tools are in the API's own form."""
        self._count_call()
        request = self._request(tier, system, messages, max_tokens)
        if tools:
            # Each step of a loop sends the tools and the instructions again. Claude keeps them only if told to.
            kept = {"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}
            request |= {"tools": tools, "system": [kept]}
        async with aclosing((await self._async_connection()).async_stream(request, seconds)) as parts:
            async for part in parts:
                yield self._accept(part) if isinstance(part, Reply) else part

    @override
    async def _async_answer(self, question: Question, tier: Tier) -> str:
        connection = await self._async_connection()
        content = [*map(_block, question.attachments), {"type": "text", "text": question.text or "Answer now."}]
        request = self._request(
            tier, question.instructions, [{"role": "user", "content": content}], question.max_tokens
        )
        if Ability.SCHEMA in self._models[tier].abilities:
            request.setdefault("output_config", {})["format"] = connection.output_format(question.json_schema)
        else:
            shape = json.dumps(question.json_schema, separators=(",", ":"))
            request["system"] += f"\n\nAnswer with one JSON object and nothing else. Its JSON Schema: {shape}"
        return self._accept(await connection.async_create(request, question.seconds)).text

    async def _async_connection(self) -> Connection:
        if self._connection is None:
            self._connection = await async_connect(self._hass, *self._server)
        return self._connection

    def _request(self, tier: Tier, system: str, messages: Sequence[Json], max_tokens: int) -> Json:
        model = self._models[tier]
        request: Json = {"model": model.id, "system": system, "messages": messages, "max_tokens": max_tokens}
        if Ability.NO_THINKING in model.abilities:
            request["thinking"] = {"type": "disabled"}
        elif Ability.BETWEEN_TOOLS in model.abilities:
            request["thinking"] = {"type": "between_tools"}
        if Ability.LOW_EFFORT in model.abilities:
            request["output_config"] = {"effort": "low"}
        return request

    def _accept(self, reply: Reply) -> Reply:
        """Count a reply's tokens, and refuse one that is not whole."""
        self.meter.add(input_tokens=reply.input_tokens, output_tokens=reply.output_tokens)
        if reply.stop_reason == "refusal":
            raise ModelError("model_refused")
        if reply.stop_reason not in {"end_turn", "tool_use", "stop_sequence"}:
            raise ModelError("model_cut_off")
        return reply


def _block(attachment: Attachment) -> Json:
    data = base64.b64encode(attachment.content).decode()
    return {
        "type": "document" if attachment.media_type == PDF else "image",
        "source": {"type": "base64", "media_type": attachment.media_type, "data": data},
    }
