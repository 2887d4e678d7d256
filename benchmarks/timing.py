"""Time calls to a real Home Assistant over its websocket, and how long its event loop is held meanwhile."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
import platform
from time import perf_counter
from typing import Any

from demo.instance import DOMAIN, ActionError, Instance

from .launcher import COLLECTIONS

PING_SECONDS = 0.005

# From and to, by `perf_counter`, which all processes share.
type Span = tuple[float, float]


@dataclass(frozen=True)
class Timed:
    """One call."""

    result: Any
    milliseconds: float
    # The slowest answer to a ping on a second connection: an upper bound on how long the loop was held.
    held_milliseconds: float
    # The same, less the time in which Python's full garbage collection stopped every thread.
    held_without_gc_milliseconds: float


class Stopwatch:
    """Two open connections: one that calls, and one that pings."""

    def __init__(self, calls: Any, pings: Any, collections: Path) -> None:
        """Take two signed-in websockets, and the file in which the launcher notes garbage collections."""
        self._calls, self._pings, self._collections, self._ids = calls, pings, collections, count(1)

    async def act(self, action: str, /, **fields: object) -> Timed:
        """Time one of our actions."""
        timed = await self.command(
            "call_service", domain=DOMAIN, service=action, service_data=fields, return_response=True
        )
        return replace(timed, result=timed.result["response"])

    async def command(self, command_type: str, /, **fields: object) -> Timed:
        """Time a websocket command."""
        call = asyncio.create_task(self._round_trip(self._calls, {"type": command_type, **fields}))
        pings = []
        while not call.done():
            pings.append((await self._round_trip(self._pings, {"type": "ping"}))[1:])
            await asyncio.wait([call], timeout=PING_SECONDS)
        reply, sent, answered = call.result()
        if not reply["success"]:
            raise ActionError(f"{fields.get('service', command_type)}: {reply['error']['message']}")
        pauses = self._pauses()
        held = max(end - start for start, end in pings)
        held_without_gc = max(ping[1] - ping[0] - sum(_overlap(ping, pause) for pause in pauses) for ping in pings)
        return Timed(reply["result"], (answered - sent) * 1000, held * 1000, held_without_gc * 1000)

    def _pauses(self) -> list[Span]:
        lines = self._collections.read_text().splitlines() if self._collections.exists() else []
        return [(float(start), float(end)) for start, end in map(str.split, lines)]

    async def _round_trip(self, websocket: Any, message: dict[str, object]) -> tuple[Any, float, float]:
        message_id, started = next(self._ids), perf_counter()
        await websocket.send_json({"id": message_id, **message})
        while (reply := await websocket.receive_json())["id"] != message_id or reply["type"] == "event":
            pass
        return reply, started, perf_counter()


def _overlap(one: Span, other: Span) -> float:
    return max(0, min(one[1], other[1]) - max(one[0], other[0]))


@asynccontextmanager
async def stopwatch(instance: Instance) -> AsyncIterator[Stopwatch]:
    """Connect a stopwatch to a running Home Assistant."""
    async with instance.websocket() as calls, instance.websocket() as pings:
        yield Stopwatch(calls, pings, instance.folder / COLLECTIONS)


def machine() -> str:
    """Name the hardware and the Python that a figure was measured on."""
    return f"{platform.machine()}, Python {platform.python_version()}"
