"""The chance that a staple is needed before the next shop.

Two models are blended. In the clockwork model a staple is needed when it runs out. In the habit model it is needed as
often as it was in past baskets; that one is a logistic regression, fitted by `scripts/bench restock --fit`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import takewhile
from math import erfc, exp, log, sqrt, sumprod
from typing import NamedTuple

from ..history.purchase import Chooser
from .rhythm import Rhythm
from .staples import Staple

WEEK_DAYS = 7
_SLOW_FADE = 0.96
_FAST_FADE = 0.75
_AGENT_WEIGHT = 0.5
# Until a household's own items say otherwise, this share of them is taken to be clockwork.
_CLOCKWORK_SHARE = 0.1
_CLOCKWORK_SHARE_WEIGHT = 2
# The log odds that a rhythm goes on, and what each missed round takes off them.
_ALIVE_ON_TIME = 3.5
_FADE_PER_MISS = 2.5
# The chance that the household was at home during a pause at the end of its history: enough to ask, not to add.
_HOME_UNSEEN = 0.4
# When the agent alone has kept something coming for this long, it is as likely to be unwanted as wanted.
_UNCONFIRMED_DAYS = 60
_UNCONFIRMED_BUYS = 3.5


class HabitFeatures(NamedTuple):
    """The habit model's features, or its weight for each."""

    constant: float
    # The log odds of being in a week's basket, over about half a year; and the share over about a month.
    share: float
    recent_share: float
    # Logarithms: the weeks in which it was bought, and the purchases in such a week.
    times_bought: float
    trips_a_week: float
    # How early it is for the amount bought last, which matters most for what is bought often; and how early or late.
    too_soon: float
    off_rhythm: float
    # The share of the household's purchases that were repeats.
    repeating: float


WEIGHTS = HabitFeatures(
    constant=-1.887,
    share=0.616,
    recent_share=1.61,
    times_bought=0.245,
    trips_a_week=1.144,
    too_soon=0.632,
    off_rhythm=-0.189,
    repeating=0.658,
)


@dataclass(frozen=True, slots=True)
class Window:
    """Today and the days to shop for, in days at home. `after` is the first day that the next shop covers."""

    today: int
    start: int
    after: int
    # Days since the last shop that were not counted, though the household may have been at home.
    unseen: int


class Forecast:
    """Gives chances for the staples of one household."""

    def __init__(self, staples: Sequence[Staple], window: Window, weights: HabitFeatures = WEIGHTS) -> None:
        """Work out the household's shopping weeks, basket size and regularity."""
        self._window, self._weights = window, weights
        days = {buy.day for staple in staples for buy in staple.buys}
        week_of = {day: max(window.today - 1 - day, 0) // WEEK_DAYS for day in days}
        weeks = sorted(set(week_of.values()))
        # How many weeks with shopping have passed since each day.
        self._age = {day: weeks.index(week) for day, week in week_of.items()}
        self._slow = [_SLOW_FADE**age for age in range(len(weeks))]
        self._fast = [_FAST_FADE**age for age in range(len(weeks))]
        self._slow_total, self._fast_total = sum(self._slow), sum(self._fast)
        bought = sum(len(staple.buys) for staple in staples)
        self.weekly_basket = bought / max(len(weeks), 1)
        self._repeating = 1 - sum(1 for staple in staples if staple.buys) / max(bought, 1)
        self._clockwork_odds = _clockwork_odds(staples)

    def chance(self, staple: Staple, rhythm: Rhythm) -> float:
        """Return the chance that a staple is needed in the window."""
        window = self._window
        spare = rhythm.runs_out - (window.after - 0.5)
        runs_out = _below_zero(spare, rhythm.deviation)
        if staple.ruled:
            return runs_out
        if window.unseen:
            runs_out = max(runs_out, _HOME_UNSEEN * _below_zero(spare - window.unseen, rhythm.deviation))
        missed = (window.today - rhythm.runs_out) / max(rhythm.lasts, WEEK_DAYS)
        clockwork = runs_out * _logistic(_ALIVE_ON_TIME - _FADE_PER_MISS * max(missed, 0))
        weekly = _logistic(sumprod(self._weights, self.features(staple, rhythm)))
        habit: float = 1 - (1 - weekly) ** ((window.after - window.start) / WEEK_DAYS)
        trust = 1 - 1 / (1 + self._clockwork_odds * rhythm.regularity)
        return (trust * clockwork + (1 - trust) * habit) * still_wanted(staple)

    def features(self, staple: Staple, rhythm: Rhythm) -> HabitFeatures:
        """Return a staple's features for the habit model."""
        ages = {self._age[buy.day]: 1.0 if buy.by_person else _AGENT_WEIGHT for buy in staple.buys}
        slow = fast = 0.0
        for age, weight in ages.items():
            slow += self._slow[age] * weight
            fast += self._fast[age] * weight
        last = staple.buys[-1].day
        lateness = log(max(self._window.start + WEEK_DAYS / 2 - last, 1) / max(rhythm.runs_out - last, 1))
        return HabitFeatures(
            constant=1,
            share=log((slow + 0.1) / (self._slow_total - slow + 1)),
            recent_share=fast / self._fast_total,
            times_bought=log(len(ages)),
            trips_a_week=log(len(staple.buys) / len(ages)),
            too_soon=min(lateness, 0) * slow / self._slow_total,
            off_rhythm=abs(lateness),
            repeating=self._repeating,
        )


def still_wanted(staple: Staple) -> float:
    """Return the chance that a staple is still wanted, given how long only the agent has been adding it."""
    if staple.buys and staple.buys[-1].by_person:
        return 1.0
    since = staple.report.date if staple.report else date.min
    added = takewhile(lambda each: each.by is Chooser.AGENT and each.date >= since, reversed(staple.purchases))
    unconfirmed = min(len({each.date for each in added}), len(staple.buys))
    if not unconfirmed:
        return 1.0
    days = staple.buys[-1].day - staple.buys[-unconfirmed].day + WEEK_DAYS
    return 1 / (1 + min(unconfirmed / _UNCONFIRMED_BUYS, days / _UNCONFIRMED_DAYS) ** 8)


def _clockwork_odds(staples: Sequence[Staple]) -> float:
    """Return the odds that an item of this household is clockwork, judging by all of them."""
    ratios = [each.rhythm.regularity for each in staples if each.rhythm and not each.ruled and len(each.buys) > 2]
    share = _CLOCKWORK_SHARE
    for _ in range(4):
        regular = sum(share * ratio / (share * ratio + 1 - share) for ratio in ratios)
        share = (regular + _CLOCKWORK_SHARE * _CLOCKWORK_SHARE_WEIGHT) / (len(ratios) + _CLOCKWORK_SHARE_WEIGHT)
    # In a household of loose habits, the few items that look regular mostly do so by luck; hence the square.
    return 2 * share**2


def _below_zero(mean: float, deviation: float) -> float:
    return erfc(mean / deviation / sqrt(2)) / 2


def _logistic(value: float) -> float:
    return 1 / (1 + exp(min(-value, 50)))
