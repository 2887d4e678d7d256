"""The verdict on one staple, with the amount to buy and the reason in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum, auto
from functools import cached_property
from math import ceil

from ..food.amounts.amount import Amount
from ..food.amounts.measure import to_buy
from ..food.amounts.wording import shopping_name
from ..food.need import Need, Purpose
from ..food.vocabulary.food import Aisle
from ..locale.phrases import say
from .estimate import StockEstimate
from .forecast import WEEK_DAYS, still_wanted
from .leftovers import bought_ago
from .rhythm import Rhythm

_IN_WEEKS_FROM = 3 * WEEK_DAYS
_MENTION_DOUBT_BELOW = 0.75
# Before this share of the usual gap has passed, the gap alone does not explain why something is wanted.
_EARLY = 0.75
_COUNTED = timedelta(weeks=26)

# Cold cuts and smoked fish keep longer.
_RAW_DAYS = 4


class Verdict(StrEnum):
    """Whether to add a staple, ask about it or skip it."""

    ADD = "add"
    ASK = "ask"
    SKIP = "skip"


class Cause(StrEnum):
    """The main ground for a staple's chance."""

    # These are the names of their phrases.
    AWAY = auto()
    SAID_ENOUGH = auto()
    SAID_LOW = auto()
    SAID_OUT = auto()
    KEEP = auto()
    ALWAYS_AT_HOME = auto()
    # These are worded from the purchases.
    COMING = auto()
    KEPT_UNTOUCHED = auto()
    RHYTHM = auto()
    NO_RHYTHM = auto()


@dataclass(frozen=True, eq=False)
class StockItem:
    """The verdict on one staple. Amounts and words are worked out on first use, since most are skipped."""

    estimate: StockEstimate
    cause: Cause
    chance: float
    verdict: Verdict

    @property
    def key(self) -> str:
        """Return the key of the kind that is usually bought."""
        return self.estimate.staple.key

    @property
    def food(self) -> str | None:
        """Return the food's id, where it is known."""
        return self.estimate.staple.food_id

    @property
    def name(self) -> str:
        """Return the name for the shopping list."""
        return self.need.name

    @property
    def last_bought(self) -> date | None:
        """Return the date of the last purchase."""
        return self.estimate.last_bought()

    @property
    def every_days(self) -> float | None:
        """Return the usual gap between purchases."""
        return self.estimate.rhythm.every_days if self.estimate.rhythm else None

    @property
    def is_for_dinners(self) -> bool:
        """Return whether it is raw meat or fish that only its history speaks for, which nobody eats but as dinner."""
        staple = self.estimate.staple
        is_raw = (
            staple.food is not None
            and staple.food.aisle in (Aisle.MEAT, Aisle.FISH)
            and staple.food.keeps_days <= _RAW_DAYS
        )
        return is_raw and self.cause is Cause.RHYTHM and not staple.ruled

    @property
    def on_hand(self) -> Amount | None:
        """Return how much is at home today."""
        return self._stock[0]

    @property
    def weekly_use(self) -> float | None:
        """Return how much is used in a week, in the unit of `on_hand`."""
        return self._stock[1]

    @cached_property
    def need(self) -> Need:
        """Return the need that restocks the staple."""
        staple, inputs, packs = self.estimate.staple, self.estimate.inputs, self._packs()
        amount = to_buy(staple.pack.times(packs), staple.food) if staple.pack else None
        return Need(
            key=staple.key,
            food=staple.food_id,
            name=shopping_name(staple.food, staple.name, amount, inputs.vocabulary, inputs.language),
            amount=amount,
            packs=None if amount else packs,
            reason=_reason(self.estimate, self.cause),
            purpose=Purpose.STAPLE,
        )

    @cached_property
    def _stock(self) -> tuple[Amount | None, float | None]:
        return self.estimate.on_hand()

    def _packs(self) -> int:
        estimate = self.estimate
        if self.cause is Cause.KEEP:
            return estimate.packs_short()
        if self.cause in (Cause.SAID_LOW, Cause.SAID_OUT):
            return max(estimate.packs_to_buy(), (estimate.staple.keep_packs or 0) - (self.cause is Cause.SAID_LOW))
        return estimate.packs_to_buy()


def _reason(estimate: StockEstimate, cause: Cause) -> str:
    """Return the reason for a staple's chance, and why it is only asked about if that is so."""
    inputs = estimate.inputs
    reason = ", ".join(_reason_parts(estimate, cause))
    if estimate.is_avoided():
        return say(inputs.language, "restock.avoided", reason=reason)
    if why := estimate.ask_only():
        return say(inputs.language, f"restock.{why}", reason=reason)
    return reason


def _reason_parts(estimate: StockEstimate, cause: Cause) -> Iterator[str]:
    staple, inputs = estimate.staple, estimate.inputs
    if cause is Cause.RHYTHM and estimate.rhythm:
        yield from _rhythm_parts(estimate, estimate.rhythm)
    elif cause is Cause.COMING:
        yield bought_ago(staple.purchases[-1], inputs)
    elif cause in (Cause.KEPT_UNTOUCHED, Cause.NO_RHYTHM):
        if cause is Cause.KEPT_UNTOUCHED:
            yield say(inputs.language, "restock.keep", count=staple.keep_packs)
        purchases = inputs.bought.get(staple.key)
        yield bought_ago(purchases[-1], inputs) if purchases else say(inputs.language, "restock.never_bought")
    else:
        yield say(inputs.language, f"restock.{cause}", count=staple.keep_packs)


def _rhythm_parts(estimate: StockEstimate, rhythm: Rhythm) -> Iterator[str]:
    """Yield how often a staple is bought, when it last was, and anything that explains an unexpected verdict."""
    staple, inputs, window = estimate.staple, estimate.inputs, estimate.window
    language = inputs.language
    yield _how_often(estimate, rhythm)
    if not staple.purchases:
        yield say(language, "restock.never_bought")
        return
    last = staple.purchases[-1]
    yield bought_ago(last, inputs, "restock.last_bought")
    if (latest := estimate.last_bought()) and latest > last.date:
        yield say(language, "restock.besides_recipes")
    is_early = (inputs.today - last.date).days < _EARLY * rhythm.every_days
    if is_early and rhythm.is_regular and window.today + 1 < rhythm.runs_out < window.after:
        yield say(language, "restock.lasts", count=ceil(rhythm.runs_out - window.today))
    if not staple.ruled and still_wanted(staple) < _MENTION_DOUBT_BELOW:
        yield say(language, "restock.unconfirmed")


def _how_often(estimate: StockEstimate, rhythm: Rhythm) -> str:
    today, language = estimate.inputs.today, estimate.inputs.language
    days = max(round(rhythm.every_days), 1)
    if estimate.staple.ruled:
        return say(language, "restock.ruled", count=days)
    lately = {
        each.date for each in estimate.staple.purchases if today - _COUNTED <= each.date <= today and not each.pending
    }
    # Uneven purchases are counted, since a person would not recognise their median as a rhythm.
    if not rhythm.is_regular and len(lately) > 1:
        return say(language, "restock.times", times=len(lately), count=ceil((today - min(lately)).days / WEEK_DAYS))
    if days < _IN_WEEKS_FROM:
        return say(language, "restock.every_days", count=days)
    return say(language, "restock.every_weeks", count=round(days / WEEK_DAYS))
