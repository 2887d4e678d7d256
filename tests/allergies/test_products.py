"""Staples and products are screened by every word of their names."""

import pytest

from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.rules.rules import Rules
from custom_components.grocery_agent.rules.screen import screen_for
from tests.plans.conftest import recipes
from tests.stock.test_habits import every, import_rows

MEAT_OR_FISH = ("Pizza Hawaï", "Roti Kip Masala", "Marokkaanse Kipbowl", "Schlemmer-Filet")


async def restocked(home, name, rules=""):
    home.write("rules.yaml", f"diet: any\n{rules}")
    await import_rows(home, every(7, f'"{name}",1,', last=8))
    return await home.act("restock")


@pytest.mark.parametrize(
    ("avoid", "name"),
    [
        ("Milch", "Hipp Folgemilch"),
        ("Milch", "Hipp Babygläschen Nudeln mit Käse ab 8. Monat"),
        ("milk", "Olvarit Pasta met kaas 12m+"),
        ("milk", "ja! Milchreis"),
        ("milk", "Haselnuss Creme Nuss & Milch"),
        ("gluten", "Pizza Käse-Quartett"),
        ("gluten", "Big Americans Pizza Cheese Onion"),
        ("gluten", "Honig Snelle Roerbakmie 300 g"),
        ("pork", "Pajariel Chorizo de Leon"),
        ("lupin", "Lupini Beans in Brine"),
    ],
)
async def test_a_staple_with_something_avoided_is_left_out(home, avoid, name):
    assert (await restocked(home, name, f"avoid: [{avoid}]"))["items"] == []
    home.write("rules.yaml", "diet: any")
    assert len((await home.act("restock"))["items"]) == 1


@pytest.mark.parametrize(
    ("avoid", "name"),
    [
        ("nuts", "Butternusskürbis"),
        ("nuts", "Kastanjechampignons"),
        ("nuts", "Palmolive Duschgel Mandel & Milch"),
        ("egg", "Eiertomaten 500g"),
        ("fish", "Appels"),
        ("fish", "Schalotten"),
        ("celery", "Vegetable oil"),
        ("milk", "Kokosmilch"),
    ],
)
async def test_a_look_alike_is_still_bought(home, avoid, name):
    assert len((await restocked(home, name, f"avoid: [{avoid}]"))["items"]) == 1


async def test_a_diet_leaves_staples_alone(home):
    home.write("rules.yaml", "diet: vegan")
    await import_rows(home, every(7, "ham,1,", last=8))
    assert [item["food"] for item in (await home.act("restock"))["items"]] == ["ham"]


@pytest.mark.parametrize("name", MEAT_OR_FISH)
async def test_a_dish_with_meat_or_fish_is_not_vegetarian(home, name):
    assert screen_for(Rules(diet=Diet.VEGETARIAN), load_vocabulary()).product(name).diet
    home.write_recipe("dish", f"1 {name}")
    home.write_recipe("plain", "2 carrots")
    assert recipes(await home.act("plan_week")) == ["plain"]


@pytest.mark.parametrize("name", ["Courvoisier VSOP", "Estrella Damm", "Glen Orrin 12 single malt", "Zorblax 70cl"])
async def test_what_may_be_alcohol_is_asked_about(home, name):
    answer = await restocked(home, name)
    assert (answer["items"], [item["name"] for item in answer["ask"]]) == ([], [name])


@pytest.mark.parametrize(
    "name", ["Heineken 0.0 6x33cl", "Orange juice 1l", "Olive oil 750ml", "Weiland volle melk", "Bavaria blu Weichkäse"]
)
async def test_what_is_known_to_be_free_of_alcohol_is_added(home, name):
    assert len((await restocked(home, name))["items"]) == 1
