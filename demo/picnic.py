"""Connect the demo to the local Picnic server, with some weeks of deliveries behind it."""

import asyncio
from contextlib import AsyncExitStack
from datetime import datetime, timedelta

from .instance import Instance
from .stand_ins.picnic.server import CODE, EMAIL, PASSWORD, PicnicServer

WEEKS = 10
WEEKLY = {"Weiland bio halfvolle melk": 3, "Volkorenbrood": 2, "Bananen": 1, "Halfvolle yoghurt": 1}


def with_history() -> PicnicServer:
    """Return a server whose account had a delivery each week, the last a week ago."""
    server = PicnicServer()
    today = datetime.now().astimezone().date()
    for weeks_ago in range(WEEKS, 0, -1):
        server.delivered(today - timedelta(weeks=weeks_ago), WEEKLY)
    return server


async def async_log_in(instance: Instance) -> None:
    """Log in as a person would, and wait for Picnic's recipes."""
    login = {"username": EMAIL, "password": PASSWORD, "country_code": "NL"}
    await instance.add_subentry("picnic", login, {"channel": "sms"}, {"code": CODE})
    async with asyncio.timeout(60):
        while True:
            if any(each["recipe"].startswith("picnic:") for each in (await instance.act("get_recipes"))["recipes"]):
                return
            await asyncio.sleep(0.2)


async def async_add_shop(instance: Instance, shop: str, stack: AsyncExitStack) -> None:
    """Start the server, and Home Assistant afresh with the server's address in the place of Picnic's."""
    instance.environment["DEMO_PICNIC_URL"] = await stack.enter_async_context(with_history().serve())
    await instance.stop()
    await instance.start()
    await async_log_in(instance)
