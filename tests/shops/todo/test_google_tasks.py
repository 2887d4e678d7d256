"""Google Tasks, of which Home Assistant sees one page, ticked lines included."""

import pytest

from .lists.base import Line
from .lists.google_tasks import PAGE, GoogleTasks
from .shopper import RUNNING_CLOCK, statuses, to_buy

pytestmark = RUNNING_CLOCK

# Made-up goods that all differ, so that no ticked line can be used again.
WEEKS = [[f"{first}{vowel}{last}ex" for vowel in "aeiou" for last in "bdgkmz"] for first in ("zw", "kv", "vl", "dz")]


@pytest.fixture
async def tasks(use_list):
    return await use_list(GoogleTasks)


async def test_our_old_ticked_lines_do_not_pile_up(dated_home, tasks):
    await tasks.save(Line("theirs", "Candles", done=True))
    for goods in WEEKS:
        assert statuses(await dated_home.act("add_items_to_cart", text=", ".join(goods))) == {"added"}
        for name in goods:
            await tasks.tick(name)
        await tasks.poll()
        await dated_home.pass_days(7)

    lines = await tasks.lines()
    assert len(lines) < PAGE < sum(map(len, WEEKS))
    assert Line("theirs", "Candles", done=True) in lines
    assert sum(len(entry["items"]) for entry in dated_home.ledger()) == sum(map(len, WEEKS))


async def test_a_line_beyond_the_page_is_neither_bought_nor_sent_again(dated_home, tasks):
    dated_home.write_recipe("soup", "2 leeks")
    await dated_home.act("plan_week", dinners=1)
    for number in range(PAGE):
        await tasks.save(Line(f"chore-{number}", f"Chore {number}", done=True))
    await tasks.poll()
    await dated_home.act("plan_week")
    assert await to_buy(tasks) == ["leek 2"]
    assert [item for entry in dated_home.ledger() for item in entry["items"] if item.get("food") == "leek"] == []
