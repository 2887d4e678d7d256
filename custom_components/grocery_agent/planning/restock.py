"""Decides which staples to add, which to ask about, and how much."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from ..food.diet import avoided
from ..food.measure import to_buy
from ..food.wording import shopping_name
from ..phrases import say
from .chance import WEEK, WEIGHTS, Forecast, Signs, Window, still_wanted
from .home_time import HomeTime
from .need import Need, Purpose
from .purchase import StockLevel
from .rhythm import Rhythm
from .staples import Staple, find_staples
from .stock import Evidence, StockItem, Verdict
from .stock_reasons import bought_ago, rhythm_reason
from .supply import Supply
from .till_lines import is_ask_only, is_goods

# Just under even, since running out is worse than buying early.
ADD_FROM = 0.48
ASK_FROM = 0.15
# The list of questions is held to ten, or for a large household to half of its weekly basket.
USUAL_ASKS = 10
MAX_ASKS = 20
# Something that was last bought longer ago than this, and than three of its gaps, is of no more interest.
_FORGOTTEN_DAYS = 91
_ONE_OFF_DAYS = 28
_REPORT_DAYS = 28
# With no shopping on record for this long, what was learned is only good enough to ask.
_STALE_DAYS = 56
# The chance that packs which no meal on record has touched for months are gone all the same.
_GONE_UNSEEN = 0.4


@dataclass(frozen=True, slots=True)
class _Finding:
    chance: float
    reason: str
    packs: int


def assess_stock(evidence: Evidence, start: date, end: date, weights: Signs = WEIGHTS) -> tuple[StockItem, ...]:
    """Return for each item whether it is needed from start to end, the likeliest first."""
    assessment = Assessment(evidence, start, end, weights)
    items = [assessment.item(staple) for staple in assessment.staples]
    items.sort(key=lambda item: (-item.chance, item.key))
    asks = [item.key for item in items if item.verdict is Verdict.ASK]
    # Staples that were taken over in one week come up for confirmation in one week, and none may drop out unseen.
    doubted = sum(1 for staple in assessment.staples if staple.key in asks and still_wanted(staple) < ADD_FROM)
    unread = asks[min(max(USUAL_ASKS, int(assessment.forecast.weekly_basket / 2), doubted), MAX_ASKS) :]
    return tuple(replace(item, verdict=Verdict.SKIP) if item.key in unread else item for item in items)


class Assessment:
    """One household's staples, looked at for one stretch of days."""

    def __init__(self, evidence: Evidence, start: date, end: date, weights: Signs = WEIGHTS) -> None:
        """Find the staples and their rhythms."""
        self._evidence, self._start = evidence, start
        shopping_days = {each.date for each in evidence.recent}
        self._time = time = HomeTime(shopping_days, evidence.rules.away, evidence.today)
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
        evidence, food = self._evidence, staple.food.id if staple.food else None
        supply = Supply(staple, evidence, self._time, self._window)
        finding = self._finding(staple, supply)
        verdict, reason = self._verdict(staple, finding)
        amount = to_buy(staple.pack.times(finding.packs), staple.food) if staple.pack else None
        name = shopping_name(staple.food, staple.name, amount, evidence.language)
        on_hand, weekly_use = supply.on_hand()
        return StockItem(
            key=staple.key,
            food=food,
            name=name,
            last_bought=self._last_bought(staple),
            every_days=supply.rhythm.every_days if supply.rhythm else None,
            on_hand=on_hand,
            weekly_use=weekly_use,
            chance=finding.chance,
            verdict=verdict,
            need=Need(
                key=staple.key,
                food=food,
                name=name,
                amount=amount,
                packs=None if amount else finding.packs,
                reason=reason,
                purpose=Purpose.STAPLE,
            ),
        )

    def _say(self, phrase: str, **values: object) -> str:
        return say(self._evidence.language, f"restock.{phrase}", **values)

    def _is_of_interest(self, staple: Staple) -> bool:
        if staple.ruled or staple.keep_packs or self._said(staple):
            return True
        if staple.rhythm:
            recent = self._window.today - staple.buys[-1].day <= max(_FORGOTTEN_DAYS, 3 * staple.rhythm.every_days)
        elif bought := self._evidence.bought.get(staple.key):
            keeps = staple.food.keeps_days if staple.food else 0
            recent = (self._evidence.today - bought[-1].date).days <= max(_ONE_OFF_DAYS, keeps)
        else:
            return False
        return recent and is_goods(staple.food.id if staple.food else None, staple.name)

    def _last_bought(self, staple: Staple) -> date | None:
        today = self._evidence.today
        lists = (staple.purchases, self._evidence.bought.get(staple.key, ()))
        latest = (next((each.date for each in reversed(bought) if each.date <= today), None) for bought in lists)
        return max(filter(None, latest), default=None)

    def _said(self, staple: Staple) -> StockLevel | None:
        """Return what the household said, while that still holds."""
        if not staple.report or not staple.report_stands:
            return None
        age = self._window.start - self._time.day(staple.report.date)
        if staple.report.level is StockLevel.ENOUGH:
            holds = max(WEEK - 1, staple.rhythm.lasts / 2) if staple.rhythm else _REPORT_DAYS
            return StockLevel.ENOUGH if age <= holds else None
        return staple.report.level if age <= _REPORT_DAYS else None

    def _finding(self, staple: Staple, supply: Supply) -> _Finding:
        rhythm, packs = supply.rhythm, supply.packs_to_buy()
        if self._window.after <= self._window.start:
            return _Finding(0, self._say("away"), packs)
        if (said := self._said(staple)) is StockLevel.ENOUGH:
            return _Finding(0, self._say("said_enough"), packs)
        if said:
            wanted = (staple.keep_packs or 0) - (said is StockLevel.LOW)
            return _Finding(1, self._say(f"said_{said}"), max(packs, wanted))
        if self._is_coming(staple, rhythm):
            return _Finding(0, self._say("coming"), packs)
        if staple.keep_packs and (short := staple.keep_packs - int(supply.packs_left() + 0.5)) > 0:
            return _Finding(1, self._say("keep", count=staple.keep_packs), short)
        if rhythm:
            return _Finding(self.forecast.chance(staple, rhythm), rhythm_reason(staple, rhythm, self._evidence), packs)
        last = self._last_bought(staple)
        reason = bought_ago(last or date.max, self._evidence)
        if staple.keep_packs and last and (self._evidence.today - last).days > _FORGOTTEN_DAYS:
            return _Finding(_GONE_UNSEEN, f"{self._say('keep', count=staple.keep_packs)}, {reason}", packs)
        return _Finding(0, reason, packs)

    def _is_coming(self, staple: Staple, rhythm: Rhythm | None) -> bool:
        """Return whether a purchase is on its way for these days, and not just for the days before them."""
        if not staple.purchases or (arrives := staple.purchases[-1].date) < self._evidence.today:
            return False
        middle = (self._window.start + self._window.after) / 2
        return arrives >= self._start or rhythm is None or rhythm.runs_out >= middle

    def _verdict(self, staple: Staple, finding: _Finding) -> tuple[Verdict, str]:
        if finding.chance < ASK_FROM:
            return Verdict.SKIP, finding.reason
        evidence, food = self._evidence, staple.food.id if staple.food else None
        wanted = staple.ruled or staple.keep_packs or self._said(staple)
        if avoided(food, staple.name, evidence.rules.avoid, evidence.vocabulary):
            return Verdict.ASK if wanted else Verdict.SKIP, self._say("avoided", reason=finding.reason)
        if is_ask_only(food, staple.name, evidence.vocabulary):
            return Verdict.ASK, self._say("ask_only", reason=finding.reason)
        sure = finding.chance >= ADD_FROM and (wanted or not self._stale)
        return Verdict.ADD if sure else Verdict.ASK, finding.reason
