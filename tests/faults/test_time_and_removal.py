"""A wrong clock loses nothing, and what was deleted gives a repair."""

from homeassistant.components.persistent_notification import async_register_callback
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er, issue_registry as ir
import pytest

from custom_components.grocery_agent.const import DOMAIN
from tests.fridge import FRIDGE
from tests.home import THURSDAY
from tests.plans.conftest import as_listed, dates, recipes, refused, write_cookbook


@pytest.fixture
async def home(dated_home, fridge):
    write_cookbook(dated_home)
    await dated_home.set_up(options={"cart": FRIDGE})
    return dated_home


def repair(home, key):
    return ir.async_get(home.hass).async_get_issue(DOMAIN, key)


async def start_at(home, moment):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    home.freezer.move_to(moment)
    await home.restart()


@pytest.mark.parametrize(
    "wrong",
    [
        "1970-01-01T00:01:00+00:00",
        "2027-01-16T10:00:00+00:00",
        "2027-03-18T10:00:00+00:00",
        "2037-01-01T10:00:00+00:00",
    ],
)
@pytest.mark.parametrize("next_week", ["picked", "proposed"])
async def test_a_start_with_a_wrong_clock_loses_nothing(home, wrong, next_week):
    async def everything():
        plans = await home.act("get_plan", start="2027-01-07"), await home.act("get_plan")
        return plans, await home.shopping(FRIDGE), home.entity("select.next_week_1").state, home.ledger()

    await home.act("plan_week")
    await home.tick("Leeks", entity_id=FRIDGE)
    await home.act("add_items_to_cart", text="2 limes", request_id="limes")
    await home.act("pick_dinner", recipe=home.entity("select.next_week_1").attributes["options"][-1])
    if next_week == "proposed":
        await home.act("plan_week", start="2027-01-14", review=True)
    before = await everything()
    await start_at(home, wrong)
    await home.pass_days(1)
    await start_at(home, THURSDAY)
    await home.act("plan_week", start="2027-01-07")
    await home.act("add_items_to_cart", text="2 limes", request_id="limes")
    assert await everything() == before
    await home.act("cancel_plan", start="2027-01-07")
    assert await home.shopping(FRIDGE) == [("Limes", "2")]


async def test_a_clock_that_is_not_set_changes_nothing_and_a_tick_waits_for_it(home):
    await home.act("plan_week")
    await start_at(home, "1970-01-01T00:01:00+00:00")
    with refused("clock_not_set"):
        await home.act("plan_week")
    await home.tick("Leeks", entity_id=FRIDGE)
    home.freezer.move_to(THURSDAY)
    await home.pass_days(0)
    assert home.entity("sensor.tonight").state == "Cauliflower stew"
    await home.act("restock")
    assert [entry["date"] for entry in home.ledger()] == ["2027-01-07"]


async def test_a_day_that_has_no_midnight_begins_all_the_same(dated_home):
    await dated_home.hass.config.async_set_time_zone("America/Santiago")
    dated_home.freezer.move_to("2027-09-04T23:30:00-04:00")
    await dated_home.set_up()
    plan = await dated_home.act("plan_week", dinners=7)
    await dated_home.pass_days(31 / 24 / 60)
    assert dated_home.entity("sensor.tonight").state == plan["dinners"][1]["title"]


@pytest.mark.parametrize("restart", [False, True])
async def test_the_built_in_list_takes_over_from_a_deleted_one(home, fridge, restart):
    plan = await home.act("plan_week")
    await home.tick("Leeks", entity_id=FRIDGE)
    await fridge.async_remove(force_remove=True)
    await (home.restart() if restart else home.hass.async_block_till_done())
    assert FRIDGE in repair(home, "cart_gone").translation_placeholders["shop"]
    assert (await home.act("confirm_plan"))["shop"] == "list"
    await home.act("add_items_to_cart", text="candles")
    assert dict(await home.shopping()).keys() == {"Candles", *dict(as_listed(plan))} - {"Leeks"}
    flow = await home.hass.config_entries.options.async_init(home.entry.entry_id)
    await home.hass.config_entries.options.async_configure(flow["flow_id"], {"cart": "list"})
    await home.hass.async_block_till_done()
    assert not repair(home, "cart_gone")


async def test_a_list_that_is_only_down_is_not_replaced(home, fridge):
    fridge.go_down()
    assert (await home.act("plan_week"))["status"] == "incomplete"
    assert (await home.shopping(), repair(home, "cart_gone")) == ([], None)


async def test_only_lists_that_can_be_a_cart_are_offered(home):
    for platform, features in (("picnic", 1), ("cookidoo", 4), ("local_todo", 7)):
        entity = er.async_get(home.hass).async_get_or_create("todo", platform, "one", suggested_object_id=platform)
        home.hass.states.async_set(entity.entity_id, "0", {"supported_features": features})
    flow = await home.hass.config_entries.options.async_init(home.entry.entry_id)
    offered = flow["data_schema"].schema["cart"].config["options"]
    assert [option["value"] for option in offered] == ["list", FRIDGE, "todo.local_todo"]


async def test_a_planned_dinner_whose_recipe_is_deleted_gives_a_repair(home):
    plan = await home.act("plan_week")
    (home.folder / f"recipes/{recipes(plan)[1]}.md").unlink()
    await home.act("get_plan")
    assert plan["dinners"][1]["title"] in repair(home, "recipe_gone").translation_placeholders["dinners"]
    await home.act("swap_dinner", date=dates(plan)[1])
    assert not repair(home, "recipe_gone")


async def test_remove_rule_mends_the_rule_that_breaks_the_file(home):
    home.write("rules.yaml", "dinners: 3\nquotas: {pastta night: {max: 1}}\n")
    with refused("invalid_rules"):
        await home.act("plan_week")
    await home.act("remove_rule", rule="quotas")
    assert home.changes == ["rules.yaml was edited."]
    assert len((await home.act("plan_week"))["dinners"]) == 3


@pytest.mark.parametrize("is_watched", [False, True])
async def test_a_fill_that_fails_with_nobody_watching_gives_a_notification(home, fridge, is_watched):
    updates = []
    async_register_callback(
        home.hass, lambda how, notifications: updates.extend((how, one) for one in notifications.values())
    )
    fridge.fail(2, applied=False)
    context = Context(user_id=(await home.add_user()).id if is_watched else None)
    await home.hass.services.async_call(DOMAIN, "plan_week", blocking=True, context=context)
    await home.act("confirm_plan")
    await home.hass.async_block_till_done()
    assert [how for how, _ in updates] == ([] if is_watched else ["added", "removed"])
    assert all("Celeriac" in one["message"] and "Fridge gave an error" in one["message"] for _, one in updates)


async def test_a_plan_that_was_made_by_a_wrong_clock_can_be_undone(home):
    plan = await home.act("plan_week")
    await start_at(home, "2027-03-18T10:00:00+00:00")
    await home.act("plan_week")
    await start_at(home, THURSDAY)
    await home.act("undo")
    assert (await home.act("get_plan"), await home.shopping(FRIDGE)) == (plan, as_listed(plan))
