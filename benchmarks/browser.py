"""Send lists from a real Home Assistant through a real Chromium to local shops that sell a real catalogue."""

import argparse
import asyncio
from collections import Counter
from collections.abc import Iterable
from contextlib import AsyncExitStack
import json
from pathlib import Path
from random import Random
import re
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from aiohttp.test_utils import TestServer
import psutil

from demo.browser_shops import async_connect
from demo.instance import Instance
from demo.stand_ins.browser.catalogue import Product
from demo.stand_ins.browser.stand_in import StandIn
from tests.models.server import KEY, ModelServer
from tests.shared import DATA, Row, read_rows

from .browser_lists import FOODS
from .scoring import argument_parser, write_rows

LISTS = 20
ITEMS = 12
SOLD_OUT = 0.05
# As much as the pack search lets an amount fall short.
ENOUGH = 0.94


def products_of(rows: list[Row], random: Random) -> list[Product]:
    """Return a catalogue's products, some of them sold out."""
    return [
        Product(row["id"], row["name"], row["size"], row["price"], stock=0 if random.random() < SOLD_OUT else 20)
        for row in rows
        if row["price"]
    ]


def grams_of(product: Product) -> int:
    """Return what a pack weighs. This catalogue gives every size in grams."""
    return int(match[1]) if (match := re.fullmatch(r"(\d+) g", product.size or "")) else 0


def verdict(shop: StandIn, food: str, grams: int) -> str:
    """Judge an item by the shop's own cart: enough of the right products, and no pack that could be left out."""
    right = [product for product in shop.products.values() if re.search(FOODS[food][1], product.name)]
    if not any(product.stock for product in right):
        return "not_stocked"
    packs = [grams_of(product) for product in right for _ in range(shop.cart[product.id])]
    if not packs:
        return "missing_or_wrong_product"
    return "right" if sum(packs) >= ENOUGH * grams and sum(packs) - min(packs) < grams else "wrong_amount"


def strays(shop: StandIn, foods: Iterable[str]) -> list[str]:
    """Return the products in the cart that are right for none of the foods."""
    pattern = "|".join(FOODS[food][1] for food in foods)
    return [name for key in +shop.cart if not re.search(pattern, name := shop.products[key].name)]


async def async_measure(arguments: argparse.Namespace) -> Row:
    """Return the figures. The lists go in turn to the shop with Zepto's markup and the one with Blinkit's."""
    random, model = Random(9), ModelServer()
    products = products_of(read_rows(arguments.input), random)
    shops = [StandIn(shop, products) for shop in ("zepto", "blinkit")]
    answers, seconds = [], []
    async with AsyncExitStack() as stack:
        instance = Instance(Path(stack.enter_context(TemporaryDirectory())), country="IN", currency="INR")
        await stack.enter_async_context(instance)
        await instance.set_up()
        server = await stack.enter_async_context(TestServer(model.app))
        await instance.add_subentry("anthropic", {"url": str(server.make_url("")), "api_key": KEY}, {})
        for shop in shops:
            await async_connect(instance, shop, stack)
        model.requests.clear()
        process = psutil.Process(instance.process.pid)
        cpu = -sum(process.cpu_times()[:2])
        for number in range(LISTS):
            shop = shops[number % len(shops)]
            shop.cart.clear()
            wanted = {food: random.choice(FOODS[food][0]) for food in random.sample(sorted(FOODS), ITEMS)}
            text = "\n".join(f"{grams} g {food}" for food, grams in wanted.items())
            started = perf_counter()
            result = await instance.act("add_items_to_cart", text=text, shop=shop.shop)
            seconds.append((perf_counter() - started) / ITEMS)
            answers.append(
                {
                    "verdicts": {f"{grams} g {food}": verdict(shop, food, grams) for food, grams in wanted.items()},
                    "cart": shop.holding(),
                    "strays": strays(shop, wanted),
                    "total_is_the_shops": result.get("cart", {}).get("total") == round(shop.bill()["total"], 2),
                }
            )
        cpu += sum(process.cpu_times()[:2])
    if arguments.answers:
        write_rows(arguments.answers, answers)
    verdicts = Counter(each for answer in answers for each in answer["verdicts"].values())
    stocked = verdicts.total() - verdicts["not_stocked"]
    return {
        "items": dict(verdicts),
        "right_share_of_stocked": round(verdicts["right"] / stocked, 3) if stocked else None,
        "products_that_are_no_items": sum(len(answer["strays"]) for answer in answers),
        "lists_with_the_shops_total": sum(answer["total_is_the_shops"] for answer in answers),
        "model_calls": len(model.requests),
        "forbidden_presses": sum(len(shop.forbidden) for shop in shops),
        "home_assistant_cpu_seconds_an_item": round(cpu / LISTS / ITEMS, 3),
        # Wall time, so Chromium's and the local shop's are in it. Later lists find some offers remembered.
        "seconds_an_item": {
            "median": round(median(seconds), 3),
            "first_list": round(seconds[0], 3),
            "slowest_list": round(max(seconds), 3),
        },
    }


if __name__ == "__main__":
    parser = argument_parser(__doc__, DATA / "catalogue/in-zepto.jsonl.gz")
    print(json.dumps(asyncio.run(async_measure(parser.parse_args())), indent=2))
