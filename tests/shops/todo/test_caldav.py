"""CalDAV, where a write shows only after a refresh in the background."""

from tests.plans.conftest import as_listed

from .lists import CalDav
from .shopper import RUNNING_CLOCK, bought, statuses

pytestmark = RUNNING_CLOCK


async def test_a_whole_week_is_filled_once_and_taken_out_again(dated_home, use_list):
    caldav = await use_list(CalDav, starters=True)
    plan = await dated_home.act("plan_week")
    assert (plan["status"], statuses(plan)) == ("filled", {"added"})
    await dated_home.act("confirm_plan")
    assert sorted(line.name for line in await caldav.lines()) == [name for name, _ in as_listed(plan)]
    assert caldav.traffic.writes == len(as_listed(plan)) > 20

    await dated_home.act("cancel_plan")
    assert await caldav.lines() == []
    assert await bought(caldav) == []
