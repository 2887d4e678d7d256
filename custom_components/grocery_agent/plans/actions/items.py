"""Correct one item of a plan, once or for good."""

from dataclasses import replace
from datetime import date
from enum import StrEnum

from ...core.snapshot import Snapshot
from ...errors import InputError
from ...rules.edits import async_write_rule
from ...rules.schema import Rule
from ...stock.actions import identify
from ..edits import async_edit_plan
from ..gather import Evenings, plan_inputs
from ..plan import Plan, Wishes
from ..planner import Planner
from ..shopping_list import list_items
from .plan import find_plan


class ItemChange(StrEnum):
    """What a person can say of an item."""

    ADD = "add"
    DROP = "drop"
    AT_HOME = "at_home"
    PRODUCT = "product"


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
    """Add an item that the plan asked about, take one off, or choose its product. For good, it becomes a rule too."""
    coordinator = planner.coordinator
    if (change is ItemChange.PRODUCT) != (product is not None):
        raise InputError("product_needed")
    plan = find_plan(coordinator.state, start)
    key = identify(food, coordinator.current()).key
    if key not in {*plan.wishes.dropped, *(item.need.key for item in plan.items), *(need.key for need in plan.ask)}:
        raise InputError("no_such_item", food=food)
    if change is ItemChange.PRODUCT and (cart := planner.carts.find(plan.shop).cart).catalogue is None:
        raise InputError("list_has_no_products", list=cart.name)
    if for_good and change is ItemChange.AT_HOME:
        await async_write_rule(coordinator, Rule.ALWAYS_AT_HOME, key)
    elif for_good and change is ItemChange.PRODUCT:
        await async_write_rule(coordinator, Rule.PRODUCTS, {plan.shop: product}, subject=key, comment=product_name)
    elif for_good:
        raise InputError("not_for_good")

    def edit(snapshot: Snapshot, evenings: Evenings) -> Plan:
        current = find_plan(snapshot.state, plan.start)
        current = replace(current, wishes=_wished(current.wishes, key, change, product))
        return list_items(current, plan_inputs(current, snapshot, evenings))

    return await async_edit_plan(planner, edit)


def _wished(wishes: Wishes, key: str, change: ItemChange, product: str | None) -> Wishes:
    if product is not None:
        return replace(wishes, products={**wishes.products, key: product})
    if change is ItemChange.ADD:
        return replace(wishes, accepted=wishes.accepted | {key}, dropped=wishes.dropped - {key})
    return replace(wishes, accepted=wishes.accepted - {key}, dropped=wishes.dropped | {key})
