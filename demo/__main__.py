"""Start a real Home Assistant with a sample household, plan a week and print it."""

import argparse
import asyncio
from contextlib import AsyncExitStack, suppress
from datetime import datetime
from importlib import import_module
from pathlib import Path
import shutil
import sys
from tempfile import TemporaryDirectory
from typing import Any

from .household import LANGUAGES, sample_orders
from .instance import USERNAME, ActionError, Instance

# Each module has `async_add_shop(instance, shop, stack)`, which starts a local stand-in and connects it.
SHOP_MODULES = {"picnic": "picnic", "blinkit": "browser_shops", "zepto": "browser_shops"}
DASHBOARD = "grocery-agent"


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument("--once", action="store_true", help="exit after printing")
    parser.add_argument("--recipes", type=Path, metavar="DIR", help="use a copy of these recipes, not the starters")
    parser.add_argument("--orders", type=Path, metavar="CSV", help="use this order history, not the sample")
    parser.add_argument("--shop", action="append", choices=SHOP_MODULES, default=[], help="fill a local stand-in shop")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--port", type=int, default=0, help="default: any free port")
    arguments = parser.parse_args()
    if arguments.recipes and not arguments.recipes.is_dir():
        parser.error(f"{arguments.recipes} is not a folder")
    if arguments.orders and not arguments.orders.is_file():
        parser.error(f"{arguments.orders} is not a file")
    return arguments


def _furnish(instance: Instance, arguments: argparse.Namespace) -> None:
    instance.household.mkdir()
    if arguments.recipes:
        shutil.copytree(arguments.recipes, instance.household / "recipes", copy_function=shutil.copyfile)
        for folder, _, _ in instance.household.walk():
            folder.chmod(0o755)
    orders = instance.household / "orders.csv"
    if arguments.orders:
        shutil.copyfile(arguments.orders, orders)
    else:
        orders.write_text(sample_orders(datetime.now().astimezone().date(), arguments.language), encoding="utf-8")


def _print_plan(plan: dict[str, Any]) -> None:
    print(f"\nMenu, {plan['start']} to {plan['end']} ({plan['status']})")
    for dinner in plan["dinners"]:
        print(f"  {datetime.fromisoformat(dinner['date']):%a %d %b}  {dinner['title']}: {dinner['reason']}")
    print("\nShopping list")
    for item in plan["items"]:
        product = f"  -> {item['packs']} x {item['product']}" if item["product"] else ""
        status = "" if item["status"] == "added" else f"  [{item['status']}: {item['remark']}]"
        print(f"  {item['name']:<28} {item['amount']:<12} {item['reason']}{product}{status}")
    if plan["ask"]:
        print("\nPerhaps needed")
    for question in plan["ask"]:
        print(f"  {question['name']:<41} {question['reason']}")
    if plan["total"] is not None:
        print(f"\nTotal: {plan['total']:.2f}")
    for note in plan["notes"]:
        print(f"Note: {note}")


async def _run(arguments: argparse.Namespace) -> int:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        in_india = any(SHOP_MODULES[shop] == "browser_shops" for shop in arguments.shop)
        country, currency = ("IN", "INR") if in_india else ("NL", "EUR")
        instance = Instance(
            folder, language=arguments.language, country=country, currency=currency, port=arguments.port
        )
        _furnish(instance, arguments)
        await stack.enter_async_context(instance)
        await instance.set_up()
        await instance.act("import_orders", file="orders.csv")
        for shop in arguments.shop:
            await import_module(f".{SHOP_MODULES[shop]}", __package__).async_add_shop(instance, shop, stack)
        if arguments.shop:
            await instance.set_options(cart=arguments.shop[0])
        _print_plan(await instance.act("plan_week"))
        if in_india:
            await import_module(".browser_shops", __package__).async_tell_story(instance)
        await instance.add_dashboard(DASHBOARD)

        complaints = instance.complaints()
        print(f"\nThe log has {len(complaints)} warnings or errors from Grocery Agent.", *complaints, sep="\n")
        print(f"Home Assistant: {instance.url}/{DASHBOARD} (user {USERNAME}, password {instance.password})", flush=True)
        if not arguments.once:
            print("Press Ctrl+C to stop.", flush=True)
            await instance.process.wait()
        return 1 if complaints else 0


if __name__ == "__main__":
    try:
        with suppress(KeyboardInterrupt):
            sys.exit(asyncio.run(_run(_arguments())))
    except ActionError as error:
        sys.exit(str(error))
