"""Bring!, through Home Assistant's own integration and a local server."""

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.plans.conftest import write_cookbook

from .bring_server import USER, BringServer

BRING = "todo.home"


@pytest.fixture
async def bring(dated_home, aiohttp_server, socket_enabled, monkeypatch):
    server = BringServer("nl-NL")
    monkeypatch.setattr("bring_api.bring.API_BASE_URL", (await aiohttp_server(server.app)).make_url("/rest/"))
    entry = MockConfigEntry(domain="bring", data={"email": "a@example.com", "password": "p"}, unique_id=USER)
    entry.add_to_hass(dated_home.hass)
    assert await dated_home.hass.config_entries.async_setup(entry.entry_id)
    write_cookbook(dated_home)
    await dated_home.set_up(options={"cart": BRING})
    return server


async def test_items_get_the_catalogues_name_and_the_amount_as_description(dated_home, bring):
    await dated_home.act("add_items_to_cart", text="3 uien, 200 g paneer")
    assert await dated_home.shopping(BRING) == [("Paneer", "200 g"), ("Uien", "3")]
    assert bring.to_buy() == [("Paneer", "200 g"), ("Zwiebeln", "3")]


async def test_words_that_say_more_than_the_catalogues_name_stay(dated_home, bring):
    dated_home.write_recipe("crumble", "4 green apples")
    await dated_home.act("add_recipe_to_cart", recipe="crumble")
    assert bring.to_buy() == [("Green apples", "4")]


async def test_the_week_is_added_once_and_taken_out_again(dated_home, bring):
    bring.put("purchase", "Joghurt", "vanille", "theirs")
    bring.lose_answer_to = 5
    assert (await dated_home.act("plan_week"))["status"] == "filled"
    await dated_home.restart()
    await dated_home.act("plan_week", dinners=2)
    assert len(bring.to_buy()) == 4
    assert ("Zwiebeln", "2") in bring.to_buy()
    await dated_home.act("cancel_plan")
    assert bring.to_buy() == [("Joghurt", "vanille")]


async def test_a_tick_in_the_app_is_a_purchase_and_its_tile_is_used_again(dated_home, bring):
    await dated_home.act("add_items_to_cart", text="3 onions")
    bring.put("recently", "Zwiebeln", "3", bring.items["purchase"][0]["uuid"])
    bring.put("purchase", "Brot", "", "theirs")
    await dated_home.pass_days(0.01)
    await dated_home.hass.async_block_till_done(wait_background_tasks=True)
    assert [(entry["items"][0]["quantity"], entry["source"]) for entry in dated_home.ledger()] == [(3, "list")]

    await dated_home.act("add_items_to_cart", text="2 onions")
    assert (bring.to_buy(), bring.items["recently"]) == ([("Brot", ""), ("Zwiebeln", "2")], [])
    assert len(dated_home.ledger()) == 1
