"""The cart as the sites are reported to show it: long, slow to load, and with markup of its own."""

import pytest

from .conftest import IMPATIENT, add, statuses


@pytest.fixture
def planned(start):
    async def planned(shop, description=""):
        home = await start(description, cart=shop.shop)
        home.write_recipe("saag", "500 g spinach")
        assert (await home.act("plan_week", dinners=1))["status"] == "filled"
        return home

    return planned


async def test_a_row_far_down_a_long_cart_is_taken_out(planned, shop):
    shop.cart.update([key for key, each in shop.products.items() if "Spinach" not in each.name][:30])
    theirs = shop.holding()
    home = await planned(shop)

    await home.act("cancel_plan")

    assert shop.holding() == theirs


async def test_a_disabled_button_is_an_empty_cart_once_the_page_has_loaded(start, blinkit):
    home = await start(IMPATIENT)
    blinkit.troubles = {"emptyIsDisabled": True}

    assert statuses(await add(home, blinkit, "garlic")) == ["added"]


async def test_a_cart_that_looks_empty_at_first_is_waited_for(planned, shop):
    shop.cart[shop.product("Ghat Tea").id] = 1
    home = await planned(shop, "[seconds]\nsettle = 15\n")
    shop.troubles = {"emptyAtFirst": 0.5}

    await home.act("cancel_plan")

    assert shop.holding() == {"Ghat Tea 250 g": 1}


async def test_a_cart_that_looks_empty_after_a_press_is_waited_for(planned, shop):
    shop.cart[shop.product("Ghat Tea").id] = 1
    home = await planned(shop, "[seconds]\nsettle = 15\n")
    shop.troubles = {"emptyWhileSaving": 0.5}

    await home.act("cancel_plan")

    assert shop.holding() == {"Ghat Tea 250 g": 1}


@pytest.mark.parametrize("call", ["hangs", "fails"])
async def test_a_cart_that_never_loads_was_not_emptied_by_a_person(planned, shop, call):
    home = await planned(shop)
    home.write(f"sites/{shop.shop}.toml", shop.description(IMPATIENT))
    if call == "hangs":
        shop.loading_cart.clear()
    else:
        shop.troubles = {"cartFails": True}

    [item] = (await add(home, shop, "garlic"))["items"]
    assert "could not be opened or read" in item["remark"]

    shop.troubles = {}
    shop.loading_cart.set()
    home.write(f"sites/{shop.shop}.toml", shop.description())
    await home.act("cancel_plan")
    assert shop.holding() == {}
