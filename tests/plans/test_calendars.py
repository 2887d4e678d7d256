"""Planning around the household's calendars."""

from datetime import date

from homeassistant.components.calendar import DATA_COMPONENT, CalendarEntity, CalendarEvent

# Its date models cannot be built once the clock is frozen.
import homeassistant.components.local_calendar.config_flow  # noqa: F401
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .conftest import VEGETABLES, dates

FAMILY = "calendar.family"


async def test_no_dinner_on_an_evening_out_and_a_quick_one_on_a_busy_evening(dated_home):
    home = dated_home
    (home.folder.parent / ".storage").mkdir()
    entry = MockConfigEntry(domain="local_calendar", data={"calendar_name": "Family", "storage_key": "family"})
    entry.add_to_hass(home.hass)
    assert await home.hass.config_entries.async_setup(entry.entry_id)
    for summary, start, end in (
        ("Theatre", "07 17:30", "07 22:00"),
        ("Swimming", "11 17:00", "11 18:15"),
        ("Work", "12 09:00", "12 17:00"),
    ):
        await home.call(
            "calendar.create_event",
            FAMILY,
            summary=summary,
            start_date_time=f"2027-01-{start}",
            end_date_time=f"2027-01-{end}",
        )
    for summary, start, end in (
        ("Weekend away", "09", "10"),
        ("Sommerurlaub", "10", "11"),
        ("Take-away night", "12", "13"),
        ("School holiday", "07", "14"),
    ):
        await home.call(
            "calendar.create_event", FAMILY, summary=summary, start_date=f"2027-01-{start}", end_date=f"2027-01-{end}"
        )
    for vegetable in VEGETABLES:
        head = f"title: {vegetable} stew\ntags: [dinner]\nservings: 4\ntime: {15 if vegetable == 'leek' else 90}"
        home.write(f"recipes/{vegetable}.md", f"---\n{head}\n---\n## Ingredients\n- 2 {vegetable}\n")
    await home.set_up(options={"calendars": [FAMILY, "calendar.gone"]})

    plan = await home.act("plan_week")
    assert dates(plan) == ["2027-01-08", "2027-01-11", "2027-01-12", "2027-01-13"]
    assert plan["dinners"][1]["recipe"] == "leek"
    assert any("calendar.gone" in note for note in plan["notes"])


class BrokenCalendar(CalendarEntity):
    _attr_name = "Family"
    event = None

    async def async_get_events(self, hass, start_date, end_date):
        raise ConnectionError


async def test_a_calendars_own_error_does_not_stop_the_plan(dated_home):
    assert await async_setup_component(dated_home.hass, "calendar", {})
    await dated_home.hass.data[DATA_COMPONENT].async_add_entities([BrokenCalendar()])
    await dated_home.set_up(options={"calendars": [FAMILY]})
    plan = await dated_home.act("plan_week")
    assert (plan["status"], FAMILY in plan["notes"][-1]) == ("filled", True)


class HolidayCalendar(BrokenCalendar):
    is_down = False

    async def async_get_events(self, hass, start_date, end_date):
        if self.is_down:
            raise ConnectionError
        return [CalendarEvent(date(2027, 1, 9), date(2027, 1, 14), "Holiday")]


@pytest.mark.parametrize("action", ["confirm_plan", "plan_week"])
async def test_a_calendar_that_goes_down_adds_no_dinners_to_what_was_shown(dated_home, action):
    assert await async_setup_component(dated_home.hass, "calendar", {})
    await dated_home.hass.data[DATA_COMPONENT].async_add_entities([calendar := HolidayCalendar()])
    await dated_home.set_up(options={"calendars": [FAMILY]})
    proposal = await dated_home.act("plan_week", review=True)
    calendar.is_down = True
    plan = await dated_home.act(action)
    assert (dates(plan), plan["dinners"]) == (["2027-01-07", "2027-01-08"], proposal["dinners"])
