"""Writing to a list that people write to as well, and that can fail."""

import asyncio
import re

from homeassistant.components.todo import TodoItem, TodoItemStatus, TodoListEntityFeature
from homeassistant.core import callback
from homeassistant.helpers.event import async_track_state_change_event
import pytest

from custom_components.grocery_agent.diagnostics import async_get_config_entry_diagnostics
from tests.fridge import FRIDGE
from tests.home import BUILT_IN
from tests.plans.conftest import as_listed, recipes, write_cookbook

TWENTY = ", ".join(f"gadget {letter * 3}" for letter in "abcdefghijklmnopqrst")


@pytest.fixture
async def home(dated_home, fridge):
    write_cookbook(dated_home)
    await dated_home.set_up(options={"cart": FRIDGE})
    return dated_home


async def test_one_refused_item_of_twenty_is_all_that_a_retry_sends(dated_home, fridge):
    dated_home.write_recipe("feast", *TWENTY.split(", "))
    await dated_home.set_up(options={"cart": FRIDGE})
    fridge.fail(9, applied=False)
    plan = await dated_home.act("plan_week", dinners=1)
    assert plan["status"] == "incomplete"
    assert [item["status"] for item in plan["items"]] == [*["added"] * 8, "failed", *["added"] * 11]
    assert plan["items"][8]["remark"] == "Fridge gave an error: No"

    plan = await dated_home.act("confirm_plan")
    assert (plan["status"], fridge.writes, len(await dated_home.lines(FRIDGE))) == ("filled", 21, 20)


async def test_an_add_that_timed_out_but_landed_counts_once(home, fridge):
    fridge.fail(2, applied=True, error=TimeoutError())
    plan = await home.act("plan_week")
    assert plan["status"] == "filled"
    assert await home.shopping(FRIDGE) == as_listed(plan)


@pytest.mark.parametrize("applied", [False, True])
@pytest.mark.parametrize("at", range(1, 11))
async def test_after_an_outage_at_any_write_one_more_call_finishes(home, fridge, at, applied):
    fridge.fail(at, applied=applied, go_down=True)
    for fields in ({"dinners": 4}, {"dinners": 2, "servings": 6}):
        if (plan := await home.act("plan_week", **fields))["status"] == "incomplete":
            fridge.recover()
            await home.restart()
            plan = await home.act("plan_week")
        assert plan["status"] == "filled"
        assert await home.shopping(FRIDGE) == as_listed(plan)
    assert fridge.writes >= at
    await home.act("cancel_plan")
    assert await home.shopping(FRIDGE) == []


async def test_a_cancel_that_the_list_missed_is_finished_later(home, fridge):
    await home.act("plan_week")
    fridge.fail(fridge.writes + 2, applied=False, go_down=True)
    assert "still in the cart" in (await home.act("cancel_plan"))["notes"][0]
    fridge.recover()
    plan = await home.act("plan_week", dinners=1)
    assert await home.shopping(FRIDGE) == as_listed(plan)


async def test_rating_and_cancelling_work_during_a_fill(home, fridge):
    reached, go_on = fridge.pause(2)
    filling = asyncio.create_task(home.act("plan_week"))
    await reached.wait()
    assert home.entity("sensor.plan").state == "filling"
    await home.act("rate_dinner", recipe="leek", rating=5)
    async_track_state_change_event(home.hass, "event.grocery_agent_plan", callback(lambda _cancelled: go_on.set()))
    cancelling = asyncio.create_task(home.act("cancel_plan"))
    assert [plan["status"] for plan in await asyncio.gather(filling, cancelling)] == ["idle", "idle"]
    assert (await home.shopping(FRIDGE), fridge.writes) == ([], 4)


@pytest.mark.parametrize(
    ("theirs", "with_the_plan"),
    [
        ("", [("onions", "4")]),
        ("6", [("onions", "6")]),
        ("1", [("Onions", "3"), ("onions", "1")]),
        ("the big ones, for Sam", [("Onions", "4"), ("onions", "the big ones, for Sam")]),
    ],
)
async def test_a_persons_line_counts_and_stays(home, theirs, with_the_plan):
    await home.call("todo.add_item", FRIDGE, item="onions", description=theirs)
    await home.act("plan_week")
    await home.act("confirm_plan")
    assert [line for line in await home.shopping(FRIDGE) if line[0].lower() == "onions"] == with_the_plan
    await home.act("cancel_plan")
    assert await home.shopping(FRIDGE) == [("onions", theirs)]


async def test_a_line_that_a_person_rewrote_is_theirs(home):
    await home.act("plan_week")
    await home.call("todo.update_item", FRIDGE, item="Onions", description="a big bag")
    await home.act("cancel_plan")
    assert await home.shopping(FRIDGE) == [("Onions", "a big bag")]


async def test_another_kind_of_yoghurt_is_another_line(home):
    await home.call("todo.add_item", FRIDGE, item="Yoghurt", description="vanille")
    await home.act("add_items_to_cart", text="500 g Griekse yoghurt")
    assert await home.shopping(FRIDGE) == [("Greek yoghurt", "500 g"), ("Yoghurt", "vanille")]


async def test_a_request_keeps_the_persons_words_and_packs(home):
    await home.call("todo.add_item", FRIDGE, item="nutella")
    await home.act("add_items_to_cart", text="Nutella, Coca-Cola zero, cola, 3 packs of butter, 2 milk (the blue one)")
    assert await home.shopping(FRIDGE) == [
        ("Butter", "3×"),
        ("Coca-Cola zero", ""),
        ("Cola", ""),
        ("Milk (the blue one)", "2"),
        ("nutella", ""),
    ]


