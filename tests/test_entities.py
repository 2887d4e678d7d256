"""The entities, the repairs and diagnostics."""

import json

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr, entity_registry as er, issue_registry as ir
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events
from pytest_homeassistant_custom_component.components.diagnostics import get_diagnostics_for_config_entry

from custom_components.grocery_agent.const import DOMAIN
from tests.home import BUILT_IN

DESIGNED = (
    *("sensor.menu", "sensor.tonight", "sensor.plan", "sensor.plan_total", "sensor.running_low", "todo.shopping_list"),
    *("calendar.dinners", "button.plan_week", "button.confirm_plan", "event.plan"),
    *(f"{row}_{n}" for row in ("sensor.dinner", "number.rating", "select.next_week") for n in range(1, 5)),
)


async def test_the_designed_entities_share_one_device(home):
    devices = {er.async_get(home.hass).async_get(home.entity(name).entity_id).device_id for name in DESIGNED}
    assert [dr.async_get(home.hass).async_get(device).name for device in devices] == ["Grocery Agent"]


async def test_entities_show_the_week_after_a_restart_and_roll_over_at_midnight(home):
    first, second, *_ = (await home.act("plan_week", dinners=7, servings=8))["dinners"]
    await home.restart()
    assert home.entity("sensor.menu").state == "7"
    assert home.entity("sensor.tonight").state == home.entity("sensor.dinner_1").state == first["title"]
    recipe = await home.act("get_recipe", recipe=first["recipe"], servings=8)
    attributes = home.entity("sensor.dinner_1").attributes
    assert (attributes["date"], attributes["steps"]) == (first["date"], recipe["steps"])
    assert attributes["ingredients"] == [line["text"] for line in recipe["ingredients"]]

    await home.pass_days(14 / 24)
    assert home.entity("sensor.tonight").state == second["title"]
    await home.pass_days(6)
    await home.restart()
    assert [home.entity(name).state for name in ("sensor.menu", "sensor.dinner_7", "sensor.plan")] == [
        "0",
        "unknown",
        "idle",
    ]


async def test_the_buttons_propose_and_confirm_and_the_event_follows(home):
    changes = async_capture_events(home.hass, "state_changed")
    for button in ("plan_week", "plan_week", "confirm_plan", "confirm_plan"):
        await home.call("button.press", f"button.grocery_agent_{button}")
    await home.act("cancel_plan")
    fired = [change.data["new_state"] for change in changes if change.data["entity_id"] == "event.grocery_agent_plan"]
    assert [state.attributes["event_type"] for state in fired] == ["proposed", "filling", "filled", "idle"]


async def test_the_calendar_keeps_old_dinners(home):
    plan = await home.act("plan_week")
    assert home.entity("calendar.dinners").attributes["message"] == plan["dinners"][0]["title"]
    await home.pass_days(100)
    period = {"start_date_time": "2027-01-07 12:00", "end_date_time": plan["dinners"][-1]["date"] + " 00:00"}
    response = await home.hass.services.async_call(
        "calendar", "get_events", {"entity_id": "calendar.grocery_agent_dinners", **period}, True, return_response=True
    )
    events = response["calendar.grocery_agent_dinners"]["events"]
    assert [(event["start"], event["summary"]) for event in events] == [
        (d["date"], d["title"]) for d in plan["dinners"][:-1]
    ]


async def test_the_list_can_be_reordered(new_home, hass_ws_client):
    await new_home.set_up()
    await new_home.act("add_items_to_cart", text="apples, milk, soap")
    lines = await new_home.lines()
    client = await hass_ws_client()
    move = {"type": "todo/item/move", "entity_id": BUILT_IN, "uid": lines[0]["uid"], "previous_uid": lines[1]["uid"]}
    await client.send_json_auto_id(move)
    assert (await client.receive_json())["success"]
    assert await new_home.lines() == [lines[1], lines[0], lines[2]]


async def test_recorded_attributes_stay_small(dated_home):
    for number in range(7):
        text = f"---\ntitle: {number} {'long ' * 70}\ntags: [dinner]\n---\n## Ingredients\n- 1 leek\n## Steps\n"
        dated_home.write(f"recipes/{number}.md", text + "1. Stir it well and then stir it again.\n" * 80)
    staples = (f"  gadget {chr(97 + n // 26)}{chr(97 + n % 26)}x: 3\n" for n in range(300))
    dated_home.write("rules.yaml", "restock_days:\n" + "".join(staples))
    await dated_home.set_up()
    assert dated_home.entity("sensor.running_low").state == "300"
    await dated_home.act("plan_week", dinners=7)
    assert len(dated_home.entity("sensor.dinner_7").state) == 255
    for state in dated_home.hass.states.async_all():
        unrecorded = state.state_info["unrecorded_attributes"] if state.state_info else ()
        recorded = {key: value for key, value in state.attributes.items() if key not in unrecorded}
        assert len(json.dumps(recorded, default=str)) < 16_384


async def test_broken_rules_stop_the_action_and_show_as_a_repair_until_mended(home):
    home.write("rules.yaml", "servings: 4\ndiners: 3\n")
    await home.restart()
    with pytest.raises(ServiceValidationError, match=r"rules\.yaml.*2.*dinners"):
        await home.act("plan_week")
    assert await home.lines() == []
    assert (
        "diners" in ir.async_get(home.hass).async_get_issue(DOMAIN, "broken_rules").translation_placeholders["problem"]
    )
    home.write("rules.yaml", "dinners: 3\n")
    assert len((await home.act("plan_week"))["dinners"]) == 3
    assert not ir.async_get(home.hass).async_get_issue(DOMAIN, "broken_rules")


async def test_a_broken_recipe_or_ledger_line_is_skipped_kept_and_shown(home):
    home.write("recipes/torn.md", "---\ntitle: [\n---\n")
    home.write("ledger.jsonl", "{oops\n")
    await home.act("plan_week")
    await home.tick()
    assert {problem["file"].rpartition("/")[2] for problem in (await home.act("get_recipes"))["problems"]} == {
        "torn.md",
        "ledger.jsonl",
    }
    assert ir.async_get(home.hass).async_get_issue(DOMAIN, "broken_files").translation_placeholders["count"] == "2"
    assert (home.folder / "ledger.jsonl").read_text().startswith("{oops\n")


async def test_diagnostics_work_after_the_carts_shop_was_removed(new_home, hass_client):
    await new_home.set_up(options={"cart": "picnic"})
    assert (await get_diagnostics_for_config_entry(new_home.hass, hass_client, new_home.entry))["carts"] == [
        "BuiltInList"
    ]


async def test_diagnostics_hold_counts_and_no_groceries(new_home, hass_client):
    await new_home.set_up()
    plan = await new_home.act("plan_week")
    diagnostics = await get_diagnostics_for_config_entry(new_home.hass, hass_client, new_home.entry)
    assert diagnostics["plans"][0]["items"] == {"added": len(plan["items"])}
    assert diagnostics["plans"][0]["start"] == plan["start"]
    assert not any(item["name"] in json.dumps(diagnostics) for item in plan["items"])
