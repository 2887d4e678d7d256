"""What reaches the disk, which is often an SD card."""

from datetime import timedelta

import pytest

from tests.home import BUILT_IN

from .test_stores import hass_config_dir, hass_storage, restart_with, stored  # noqa: F401


def files(home):
    return {
        path: (path.stat().st_mtime_ns, path.stat().st_size)
        for path in stored(home, "state").parent.glob("grocery_agent.*")
    }


async def test_a_tick_writes_under_50_kb_however_long_the_history(home):
    rows = (f"{home.today - timedelta(days=number // 10)},thing {number % 400}\n" for number in range(6_000))
    home.write("orders.csv", "date,name\n" + "".join(rows))
    await home.act("import_orders", file="orders.csv")
    for _ in range(3):
        await home.act("plan_week", dinners=7)
        await home.tick()
        await home.pass_days(7)
    await home.act("plan_week", dinners=7)
    await home.pass_days(1)
    await home.pass_days(0.01)

    before = files(home)
    await home.tick((await home.shopping())[0][0])
    await home.pass_days(0.01)
    written = [size for path, (time, size) in files(home).items() if before[path][0] != time]
    assert 0 < sum(written) < 50_000 < sum(size for _, size in before.values()) / 5


@pytest.mark.parametrize("content", [b"{", None], ids=["damaged", "gone"])
@pytest.mark.parametrize("part", ["list", "dinners", "imported", "fingerprints"])
async def test_any_one_part_can_be_lost(home, part, content):
    plan, lines = await home.act("plan_week"), await home.shopping()
    await restart_with(home, {part: content})
    assert (await home.act("get_plan"), await home.shopping()) == (plan, lines)
    await home.act("cancel_plan")
    assert await home.shopping() == []


async def test_ticks_outlast_a_restart_and_are_not_applied_to_a_later_list(home):
    await home.act("add_items_to_cart", text="milk, tea, soap")
    await home.tick("Milk")
    await home.restart()
    assert sorted(dict(await home.shopping())) == ["Soap", "Tea"]
    await home.call("todo.remove_completed_items", BUILT_IN)
    await home.restart()
    assert sorted(dict(await home.shopping())) == ["Soap", "Tea"]
