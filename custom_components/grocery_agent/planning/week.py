"""Choosing dinners as a whole: first by the rules in the order that they bend, then by how good a week it is."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set as AbstractSet
from dataclasses import dataclass
from typing import NamedTuple

from .days import match_days
from .leftovers import Supplies, combined
from .options import Option, Options
from .rules import Quota

# In stars, as appeal is.
_WASTE_PER_GRAM = 1 / 150
_SAMENESS = 0.8
_OFF_BEAT = 1.0
_NOT_QUICK = 6.0
_OVERSPENDING = 20.0

_MAX_ROUNDS = 4
_EFFORT = 1500


class Bends(NamedTuple):
    """How far each rule bends, the last one to bend first."""

    repeats: int
    quotas: int
    new_recipes: int
    season: int


# The bends, whether it is over budget, how many dinners change, and how poor a week it is. Less is better.
type Standing = tuple[Bends, bool, int, float]


@dataclass(frozen=True, slots=True, kw_only=True)
class Goal:
    """What is asked of the dinners together."""

    new: int
    quotas: Mapping[str, Quota]
    # Dinners that have their day already.
    settled: Sequence[Option] = ()
    # Dinners that are certain, and still need a day.
    required: Sequence[Option] = ()
    # Recipes that stay unless a rule speaks against them.
    prefer: AbstractSet[str] = frozenset()
    # The days that spread the dinners best, one bit each.
    best_days: int = -1
    quick: int = 0
    budget_cents: int | None = None


class _Week:
    """Some of the dinners, tallied so that trying one more is cheap."""

    def __init__(self, goal: Goal, supplies: Supplies, chosen: Sequence[Option]) -> None:
        self._goal = goal
        self._supplies = supplies
        self._chosen = chosen
        self._dinners = [*goal.settled, *goal.required, *chosen]
        self._used = combined(option.usage for option in self._dinners)
        self._likeness = Counter(trait for option in self._dinners for trait in option.profile.likeness)
        self._cents = 0 if goal.budget_cents is None else supplies.added_cents({}, self._used)
        self._changes = sum(option.profile.recipe.id not in goal.prefer for option in chosen)
        self._slow = max(0, goal.quick - sum(option.quick for option in (*goal.required, *chosen)))
        self._poorness = (
            _WASTE_PER_GRAM
            * sum(supplies[key].waste(used) - supplies[key].waste(0) for key, used in self._used.items())
            + _SAMENESS * sum(count * (count - 1) / 2 for count in self._likeness.values())
            + _NOT_QUICK * self._slow
            - sum(option.appeal for option in chosen)
        )
        self._bends: dict[object, tuple[Bends, int]] = {}

    def best_of(self, options: Sequence[Option]) -> Option:
        """Return the best dinner to add. Of equals it is the first."""
        free = [(self._bends_with(option)[0], option) for option in options if option not in self._chosen]
        least = min(bends for bends, _ in free)
        return min((option for bends, option in free if bends == least), key=self.standing_with)

    def standing_with(self, option: Option) -> Standing:
        """Return the week's standing with one more dinner."""
        bends, off_beat = self._bends_with(option)
        used = self._used
        waste = 0.0
        for key, weight, supply, alone in option.perishables:
            waste += (
                alone if (before := used.get(key)) is None else supply.waste(before + weight) - supply.waste(before)
            )
        poorness = (
            self._poorness
            + _WASTE_PER_GRAM * waste
            + _SAMENESS * sum([self._likeness.get(trait, 0) for trait in option.profile.likeness])
            + _OFF_BEAT * off_beat
            - _NOT_QUICK * (self._slow > 0 and option.quick)
            - option.appeal
        )
        changes = self._changes + (option.profile.recipe.id not in self._goal.prefer)
        if (budget := self._goal.budget_cents) is None:
            return bends, False, changes, poorness
        cents = self._cents + self._supplies.added_cents(used, option.usage)
        return bends, cents > budget, changes, poorness + _OVERSPENDING * max(0, cents - budget) / max(budget, cents, 1)

    def _bends_with(self, option: Option) -> tuple[Bends, int]:
        """Return how far the rules bend with one more dinner, and how many dinners miss the best days."""
        if (known := self._bends.get(option.sort)) is None:
            goal, dinners = self._goal, [*self._dinners, option]
            open_days = [dinner.open_days for dinner in dinners[len(goal.settled) :]]
            bends = Bends(
                repeats=len(open_days) - len(match_days(open_days)),
                quotas=sum(abs(excess) for excess in quota_excess(goal.quotas, dinners).values()),
                new_recipes=abs(sum(dinner.new for dinner in dinners) - goal.new),
                season=sum(dinner.timing.wrong for dinner in dinners),
            )
            off_beat = len(open_days) - len(match_days([days & goal.best_days for days in open_days]))
            known = self._bends[option.sort] = bends, off_beat
        return known


