"""Telling our lines from the household's, and purchases from slips of the finger."""

import asyncio
from contextlib import suppress

from homeassistant.components.todo import TodoItem, TodoItemStatus, TodoListEntityFeature
from homeassistant.exceptions import ServiceValidationError
import pytest

from tests.fridge import FRIDGE
from tests.plans.conftest import as_listed, dates, quantities, recipes, refused, write_cookbook


@pytest.fixture
async def home(dated_home, fridge):
    write_cookbook(dated_home)
    await dated_home.set_up(options={"cart": FRIDGE})
    return dated_home


async def set_status(home, name, status):
    await home.call("todo.update_item", FRIDGE, item=name, status=status)


async def test_an_old_ticked_line_does_not_pass_for_a_write_that_failed(home, fridge):
    fridge.todo_items.extend(TodoItem("Onions", uid, TodoItemStatus.COMPLETED, description="4") for uid in "ab")

    async def refuse(number, applied):
        raise TimeoutError

    fridge.trouble = refuse
    await home.act("plan_week")
    del fridge.trouble
    assert as_listed(await home.act("confirm_plan")) == await home.shopping(FRIDGE)


@pytest.mark.parametrize("go_down", [False, True])
async def test_a_line_that_a_person_adds_for_a_failed_item_is_theirs(home, fridge, go_down):
    fridge.fail(2, applied=False, go_down=go_down)
    plan = await home.act("plan_week")
    fridge.recover()
    missed = [item for item in plan["items"] if item["status"] == "failed"][-1]
    await home.call("todo.add_item", FRIDGE, item=missed["name"], description=missed["amount"])
    assert as_listed(await home.act("confirm_plan")) == await home.shopping(FRIDGE)
    await home.act("cancel_plan")
    assert await home.shopping(FRIDGE) == [(missed["name"], missed["amount"])]


async def test_a_line_that_a_person_adds_while_our_write_fails_is_theirs(home, fridge):
    async def meddle(number, applied):
        if number == 1:
            fridge.todo_items.append(TodoItem("Candles", "theirs", TodoItemStatus.NEEDS_ACTION))
            fridge.async_write_ha_state()
            raise TimeoutError

    fridge.trouble = meddle
    assert (await home.act("plan_week"))["status"] == "incomplete"
    await home.act("cancel_plan")
    assert await home.shopping(FRIDGE) == [("Candles", "")]


async def test_a_list_that_shows_a_write_only_when_asked_again(home, fridge):
    stored = []

    async def async_create_todo_item(item):
        stored.append(TodoItem(item.summary, str(len(stored)), item.status, description=item.description))

    async def async_update():
        fridge.todo_items[:] = stored

    fridge.async_create_todo_item, fridge.async_update = async_create_todo_item, async_update
    plan = await home.act("plan_week")
    assert (plan["status"], await home.shopping(FRIDGE)) == ("filled", as_listed(plan))


async def test_what_we_took_out_just_before_an_outage_is_not_blamed_on_a_person(home, fridge):
    plan = await home.act("plan_week")
    fridge.fail(fridge.writes + 1, applied=True, go_down=True)
    await home.act("swap_dinner", date=dates(plan)[0])
    fridge.recover()
    await home.restart()
    await home.act("swap_dinner", date=dates(plan)[0], recipe=recipes(plan)[0])
    assert await home.shopping(FRIDGE) == as_listed(plan)


async def test_what_was_asked_for_outlasts_a_later_plan(home):
    await home.act("add_items_to_cart", text="2 onions")
    await home.pass_days(10)
    await home.act("plan_week")
    await home.act("cancel_plan")
    assert await home.shopping(FRIDGE) == [("Onions", "2")]


async def test_a_plan_that_was_made_longer_keeps_its_part_of_a_line(home):
    await home.act("plan_week", days=3, dinners=2)
    await home.act("plan_week", days=14)
    await home.pass_days(5)
    await home.act("add_items_to_cart", text="3 onions")
    assert ("Onions", "5") in await home.shopping(FRIDGE)


async def test_a_dinner_moved_past_the_end_keeps_its_groceries(home):
    plan = await home.act("plan_week", dinners=2)
    await home.act("move_dinner", date=dates(plan)[0], to="2027-01-18")
    await home.pass_days(9)
    await home.act("add_items_to_cart", text="3 onions")
    assert ("Onions", "5") in await home.shopping(FRIDGE)


