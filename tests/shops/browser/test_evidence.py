"""What a failure at a browser shop leaves for a bug report."""

import json
import logging

from custom_components.grocery_agent.diagnostics import async_get_config_entry_diagnostics

from .conftest import IMPATIENT, add, statuses


async def failures(home):
    return (await async_get_config_entry_diagnostics(home.hass, home.entry))["failures"]


async def test_a_cart_that_cannot_be_read_leaves_its_markup_and_none_of_its_words(start, zepto, caplog):
    caplog.set_level(logging.DEBUG, "custom_components.grocery_agent")
    home = await start(f'[selectors]\nrow = "tr"\n{IMPATIENT}')
    tea = zepto.product("Ghat Tea")
    zepto.cart[tea.id] = 1

    await add(home, zepto, "garlic")

    [failure] = await failures(home)
    assert (failure["shop"], failure["request"]) == ("zepto", "read the cart")
    assert "site_cart_unread" in failure["errors"][0]
    assert "GET /api/cart: 200" in failure["calls"]
    assert (failure["markup"]["selectors"]["row"], failure["markup"]["selectors"]["row_count"]) == (0, 1)
    assert failure["markup"]["marks"]["p[data-testid=*-cart-qty]"] == 1
    assert "zepto: GET /api/cart: 200" in caplog.text
    logged = [record.getMessage() for record in caplog.records if record.name.startswith("custom_components")]
    for private in ("Indiranagar", "127.0.0.1", "Ghat", tea.id):
        assert private not in json.dumps([failure, logged])


async def test_search_data_that_has_changed_leaves_its_shape(start, blinkit):
    home = await start('[replies]\nproducts = "response.widgets"\n')

    assert statuses(await add(home, blinkit, "garlic")) == ["added"]

    [failure] = await failures(home)
    assert failure["answer"]["cart_item.product_name"] == "str"
    assert "garlic" not in json.dumps(failure).lower()


async def test_a_browser_that_is_not_there_leaves_no_address(new_home, not_a_browser):
    data = {"id": "zepto", "url": f"ws://{not_a_browser}/?token=secret"}
    subentry = {"subentry_type": "browser_shop", "title": "", "unique_id": "zepto", "data": data}
    await new_home.set_up(starters=False, subentries=[subentry])

    await new_home.act("add_items_to_cart", text="milk", shop="zepto")

    kept = json.dumps(await failures(new_home))
    assert "browser_unreachable" in kept
    assert "127.0.0.1" not in kept
    assert "secret" not in kept
