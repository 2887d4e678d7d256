"""Set-up, the options and the actions' forms."""

from homeassistant.data_entry_flow import FlowResultType, InvalidData
from homeassistant.helpers.service import async_get_all_descriptions
import pytest

from custom_components.grocery_agent.const import DOMAIN
from custom_components.grocery_agent.rules.schema import Rule
from tests.fridge import FRIDGE, FridgeList
from tests.plans.conftest import as_listed


async def set_up(home, answers):
    flows = home.hass.config_entries.flow
    form = await flows.async_init(DOMAIN, context={"source": "user"})
    result = await flows.async_configure(form["flow_id"], answers)
    await home.hass.async_block_till_done()
    assert result["type"] is FlowResultType.CREATE_ENTRY
    home.entry = result["result"]


async def change_options(home, answers):
    options = home.hass.config_entries.options
    form = await options.async_init(home.entry.entry_id)
    result = await options.async_configure(form["flow_id"], answers)
    await home.hass.async_block_till_done()
    return result


async def test_empty_answers_give_a_working_household_and_only_one(dated_home):
    await set_up(dated_home, {})
    assert len((await dated_home.act("get_recipes"))["recipes"]) == 40
    assert (await dated_home.act("plan_week"))["status"] == "filled"
    second = await dated_home.hass.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    assert second["reason"] == "single_instance_allowed"


async def test_answers_become_rules_in_the_households_language(dated_home):
    await dated_home.hass.config.async_update(language="de")
    await set_up(dated_home, {"servings": 2.0, "diet": "vegan", "week_starts": "saturday"})
    assert "\nservings: 2\n" in (dated_home.folder / "rules.yaml").read_text()
    plan = await dated_home.act("plan_week")
    assert (plan["start"], plan["dinners"][0]["servings"]) == ("2027-01-09", 2)
    assert "Zwiebeln" in [item["name"] for item in plan["items"]]


async def test_without_starters_there_is_an_empty_cookbook(dated_home):
    await set_up(dated_home, {"starters": False})
    plan = await dated_home.act("plan_week")
    assert (plan["dinners"], bool(plan["notes"])) == ([], True)


async def test_setting_up_again_keeps_the_files_and_the_ratings(dated_home):
    await set_up(dated_home, {"servings": 3, "week_starts": "saturday"})
    rated = await dated_home.act("rate_dinner", recipe="pav bhaji", rating=5)
    await dated_home.hass.config_entries.async_remove(dated_home.entry.entry_id)
    await set_up(dated_home, {"servings": 5})
    assert (await dated_home.act("get_recipes", query=rated["title"]))["recipes"][0]["rating"] == 5
    plan = await dated_home.act("plan_week")
    assert (plan["start"], plan["dinners"][0]["servings"]) == ("2027-01-09", 5)


async def test_set_up_names_a_broken_rules_file_that_it_would_have_to_change(dated_home):
    dated_home.write("rules.yaml", "dinners: many")
    flows = dated_home.hass.config_entries.flow
    form = await flows.async_init(DOMAIN, context={"source": "user"})
    result = await flows.async_configure(form["flow_id"], {"servings": 2})
    assert (result["reason"], "rules.yaml" in result["description_placeholders"]["cause"]) == ("rules_not_saved", True)


async def test_options_choose_the_list_and_edit_the_rules(dated_home):
    await FridgeList().hang_up(dated_home.hass)
    await set_up(dated_home, {"week_starts": "saturday"})

    await change_options(dated_home, {"cart": FRIDGE, "servings": 3.5})
    plan = await dated_home.act("plan_week")
    assert (plan["start"], plan["dinners"][0]["servings"]) == ("2027-01-07", 3.5)
    assert (len(await dated_home.lines(FRIDGE)), await dated_home.lines()) == (len(as_listed(plan)), [])


async def test_options_name_a_broken_rules_file(home):
    home.write("rules.yaml", "dinners: many")
    result = await change_options(home, {"servings": 2})
    assert result["errors"] == {"base": "rules_not_saved"}
    assert "rules.yaml" in result["description_placeholders"]["cause"]


async def test_options_need_a_running_household(home):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert (await home.hass.config_entries.options.async_init(home.entry.entry_id))["reason"] == "not_loaded"


async def test_our_own_calendar_cannot_say_when_we_are_out(home):
    with pytest.raises(InvalidData):
        await change_options(home, {"calendars": ["calendar.grocery_agent_dinners"]})


async def test_the_action_editor_offers_every_rule(home):
    actions = (await async_get_all_descriptions(home.hass))[DOMAIN]
    for action in ("add_rule", "remove_rule"):
        assert actions[action]["fields"]["rule"]["selector"]["select"]["options"] == list(Rule)
