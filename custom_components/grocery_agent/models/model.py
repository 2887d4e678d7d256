"""What the integration asks of a model, and the count of a day's calls."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
import json
from typing import Any, Final

from homeassistant.util import dt as dt_util
import probatio

from ..errors import ModelError


@dataclass(frozen=True)
class Usage:
    """What one day has cost."""

    day: date
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class Meter:
    """Today's usage, and the cap on it."""

    def __init__(self, daily_calls: int, earlier: Usage | None = None) -> None:
        """Go on from an earlier count, if that is today's."""
        self.daily_calls = daily_calls
        self._usage = earlier
        self._listeners: list[Callable[[], None]] = []

    @property
    def usage(self) -> Usage:
        """Return the count since midnight in Home Assistant's time zone."""
        today = dt_util.now().date()
        return self._usage if self._usage and self._usage.day == today else Usage(today)

    def add(self, *, calls: int = 0, input_tokens: int = 0, output_tokens: int = 0) -> None:
        """Add to today's count."""
        old = self.usage
        self._usage = Usage(
            old.day, old.calls + calls, old.input_tokens + input_tokens, old.output_tokens + output_tokens
        )
        for listener in self._listeners.copy():
            listener()

    def add_listener(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call a listener after each change, and return what stops that."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)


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
