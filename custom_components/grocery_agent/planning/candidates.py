"""The dishes that the household picks next week's dinners from."""

from collections.abc import Sequence, Set as AbstractSet
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

from .options import Option, Options
from .reasons import give_reason
from .tastes import Tastes
from .week import Goal, choose_week


@dataclass(frozen=True, slots=True)
class Candidate:
    """A dish on offer."""

    recipe: str
    title: str
    reason: str


def choose_candidates(
    tastes: Tastes, *, start: date, count: int, keep: Sequence[str] = (), exclude: AbstractSet[str] = frozenset()
) -> tuple[Candidate, ...]:
    """Return `count` dishes, chosen as one long week so that any few of them go well together."""
    rules = tastes.rules
    seats = max(count, rules.days, 1)
    days = [start + timedelta(days=seat * rules.days // seats) for seat in range(seats)]
    options = Options(tastes, days, rules.servings)

    by_dish: dict[str, Option] = {}
    for recipe in keep:
        if recipe not in exclude and tastes.is_allowed(recipe):
            by_dish.setdefault(tastes.profiles[recipe].dish, options.one(recipe))
    kept = list(by_dish.values())[:count]
    if len(kept) == count and all(option.open_days for option in kept):
        return tuple(_candidate(tastes, option, days) for option in kept)

    others = options.others(by_dish.keys() | tastes.dishes(exclude))
    # One that has been eaten meanwhile makes way, if there is something to take its place.
    spare = sum(option.open_days != 0 for option in others) - (count - len(kept))
    stale = [option for option in kept if not option.open_days][: max(spare, 0)]
    kept = [option for option in kept if option not in stale]

    goal = Goal(new=ceil(count * rules.new_recipes / max(rules.dinners, 1)), quotas=rules.quotas, required=kept)
    chosen = choose_week(options, others, count - len(kept), goal)
    chosen.sort(key=lambda option: (option.new, -option.appeal))
    return tuple(_candidate(tastes, option, days) for option in (*kept, *chosen))


def _candidate(tastes: Tastes, option: Option, days: Sequence[date]) -> Candidate:
    recipe = option.profile.recipe
    earliest = next((day for place, day in enumerate(days) if option.open_days >> place & 1), days[0])
    return Candidate(recipe.id, recipe.title, give_reason(tastes, option, earliest))
