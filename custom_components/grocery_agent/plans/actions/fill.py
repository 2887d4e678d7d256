"""Send plans and requests to a cart, one fill at a time."""

from collections.abc import Sequence, Set
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

from homeassistant.util.ulid import ulid_now

from ...cart.item import Item, ItemStatus
from ...cart.sync import CartRequest, CartSync
from ...coordinator import Household
from ...core.state import State
from ...errors import ShopError, explain
from ...food.need import Need
from ...locale.phrases import say
from ...recipes.dinner import Dinner
from ..plan import Plan, PlanStatus

# How long something that was asked for counts as on its way.
REQUEST_LIFE = timedelta(days=7)


async def async_catch_up(household: Household) -> list[str]:
    """Bring in what happened in the shops and the house since the last look, and return notes on what failed."""
    notes = [note for job in household.before_planning if (note := await job())]
    if not household.fill_lock.locked():
        async with household.fill_lock:
            for shop in household.shops.values():
                # A shop that is down shows when it is filled.
                with suppress(ShopError):
                    await shop.async_settle()
            # Its notes are left to the next fill, which tries again.
            await _async_take_out_withdrawn(household)
    if household.before_planning:
        await household.async_read()
    return notes


async def async_price_proposal(household: Household, plan: Plan) -> Plan:
    """Put products and packs on a proposal, and return it."""
    try:
        items = tuple(await household.shop(plan.shop).async_price(_errand(plan)))
        priced = replace(plan, items=items, cart_notes=())
    except ShopError as err:
        priced = replace(
            plan, cart_notes=(say(household.language, "plan.not_priced", cause=explain(household.hass, err)),)
        )
    if priced != plan:
        await household.async_change(
            lambda state: state.with_plan(priced) if state.proposal(plan.id) == plan else state
        )
    return priced


async def async_fill_plan(household: Household, plan: Plan, on_hold: Set[str] = frozenset()) -> Plan:
    """Make the cart match a confirmed plan as it is when its turn comes, but for some keys, and return the plan."""
    async with household.fill_lock:
        if (current := household.state.plan(plan.id)) and current.status is PlanStatus.FILLING:
            await _async_fill(household, current, on_hold if current.revision == plan.revision else frozenset())
    return household.state.plan(plan.id) or replace(plan, status=PlanStatus.IDLE)


async def _async_fill(household: Household, plan: Plan, on_hold: Set[str]) -> None:
    def is_superseded(state: State) -> bool:
        latest = state.plan(plan.id)
        return latest is None or latest.revision != plan.revision

    async def async_report(item: Item) -> None:
        await household.async_update_unsaved(lambda state: _with_item(state, plan.id, item))

    notes: list[str] = []
    finished = False
    try:
        notes += await _async_take_out_withdrawn(household)
        # A plan that is over can still be corrected, but the cart has moved on.
        if plan.last_day >= household.today:
            notes += await _async_take_out(household, plan.id, but=plan.shop)
            errand = replace(_errand(plan, on_hold), superseded=lambda: is_superseded(household.state))
            notes += await household.shop(plan.shop).async_fill(errand, async_report)
        finished = True
    except ShopError as err:
        notes.append(cause := explain(household.hass, err))
        for item in (household.state.plan(plan.id) or plan).items:
            await async_report(_failed_if_pending(item, cause))
    finally:
        # Jotted first, so that a full disk cannot leave the plan showing as filling.
        await household.async_update_unsaved(
            lambda state: state if is_superseded(state) else _concluded(state, plan, notes, finished)
        )
        await household.async_change(lambda state: state)


async def async_withdraw(household: Household) -> list[str]:
    """Take the groceries of cancelled plans out of the cart, and return notes."""
    async with household.fill_lock:
        return await _async_take_out_withdrawn(household)


async def async_send(
    household: Household, shop: CartSync, needs: Sequence[Need], dishes: Sequence[Dinner] = ()
) -> list[Item]:
    """Add items that belong to no plan, and return them as the shop shows them. The caller holds the fill lock."""
    items = [Item(need=need) for need in needs]
    results = {item.need.key: item for item in items}

    async def async_report(item: Item) -> None:
        results[item.need.key] = item

    try:
        errand = CartRequest(owner=ulid_now(), items=items, until=household.today + REQUEST_LIFE, dinners=dishes)
        await shop.async_fill(errand, async_report)
    except ShopError as err:
        return [_failed_if_pending(item, explain(household.hass, err)) for item in results.values()]
    finally:
        await household.async_change(lambda state: state)
    return list(results.values())


async def _async_take_out_withdrawn(household: Household) -> list[str]:
    notes: list[str] = []
    for owner in household.state.withdrawn:
        try:
            notes += await _async_take_out(household, owner)
        except ShopError as err:
            notes.append(say(household.language, "plan.not_taken_out", cause=explain(household.hass, err)))
        else:
            await household.async_change(partial(_forgotten, owner=owner))
    return notes


async def _async_take_out(household: Household, owner: str, *, but: str | None = None) -> list[str]:
    async def async_ignore(_item: Item) -> None:
        """Do nothing: an errand without items reports none."""

    notes: list[str] = []
    for shop_id, shop in household.shops.items():
        if shop_id != but and shop.holds(owner):
            notes += await shop.async_fill(CartRequest(owner=owner, items=(), until=household.today), async_ignore)
    return notes


def _errand(plan: Plan, on_hold: Set[str] = frozenset()) -> CartRequest:
    return CartRequest(
        owner=plan.id,
        items=[item for item in plan.items if item.need.key not in on_hold],
        on_hold=[item.need for item in plan.items if item.need.key in on_hold],
        until=plan.last_day,
        dinners=plan.dinners,
        products=plan.wishes.products,
    )


def _failed_if_pending(item: Item, cause: str) -> Item:
    return replace(item, status=ItemStatus.FAILED, remark=cause) if item.status is ItemStatus.PENDING else item


def _with_item(state: State, plan_id: str, item: Item) -> State:
    if (plan := state.plan(plan_id)) is None:
        return state
    return state.with_plan(replace(plan, items=tuple(item if old.need == item.need else old for old in plan.items)))


def _concluded(state: State, started: Plan, notes: Sequence[str], finished: bool) -> State:
    plan = state.plan(started.id) or started
    done = finished and all(item.status in (ItemStatus.ADDED, ItemStatus.UNAVAILABLE) for item in plan.items)
    return state.with_plan(
        replace(plan, status=PlanStatus.FILLED if done else PlanStatus.INCOMPLETE, cart_notes=tuple(notes))
    )


def _forgotten(state: State, owner: str) -> State:
    shares = tuple(share for share in state.shares if share.owner != owner)
    return replace(state, shares=shares, withdrawn=state.withdrawn - {owner})
