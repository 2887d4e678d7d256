"""The steps that every change to a plan goes through: revise it, store it, then hand it to the planner."""

from collections import Counter
from collections.abc import Callable, Set
from dataclasses import replace
from functools import partial

from ..cart.item import ItemStatus
from ..core.snapshot import Snapshot
from ..core.state import State
from ..food.need import Purpose
from ..recipes.recipe import Origin
from .calendars import async_read_evenings
from .gather import Evenings, plan_inputs
from .plan import Plan, PlanStatus
from .planner import Planner
from .revision import revise
from .shopping_list import add_missing_leftovers
from .stock_snapshot import changes

type Edit = Callable[[Snapshot, Evenings], Plan]


def differs(before: Plan | None, after: Plan) -> bool:
    """Return whether a person would see another plan."""

    def substance(plan: Plan) -> object:
        return plan.start, _groceries(plan), [(dinner.date, dinner.recipe, dinner.servings) for dinner in plan.dinners]

    return before is None or substance(before) != substance(after)


def changes_the_cart(before: Plan | None, after: Plan) -> bool:
    """Return whether a revision leaves anything new to send or take out."""

    def pending(plan: Plan) -> set[str]:
        return {item.need.key for item in plan.items if item.status is ItemStatus.PENDING}

    return before is None or _groceries(before) != _groceries(after) or not pending(after) <= pending(before)


def _groceries(plan: Plan) -> object:
    return (
        (plan.shop, plan.wishes.products, plan.end),
        sorted((dinner.recipe, dinner.servings) for dinner in plan.dinners),
        [(item.need.key, item.need.amount, item.need.packs) for item in plan.items],
    )


def store_plan(state: State, plan: Plan) -> tuple[State, Plan]:
    """Put a revised plan in the state. If it changed it gets a new revision, and a confirmed one may be due a fill."""
    before = state.current(plan)
    if differs(before, plan):
        # A change that was proposed to a confirmed plan's earlier self lapses.
        state = replace(state.without_proposal(plan.id), revision=state.revision + 1)
        plan = replace(plan, revision=state.revision)
    if plan.confirmed and changes_the_cart(before, plan):
        plan = replace(plan, status=PlanStatus.FILLING)
    return (state if plan == before else state.with_plan(plan)), plan


async def async_edit_plan(planner: Planner, edit: Edit) -> Plan:
    """Store the plan that an edit returns, and follow it up."""
    evenings = await async_read_evenings(planner.coordinator)
    plan = await planner.coordinator.async_commit(lambda snapshot: store_plan(snapshot.state, edit(snapshot, evenings)))
    return await planner.async_sync(plan)


async def async_revise_plans(planner: Planner, which: Callable[[Plan], bool]) -> None:
    """Revise some of the plans and proposals that are not over."""
    for plan in planner.coordinator.current().live_plans:
        if which(plan):
            await _async_revise(planner, plan)


async def async_revise_proposals(planner: Planner) -> None:
    """Revise the proposals after a new pick, rule or stock report."""
    await async_revise_plans(planner, lambda plan: not plan.confirmed)


async def async_recheck(planner: Planner) -> None:
    """Revise the plans that the diet, `avoid` or `away` now speaks against."""
    snapshot = planner.coordinator.current()
    await async_revise_plans(planner, lambda plan: _breaks_rules(plan, snapshot))


async def async_add_missing_leftovers(planner: Planner) -> None:
    """Add the ingredients that a plan expected as leftovers from a plan that has changed."""
    coordinator = planner.coordinator
    for plan in coordinator.current().live_plans:
        changed, _ = changes(plan.stock, coordinator.state.plans, coordinator.files.vocabulary)
        if changed and (added := await coordinator.async_commit(partial(_with_missing_leftovers, plan))):
            await planner.async_sync(*added)


def _with_missing_leftovers(plan: Plan, snapshot: Snapshot) -> tuple[State, tuple[Plan, Set[str]] | None]:
    """Return the new state and, if the plan's items changed, the plan and the keys that its fill is not to retry."""
    if (before := snapshot.state.current(plan)) is None:
        return snapshot.state, None
    coming = Counter(snapshot.on_its_way()) - Counter(snapshot.on_its_way(plan.id))
    arrived = snapshot.bought(plan.id) - {purchase.key for purchase in coming}
    state, after = store_plan(
        snapshot.state, add_missing_leftovers(before, plan_inputs(before, snapshot, Evenings()), arrived)
    )
    untouched = {item.need.key for item in before.items if item in after.items}
    return state, (after, before.stuck & untouched) if after.items != before.items else None


async def _async_revise(planner: Planner, plan: Plan) -> None:
    evenings = await async_read_evenings(planner.coordinator)

    def decide(snapshot: Snapshot) -> tuple[State, Plan | None]:
        state = snapshot.state
        if (current := state.current(plan)) is None:
            return state, None
        state, revised = store_plan(
            state, revise(current, plan_inputs(current, snapshot, evenings), look_again=not plan.binding)
        )
        return state, None if revised == current else revised

    if revised := await planner.coordinator.async_commit(decide):
        await planner.async_sync(revised)


def _breaks_rules(plan: Plan, snapshot: Snapshot) -> bool:
    files = snapshot.files
    rules, screen = files.rules, files.screen
    for dinner in plan.dinners:
        if dinner.date < snapshot.today or dinner.origin is Origin.REQUEST:
            continue
        if (rules.is_away(dinner.date) and not dinner.own_date) or files.is_ruled_out(dinner.recipe):
            return True
    bought = snapshot.bought(plan.id)
    return any(
        not screen.allows_all(item.product_names, item.need)
        or (item.need.purpose is Purpose.STAPLE and screen.need(item.need).avoid)
        for item in plan.items
        if item.need.key not in bought
    )
