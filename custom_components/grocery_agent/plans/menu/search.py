"""Searches for the best set of dinners: first by the fewest rule violations, then by the lowest penalty."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set as AbstractSet
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ...rules.rules import Quota
from .days import match_days
from .options import DinnerOption, DinnerOptions
from .waste import FoodCosts, combined

# In stars, as appeal is.
_WASTE_PER_GRAM = 1 / 150
_SIMILARITY = 0.8
_OFF_BEST_DAY = 1.0
_NOT_QUICK = 6.0
_OVERSPENDING = 20.0

_MAX_ROUNDS = 4
_EFFORT = 1500


class Violations(NamedTuple):
    """How far a week breaks each rule, the most important first."""

    repeats: int
    quotas: int
    new_recipes: int
    season: int


# Whether a week is over budget, how many dinners change, and the stars that it loses. Less is better.
type Penalty = tuple[bool, int, float]
# Options in groups that no rule but the budget tells apart.
type Groups = Sequence[Sequence[DinnerOption]]


@dataclass(frozen=True, slots=True, kw_only=True)
class MenuGoal:
    """The requirements on the dinners as a set."""

    new: int
    quotas: Mapping[str, Quota]
    # Dinners that have their day already.
    settled: Sequence[DinnerOption] = ()
    # Dinners that are certain, and still need a day.
    required: Sequence[DinnerOption] = ()
    # Recipes that stay unless a rule speaks against them.
    prefer: AbstractSet[str] = frozenset()
    # The days that spread the dinners best, one bit each.
    best_days: int = -1
    # How many dinners fall on busy evenings.
    quick: int = 0
    budget_cents: int | None = None


class _Week:
    """A partial week, with running totals that make it cheap to try one more dinner."""

    def __init__(self, goal: MenuGoal, costs: FoodCosts, chosen: Sequence[DinnerOption]) -> None:
        self._goal = goal
        self._costs = costs
        self._chosen = chosen
        self._dinners = [*goal.settled, *goal.required, *chosen]
        self._used = combined(option.usage for option in self._dinners)
        self._variety_traits = Counter(trait for option in self._dinners for trait in option.profile.variety_traits)
        self._cents = 0 if goal.budget_cents is None else costs.added_cents({}, self._used)
        self._changes = sum(option.profile.recipe.id not in goal.prefer for option in chosen)
        self._slow = max(0, goal.quick - sum(option.quick for option in (*goal.required, *chosen)))
        self._waste = {key: cost.waste(used) for key, used in self._used.items() if (cost := costs[key]).loss}
        self._stars_lost = (
            _WASTE_PER_GRAM * sum(waste - costs[key].waste(0) for key, waste in self._waste.items())
            + _SIMILARITY * sum(count * (count - 1) / 2 for count in self._variety_traits.values())
            + _NOT_QUICK * self._slow
            - sum(option.appeal for option in chosen)
        )

    def best_of(self, groups: Groups) -> DinnerOption:
        """Return the best dinner to add."""
        free = [options for group in groups if (options := [each for each in group if each not in self._chosen])]
        ranked = [(*self._violations_with(options[0]), options) for options in free]
        least = min(violations for violations, _, _ in ranked)
        penalties = {
            option: self._penalty_with(option, off_best_days)
            for violations, off_best_days, options in ranked
            if violations == least
            for option in options
        }
        return min(penalties, key=penalties.__getitem__)

    def rank_with(self, option: DinnerOption) -> tuple[Violations, Penalty]:
        """Return the week's rank with one more dinner. Less is better."""
        violations, off_best_days = self._violations_with(option)
        return violations, self._penalty_with(option, off_best_days)

    def _penalty_with(self, option: DinnerOption, off_best_days: int) -> Penalty:
        used, wasted, variety_traits = self._used, self._waste, self._variety_traits
        stars_lost = self._stars_lost + _OFF_BEST_DAY * off_best_days - option.appeal
        for key, weight, cost, alone in option.perishables:
            stars_lost += _WASTE_PER_GRAM * (cost.waste(used[key] + weight) - wasted[key] if key in wasted else alone)
        for trait in option.profile.variety_traits:
            if trait in variety_traits:
                stars_lost += _SIMILARITY * variety_traits[trait]
        if self._slow and option.quick:
            stars_lost -= _NOT_QUICK
        changes = self._changes + (option.profile.recipe.id not in self._goal.prefer)
        if (budget := self._goal.budget_cents) is None:
            return False, changes, stars_lost
        cents = self._cents + self._costs.added_cents(used, option.usage)
        return cents > budget, changes, stars_lost + _OVERSPENDING * max(0, cents - budget) / max(budget, cents, 1)

    def _violations_with(self, option: DinnerOption) -> tuple[Violations, int]:
        """Return the violations with one more dinner, and how many dinners miss the best days."""
        goal, dinners = self._goal, [*self._dinners, option]
        open_days = [dinner.open_days for dinner in dinners[len(goal.settled) :]]
        off_best_days = len(open_days) - len(match_days([days & goal.best_days for days in open_days]))
        violations = Violations(
            repeats=len(open_days) - len(match_days(open_days)) if off_best_days else 0,
            quotas=sum(map(abs, quota_excess(goal.quotas, dinners).values())),
            new_recipes=abs(sum([dinner.new for dinner in dinners]) - goal.new),
            season=sum([dinner.season_fit.out_of_season for dinner in dinners]),
        )
        return violations, off_best_days


