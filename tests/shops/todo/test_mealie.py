"""Mealie's list, which parses, rewords and merges lines."""

import pytest

from .lists import Mealie
from .shopper import RUNNING_CLOCK, bought, statuses, to_buy, totals

pytestmark = RUNNING_CLOCK


@pytest.fixture(params=[True, False], ids=["seeded", "empty_database"])
async def mealie(request, use_list):
    return await use_list(Mealie, seeded=request.param)


async def test_a_request_that_is_merged_into_a_persons_line_is_added_once(dated_home, mealie):
    await mealie.add("Lemons", "3")
    for _ in range(2):
        assert statuses(await dated_home.act("add_items_to_cart", text="2 lemons", request_id="once")) == {"added"}
        assert await totals(mealie) == ["lemon 5"]


async def test_undoing_a_merged_request_leaves_the_persons_amount(dated_home, mealie):
    await mealie.add("Lemons", "3")
    await dated_home.act("add_items_to_cart", text="2 lemons")
    await dated_home.act("undo")
    assert await to_buy(mealie) == ["lemon 3"]


async def test_amounts_keep_their_units_however_they_are_reworded(dated_home, mealie):
    assert statuses(await dated_home.act("add_items_to_cart", text="250 g butter, 1.5 kg potatoes")) == {"added"}
    assert await to_buy(mealie) == ["butter 250 g", "potato 1500 g"]

    assert statuses(await dated_home.act("add_items_to_cart", text="500 g potatoes")) == {"added"}
    await mealie.tick("potato")
    assert await bought(mealie) == ["potato 2000 g"]


async def test_a_persons_note_in_our_own_wording_does_not_block_a_request(dated_home, mealie):
    await mealie.add("Courgettes (2)")
    assert statuses(await dated_home.act("add_items_to_cart", text="2 courgettes")) == {"added"}
    assert await totals(mealie) == ["courgette 4"]