async def test_requests_join_a_plans_line_and_outlast_it(home):
    plan = await home.act("plan_week")
    await home.act("add_items_to_cart", text="2 Zwiebeln und 3 Bananen")
    added = await home.act("add_recipe_to_cart", recipe=recipes(plan)[0], servings=8)
    assert {item["food"]: item["quantity"] for item in added["items"]} == {recipes(plan)[0]: 4, "onion": 2}
    assert ("Onions", "8") in await home.shopping(FRIDGE)
    await home.act("cancel_plan")
    assert await home.shopping(FRIDGE) == sorted([("Bananas", "3"), *((item["name"], "4") for item in added["items"])])


async def test_a_request_that_breaks_avoid_is_added_and_flagged(home):
    home.write("rules.yaml", "avoid: [peanut]")
    added = await home.act("add_items_to_cart", text="peanut butter, chicken")
    assert [item["status"] for item in added["items"]] == ["added", "added"]
    assert len(added["notes"]) == 1
    assert "peanut" in added["notes"][0]


async def test_a_request_to_a_list_that_is_down_is_shown_as_failed(home, fridge):
    fridge.fail(1, applied=False, go_down=True)
    added = await home.act("add_items_to_cart", text="milk, butter")
    assert [item["status"] for item in added["items"]] == ["failed", "failed"]


async def test_a_list_without_descriptions_gets_the_amount_in_the_name(home, fridge):
    fridge.lose_descriptions()
    await home.act("plan_week")
    await home.act("plan_week", dinners=2)
    assert ("Onions (2)", "") in await home.shopping(FRIDGE)
    await home.tick("Onions (2)", entity_id=FRIDGE)
    assert home.ledger()[0]["items"][0]["quantity"] == 2


async def test_a_list_that_can_only_be_added_to_gets_the_difference(home, fridge):
    fridge._attr_supported_features = TodoListEntityFeature.CREATE_TODO_ITEM  # noqa: SLF001
    await home.act("plan_week")
    assert (await home.act("plan_week", dinners=5))["status"] == "filled"
    assert [name for name, _ in await home.shopping(FRIDGE) if "Onion" in name] == ["Onions (1)", "Onions (4)"]


async def test_a_plan_can_move_to_another_list(home):
    plan = await home.act("plan_week")
    await home.act("plan_week", shop="list")
    assert (await home.shopping(FRIDGE), await home.shopping(BUILT_IN)) == ([], as_listed(plan))


@pytest.mark.parametrize("outage", [False, True])
@pytest.mark.parametrize(("action", "fields"), [("skip_dinner", {}), ("move_dinner", {"to": "2027-01-15"})])
async def test_skipping_or_moving_does_not_try_again_what_failed(home, fridge, action, fields, outage):
    fridge.fail(3, applied=False, go_down=outage)
    plan = await home.act("plan_week")
    fridge.recover()
    listed = dict(await home.shopping(FRIDGE))
    dinner = next(dinner for dinner in plan["dinners"] if dinner["recipe"] == plan["items"][0]["food"])
    changed = await home.act(action, date=dinner["date"], **fields)
    gone = {plan["items"][0]["name"]} if action == "skip_dinner" else set()
    assert dict(await home.shopping(FRIDGE)).keys() == listed.keys() - gone
    assert changed["status"] == "incomplete"
    assert all(item["remark"] for item in changed["items"] if item["status"] != "added")
    assert as_listed(await home.act("confirm_plan")) == await home.shopping(FRIDGE)


async def test_a_list_that_rewords_and_merges_gets_each_thing_once(home, fridge):
    """As Mealie does with "Lemons (2)", which it turns into "2 lemons" and adds to any lemons that it has."""
    fridge.lose_descriptions()
    fridge.todo_items.append(TodoItem("3 lemons", "theirs", TodoItemStatus.NEEDS_ACTION))

    async def async_create_todo_item(item):
        name, count = re.fullmatch(r"(\w+) \((\d+)\)", item.summary.lower()).groups()
        same = next((old for old in fridge.todo_items if name in old.summary), None)
        if same:
            same.summary = f"{int(same.summary.split()[0]) + int(count)} {name}"
        else:
            fridge.todo_items.append(TodoItem(f"{count} {name}", name, TodoItemStatus.NEEDS_ACTION))

    fridge.async_create_todo_item = async_create_todo_item
    for _ in range(2):
        added = await home.act("add_items_to_cart", text="2 lemons, 4 limes, 6 leeks", request_id="tap")
        assert {item["status"] for item in added["items"]} == {"added"}
        assert [name for name, _ in await home.shopping(FRIDGE)] == ["4 limes", "5 lemons", "6 leeks"]
    await home.act("undo")
    assert await home.shopping(FRIDGE) == [("3 lemons", "")]


async def test_diagnostics_keep_a_lists_failure_without_its_words(home, fridge):
    fridge.fail(1, applied=False, error=ValueError("anna@example.org"))
    await home.act("add_items_to_cart", text="candles")
    diagnostics = str(await async_get_config_entry_diagnostics(home.hass, home.entry))
    assert [word in diagnostics for word in ("add_item", "ValueError", "anna", "andles")] == [True, True, False, False]
