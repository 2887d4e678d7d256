"""Many callers at once, and callers that give up."""

import asyncio
from random import Random

import pytest

from tests.fridge import FRIDGE
from tests.plans.conftest import VEGETABLES, as_listed, write_cookbook
from tests.shops.picnic.shopper import WEEK


@pytest.fixture
async def home(dated_home, fridge):
    write_cookbook(dated_home)
    dated_home.write("orders.csv", "date,name\n2026-01-05,coffee\n2026-01-05,coffee\n")
    await dated_home.set_up(options={"cart": FRIDGE})
    return dated_home


@pytest.mark.parametrize("seed", range(2))
async def test_twenty_actions_at_once(home, errors, seed):
    await home.act("set_stock", food="milk", level="out")
    calls = [
        *[("plan_week", {})] * 3,
        ("plan_week", {"servings": 8}),
        *[("restock", {})] * 2,
        *[("add_items_to_cart", {"text": "2 bananas"})] * 3,
        *[("import_orders", {"file": "orders.csv"})] * 3,
        *[("rate_dinner", {"recipe": recipe, "rating": 4}) for recipe in VEGETABLES[:5]],
        *[("add_rule", {"rule": "avoid", "value": food}) for food in ("peanut", "olive", VEGETABLES[5])],
    ]
    Random(seed).shuffle(calls)
    await asyncio.gather(*(home.act(action, **fields) for action, fields in calls))
    await home.restart()

    plan = await home.act("get_plan")
    assert (plan["status"], {dinner["servings"] for dinner in plan["dinners"]}) == ("filled", {8})
    assert await home.shopping(FRIDGE) == sorted({*as_listed(plan), ("Bananas", "6"), ("Milk", "")})
    assert len(home.ledger()) == 2
    assert sum(each["rating"] == 4 for each in (await home.act("get_recipes"))["recipes"]) == 5
    assert sum(rule["rule"] == "avoid" for rule in (await home.act("get_rules"))["rules"]) == 3
    assert not errors()


async def test_twenty_actions_at_once_at_picnic(shopper, picnic, errors):
    await shopper.set_up()
    calls = [
        ("plan_week", {}),
        ("plan_week", {"review": True}),
        ("restock", {}),
        ("add_items_to_cart", {"text": "1 lime"}),
    ]
    await asyncio.gather(*(shopper.act(action, **fields) for action, fields in calls * 5))
    assert picnic.names() == WEEK | {"Limoen": 5}
    assert not errors()


async def test_a_script_that_is_stopped_does_not_stop_its_fill(home, fridge):
    reached, go_on = fridge.pause(2)
    call = asyncio.create_task(home.act("plan_week"))
    await reached.wait()
    call.cancel()
    go_on.set()
    await home.hass.async_block_till_done()
    plan = await home.act("get_plan")
    assert (plan["status"], await home.shopping(FRIDGE)) == ("filled", as_listed(plan))


async def test_a_reload_waits_for_the_fill(home, fridge, errors):
    reached, go_on = fridge.pause(2)
    call = asyncio.create_task(home.act("plan_week"))
    await reached.wait()
    reload = asyncio.create_task(home.hass.config_entries.async_reload(home.entry.entry_id))
    go_on.set()
    plan, _ = await asyncio.gather(call, reload)
    assert (await home.act("get_plan"), await home.shopping(FRIDGE)) == (plan, as_listed(plan))
    assert not errors()