async def test_the_groceries_of_a_cancelled_plan_are_not_counted_on(home, fridge):
    plan = await home.act("plan_week")
    fridge.fail(fridge.writes + 1, applied=False, go_down=True)
    await home.act("cancel_plan")
    await home.act("plan_week", review=True)
    fridge.recover()
    assert quantities(await home.act("confirm_plan")) == quantities(plan)


@pytest.mark.parametrize("action", ["cancel_plan", "restock"])
async def test_a_cancel_that_the_list_missed_can_be_tried_again(home, fridge, action):
    await home.act("plan_week")
    fridge.fail(fridge.writes + 2, applied=False, go_down=True)
    await home.act("cancel_plan")
    fridge.recover()
    with suppress(ServiceValidationError):
        await home.act(action)
    assert await home.shopping(FRIDGE) == []


async def test_moving_a_dinner_needs_no_list(home, fridge):
    plan = await home.act("plan_week")
    fridge.go_down()
    assert (await home.act("move_dinner", date=dates(plan)[0], to=dates(plan)[1]))["status"] == "filled"


async def test_moving_a_dinner_during_a_fill_leaves_nothing_out(home, fridge):
    reached, go_on = fridge.pause(2)
    filling = asyncio.create_task(home.act("plan_week"))
    await reached.wait()
    first, second = dates(await home.act("get_plan"))[:2]
    moving = asyncio.create_task(home.act("move_dinner", date=first, to=second))
    while (await home.act("get_plan"))["revision"] == 1:
        pass
    go_on.set()
    _, plan = await asyncio.gather(filling, moving)
    assert (plan["status"], await home.shopping(FRIDGE)) == ("filled", as_listed(plan))


async def test_the_same_thing_bought_twice_in_a_day_counts_twice(home):
    for _ in range(2):
        await home.act("add_items_to_cart", text="2 onions")
        await home.tick(entity_id=FRIDGE)
    assert len(home.ledger()) == 2


@pytest.mark.parametrize("days", [0, 1])
async def test_unticking_retracts_only_the_last_tick(home, days):
    await home.act("add_items_to_cart", text="2 onions")
    await home.tick(entity_id=FRIDGE)
    bought = home.ledger()
    await home.pass_days(days)
    await home.act("add_items_to_cart", text="2 onions")
    await home.tick(entity_id=FRIDGE)
    await set_status(home, "Onions", "needs_action")
    assert home.ledger() == bought
    await home.act("add_items_to_cart", text="1 onion")
    assert await home.shopping(FRIDGE) == [("Onions", "3")]


async def test_a_plan_with_two_open_lines_for_one_food(home, fridge):
    fridge.lose_descriptions()
    await home.act("plan_week")
    await home.tick("Onions (4)", entity_id=FRIDGE)
    await home.act("plan_week", dinners=5)
    await set_status(home, "Onions (4)", "needs_action")
    await home.act("plan_week", dinners=6)
    assert [name for name, _ in await home.shopping(FRIDGE) if "Onion" in name] == ["Onions (6)"]
    await home.act("cancel_plan")
    assert await home.shopping(FRIDGE) == []


async def test_a_failure_is_told_in_the_households_language(home, fridge):
    await home.hass.config.async_update(language="nl")
    await home.restart()
    fridge.fail(1, applied=False, go_down=True)
    plan = await home.act("plan_week")
    assert "niet beschikbaar" in plan["notes"][-1]
    assert {item["remark"] for item in plan["items"]} == {plan["notes"][-1]}


@pytest.mark.parametrize("is_update", [False, True])
async def test_a_line_whose_write_was_in_doubt_is_bought_once(home, fridge, is_update):
    if is_update:
        await home.act("add_items_to_cart", text="2 leeks")
    fridge.fail(fridge.writes + 1, applied=not is_update, go_down=True)
    await home.act("add_items_to_cart", text="2 leeks")
    fridge.recover()
    await home.hass.async_block_till_done()
    await home.tick(entity_id=FRIDGE)
    await home.call("todo.remove_completed_items", FRIDGE)
    await home.pass_days(7)
    await home.act("plan_week")
    assert [entry["items"][0]["quantity"] for entry in home.ledger()] == [2]


async def test_a_list_that_can_only_be_added_to_says_what_stays(home, fridge):
    fridge._attr_supported_features = TodoListEntityFeature.CREATE_TODO_ITEM  # noqa: SLF001
    await home.act("add_items_to_cart", text="2 leeks")
    with refused("list_only_adds"):
        await home.act("remove_items", text="leeks")
    assert (await home.act("undo"))["notes"] == ["No longer needed, but this list can only be added to: Leeks."]
