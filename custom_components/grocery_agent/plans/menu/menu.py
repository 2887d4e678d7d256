"""Chooses a plan's dinners and their days."""

from collections.abc import Iterable, Mapping, Sequence, Set as AbstractSet
from dataclasses import dataclass
from datetime import date

from ...locale.phrases import say
from ...recipes.recipe import Dinner, Origin
from .days import day_bits, order_days, spread_days
from .explanations import (
    budget_notes,
    busy_notes,
    dinner_reason,
    left_out_notes,
    novelty_notes,
    quota_notes,
    refusal_note,
    repeat_notes,
    season_notes,
)
from .inputs import MenuInputs
from .options import DinnerOption, DinnerOptions
from .profile import dish_name
from .search import MenuGoal, choose_week


@dataclass(frozen=True, slots=True)
class Menu:
    """The dinners by date, and notes on the rules that could not be kept."""

    dinners: tuple[Dinner, ...]
    notes: tuple[str, ...]


def choose_menu(
    inputs: MenuInputs,
    *,
    days: Sequence[date],
    count: int,
    servings: float,
    keep: Sequence[Dinner] = (),
    picks: Sequence[str] = (),
    exclude: AbstractSet[str] = frozenset(),
    busy: AbstractSet[date] = frozenset(),
    staples_cents: int = 0,
    prefer: AbstractSet[str] = frozenset(),
) -> Menu:
    """Return `count` dinners: those to keep on their dates, then the picks, then the best of the rest.

    The recipes in `prefer` were on this plan before it was revised, and stay unless a rule speaks against them.
    """
    kept_days = {dinner.date for dinner in keep}
    free = sorted(set(days) - kept_days)
    if not free and not keep:
        return Menu((), ())
    options = DinnerOptions(inputs, free or sorted(kept_days), servings)
    settled = {
        dinner.date: options.one(dinner.recipe, dinner.servings) for dinner in keep if dinner.recipe in inputs.recipes
    }
    taken = {dish_name(dinner.title) for dinner in keep} | inputs.dishes(dinner.recipe for dinner in keep)
    room = max(0, min(count - len(keep), len(free)))
    accepted, notes = _accept_picks(inputs, [pick for pick in picks if pick not in exclude], taken, room)
    picked = [options.one(pick) for pick in accepted]

    others = options.others(taken | inputs.dishes([*accepted, *exclude])) if room > len(picked) else []
    adding = min(room, len(picked) + len(others))
    best_days = spread_days(free, kept_days, adding, busy)
    budget = inputs.rules.budget_cents
    goal = MenuGoal(
        new=inputs.rules.new_recipes,
        quotas=inputs.rules.quotas,
        settled=[settled[day] for day in sorted(settled)],
        required=picked,
        prefer=prefer,
        best_days=day_bits(free, best_days),
        quick=sum(day in busy for day in best_days),
        budget_cents=budget - staples_cents if budget is not None and inputs.prices else None,
    )
    chosen = choose_week(options, others, adding - len(picked), goal)
    added = order_days(sorted([*picked, *chosen], key=lambda option: option.profile.dish), free, best_days, busy)

    week = settled | added
    dinners = [*keep, *(_dinner(inputs, day, week, picked=added[day] in picked, busy=day in busy) for day in added)]
    dinners.sort(key=lambda dinner: dinner.date)
    own = [week[dinner.date] for dinner in dinners if dinner.origin is Origin.AGENT and dinner.date in week]
    everything = [week[day] for day in sorted(week)]
    notes += [
        *budget_notes(inputs, everything, options.costs, staples_cents),
        *season_notes(inputs, own),
        *novelty_notes(options, everything, chosen, own),
        *quota_notes(inputs, everything),
        *repeat_notes(inputs, week),
        *busy_notes(inputs, week, busy),
    ]
    if len(dinners) < count:
        cause = "menu.few_recipes" if adding < room else "menu.few_days"
        notes.append(say(inputs.language, cause, count=len(dinners), wanted=count))
    return Menu(tuple(dinners), (*notes, *left_out_notes(inputs)))


def _accept_picks(
    inputs: MenuInputs, picks: Iterable[str], taken: AbstractSet[str], room: int
) -> tuple[list[str], list[str]]:
    """Return the picks that go on the menu, and a note for each that cannot."""
    accepted: dict[str, str] = {}
    notes = []
    for pick in dict.fromkeys(picks):
        if not inputs.is_allowed(pick):
            notes.append(refusal_note(inputs, pick))
        elif (dish := inputs.profiles[pick].dish) in taken or dish in accepted:
            continue
        elif len(accepted) < room:
            accepted[dish] = pick
        else:
            notes.append(say(inputs.language, "menu.pick_no_room", title=inputs.recipes[pick].title))
    return list(accepted.values()), notes


def _dinner(inputs: MenuInputs, day: date, week: Mapping[date, DinnerOption], *, picked: bool, busy: bool) -> Dinner:
    option = week[day]
    return Dinner(
        date=day,
        recipe=option.profile.recipe.id,
        title=option.profile.recipe.title,
        servings=option.servings,
        reason=dinner_reason(inputs, option, day, picked=picked, busy=busy, week=week),
        origin=Origin.PICK if picked else Origin.AGENT,
    )
