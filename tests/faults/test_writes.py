"""What reaches the disk, which is often an SD card."""

from datetime import timedelta

import pytest

from .test_stores import hass_config_dir, hass_storage, restart_with, stored  # noqa: F401


def files(home):
    return {
        path: (path.stat().st_ino, path.stat().st_size) for path in stored(home, "state").parent.glob("grocery_agent.*")
    }


async def test_a_tick_writes_under_50_kb_however_long_the_history(home):
    rows = (f"{home.today - timedelta(days=number // 10)},thing {number % 400}\n" for number in range(20_000))
    home.write("orders.csv", "date,name\n" + "".join(rows))
    await home.act("import_orders", file="orders.csv")
    for _ in range(8):
        await home.act("plan_week", dinners=7)
        await home.tick()
        await home.pass_days(7)
    await home.act("plan_week", dinners=7)
    await home.pass_days(1)
    await home.pass_days(0.01)

    before = files(home)
    await home.tick((await home.shopping())[0][0])
    await home.pass_days(0.01)
    written = [size for path, (inode, size) in files(home).items() if before[path][0] != inode]
    assert 0 < sum(written) < 50_000 < sum(size for _, size in before.values()) / 10


@pytest.mark.parametrize("content", [b"{", None], ids=["damaged", "gone"])
@pytest.mark.parametrize("part", ["list", "dinners", "imported", "fingerprints"])
async def test_any_one_part_can_be_lost(home, part, content):
    plan, lines = await home.act("plan_week"), await home.shopping()
    await restart_with(home, {part: content})
    assert (await home.act("get_plan"), await home.shopping()) == (plan, lines)
    await home.act("cancel_plan")
    assert await home.shopping() == []
