"""Bring a plan in line with the rules and wishes, changing as little as possible."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from ..core.memo import digest
from ..recipes.recipe import Dinner, Origin
from .dates import days_between, dinner_count
from .inputs import PlanInputs
from .menu.days import spread_days
from .menu.menu import choose_menu
from .plan import Plan
from .shopping_list import list_for_dinners, list_items, list_only, staples_cents, without_spare_staples


def revise(plan: Plan, inputs: PlanInputs, *, look_again: bool = False) -> Plan:
    """Return the plan with its menu complete and its items listed. `look_again` assesses the stock anew."""
    if not plan.binding:
        plan = replace(plan, start=inputs.first_day(plan))
    plan = replace(plan, evenings_out=frozenset(filter(plan.covers, inputs.out)))
    return list_items(_revise_menu(plan, inputs), inputs, look_again=look_again)


def without_broken(plan: Plan, inputs: PlanInputs, is_broken: Callable[[Dinner], bool]) -> Plan:
    """Return the plan with the agent's choice in the place of some dinners. Only their items change."""
    leaving = [
        dinner
        for dinner in plan.dinners
        if is_broken(dinner) and dinner.origin is not Origin.REQUEST
        if not (_is_past(dinner, plan, inputs) or _is_bought(dinner, plan, inputs))
    ]
    if not leaving:
        return plan
    keep = [dinner for dinner in plan.dinners if dinner not in leaving]
    count = max(min(len(plan.dinners), dinner_count(plan, inputs.rules)), len(keep))
    days, same_days = _open_days(plan, inputs), [dinner.date for dinner in leaving]
    revised = _choose(plan, inputs, keep, same_days if set(days).issuperset(same_days) else days, count)
    return list_for_dinners(plan, revised, inputs)


def as_shown(plan: Plan, inputs: PlanInputs) -> Plan | None:
    """Return what confirming a proposal buys, or None if that would be other than was shown.

    It may move to the days that are left, and lose staples that were restocked.
    """
    shown = plan
    if not plan.binding:
        plan = list_for_dinners(plan, _on_days_left(plan, inputs), inputs)
    # An evening out that came up since is for the household to weigh.
    holds = all(_stays(dinner, plan, replace(inputs, out=frozenset())) for dinner in plan.dinners)
    plan = without_spare_staples(plan, inputs)
    is_current = _wanted(list_only(plan, inputs, None)) == _wanted(plan)
    return plan if holds and is_current and (plan.dinners or not shown.dinners) else None


def _wanted(plan: Plan) -> dict[str, object]:
    return {item.need.key: (item.need.amount, item.need.packs, item.choice) for item in plan.items}


def _on_days_left(plan: Plan, inputs: PlanInputs) -> Plan:
    """Move the dinners whose day has passed, or was taken by another plan, to free days as far as they fit."""
    plan = replace(plan, start=inputs.first_day(plan))
    keep = [dinner for dinner in plan.dinners if dinner.date >= inputs.today and dinner.date not in inputs.booked]
    late = [dinner for dinner in plan.dinners if dinner not in keep]
    # What a person chose gets a day first.
    late.sort(key=lambda dinner: dinner.origin is Origin.AGENT)
    taken = {dinner.date for dinner in keep}
    free = [day for day in _open_days(plan, inputs) if day not in taken]
    count = min(len(late), len(free))
    days = spread_days(free, taken, count, inputs.busy) if count else []
    moved = (replace(dinner, date=day, own_date=False) for dinner, day in zip(late, days, strict=False))
    return replace(plan, dinners=tuple(sorted((*keep, *moved), key=lambda dinner: dinner.date)))


def choose_for(day: date, plan: Plan, inputs: PlanInputs) -> Dinner | None:
    """Return the agent's choice of one more dinner, on a day that is empty."""
    return _choose(plan, inputs, plan.dinners, [day], len(plan.dinners) + 1).dinner_on(day)


def with_fresh_notes(plan: Plan, inputs: PlanInputs) -> Plan:
    """Return the plan with its menu notes rewritten for its current dinners."""
    return _choose(plan, inputs, plan.dinners, (), len(plan.dinners))


def _revise_menu(plan: Plan, inputs: PlanInputs) -> Plan:
    """Keep the dinners that still hold, make room for picks, and choose what is missing."""
    rules = inputs.rules
    count = dinner_count(plan, rules)
    picks = [] if plan.binding else [pick for pick in inputs.picks if pick not in plan.wishes.declined]
    keep = [_updated(dinner, plan, inputs, picks) for dinner in plan.dinners if _stays(dinner, plan, inputs)]
    picks = [pick for pick in picks if all(dinner.recipe != pick for dinner in keep)]
    keep = _without_surplus(keep, count, len(picks), plan, inputs)

    soft_rules = digest(rules.quotas, rules.no_repeat_weeks, rules.new_recipes, rules.seasonal, rules.budget_cents)
    # The soft rules are weighed again when they change, but not in a week that has begun.
    rethink = soft_rules != plan.menu_digest and plan.start >= inputs.today
    fixed = [
        dinner
        for dinner in keep
        if not rethink or dinner.origin is not Origin.AGENT or dinner.own_date or _is_bought(dinner, plan, inputs)
    ]
    plan = replace(plan, menu_digest=soft_rules)
    if len(fixed) >= count and fixed == keep:
        return replace(plan, dinners=tuple(keep))

    revised = _choose(plan, inputs, fixed, _open_days(plan, inputs), max(count, len(fixed)), picks)
    same_dishes = {dinner.recipe for dinner in revised.dinners} == {dinner.recipe for dinner in keep}
    return replace(revised, dinners=tuple(keep)) if same_dishes else revised


