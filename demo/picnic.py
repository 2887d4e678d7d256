"""Connect the demo to the local Picnic server, with some weeks of deliveries behind it."""

import asyncio
from contextlib import AsyncExitStack
from datetime import datetime, timedelta

from tests.shops.picnic.server import CODE, EMAIL, PASSWORD, PicnicServer

from .instance import Instance

WEEKS = 10
WEEKLY = {"Weiland bio halfvolle melk": 3, "Volkorenbrood": 2, "Bananen": 1, "Halfvolle yoghurt": 1}


async def async_add_shop(instance: Instance, shop: str, stack: AsyncExitStack) -> None:
    """Start the server, and log in to it as a person would."""
    server = PicnicServer()
    today = datetime.now().astimezone().date()
    for weeks_ago in range(WEEKS, 0, -1):
        server.delivered(today - timedelta(weeks=weeks_ago), WEEKLY)
    instance.environment["DEMO_PICNIC_URL"] = await stack.enter_async_context(server.serve())
    await instance.stop()
    await instance.start()
    login = {"username": EMAIL, "password": PASSWORD, "country_code": "NL"}
    await instance.add_subentry(shop, login, {"channel": "sms"}, {"code": CODE})
    async with asyncio.timeout(60):
        while True:
            if any(each["recipe"].startswith(f"{shop}:") for each in (await instance.act("get_recipes"))["recipes"]):
                return
            await asyncio.sleep(0.2)
