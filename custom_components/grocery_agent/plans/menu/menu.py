"""The dinners of a plan."""

from collections.abc import Iterable, Mapping, Sequence, Set as AbstractSet
from dataclasses import dataclass
from datetime import date

from ...locale.phrases import say
from ...recipes.dinner import Dinner, Origin
from . import notes as menu_notes
from .days import day_bits, order_days, spread_days
from .options import Option, Options
from .profile import dish_name
from .reasons import give_reason
from .search import Goal, choose_week
from .tastes import MenuInputs


@dataclass(frozen=True, slots=True)
class Menu:
    """Dinners by date, and what the household should know of them."""

    dinners: tuple[Dinner, ...]
    notes: tuple[str, ...]


def choose_menu(
    tastes: MenuInputs,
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
    options = Options(tastes, free or sorted(kept_days), servings)
    settled = {
        dinner.date: options.one(dinner.recipe, dinner.servings) for dinner in keep if dinner.recipe in tastes.recipes
    }
    taken = {dish_name(dinner.title) for dinner in keep} | tastes.dishes(dinner.recipe for dinner in keep)
    room = max(0, min(count - len(keep), len(free)))
    accepted, notes = _accept_picks(tastes, [pick for pick in picks if pick not in exclude], taken, room)
    picked = [options.one(pick) for pick in accepted]

    others = options.others(taken | tastes.dishes([*accepted, *exclude])) if room > len(picked) else []
    adding = min(room, len(picked) + len(others))
    best_days = spread_days(free, kept_days, adding, busy)
    budget = tastes.rules.budget_cents
    goal = Goal(
        new=tastes.rules.new_recipes,
        quotas=tastes.rules.quotas,
        settled=[settled[day] for day in sorted(settled)],
        required=picked,
        prefer=prefer,
        best_days=day_bits(free, best_days),
        quick=sum(day in busy for day in best_days),
        budget_cents=budget - staples_cents if budget is not None and tastes.prices else None,
    )
    chosen = choose_week(options, others, adding - len(picked), goal)
    added = order_days(sorted([*picked, *chosen], key=lambda option: option.profile.dish), free, best_days, busy)

    week = settled | added
    dinners = [*keep, *(_dinner(tastes, day, week, picked=added[day] in picked, busy=day in busy) for day in added)]
    dinners.sort(key=lambda dinner: dinner.date)
    own = [week[dinner.date] for dinner in dinners if dinner.origin is Origin.AGENT and dinner.date in week]
    everything = [week[day] for day in sorted(week)]
    notes += [
        *menu_notes.budget_notes(tastes, everything, options.supplies, staples_cents),
        *menu_notes.season_notes(tastes, own),
        *menu_notes.novelty_notes(options, everything, chosen, own),
        *menu_notes.quota_notes(tastes, everything),
        *menu_notes.repeat_notes(tastes, week),
        *menu_notes.busy_notes(tastes, week, busy),
    ]
    if len(dinners) < count:
        cause = "menu.few_recipes" if adding < room else "menu.few_days"
        notes.append(say(tastes.language, cause, count=len(dinners), wanted=count))
    return Menu(tuple(dinners), (*notes, *menu_notes.left_out_notes(tastes)))


def _accept_picks(
    tastes: MenuInputs, picks: Iterable[str], taken: AbstractSet[str], room: int
) -> tuple[list[str], list[str]]:
    """Return the picks that go on the menu, and a note for each that cannot."""
    accepted: dict[str, str] = {}
    notes = []
    for pick in dict.fromkeys(picks):
        if not tastes.is_allowed(pick):
            notes.append(menu_notes.refusal(tastes, pick))
        elif (dish := tastes.profiles[pick].dish) in taken or dish in accepted:
            continue
        elif len(accepted) < room:
            accepted[dish] = pick
        else:
            notes.append(say(tastes.language, "menu.pick_no_room", title=tastes.recipes[pick].title))
    return list(accepted.values()), notes


def _dinner(tastes: MenuInputs, day: date, week: Mapping[date, Option], *, picked: bool, busy: bool) -> Dinner:
    option = week[day]
    return Dinner(
        date=day,
        recipe=option.profile.recipe.id,
        title=option.profile.recipe.title,
        servings=option.servings,
        reason=give_reason(tastes, option, day, picked=picked, busy=busy, week=week),
        origin=Origin.PICK if picked else Origin.AGENT,
    )
