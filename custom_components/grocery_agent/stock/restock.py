"""Decides which staples to add, and which to ask about."""

from dataclasses import replace
from datetime import date, timedelta

from ..history.purchase import StockLevel
from ..history.till_lines import is_goods
from .evidence import StockInputs
from .forecast.chance import WEEK, WEIGHTS, Forecast, Signs, Window, still_wanted
from .forecast.home_time import home_time
from .item import StockItem, Verdict
from .reasons import Cause
from .staples import Staple, find_staples
from .supply import Supply

__all__ = ["Assessment", "StockItem", "Verdict", "assess_stock"]

# Just under even, since running out is worse than buying early.
ADD_FROM = 0.48
ASK_FROM = 0.15
# There are no more questions than the household buys things in a week, within these bounds.
USUAL_ASKS = 10
MAX_ASKS = 30
# Something that was last bought longer ago than this, and than three of its gaps, is of no more interest.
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


def assess_stock(evidence: StockInputs, start: date, end: date, weights: Signs = WEIGHTS) -> tuple[StockItem, ...]:
    """Return for each item whether it is needed from start to end, the likeliest first."""
    assessment = Assessment(evidence, start, end, weights)
    items = sorted(map(assessment.item, assessment.staples), key=lambda item: (-item.chance, item.key))
    asks = [item for item in items if item.verdict is Verdict.ASK]
    # Staples that were taken over in one week come up for confirmation in one week, and none may drop out unseen.
    doubted = sum(still_wanted(item.supply.staple) < ADD_FROM for item in asks)
    unread = set(asks[min(max(USUAL_ASKS, int(assessment.forecast.weekly_basket), doubted), MAX_ASKS) :])
    return tuple(replace(item, verdict=Verdict.SKIP) if item in unread else item for item in items)


class Assessment:
    """One household's staples, looked at for one stretch of days."""

    def __init__(self, evidence: StockInputs, start: date, end: date, weights: Signs = WEIGHTS) -> None:
        """Find the staples and their rhythms."""
        self._evidence, self._start = evidence, start
        shopping_days = {each.date for each in evidence.recent}
        self._time = time = home_time(shopping_days, evidence.rules.away, evidence.today)
        last_shop = max((day for day in shopping_days if day < evidence.today), default=evidence.today)
        self._window = Window(
            today=time.day(evidence.today),
            start=time.day(start),
            after=time.day(end + timedelta(days=1)),
            unseen=time.paused_since(last_shop),
        )
        self._stale = (evidence.today - last_shop).days > _STALE_DAYS
        staples = find_staples(evidence, time, until=max(end, evidence.today + timedelta(days=WEEK - 1)))
        self.forecast = Forecast(staples, self._window, weights)
        self.staples = [staple for staple in staples if self._is_of_interest(staple)]

    def item(self, staple: Staple) -> StockItem:
        """Return the verdict on one staple."""
        supply = Supply(staple, self._evidence, self._time, self._window)
        cause, chance = self._chance(supply)
        return StockItem(supply, cause, chance, self._verdict(supply, chance))

    def _is_of_interest(self, staple: Staple) -> bool:
        if self._is_asked_for(staple):
            return True
        if staple.rhythm:
            recent = self._window.today - staple.buys[-1].day <= max(_FORGOTTEN_DAYS, 3 * staple.rhythm.every_days)
        elif bought := self._evidence.bought.get(staple.key):
            keeps = staple.food.keeps_days if staple.food else 0
            recent = (self._evidence.today - bought[-1].date).days <= max(_ONE_OFF_DAYS, keeps)
        else:
            return False
        return recent and is_goods(staple.food_id, staple.name)

    def _is_asked_for(self, staple: Staple) -> bool:
        """Return whether the household has spoken of a staple, by a rule or a report."""
        return bool(staple.ruled or staple.keep_packs or self._said(staple))

    def _said(self, staple: Staple) -> StockLevel | None:
        """Return what the household said, while that still holds."""
        if not staple.report or not staple.report_stands:
            return None
        age = self._window.start - self._time.day(staple.report.date)
        if staple.report.level is StockLevel.ENOUGH:
            holds = max(WEEK - 1, staple.rhythm.lasts / 2) if staple.rhythm else _REPORT_DAYS
            return StockLevel.ENOUGH if age <= holds else None
        return staple.report.level if age <= _REPORT_DAYS else None

    def _chance(self, supply: Supply) -> tuple[Cause, float]:
        staple = supply.staple
        if self._window.after <= self._window.start:
            return Cause.AWAY, 0
        if said := self._said(staple):
            return _REPORTED[said]
        if self._is_coming(supply):
            return Cause.COMING, 0
        if supply.packs_short():
            return Cause.KEEP, 1
        if supply.rhythm:
            return Cause.RHYTHM, self.forecast.chance(staple, supply.rhythm)
        if (
            staple.keep_packs
            and (last := supply.last_bought())
            and (self._evidence.today - last).days > _FORGOTTEN_DAYS
        ):
            return Cause.KEPT_UNTOUCHED, _GONE_UNSEEN
        return Cause.NO_RHYTHM, 0

    def _is_coming(self, supply: Supply) -> bool:
        """Return whether a purchase is on its way for these days, and not just for the days before them."""
        purchases, rhythm = supply.staple.purchases, supply.rhythm
        if not purchases or (arrives := purchases[-1].date) < self._evidence.today:
            return False
        middle = (self._window.start + self._window.after) / 2
        return arrives >= self._start or rhythm is None or rhythm.runs_out >= middle

    def _verdict(self, supply: Supply, chance: float) -> Verdict:
        if chance < ASK_FROM:
            return Verdict.SKIP
        staple = supply.staple
        asked_for = self._is_asked_for(staple)
        if supply.is_avoided():
            return Verdict.ASK if asked_for else Verdict.SKIP
        sure = chance >= ADD_FROM and (asked_for or not self._stale)
        if sure and not supply.ask_only():
            return Verdict.ADD
        return Verdict.ASK
