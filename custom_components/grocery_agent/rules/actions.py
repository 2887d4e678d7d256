"""Actions on the house rules, which apply each change to the plans."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from homeassistant.core import SupportsResponse
from homeassistant.helpers import issue_registry as ir
from probatio import Optional, Required, Schema

from ..const import DOMAIN
from ..coordinator import GroceryCoordinator
from ..core.action import WORDS, Action, Fields, Response
from ..core.runtime import GroceryData
from ..plans.edits import async_recheck, async_revise_proposals
from ..plans.planner import Planner
from ..recipes.recipe import Dinner
from .edits import async_rule_entries, async_with_rules, async_write_rule
from .schema import Rule, RuleEntry
from .sentences import describe
from .suggestions import async_find_suggestion


async def async_add_rule(
    planner: Planner, rule: str, value: object, *, subject: str | None = None, comment: str | None = None
) -> list[RuleEntry]:
    """Write a rule, apply it to the plans, and return the entries that are new."""
    coordinator = planner.coordinator
    before = await async_rule_entries(coordinator)
    await async_write_rule(coordinator, rule, value, subject=subject, comment=comment)
    await _async_apply(planner)
    return [entry for entry in await async_rule_entries(coordinator) if entry not in before]


async def async_remove_rule(planner: Planner, rule: str, subject: str | None) -> list[RuleEntry]:
    """Remove a rule, and return the entries that went."""
    coordinator = planner.coordinator
    before = await async_rule_entries(coordinator)
    await async_with_rules(coordinator, lambda files: partial(files.rules.remove, rule, subject))
    await coordinator.async_refresh()
    await _async_apply(planner)
    after = await async_rule_entries(coordinator)
    return [entry for entry in before if entry not in after]


async def _async_apply(planner: Planner) -> None:
    # A confirmed plan changes only for a rule that never bends. The rest wait for plan_week.
    await async_recheck(planner)
    await async_revise_proposals(planner)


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


async def async_add_with_notes(planner: Planner, **fields: Any) -> tuple[list[RuleEntry], list[str]]:
    """Add a rule. Return its new entries, and notes on the dinners that it replaced or now speaks against."""
    coordinator = planner.coordinator
    before, warned = list(coordinator.state.dinners()), _warnings(coordinator)
    added = await async_add_rule(planner, **fields)
    return added, [*_menu_changes(before, coordinator), *(one for one in _warnings(coordinator) if one not in warned)]


def _warnings(coordinator: GroceryCoordinator) -> list[str]:
    snapshot = coordinator.current()
    dinners = (dinner for plan in snapshot.live_plans for dinner in plan.dinners)
    return list(dict.fromkeys(warning for dinner in dinners for warning in snapshot.warnings(dinner)))


def _menu_changes(before: Iterable[Dinner], coordinator: GroceryCoordinator) -> Iterator[str]:
    """Name the confirmed dinners that a rule has just taken off the menu."""
    now = {dinner.date: dinner.title for dinner in coordinator.state.dinners()}
    for old in before:
        if (new := now.get(old.date)) != old.title:
            phrase = "plan.dinner_replaced" if new else "plan.dinner_removed"
            yield coordinator.say(phrase, date=old.date, old=old.title, new=new)


async def _async_remove_rule(runtime: GroceryData, fields: Fields) -> Response:
    coordinator = runtime.coordinator
    before, entries = list(coordinator.state.dinners()), await async_rule_entries(coordinator)
    removed = await async_remove_rule(runtime.planner, fields["rule"], fields.get("subject"))
    defaults = [entry for entry in await async_rule_entries(coordinator) if entry not in entries]
    notes = [
        coordinator.say("plan.rule_from_now", rule=rule["sentence"])
        for rule in rules_response(defaults, coordinator)["rules"]
    ]
    return rules_response(removed, coordinator) | {"notes": [*notes, *_menu_changes(before, coordinator)]}


GET_RULES = Action("get_rules", Schema({}), _async_get_rules, SupportsResponse.ONLY)
ADD_RULE = Action(
    "add_rule",
    # The rules file checks the value, since each rule takes its own kind.
    Schema({Required("rule"): WORDS, Optional("subject"): WORDS, Required("value"): object}),
    _async_add_rule,
)
REMOVE_RULE = Action("remove_rule", Schema({Required("rule"): WORDS, Optional("subject"): WORDS}), _async_remove_rule)

ACTIONS = (GET_RULES, ADD_RULE, REMOVE_RULE)


async def async_accept_suggestion(planner: Planner, suggestion_id: str) -> list[RuleEntry]:
    """Write a suggested rule, and return the entries that are new."""
    coordinator = planner.coordinator
    entry = async_find_suggestion(coordinator, suggestion_id).entry
    subject = None if entry.rule is Rule.ALWAYS_AT_HOME else entry.subject
    added = await async_add_rule(planner, entry.rule, entry.value, subject=subject, comment=entry.comment)
    ir.async_delete_issue(coordinator.hass, DOMAIN, suggestion_id)
    coordinator.async_publish()
    return added
