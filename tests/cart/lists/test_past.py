"""What becomes of old lines when a new plan is made."""

import pytest

from tests.home import BUILT_IN
from tests.plans.conftest import as_listed, quantities, write_cookbook


@pytest.fixture
async def home(dated_home):
    write_cookbook(dated_home)
    await dated_home.set_up()
    return dated_home


@pytest.mark.parametrize("days", [7, 42])
async def test_a_list_that_nobody_ticks_does_not_grow(home, days):
    for _ in range(13):
        plan = await home.act("plan_week")
        assert await home.shopping() == as_listed(plan)
        await home.pass_days(days)


async def test_requests_staples_and_rewritten_lines_stay(home):
    home.write("rules.yaml", "restock_days: {milk: 3}")
    old = await home.act("plan_week")
    await home.act("add_items_to_cart", text="2 onions, candles")
    await home.call("todo.update_item", BUILT_IN, item="Leeks", description="thin ones")
    await home.pass_days(7)
    before = await home.shopping()
    plan = await home.act("plan_week")
    assert dict(await home.shopping()) == dict(as_listed(plan)) | {
        "Onions": str(quantities(plan)["onion"] + 2),
        "Candles": "",
        "Leeks": "thin ones",
    }
    assert "milk" in quantities(plan)
    assert old["items"][0]["name"] in next(each for each in home.changes if each.startswith("Removed"))
    await home.act("undo")
    assert await home.shopping() == before


async def test_planning_ahead_takes_off_only_what_is_for_dinners_that_are_past(home):
    plan = await home.act("plan_week")
    await home.pass_days(3)
    await home.act("plan_week", dinners=0)
    coming = [dinner["recipe"] for dinner in plan["dinners"] if dinner["date"] >= str(home.today)]
    assert {name for name, _ in await home.shopping()} == {
        item["name"] for item in plan["items"] if item["food"] in (*coming, "onion")
    }


@pytest.mark.parametrize("action", ["cancel_plan", "undo"])
async def test_ticked_lines_that_a_plan_used_again_are_as_before_without_it(home, action):
    await home.act("plan_week")
    await home.tick()
    ticked, ledger = await home.lines(status="completed"), home.ledger()
    await home.act("plan_week", start="2027-01-14", dinners=6)
    assert len(await home.lines(status="completed")) < len(ticked)
    await home.act(action)
    await home.hass.async_block_till_done()
    assert sorted(await home.lines(status="completed"), key=str) == sorted(ticked, key=str)
    assert (await home.shopping(), home.ledger()) == ([], ledger)
