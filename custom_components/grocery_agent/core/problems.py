"""Show what is wrong in the household's files as repairs, which go away once it is put right."""

import re

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..errors import explain
from ..files.problem import Problem
from ..food.diets.allergens import entry_name
from ..locale.phrases import say
from .files import HouseholdFiles

ISSUE_LOST_RULES = "lost_rules"
LISTED = 20


@callback
def async_report_problems(hass: HomeAssistant, files: HouseholdFiles) -> None:
    """Raise or clear the repairs for the rules and for the other files."""
    rules = {"problem": as_text(explain(hass, files.rules_error))} if files.rules_error else None
    async_set_issue(hass, "broken_rules", ir.IssueSeverity.ERROR, rules)
    kept = _kept_rules(files) if files.rules_lost else None
    async_set_issue(hass, ISSUE_LOST_RULES, ir.IssueSeverity.ERROR, kept)
    unmatched = {"words": as_text(", ".join(files.unmatched_words))} if files.unmatched_words else None
    async_set_issue(hass, "unmatched_rules", ir.IssueSeverity.WARNING, unmatched)
    listing = "\n".join(f"- {_describe(problem)}" for problem in files.problems[:LISTED])
    broken = {"count": str(len(files.problems)), "problems": listing} if listing else None
    async_set_issue(hass, "broken_files", ir.IssueSeverity.WARNING, broken)


def async_set_issue(
    hass: HomeAssistant, key: str, severity: ir.IssueSeverity, placeholders: dict[str, str] | None
) -> None:
    """Raise a repair or, without placeholders, clear it."""
    if placeholders:
        ir.async_create_issue(
            hass,
            DOMAIN,
            key,
            is_fixable=key == ISSUE_LOST_RULES,
            severity=severity,
            translation_key=key,
            translation_placeholders=placeholders,
        )
    else:
        ir.async_delete_issue(hass, DOMAIN, key)


def _kept_rules(files: HouseholdFiles) -> dict[str, str]:
    names = (entry_name(entry, files.vocabulary, files.language) for entry in files.rules.avoid)
    diet = say(files.language, f"rule_sentences.diet_{files.rules.diet}")
    return {"diet": diet, "avoid": as_text(", ".join(sorted(names)) or "–")}


def _describe(problem: Problem) -> str:
    return as_text(f"{problem.file}{f':{problem.line}' if problem.line else ''}: {problem.message}")


def as_text(words: str) -> str:
    """Return words as a code span, since repairs and notifications are rendered as Markdown."""
    return f"`{re.sub(r'[`\s]+', ' ', words)}`"
