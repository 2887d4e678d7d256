"""Which evenings the household's calendars show as out, and which as busy."""

import asyncio
from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta
from typing import Any, cast

from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.util import dt as dt_util

from ..access import caller
from ..const import DAY, Option
from ..coordinator import GroceryCoordinator
from ..limits import MAX_PLAN_DAYS
from .calendar_titles import means_away
from .dates import days_between
from .gather import Evenings

TIMEOUT_SECONDS = 30
# An event that takes all of dinner time is an evening out; one that touches the hours around it, a busy one.
DINNER_TIME = (time(18), time(19, 30))
AROUND_DINNER = (time(17), time(20))


async def async_read_evenings(coordinator: GroceryCoordinator, start: date | None = None) -> Evenings:
    """Read the chosen calendars, far enough ahead for any plan that a call can mean."""
    if not (calendars := coordinator.entry.options.get(Option.CALENDARS)):
        return Evenings(is_complete=True)
    first, newest = coordinator.today, coordinator.state.newest
    last = max(first, start or first, newest.end if newest else first) + timedelta(days=MAX_PLAN_DAYS)
    period = {"start_date_time": _at(first, time()), "end_date_time": _at(last + DAY, time())}
    events: list[Mapping[str, Any]] = []
    notes = []
    for calendar in calendars:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                response = await coordinator.hass.services.async_call(
                    Platform.CALENDAR,
                    "get_events",
                    {ATTR_ENTITY_ID: calendar, **period},
                    blocking=True,
                    context=caller.get(),
                    return_response=True,
                )
        # Other integrations let their libraries' own errors through.
        except Exception:  # noqa: BLE001
            notes.append(coordinator.say("plan.calendar_unread", calendar=calendar))
        else:
            events += cast("dict[str, Any]", response)[calendar]["events"]
    return Evenings(*_sort_days(events, first, last), tuple(notes), is_complete=not notes)


def _sort_days(events: Iterable[Mapping[str, Any]], first: date, last: date) -> tuple[frozenset[date], frozenset[date]]:
    out, busy = set(), set()
    for event in events:
        if "T" not in event["start"]:
            if means_away(event["summary"]):
                begins, ends = date.fromisoformat(event["start"]), date.fromisoformat(event["end"]) - DAY
                out.update(days_between(max(begins, first), min(ends, last)))
            continue
        start, end = (dt_util.as_local(datetime.fromisoformat(event[edge])) for edge in ("start", "end"))
        for day in days_between(max(start.date(), first), min(end.date(), last)):
            if start <= _at(day, DINNER_TIME[0]) and end >= _at(day, DINNER_TIME[1]):
                out.add(day)
            elif start < _at(day, AROUND_DINNER[1]) and end > _at(day, AROUND_DINNER[0]):
                busy.add(day)
    return frozenset(out), frozenset(busy - out)


def _at(day: date, hour: time) -> datetime:
    return datetime.combine(day, hour, dt_util.get_default_time_zone())
