"""Price memory, fed by a real browser while the household's date moves on."""

from datetime import timedelta
from unittest.mock import PropertyMock, patch

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.grocery_agent.coordinator import GroceryCoordinator
from custom_components.grocery_agent.shops.browser.shop import BrowserShop

from .conftest import add


@pytest.fixture
def today(new_home):
    """Return the household's date as a mock. A frozen clock would stop the waiting for pages too."""
    with (
        patch.object(GroceryCoordinator, "today", new_callable=PropertyMock, return_value=new_home.today) as today,
        patch.object(BrowserShop, "offers_keep", timedelta()),
    ):
        yield today


async def test_a_regular_that_is_clearly_cheaper_is_announced_once(start, zepto, today):
    home = await start()
    regular, other = zepto.product("Gaon Paneer"), zepto.product("Nadi Paneer", "500 g")
    for _ in range(3):
        await add(home, zepto, "200 g paneer")
        today.return_value += timedelta(weeks=1)
    await home.restart()
    changes = async_capture_events(home.hass, "state_changed")
    usual, regular.rupees, other.rupees = regular.rupees, 60, 160

    for _ in range(2):
        await add(home, zepto, "200 g paneer")

    [event] = [each.data["new_state"] for each in changes if each.data["entity_id"] == "event.grocery_agent_bargain"]
    expected = {"event_type": "cheaper", "shop": "zepto", "product": "Gaon Paneer", "price": 60, "usual_price": usual}
    assert expected.items() <= event.attributes.items()


async def test_prices_that_were_seen_feed_a_plan_on_the_list(start, blinkit, zepto):
    home = await start()
    home.write_recipe("tikka", "200 g paneer")
    await home.act("compare_shops", recipe="tikka", fees=False)
    await home.restart()

    plan = await home.act("plan_week", dinners=1)

    assert plan["total"] in [shop.product("Gaon Paneer").rupees for shop in (blinkit, zepto)]
