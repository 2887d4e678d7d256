"""Households of a given size for the timing benchmarks, made up from a seed."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, datetime, timedelta
import json
from pathlib import Path
from random import Random
import sys
from tempfile import TemporaryDirectory

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH
from demo.instance import DOMAIN, ROOT, Instance

STARTERS = ROOT / "custom_components" / DOMAIN / "locale/en/starters"
ITEMS_AN_ORDER = 55
GOODS_BOUGHT = 400


@dataclass(frozen=True)
class Size:
    """How much a household has gathered."""

    recipes: int
    years: int

    def __str__(self) -> str:
        """Name the size."""
        return f"{self.recipes:,} recipes, {self.years} year{'s' * (self.years > 1)}"


USUAL, LARGE = Size(200, 1), Size(2000, 10)


@asynccontextmanager
async def running_household(size: Size, seed: int = 0) -> AsyncIterator[Instance]:
    """Run a real Home Assistant with a household of this size."""
    with TemporaryDirectory() as folder:
        instance = Instance(Path(folder), command=(sys.executable, "-m", "benchmarks.launcher", "--skip-pip"))
        furnish(instance, size, Random(seed))
        async with instance:
            await instance.set_up()
            yield instance


def furnish(instance: Instance, size: Size, random: Random) -> None:
    """Write the recipes, the ledger, and the dinners and ratings of the past years."""
    today = datetime.now().astimezone().date()
    weeks = [today - timedelta(weeks=ago) for ago in range(52 * size.years, 0, -1)]
    (instance.household / "recipes").mkdir(parents=True)
    for number, text in enumerate(recipe_files(size.recipes, random)):
        (instance.household / f"recipes/dish-{number}.md").write_text(text, encoding="utf-8")
    (instance.household / "ledger.jsonl").write_text("".join(_orders(weeks, random)), encoding="utf-8")

    history = [
        {"date": str(week + timedelta(days=day)), "recipe": f"dish-{number}", "title": "", "servings": 4, "reason": ""}
        for week in weeks
        for day, number in enumerate(random.sample(range(size.recipes // 2), 4))
    ]
    ratings = {dinner["recipe"]: random.choice((2, 3, 4, 4, 5)) for dinner in history[::2]}
    state = {"version": 1, "key": f"{DOMAIN}.state", "data": {"history": history, "ratings": ratings}}
    (instance.folder / f".storage/{DOMAIN}.state").write_text(json.dumps(state))


def recipe_files(count: int, random: Random) -> Iterator[str]:
    """Yield starters with a title of their own and half of their ingredients taken from others."""
    starters = [file.read_text(encoding="utf-8").splitlines() for file in sorted(STARTERS.glob("*.md"))]
    ingredients = [line for lines in starters for line in lines if line.startswith("- ")]
    for number in range(count):
        lines = [
            random.choice(ingredients) if line.startswith("- ") and random.random() < 0.5 else line
            for line in random.choice(starters)
        ]
        yield "\n".join(
            f"{line.rstrip('"')} {number}{'"' * line.endswith('"')}" if line.startswith("title:") else line
            for line in lines
        )


def _orders(weeks: list[date], random: Random) -> Iterator[str]:
    goods = [food.names[ENGLISH][1] for food in random.sample(list(load_vocabulary()), GOODS_BOUGHT)]
    popularity = [1 / rank for rank in range(2, GOODS_BOUGHT + 2)]
    for week in weeks:
        names: dict[str, None] = {}
        while len(names) < ITEMS_AN_ORDER:
            names[random.choices(goods, popularity)[0]] = None
        items = [{"name": name, "quantity": 500, "unit": "g", "price": 1.99, "by": "person"} for name in names]
        yield (
            json.dumps({"id": f"order-{week}", "kind": "order", "date": str(week), "source": "shop", "items": items})
            + "\n"
        )
