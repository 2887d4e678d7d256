"""What follows every command: telling what it changed, logging that for `undo`, and reporting a failed fill."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.core import callback
from homeassistant.util.ulid import ulid_now

from ..cart.item import ItemStatus
from ..cart.removal import Removals
from ..const import DOMAIN
from ..coordinator import GroceryCoordinator
from ..core.parts import Part, PartKind
from ..core.problems import as_text
from ..core.recording import Recording
from ..core.state import State
from ..plans.plan import PlanStatus
from .log import Change, ChangeLog
from .sentences import describe_changes, describe_opinions


async def async_log(
    coordinator: GroceryCoordinator, log: ChangeLog, recording: Recording, user: str | None
) -> dict[str, Any]:
    """Return a command's `changes` and `change_id`. One that changed nothing has no id, and nor has an undo."""
    snapshot = coordinator.current()
    sentences = describe_changes(recording, snapshot)
    parts = [part for part in recording.before if _matters(part, recording)]
    rules = tuple(edit for edit in recording.rules if edit.topics)
    removals = Removals(tuple(recording.lines), tuple(recording.packs))
    has_changed = parts or rules or recording.files or recording.cart_edits or recording.repeated
    if recording.is_undo or coordinator.closed or not has_changed:
        return {"changes": sentences, "change_id": None}
    before, after = dict(recording.before), dict(recording.after)
    # What was taken out comes back only for owners that have not changed since, and what is counted on stays.
    for owner in (*removals.owners, *recording.counted_on):
        part = Part(PartKind.ADDITION if snapshot.state.addition(owner) else PartKind.PLAN, owner)
        if part not in parts and (snapshot.state.addition(owner) or snapshot.state.plan(owner)):
            parts.append(part)
            before[part] = after[part] = snapshot.state
    async with log.lock:
        earlier = await log.async_changes()
        change = Change(
            id=ulid_now(),
            number=earlier[0].number + 1 if earlier else 1,
            user=user,
            summary=tuple(sentences or describe_opinions(recording, snapshot)),
            before=reduce(lambda state, part: part.copied(before[part], state), parts, State()),
            marks=tuple((part, part.mark(after[part])) for part in parts),
            rules=rules,
            files=tuple(recording.files),
            repeated=_repeated(recording, earlier, user),
            removals=removals,
            shops=frozenset(edit.shop for edit in recording.cart_edits),
            keys=frozenset(edit.key for edit in recording.cart_edits),
            released=dict(recording.released),
            diet=snapshot.files.rules.diet,
            avoid=snapshot.files.rules.avoid,
        )
        if not (change.touched or removals.lines or removals.packs):
            return {"changes": sentences, "change_id": None}
        await log.async_add(change, is_minor=not (sentences or change.repeated))
    return {"changes": sentences, "change_id": change.id}


@callback
def async_report_fills(coordinator: GroceryCoordinator, recording: Recording, *, is_watched: bool) -> None:
    """Notify of each fill that failed with nobody watching, and take that back once a fill succeeds."""
    hass, state = coordinator.hass, coordinator.state
    for owner in recording.filled:
        notification_id = f"{DOMAIN}_{owner}"
        if not (message := _failure(coordinator, owner, state)):
            persistent_notification.async_dismiss(hass, notification_id)
        elif not is_watched:
            persistent_notification.async_create(hass, message, coordinator.say("changes.fill_failed"), notification_id)


def _failure(coordinator: GroceryCoordinator, owner: str, state: State) -> str | None:
    if owner in state.withdrawn:
        return coordinator.say("plan.not_taken_out", cause="").strip()
    plan = state.plan(owner)
    items = holder.items if (holder := plan or state.addition(owner)) else ()
    failed = [item for item in items if item.status is ItemStatus.FAILED]
    if not (failed or (plan and plan.status is PlanStatus.INCOMPLETE)):
        return None
    causes = dict.fromkeys((*(item.remark for item in failed if item.remark), *(plan.cart_notes if plan else ())))
    names = as_text(", ".join(item.need.name for item in failed))
    paragraphs = (
        *([coordinator.say("changes.missing", items=names)] if failed else ()),
        *map(as_text, list(causes)[:3]),
        coordinator.say("changes.confirm_again" if plan else "changes.add_again"),
    )
    return "\n\n".join(paragraphs)


def _matters(part: Part, recording: Recording) -> bool:
    """Return whether a part changed in more than its bookkeeping."""
    before, after = recording.before[part], recording.after[part]
    if part.mark(before) != part.mark(after):
        return True
    if part.kind not in (PartKind.PLAN, PartKind.ADDITION):
        return part.value(before) != part.value(after)
    wishes = [
        [plan and plan.wishes for plan in (one.plan(part.key), one.proposal(part.key))] for one in (before, after)
    ]
    return wishes[0] != wishes[1] or (part.key in recording.filled and bool(recording.cart_edits))


def _repeated(recording: Recording, earlier: Iterable[Change], user: str | None) -> frozenset[str]:
    """Return the entries that others added to a rule that this person has just asked for too, to keep them safe."""
    others = (edit for change in earlier if change.user != user for edit in change.rules)
    return frozenset(entry.topic for edit in others for entry in edit.added if entry.rule is recording.repeated)
