"""Stay below the rate at which Picnic blocks an address, and keep quiet once it has."""

import asyncio
from datetime import datetime, timedelta
from math import ceil

from homeassistant.util import dt as dt_util

from ....errors import ShopUnavailableError

# A few hundred quick requests bring a block. A first week fits in one burst, and after it there are two a second.
BURST = 150
PAUSE_SECONDS = 0.5
# A block lasts about ten minutes, and a request during it starts it afresh.
FIRST_WAIT = timedelta(minutes=11)
LONGEST_WAIT = timedelta(hours=2)


class Pace:
    """A token bucket, and the time at which a block should be over."""

    def __init__(self) -> None:
        """Start with a whole burst to spend."""
        self._rested_at = 0.0
        self._blocked_until: datetime | None = None
        self._next_wait = FIRST_WAIT

    async def async_wait(self) -> None:
        """Wait for a turn, or raise at once during a block."""
        self._raise_if_blocked()
        now = asyncio.get_running_loop().time()
        self._rested_at = max(self._rested_at, now) + PAUSE_SECONDS
        if (delay := self._rested_at - now - BURST * PAUSE_SECONDS) > 0:
            await asyncio.sleep(delay)
            self._raise_if_blocked()

    def note_success(self) -> None:
        """Forget earlier blocks."""
        self._next_wait = FIRST_WAIT

    def note_block(self) -> ShopUnavailableError:
        """Start a wait, twice as long as the last if that one did not help, and return the error to raise."""
        # Requests that were under way together report the same block.
        if not self._minutes_left():
            self._blocked_until = dt_util.utcnow() + self._next_wait
            self._next_wait = min(self._next_wait * 2, LONGEST_WAIT)
        return ShopUnavailableError("picnic_blocked", minutes=self._minutes_left())

    def _minutes_left(self) -> int:
        if self._blocked_until is None:
            return 0
        return max(ceil((self._blocked_until - dt_util.utcnow()) / timedelta(minutes=1)), 0)

    def _raise_if_blocked(self) -> None:
        if minutes := self._minutes_left():
            raise ShopUnavailableError("picnic_blocked", minutes=minutes)
