"""Keeps the carts in step with the plans: prices a proposal, fills a confirmed plan, and empties a cancelled one."""

import asyncio
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial

from ..cart.carts import Carts
from ..cart.item import Item, ItemStatus
from ..cart.journal import EntryStatus
from ..cart.sync import CartRequest
from ..coordinator import GroceryCoordinator
from ..core.recording import current_recording
from ..core.state import State
from ..errors import ShopError, explain
from ..history.imports import Importer
from .cupboard import check_line, unanswered
from .plan import Plan, PlanStatus
from .storing import store_at_default_shop


@dataclass(frozen=True, kw_only=True)
class FillScope:
    """How far a fill goes. CartRequest explains what is not explained here."""

    # Keys that are neither sent nor taken out.
    on_hold: Set[str] = frozenset()
    # Keys that are taken out, though the plan has them.
    withheld: Set[str] = frozenset()
    clears_past: bool = False
    even_if_over: bool = False
    theirs_limit: Mapping[str, int] | None = None


class Planner:
    """Prices proposals, and syncs confirmed plans to their carts."""

    def __init__(self, coordinator: GroceryCoordinator, carts: Carts, importers: Sequence[Importer]) -> None:
        """Take the importers to run before planning or restocking."""
        self.coordinator = coordinator
        self.carts = carts
        # Held while deciding which staples are due, until the next to decide can see them.
        self.staples_lock = asyncio.Lock()
        # One plan is filled or emptied at a time, since a plan that moves leaves one cart as it fills another.
        self.fill_lock = asyncio.Lock()
        self._importers = importers

    async def async_prepare(self) -> list[str]:
        """Import new purchases and reconcile the carts, and return notes on what failed."""
        notes = [note for async_import in self._importers if (note := await async_import())]
        await self.carts.async_reconcile()
        if not self.fill_lock.locked():
            # Its notes are left to the next fill, which tries again.
            await self.async_withdraw()
        if self._importers:
            await self.coordinator.async_read_files()
        return notes

    async def async_sync(self, plan: Plan, scope: FillScope) -> Plan:
        """Price a proposal, or fill a confirmed plan's cart if it is due. Return the plan as it then is."""
        coordinator = self.coordinator
        if plan.shop not in self.carts and plan.status in (PlanStatus.PROPOSED, PlanStatus.FILLING):
            plan, scope = (
                await coordinator.async_commit(partial(store_at_default_shop, plan)),
                replace(scope, on_hold=frozenset()),
            )
        if not plan.confirmed:
            return await self._async_price(plan)
        async with self.fill_lock:
            # The plan may have changed while this waited for its turn.
            if (current := coordinator.state.plan(plan.id)) and current.status is PlanStatus.FILLING:
                is_same = current.revision == plan.revision
                await self._async_fill(current, scope if is_same else FillScope(clears_past=scope.clears_past))
        return coordinator.state.plan(plan.id) or replace(plan, status=PlanStatus.IDLE)

    async def async_withdraw(self) -> list[str]:
        """Take the groceries of cancelled plans and undone additions out of the carts, and return notes."""
        async with self.fill_lock:
            return await self._async_remove_withdrawn()

    async def _async_price(self, plan: Plan) -> Plan:
        try:
            items = tuple(await self.carts.find(plan.shop).async_price(_request(plan, FillScope())))
            priced = replace(plan, items=items, cart_notes=())
        except ShopError as err:
            priced = replace(plan, cart_notes=(self.coordinator.say("plan.not_priced", cause=err),))
        if priced != plan:
            await self.coordinator.async_update(
                lambda state: state.with_plan(priced) if state.proposal(plan.id) == plan else state
            )
        return priced

    async def _async_fill(self, plan: Plan, scope: FillScope) -> None:
        coordinator = self.coordinator

        def is_superseded(state: State) -> bool:
            latest = state.plan(plan.id)
            return latest is None or latest.revision != plan.revision

        async def async_report(item: Item) -> None:
            await coordinator.async_update_unsaved(lambda state: _with_item(state, plan.id, item))

        notes: list[str] = []
        finished = False
        current_recording().filled.add(plan.id)
        try:
            notes += await self._async_remove_withdrawn()
            # A plan that is over can still be corrected, but the cart has moved on.
            if plan.last_day >= coordinator.today or scope.even_if_over:
                # What was bought at another shop is still needed, so its notes do not apply.
                sync, check = self.carts.find(plan.shop), unanswered(plan, coordinator.state)
                await self.carts.async_remove(plan.id, but=sync)
                request = replace(
                    _request(plan, scope),
                    check=check_line(check, coordinator.language) if check else None,
                    superseded=lambda: is_superseded(coordinator.state),
                )
                async with sync.lock:
                    notes += await self.carts.async_fill(sync, request, async_report)
            finished = True
        except ShopError as err:
            notes.append(cause := explain(coordinator.hass, err))
            for item in (coordinator.state.plan(plan.id) or plan).items:
                await async_report(item.failed_if_pending(cause))
        finally:
            # Updated first, so that a full disk cannot leave the plan showing as filling.
            await coordinator.async_update_unsaved(
                lambda state: state if is_superseded(state) else _concluded(state, plan, notes, finished)
            )
            await coordinator.async_save()

    async def _async_remove_withdrawn(self) -> list[str]:
        notes: list[str] = []
        for owner in self.coordinator.state.withdrawn:
            current_recording().filled.add(owner)
            try:
                notes += await self.carts.async_remove(owner)
            except ShopError as err:
                notes.append(self.coordinator.say("plan.not_taken_out", cause=err))
            else:
                await self.coordinator.async_update(partial(_forgotten, owner=owner))
        return notes


def _request(plan: Plan, scope: FillScope) -> CartRequest:
    items = [item for item in plan.items if item.need.key not in scope.withheld]
    return CartRequest(
        owner=plan.id,
        items=[item for item in items if item.need.key not in scope.on_hold],
        on_hold=[item.need for item in items if item.need.key in scope.on_hold],
        until=plan.last_day,
        dinners=plan.dinners,
        products=plan.wishes.products,
        again=plan.wishes.again,
        clears_past=scope.clears_past,
        theirs_limit=scope.theirs_limit,
    )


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
    """Forget what a person's own lines covered. What was bought or taken out still counts if the owner comes back."""
    entries = tuple(entry for entry in state.journal if (entry.owner, entry.status) != (owner, EntryStatus.OPEN))
    return replace(state, journal=entries, withdrawn=state.withdrawn - {owner})
