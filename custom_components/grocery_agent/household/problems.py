"""Show what is wrong in the household's files as repairs, which go away once it is put right."""

import re

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..errors import explain
from ..food.allergens import entry_name
from ..phrases import say
from ..storage.problem import Problem
from .kitchen import Kitchen

ISSUE_LOST_RULES = "lost_rules"
LISTED = 20


@callback
def async_report_problems(hass: HomeAssistant, kitchen: Kitchen) -> None:
    """Raise or clear the repairs for the rules and for the other files."""
    rules = {"problem": _as_text(explain(hass, kitchen.rules_error))} if kitchen.rules_error else None
    _async_set(hass, "broken_rules", ir.IssueSeverity.ERROR, rules)
    kept = _kept_rules(kitchen) if kitchen.rules_lost else None
    _async_set(hass, ISSUE_LOST_RULES, ir.IssueSeverity.ERROR, kept)
    listing = "\n".join(f"- {_describe(problem)}" for problem in kitchen.problems[:LISTED])
    files = {"count": str(len(kitchen.problems)), "problems": listing} if listing else None
    _async_set(hass, "broken_files", ir.IssueSeverity.WARNING, files)


def _async_set(hass: HomeAssistant, key: str, severity: ir.IssueSeverity, placeholders: dict[str, str] | None) -> None:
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


def _kept_rules(kitchen: Kitchen) -> dict[str, str]:
    names = (entry_name(entry, kitchen.vocabulary, kitchen.language) for entry in kitchen.rules.avoid)
    diet = say(kitchen.language, f"rule_sentences.diet_{kitchen.rules.diet}")
    return {"diet": diet, "avoid": _as_text(", ".join(sorted(names)) or "–")}


def _describe(problem: Problem) -> str:
    return _as_text(f"{problem.file}{f':{problem.line}' if problem.line else ''}: {problem.message}")


def _as_text(words: str) -> str:
    """Return words as a code span, since a repair is rendered as Markdown."""
    return f"`{re.sub(r'[`\s]+', ' ', words)}`"
