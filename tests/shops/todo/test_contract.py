"""What holds on every list, judged from the list's own side and from the ledger."""

from contextlib import suppress

from homeassistant.exceptions import HomeAssistantError
import pytest

from tests.shops.todo.lists.bring import Bring

from .lists import LISTS, BuiltIn, Todoist
from .lists.local import LocalList
from .shopper import RUNNING_CLOCK, bought, statuses, to_buy, totals

pytestmark = RUNNING_CLOCK

WEEK = ["carrot 4", "ginger 200 g", "leek 2", "onion 3"]
OTHER_INTEGRATIONS = [name for name, kind in LISTS.items() if kind is not BuiltIn]
LOCAL = [name for name, kind in LISTS.items() if issubclass(kind, LocalList)]


@pytest.fixture
def home(dated_home):
    dated_home.write_recipe("soup", "2 leeks", "1 onion")
    dated_home.write_recipe("curry", "200 g ginger", "4 carrots", "2 onions")
    return dated_home


@pytest.fixture(params=LISTS)
async def todo(request, home, use_list):
    return await use_list(LISTS[request.param])


async def test_a_week_is_filled_once_and_a_restart_sends_nothing(home, todo):
    plan = await home.act("plan_week", dinners=2)
    assert (plan["status"], statuses(plan)) == ("filled", {"added"})
    assert await to_buy(todo) == WEEK

    lines, writes = await todo.lines(), todo.traffic.writes
    await home.restart()
    plan = await home.act("plan_week")
    assert (plan["status"], statuses(plan)) == ("filled", {"added"})
    assert await bought(todo) == []
    assert (await todo.lines(), todo.traffic.writes) == (lines, writes)


async def test_a_request_counts_once_also_after_a_restart(home, todo):
    request = {"text": "2 lemons, 250 g butter", "request_id": "first"}
    assert statuses(await home.act("add_items_to_cart", **request)) == {"added"}
    await home.act("add_items_to_cart", **request)
    assert await to_buy(todo) == ["butter 250 g", "lemon 2"]

    await home.restart()
    await home.act("add_items_to_cart", **request)
    assert await to_buy(todo) == ["butter 250 g", "lemon 2"]

    await home.act("add_items_to_cart", text="2 lemons", request_id="second")
    assert await to_buy(todo) == ["butter 250 g", "lemon 4"]


async def test_more_of_a_food_joins_our_line(home, todo):
    await home.act("plan_week", dinners=2)
    assert statuses(await home.act("add_items_to_cart", text="2 onions, 100 g ginger")) == {"added"}
    assert await to_buy(todo) == ["carrot 4", "ginger 300 g", "leek 2", "onion 5"]

    await home.act("cancel_plan")
    assert await to_buy(todo) == ["ginger 100 g", "onion 2"]


async def test_a_request_comes_on_top_of_a_persons_line(home, todo):
    await todo.add("Lemons", "3")
    assert statuses(await home.act("add_items_to_cart", text="2 lemons")) == {"added"}
    assert await totals(todo) == ["lemon 5"]


async def test_a_persons_line_counts_towards_a_plan_and_outlasts_it(home, todo):
    await todo.add("Onions", "1")
    await todo.add("Candles")
    assert (await home.act("plan_week", dinners=2))["status"] == "filled"
    assert await totals(todo) == ["candle", *WEEK]

    await home.act("cancel_plan")
    assert await to_buy(todo) == ["candle", "onion 1"]
    assert await bought(todo) == []


async def test_cancelling_leaves_a_line_that_a_person_rewrote(home, todo):
    await home.act("plan_week", dinners=2)
    await todo.rewrite("leek", "7 thin leeks")
    await home.act("cancel_plan")
    assert await to_buy(todo) == ["leek 7"]
    assert await bought(todo) == []


async def test_a_tick_is_one_purchase(home, todo):
    await home.act("plan_week", dinners=2)
    await todo.tick("ginger")
    assert await bought(todo) == ["ginger 200 g"]

    await home.restart()
    await todo.clear_ticked()
    await home.act("plan_week")
    assert await to_buy(todo) == ["carrot 4", "leek 2", "onion 3"]

    await home.act("cancel_plan")
    assert await bought(todo) == ["ginger 200 g"]


async def test_unticking_takes_the_purchase_back(home, todo):
    await home.act("add_items_to_cart", text="2 lemons")
    await todo.tick("lemon")
    assert await bought(todo) == ["lemon 2"]

    await todo.untick("lemon")
    assert await bought(todo) == []
    assert await to_buy(todo) == ["lemon 2"]


