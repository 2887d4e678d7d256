"""The stand-ins themselves, through Home Assistant's own to-do actions, so that the contract can rely on them."""

import pytest

from .lists import LISTS, Mealie, Todoist
from .lists.base import RemoteList
from .shopper import RUNNING_CLOCK, to_buy

pytestmark = RUNNING_CLOCK


@pytest.mark.parametrize("name", LISTS)
async def test_home_assistants_writes_reach_the_list(dated_home, use_list, name):
    todo = await use_list(LISTS[name])
    for text in ("2 lemons", "250 g butter", "3 leeks"):
        await dated_home.call("todo.add_item", todo.entity_id, item=text)
    await todo.poll()
    butter, leeks, lemons = sorted(await todo.lines(), key=lambda line: line.name.split()[-1])
    await dated_home.call("todo.update_item", todo.entity_id, item=lemons.uid, rename="4 lemons")
    await dated_home.call("todo.update_item", todo.entity_id, item=leeks.uid, status="completed")
    await dated_home.call("todo.remove_item", todo.entity_id, item=butter.uid)
    assert await to_buy(todo) == ["lemon 4"]
    assert [line.uid for line in await todo.lines() if line.done] == [leeks.uid]


@pytest.mark.parametrize("name", [name for name, kind in LISTS.items() if issubclass(kind, RemoteList)])
async def test_a_persons_change_shows_at_the_next_poll(dated_home, use_list, name):
    todo = await use_list(LISTS[name])
    await todo.add("Candles")
    assert await dated_home.lines(todo.entity_id) == []
    await todo.poll()
    assert len(await dated_home.lines(todo.entity_id)) == 1

    await todo.tick("candles")
    await todo.poll()
    assert await dated_home.lines(todo.entity_id) == []
    assert len(await dated_home.lines(todo.entity_id, "completed")) == (0 if isinstance(todo, Todoist) else 1)
    assert todo.traffic.writes == 0


async def test_mealie_swallows_a_note_that_it_already_has(dated_home, use_list):
    mealie = await use_list(Mealie)
    for _ in range(2):
        await dated_home.call("todo.add_item", mealie.entity_id, item="Chopped tomatoes (2 tins)")
    assert [line.name for line in await mealie.lines()] == ["Chopped tomatoes (2 tins)"]
