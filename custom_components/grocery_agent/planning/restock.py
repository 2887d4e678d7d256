"""Decides which staples to add, which to ask about, and how much."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from math import ceil

from ..food.amount import Amount
from ..food.diet import avoided
from ..food.measure import convert, to_buy
from ..food.wording import shopping_name
from ..phrases import say
from .chance import WEEK, WEIGHTS, Forecast, Signs, Window, still_wanted
from .home_time import HomeTime
from .need import Need, Purpose
from .pantry import left_today
from .purchase import StockLevel
from .rhythm import Rhythm
from .staples import Staple, find_staples
from .stock import Evidence, StockItem, Verdict
from .till_lines import is_ask_only, is_goods

ADD_FROM = 0.5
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
# A shortfall of less than this share of a pack is not worth another one.
_SHORTFALL = 0.2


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
    asks = min(max(int(assessment.forecast.weekly_basket / 2), USUAL_ASKS), MAX_ASKS)
    unread = {item.key for item in [item for item in items if item.verdict is Verdict.ASK][asks:]}
    return tuple(replace(item, verdict=Verdict.SKIP) if item.key in unread else item for item in items)


class Assessment:
    """One household's staples, looked at for one stretch of days."""

    def __init__(self, evidence: Evidence, start: date, end: date, weights: Signs = WEIGHTS) -> None:
        """Find the staples and their rhythms."""
        self._evidence, self._start = evidence, start
        shopping_days = {each.date for each in evidence.recent}
        self._time = time = HomeTime(shopping_days, evidence.rules.away, evidence.today)
        self._window = Window(time.day(evidence.today), time.day(start), time.day(end + timedelta(days=1)))
        self._stale = all((evidence.today - day).days > _STALE_DAYS for day in shopping_days)
        staples = find_staples(evidence, time)
        self.forecast = Forecast(staples, self._window, weights)
        self.staples = [staple for staple in staples if self._is_of_interest(staple)]

    def item(self, staple: Staple) -> StockItem:
        """Return the verdict on one staple."""
        evidence, food = self._evidence, staple.food.id if staple.food else None
        rhythm = self._rhythm(staple)
        finding = self._finding(staple, rhythm)
        verdict, reason = self._verdict(staple, finding)
        amount = to_buy(staple.pack.times(finding.packs), staple.food) if staple.pack else None
        name = shopping_name(staple.food, staple.name, amount, evidence.language)
        on_hand = self._on_hand(staple, rhythm)
        return StockItem(
            key=staple.key,
            food=food,
            name=name,
            last_bought=self._last_bought(staple),
            every_days=rhythm.every_days if rhythm else None,
            on_hand=on_hand,
            weekly_use=round(WEEK * staple.pack.quantity / rhythm.days_per_pack, 1) if rhythm and staple.pack else None,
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

    def _rhythm(self, staple: Staple) -> Rhythm | None:
        """Return a staple's rhythm, corrected by what was said and by what has spoilt, at home or not."""
        rhythm, report = staple.rhythm, staple.report
        if rhythm is None:
            return None
        runs_out = rhythm.runs_out
        if staple.food and staple.purchases and not staple.ruled:
            days = max(staple.food.keeps_days, ceil(staple.buys[-1].packs * rhythm.days_per_pack))
            runs_out = min(runs_out, self._time.day(staple.purchases[-1].date + timedelta(days=days)))
        if report and staple.report_stands:
            said_on = self._time.day(report.date)
            enough = report.level is StockLevel.ENOUGH
            runs_out = max(runs_out, said_on + max(WEEK, rhythm.lasts / 2)) if enough else said_on
        return rhythm if runs_out == rhythm.runs_out else replace(rhythm, runs_out=runs_out)

    def _finding(self, staple: Staple, rhythm: Rhythm | None) -> _Finding:
        packs = self._packs(staple, rhythm)
        if self._window.after <= self._window.start:
            return _Finding(0, self._say("away"), packs)
        if (said := self._said(staple)) is StockLevel.ENOUGH:
            return _Finding(0, self._say("said_enough"), packs)
        if said:
            wanted = (staple.keep_packs or 0) - (said is StockLevel.LOW)
            return _Finding(1, self._say(f"said_{said}"), max(packs, wanted))
        if self._is_coming(staple, rhythm):
            return _Finding(0, self._say("coming"), packs)
        if staple.keep_packs and (short := staple.keep_packs - int(self._packs_left(staple, rhythm) + 0.5)) > 0:
            return _Finding(1, self._say("keep", count=staple.keep_packs), short)
        if rhythm is None:
            last = self._last_bought(staple)
            return _Finding(0, self._ago("bought", last) if last else self._say("coming"), packs)
        return _Finding(self.forecast.chance(staple, rhythm), self._rhythm_reason(staple, rhythm), packs)

    def _is_coming(self, staple: Staple, rhythm: Rhythm | None) -> bool:
        """Return whether a purchase is on its way for these days, and not just for the days before them."""
        if not staple.purchases or (arrives := staple.purchases[-1].date) < self._evidence.today:
            return False
        middle = (self._window.start + self._window.after) / 2
        return arrives >= self._start or rhythm is None or rhythm.runs_out >= middle

    def _packs(self, staple: Staple, rhythm: Rhythm | None) -> int:
        """Return the usual number of packs, scaled to the days that they have to last."""
        if rhythm is None:
            return ceil(staple.buys[-1].packs) if staple.buys and staple.buys[-1].by_person else 1
        window = self._window
        usual = rhythm.usual_packs * min(max(window.after - window.start, 1) / WEEK, 1)
        if rhythm.lasts > WEEK:
            usual = rhythm.usual_packs
        needed = (window.after - max(window.start, rhythm.runs_out)) / rhythm.days_per_pack
        return max(ceil(max(usual, needed) - _SHORTFALL), 1)

    def _packs_left(self, staple: Staple, rhythm: Rhythm | None) -> float:
        if rhythm and staple.buys:
            return max(rhythm.runs_out - self._window.start, 0) / rhythm.days_per_pack
        pack = staple.pack or (staple.food.usual_pack if staple.food else None)
        left = left_today(staple.key, self._evidence)
        if pack and left and (amount := convert(left, pack.unit, staple.food)):
            return amount.quantity / pack.quantity
        return sum(buy.packs for buy in staple.buys if self._window.today - buy.day <= _FORGOTTEN_DAYS)

    def _on_hand(self, staple: Staple, rhythm: Rhythm | None) -> Amount | None:
        if not (rhythm and staple.pack):
            return left_today(staple.key, self._evidence)
        today = self._window.today
        coming = sum(buy.packs for buy in staple.buys[-3:] if buy.day > today)
        packs = max((rhythm.runs_out - today) / rhythm.days_per_pack - coming, 0)
        return Amount(round(staple.pack.quantity * packs, 1), staple.pack.unit)

    def _ago(self, phrase: str, day: date) -> str:
        days = (self._evidence.today - day).days
        return self._say(phrase, count=days) if days else self._say("bought_today")

    def _rhythm_reason(self, staple: Staple, rhythm: Rhythm) -> str:
        days = max(round(rhythm.every_days), 1)
        if staple.ruled:
            every = self._say("ruled", count=days)
        elif days < 3 * WEEK:
            every = self._say("every_days", count=days)
        else:
            every = self._say("every_weeks", count=round(days / WEEK))
        last = next((each.date for each in reversed(staple.purchases) if each.date <= self._evidence.today), None)
        parts = [every, self._ago("last_bought", last) if last else self._say("never_bought")]
        if not staple.ruled and still_wanted(staple) < 0.75:
            parts.append(self._say("unconfirmed"))
        return ", ".join(parts)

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
