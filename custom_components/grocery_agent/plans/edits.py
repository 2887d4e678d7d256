"""The steps that every edit of a plan goes through: change what it names, store it, then bring its cart in line."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..cart.item import ItemStatus
from ..core.snapshot import Snapshot
from ..core.state import State
from ..history.purchase import StockLevel
from .calendars import async_read_evenings
from .dates import days_between
from .gather import Evenings, plan_inputs
from .inputs import PlanInputs
from .item_changes import ItemChange, wished
from .plan import Plan
from .planner import FillScope, Planner
from .revision import revise, without_broken
from .shopping_list import add_missing_leftovers, list_items, list_only, without_spare_staples
from .stock_snapshot import changed_foods
from .storing import differs, store_plan

# Returns the state with any other change of the edit, and the plan as edited.
type Edit = Callable[[Snapshot], tuple[State, Plan]]


async def async_edit_plan(planner: Planner, edit: Edit) -> Plan:
    """Store the plan that an edit returns, and follow it up."""

    def decide(snapshot: Snapshot) -> tuple[State, tuple[Plan, FillScope]]:
        return _stored(*edit(snapshot))

    return await planner.async_sync(*await planner.coordinator.async_commit(decide))


async def async_revise_proposals(planner: Planner) -> None:
    """Revise the proposals after a new pick or rule."""
    await _async_edit_each(
        planner,
        lambda plan, _: not plan.confirmed,
        lambda plan, inputs, _: revise(plan, inputs, look_again=not plan.binding),
    )


async def async_list_proposals_again(planner: Planner) -> None:
    """List the proposals' groceries again after a stock report."""
    await _async_edit_each(
        planner,
        lambda plan, _: not plan.confirmed,
        lambda plan, inputs, _: list_items(plan, inputs, look_again=not plan.binding),
    )


async def async_answer_check(planner: Planner, key: str, level: StockLevel) -> None:
    """Let a stock report answer the confirmed plans that ask to look for that food, or count on it."""

    def is_concerned(plan: Plan, snapshot: Snapshot) -> bool:
        to_cook = {dinner.recipe for dinner in plan.dinners if dinner.date >= snapshot.today}
        counted_on = [need for need in plan.at_home if level is not StockLevel.ENOUGH and to_cook & {*need.recipes}]
        return plan.confirmed and any(need.key == key for need in (*plan.check, *counted_on))

    def answered(plan: Plan, inputs: PlanInputs, _: Snapshot) -> Plan:
        change = ItemChange.AT_HOME if level is StockLevel.ENOUGH else ItemChange.ADD
        return list_only(wished(plan, key, change), inputs, {key})

    await _async_edit_each(planner, is_concerned, answered, read_calendars=False)


async def async_replace_disliked(planner: Planner, recipe: str) -> None:
    """Replace a dish in the proposals that have it, if a rating now keeps it off the menu."""
    await _async_edit_each(
        planner,
        lambda plan, _: not plan.binding and any(dinner.recipe == recipe for dinner in plan.dinners),
        lambda plan, inputs, _: without_broken(
            plan, inputs, lambda dinner: dinner.recipe == recipe and inputs.menu.is_disliked(recipe)
        ),
    )


async def async_apply_screen(planner: Planner) -> None:
    """Take out of the confirmed plans what the diet or `avoid` speaks against, and nothing else."""
    await _async_edit_each(planner, lambda plan, _: plan.confirmed, _screened)


async def async_apply_days_away(planner: Planner) -> None:
    """Take the dinners on days away out of the confirmed plans, with the staples for those days."""

    def at_home(plan: Plan, inputs: PlanInputs, _: Snapshot) -> Plan:
        plan = without_broken(plan, inputs, lambda dinner: inputs.rules.is_away(dinner.date) and not dinner.own_date)
        return without_spare_staples(plan, inputs)

    def has_days_away(plan: Plan, snapshot: Snapshot) -> bool:
        return plan.confirmed and any(map(snapshot.files.rules.is_away, days_between(plan.start, plan.end)))

    await _async_edit_each(planner, has_days_away, at_home)


async def async_add_missing_leftovers(planner: Planner) -> None:
    """Add the ingredients that a plan expected as leftovers from a plan that has changed."""

    def counted_on_others(plan: Plan, snapshot: Snapshot) -> bool:
        return bool(changed_foods(plan.stock, snapshot.state.plans, snapshot.files.vocabulary)[0])

    def with_missing(plan: Plan, inputs: PlanInputs, snapshot: Snapshot) -> Plan:
        coming = Counter(snapshot.on_its_way()) - Counter(snapshot.on_its_way(plan.id))
        return add_missing_leftovers(plan, inputs, snapshot.bought(plan.id) - {purchase.key for purchase in coming})

    await _async_edit_each(planner, counted_on_others, with_missing, read_calendars=False)


async def _async_edit_each(
    planner: Planner,
    which: Callable[[Plan, Snapshot], bool],
    edit: Callable[[Plan, PlanInputs, Snapshot], Plan],
    *,
    read_calendars: bool = True,
) -> None:
    """Edit some of the plans and proposals that are not over."""
    coordinator = planner.coordinator

    def decide(plan: Plan, evenings: Evenings, snapshot: Snapshot) -> tuple[State, tuple[Plan, FillScope] | None]:
        if (before := snapshot.state.current(plan)) is None:
            return snapshot.state, None
        state, (after, scope) = _stored(snapshot.state, edit(before, plan_inputs(before, snapshot, evenings), snapshot))
        return state, (after, scope) if after.items != before.items or differs(before, after) else None

    for plan in coordinator.current().live_plans:
        if which(plan, coordinator.current()):
            evenings = await async_read_evenings(coordinator) if read_calendars else Evenings()
            if edited := await coordinator.async_commit(partial(decide, plan, evenings)):
                await planner.async_sync(*edited)


def _stored(state: State, plan: Plan) -> tuple[State, tuple[Plan, FillScope]]:
    """Store an edited plan. What did not reach the cart earlier is not tried again, unless the edit lists it anew."""
    before = state.current(plan) or plan
    untouched = {item.need.key for item in plan.items if item in before.items or item.status is not ItemStatus.PENDING}
    state, plan = store_plan(state, plan)
    return state, (plan, FillScope(on_hold=before.stuck & untouched))


def _screened(plan: Plan, inputs: PlanInputs, snapshot: Snapshot) -> Plan:
    files = snapshot.files
    plan = without_broken(plan, inputs, lambda dinner: files.is_ruled_out(dinner.recipe))
    avoided = {need.key for need in plan.stock.due if files.screen.need(need).avoid}
    unfit = {item.need.key for item in plan.items if not files.screen.allows_all(item.product_names, item.need)}
    if not (keys := (avoided | unfit) - inputs.bought):
        return plan
    due = tuple(need for need in plan.stock.due if need.key not in avoided & keys)
    return list_only(replace(plan, stock=replace(plan.stock, due=due)), inputs, keys)