def _without_surplus(keep: Sequence[Dinner], count: int, picks: int, plan: Plan, inputs: PlanInputs) -> list[Dinner]:
    """Drop the dinners beyond the count, and enough of the agent's own to make room for the picks."""
    loose = [dinner for dinner in keep if dinner.origin is not Origin.REQUEST and not _is_past(dinner, plan, inputs)]
    if plan.wishes.dinners is None:
        loose = [dinner for dinner in loose if not _is_bought(dinner, plan, inputs)]
    # The agent's own choices give way first: those soonest after another dinner, from the end of the week.
    gaps = {after.date: after.date - before.date for before, after in pairwise(keep)}
    loose.reverse()
    loose.sort(
        key=lambda dinner: (dinner.origin is not Origin.AGENT, dinner.own_date, gaps.get(dinner.date, timedelta.max))
    )
    surplus = len(keep) - count
    for_picks = min(surplus + picks, sum(dinner.origin is Origin.AGENT for dinner in loose))
    leaving = loose[: max(surplus, for_picks, 0)]
    return [dinner for dinner in keep if dinner not in leaving]


def _open_days(plan: Plan, inputs: PlanInputs) -> list[date]:
    skipped = {dinner.date for dinner in plan.skipped}
    days = days_between(inputs.first_day(plan), plan.end)
    return [day for day in days if day not in skipped and inputs.is_free(day)]


def _choose(
    plan: Plan,
    inputs: PlanInputs,
    keep: Sequence[Dinner],
    days: Sequence[date],
    count: int,
    picks: Sequence[str] = (),
) -> Plan:
    # A requested dinner that lost its day gets a new one before any pick does.
    kept = {dinner.recipe for dinner in keep}
    displaced = {old.recipe: old for old in plan.dinners if old.origin is Origin.REQUEST and old.recipe not in kept}
    menu = choose_menu(
        inputs.menu,
        days=days,
        count=count,
        servings=plan.wishes.servings or inputs.rules.servings,
        keep=keep,
        picks=[*displaced, *picks],
        prefer={dinner.recipe for dinner in plan.dinners},
        exclude=plan.wishes.declined | {dinner.recipe for dinner in plan.skipped},
        busy=inputs.busy,
        staples_cents=staples_cents(plan, inputs),
    )
    dinners = tuple(
        replace(displaced[dinner.recipe], date=dinner.date, own_date=False) if dinner.recipe in displaced else dinner
        for dinner in menu.dinners
    )
    return replace(plan, dinners=dinners, menu_notes=menu.notes)


def _is_past(dinner: Dinner, plan: Plan, inputs: PlanInputs) -> bool:
    return plan.binding and dinner.date < inputs.today


def _is_bought(dinner: Dinner, plan: Plan, inputs: PlanInputs) -> bool:
    """Return whether at least half of what a dinner takes is ticked off or ordered. What it shares says less."""
    needs = [item.need for item in plan.items if dinner.recipe in item.need.recipes]
    needs = [need for need in needs if need.recipes == (dinner.recipe,)] or needs
    return bool(needs) and 2 * sum(need.key in inputs.bought for need in needs) >= len(needs)


def _stays(dinner: Dinner, plan: Plan, inputs: PlanInputs) -> bool:
    return _is_past(dinner, plan, inputs) or (_day_holds(dinner, plan, inputs) and _dish_holds(dinner, plan, inputs))


def _day_holds(dinner: Dinner, plan: Plan, inputs: PlanInputs) -> bool:
    day = dinner.date
    if day < inputs.today or day in inputs.booked:
        return False
    is_fixed = dinner.origin is Origin.REQUEST or _is_bought(dinner, plan, inputs)
    return dinner.own_date or (plan.covers(day) and (is_fixed or inputs.is_free(day)))


def _dish_holds(dinner: Dinner, plan: Plan, inputs: PlanInputs) -> bool:
    if dinner.recipe not in inputs.menu.recipes:
        # Its groceries are on their way, and its file may only have a typo.
        return plan.binding
    if dinner.origin is Origin.REQUEST or _is_bought(dinner, plan, inputs):
        return True
    if dinner.origin is Origin.PICK and not plan.binding and dinner.recipe not in inputs.picks:
        return False
    # A rating changes no confirmed plan.
    if plan.binding:
        return inputs.menu.profiles[dinner.recipe].obstacle is None
    return inputs.menu.is_allowed(dinner.recipe)


def _updated(dinner: Dinner, plan: Plan, inputs: PlanInputs, picks: Sequence[str]) -> Dinner:
    if _is_past(dinner, plan, inputs) or dinner.recipe not in inputs.menu.recipes:
        return dinner
    return replace(
        dinner,
        title=inputs.menu.recipes[dinner.recipe].title,
        servings=dinner.servings if dinner.own_servings else plan.wishes.servings or inputs.rules.servings,
        origin=Origin.PICK if dinner.origin is Origin.AGENT and dinner.recipe in picks else dinner.origin,
    )
