"""Decides which staples to add, and which to ask about."""

from dataclasses import replace
from datetime import date, timedelta

from ..history.purchase import StockLevel, is_goods
from .estimate import StockEstimate
from .forecast import WEEK_DAYS, WEIGHTS, Forecast, HabitFeatures, Window, still_wanted
from .inputs import StockInputs
from .item import Cause, StockItem, Verdict
from .rhythm import home_time
from .staples import Staple, find_staples

# Just under even, since running out is worse than buying early.
ADD_FROM = 0.48
ASK_FROM = 0.15
# There are no more questions than the household buys things in a week, within these bounds.
USUAL_ASKS = 10
MAX_ASKS = 30
# Something that was last bought longer ago than this, and than three of its gaps, is no longer listed.
_FORGOTTEN_DAYS = 91
_ONE_OFF_DAYS = 28
_REPORT_DAYS = 28
# With no shopping on record for this long, what was learned is only good enough to ask.
_STALE_DAYS = 56
# The chance that packs which no meal on record has touched for months are gone all the same.
_GONE_UNSEEN = 0.4
_REPORTED = {
    StockLevel.ENOUGH: (Cause.SAID_ENOUGH, 0),
    StockLevel.LOW: (Cause.SAID_LOW, 1),
    StockLevel.OUT: (Cause.SAID_OUT, 1),
}


def assess_stock(
    inputs: StockInputs, start: date, end: date, weights: HabitFeatures = WEIGHTS
) -> tuple[StockItem, ...]:
    """Return for each item whether it is needed from start to end, the likeliest first."""
    assessment = Assessment(inputs, start, end, weights)
    items = sorted(map(assessment.item, assessment.staples), key=lambda item: (-item.chance, item.key))
    asks = [item for item in items if item.verdict is Verdict.ASK]
    # Staples that the agent began adding together need confirming together, so make room for all of them.
    unconfirmed = sum(still_wanted(item.estimate.staple) < ADD_FROM for item in asks)
    excess = set(asks[min(max(USUAL_ASKS, int(assessment.forecast.weekly_basket), unconfirmed), MAX_ASKS) :])
    return tuple(replace(item, verdict=Verdict.SKIP) if item in excess else item for item in items)


class Assessment:
    """Judges a household's staples for one range of days."""

    def __init__(self, inputs: StockInputs, start: date, end: date, weights: HabitFeatures = WEIGHTS) -> None:
        """Find the staples and their rhythms."""
        self._inputs, self._start = inputs, start
        shopping_days = {each.date for each in inputs.recent}
        self._time = time = home_time(shopping_days, inputs.rules.away, inputs.today)
        last_shop = max((day for day in shopping_days if day < inputs.today), default=inputs.today)
        self._window = Window(
            today=time.day(inputs.today),
            start=time.day(start),
            after=time.day(end + timedelta(days=1)),
            unseen=time.paused_since(last_shop),
        )
        self._stale = (inputs.today - last_shop).days > _STALE_DAYS
        staples = find_staples(inputs, time, until=max(end, inputs.today + timedelta(days=WEEK_DAYS - 1)))
        self.forecast = Forecast(staples, self._window, weights)
        self.staples = [staple for staple in staples if self._is_relevant(staple)]

    def item(self, staple: Staple) -> StockItem:
        """Return the verdict on one staple."""
        estimate = StockEstimate(staple, self._inputs, self._time, self._window)
        cause, chance = self._chance(estimate)
        return StockItem(estimate, cause, chance, self._verdict(estimate, chance))

    def _is_relevant(self, staple: Staple) -> bool:
        if self._is_asked_for(staple):
            return True
        if staple.rhythm:
            recent = self._window.today - staple.buys[-1].day <= max(_FORGOTTEN_DAYS, 3 * staple.rhythm.every_days)
        elif bought := self._inputs.bought.get(staple.key):
            keeps = staple.food.keeps_days if staple.food else 0
            recent = (self._inputs.today - bought[-1].date).days <= max(_ONE_OFF_DAYS, keeps)
        else:
            return False
        return recent and is_goods(staple.food_id, staple.name)

    def _is_asked_for(self, staple: Staple) -> bool:
        """Return whether a rule or a report names the staple."""
        return bool(staple.ruled or staple.keep_packs or self._said(staple))

    def _said(self, staple: Staple) -> StockLevel | None:
        """Return the reported stock level, while the report still holds."""
        if not staple.report or not staple.report_stands:
            return None
        age = self._window.start - self._time.day(staple.report.date)
        if staple.report.level is StockLevel.ENOUGH:
            holds = max(WEEK_DAYS - 1, staple.rhythm.lasts / 2) if staple.rhythm else _REPORT_DAYS
            return StockLevel.ENOUGH if age <= holds else None
        return staple.report.level if age <= _REPORT_DAYS else None

    def _chance(self, estimate: StockEstimate) -> tuple[Cause, float]:
        staple = estimate.staple
        if self._window.after <= self._window.start:
            return Cause.AWAY, 0
        if said := self._said(staple):
            return _REPORTED[said]
        if self._is_coming(estimate):
            return Cause.COMING, 0
        if estimate.is_always_at_home() and not self._is_asked_for(staple):
            return Cause.ALWAYS_AT_HOME, 0
        if estimate.packs_short():
            return Cause.KEEP, 1
        if estimate.rhythm:
            return Cause.RHYTHM, self.forecast.chance(staple, estimate.rhythm)
        if (
            staple.keep_packs
            and (last := estimate.last_bought())
            and (self._inputs.today - last).days > _FORGOTTEN_DAYS
        ):
            return Cause.KEPT_UNTOUCHED, _GONE_UNSEEN
        return Cause.NO_RHYTHM, 0

    def _is_coming(self, estimate: StockEstimate) -> bool:
        """Return whether a purchase is on its way for these days, and not just for the days before them."""
        purchases, rhythm = estimate.staple.purchases, estimate.rhythm
        if not purchases or (arrives := purchases[-1].date) < self._inputs.today:
            return False
        middle = (self._window.start + self._window.after) / 2
        return arrives >= self._start or rhythm is None or rhythm.runs_out >= middle

    def _verdict(self, estimate: StockEstimate, chance: float) -> Verdict:
        if chance < ASK_FROM:
            return Verdict.SKIP
        staple = estimate.staple
        asked_for = self._is_asked_for(staple)
        if estimate.is_avoided():
            return Verdict.ASK if asked_for else Verdict.SKIP
        sure = chance >= ADD_FROM and (asked_for or not self._stale)
        if sure and not estimate.ask_only():
            return Verdict.ADD
        return Verdict.ASK
