"""One step of the tool loop, from either kind of model."""

from collections.abc import AsyncGenerator, Sequence
import json
from typing import Final

from homeassistant.util.ulid import ulid_now
import probatio

from ...models.messages import Json, MessagesModel, Reply
from ...models.model import Model, Question

_CHOICE: Final = probatio.Schema(
    {
        probatio.Required("tool", description="The tool to call, or an empty string to answer in words"): str,
        probatio.Required("arguments", description="The tool's arguments as one JSON object, or an empty string"): str,
        probatio.Required("answer", description="What to say when no tool is called"): str,
    }
)


def async_step(
    model: Model, system: str, messages: Sequence[Json], tools: Sequence[Json]
) -> AsyncGenerator[str | Reply]:
    """Yield the model's text as it comes, and last its whole reply."""
    if isinstance(model, MessagesModel):
        return model.async_stream(system=system, messages=messages, tools=tools)
    return _async_choose(model, system, messages, tools)


async def _async_choose(
    model: Model, system: str, messages: Sequence[Json], tools: Sequence[Json]
) -> AsyncGenerator[str | Reply]:
    """Ask an AI Task entity which tool to call. Handing it the tools would leave the loop and its limit to it."""
    choice = await model.async_ask(
        Question(
            name="chat",
            instructions=f"{system}\nChoose one of these tools, or answer: {json.dumps(tools)}\nThe conversation:",
            schema=_CHOICE,
            text=json.dumps(messages, ensure_ascii=False),
        )
    )
    if not choice["tool"]:
        yield choice["answer"]
        block = {"type": "text", "text": choice["answer"]}
    else:
        try:
            arguments = json.loads(choice["arguments"] or "{}")
        except ValueError:
            arguments = choice["arguments"]
        block = {"type": "tool_use", "id": ulid_now(), "name": choice["tool"], "input": arguments}
    yield Reply([block], None, 0, 0)
