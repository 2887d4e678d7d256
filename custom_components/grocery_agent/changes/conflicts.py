"""Why a change can no longer be undone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..core.parts import Part, PartKind
from ..core.snapshot import Snapshot
from ..core.state import State
from ..errors import InputError
from ..food.diets.diet import Diet
from ..food.need import Purpose
from ..plans.plan import Plan
from ..recipes.screen.screen import RecipeScreen
from ..rules.rules import Rules
from ..rules.schema import Rule, RuleEntry
from ..rules.screen import screen_for
from .log import Change


def check_later_changes(change: Change, changes: Iterable[Change]) -> None:
    """Refuse if a later command touched the same thing."""
    touched = change.touched - _optional(change)
    for later in changes:
        if later.number > change.number and not touched.isdisjoint(later.touched):
            raise InputError("undo_blocked", change=later.summary[0]) if later.summary else InputError("undo_too_late")


def check_author(change: Change, user: str | None) -> None:
    """Refuse to lift what another user asked to be avoided, or their diet."""
    is_screen = change.repeated or any(
        one.rule in (Rule.AVOID, Rule.DIET) for edit in change.rules for one in edit.added
    )
    if is_screen and change.user not in (None, user):
        raise InputError("undo_others_rule", change=change.summary[0])


def check_rules(change: Change, entries: Sequence[RuleEntry]) -> None:
    """Refuse if the rules that it edited were edited again, in the file or by what the agent learns."""
    expected = {
        edit_topic: [one for one in edit.added if one.topic == edit_topic]
        for edit in change.rules
        for edit_topic in edit.topics
    }
    for topic, added in expected.items():
        if [entry.value for entry in entries if entry.topic == topic] != [entry.value for entry in added]:
            raise InputError("undo_too_late")


def restored(change: Change, snapshot: Snapshot) -> State:
    """Return the state with a change's parts as they were, or refuse. This blocks."""
    state = now = snapshot.state
    for part, mark in change.marks:
        if part.mark(now) == mark:
            state = part.copied(change.before, state)
        elif part not in _optional(change):
            raise InputError("undo_too_late")
    files = snapshot.files
    diet = files.rules.diet if files.rules.diet != change.diet else Diet.ANY
    later = replace(files.rules, diet=diet, avoid=files.rules.avoid - change.avoid)
    removed = (*(one.before[0] for one in change.removals.lines), *(one.offer.name for one in change.removals.packs))
    if avoided := next((name for name in removed if screen_for(later, files.vocabulary).product(name).avoid), None):
        raise InputError("undo_breaks_rules", name=avoided)
    for plan in (*change.before.plans, *change.before.proposals):
        _check_days(plan, now.current(plan), state)
        _check_food(plan, now.current(plan) or now.plan(plan.id), later, snapshot)
    return state


def _optional(change: Change) -> set[Part]:
    """Return the parts that stay as they are if they have changed since. A later pick is no reason to keep a plan."""
    parts = {part for part, _ in change.marks}
    minor = {part for part in parts if part.kind in (PartKind.PICKS, PartKind.STOCK_REPORT)}
    return minor if minor != parts else set()


def _check_days(plan: Plan, current: Plan | None, state: State) -> None:
    """Refuse to bring back days that another plan has taken."""
    days = [dinner.date for dinner in plan.dinners if not (current and current.dinner_on(dinner.date))]
    for other in (*state.plans, *state.proposals):
        if plan.collides_with(other) or (other.id != plan.id and other.confirmed and any(map(other.dinner_on, days))):
            raise InputError("plans_overlap", start=other.start, end=other.end)


def _check_food(plan: Plan, current: Plan | None, later: Rules, snapshot: Snapshot) -> None:
    """Refuse to bring back a dinner that is gone, or anything that breaks the diet and `avoid` added since."""
    files = snapshot.files
    staying = {dinner.recipe for dinner in current.dinners} if current else set()
    for dinner in plan.dinners:
        if dinner.recipe in staying or dinner.date < snapshot.today:
            continue
        if (recipe := files.recipes.get(dinner.recipe)) is None:
            raise InputError("undo_recipe_gone", title=dinner.title)
        if any(one.rules_out for one in RecipeScreen(files.recipes, later, files.vocabulary).findings(recipe)):
            raise InputError("undo_breaks_rules", name=dinner.title)
    screen = screen_for(later, files.vocabulary)
    for item in plan.items:
        is_back = not (current and item in current.items)
        is_unfit = not screen.allows_all(item.product_names, item.need)
        if is_back and (is_unfit or (item.need.purpose is Purpose.STAPLE and screen.need(item.need).avoid)):
            raise InputError("undo_breaks_rules", name=item.need.name)
