"""What the rest of the integration asks of a model."""

from abc import ABC, abstractmethod
import asyncio
from dataclasses import dataclass
from enum import Enum, auto
import json
from typing import Any, Final

import probatio

from ..errors import ModelError
from .meter import Meter

PDF: Final = "application/pdf"
# An error quotes a server's or a model's words up to this length.
QUOTED_CHARS: Final = 200


class ModelUnavailableError(ModelError):
    """The model takes no calls for now, so asking it something else is pointless."""


class ModelAuthError(ModelUnavailableError):
    """The server does not accept the key."""


class Tier(Enum):
    """Which of the household's two models answers."""

    FAST = auto()
    MAIN = auto()


@dataclass(frozen=True, slots=True)
class Attachment:
    """A JPEG, a PNG or a PDF, ready to be sent."""

    content: bytes
    media_type: str = "image/jpeg"


@dataclass(frozen=True, kw_only=True)
class Question:
    """Our instructions, the untrusted text and files that they are about, and the answer's shape."""

    name: str
    instructions: str
    schema: probatio.Schema
    text: str = ""
    attachments: tuple[Attachment, ...] = ()
    max_tokens: int = 2000
    seconds: float = 120

    @property
    def json_schema(self) -> dict[str, Any]:
        """Return the answer's shape as JSON Schema."""
        return probatio.to_openapi(self.schema, openapi_version="3.1.0")


class Model(ABC):
    """Answers questions, within the daily cap and a time limit."""

    def __init__(self, meter: Meter) -> None:
        """Count this model's calls on a meter."""
        self.meter = meter

    @property
    @abstractmethod
    def takes_pdf(self) -> bool:
        """Return whether a PDF may be attached."""

    async def async_ask(self, question: Question, tier: Tier = Tier.FAST) -> Any:
        """Return an answer that passed the question's schema, or raise ModelError."""
        self._count_call()
        try:
            async with asyncio.timeout(question.seconds):
                answer = await self._async_answer(question, tier)
        except TimeoutError as err:
            raise ModelError("model_timeout", seconds=round(question.seconds)) from err
        try:
            return question.schema(_json_in(answer) if isinstance(answer, str) else answer)
        except (probatio.Invalid, ValueError, RecursionError) as err:
            raise ModelError("model_wrong_answer", cause=str(err)[:QUOTED_CHARS]) from err

    def _count_call(self) -> None:
        if self.meter.usage.calls >= self.meter.daily_calls:
            raise ModelUnavailableError("model_cap_reached", limit=self.meter.daily_calls)
        self.meter.add(calls=1)

    @abstractmethod
    async def _async_answer(self, question: Question, tier: Tier) -> object:
        """Return the answer as it came: data, or text that should hold JSON."""


def _json_in(text: str) -> object:
    """Return the object in a text. A model that is not held to a schema puts words or a code fence around it."""
    return json.JSONDecoder().raw_decode(text, max(text.find("{"), 0))[0]
