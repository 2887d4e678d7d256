"""Takes a change back, as far as nothing has built on it. Ticks and orders stay."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..access import caller
from ..cart.adding import async_fill_addition
from ..cart.item import Item, ItemStatus
from ..core.parts import PartKind
from ..core.recording import current_recording
from ..core.snapshot import Snapshot
from ..core.state import State
from ..errors import InputError
from ..locale.formats import format_list
from ..plans.edits import async_apply_screen, async_revise_proposals
from ..plans.plan import Plan, PlanStatus
from ..plans.planner import FillScope, Planner
from ..plans.storing import changes_the_cart
from ..recipes.editing.commands import async_edit_recipes, dinners_left_behind
from ..rules.edits import async_revert_rules, async_rule_entries
from ..rules.schema import Rule, RuleEntry
from .conflicts import check_author, check_later_changes, check_rules, restored
from .log import CHANGES_KEPT, Change, ChangeLog


async def async_undo(planner: Planner, log: ChangeLog, change_id: str | None) -> tuple[Change, list[str]]:
    """Undo a change, by default the latest. Return it, and notes on what stays."""
    coordinator = planner.coordinator
    current_recording().is_undo = True
    async with log.lock:
        changes = await log.async_changes()
        if (change := next((one for one in changes if change_id in (None, one.id)), None)) is None:
            raise InputError("unknown_change", limit=CHANGES_KEPT) if change_id else InputError("nothing_to_undo")
        check_author(change, context.user_id if (context := caller.get()) else None)
        check_later_changes(change, changes)
        check_rules(change, await async_rule_entries(coordinator))
        await coordinator.hass.async_add_executor_job(restored, change, coordinator.current())
        if change.files:
            await async_edit_recipes(coordinator, lambda editor: editor.revert(change.files))
        # The carts are reached first, so that after an outage the change is still there for another try.
        for sync in filter(None, map(planner.carts.get, change.shops)):
            async with sync.lock:
                await sync.async_put_back(change.removals)
        for edit in reversed(change.rules):
            await async_revert_rules(coordinator, edit)
        earlier = await coordinator.async_commit(partial(_restore, change))
        await log.async_remove(change)
    notes = await _async_sync(planner, change, earlier) + dinners_left_behind(coordinator)
    # Dinners that were planned while an allergy or a diet was lifted must give way to it again.
    lifted = {entry.rule for edit in change.rules for entry in edit.removed}
    if change is not changes[0] and not lifted.isdisjoint((Rule.AVOID, Rule.DIET)):
        await async_apply_screen(planner)
        await async_revise_proposals(planner)
    return change, notes


async def async_restore_plans_before(planner: Planner, log: ChangeLog, entries: Sequence[RuleEntry]) -> None:
    """Take back what some rules did to the plans when they were added, unless anything has built on that."""
    async with log.lock:
        changes = await log.async_changes()
    for change in changes:
        if [entry.topic for edit in change.rules for entry in edit.added] == [entry.topic for entry in entries]:
            with suppress(InputError):
                check_later_changes(replace(change, rules=()), changes)
                await _async_sync(planner, change, await planner.coordinator.async_commit(partial(_restore, change)))
            return


def _restore(change: Change, snapshot: Snapshot) -> tuple[State, State]:
    """Return the state without a change, with each plan due a fill whose cart must follow, and the state with it."""
    now, state = snapshot.state, restored(change, snapshot)
    for part, _ in change.marks:
        if part.kind not in (PartKind.PLAN, PartKind.ADDITION):
            continue
        was_sent = now.plan(part.key) or now.addition(part.key)
        if plan := state.plan(part.key):
            state = state.with_plan(_to_fill(plan, now.plan(plan.id), change, snapshot))
        if plan or state.addition(part.key):
            state = replace(state, withdrawn=state.withdrawn - {part.key})
        elif was_sent:
            state = replace(state, withdrawn=state.withdrawn | {part.key})
    return state, now


def _to_fill(plan: Plan, current: Plan | None, change: Change, snapshot: Snapshot) -> Plan:
    """Return a restored plan with the items pending that have since left the cart or changed there."""
    if current and not changes_the_cart(current, plan) and not _withheld(plan, current):
        return replace(plan, status=current.status, items=_unchanged(plan, current))
    in_place: Sequence[Item] = current.items if current and current.shop == plan.shop else ()
    if plan.last_day < snapshot.today:
        # Nothing is bought for a plan that is over, but for what this very change took out.
        in_place = [item for item in plan.items if item.need.key not in change.keys]
    bought = snapshot.bought(plan.id)
    items = (
        replace(item, status=ItemStatus.PENDING)
        if item.status is ItemStatus.ADDED and item not in in_place and item.need.key not in bought
        else item
        for item in plan.items
    )
    return replace(plan, status=PlanStatus.FILLING, items=tuple(items))


def _unchanged(plan: Plan, current: Plan) -> tuple[Item, ...]:
    """Return a restored plan's items as far as they have got by now."""
    now = {item.need.key: item for item in current.items}
    return tuple(replace(now[item.need.key], need=item.need) for item in plan.items)


def _withheld(before: Plan, current: Plan | None) -> set[str]:
    """Return the keys that were not in the cart before a change, and are now."""
    return before.stuck & {
        item.need.key for item in (current.items if current else ()) if item.status is ItemStatus.ADDED
    }


def _lacking_again(before: Plan, current: Plan | None) -> set[str]:
    """Return the keys that the shop lacked, and that a change took off the built-in list."""
    in_place = current.items if current else ()
    return {item.need.key for item in before.items if item.status is ItemStatus.UNAVAILABLE and item not in in_place}


async def _async_sync(planner: Planner, change: Change, earlier: State) -> list[str]:
    """Bring the carts in line with the restored state, and return notes."""
    coordinator = planner.coordinator
    notes = await planner.async_withdraw()
    for part, _ in change.marks:
        before, plan = change.before.plan(part.key), coordinator.state.plan(part.key)
        if part.kind is PartKind.PLAN and before and plan and plan.status is PlanStatus.FILLING:
            scope = FillScope(
                on_hold=before.stuck - _lacking_again(before, earlier.plan(plan.id)),
                withheld=_withheld(before, earlier.plan(plan.id)),
                even_if_over=earlier.plan(plan.id) is None and bool(change.keys),
                theirs_limit=change.released,
            )
            notes += (await planner.async_sync(plan, scope)).cart_notes
            bought = change.keys & coordinator.current().bought(plan.id)
            if names := [item.need.name for item in plan.items if item.need.key in bought]:
                notes.append(coordinator.say("changes.stays", items=format_list(names, coordinator.language)))
        addition = coordinator.state.addition(part.key)
        if addition and addition != earlier.addition(part.key) and (sync := planner.carts.get(addition.shop)):
            async with sync.lock:
                sent = [item for item in addition.items if item.status is ItemStatus.ADDED]
                await async_fill_addition(coordinator, planner.carts, sync, addition, sent)
    return notes
