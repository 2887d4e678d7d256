"""What reaches the disk, which is often an SD card."""

import asyncio
from contextlib import contextmanager
from datetime import timedelta
import json
from unittest.mock import patch

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError
import pytest

from tests.home import BUILT_IN

from .test_stores import FIRST_VERSION, hass_config_dir, hass_storage, repairs, restart_with, stored  # noqa: F401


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


async def reboot(home, **contents):
    """Start from the files as they are now. Home Assistant unloads no entry when it stops."""
    now = {path.name.partition(".")[2]: path.read_bytes() for path in files(home)}
    await restart_with(home, now | contents)


@contextmanager
def writing(through):
    """Send each write of ours through a function of the part's name and the real write."""
    real = Store._async_write_data  # noqa: SLF001

    async def write(store, data):
        domain, _, part = store.key.partition(".")
        await (through(part, lambda: real(store, data)) if domain == "grocery_agent" else real(store, data))

    with patch.object(Store, "_async_write_data", write):
        yield


def failing(name):
    async def through(part, write):
        if part == name:
            raise WriteError("No space left")
        await write()

    return writing(through)


@pytest.mark.parametrize("content", [b"", None], ids=["damaged", "gone"])
async def test_a_lost_list_comes_back_with_its_lines_and_ticks(home, content):
    await home.pass_days(0.01)
    await home.call("todo.add_item", BUILT_IN, item="Candles")
    await home.act("add_items_to_cart", text="milk, tea")
    await home.pass_days(0.01)
    await home.tick("Milk")
    await reboot(home, list=content)
    assert sorted(dict(await home.shopping())) == ["Candles", "Tea"]
    assert "records_recovered" in repairs(home)


async def test_ticks_outlast_a_save_that_was_cancelled(home):
    await home.call("todo.add_item", BUILT_IN, item="Milk")
    written = asyncio.Event()

    async def hang(_part, write):
        await write()
        written.set()
        await asyncio.Event().wait()

    with writing(hang):
        adding = asyncio.create_task(home.call("todo.add_item", BUILT_IN, item="Candles"))
        await written.wait()
        adding.cancel()
        await asyncio.wait([adding])
    await home.tick("Milk")
    await reboot(home)
    assert await home.shopping() == []


async def test_a_change_that_was_refused_halfway_is_taken_back(home):
    await home.call("todo.add_item", BUILT_IN, item="Candles")
    with failing("state"):
        await home.pass_days(1)
        with pytest.raises(HomeAssistantError):
            await home.call("todo.remove_item", BUILT_IN, item="Candles")
    await reboot(home)
    assert await home.shopping() == [("Candles", "")]


@pytest.mark.parametrize("part", ["list", "dinners", "imported", "fingerprints", None])
async def test_the_first_version_is_whole_after_a_failed_split_or_from_its_spare_copy(dated_home, part):
    old = json.loads((FIRST_VERSION / "grocery_agent.state").read_bytes())
    old["data"]["imported"] = ["csv-1"]
    stored(dated_home, "state").parent.mkdir(exist_ok=True)
    for name in ("state", "spare"):
        stored(dated_home, name).write_text(json.dumps(old))
    if part is None:
        stored(dated_home, "state").write_text("")
    with failing(part):
        await dated_home.set_up()
    await reboot(dated_home)
    state = dated_home.entry.runtime_data.coordinator.state
    assert (state.imported, state.ratings, len(state.shopping_list)) == ({"csv-1"}, {"dal": 5}, 1)
    assert state.fingerprints["dal"] == old["data"]["fingerprints"]["dal"]
