"""Count a day's calls and tokens."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from homeassistant.util import dt as dt_util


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
