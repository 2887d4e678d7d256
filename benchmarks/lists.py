"""Time a fill of each to-do list beside the same lines added with bare `todo.add_item` calls.

Home Assistant runs in this process, since the integrations' clients have to be pointed at the local servers.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
import logging
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

import tests.ha_compat  # noqa: F401

# isort: split
from aiohttp import ThreadedResolver
from homeassistant import loader
from homeassistant.helpers import frame
from pytest_homeassistant_custom_component.common import async_test_home_assistant
from pytest_socket import socket_allow_hosts

from tests.home import Home
from tests.shops.todo.lists import LISTS
from tests.shops.todo.lists.base import RemoteList, TodoList

from .fill import FOODS
from .timing import machine

GOAL = 1.5
LATENCY = 0.02
LINES = 36
ROUNDS = 3


@dataclass(frozen=True)
class Cost:
    """What one fill took."""

    seconds: float
    reads: int
    writes: int


@asynccontextmanager
async def _household(kind: type[TodoList]) -> AsyncIterator[TodoList]:
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        # Home Assistant would otherwise open its own port, send mDNS queries, and probe for its address.
        resolver = ThreadedResolver()
        resolver.real_close = resolver.close
        stack.enter_context(patch("homeassistant.helpers.aiohttp_client._async_make_resolver", lambda _: resolver))
        stack.enter_context(patch("homeassistant.components.http.HomeAssistantHTTP.async_bind"))
        stack.enter_context(patch("homeassistant.components.http.HomeAssistantHTTP.start"))
        stack.enter_context(patch("homeassistant.components.network.util.async_get_source_ip", lambda _: "127.0.0.1"))

        hass = await stack.enter_async_context(async_test_home_assistant(config_dir=folder))
        stack.push_async_callback(hass.async_stop, force=True)
        del hass.data[loader.DATA_CUSTOM_COMPONENTS]
        frame.async_setup(hass)
        home = Home(hass, Path(folder))
        await home.configure()
        home.write_recipe("feast", *(f"100 g {food}" for food in FOODS[:LINES]))
        todo = await stack.enter_async_context(kind(home))
        await todo.set_up_as_cart(starters=False)
        yield todo


async def _cost(todo: TodoList, fill: Awaitable[object]) -> Cost:
    """Time a fill until Home Assistant shows it, which on some lists is after the last call has returned."""
    await todo.poll()
    traffic = todo.traffic
    reads, writes = traffic.reads, traffic.writes
    traffic.latency = LATENCY if isinstance(todo, RemoteList) else 0
    start = perf_counter()
    await fill
    await todo.hass.async_block_till_done()
    seconds = perf_counter() - start
    traffic.latency = 0
    return Cost(seconds, traffic.reads - reads, traffic.writes - writes)


async def _add_bare(todo: TodoList, items: list[dict[str, str]]) -> None:
    for item in items:
        name, amount = item["name"], item["amount"]
        fields = {"item": name, "description": amount} if todo.has_descriptions else {"item": f"{name} ({amount})"}
        await todo.hass.services.async_call("todo", "add_item", {"entity_id": todo.entity_id, **fields}, blocking=True)


async def _round(kind: type[TodoList]) -> tuple[Cost, Cost, str]:
    """Fill an empty list both ways. Return our cost, the bare one, and what went wrong with ours."""
    async with _household(kind) as todo:
        items = (await todo.home.act("plan_week", dinners=1, review=True))["items"]
        ours = await _cost(todo, todo.home.act("confirm_plan"))
        status, lines = (await todo.home.act("get_plan"))["status"], len(await todo.lines())
    async with _household(kind) as todo:
        bare = await _cost(todo, _add_bare(todo, items))
    return ours, bare, "" if (status, lines) == ("filled", LINES) else f"  {status}, with {lines} lines"


def _cells(costs: tuple[Cost, ...]) -> str:
    middle = sorted(costs, key=lambda cost: cost.seconds)[len(costs) // 2]
    return f"{middle.seconds * 1000:>10.0f}{middle.reads:>7}{middle.writes:>7}"


async def _main() -> None:
    print(f"{LINES} lines, with {LATENCY * 1000:.0f} ms of latency at the servers, median of {ROUNDS} ({machine()})")
    print(f"{'':<14}{'confirm_plan':>24}{'bare todo.add_item':>24}")
    print(" " * 14 + f"{'ms':>10}{'reads':>7}{'writes':>7}" * 2 + f"{'ratio':>8} (goal: at most {GOAL})")
    for name, kind in LISTS.items():
        ours, bare, faults = zip(*[await _round(kind) for _ in range(ROUNDS)], strict=True)
        ratio = median(one.seconds / other.seconds for one, other in zip(ours, bare, strict=True))
        print(f"{name:<14}{_cells(ours)}{_cells(bare)}{ratio:>8.2f}{max(faults)}", flush=True)


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)
    socket_allow_hosts(["127.0.0.1"], allow_unix_socket=True)
    asyncio.run(_main())
