"""Time a fill of the local Picnic server from a real Home Assistant, and count the requests that a week takes."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import date, datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import aiohttp

from demo.instance import Instance
from demo.picnic import async_log_in, with_history
from demo.stand_ins.picnic.server import TOKEN, PicnicServer

LATENCY = 0.1
PLAN = "sensor.grocery_agent_plan"
ROUNDS = 3
WEEKS = 8
FOODS = [
    "onion",
    "garlic",
    "milk",
    "butter",
    "egg",
    "feta",
    "halloumi",
    "mozzarella",
    "ricotta",
    "tofu",
    "apple",
    "banana",
    "lemon",
    "lime",
    "avocado",
    "aubergine",
    "courgette",
    "cauliflower",
    "broccoli",
    "tomato",
    "cucumber",
    "leek",
    "radish",
    "carrot",
    "spinach",
    "ginger",
    "couscous",
    "quinoa",
    "macaroni",
    "orzo",
    "penne",
    "spaghetti",
    "honey",
    "peanut butter",
    "tahini",
    "walnut",
    "coconut milk",
    "ketchup",
    "mayonnaise",
    "soy sauce",
]
KINDS = {
    "cart/": "writes",
    "pages/task/": "writes",
    "pages/search": "searches",
    "deliveries": "history",
    "wallet": "history",
    "cart": "cart reads",
    "pages/": "recipes and promotions",
    "user": "login",
}


@asynccontextmanager
async def _household(server: PicnicServer) -> AsyncIterator[tuple[Instance, str]]:
    async with AsyncExitStack() as stack:
        url = await stack.enter_async_context(server.serve())
        folder = Path(stack.enter_context(TemporaryDirectory()))
        instance = await stack.enter_async_context(Instance(folder, environment={"DEMO_PICNIC_URL": url}))
        await instance.set_up()
        await async_log_in(instance)
        await instance.set_options(cart="picnic")
        yield instance, url


async def _rest(instance: Instance, server: PicnicServer) -> None:
    """Reload the integration, which forgets its recent requests as it would by waiting some minutes."""
    server.requests.clear()
    await instance.request("POST", "/api/services/homeassistant/reload_config_entry", {"entity_id": PLAN})
    while True:
        await asyncio.sleep(0.5)
        if "deliveries/summary" in server.requests:
            break
    server.requests.clear()


async def _writes_alone(url: str, packs: Counter[tuple[str | None, str]]) -> float:
    headers = {"x-picnic-auth": TOKEN, "x-picnic-agent": "benchmark", "x-picnic-did": "0" * 16}
    async with aiohttp.ClientSession(url, headers=headers, raise_for_status=True) as session:
        start = perf_counter()
        for (_, product), count in packs.items():
            async with session.post("/api/15/cart/add_product", json={"product_id": product, "count": count}) as reply:
                await reply.read()
        return perf_counter() - start


async def _time_a_fill(today: date) -> None:
    server = PicnicServer()
    async with _household(server) as (instance, url):
        lines = "".join(f"- 100 g {food}\n" for food in FOODS)
        (instance.household / "recipes" / "feast.md").write_text(f"# Feast\n\n## Ingredients\n{lines}")
        times = []
        for _ in range(ROUNDS):
            await _rest(instance, server)
            await instance.act("plan_week", dinners=0, review=True)
            await instance.act("swap_dinner", date=today.isoformat(), recipe="feast")
            server.requests.clear()
            server.latency = LATENCY
            start = perf_counter()
            plan = await instance.act("confirm_plan")
            confirming = perf_counter() - start
            packs, requests = +server.cart, len(server.requests)
            if plan["status"] != "filled" or len(packs) != len(FOODS):
                raise SystemExit(f"The plan is {plan['status']}, with {len(packs)} of {len(FOODS)} items in the cart.")
            server.cart.clear()
            times.append((confirming, await _writes_alone(url, packs)))
            server.latency = 0
            await instance.act("cancel_plan")
    print(f"Confirming {len(FOODS)} items at {LATENCY * 1000:.0f} ms of latency, median of {ROUNDS}")
    print(f"  confirm_plan      {median(confirm for confirm, _ in times):.2f} s, {requests} requests")
    print(f"  its writes alone  {median(alone for _, alone in times):.2f} s")
    print(f"  ratio             {median(confirm / alone for confirm, alone in times):.2f}")


def _report(label: str, server: PicnicServer) -> None:
    kinds = Counter(next(kind for start, kind in KINDS.items() if path.startswith(start)) for path in server.requests)
    parts = ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())
    print(f"  {label:<20} {len(server.requests):>3} requests: {parts}")
    server.requests.clear()


async def _count_requests(today: date) -> None:
    server = with_history()
    print("\nWeeks of four dinners from the starter recipes and Picnic's, each ordered before the next is planned")
    async with _household(server) as (instance, _):
        _report("set-up", server)
        for week in range(WEEKS):
            start = today + timedelta(weeks=week)
            plan = await instance.act("plan_week", start=start.isoformat())
            _report(f"week {week + 1}, {len(plan['items'])} items", server)
            await _rest(instance, server)
            server.check_out(start)


async def _run() -> None:
    today = datetime.now().astimezone().date() + timedelta(days=1)
    await _time_a_fill(today)
    await _count_requests(today)


if __name__ == "__main__":
    asyncio.run(_run())
