"""Rules that wait for one tap. They are repair issues, so they last, and one that was ignored does not come back."""

from dataclasses import dataclass
import json
from typing import Final

from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..coordinator import GroceryCoordinator
from ..core.memo import digest
from ..errors import InputError
from .schema import Rule, RuleEntry
from .sentences import describe

ISSUE_SUGGESTION: Final = "suggested_rule"


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A rule that a correction points to."""

    id: str
    entry: RuleEntry
    sentence: str
    reason: str


@callback
def async_suggest(coordinator: GroceryCoordinator, entry: RuleEntry, reason: str) -> None:
    """Offer a rule. It takes the place of an earlier suggestion on the same thing."""
    sentence = describe(entry, coordinator.language, coordinator.hass.config.currency)
    ir.async_create_issue(
        coordinator.hass,
        DOMAIN,
        f"{ISSUE_SUGGESTION}_{digest(entry.rule.value, entry.subject)}",
        # An issue's data is flat, and a value may be a map.
        data={"entry": json.dumps([entry.rule, entry.subject, entry.value, entry.comment])},
        is_fixable=True,
        is_persistent=True,
        severity=ir.IssueSeverity.WARNING,
        translation_key=ISSUE_SUGGESTION,
        translation_placeholders={"rule": sentence, "reason": reason},
    )
    coordinator.async_publish()


@callback
def async_suggestions(coordinator: GroceryCoordinator) -> list[Suggestion]:
    """Return the suggestions that were neither accepted nor dismissed."""
    return [
        Suggestion(issue.issue_id, _entry(str(data["entry"])), words["rule"], words["reason"])
        for issue in ir.async_get(coordinator.hass).issues.values()
        if (issue.domain, issue.translation_key, issue.dismissed_version) == (DOMAIN, ISSUE_SUGGESTION, None)
        and (data := issue.data)
        and (words := issue.translation_placeholders)
    ]


@callback
def async_dismiss_suggestion(coordinator: GroceryCoordinator, suggestion_id: str) -> None:
    """Turn a suggestion down for good."""
    ir.async_ignore_issue(coordinator.hass, DOMAIN, async_find_suggestion(coordinator, suggestion_id).id, ignore=True)
    coordinator.async_publish()


@callback
def async_find_suggestion(coordinator: GroceryCoordinator, suggestion_id: str) -> Suggestion:
    """Return a suggestion that is still open."""
    if suggestion := next((each for each in async_suggestions(coordinator) if each.id == suggestion_id), None):
        return suggestion
    raise InputError("unknown_suggestion")


def _entry(stored: str) -> RuleEntry:
    rule, subject, value, comment = json.loads(stored)
    return RuleEntry(Rule(rule), subject, value, comment)
