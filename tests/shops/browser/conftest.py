"""One Chromium for all tests, and a household in India with the two stand-in shops."""

from contextlib import AsyncExitStack

from aiohttp import web
from aiohttp.test_utils import TestServer
import pytest

from custom_components.grocery_agent.const import Subentry
from demo.stand_ins.browser.chromium import CHROMIUM, running_chromium
from demo.stand_ins.browser.stand_in import StandIn

# For tests in which the agent has to wait in vain.
IMPATIENT = "[seconds]\npage = 2\npress = 0.4\n"


@pytest.fixture(scope="session")
def chromium():
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    with running_chromium() as address:
        yield address


@pytest.fixture
async def not_a_browser(socket_enabled):
    async with TestServer(web.Application()) as server:
        yield f"127.0.0.1:{server.port}"


@pytest.fixture
async def shops(socket_enabled):
    """Return both stand-ins by id, and fail the test if anything forbidden was pressed or asked."""
    async with AsyncExitStack() as stack:
        shops = {shop: await stack.enter_async_context(StandIn(shop).serve()) for shop in ("blinkit", "zepto")}
        yield shops
    assert [shop.forbidden for shop in shops.values()] == [[], []]


@pytest.fixture(params=["blinkit", "zepto"])
def shop(request, shops):
    """Return each stand-in in turn."""
    return shops[request.param]


@pytest.fixture
def blinkit(shops):
    return shops["blinkit"]


@pytest.fixture
def zepto(shops):
    return shops["zepto"]


@pytest.fixture
async def start(shops, new_home, chromium):
    """Return what sets the household up with both shops. It has no recipes, and a real clock."""

    async def start(description="", *, subentries=(), **options):
        await new_home.hass.config.async_update(country="IN", currency="INR")
        (new_home.folder / "recipes").mkdir(parents=True)
        for shop in shops.values():
            new_home.write(f"sites/{shop.shop}.toml", shop.description(description))
        added = [
            {
                "subentry_type": Subentry.BROWSER_SHOP,
                "title": shop,
                "unique_id": shop,
                "data": {"id": shop, "url": chromium},
            }
            for shop in shops
        ]
        await new_home.set_up(subentries=[*added, *subentries], options=options)
        return new_home

    yield start
    if new_home.entry:
        await new_home.hass.config_entries.async_unload(new_home.entry.entry_id)


async def add(home, shop, text):
    return await home.act("add_items_to_cart", text=text, shop=shop.shop)


def statuses(response):
    return [item["status"] for item in response["items"]]
