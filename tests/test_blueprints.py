"""The weekly and the rating blueprint, from the clock to the phone and back."""

import pytest

from tests.phone import Phone

pytestmark = pytest.mark.parametrize("expected_lingering_timers", [True])


@pytest.fixture
async def phone(aioclient_mock, home, hass_admin_user):
    phone = Phone(home.hass, aioclient_mock)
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
