"""Shops whose markup is scrambled, so that only a look at the screenshot finds the products."""

import pytest

from tests.models.server import answer, fails

from .conftest import add, statuses


@pytest.fixture
async def home(start, shops, model_server):
    for shop in shops.values():
        shop.scrambled = True
    return await start(subentries=[model_server.subentry()])


def sees(shop, change=lambda product: product, more=()):
    return lambda _body: answer({"page": "results", "products": [*map(change, shop.layout["products"]), *more]})


async def test_the_model_finds_the_products_and_the_page_has_the_last_word(home, shop, model_server):
    model_server.always = sees(shop, more=[{"name": "Paneer Nobody Sells", "x": 5, "y": 5}])
    shop.cart[shop.product("Ghat Tea").id] = 1
    shop.product("Gaon Paneer").stock = 0
    shop.troubles = {"overlay": 1}

    result = await add(home, shop, "1 kg paneer, 100 g garlic")

    assert statuses(result) == ["added", "added"]
    assert shop.holding() == {"Ghat Tea 250 g": 1, "Nadi Paneer 500 g": 2, "Garlic 100 g": 1}
    assert result["cart"]["total"] == shop.bill()["total"]
    assert len(model_server.requests) == 2
    assert model_server.requests[0]["messages"][0]["content"][0]["source"]["media_type"] == "image/jpeg"


async def test_a_model_that_points_at_the_pay_button_presses_nothing(home, shop, model_server):
    model_server.always = sees(shop, lambda product: product | shop.layout["pay"])

    [item] = (await add(home, shop, "garlic"))["items"]

    assert item["status"] == "failed"
    assert "would have hit something else: “Pay Now”" in item["remark"]
    assert shop.writes == 0


async def test_a_model_that_points_at_another_products_button_presses_nothing(home, zepto, model_server):
    def at_the_last(product):
        return zepto.layout["products"][-1] | {"name": product["name"]}

    model_server.always = sees(zepto, at_the_last)

    assert statuses(await add(home, zepto, "200 g paneer")) == ["failed"]
    assert zepto.writes == 0


@pytest.mark.parametrize(
    ("reply", "says"),
    [
        (answer({"page": "login", "products": []}), "asks for a login"),
        (answer({"page": "results", "products": [{"name": "Made Up"}]}), "does not know"),
        (answer({"page": "results", "products": [{"name": "Garlic", "x": -1, "y": 1e9}]}), "could not read it"),
        (fails(401), "could not read it"),
    ],
)
async def test_an_answer_that_cannot_be_used(home, zepto, model_server, reply, says):
    model_server.always = reply

    [item] = (await add(home, zepto, "garlic"))["items"]

    assert says in item["remark"]
    assert zepto.writes == 0


async def test_a_healthy_page_needs_no_model(home, shop, model_server):
    shop.scrambled = False

    assert statuses(await add(home, shop, "garlic, saffron")) == ["added", "unavailable"]
    assert model_server.requests == []


async def test_without_a_model_it_says_that_the_site_has_changed_and_a_repair_counts_at_once(start, zepto):
    home = await start()
    zepto.scrambled = True
    assert "the site has changed" in (await add(home, zepto, "garlic"))["items"][0]["remark"]

    home.write("sites/zepto.toml", zepto.description('[selectors]\ncard = "main a"\n'))

    assert statuses(await add(home, zepto, "garlic")) == ["added"]
    assert zepto.holding() == {"Garlic 100 g": 1}
