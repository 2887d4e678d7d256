"""Next week's candidates, and the household's picks among them."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from datetime import date, timedelta
from math import ceil

from ..plan import Plan
from .explanations import dinner_reason
from .inputs import MenuInputs
from .options import DinnerOption, DinnerOptions
from .search import MenuGoal, choose_week


@dataclass(frozen=True, slots=True, kw_only=True)
class Ballot:
    """The candidates and picks for one week."""

    start: date
    end: date
    # Picks that no plan has taken move on with the days until this one, and then lapse.
    kept_until: date | None = None
    candidates: tuple[Candidate, ...] = ()
    # One recipe for each select entity; None leaves that choice to the agent.
    slots: tuple[str | None, ...] = ()
    passed_over: frozenset[str] = frozenset()

    @property
    def picks(self) -> tuple[str, ...]:
        """Return the picked recipes."""
        return tuple(recipe for recipe in self.slots if recipe)

    @property
    def last_day(self) -> date:
        """Return the last day that its picks are kept."""
        return self.kept_until or self.end

    def is_for(self, plan: Plan) -> bool:
        """Return whether the plan overlaps this ballot's week."""
        return plan.first_start <= self.end and plan.end >= self.start


def renew(ballot: Ballot, inputs: MenuInputs, *, leading: Sequence[str], exclude: Set[str]) -> Ballot:
    """Top up the candidates: first those in `leading`, then the current ones that are still allowed."""
    shown = [candidate.recipe for candidate in ballot.candidates]
    count = max(inputs.rules.candidates, len(ballot.picks))
    keep = [recipe for recipe in dict.fromkeys([*leading, *shown]) if recipe not in exclude]
    unpicked = [recipe for recipe in keep if recipe not in ballot.picks]
    pushed_out = unpicked[max(count - (len(keep) - len(unpicked)), 0) :]
    keep = [recipe for recipe in keep if recipe not in pushed_out]

    chosen = choose_candidates(inputs, start=ballot.start, count=count, keep=keep, exclude=exclude | ballot.passed_over)
    if len(chosen) < count and ballot.passed_over:
        # Every recipe has been shown, so start over.
        ballot = replace(ballot, candidates=chosen, passed_over=frozenset())
        return renew(ballot, inputs, leading=(), exclude=exclude)
    offered = {candidate.recipe for candidate in chosen}
    return replace(ballot, candidates=chosen, slots=tuple(pick if pick in offered else None for pick in ballot.slots))


def allow_again(ballot: Ballot, recipes: Iterable[str]) -> Ballot:
    """Allow recipes that were passed over as candidates again."""
    return replace(ballot, passed_over=ballot.passed_over.difference(recipes))


def pass_over(ballot: Ballot) -> Ballot:
    """Remove the candidates that were not picked, and remember not to offer them again."""
    return replace(
        ballot,
        candidates=tuple(candidate for candidate in ballot.candidates if candidate.recipe in ballot.picks),
        passed_over=ballot.passed_over | {candidate.recipe for candidate in ballot.candidates} - set(ballot.picks),
    )


@dataclass(frozen=True, slots=True)
class Candidate:
    """A recipe that the household can pick for next week."""

    recipe: str
    title: str
    reason: str


def choose_candidates(
    inputs: MenuInputs, *, start: date, count: int, keep: Sequence[str] = (), exclude: Set[str] = frozenset()
) -> tuple[Candidate, ...]:
    """Return `count` dishes, chosen as one long week so that any few of them go well together."""
    rules = inputs.rules
    places = max(count, rules.days, 1)
    days = [start + timedelta(days=place * rules.days // places) for place in range(places)]
    options = DinnerOptions(inputs, days, rules.servings)

    by_dish: dict[str, DinnerOption] = {}
    for recipe in keep:
        if recipe not in exclude and inputs.is_allowed(recipe):
            by_dish.setdefault(inputs.profiles[recipe].dish, options.one(recipe))
    kept = list(by_dish.values())[:count]
    if len(kept) == count and all(option.open_days for option in kept):
        return tuple(_candidate(inputs, option, days) for option in kept)

    others = options.others(by_dish.keys() | inputs.dishes(exclude))
    # A candidate that was eaten meanwhile is replaced, if another recipe is available.
    spare = sum(option.open_days != 0 for option in others) - (count - len(kept))
    stale = [option for option in kept if not option.open_days][: max(spare, 0)]
    kept = [option for option in kept if option not in stale]

    goal = MenuGoal(new=ceil(count * rules.new_recipes / max(rules.dinners, 1)), quotas=rules.quotas, required=kept)
    chosen = choose_week(options, others, count - len(kept), goal)
    chosen.sort(key=lambda option: (option.new, -option.appeal))
    return tuple(_candidate(inputs, option, days) for option in (*kept, *chosen))


def _candidate(inputs: MenuInputs, option: DinnerOption, days: Sequence[date]) -> Candidate:
    recipe = option.profile.recipe
    earliest = next((day for place, day in enumerate(days) if option.open_days >> place & 1), days[0])
    return Candidate(recipe.id, recipe.title, dinner_reason(inputs, option, earliest))
