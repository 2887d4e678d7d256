"""A real Home Assistant is killed in the middle of a fill, and of each kind of write."""

import asyncio
import resource
import signal
import sys

import pytest

from demo.instance import Instance
from demo.picnic import async_log_in
from demo.stand_ins.picnic.server import Fault, PicnicServer
from tests.home import BUILT_IN
from tests.plans.conftest import as_listed

from .process import capped, ledger_ids, needs_linux, ratings, todo, write_orders

SHOPPING_LIST = "todo.shopping_list"
LAUNCHER = (sys.executable, "-m", "tests.faults.launcher", "--skip-pip")

pytestmark = [needs_linux, pytest.mark.timeout(600)]


@pytest.fixture
async def server(socket_enabled):
    server = PicnicServer()
    async with server.serve() as server.url:
        yield server


@pytest.fixture
async def instance(server, tmp_path):
    environment = {"DEMO_PICNIC_URL": server.url}
    async with Instance(tmp_path, command=LAUNCHER, environment=environment) as instance:
        await instance.set_up()
        await instance.request("POST", "/api/config/config_entries/flow/" + await _shopping_list_flow(instance), {})
        await instance.set_options(cart=SHOPPING_LIST)
        await async_log_in(instance)
        # Home Assistant saves its own logins and entries late.
        await instance.stop()
        await instance.start()
        yield instance


async def _shopping_list_flow(instance):
    return (await instance.request("POST", "/api/config/config_entries/flow", {"handler": "shopping_list"}))["flow_id"]


async def cut_power(instance, call, reached):
    """Kill Home Assistant once a call has got far enough, and start it again."""
    task = asyncio.ensure_future(call)
    async with asyncio.timeout(60):
        while not reached():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    await instance.stop(kill=True)
    await asyncio.gather(task, return_exceptions=True)
    for name in ("trap", "caught"):
        (instance.folder / name).unlink(missing_ok=True)
    await instance.start()


async def cut_power_at(instance, file, call, number=1):
    (instance.folder / "trap").write_text(f"{file} {number}")
    await cut_power(instance, call, (instance.folder / "caught").exists)


async def test_power_cuts(instance, server):
    """One household lives through them all, since each start takes seconds."""
    first, second, *_ = (each["recipe"] for each in (await instance.act("get_recipes"))["recipes"])
    await instance.act("rate_dinner", recipe=first, rating=5)

    await cut_power_at(instance, "grocery_agent.state", instance.act("rate_dinner", recipe=second, rating=4))
    await _while_filling_a_list(instance)
    await _while_filling_a_shop(instance, server)
    await _while_writing_a_rule(instance)
    await _while_appending_to_the_ledger(instance)
    await _while_rewriting_the_ledger(instance)

    assert await ratings(instance) == {first: 5}
    assert not instance.complaints()
    assert not server.offences


async def _while_filling_a_list(instance):
    await todo(instance, "add_item", SHOPPING_LIST, item="Candles")
    await cut_power_at(instance, ".shopping_list.json", instance.act("plan_week"), 5)
    assert (await instance.act("get_plan"))["status"] == "incomplete"
    assert len(await todo(instance, "get_items", SHOPPING_LIST)) == 1 + 4

    plan = await instance.act("plan_week")
    assert (plan["status"], len(await todo(instance, "get_items", SHOPPING_LIST))) == (
        "filled",
        1 + len(as_listed(plan)),
    )
    await instance.act("cancel_plan")
    assert [line["summary"] for line in await todo(instance, "get_items", SHOPPING_LIST)] == ["Candles"]


async def _while_filling_a_shop(instance, server):
    server.put("Afwasmiddel")
    # Named, since the season could favour one of Picnic's own recipes, which is a single write.
    proposal = await instance.act("plan_week", shop="picnic", dinners=0, review=True)
    await instance.act("swap_dinner", date=proposal["end"], recipe="shakshuka")
    server.on_request = lambda path: Fault.APPLY_THEN_HANG if len(server.writes) == 3 else None
    await cut_power(instance, instance.act("confirm_plan"), lambda: _hangs(server))

    plan = await instance.act("confirm_plan")
    assert (plan["status"], server.cart.total()) == ("filled", 1 + sum(item["packs"] or 0 for item in plan["items"]))
    await instance.act("cancel_plan")
    assert server.names() == {"Afwasmiddel": 1}


def _hangs(server):
    if hanging := len(server.writes) == 3:
        server.on_request = lambda path: None
    return hanging


async def _while_writing_a_rule(instance):
    rules = instance.household / "rules.yaml"
    before = rules.read_text()
    await cut_power_at(instance, rules.name, instance.act("add_rule", rule="avoid", value="peanut"))
    assert rules.read_text() == before
    assert (await instance.act("add_rule", rule="avoid", value="peanut"))["rules"]


async def _while_appending_to_the_ledger(instance):
    write_orders(instance, 4000)
    with capped(instance, resource.RLIMIT_FSIZE, 300_000):
        await cut_power(instance, instance.act("import_orders", file="orders.csv"), lambda: _torn(instance))
    landed = len(ledger_ids(instance))
    assert 0 < landed < 4000
    assert (await instance.act("import_orders", file="orders.csv"))["items"] == 4000 - landed
    assert len(set(ledger_ids(instance))) == len(ledger_ids(instance)) == 4000


def _torn(instance):
    return instance.process.returncode == -signal.SIGXFSZ


async def _while_rewriting_the_ledger(instance):
    await instance.act("add_items_to_cart", text="milk", shop="list")
    await todo(instance, "update_item", BUILT_IN, item="Milk", status="completed")
    await instance.act("get_stock")
    before = ledger_ids(instance)
    assert before[-1].startswith("tick-")
    await cut_power_at(
        instance, "ledger.jsonl", todo(instance, "update_item", BUILT_IN, item="Milk", status="needs_action")
    )
    # The ledger is whole, and the untick is seen again at the start.
    await instance.act("restock")
    assert ledger_ids(instance) == before[:-1]
