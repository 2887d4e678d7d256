"""A real Home Assistant that cannot write another byte."""

import resource

import pytest

from demo.instance import ActionError, Instance
from tests.home import BUILT_IN

from .process import capped, ledger_ids, needs_linux, ratings, todo, write_orders

pytestmark = needs_linux


def files_of(instance):
    ours = [*instance.household.rglob("*"), *instance.folder.glob(".storage/grocery_agent.state")]
    return {path: path.read_bytes() for path in ours if path.is_file()}


async def test_a_full_disk_is_named_and_harms_nothing(socket_enabled, tmp_path):
    async with Instance(tmp_path) as instance:
        await instance.set_up()
        write_orders(instance, 2)
        await instance.act("import_orders", file="orders.csv")
        await instance.act("plan_week")
        plan = await instance.act("get_plan")
        recipe = plan["dinners"][0]["recipe"]
        await instance.act("rate_dinner", recipe=recipe, rating=5)
        write_orders(instance, 200)
        # A new recipe gives the agent something to note at the next action, even one that only reads.
        (instance.household / "recipes/toast.md").write_text("# Toast\n## Ingredients\n- 2 slices bread\n")
        before, lines = files_of(instance), await todo(instance, "get_items", BUILT_IN)

        with capped(instance, resource.RLIMIT_FSIZE, 500):
            for action, fields in (
                ("rate_dinner", {"recipe": recipe, "rating": 1}),
                ("plan_week", {"dinners": 6}),
                ("cancel_plan", {}),
                ("add_items_to_cart", {"text": "milk"}),
                ("add_rule", {"rule": "avoid", "value": "peanut"}),
                ("import_orders", {"file": "orders.csv"}),
            ):
                with pytest.raises(ActionError, match="File too large"):
                    await instance.act(action, **fields)
            with pytest.raises(ActionError, match="File too large"):
                await todo(instance, "add_item", BUILT_IN, item="Candles")
            assert await instance.act("get_plan") == plan
            assert await todo(instance, "get_items", BUILT_IN) == lines
            assert await ratings(instance) == {recipe: 5}
        assert files_of(instance) == before

        assert len((await instance.act("plan_week", dinners=6))["dinners"]) == 6
        await instance.act("import_orders", file="orders.csv")
        assert len(ledger_ids(instance)) == 200
