"""Days as people name them."""

from datetime import date
from typing import Final

from homeassistant.util import dt as dt_util
import probatio

from ...core.action import DATE
from ...core.snapshot import Snapshot
from ...locale.formats import format_date
from ...plans.dates import DAY, WEEK, days_between
from ...rules.file.validators import WEEKDAYS
from ..tools.tool import Scene

LAST_WEEK: Final = "last week"
NEXT_WEEK: Final = "next week"
_OFFSETS: Final = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2}


def day_meant(words: str, snapshot: Snapshot, *, past: bool = False) -> date:
    """Return the date that words mean. A weekday is the proposal's if one is waiting, else the nearest."""
    words, today = words.lower(), snapshot.today
    if words in _OFFSETS:
        return today + DAY * _OFFSETS[words]
    if words == NEXT_WEEK:
        return _next_week(snapshot)
    if words not in WEEKDAYS:
        if (day := dt_util.parse_date(words)) is None:
            raise probatio.Invalid("a day is today, tomorrow, a weekday in English, or YYYY-MM-DD")
        checked: date = DATE(day)
        return checked
    weekday = WEEKDAYS.index(words)
    if past:
        return today - DAY * ((today.weekday() - weekday) % 7)
    proposed = (day for plan in snapshot.state.proposals for day in days_between(max(plan.start, today), plan.end))
    nearest = today + DAY * ((weekday - today.weekday()) % 7)
    return next((day for day in proposed if day.weekday() == weekday), nearest)


def _next_week(snapshot: Snapshot) -> date:
    today, rules, running = snapshot.today, snapshot.files.rules, snapshot.week
    if running and running.start <= today:
        return running.end + DAY
    if running:
        return running.start
    return today + WEEK - DAY * ((today.weekday() - (rules.week_starts or 0)) % 7)


def spoken_day(scene: Scene, day: date | str) -> str:
    """Return a date as "Friday 8 January"."""
    return format_date(date.fromisoformat(str(day)), scene.say("date"), scene.language)
