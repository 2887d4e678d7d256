"""The anthropic SDK, in the terms of this package. It is slow to import, so async_connect does that on first use."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import AsyncExitStack, contextmanager
from http import HTTPStatus
from typing import Any, Final

import anthropic
import httpx

from ..errors import ModelError
from .messages import Ability, Json, ModelInfo, Reply
from .model import QUOTED_CHARS, ModelAuthError, ModelUnavailableError

_LIST_SECONDS: Final = 15
# The largest page that the API gives.
_LIST_LENGTH: Final = 1000
# Without a key the SDK would look for one in the environment, and send that to the local server.
_NO_KEY: Final = "none"

_CAPABILITIES: Final = {
    Ability.BETWEEN_TOOLS: ("thinking", "types", "between_tools"),
    Ability.IMAGES: ("image_input",),
    Ability.LOW_EFFORT: ("effort", "low"),
    Ability.NO_THINKING: ("thinking", "types", "disabled"),
    Ability.PDF: ("pdf_input",),
    Ability.SCHEMA: ("structured_outputs",),
}
# Ollama lists no capabilities. It drops a schema or a PDF without a word, and it can turn thinking off.
_UNLISTED: Final = frozenset({Ability.IMAGES, Ability.NO_THINKING})


class Connection:
    """One server. The SDK itself retries overload, rate limits and lost connections twice."""

    def __init__(self, url: str, api_key: str, http_client: Any) -> None:
        """Build the client. This blocks."""
        client = anthropic.AsyncAnthropic(base_url=url, api_key=api_key or _NO_KEY, http_client=http_client)
        # Each of these imports more of the SDK.
        self._messages, self._models = client.messages, client.models

    @staticmethod
    def output_format(schema: Json) -> Json:
        """Return what holds an answer to a JSON Schema."""
        return {"type": "json_schema", "schema": anthropic.transform_schema(schema)}

    async def async_list(self) -> list[ModelInfo]:
        """Return the server's models, newest first. This also checks the key."""
        with _translated(_LIST_SECONDS):
            async with asyncio.timeout(_LIST_SECONDS):
                page = await self._models.list(limit=_LIST_LENGTH)
            return [_listed(model.to_dict(warnings=False)) for model in page.data or ()]

    async def async_create(self, request: Json, seconds: float) -> Reply:
        """Return the reply to a request."""
        with _translated(seconds):
            return _reply(await self._messages.create(**request, timeout=seconds))

    async def async_stream(self, request: Json, seconds: float) -> AsyncGenerator[str | Reply]:
        """Yield the text as it comes, and then the reply."""
        # A timeout around a yield would cancel the caller's own work, so each wait has its own.
        deadline = asyncio.get_running_loop().time() + seconds
        with _translated(seconds):
            async with AsyncExitStack() as stack:
                async with asyncio.timeout_at(deadline):
                    stream = await stack.enter_async_context(self._messages.stream(**request, timeout=seconds))
                while True:
                    async with asyncio.timeout_at(deadline):
                        text = await anext(stream.text_stream, None)
                    if text is None:
                        break
                    yield text
                reply = _reply(await stream.get_final_message())
        yield reply


@contextmanager
def _translated(seconds: float) -> Iterator[None]:
    try:
        yield
    except (TimeoutError, anthropic.APITimeoutError, httpx.TimeoutException) as err:
        raise ModelError("model_timeout", seconds=round(seconds)) from err
    except (anthropic.APIConnectionError, httpx.HTTPError) as err:
        raise ModelUnavailableError("model_unreachable") from err
    except anthropic.APIStatusError as err:
        raise _refusal(err) from err
    # The SDK does not validate replies, so a server that speaks something else fails in any of these ways.
    except (anthropic.AnthropicError, AssertionError, AttributeError, LookupError, TypeError, ValueError) as err:
        raise ModelUnavailableError("model_wrong_server") from err


def _refusal(err: anthropic.APIStatusError) -> ModelError:
    match err.body:
        case {"error": {"message": str(cause)}} | {"error": str(cause)}:
            cause = cause[:QUOTED_CHARS]
        case _:
            cause = f"HTTP {err.status_code}"
    match err.status_code:
        case HTTPStatus.UNAUTHORIZED | HTTPStatus.FORBIDDEN:
            return ModelAuthError("model_bad_key")
        case HTTPStatus.TOO_MANY_REQUESTS:
            return ModelUnavailableError("model_rate_limited")
        case HTTPStatus.BAD_REQUEST | HTTPStatus.REQUEST_ENTITY_TOO_LARGE | HTTPStatus.UNPROCESSABLE_ENTITY:
            return ModelError("model_failed", cause=cause)
        # An error in the middle of a stream has the status 200.
        case _:
            return ModelUnavailableError("model_failed", cause=cause)


def _listed(model: Json) -> ModelInfo:
    def supports(path: tuple[str, ...]) -> bool:
        node = model["capabilities"]
        for key in path:
            node = node.get(key) or {}
        return bool(node.get("supported"))

    abilities = _UNLISTED
    if isinstance(model.get("capabilities"), dict):
        abilities = frozenset(ability for ability, path in _CAPABILITIES.items() if supports(path))
    return ModelInfo(model["id"], model.get("display_name") or model["id"], abilities)


def _reply(message: anthropic.types.Message) -> Reply:
    usage = message.usage
    return Reply(
        content=[block.to_dict(exclude_none=True, warnings=False) for block in message.content or ()],
        stop_reason=message.stop_reason,
        input_tokens=usage.input_tokens
        + (usage.cache_creation_input_tokens or 0)
        + (usage.cache_read_input_tokens or 0),
        output_tokens=usage.output_tokens,
    )
