"""Next week's candidates, and the household's picks among them."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from datetime import date, timedelta
from math import ceil

from ..plan import Plan
from .options import Option, Options
from .reasons import give_reason
from .search import Goal, choose_week
from .tastes import MenuInputs


@dataclass(frozen=True, slots=True, kw_only=True)
class Ballot:
    """The choice on offer for one dated week."""

    start: date
    end: date
    candidates: tuple[Candidate, ...] = ()
    # One recipe for each select entity; None leaves that choice to the agent.
    slots: tuple[str | None, ...] = ()
    passed_over: frozenset[str] = frozenset()

    @property
    def picks(self) -> tuple[str, ...]:
        """Return the picked recipes."""
        return tuple(recipe for recipe in self.slots if recipe)

    def is_for(self, plan: Plan) -> bool:
        """Return whether the plan takes in part of this ballot's week."""
        return plan.first_start <= self.end and plan.end >= self.start


def renew(ballot: Ballot, tastes: MenuInputs, *, leading: Sequence[str], exclude: Set[str]) -> Ballot:
    """Fill the ballot up. Candidates stay put while they are allowed, behind the leading ones."""
    on_show = [candidate.recipe for candidate in ballot.candidates]
    count = max(tastes.rules.candidates, len(ballot.picks))
    keep = [recipe for recipe in dict.fromkeys([*leading, *on_show]) if recipe not in exclude]
    unpicked = [recipe for recipe in keep if recipe not in ballot.picks]
    pushed_out = unpicked[max(count - (len(keep) - len(unpicked)), 0) :]
    keep = [recipe for recipe in keep if recipe not in pushed_out]

    chosen = choose_candidates(tastes, start=ballot.start, count=count, keep=keep, exclude=exclude | ballot.passed_over)
    if len(chosen) < count and ballot.passed_over:
        # Everything has been shown, so go round again.
        ballot = replace(ballot, candidates=chosen, passed_over=frozenset())
        return renew(ballot, tastes, leading=(), exclude=exclude)
    offered = {candidate.recipe for candidate in chosen}
    return replace(ballot, candidates=chosen, slots=tuple(pick if pick in offered else None for pick in ballot.slots))


def welcome_back(ballot: Ballot, recipes: Iterable[str]) -> Ballot:
    """Let recipes be candidates again."""
    return replace(ballot, passed_over=ballot.passed_over.difference(recipes))


def pass_over(ballot: Ballot) -> Ballot:
    """Take everything but the picks off the ballot."""
    return replace(
        ballot,
        candidates=tuple(candidate for candidate in ballot.candidates if candidate.recipe in ballot.picks),
        passed_over=ballot.passed_over | {candidate.recipe for candidate in ballot.candidates} - set(ballot.picks),
    )


@dataclass(frozen=True, slots=True)
class Candidate:
    """A dish on offer."""

    recipe: str
    title: str
    reason: str


def choose_candidates(
    tastes: MenuInputs, *, start: date, count: int, keep: Sequence[str] = (), exclude: Set[str] = frozenset()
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


def _candidate(tastes: MenuInputs, option: Option, days: Sequence[date]) -> Candidate:
    recipe = option.profile.recipe
    earliest = next((day for place, day in enumerate(days) if option.open_days >> place & 1), days[0])
    return Candidate(recipe.id, recipe.title, give_reason(tastes, option, earliest))
