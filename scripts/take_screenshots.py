"""Take pictures of the dashboard, on a real Home Assistant with the starter recipes."""

import argparse
import asyncio
from datetime import date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from demo.household import LANGUAGES, sample_orders
from demo.instance import ROOT, Instance
from tests.frontend.www.tablet import DASHBOARD, LANDSCAPE, PHONE, PORTRAIT, Tablet, Tablets, tablets_for

MENU = ("shakshuka", "chickpea-coconut-curry", "sweetcorn-black-bean-tacos", "pumpkin-lentil-soup")
# Bought at uneven times, so that the agent has something to be unsure of: the days between, and since the last time.
DOUBTFUL = {"oats": (24, 17), "orange juice": (16, 8), "honey": (24, 16)}
SCALE = 1.25


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/screenshots", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="put every view here, in three sizes, light and dark")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    return parser.parse_args()


async def _live_in(instance: Instance, language: str) -> None:
    today = datetime.now().astimezone().date()
    doubtful = (
        f"{today - timedelta(days=since + apart * count + 6 * (count % 2))},{name},1,,2.19\n"
        for name, (apart, since) in DOUBTFUL.items()
        for count in range(4)
    )
    await instance.set_up()
    (instance.household / "orders.csv").write_text(sample_orders(today, language) + "".join(doubtful), encoding="utf-8")
    await instance.act("import_orders", file="orders.csv")
    start = date.fromisoformat((await instance.act("plan_week", dinners=0, review=True))["start"])
    for offset, recipe, rating in zip((0, 1, 3, 5), MENU, (5, 4, None, 5), strict=True):
        await instance.act("swap_dinner", date=str(start + timedelta(days=offset)), recipe=recipe)
        if rating:
            await instance.act("rate_dinner", recipe=recipe, rating=rating)
    await instance.act("confirm_plan")
    for candidate in (await instance.act("other_candidates"))["candidates"][::4]:
        await instance.act("pick_dinner", recipe=candidate["recipe"])
    await instance.add_dashboard(DASHBOARD)


async def _save(tablet: Tablet, path: Path) -> None:
    await tablet.page.locator("h2:visible").first.wait_for()
    await tablet.page.locator(".skeleton:visible").first.wait_for(state="hidden")
    await tablet.page.wait_for_timeout(1000)
    await tablet.page.screenshot(path=path, animations="disabled")
    print(f"{path}: {path.stat().st_size // 1000} kB")


async def _take_for_docs(tablets: Tablets, language: str) -> None:
    folder = ROOT / "docs/images"
    folder.mkdir(exist_ok=True)
    tablet = await tablets.open(language=language, scale=SCALE)
    await _save(tablet, folder / "dashboard.png")
    await tablet.page.locator(".hero .primary").tap()
    await tablet.sheet.locator(".steps .tick").first.tap()
    await _save(tablet, folder / "recipe.png")
    await _save(await tablets.open("plan", language=language, dark=True, scale=SCALE), folder / "plan.png")


async def _take_all(tablets: Tablets, language: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for size in (LANDSCAPE, PORTRAIT, PHONE):
        for theme in ("light", "dark"):
            tablet = await tablets.open(size=size, dark=theme == "dark", language=language)
            await tablet.page.locator(".hero").wait_for()
            for view in ("week", "plan", "cookbook", "rules"):
                await tablet.go(view)
                await _save(tablet, folder / f"{view}-{size[0]}-{theme}.png")
            await tablet.page.close()


async def _run(arguments: argparse.Namespace, folder: Path) -> None:
    async with Instance(folder, language=arguments.language) as instance, tablets_for(instance) as tablets:
        await _live_in(instance, arguments.language)
        if arguments.all:
            await _take_all(tablets, arguments.language, arguments.all)
        else:
            await _take_for_docs(tablets, arguments.language)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(_run(_arguments(), Path(temporary)))
