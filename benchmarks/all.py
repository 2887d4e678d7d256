"""Time every action and websocket command in a real Home Assistant, at the usual size and at ten times that."""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from datetime import date, datetime, timedelta
from operator import itemgetter
from statistics import median
from typing import Any

from custom_components.grocery_agent.services import ACTIONS
from demo.household import sample_orders
from demo.instance import DOMAIN, Instance
from tests.history.photos.samples import receipt
from tests.models.server import ModelServer, answer

from . import startup
from .outside import async_add_model, async_add_shops, async_serve_pages, phone_photo
from .sample import LARGE, USUAL, Size, running_household
from .timing import Stopwatch, Timed, machine, stopwatch

ROUNDS = 5


class Tour:
    """Goes through a week's use, and keeps the time of each call."""

    def __init__(self, instance: Instance, watch: Stopwatch, times: dict[str, list[Timed]]) -> None:
        """Take a running household, and the times to add to."""
        self._instance, self._watch, self.times = instance, watch, times

    async def go(self, number: int) -> None:
        """Use everything once, leaving no plan behind."""
        plan = await self._act("plan_week", review=True)
        days = [dinner["date"] for dinner in plan["dinners"]]
        await self._act("confirm_plan")
        await self._act("get_plan")
        await self._act("swap_dinner", date=days[0])
        await self._act("move_dinner", date=days[0], to=days[1])
        plan = await self._act("skip_dinner", date=days[2])
        await self._act("change_item", food=plan["items"][0]["name"], change="drop")
        await self._act("rate_dinner", date=days[0], rating=4)
        await self._act("clear_rating", date=days[0])
        candidate = (await self._act("other_candidates"))["candidates"][0]["recipe"]
        for picked in (True, False):
            await self._act("pick_dinner", recipe=candidate, picked=picked)
        await self._use_cookbook(candidate)
        await self._use_cupboard(date.fromisoformat(plan["start"]) - timedelta(days=number))
        await self._act("add_rule", rule="avoid", value="sesame")
        await self._act("get_rules")
        await self._act("remove_rule", rule="avoid", subject="sesame")
        await self._act("get_photos")
        for name in ("subscribe", "refresh", "rules", "photos", "shops"):
            await self._command(name)
        said = await self._watch.command(
            "conversation/process", text="What's for dinner?", agent_id=f"conversation.{DOMAIN}"
        )
        self.times["conversation"].append(said)
        await self._act("cancel_plan")

    async def go_outside(self, number: int, pages: str, model: ModelServer) -> None:
        """Use everything that needs a web page, a model or a shop."""
        await self._act("import_recipe", url=f"{pages}/{number}")

        day = datetime.now().astimezone().date()
        model.script.append(answer(receipt(date=str(day - timedelta(days=number)), time=f"1{number}:05")))
        (self._instance.household / "receipt.jpg").write_bytes(phone_photo(number))
        photo = (await self._act("read_photo", file="receipt.jpg"))["photos"][0]["photo"]
        await self._command("photo_preview", photo=photo)
        await self._act("correct_photo", photo=photo, title="Market")
        await self._act("undo_photo", photo=photo)

        await self._act("compare_shops", text="100 g cashews, 200 g paneer, garlic")
        await self._watch.act("add_items_to_cart", text="garlic", shop="zepto")
        await self._command("shop_picture", shop="zepto")
        await self._act("mark_ordered", shop="zepto")

        plan = (await self._watch.act("plan_week", days=1, review=True, shop="zepto")).result
        await self._command(
            "offers", start=plan["start"], key=next(filter(None, map(itemgetter("food"), plan["items"])))
        )

    async def _use_cookbook(self, recipe: str) -> None:
        await self._act("get_recipes")
        await self._act("get_recipes", query="spinach curry")
        await self._act("get_recipe", recipe=recipe, servings=6)
        await self._act("add_recipe_to_cart", recipe=recipe)
        await self._command("recipes", query="spinach", limit=48)
        await self._command("recipe", recipe=recipe)
        text = (await self._command("recipe_text", recipe=recipe))["text"].replace("title: ", "title: Our ")
        await self._command("recipe_draft", text=text)
        await self._act("delete_recipe", recipe=(await self._act("save_recipe", text=text))["recipe"])

    async def _use_cupboard(self, last_order: date) -> None:
        (self._instance.household / "orders.csv").write_text(sample_orders(last_order, "en"))
        await self._act("import_orders", file="orders.csv")
        await self._act("get_stock")
        await self._act("set_stock", food="butter", level="out")
        await self._act("restock")
        await self._act("add_items_to_cart", text="2 Äpfel und 3 Bananen")

    async def _act(self, action: str, **fields: object) -> Any:
        self.times[action].append(timed := await self._watch.act(action, **fields))
        return timed.result

    async def _command(self, name: str, **fields: object) -> None:
        self.times[f"websocket {name}"].append(await self._watch.command(f"{DOMAIN}/{name}", **fields))


async def _measure(size: Size) -> dict[str, list[Timed]]:
    async with running_household(size) as instance, AsyncExitStack() as stack:
        times: dict[str, list[Timed]] = defaultdict(list)
        for number in range(ROUNDS):
            # A new connection each round, so that one dashboard is subscribed and not five.
            async with stopwatch(instance) as watch:
                await Tour(instance, watch, times).go(number)
        pages, model = await async_serve_pages(stack), await async_add_model(instance, stack)
        await async_add_shops(instance, stack)
        async with stopwatch(instance) as watch:
            for number in range(ROUNDS):
                await Tour(instance, watch, times).go_outside(number, pages, model)
        return times


def _cells(calls: list[Timed]) -> str:
    taken = [call.milliseconds for call in calls]
    held = max(call.held_milliseconds for call in calls)
    held_without_gc = max(call.held_without_gc_milliseconds for call in calls)
    return f"{median(taken):>10.0f}{max(taken):>9.0f}{held:>11.0f}{held_without_gc:>12.0f}"


async def _main() -> None:
    usual, large = await _measure(USUAL), await _measure(LARGE)
    print(f"Milliseconds over the websocket, {ROUNDS} rounds, slowest first ({machine()})")
    print(f"{'':<22}{USUAL!s:>42}{LARGE!s:>42}")
    print(" " * 22 + f"{'median':>10}{'slowest':>9}{'loop held':>11}{'without GC':>12}" * 2)
    for name in sorted(usual, key=lambda name: -median(call.milliseconds for call in large[name])):
        print(f"{name:<22}{_cells(usual[name])}{_cells(large[name])}")
    print(f"Actions not timed: {', '.join(action.name for action in ACTIONS if action.name not in usual) or 'none'}\n")
    await startup.report()


if __name__ == "__main__":
    asyncio.run(_main())
