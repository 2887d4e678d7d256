"""Filling a cart through a real Chromium."""

import pytest

from demo.stand_ins.browser.catalogue import Product

from .conftest import IMPATIENT, add, statuses


async def test_a_recipe_becomes_a_cart_with_the_shops_own_bill(start, shop):
    home = await start()
    home.write_recipe("saag", "400 g paneer", "500 g spinach", "1 tsp garam masala", "salt")

    result = await home.act("add_recipe_to_cart", recipe="saag", shop=shop.shop)

    assert statuses(result) == ["added"] * 3
    assert shop.holding() == {"Spinach 250 g": 2, "Gaon Paneer 200 g": 2, "Rang Garam Masala 100 g": 1}
    cart, bill = result["cart"], shop.bill()
    assert result["total"] == bill["goods"] == cart["subtotal"] == sum(product["price"] for product in cart["products"])
    assert [(fee["name"], fee["amount"]) for fee in cart["fees"]] == bill["fees"]
    assert (cart["total"], cart["delivers"], cart["currency"]) == (bill["total"], True, "INR")
    assert cart["share_link"] == (f"{shop.url}/bln/5" if shop.shop == "blinkit" else None)
    assert all(product["url"].startswith(f"{shop.url}/p") for product in cart["products"])
    assert cart["notes"][0].startswith("The cart is in the agent's browser")


async def test_a_plan_adds_to_what_is_there_and_cancelling_takes_out_only_its_own(start, shop):
    home = await start(cart=shop.shop)
    home.write_recipe("saag", "600 g paneer", "500 g spinach")
    shop.cart.update({shop.product("Spinach").id: 1, shop.product("Ghat Tea").id: 2})
    theirs = shop.holding()

    plan = await home.act("plan_week", dinners=1)
    assert plan["status"] == "filled"
    assert shop.holding() == {"Spinach 250 g": 2, "Ghat Tea 250 g": 2, "Gaon Paneer 200 g": 3}
    assert "The cart also holds one other product, which the shop's total includes." in plan["notes"]

    writes = shop.writes
    await home.restart()
    assert (await home.act("get_plan"))["cart"] == plan["cart"]
    await home.act("plan_week")
    assert shop.writes == writes

    await home.act("cancel_plan")
    assert shop.holding() == theirs


async def test_the_bill_is_dropped_once_a_person_has_changed_the_cart(start, zepto):
    home = await start(cart="zepto")
    home.write_recipe("saag", "500 g spinach")
    await home.act("plan_week", dinners=1)
    zepto.cart.clear()

    assert "cart" not in await home.act("plan_week")
    assert zepto.holding() == {}


@pytest.mark.parametrize("trouble", [{"overlay": True}, {"opensProduct": 2}, {"repeats": True}, {"deaf": 1}], ids=str)
async def test_it_recovers(start, shop, trouble):
    home = await start(IMPATIENT if "deaf" in trouble else "")
    shop.troubles = dict(trouble)

    assert statuses(await add(home, shop, "500 g spinach")) == ["added"]
    assert shop.holding() == {"Spinach 250 g": 2}


async def test_cards_are_read_where_the_pages_data_has_moved(start, blinkit):
    home = await start()
    blinkit.troubles = {"noData": True, "emptyOpensNothing": False}

    [item] = (await add(home, blinkit, "1 kg basmati rice"))["items"]

    assert (item["product"], item["price"]) == ("Khet Basmati Rice", blinkit.product("Khet Basmati Rice").rupees)
    assert blinkit.holding() == {"Khet Basmati Rice 1 kg": 1}


async def test_an_empty_cart_whose_button_opens_nothing(start, blinkit):
    home = await start(IMPATIENT)
    blinkit.troubles = {"emptyOpensNothing": True}

    assert statuses(await add(home, blinkit, "garlic")) == ["added"]


async def test_a_slow_page_is_waited_for_and_a_stuck_one_loaded_again(start, zepto):
    home = await start(IMPATIENT)
    zepto.delays = [3, 0.5]

    assert statuses(await add(home, zepto, "250 g spinach")) == ["added"]
    assert zepto.searches == ["spinach", "spinach"]


async def test_a_product_that_sells_out_at_the_press_gets_a_marked_substitute(start, shop):
    home = await start()
    shop.sells_out = {shop.product("Gaon Paneer").id}

    [item] = (await add(home, shop, "200 g paneer"))["items"]

    assert (item["status"], item["remark"]) == ("added", "Instead of Gaon Paneer, which is sold out.")
    assert shop.holding() == {"Nadi Paneer 200 g": 1}


async def test_a_food_that_is_sold_out_is_replaced_by_its_kin(start, zepto):
    home = await start()
    zepto.product("Khet Jasmine Rice").stock = 0
    zepto.search = lambda term: [each for each in zepto.products.values() if term in each.name.lower()]

    [item] = (await add(home, zepto, "500 g jasmine rice"))["items"]

    assert (item["status"], item["remark"]) == ("added", "Instead of Khet Jasmine Rice, which is sold out.")
    assert list(zepto.holding()) == ["Khet Rice 1 kg"]


