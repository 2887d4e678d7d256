"""Actions on the house rules, which apply each change to the plans."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Any

from homeassistant.core import SupportsResponse
from homeassistant.helpers import issue_registry as ir
from probatio import Optional, Required, Schema

from ..changes.log import ChangeLog
from ..changes.plan_sentences import dinner_changes
from ..changes.undo import async_restore_plans_before
from ..const import DOMAIN
from ..coordinator import GroceryCoordinator
from ..core.action import WORDS, Action, Fields, Response
from ..core.recording import RulesEdit, current_recording
from ..core.runtime import GroceryData
from ..plans.edits import async_apply_days_away, async_apply_screen, async_revise_proposals
from ..plans.planner import Planner
from ..recipes.recipe import Dinner
from .edits import async_erase_rule, async_rule_entries, async_write_rule
from .schema import Rule, RuleEntry, rule_named
from .sentences import describe
from .suggestions import async_find_suggestion


async def async_add_rule(
    planner: Planner, rule: str, value: object, *, subject: str | None = None, comment: str | None = None
) -> Sequence[RuleEntry]:
    """Write a rule, apply it to the plans, and return the entries that are new."""
    edit = await async_write_rule(planner.coordinator, rule, value, subject=subject, comment=comment)
    # A confirmed plan changes only for a rule that never bends. The rest wait for plan_week.
    if (named := rule_named(rule)) is Rule.AWAY:
        await async_apply_days_away(planner)
    elif named in (Rule.AVOID, Rule.DIET):
        current_recording().repeated = None if edit.added else named
        await async_apply_screen(planner)
    await async_revise_proposals(planner)
    return edit.added


async def async_remove_rule(planner: Planner, log: ChangeLog, rule: str, subject: str | None) -> RulesEdit:
    """Remove a rule. Days away give back the dinners that they took, if the plan has not changed since."""
    edit = await async_erase_rule(planner.coordinator, rule, subject)
    if edit.removed and rule_named(rule) is Rule.AWAY:
        await async_restore_plans_before(planner, log, edit.removed)
    await async_revise_proposals(planner)
    return edit


def rules_response(entries: Iterable[RuleEntry], coordinator: GroceryCoordinator) -> Response:
    """Describe rules, each with the fields that remove it."""
    language, currency = coordinator.language, coordinator.hass.config.currency
    return {
        "rules": [
            {"rule": str(entry.rule), "subject": entry.subject, "sentence": describe(entry, language, currency)}
            for entry in entries
        ]
    }


async def _async_get_rules(runtime: GroceryData, _fields: Fields) -> Response:
    return rules_response(await async_rule_entries(runtime.coordinator), runtime.coordinator)


async def _async_add_rule(runtime: GroceryData, fields: Fields) -> Response:
    added, notes = await async_add_with_notes(runtime.planner, **fields)
    return rules_response(added, runtime.coordinator) | {"notes": notes}


async def async_add_with_notes(planner: Planner, **fields: Any) -> tuple[Sequence[RuleEntry], list[str]]:
    """Add a rule. Return its new entries, and notes on the dinners that it replaced or now speaks against."""
    coordinator = planner.coordinator
    before, warned = list(coordinator.state.dinners()), _warnings(coordinator)
    added = await async_add_rule(planner, **fields)
    return added, [*_menu_notes(before, coordinator), *(one for one in _warnings(coordinator) if one not in warned)]


def _warnings(coordinator: GroceryCoordinator) -> list[str]:
    snapshot = coordinator.current()
    dinners = (dinner for plan in snapshot.live_plans for dinner in plan.dinners)
    return list(dict.fromkeys(warning for dinner in dinners for warning in snapshot.warnings(dinner)))


async def _async_remove_rule(runtime: GroceryData, fields: Fields) -> Response:
    coordinator = runtime.coordinator
    before = list(coordinator.state.dinners())
    edit = await async_remove_rule(runtime.planner, runtime.changes, fields["rule"], fields.get("subject"))
    defaults = rules_response(edit.added, coordinator)["rules"]
    notes = [coordinator.say("plan.rule_from_now", rule=rule["sentence"]) for rule in defaults]
    return rules_response(edit.removed, coordinator) | {"notes": [*notes, *_menu_notes(before, coordinator)]}


def _menu_notes(before: Iterable[Dinner], coordinator: GroceryCoordinator) -> Iterator[str]:
    """Name the confirmed dinners that a rule has just changed."""
    return dinner_changes(before, coordinator.state.dinners(), coordinator.language, date.isoformat)


GET_RULES = Action("get_rules", Schema({}), _async_get_rules, SupportsResponse.ONLY)
ADD_RULE = Action(
    "add_rule",
    # The rules file checks the value, since each rule takes its own kind.
    Schema({Required("rule"): WORDS, Optional("subject"): WORDS, Required("value"): object}),
    _async_add_rule,
)
REMOVE_RULE = Action(
    "remove_rule",
    Schema({Required("rule"): WORDS, Optional("subject"): WORDS}),
    _async_remove_rule,
    despite_broken_rules=True,
)

ACTIONS = (GET_RULES, ADD_RULE, REMOVE_RULE)


async def async_accept_suggestion(planner: Planner, suggestion_id: str) -> Sequence[RuleEntry]:
    """Write a suggested rule, and return the entries that are new."""
    coordinator = planner.coordinator
    entry = async_find_suggestion(coordinator, suggestion_id).entry
    subject = None if entry.rule is Rule.ALWAYS_AT_HOME else entry.subject
    added = await async_add_rule(planner, entry.rule, entry.value, subject=subject, comment=entry.comment)
    ir.async_delete_issue(coordinator.hass, DOMAIN, suggestion_id)
    coordinator.async_publish()
    return added
