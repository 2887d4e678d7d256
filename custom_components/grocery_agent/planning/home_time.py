"""Time as the cupboard feels it: days on which nobody was home do not count."""

from bisect import bisect_left
from collections.abc import Iterable
from datetime import date
from itertools import pairwise

from .rules import Absence

# A pause in shopping counts for this many days at least, and for a quarter more than the household's longer pauses.
_USUAL_PAUSE = 8
_PAUSE_MARGIN = 1.25
# No holiday is longer, so that a history which ended months ago does go stale.
_LONGEST_HOLIDAY = 28


class HomeTime:
    """Counts days at home.

    Days under `away` are left out, and so is the excess of an unusually long pause in shopping. That was a holiday,
    or shopping that is not on record; either way it did not empty the cupboard.
    """

    def __init__(self, shopping_days: Iterable[date], away: Iterable[Absence], today: date) -> None:
        """Find the days that do not count."""
        past = sorted({day.toordinal() for day in shopping_days if day < today})
        first, last = min(past, default=today.toordinal()), today.toordinal() + 366
        absent = {
            day
            for absence in away
            for day in range(max(absence.first.toordinal(), first), min(absence.last.toordinal(), last) + 1)
        }
        pauses = [
            [day for day in range(before, after) if day not in absent]
            for before, after in pairwise([*past, today.toordinal()])
        ]
        lengths = sorted(map(len, pauses[:-1]))
        if lengths:
            usual = max(_USUAL_PAUSE, round(_PAUSE_MARGIN * lengths[(len(lengths) - 1) * 4 // 5]))
            absent.update(day for pause in pauses for day in pause[usual : usual + _LONGEST_HOLIDAY])
        self._absent = sorted(absent)

    def day(self, when: date) -> int:
        """Return a number for a date, such that the difference of two is the days at home between them."""
        ordinal = when.toordinal()
        return ordinal - bisect_left(self._absent, ordinal)