class _Search:
    """A local search for the best `count` dinners, with restarts, since single exchanges can get stuck."""

    def __init__(self, goal: MenuGoal, costs: FoodCosts, count: int) -> None:
        self._goal = goal
        self._costs = costs
        self._count = count

    def best(self, options: Sequence[DinnerOption], start: Sequence[DinnerOption]) -> list[DinnerOption]:
        """Return the best week found from this start and from the most appealing dinners."""
        by_group: defaultdict[object, list[DinnerOption]] = defaultdict(list)
        for option in options:
            by_group[option.group].append(option)
        groups = list(by_group.values())
        firsts = sorted(options, key=lambda option: -option.appeal)[: self._restarts(groups)]
        week = min(self._improved(groups, [start, *([first] for first in firsts)]), key=self._rank)
        return self._reduce_violations(groups, week) if any(self._rank(week)[0]) else week

    def _reduce_violations(self, groups: Groups, week: list[DinnerOption]) -> list[DinnerOption]:
        """Restart from each group of options, in case that breaks fewer rules."""
        few = [group[: self._count] for group in groups]
        starts = sorted((group[:1] for group in groups), key=self._rank)[: self._restarts(few)]
        rival = min([week, *self._improved(few, starts)], key=lambda week: self._rank(week)[0])
        return week if rival is week else next(self._improved(groups, [rival]))

    def _improved(self, groups: Groups, starts: Iterable[Sequence[DinnerOption]]) -> Iterator[list[DinnerOption]]:
        """Fill up each start with the best dinners, and then exchange dinners while that improves the whole."""

        # Searches from different starts soon run into one another.
        @cache
        def best_with(others: frozenset[DinnerOption]) -> DinnerOption:
            in_order = sorted(others, key=lambda option: option.profile.recipe.id)
            return _Week(self._goal, self._costs, in_order).best_of(groups)

        for start in starts:
            chosen = list(start)
            while len(chosen) < self._count:
                chosen.append(best_with(frozenset(chosen)))
            unchanged = int(len(start) < self._count)
            for _ in range(_MAX_ROUNDS * self._count):
                if unchanged >= self._count:
                    break
                current, *rest = chosen
                best = best_with(frozenset(rest))
                unchanged = unchanged + 1 if best is current else 1
                chosen = [*rest, best]
            yield chosen

    def _rank(self, week: Sequence[DinnerOption]) -> tuple[Violations, Penalty]:
        return _Week(self._goal, self._costs, week[1:]).rank_with(week[0])

    def _restarts(self, groups: Groups) -> int:
        """Return how many starts fit in a fixed effort, which unlike a time limit always gives the same plan."""
        return _EFFORT // (self._count * (sum(map(len, groups)) + self._count**2))


def choose_week(
    source: DinnerOptions, options: Sequence[DinnerOption], count: int, goal: MenuGoal
) -> list[DinnerOption]:
    """Return the `count` options that make the best week, or all when there are no more."""
    if not count or len(options) <= count:
        return list(options[:count])
    preferred = [option for option in options if option.profile.recipe.id in goal.prefer]
    listed = source.shortlist(options, count, has_budget=goal.budget_cents is not None, has_busy_days=goal.quick > 0)
    return _Search(goal, source.costs, count).best(list(dict.fromkeys([*preferred, *listed])), preferred[:count])


def quota_excess(quotas: Mapping[str, Quota], dinners: Sequence[DinnerOption]) -> dict[str, int]:
    """Return how many dinners too many each missed quota has; too few is negative."""
    excess = {}
    for word, quota in quotas.items():
        count = sum(word in dinner.profile.quotas for dinner in dinners)
        if count < quota.min:
            excess[word] = count - quota.min
        elif quota.max is not None and count > quota.max:
            excess[word] = count - quota.max
    return excess
