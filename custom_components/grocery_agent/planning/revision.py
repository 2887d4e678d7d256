"""Bring a plan in line with the rules and wishes, changing as little as possible."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from .cupboard import list_items, staples_cents
from .dates import days_between, dinner_count
from .menu import choose_menu
from .plan import Dinner, Origin, Plan
from .situation import Situation, digest


def revise(plan: Plan, situation: Situation, *, choose_for: date | None = None, look_again: bool = False) -> Plan:
    """Return the plan with its menu complete and its items listed.

    `choose_for` is a day that must get a dinner. `look_again` takes in what was bought or said since the last revision.
    """
    if not plan.binding:
        plan = replace(plan, start=max(plan.start, situation.today))
    if choose_for:
        plan = _choose(plan, situation, plan.dinners, [choose_for], len(plan.dinners) + 1)
    return list_items(_revise_menu(plan, situation), situation, look_again=look_again)


def _revise_menu(plan: Plan, situation: Situation) -> Plan:
    rules = situation.tastes.rules
    count = dinner_count(plan, rules)
    picks = [] if plan.binding else [pick for pick in situation.picks if pick not in plan.wishes.declined]
    keep = [_updated(dinner, plan, situation, picks) for dinner in plan.dinners if _stays(dinner, plan, situation)]
    picks = [pick for pick in picks if all(dinner.recipe != pick for dinner in keep)]

    soft_rules = digest(rules.quotas, rules.no_repeat_weeks, rules.new_recipes, rules.seasonal, rules.budget_cents)
    loose = [dinner for dinner in keep if dinner.origin is not Origin.REQUEST and not _is_past(dinner, plan, situation)]
    # The agent's own choices give way first, from the end of the week.
    loose.sort(key=lambda dinner: (dinner.origin is not Origin.AGENT, dinner.own_date, -dinner.date.toordinal()))
    by_agent = [dinner for dinner in loose if dinner.origin is Origin.AGENT]
    leaving = loose[: max(len(keep) - count, min(len(keep) + len(picks) - count, len(by_agent)), 0)]
    settled = tuple(dinner for dinner in keep if dinner not in leaving)
    rethink = soft_rules != plan.menu_digest and plan.start >= situation.today
    plan = replace(plan, menu_digest=soft_rules)
    if len(settled) >= count and not (rethink and by_agent):
        return replace(plan, dinners=settled)

    closed = {dinner.date for dinner in plan.skipped} | set(situation.taken)
    days = [
        day
        for day in days_between(max(plan.start, situation.today), plan.end)
        if day not in closed and not rules.is_away(day)
    ]
    fixed = [dinner for dinner in settled if not (rethink and dinner in by_agent and not dinner.own_date)]
    revised = _choose(plan, situation, fixed, days, max(count, len(fixed)), picks)
    if {dinner.recipe for dinner in revised.dinners} == {dinner.recipe for dinner in settled}:
        return replace(revised, dinners=settled)
    return revised


def _choose(
    plan: Plan,
    situation: Situation,
    keep: Sequence[Dinner],
    days: Sequence[date],
    count: int,
    picks: Sequence[str] = (),
) -> Plan:
    # A request whose day has gone by, or fell away, gets another day before anything else does.
    displaced = {
        dinner.recipe: dinner for dinner in plan.dinners if dinner.origin is Origin.REQUEST and dinner not in keep
    }
    displaced = {recipe: old for recipe, old in displaced.items() if all(dinner.recipe != recipe for dinner in keep)}
    menu = choose_menu(
        situation.tastes,
        days=days,
        count=count,
        servings=plan.wishes.servings or situation.tastes.rules.servings,
        keep=keep,
        picks=[*displaced, *picks],
        prefer={dinner.recipe for dinner in plan.dinners},
        exclude=plan.wishes.declined,
        busy=situation.busy,
        staples_cents=staples_cents(plan, situation),
    )
    dinners = tuple(
        replace(displaced[dinner.recipe], date=dinner.date) if dinner.recipe in displaced else dinner
        for dinner in menu.dinners
    )
    return replace(plan, dinners=dinners, menu_notes=menu.notes)


def _is_past(dinner: Dinner, plan: Plan, situation: Situation) -> bool:
    return plan.binding and dinner.date < situation.today


def _stays(dinner: Dinner, plan: Plan, situation: Situation) -> bool:
    if _is_past(dinner, plan, situation):
        return True
    if dinner.recipe not in situation.tastes.recipes or dinner.date < situation.today:
        return False
    if not dinner.own_date and not plan.covers(dinner.date):
        return False
    if dinner.origin is Origin.REQUEST:
        return True
    if not dinner.own_date and (situation.tastes.rules.is_away(dinner.date) or dinner.date in situation.taken):
        return False
    if dinner.origin is Origin.PICK and not plan.binding and dinner.recipe not in situation.picks:
        return False
    # Tonight's dinner may just have been eaten and rated.
    if plan.binding and dinner.date == situation.today:
        return situation.tastes.profiles[dinner.recipe].obstacle is None
    return situation.tastes.is_allowed(dinner.recipe)


def _updated(dinner: Dinner, plan: Plan, situation: Situation, picks: Sequence[str]) -> Dinner:
    if _is_past(dinner, plan, situation):
        return dinner
    return replace(
        dinner,
        title=situation.tastes.recipes[dinner.recipe].title,
        servings=dinner.servings if dinner.own_servings else plan.wishes.servings or situation.tastes.rules.servings,
        origin=Origin.PICK if dinner.origin is Origin.AGENT and dinner.recipe in picks else dinner.origin,
    )
