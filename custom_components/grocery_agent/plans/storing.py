"""Put a changed plan in the state, with a new revision and, if its cart must follow, due a fill."""

from dataclasses import replace

from ..cart.item import Item, ItemStatus
from ..core.snapshot import Snapshot
from ..core.state import State
from .plan import Plan, PlanStatus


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
        (plan.shop, plan.wishes.products, plan.wishes.again, plan.end),
        sorted((dinner.recipe, dinner.servings) for dinner in plan.dinners),
        [(item.need.key, item.need.amount, item.need.packs) for item in plan.items],
        [need.key for need in plan.check],
    )


def store_plan(state: State, plan: Plan) -> tuple[State, Plan]:
    """Put a revised plan in the state. If it changed it gets a new revision, and a confirmed one may be due a fill."""
    before = state.current(plan)
    if differs(before, plan):
        # A change that was proposed to a confirmed plan's earlier self lapses.
        state = replace(state.without_proposal(plan.id), revision=state.revision + 1)
        plan = replace(plan, revision=state.revision, confirmed_revision=None)
    if plan.confirmed and changes_the_cart(before, plan):
        plan = replace(plan, status=PlanStatus.FILLING)
    return (state if plan == before else state.with_plan(plan)), plan


def at_shop(plan: Plan, shop: str, snapshot: Snapshot) -> Plan:
    """Return the plan with all that was not bought yet to be sent to another shop."""
    bought = snapshot.bought(plan.id)
    items = (item if item.need.key in bought else Item(need=item.need) for item in plan.items)
    return replace(plan, shop=shop, items=tuple(items))


def store_at_default_shop(plan: Plan, snapshot: Snapshot) -> tuple[State, Plan]:
    """Move a plan whose cart was deleted. A list's open lines went with it; a shop still has what it was sent."""
    state = snapshot.state
    if (plan := state.current(plan) or plan).shop == snapshot.default_shop or not state.current(plan):
        return state, plan
    lost = [entry for entry in state.journal if entry.owner == plan.id and entry.is_open_on(plan.shop, entry.ref)]
    keys = {entry.need.key for entry in lost}
    items = (
        item if item.status is ItemStatus.ADDED and item.need.key not in keys else Item(need=item.need)
        for item in plan.items
    )
    state = replace(state, journal=tuple(entry for entry in state.journal if entry not in lost))
    return store_plan(state, replace(plan, shop=snapshot.default_shop, items=tuple(items)))
