"""How fast the dashboard loads and answers taps, with the CPU slowed four times and 2,000 recipes."""

import asyncio
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.async_api import Locator, Page

from demo.instance import DOMAIN, ROOT, Instance
from tests.frontend.www.tablet import DASHBOARD, Tablet, tablets_for

RECIPES = 2000
SLOWDOWN = 4
LOADS = 5
TAPS = 5
PLAIN = "plain-kitchen"

# `painted(selector)` gives the time of the first finished frame in which a shadow root holds a match.
_WATCH = """
const roots = [];
const attachShadow = Element.prototype.attachShadow;
Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    if (/^(grocery-agent|hui-heading)/.test(this.localName)) roots.push(root);
    return root;
};
window.count = (selector) =>
    roots.reduce((sum, root) => sum + (root.host.isConnected && root.querySelectorAll(selector).length), 0);
window.painted = (done) => new Promise(function look(resolve) {
    requestAnimationFrame(() => done()
        ? scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" })
        : look(resolve));
});
window.loaded = painted(() => count(".hero .laid, .container"));
addEventListener("pointerup", (event) => { window.lifted = event.timeStamp; }, true);
"""
_AWAIT_CHANGE = """selector => {
    const before = count(selector);
    window.shown = painted(() => count(selector) !== before);
}"""


def _write_recipes(folder: Path) -> None:
    folder.mkdir(parents=True)
    starters = sorted((ROOT / "custom_components" / DOMAIN / "cookbook/starters/en").glob("*.md"))
    for number, starter in enumerate(islice(cycle(starters), RECIPES)):
        text = starter.read_text(encoding="utf-8").replace("title: ", f"title: {number} ", 1)
        (folder / f"{number}.md").write_text(text, encoding="utf-8")


async def _add_plain_dashboard(instance: Instance, page: Page) -> None:
    """Add a dashboard of our views and sections, with a built-in heading in the place of each card."""
    config = await page.locator("home-assistant").evaluate(
        "({ hass }) => customElements.get('ll-strategy-dashboard-grocery-agent').generate({}, hass)"
    )
    for view in config["views"]:
        for section in view["sections"]:
            section["cards"] = [{"type": "heading", "heading": "Kitchen"} for _ in section["cards"]]
    await instance.command("lovelace/dashboards/create", url_path=PLAIN, title="Plain")
    await instance.command("lovelace/config/save", url_path=PLAIN, config=config)


async def _slow_down(tablet: Tablet, *, blocked: list[str]) -> None:
    await tablet.page.locator(".hero").wait_for()
    await tablet.page.add_init_script(_WATCH)
    session = await tablet.page.context.new_cdp_session(tablet.page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    await session.send("Network.enable")
    await session.send("Network.setBlockedURLs", {"urls": blocked})


async def _load(page: Page, dashboard: str) -> float:
    await page.goto(f"/{dashboard}/week", wait_until="commit")
    milliseconds = float(await page.evaluate("loaded"))
    await page.wait_for_timeout(1000)
    return milliseconds


async def _tap(page: Page, target: Locator, effect: str) -> float:
    """Return the time from lifting the finger to the end of the first frame that shows the effect."""
    await target.scroll_into_view_if_needed()
    await page.wait_for_timeout(400)
    await page.evaluate(_AWAIT_CHANGE, effect)
    # Not target.tap(), whose own checks would run on the slowed page.
    box = await target.bounding_box()
    assert box
    await page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return float(await page.evaluate("async () => await shown - lifted"))


async def _measure_taps(tablet: Tablet) -> None:
    page = tablet.page
    for view, name, targets, effect in (
        ("week", "rate a dinner", ".hero .star", ".star.lit"),
        ("week", "pick a candidate", "grocery-agent-next-week .dish >> nth=0", "[aria-pressed=true]"),
        ("week", "open a recipe", ".hero .primary", "dialog[open]"),
        ("plan", "drop an item", ".aisles li > .button >> nth=0", ".item"),
        ("plan", "open an item", ".item >> nth=0", "dialog[open]"),
        ("cookbook", "turn a filter on", ".filters .chip >> nth=1", "[aria-pressed=true]"),
    ):
        await tablet.go(view)
        await page.locator(targets).first.wait_for()
        found, times = await page.locator(targets).all(), []
        for target in islice(cycle(found), TAPS):
            times.append(await _tap(page, target, effect))
            await page.keyboard.press("Escape")
        print(f"{name:<18} median {median(times):4.0f} ms, slowest {max(times):4.0f} ms")


async def _run(folder: Path) -> None:
    instance = Instance(folder)
    _write_recipes(instance.household / "recipes")
    async with instance, tablets_for(instance) as tablets:
        await instance.set_up()
        await instance.act("plan_week")
        await instance.add_dashboard(DASHBOARD)
        plain, ours = await tablets.open(), await tablets.open()
        await _slow_down(plain, blocked=[f"*/{DOMAIN}/*"])
        await _slow_down(ours, blocked=[])
        await _add_plain_dashboard(instance, ours.page)
        # In turns, so that other work on the machine weighs on both alike.
        loads = [(await _load(plain.page, PLAIN), await _load(ours.page, DASHBOARD)) for _ in range(LOADS)]
        without, with_cards = map(median, zip(*loads, strict=True))
        print(f"{RECIPES} recipes, CPU slowed {SLOWDOWN} times, files in the browser's cache")
        print(f"load: {without:.0f} ms without our cards, {with_cards:.0f} ms with: {with_cards - without:+.0f} ms")
        await plain.page.close()
        await _measure_taps(ours)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(_run(Path(temporary)))
