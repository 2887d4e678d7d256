"""Choosing dinners as a whole: first by the rules in the order that they bend, then by how good a week it is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set as AbstractSet
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ...rules.rules import Quota
from .days import match_days
from .options import Option, Options
from .waste import Supplies, combined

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


# Whether it is over budget, how many dinners change, and how poor a week it is. Less is better.
type Merit = tuple[bool, int, float]
# Options in groups that no rule but the budget tells apart.
type Sorts = Sequence[Sequence[Option]]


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
        self._waste = {key: supply.waste(used) for key, used in self._used.items() if (supply := supplies[key]).loss}
        self._poorness = (
            _WASTE_PER_GRAM * sum(waste - supplies[key].waste(0) for key, waste in self._waste.items())
            + _SAMENESS * sum(count * (count - 1) / 2 for count in self._likeness.values())
            + _NOT_QUICK * self._slow
            - sum(option.appeal for option in chosen)
        )

    def best_of(self, sorts: Sorts) -> Option:
        """Return the best dinner to add."""
        free = [options for alike in sorts if (options := [each for each in alike if each not in self._chosen])]
        bent = [(*self._bends_with(options[0]), options) for options in free]
        least = min(bends for bends, _, _ in bent)
        merits = {
            option: self._merit_with(option, off_beat)
            for bends, off_beat, options in bent
            if bends == least
            for option in options
        }
        return min(merits, key=merits.__getitem__)

    def standing_with(self, option: Option) -> tuple[Bends, Merit]:
        """Return the week's standing with one more dinner. Less is better."""
        bends, off_beat = self._bends_with(option)
        return bends, self._merit_with(option, off_beat)

    def _merit_with(self, option: Option, off_beat: int) -> Merit:
        used, wasted, likeness = self._used, self._waste, self._likeness
        poorness = self._poorness + _OFF_BEAT * off_beat - option.appeal
        for key, weight, supply, alone in option.perishables:
            poorness += _WASTE_PER_GRAM * (supply.waste(used[key] + weight) - wasted[key] if key in wasted else alone)
        for trait in option.profile.likeness:
            if trait in likeness:
                poorness += _SAMENESS * likeness[trait]
        if self._slow and option.quick:
            poorness -= _NOT_QUICK
        changes = self._changes + (option.profile.recipe.id not in self._goal.prefer)
        if (budget := self._goal.budget_cents) is None:
            return False, changes, poorness
        cents = self._cents + self._supplies.added_cents(used, option.usage)
        return cents > budget, changes, poorness + _OVERSPENDING * max(0, cents - budget) / max(budget, cents, 1)

    def _bends_with(self, option: Option) -> tuple[Bends, int]:
        """Return how far the rules bend with one more dinner, and how many dinners miss the best days."""
        goal, dinners = self._goal, [*self._dinners, option]
        open_days = [dinner.open_days for dinner in dinners[len(goal.settled) :]]
        off_beat = len(open_days) - len(match_days([days & goal.best_days for days in open_days]))
        bends = Bends(
            repeats=len(open_days) - len(match_days(open_days)) if off_beat else 0,
            quotas=sum(map(abs, quota_excess(goal.quotas, dinners).values())),
            new_recipes=abs(sum([dinner.new for dinner in dinners]) - goal.new),
            season=sum([dinner.timing.wrong for dinner in dinners]),
        )
        return bends, off_beat


class _Search:
    """Looks for the best `count` dinners. One exchange at a time can get stuck, so it starts from several places."""

    def __init__(self, goal: Goal, supplies: Supplies, count: int) -> None:
        self._goal = goal
        self._supplies = supplies
        self._count = count

    def best(self, options: Sequence[Option], start: Sequence[Option]) -> list[Option]:
        """Return the best week found from this start and from the most appealing dinners."""
        by_sort: defaultdict[object, list[Option]] = defaultdict(list)
        for option in options:
            by_sort[option.sort].append(option)
        sorts = list(by_sort.values())
        firsts = sorted(options, key=lambda option: -option.appeal)[: self._restarts(sorts)]
        week = min(self._improved(sorts, [start, *([first] for first in firsts)]), key=self._standing)
        return self._bend_less(sorts, week) if any(self._standing(week)[0]) else week

    def _bend_less(self, sorts: Sorts, week: list[Option]) -> list[Option]:
        """Start again from each sort of dinner."""
        few = [alike[: self._count] for alike in sorts]
        starts = sorted((alike[:1] for alike in sorts), key=self._standing)[: self._restarts(few)]
        rival = min([week, *self._improved(few, starts)], key=lambda week: self._standing(week)[0])
        return week if rival is week else next(self._improved(sorts, [rival]))

    def _improved(self, sorts: Sorts, starts: Iterable[Sequence[Option]]) -> Iterator[list[Option]]:
        """Fill up each start with the best dinners, and then exchange dinners while that improves the whole."""

        # Searches from different starts soon run into one another.
        @cache
        def best_beside(others: frozenset[Option]) -> Option:
            in_order = sorted(others, key=lambda option: option.profile.recipe.id)
            return _Week(self._goal, self._supplies, in_order).best_of(sorts)

        for start in starts:
            chosen = list(start)
            while len(chosen) < self._count:
                chosen.append(best_beside(frozenset(chosen)))
            unchanged = int(len(start) < self._count)
            for _ in range(_MAX_ROUNDS * self._count):
                if unchanged >= self._count:
                    break
                current, *rest = chosen
                best = best_beside(frozenset(rest))
                unchanged = unchanged + 1 if best is current else 1
                chosen = [*rest, best]
            yield chosen

    def _standing(self, week: Sequence[Option]) -> tuple[Bends, Merit]:
        return _Week(self._goal, self._supplies, week[1:]).standing_with(week[0])

    def _restarts(self, sorts: Sorts) -> int:
        """Return how many starts fit in a fixed effort, which unlike a time limit always gives the same plan."""
        return _EFFORT // (self._count * (sum(map(len, sorts)) + self._count**2))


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
