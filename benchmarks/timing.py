"""Time calls to a real Home Assistant over its websocket, and how long its event loop is held meanwhile."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
import platform
from time import perf_counter
from typing import Any

from demo.instance import DOMAIN, ActionError, Instance

PING_SECONDS = 0.005


@dataclass(frozen=True)
class Timed:
    """One call."""

    result: Any
    milliseconds: float
    # The slowest answer to a ping on a second connection: an upper bound on how long the loop was held.
    held_milliseconds: float


class Stopwatch:
    """Two open connections: one that calls, and one that pings."""

    def __init__(self, calls: Any, pings: Any) -> None:
        """Take two signed-in websockets."""
        self._calls, self._pings, self._ids = calls, pings, count(1)

    async def act(self, action: str, /, **fields: object) -> Timed:
        """Time one of our actions."""
        timed = await self.command(
            "call_service", domain=DOMAIN, service=action, service_data=fields, return_response=True
        )
        return Timed(timed.result["response"], timed.milliseconds, timed.held_milliseconds)

    async def command(self, command_type: str, /, **fields: object) -> Timed:
        """Time a websocket command."""
        call = asyncio.create_task(self._round_trip(self._calls, {"type": command_type, **fields}))
        held = 0.0
        while not call.done():
            held = max(held, (await self._round_trip(self._pings, {"type": "ping"}))[1])
            await asyncio.wait([call], timeout=PING_SECONDS)
        reply, milliseconds = call.result()
        if not reply["success"]:
            raise ActionError(f"{fields.get('service', command_type)}: {reply['error']['message']}")
        return Timed(reply["result"], milliseconds, held)

    async def _round_trip(self, websocket: Any, message: dict[str, object]) -> tuple[Any, float]:
        message_id, started = next(self._ids), perf_counter()
        await websocket.send_json({"id": message_id, **message})
        while (reply := await websocket.receive_json())["id"] != message_id or reply["type"] == "event":
            pass
        return reply, (perf_counter() - started) * 1000


@asynccontextmanager
async def stopwatch(instance: Instance) -> AsyncIterator[Stopwatch]:
    """Connect a stopwatch to a running Home Assistant."""
    async with instance.websocket() as calls, instance.websocket() as pings:
        yield Stopwatch(calls, pings)


def machine() -> str:
    """Name the hardware and the Python that a figure was measured on."""
    return f"{platform.machine()}, Python {platform.python_version()}"
