"""Actions on the house rules."""

from collections.abc import Iterable, Iterator
from typing import Any

from homeassistant.core import SupportsResponse
from probatio import Optional, Required, Schema

from ..coordinator import Household
from ..core.action import Action, Fields, Response
from ..core.fields import WORDS
from ..locale.phrases import say
from ..recipes.dinner import Dinner
from .edits import async_add_rule, async_remove_rule, async_rule_entries
from .file.file import RuleEntry
from .sentences import describe


def rules_response(entries: Iterable[RuleEntry], household: Household) -> Response:
    """Describe rules, each with the fields that remove it."""
    language, currency = household.language, household.hass.config.currency
    return {
        "rules": [
            {"rule": str(entry.rule), "subject": entry.subject, "sentence": describe(entry, language, currency)}
            for entry in entries
        ]
    }


async def _async_get_rules(household: Household, _fields: Fields) -> Response:
    return rules_response(await async_rule_entries(household), household)


async def _async_add_rule(household: Household, fields: Fields) -> Response:
    added, notes = await async_add_with_notes(household, **fields)
    return rules_response(added, household) | {"notes": notes}


async def async_add_with_notes(household: Household, **fields: Any) -> tuple[list[RuleEntry], list[str]]:
    """Add a rule. Return its new entries, and notes on the dinners that it replaced or now speaks against."""
    before, warned = list(household.state.dinners()), _warnings(household)
    added = await async_add_rule(household, **fields)
    return added, [*_menu_changes(before, household), *(one for one in _warnings(household) if one not in warned)]


def _warnings(household: Household) -> list[str]:
    snapshot = household.look()
    dinners = (dinner for plan in snapshot.live_plans for dinner in plan.dinners)
    return list(dict.fromkeys(warning for dinner in dinners for warning in snapshot.warnings(dinner)))


def _menu_changes(before: Iterable[Dinner], household: Household) -> Iterator[str]:
    """Name the confirmed dinners that a rule has just taken off the menu."""
    now = {dinner.date: dinner.title for dinner in household.state.dinners()}
    for old in before:
        if (new := now.get(old.date)) != old.title:
            phrase = "plan.dinner_replaced" if new else "plan.dinner_removed"
            yield say(household.language, phrase, date=old.date, old=old.title, new=new)


async def _async_remove_rule(household: Household, fields: Fields) -> Response:
    before, entries = list(household.state.dinners()), await async_rule_entries(household)
    removed = await async_remove_rule(household, fields["rule"], fields.get("subject"))
    defaults = [entry for entry in await async_rule_entries(household) if entry not in entries]
    notes = [
        say(household.language, "plan.rule_from_now", rule=rule["sentence"])
        for rule in rules_response(defaults, household)["rules"]
    ]
    return rules_response(removed, household) | {"notes": [*notes, *_menu_changes(before, household)]}


GET_RULES = Action("get_rules", Schema({}), _async_get_rules, SupportsResponse.ONLY)
ADD_RULE = Action(
    "add_rule",
    # The rules file checks the value, since each rule takes its own kind.
    Schema({Required("rule"): WORDS, Optional("subject"): WORDS, Required("value"): object}),
    _async_add_rule,
)
REMOVE_RULE = Action("remove_rule", Schema({Required("rule"): WORDS, Optional("subject"): WORDS}), _async_remove_rule)

ACTIONS = (GET_RULES, ADD_RULE, REMOVE_RULE)
