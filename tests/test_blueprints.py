"""The blueprints, from the clock to the phone and back."""

import pytest

from tests.fridge import FRIDGE, FridgeList
from tests.phone import Phone

pytestmark = pytest.mark.parametrize("expected_lingering_timers", [True])


@pytest.fixture
async def phone(aioclient_mock, dated_home, hass_admin_user):
    phone = Phone(dated_home.hass, aioclient_mock)
    await phone.register(hass_admin_user)
    return phone


@pytest.fixture
async def proposal(home, phone):
    await phone.automate("weekly_plan", time="11:00:00")
    await home.pass_days(1 / 24)
    return phone.notifications[0]


async def test_confirm_fills_the_cart_and_needs_no_reminder(home, phone, proposal):
    plan = await home.act("get_plan")
    assert plan["status"] == "proposed"
    assert proposal["message"].startswith("".join(f"• {dinner['title']}\n" for dinner in plan["dinners"]))
    await home.restart()
    await phone.press(proposal, "Confirm")
    await home.pass_days(8 / 24)
    assert (home.entity("sensor.plan").state, len(phone.notifications)) == ("filled", 1)


async def test_one_reminder_then_cancel(home, phone, proposal):
    for days in (8 / 24, 1, 1):
        await home.pass_days(days)
    assert [one["message"] for one in phone.notifications] == [proposal["message"]] * 2
    await phone.press(proposal, "Cancel")
    assert home.entity("sensor.plan").state == "idle"


async def test_a_button_of_an_older_revision_brings_the_new_proposal(home, phone, proposal):
    await home.act("swap_dinner", date=(await home.act("get_plan"))["dinners"][0]["date"])
    await phone.press(proposal, "Confirm")
    assert await home.lines() == []
    await phone.press(phone.notifications[1], "Confirm")
    assert home.entity("sensor.plan").state == "filled"


@pytest.mark.parametrize("action", ["confirm_plan", "cancel_plan"])
async def test_an_answer_given_elsewhere_takes_the_buttons_away(home, phone, proposal, action):
    await home.act(action)
    await home.hass.async_block_till_done()
    assert [(push["message"], push["data"]) for push in phone.pushes[1:]] == [
        ("clear_notification", {"tag": proposal["data"]["tag"]})
    ]


async def test_a_late_rating_counts_for_the_dinner_that_was_asked_about(home, phone):
    plan = await home.act("plan_week", dinners=7)
    await home.act("rate_dinner", date=plan["dinners"][1]["date"], rating=3)
    await phone.automate("rate_dinner")
    await home.pass_days(10 / 24)
    await home.pass_days(5 / 24)
    await home.pass_days(19 / 24)
    assert [one["message"] for one in phone.notifications] == [plan["dinners"][0]["title"]]
    await phone.press(phone.notifications[0], "★★★★★")
    assert [home.entity(f"number.rating_{number}").state for number in (1, 2)] == ["5", "3"]


async def test_a_failed_fill_names_its_cause_briefly_and_confirm_tries_again(dated_home, phone):
    fridge = await FridgeList().hang_up(dated_home.hass)
    await dated_home.set_up(options={"cart": FRIDGE})
    await phone.automate("weekly_plan", time="11:00:00")
    await dated_home.pass_days(1 / 24)
    fridge.go_down()
    await phone.press(phone.notifications[0], "Confirm")
    failed, _, *notes = phone.notifications[1]["message"].splitlines()
    assert (failed[0], failed[-1]) == ("⚠", "…")
    assert any("Fridge" in note for note in notes)
    fridge.recover()
    await phone.press(phone.notifications[1], "Confirm")
    assert dated_home.entity("sensor.plan").state == "filled"


@pytest.mark.parametrize(
    ("blueprint", "inputs"), [("rate_dinner", {}), ("shopping_list_picture", {"weekday": "thu"})], ids=["rate", "list"]
)
async def test_the_defaults_work_with_dutch_entity_ids(dated_home, phone, blueprint, inputs):
    await dated_home.hass.config.async_update(language="nl")
    await dated_home.set_up()
    assert dated_home.entity("sensor.tonight") is None
    await dated_home.act("plan_week", dinners=7)
    await phone.automate(blueprint, time="11:00:00", **inputs)
    await dated_home.pass_days(1 / 24)
    assert len(phone.notifications) == 1
