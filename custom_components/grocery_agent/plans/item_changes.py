"""What a person can say of one item of a plan."""

from dataclasses import replace
from enum import StrEnum

from ..cart.item import ItemStatus
from .plan import Plan


class ItemChange(StrEnum):
    """What a person can say of an item."""

    ADD = "add"
    DROP = "drop"
    AT_HOME = "at_home"
    PRODUCT = "product"


def wished(plan: Plan, key: str, change: ItemChange, product: str | None = None) -> Plan:
    """Return the plan with what a person said of an item among its wishes."""
    wishes = plan.wishes
    if product is not None:
        return replace(plan, wishes=replace(wishes, products={**wishes.products, key: product}))
    wishes = replace(
        wishes,
        accepted=wishes.accepted | {key} if change is ItemChange.ADD else wishes.accepted - {key},
        dropped=wishes.dropped - {key} if change is ItemChange.ADD else wishes.dropped | {key},
        at_home=wishes.at_home | {key} if change is ItemChange.AT_HOME else wishes.at_home - {key},
    )
    # A new drop is for every dinner that the plan has now.
    return replace(plan, wishes=wishes, dropped=tuple(need for need in plan.dropped if need.key != key))


def asked_again(plan: Plan, key: str, times_removed: int) -> Plan:
    """Return the plan with an item to be sent once more, if it was taken out of its cart."""
    if times_removed <= plan.wishes.again.get(key, 0):
        return plan
    items = (replace(item, status=ItemStatus.PENDING) if item.need.key == key else item for item in plan.items)
    return replace(
        plan, items=tuple(items), wishes=replace(plan.wishes, again={**plan.wishes.again, key: times_removed})
    )
