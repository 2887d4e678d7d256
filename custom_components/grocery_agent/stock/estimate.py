"""Estimates how long the stock of one staple lasts, and how many packs to buy."""

from dataclasses import replace
from datetime import date, timedelta
from math import ceil, inf

from ..food.amounts.amount import Amount, BaseUnit
from ..food.amounts.measure import convert, total
from ..food.diets.ask_only import AskOnly, ask_only
from ..food.vocabulary.everyday import is_everyday_kind
from ..history.purchase import StockLevel
from ..rules.rules import DEFAULT_AT_HOME
from ..rules.screen import screen_for
from .forecast import WEEK_DAYS, Window
from .inputs import StockInputs
from .leftovers import left_today
from .rhythm import HomeTime, Rhythm
from .staples import Staple, assumed_pack

# A shortfall of less than this share of a pack is not worth another one, least of all when the rest would spoil.
_SHORTFALL = 0.2
_PERISHABLE_SHORTFALL = 0.5
_USE_WEEKS = 4


class StockEstimate:
    """The stock of one staple, compared with the days to shop for."""

    def __init__(self, staple: Staple, inputs: StockInputs, time: HomeTime, window: Window) -> None:
        """Correct the staple's run-out day for reports, recorded meals and shelf life."""
        self.staple, self.inputs, self._time, self.window = staple, inputs, time, window
        self._pack = staple.pack or assumed_pack(staple.food)
        self.rhythm = rhythm = staple.rhythm
        if rhythm and (runs_out := self._runs_out(rhythm)) != rhythm.runs_out:
            self.rhythm = replace(rhythm, runs_out=runs_out)

    def packs_to_buy(self) -> int:
        """Return the usual number of packs, scaled to the days that they have to last."""
        staple, rhythm, window = self.staple, self.rhythm, self.window
        if rhythm is None:
            return ceil(staple.buys[-1].packs) if staple.buys and staple.buys[-1].by_person else 1
        weeks = (window.after - window.start) / WEEK_DAYS
        keeps = max(staple.food.keeps_days, rhythm.lasts) if staple.food else inf
        # A week's shop holds no more than can be eaten before it spoils.
        uncovered = min(window.after - max(window.start, rhythm.runs_out), keeps * max(weeks, 1))
        packs = uncovered / rhythm.days_per_pack
        if rhythm.lasts > WEEK_DAYS:
            packs = max(packs, rhythm.usual_packs)
        elif all(buy.by_person for buy in staple.buys[-2:]):
            # Only after an addition of our own is it known how much is left over.
            packs = max(packs, rhythm.usual_packs * min(weeks, 1))
        return max(ceil(packs - (_PERISHABLE_SHORTFALL if keeps < 2 * WEEK_DAYS else _SHORTFALL)), 1)

    def packs_short(self) -> int:
        """Return how many packs are needed to reach `keep_packs`. A pack that is half full counts."""
        keep = self.staple.keep_packs
        return max(keep - int(self._packs_left() + 0.5), 0) if keep else 0

    def last_bought(self) -> date | None:
        """Return the date of the last purchase, including those for recipes."""
        purchases = (*self.staple.purchases, *self.inputs.bought.get(self.staple.key, ()))
        return max(
            (each.date for each in purchases if each.date <= self.inputs.today and not each.pending), default=None
        )

    def is_avoided(self) -> bool:
        """Return whether the staple falls under `avoid`."""
        staple, inputs = self.staple, self.inputs
        screen = screen_for(inputs.rules, inputs.vocabulary)
        return bool(screen.avoid and screen.named(staple.food_id, staple.name).avoid)

    def is_always_at_home(self) -> bool:
        """Return whether the staple is under `always_at_home`, itself or as an everyday kind of a food there."""
        key, inputs = self.staple.key, self.inputs
        # The defaults are about recipes. Nobody meant them to stop the olive oil or the bottled water.
        return key in inputs.rules.always_at_home or any(
            is_everyday_kind(key, food, inputs.vocabulary) for food in inputs.rules.always_at_home - DEFAULT_AT_HOME
        )

    def ask_only(self) -> AskOnly | None:
        """Return why only a person may add the staple, if that is so."""
        staple = self.staple
        millilitres = staple.pack.quantity if staple.pack and staple.pack.unit is BaseUnit.MILLILITRE else None
        return ask_only(staple.food_id, staple.name, millilitres, self.inputs.vocabulary)

    def _packs_left(self) -> float:
        """Return how many packs there will be on the first day."""
        staple, inputs = self.staple, self.inputs
        if self.rhythm:
            return max(self.rhythm.runs_out - self.window.start, 0) / self.rhythm.days_per_pack
        if self._pack:
            kinds = {staple.key, *(each.key for each in staple.purchases)}
            return sum(self._in_packs(left_today(kind, inputs, unseen_meals=False)) for kind in kinds)
        since = self._time.day(staple.report.date) if staple.report else 0
        return sum(buy.packs for buy in staple.buys if buy.day >= since)

    def on_hand(self) -> tuple[Amount | None, float | None]:
        """Return how much is at home today, and how much is used in a week."""
        staple, inputs, rhythm, pack = self.staple, self.inputs, self.rhythm, self._pack
        if rhythm and pack:
            runs_out, today = rhythm.runs_out, self.window.today
            for buy in reversed(staple.buys):
                if buy.day <= today:
                    break
                runs_out = min(runs_out - buy.packs * rhythm.days_per_pack, buy.day)
            daily = pack.quantity / rhythm.days_per_pack
            return Amount(round(max(runs_out - today, 0) * daily, 1), pack.unit), round(WEEK_DAYS * daily, 1)
        left = left_today(staple.key, inputs)
        since = inputs.today - timedelta(weeks=_USE_WEEKS)
        uses = [use.amount for use in inputs.used.get(staple.key, ()) if since < use.date <= inputs.today]
        used = total(uses, staple.food) if left and uses else None
        used = convert(used, left.unit, staple.food) if left and used else None
        return left, round(used.quantity / _USE_WEEKS, 1) if used else None

    def _runs_out(self, rhythm: Rhythm) -> float:
        staple, time, runs_out = self.staple, self._time, rhythm.runs_out
        if staple.purchases and staple.ruled:
            # A guessed holiday must not delay `restock_days`.
            runs_out -= time.paused_since(staple.purchases[-1].date)
        elif staple.purchases:
            runs_out = min(runs_out, self._eaten_up(rhythm), self._spoilt(rhythm))
        if staple.report and staple.report_stands:
            said_on = time.day(staple.report.date)
            if staple.report.level is not StockLevel.ENOUGH:
                return said_on
            return max(runs_out, said_on + max(WEEK_DAYS, rhythm.lasts / 2))
        return runs_out

    def _spoilt(self, rhythm: Rhythm) -> float:
        """Return when the last purchase is past its best, which also happens while nobody is home."""
        staple = self.staple
        lasts = ceil(staple.buys[-1].packs * rhythm.days_per_pack)
        # A cake every six weeks is not kept for six weeks, and is not missed once it is gone.
        if staple.food is None or lasts > 2 * staple.food.keeps_days:
            return inf
        return self._time.day(staple.purchases[-1].date + timedelta(days=max(staple.food.keeps_days, lasts)))

    def _eaten_up(self, rhythm: Rhythm) -> float:
        """Return when the last purchase is gone, if meals on record took more of it than the rhythm foresaw."""
        staple, inputs = self.staple, self.inputs
        last = staple.purchases[-1]
        uses = [use for use in inputs.used.get(last.key, ()) if last.date <= use.date <= inputs.today]
        if not uses or not staple.buys[-1].by_person:
            return inf
        extra = [each.amount for each in inputs.bought[last.key] if each.for_recipe and each.date >= last.date]
        left = staple.buys[-1].packs + sum(map(self._in_packs, extra)) - sum(self._in_packs(use.amount) for use in uses)
        return self.window.today + max(left, 0) * rhythm.days_per_pack

    def _in_packs(self, amount: Amount | None) -> float:
        pack = self._pack
        if pack and amount and (converted := convert(amount, pack.unit, self.staple.food)):
            return converted.quantity / pack.quantity
        return 0