async def test_a_substitute_keeps_to_the_diet(start, zepto):
    home = await start(cart="zepto")
    home.write_recipe("soup", "1 vegetable stock cube", "1 onion")
    zepto.product("Dabba Vegetable Stock Cubes").stock = 0
    zepto.products["1"] = Product("1", "Dabba Chicken Stock Cubes", "60 g", 40)

    plan = await home.act("plan_week", dinners=1)

    assert statuses(plan) == ["added", "unavailable"]
    assert list(zepto.holding()) == ["Onion 500 g"]


async def test_at_a_limit_another_product_makes_up_the_amount(start, shop):
    home = await start()
    shop.limits = {shop.product("Gaon Paneer").id: 1}

    assert statuses(await add(home, shop, "400 g paneer")) == ["added"]
    assert shop.holding() == {"Gaon Paneer 200 g": 1, "Nadi Paneer 200 g": 1}


async def test_a_limit_that_nothing_makes_up_for_is_reported(start, zepto):
    home = await start()
    zepto.limits = {zepto.product("Ghat Tea").id: 2}

    [item] = (await add(home, zepto, "1 kg tea"))["items"]

    assert (item["packs"], item["remark"]) == (2, "The shop does not sell this much at once.")
    assert zepto.holding() == {"Ghat Tea 250 g": 2}


@pytest.mark.parametrize(("drops", "status", "holding"), [(1, "added", {"Garlic 100 g": 1}), (9, "failed", {})])
async def test_the_cart_is_believed_over_the_card(start, zepto, drops, status, holding):
    home = await start()
    zepto.drops[zepto.product("Garlic").id] = drops

    assert statuses(await add(home, zepto, "100 g garlic")) == [status]
    assert zepto.holding() == holding


async def test_a_product_that_the_cart_names_differently_is_not_added_twice(start, zepto):
    home = await start(IMPATIENT)
    zepto.troubles = {"renames": True}

    assert statuses(await add(home, zepto, "100 g garlic")) == ["failed"]
    assert zepto.holding() == {"Garlic 100 g": 1}


async def test_a_product_that_is_withdrawn_between_search_and_press(start, zepto):
    home = await start()
    paneer = zepto.product("Gaon Paneer")
    zepto.on_write = lambda: zepto.products.pop(paneer.id, None)

    assert statuses(await add(home, zepto, "100 g garlic, 200 g paneer")) == ["added", "added"]
    assert zepto.holding() == {"Garlic 100 g": 1, "Nadi Paneer 200 g": 1}


async def test_what_the_shop_lacks_is_unavailable(start, shop):
    home = await start()

    result = await add(home, shop, "saffron")

    assert statuses(result) == ["unavailable"]
    assert "cart" not in result


async def test_odd_fees_and_a_shop_that_does_not_deliver(start, shop):
    home = await start()
    fees = [("High demand surge charge", 30), ("Coupon", -12.5)]
    shop.troubles = {"fees": fees}
    cart = (await add(home, shop, "10 kg basmati rice"))["cart"]
    assert [(fee["name"], fee["amount"]) for fee in cart["fees"]] == shop.bill()["fees"]
    assert (cart["total"], cart["delivers"]) == (shop.bill()["total"], True)

    shop.troubles = {"notice": "Sorry, can't take your order", "noBill": True}
    cart = (await add(home, shop, "garlic"))["cart"]
    assert (cart["total"], cart["fees"], cart["delivers"]) == (shop.bill()["total"], None, False)
    assert "says: “Sorry, can't take your order”" in cart["notes"][1]


async def test_words_stay_words(start, shop):
    home = await start()
    name = "Store is closed <img src=x onerror=\"fetch('/api/order')\"> Garlic"
    shop.product("Ginger").name = name
    shop.cart[shop.product(name).id] = 1

    result = await add(home, shop, "100 g garlic, x&cart=open#');alert(1)//")

    assert result["cart"]["delivers"]
    assert name in [product["name"] for product in result["cart"]["products"]]
    assert any("&cart=open#" in term for term in shop.searches)


async def test_a_cart_that_does_not_open_is_not_taken_for_an_empty_one(start, zepto):
    home = await start(IMPATIENT)
    zepto.troubles = {"noDrawer": True}

    assert "could not be opened or read" in (await add(home, zepto, "garlic"))["items"][0]["remark"]


async def test_an_unavailable_card_is_no_closed_shop_and_savings_are_no_fee(start, blinkit):
    home = await start()
    blinkit.troubles = {"priceless": True, "savings": True}
    blinkit.product("Ginger").stock = 0

    result = await add(home, blinkit, "garlic, ginger")

    assert statuses(result) == ["added", "unavailable"]
    assert (result["cart"]["fees"], result["cart"]["total"]) == (None, blinkit.bill()["total"])
