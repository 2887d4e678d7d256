"""Time as the cupboard feels it: days on which nobody was home do not count."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from ...rules.rules import Absence

# A pause in shopping is usual up to this many days, or up to a quarter more than the pauses around it.
_USUAL_PAUSE = 8
_PAUSE_MARGIN = 1.25
_NEIGHBOURS = 4
# No holiday is longer, so that a history which ended months ago does go stale.
_LONGEST_HOLIDAY = 28


@dataclass(frozen=True, slots=True)
class HomeTime:
    """Counts days at home. Both fields are sorted ordinals."""

    absent: tuple[int, ...]
    # Those of the absent days that were only guessed.
    paused: tuple[int, ...]

    def paused_since(self, when: date) -> int:
        """Return how many days since a date are left out only because nothing was bought."""
        return len(self.paused) - bisect_left(self.paused, when.toordinal())

    def day(self, when: date) -> int:
        """Return a number for a date, such that the difference of two is the days at home between them."""
        ordinal = when.toordinal()
        return ordinal - bisect_left(self.absent, ordinal)


def home_time(shopping_days: Iterable[date], away: Iterable[Absence], today: date) -> HomeTime:
    """Leave out the days under `away`, and the excess of each unusually long pause in shopping.

    Such a pause was a holiday, or shopping that is not on record; either way it did not empty the cupboard.
    """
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
    lengths = [len(pause) for pause in pauses]
    paused: list[int] = []
    for index, pause in enumerate(pauses):
        if index and len(pause) > _USUAL_PAUSE:
            around = lengths[max(index - _NEIGHBOURS, 0) : index] + lengths[index + 1 : index + 1 + _NEIGHBOURS]
            usual = max(_USUAL_PAUSE, round(_PAUSE_MARGIN * max(around)))
            paused += pause[usual : usual + _LONGEST_HOLIDAY]
    return HomeTime(tuple(sorted(absent.union(paused))), tuple(paused))
