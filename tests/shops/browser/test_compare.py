"""Comparing shops."""

from datetime import timedelta

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util
import pytest

from custom_components.grocery_agent.const import DOMAIN
from custom_components.grocery_agent.shops.browser import trial

from .conftest import IMPATIENT, add


def by_shop(comparison):
    return {shop["shop"]: shop for shop in comparison["shops"]}


async def test_fees_are_seen_the_carts_end_as_they_were_and_the_total_holds(start, blinkit, zepto):
    home = await start()
    home.write_recipe("saag", "200 g paneer", "250 g spinach")
    blinkit.cart.update({blinkit.product("Spinach").id: 1, blinkit.product("Ghat Tea").id: 1})
    before = blinkit.holding()

    comparison = await home.act("compare_shops", recipe="saag", servings=8)

    assert (blinkit.holding(), zepto.holding()) == (before, {})
    quotes = by_shop(comparison)
    assert "together with what its cart already holds" in quotes["blinkit"]["notes"][0]
    assert [item["status"] for item in quotes["zepto"]["items"]] == ["found", "found"]
    assert comparison["recommended"] == min(quotes, key=lambda shop: quotes[shop]["total"])
    assert comparison["reason"].endswith("That includes the fees.")

    sent = await home.act(comparison["send"]["action"], **comparison["send"]["data"], shop="zepto")
    assert (sent["cart"]["total"], sent["cart"]["fees"]) == (quotes["zepto"]["total"], quotes["zepto"]["fees"])


async def test_a_shop_is_not_favoured_for_lacking_things(start, blinkit, zepto):
    home = await start()
    zepto.product("Khet Cashews").stock = 0

    comparison = await home.act("compare_shops", text="100 g cashews, 100 g garlic", fees=False)

    quotes = by_shop(comparison)
    assert quotes["zepto"]["subtotal"] < quotes["blinkit"]["subtotal"]
    assert (comparison["recommended"], quotes["zepto"]["missing"]) == ("blinkit", ["Cashews"])
    assert [(quote["fees"], quote["total"]) for quote in quotes.values()] == [(None, None)] * 2
    assert blinkit.writes == zepto.writes == 0


async def test_a_limit_met_on_the_way_counts_and_a_shop_that_stops_does_not(start, blinkit, zepto):
    home = await start()
    blinkit.troubles = {"wall": "login"}
    zepto.sells_out = {zepto.product("Gaon Paneer").id}

    comparison = await home.act("compare_shops", text="200 g paneer")

    quotes = by_shop(comparison)
    assert "asks for a login" in quotes["blinkit"]["error"]
    assert quotes["zepto"]["items"][0]["product"] == "Nadi Paneer"
    assert quotes["zepto"]["total"] == zepto.product("Nadi Paneer", "200 g").rupees + 46
    assert (comparison["recommended"], zepto.holding()) == ("zepto", {})


async def test_a_plan_that_is_in_one_cart_is_compared_and_moved(start, blinkit, zepto):
    home = await start(cart="blinkit")
    home.write_recipe("paste", "100 g garlic", "100 g ginger")
    plan = await home.act("plan_week", dinners=1)
    writes, filled = blinkit.writes, blinkit.holding()

    comparison = await home.act("compare_shops")

    assert (blinkit.writes, zepto.holding()) == (writes, {})
    assert by_shop(comparison)["blinkit"]["total"] == plan["cart"]["total"]
    await home.act(comparison["send"]["action"], **comparison["send"]["data"], shop="zepto")
    assert (blinkit.holding(), zepto.holding()) == ({}, filled)


async def test_a_trial_that_is_cut_off_is_undone_after_a_restart(start, zepto):
    home = await start()
    garlic = zepto.product("Garlic").id
    zepto.cart[garlic] = 1
    zepto.on_write = lambda: zepto.troubles.update(wall="challenge")

    quote = by_shop(await home.act("compare_shops", text="100 g garlic"))["zepto"]
    assert (quote["fees"], zepto.cart[garlic]) == (None, 2)
    assert "comes out at the next visit" in quote["notes"][0]

    zepto.troubles, zepto.on_write = {}, lambda: None
    await home.restart()
    await add(home, zepto, "100 g ginger")
    assert zepto.holding() == {"Garlic 100 g": 1, "Ginger 100 g": 1}


async def test_a_list_has_no_prices_to_compare(home):
    with pytest.raises(ServiceValidationError, match="No shop with prices"):
        await home.act("compare_shops", text="milk")


async def test_a_product_that_the_cart_names_differently_comes_out_again(start, zepto):
    home = await start()
    zepto.troubles = {"renames": True}

    quote = by_shop(await home.act("compare_shops", text="100 g garlic"))["zepto"]

    assert (quote["total"], zepto.holding()) == (zepto.product("Garlic").rupees + 46, {})


async def test_a_product_that_will_not_come_out_is_named(start, zepto):
    home = await start(IMPATIENT)
    zepto.on_write = lambda: zepto.troubles.update(deaf=True)

    quote = by_shop(await home.act("compare_shops", text="100 g garlic"))["zepto"]

    assert quote["notes"] == ["Zepto did not take these out of its cart again: Garlic."]

    zepto.troubles, zepto.on_write = {}, lambda: None
    await add(home, zepto, "100 g ginger")
    assert zepto.holding() == {"Ginger 100 g": 1}


async def test_what_a_trial_left_long_ago_is_named_and_left(start, zepto, monkeypatch):
    home = await start()
    zepto.on_write = lambda: zepto.troubles.update(wall="challenge")
    await home.act("compare_shops", text="100 g garlic")
    monkeypatch.setattr(trial, "TRIAL_LIFE", timedelta())

    zepto.troubles, zepto.on_write = {}, lambda: None
    result = await add(home, zepto, "100 g ginger")

    assert "Zepto did not take these out of its cart again: Garlic." in result["cart"]["notes"]
    assert zepto.holding() == {"Garlic 100 g": 1, "Ginger 100 g": 1}


async def test_a_trial_that_the_first_version_left_comes_out(start, zepto, hass_storage):
    home = await start()
    await add(home, zepto, "200 g garlic")
    offer = hass_storage[f"{DOMAIN}.cart.zepto"]["data"]["claims"][0]["offer"]
    del hass_storage[f"{DOMAIN}.cart.zepto"]
    loan = {"offer": offer, "before": 1, "packs": 1, "at": dt_util.utcnow().isoformat()}
    hass_storage[f"{DOMAIN}.trial.zepto"] = {"version": 1, "data": {"loans": [loan]}}
    await home.restart()
    await add(home, zepto, "100 g ginger")
    assert zepto.holding() == {"Garlic 100 g": 1, "Ginger 100 g": 1}
    assert f"{DOMAIN}.trial.zepto" not in hass_storage


async def test_what_was_sent_can_be_removed_and_put_back_and_is_sent_once(start, shop):
    home = await start()
    send = (await home.act("compare_shops", text="200 g paneer, 250 g spinach"))["send"]
    assert (home.changes, home.change_id) == ([], None)
    for _ in range(2):
        await home.act(send["action"], **send["data"], shop=shop.shop)
    sent = shop.holding()
    assert list(sent.values()) == [1, 1]
    await home.act("remove_items", text="paneer", shop=shop.shop)
    assert len(shop.holding()) == 1
    await home.act("undo")
    assert shop.holding() == sent
    await home.act("undo")
    assert shop.holding() == {}