@pytest.mark.parametrize("todo", OTHER_INTEGRATIONS, indirect=True)
async def test_a_tick_while_we_are_down_is_one_purchase(hass, home, todo):
    await home.act("plan_week", dinners=2)
    await todo.settle()
    assert await hass.config_entries.async_unload(home.entry.entry_id)
    await todo.tick("leek")
    await todo.poll()
    assert await hass.config_entries.async_setup(home.entry.entry_id)
    assert await bought(todo) == ["leek 2"]

    await home.restart()
    assert await bought(todo) == ["leek 2"]


@pytest.mark.parametrize("todo", LOCAL, indirect=True)
async def test_a_tick_that_is_cleared_at_once_is_a_purchase_and_a_deletion_is_none(home, todo):
    await home.act("add_items_to_cart", text="2 lemons, 250 g butter")
    await todo.tick("lemon")
    await todo.clear_ticked()
    await todo.delete("butter")
    assert await bought(todo) == ["lemon 2"]


@pytest.mark.parametrize("todo", [Todoist.domain], indirect=True)
async def test_a_deletion_is_a_purchase_where_it_looks_like_a_tick(home, todo):
    await home.act("add_items_to_cart", text="2 lemons")
    await todo.delete("lemon")
    assert await bought(todo) == ["lemon 2"]


async def test_removing_is_no_purchase(home, todo):
    await home.act("add_items_to_cart", text="2 lemons, 250 g butter")
    await todo.add("Candles")
    await home.act("remove_items", text="lemons, candles")
    assert await to_buy(todo) == ["butter 250 g"]
    assert await bought(todo) == []

    await home.restart()
    assert await bought(todo) == []


@pytest.mark.parametrize("applied", [False, True], ids=["refused", "answer_lost"])
async def test_a_retry_doubles_nothing(home, todo, applied):
    await home.act("plan_week", dinners=2, review=True)
    # The built-in list may save all its lines at once.
    todo.traffic.fail(1 if isinstance(todo, BuiltIn) else 2, applied=applied)
    with suppress(HomeAssistantError):
        await home.act("confirm_plan")
    assert todo.traffic.failures == 1

    plan = await home.act("confirm_plan")
    assert (plan["status"], statuses(plan)) == ("filled", {"added"})
    assert await to_buy(todo) == WEEK

    await home.act("cancel_plan")
    assert await to_buy(todo) == []
    assert await bought(todo) == []


async def test_undo_leaves_the_open_lines_as_they_were(home, todo):
    async def do_and_undo(action, **fields):
        before = await to_buy(todo)
        await home.act(action, **fields)
        assert await to_buy(todo) != before, action
        await home.act("undo")
        assert await to_buy(todo) == before, action

    await todo.add("Candles")
    await do_and_undo("plan_week", dinners=2)
    await home.act("plan_week", dinners=2)
    await do_and_undo("add_items_to_cart", text="2 onions, 250 g butter")
    await do_and_undo("remove_items", text="ginger, candles")
    await do_and_undo("cancel_plan")
    assert await to_buy(todo) == ["candle", *WEEK]
    assert await bought(todo) == []


POLLED = [name for name in OTHER_INTEGRATIONS if name not in LOCAL and LISTS[name] not in (Bring, Todoist)]


@pytest.mark.parametrize("name", POLLED)
async def test_one_line_that_is_gone_was_deleted_and_a_whole_list_was_shopped(home, use_list, name):
    todo = await use_list(LISTS[name])
    await home.act("plan_week", dinners=2)
    await todo.delete("ginger")
    assert await bought(todo) == []
    assert statuses(await home.act("get_plan")) == {"added", "removed"}

    for food in ("carrot", "leek", "onion"):
        await todo.tick(food)
    await todo.clear_ticked()
    assert await bought(todo) == [WEEK[0], *WEEK[2:]]


@pytest.mark.parametrize("name", OTHER_INTEGRATIONS)
async def test_lines_that_are_deleted_through_home_assistant_are_no_purchases(home, use_list, name):
    todo = await use_list(LISTS[name])
    await home.act("plan_week", dinners=2)
    await home.call("todo.remove_item", todo.entity_id, item=[line["uid"] for line in await home.lines(todo.entity_id)])
    assert (await bought(todo), statuses(await home.act("get_plan"))) == ([], {"removed"})