class _Search:
    """Looks for the best `count` dinners. One exchange at a time can get stuck, so it starts from several places."""

    def __init__(self, goal: Goal, supplies: Supplies, count: int) -> None:
        self._goal = goal
        self._supplies = supplies
        self._count = count

    def best(self, options: Sequence[Option], start: Sequence[Option]) -> list[Option]:
        """Return the best week found from this start and from the most appealing dinners."""
        firsts = sorted(options, key=lambda option: -option.appeal)[: self._restarts(options)]
        weeks = [self._improve(options, start), *(self._improve(options, [first]) for first in firsts)]
        week = min(weeks, key=self._standing)
        return self._bend_less(options, week) if any(self._standing(week)[0]) else week

    def _bend_less(self, options: Sequence[Option], week: list[Option]) -> list[Option]:
        """Start again from each sort of dinner that the rules tell apart."""
        sorts: defaultdict[object, list[Option]] = defaultdict(list)
        for option in options:
            sorts[option.sort].append(option)
        few = [option for alike in sorts.values() for option in alike[: self._count]]
        firsts = sorted((alike[0] for alike in sorts.values()), key=lambda option: self._standing([option]))
        rivals = (self._improve(few, [first]) for first in firsts[: self._restarts(few)])
        rival = min([week, *rivals], key=lambda week: self._standing(week)[0])
        return week if rival is week else self._improve(options, rival)

    def _improve(self, options: Sequence[Option], start: Sequence[Option]) -> list[Option]:
        """Add the best dinner until there are enough, and then exchange dinners while that improves the whole."""
        chosen = list(start)
        while len(chosen) < self._count:
            chosen.append(_Week(self._goal, self._supplies, chosen).best_of(options))
        unchanged = int(len(start) < self._count)
        for _ in range(_MAX_ROUNDS * self._count):
            if unchanged >= self._count:
                break
            current, *rest = chosen
            best = _Week(self._goal, self._supplies, rest).best_of([current, *options])
            unchanged = unchanged + 1 if best is current else 1
            chosen = [*rest, best]
        return chosen

    def _standing(self, week: Sequence[Option]) -> Standing:
        return _Week(self._goal, self._supplies, week[1:]).standing_with(week[0])

    def _restarts(self, options: Sequence[Option]) -> int:
        """Return how many starts fit in a fixed effort, which unlike a time limit always gives the same plan."""
        return _EFFORT // (self._count * (len(options) + self._count**2))


def choose_week(source: Options, options: Sequence[Option], count: int, goal: Goal) -> list[Option]:
    """Return the `count` options that make the best week, or all when there are no more."""
    if not count or len(options) <= count:
        return list(options[:count])
    preferred = [option for option in options if option.profile.recipe.id in goal.prefer]
    listed = source.shortlist(options, count, thrifty=goal.budget_cents is not None, hurried=goal.quick > 0)
    return _Search(goal, source.supplies, count).best(list(dict.fromkeys([*preferred, *listed])), preferred[:count])


def quota_excess(quotas: Mapping[str, Quota], dinners: Sequence[Option]) -> dict[str, int]:
    """Return how many dinners too many each missed quota has; too few is negative."""
    excess = {}
    for word, quota in quotas.items():
        count = sum(word in dinner.profile.quotas for dinner in dinners)
        if count < quota.min:
            excess[word] = count - quota.min
        elif quota.max is not None and count > quota.max:
            excess[word] = count - quota.max
    return excess
