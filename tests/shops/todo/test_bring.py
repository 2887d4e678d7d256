"""Bring!, through Home Assistant's own integration and a local server."""

import pytest

from tests.plans.conftest import write_cookbook

from .lists import Bring


@pytest.fixture
async def bring(dated_home, use_list):
    write_cookbook(dated_home)
    return await use_list(Bring, language="nl-NL")


async def test_items_get_the_catalogues_name_and_the_amount_as_description(dated_home, bring):
    await dated_home.act("add_items_to_cart", text="3 uien, 200 g paneer")
    assert await dated_home.shopping(bring.entity_id) == [("Paneer", "200 g"), ("Uien", "3")]
    assert bring.articles() == [("Paneer", "200 g"), ("Zwiebeln", "3")]


async def test_words_that_say_more_than_the_catalogues_name_stay(dated_home, bring):
    dated_home.write_recipe("crumble", "4 green apples")
    await dated_home.act("add_recipe_to_cart", recipe="crumble")
    assert bring.articles() == [("Green apples", "4")]


async def test_the_week_is_added_once_and_taken_out_again(dated_home, bring):
    await bring.add("Joghurt", "vanille")
    bring.traffic.fail(5, applied=True)
    assert (await dated_home.act("plan_week"))["status"] == "filled"
    await dated_home.restart()
    await dated_home.act("plan_week", dinners=2)
    assert len(bring.articles()) == 4
    assert ("Zwiebeln", "2") in bring.articles()
    await dated_home.act("cancel_plan")
    assert bring.articles() == [("Joghurt", "vanille")]


async def test_a_tick_in_the_app_is_a_purchase_and_its_tile_is_used_again(dated_home, bring):
    await dated_home.act("add_items_to_cart", text="3 onions")
    await bring.tick("Uien")
    await bring.add("Brood")
    await dated_home.pass_days(0.01)
    await dated_home.rest()
    assert [(entry["items"][0]["quantity"], entry["source"]) for entry in dated_home.ledger()] == [(3, "list")]

    await dated_home.act("add_items_to_cart", text="2 onions")
    assert (bring.articles(), len(bring.stored)) == ([("Brot", ""), ("Zwiebeln", "2")], 2)
    assert len(dated_home.ledger()) == 1
