"""Counts, delays and fails the requests to a list."""

import asyncio
from contextlib import asynccontextmanager


class Traffic:
    def __init__(self):
        self.reads = self.writes = self.failures = 0
        # Seconds before each request is handled.
        self.latency = 0
        self._failing = None

    def fail(self, number=1, *, applied):
        """Fail the write that is `number` from now, either before it is applied or by losing its answer."""
        self._failing = (self.writes + number, applied)

    async def read(self):
        self.reads += 1
        await self._wait()

    @asynccontextmanager
    async def write(self, error):
        """Surround a write, and raise `error` if it is the one to fail."""
        self.writes += 1
        number = self.writes
        await self._wait()
        self._check((number, False), error)
        yield
        self._check((number, True), error)

    async def _wait(self):
        if self.latency:
            await asyncio.sleep(self.latency)

    def _check(self, moment, error):
        if moment == self._failing:
            self.failures += 1
            raise error
