"""Ticks that are hard to see: around outages, restarts and a full page."""

from contextlib import asynccontextmanager

from homeassistant.exceptions import HomeAssistantError
import pytest

from .lists import Bring, GoogleTasks, LocalTodo, Todoist
from .shopper import RUNNING_CLOCK, bought

pytestmark = RUNNING_CLOCK


@pytest.fixture
def home(dated_home):
    return dated_home


@asynccontextmanager
async def down(home, todo):
    assert await home.hass.config_entries.async_unload(home.entry.entry_id)
    yield
    await todo.poll()
    await home.restart()


async def test_an_untick_while_we_are_down_retracts_the_purchase(home, use_list):
    todo = await use_list(LocalTodo)
    await home.act("add_items_to_cart", text="2 lemons")
    await todo.tick("lemon")
    assert await bought(todo) == ["lemon 2"]
    async with down(home, todo):
        await todo.untick("lemon")
    assert await bought(todo) == []


async def test_a_second_purchase_on_one_day_counts_while_we_are_down(home, use_list):
    todo = await use_list(LocalTodo)
    await home.act("add_items_to_cart", text="2 lemons")
    await todo.tick("lemon")
    await home.act("add_items_to_cart", text="2 lemons")
    async with down(home, todo):
        await todo.tick("lemon")
    assert await bought(todo) == ["lemon 2", "lemon 2"]


async def test_a_rewritten_line_is_bought_as_it_last_read(home, use_list):
    todo = await use_list(Todoist)
    await home.act("add_items_to_cart", text="2 lemons")
    await todo.rewrite("lemon", "Leeks", "7")
    await todo.poll()
    async with down(home, todo):
        await todo.tick("leek")
    assert await bought(todo) == ["leek 7"]
    await todo.untick("leek")
    assert await bought(todo) == []


async def test_a_removal_that_was_refused_does_not_swallow_the_tick(home, use_list):
    todo = await use_list(Todoist)
    await home.act("add_items_to_cart", text="2 lemons")
    todo.traffic.fail(1, applied=False)
    with pytest.raises(HomeAssistantError):
        await home.act("remove_items", text="lemons")
    await todo.tick("lemon")
    assert await bought(todo) == ["lemon 2"]


async def test_on_bring_a_few_lines_that_go_beside_a_tick_were_deleted(home, use_list):
    todo = await use_list(Bring)
    await home.act("add_items_to_cart", text="2 lemons, 3 leeks, 4 onions, 5 carrots")
    await todo.tick("lemon")
    for food in ("leek", "onion", "carrot"):
        await todo.delete(food)
    assert await bought(todo) == ["lemon 2"]


async def test_lines_that_fall_off_a_full_page_are_not_bought(home, use_list):
    todo = await use_list(GoogleTasks)
    await home.act("add_items_to_cart", text="2 lemons, 3 leeks, 4 onions, 5 carrots")
    for name in ("", *(f"Errand {number}" for number in range(99))):
        await todo.add(name)
    assert await bought(todo) == []
