"""Correct one item of a plan, once or for good."""

from datetime import date

from ...core.snapshot import Snapshot
from ...core.state import State
from ...errors import InputError
from ...rules.edits import async_write_rule
from ...rules.schema import Rule
from ...stock.actions import identify
from ...stock.reports import with_enough, without_enough
from ..edits import async_edit_plan
from ..gather import Evenings, plan_inputs
from ..item_changes import ItemChange, asked_again, wished
from ..plan import Plan
from ..planner import Planner
from ..shopping_list import list_only
from .plan import find_plan


async def async_change_item(
    planner: Planner,
    food: str,
    change: ItemChange,
    *,
    start: date | None = None,
    product: str | None = None,
    product_name: str | None = None,
    for_good: bool = False,
) -> Plan:
    """Add an item that was asked about or taken off, take one off, or choose its product, perhaps for good."""
    coordinator = planner.coordinator
    if (change is ItemChange.PRODUCT) != (product is not None):
        raise InputError("product_needed")
    plan = find_plan(coordinator.state, start)
    key = (await coordinator.hass.async_add_executor_job(identify, food, coordinator.current())).key
    if key not in {*plan.wishes.dropped, *(need.key for need in plan.needs)}:
        raise InputError("no_such_item", food=food)
    if change is ItemChange.PRODUCT and (cart := planner.carts.find(plan.shop).cart).catalogue is None:
        raise InputError("list_has_no_products", list=cart.name)
    if for_good and change is ItemChange.AT_HOME:
        await async_write_rule(coordinator, Rule.ALWAYS_AT_HOME, key)
    elif for_good and change is ItemChange.PRODUCT:
        await async_write_rule(coordinator, Rule.PRODUCTS, {plan.shop: product}, subject=key, comment=product_name)
    elif for_good:
        raise InputError("not_for_good")

    def edit(snapshot: Snapshot) -> tuple[State, Plan]:
        current = find_plan(snapshot.state, plan.start)
        if change is ItemChange.ADD and (sync := planner.carts.get(current.shop)):
            current = asked_again(current, key, sync.times_removed(current.id, key))
        current = wished(current, key, change, product)
        state = snapshot.state
        if change is ItemChange.AT_HOME:
            state = with_enough(state, [key], snapshot.today)
        elif change is ItemChange.ADD:
            state = without_enough(state, [key], date.min)
        return state, list_only(current, plan_inputs(current, snapshot, Evenings()), {key})

    return await async_edit_plan(planner, edit)
