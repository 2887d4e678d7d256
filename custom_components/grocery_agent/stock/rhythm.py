"""Learns how fast and how regularly a household uses a staple, counting only days at home."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from math import exp, log, sqrt
from statistics import median, median_low
from typing import NamedTuple

from ..rules.rules import Absence

# A pause in shopping is usual up to this many days, or up to a quarter more than the pauses around it.
_USUAL_PAUSE = 8
_PAUSE_MARGIN = 1.25
_NEIGHBOURS = 4
# No holiday is longer, so that a history which ended months ago does go stale.
_LONGEST_HOLIDAY = 28

# Habits drift, so only the latest rounds count.
_ROUNDS = 8
# How far a round strays from the usual one, as a share: for exact, good and loose clockwork, and for no rhythm.
_CLOCKWORK_SPREADS = (0.06, 0.15, 0.3)
_RANDOM_SPREAD = 0.8
# Even clockwork has the odd round that is nothing like the others.
_ODD_ROUNDS = 0.1
# Two purchases are more often a coincidence than the start of a rhythm.
_SINGLE_ROUND = 0.25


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
    """Return a calendar without the days under `away`, and without the excess of unusually long pauses in shopping."""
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
    # A long pause was a holiday, or shopping that is not on record; either way it did not use up the stock.
    paused: list[int] = []
    for index, pause in enumerate(pauses):
        if index and len(pause) > _USUAL_PAUSE:
            around = lengths[max(index - _NEIGHBOURS, 0) : index] + lengths[index + 1 : index + 1 + _NEIGHBOURS]
            usual = max(_USUAL_PAUSE, round(_PAUSE_MARGIN * max(around)))
            paused += pause[usual : usual + _LONGEST_HOLIDAY]
    return HomeTime(tuple(sorted(absent.union(paused))), tuple(paused))


class PurchaseDay(NamedTuple):
    """One day's purchases of an item."""

    # In days at home.
    day: int
    packs: float
    by_person: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Rhythm:
    """The pace at which a staple is used, in days at home."""

    every_days: float
    usual_packs: float
    days_per_pack: float
    # The day on which what was bought is gone, and the standard deviation of that.
    runs_out: float
    deviation: float
    # How many times likelier the purchases are from clockwork than from chance.
    regularity: float

    @property
    def lasts(self) -> float:
        """Return for how many days the usual purchase lasts."""
        return self.usual_packs * self.days_per_pack

    @property
    def is_regular(self) -> bool:
        """Return whether the purchases look more like clockwork than like chance."""
        return self.regularity > 1


def learn_rhythm(buys: Sequence[PurchaseDay], keeps_days: float) -> Rhythm | None:
    """Return the rhythm of a staple, if a person has bought it on two days."""
    # A person buys when something runs low, so all that came in between two of their purchases was used: one round.
    # The agent's additions lengthen a round but never start one, so that it cannot learn from its own guesses.
    starts = [index for index, buy in enumerate(buys) if buy.by_person]
    packs_bought = [buy.packs for buy in buys]
    spans = list(pairwise(starts))
    informative = [(a, b) for a, b in spans if b == a + 1 or not _may_have_spoilt(buys[a : b + 1], keeps_days)] or spans
    rounds = [
        (buys[after].day - buys[before].day, sum(packs_bought[before:after]))
        for before, after in informative[-_ROUNDS:]
    ]
    if not rounds:
        return None
    paces = [log(days / packs) for days, packs in rounds]
    typical = median(paces)
    residuals = [pace - typical for pace in paces]
    plain = [each for each, residual in zip(rounds, residuals, strict=True) if abs(residual) < _RANDOM_SPREAD] or rounds
    days_per_pack = sum(days for days, _ in plain) / sum(packs for _, packs in plain)
    runs_out = _run_out(buys[starts[-1] :], days_per_pack)
    spread = sum(min(abs(residual), _RANDOM_SPREAD) for residual in residuals) / len(residuals)
    usual_packs = median_low(buys[index].packs for index in starts[-_ROUNDS:])
    return Rhythm(
        every_days=median(after.day - before.day for before, after in pairwise(buys[-_ROUNDS - 1 :])),
        usual_packs=usual_packs,
        days_per_pack=days_per_pack,
        runs_out=runs_out,
        deviation=0.3 + spread * sqrt(usual_packs * days_per_pack * (runs_out - buys[starts[-1]].day)),
        regularity=_regularity(residuals),
    )


def ruled_rhythm(buys: Sequence[PurchaseDay], every_days: float, today: int) -> Rhythm:
    """Return the rhythm that `restock_days` sets. A staple that was never bought has run out."""
    chosen = [index for index, buy in enumerate(buys) if buy.by_person][-_ROUNDS:]
    if chosen:
        usual_packs = median_low(buys[index].packs for index in chosen)
        since = [buys[chosen[-1]]._replace(packs=usual_packs), *buys[chosen[-1] + 1 :]]
    else:
        usual_packs, since = 1, list(buys)
    return Rhythm(
        every_days=every_days,
        usual_packs=usual_packs,
        days_per_pack=every_days / usual_packs,
        runs_out=_run_out(since, every_days / usual_packs) if since else today,
        deviation=0.1,
        regularity=float("inf"),
    )


def _may_have_spoilt(buys: Sequence[PurchaseDay], keeps_days: float) -> bool:
    """Return whether an agent's addition may have spoilt. Counting it as eaten would make each order larger."""
    return any(not buy.by_person and later.day - buy.day >= keeps_days for buy, later in pairwise(buys))


def _run_out(buys: Sequence[PurchaseDay], days_per_pack: float) -> float:
    day = 0.0
    for buy in buys:
        day = max(day, buy.day) + buy.packs * days_per_pack
    return day


def _regularity(residuals: Sequence[float]) -> float:
    """Return the likelihood ratio of clockwork to chance, without the round that set the median."""
    squares = sorted(residual * residual for residual in residuals)[1:]
    if not squares:
        return _SINGLE_ROUND
    total = 0.0
    for spread in _CLOCKWORK_SPREADS:
        peak, falls = (1 - _ODD_ROUNDS) * _RANDOM_SPREAD / spread, (_RANDOM_SPREAD**-2 - spread**-2) / 2
        ratio = 1.0
        for square in squares:
            ratio *= _ODD_ROUNDS + peak * exp(falls * square)
        total += ratio
    return total / len(_CLOCKWORK_SPREADS)
