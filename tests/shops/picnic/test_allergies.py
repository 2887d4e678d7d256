"""The products that the agent picks at Picnic are screened, also for a request."""

from random import Random

import pytest

from demo.stand_ins.picnic.account import Product
from tests.allergies.hiding import HOLDERS


def stock(picnic, **prices):
    for number, (name, price) in enumerate(prices.items(), 9000):
        picnic.products[f"s{number}"] = Product(f"s{number}", name.replace("_", " "), "1 stuk", price)


async def test_a_request_gets_a_product_without_what_is_avoided(shopper, picnic):
    stock(picnic, Plantaardige_melk_soja=99, Plantaardige_melk_haver=189)
    shopper.rules("avoid: [soja]")
    answer = await shopper.act("add_items_to_cart", text="plantaardige melk")
    assert len(picnic.names()) == 1
    assert "soja" not in str(picnic.names())
    assert answer["notes"] == []


async def test_what_is_asked_for_by_name_is_bought_with_a_warning(shopper, picnic):
    stock(picnic, Sojadrink=99)
    shopper.rules("avoid: [soja]")
    answer = await shopper.act("add_items_to_cart", text="sojadrink")
    assert picnic.names() == {"Sojadrink": 1}
    assert "your rule to avoid soy" in answer["notes"][0]


async def test_a_vegetarian_dinner_gets_no_pizza_with_meat(shopper, picnic):
    stock(picnic, Pizza_Hawaï=199, Pizza_Boromea=209, Pizza_margherita=299)
    shopper.home.write_recipe("pizza", "1 pizza")
    shopper.home.write("rules.yaml", "diet: vegetarian\ndinners: 3")
    await shopper.act("plan_week")
    assert [name for name in picnic.names() if "Pizza" in name] == ["Pizza margherita"]


@pytest.mark.parametrize("action", ["plan_week", "add_recipe_to_cart", "add_items_to_cart"])
@pytest.mark.parametrize("avoid", HOLDERS)
async def test_a_food_anywhere_in_a_products_name_is_never_sent_in_silence(shopper, picnic, avoid, action):
    rng = Random(f"{avoid} {action}")
    shopper.home.write_recipe("dal", "300 g rice", "200 g spinach")
    names = {_with_food(rng, name, rng.choice(HOLDERS[avoid][1])) for name in ("rijst", "spinazie") * 8}
    # The cheapest on the shelf, and the household's own choice too.
    stock(picnic, **dict.fromkeys(sorted(names), 1))
    shopper.rules(f"avoid: [{avoid}]\nproducts: {{rice: {{picnic: s9000}}}}")
    fields = {"add_recipe_to_cart": {"recipe": "dal"}, "add_items_to_cart": {"text": "rice, spinach"}}
    await shopper.act(action, **fields.get(action, {}))
    assert picnic.names()
    assert names.isdisjoint(picnic.names())


def _with_food(rng, name, food):
    words = ["Weiland", rng.choice(["bio", "fijne", "voordeel"]), name, "500 g"]
    words.insert(rng.randint(0, len(words)), rng.choice(["{}", "met {}", "& {}", "({})", "- {}"]).format(food))
    return " ".join(words)
