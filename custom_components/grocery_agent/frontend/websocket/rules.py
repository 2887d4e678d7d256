"""The house rules for their card, and a person's answer to a suggested one."""

from homeassistant.auth.permissions.const import POLICY_CONTROL
from probatio import Required

from ...core.action import Fields, Response, acting
from ...core.fields import WORDS
from ...core.runtime import GroceryData
from ...rules.actions import rules_response
from ...rules.edits import async_rule_entries
from ...rules.suggestions import async_accept_suggestion, async_dismiss_suggestion
from .command import command


@command("rules")
async def _async_rules(runtime: GroceryData, _fields: Fields) -> list[Response]:
    entries = await async_rule_entries(runtime.coordinator)
    described = rules_response(entries, runtime.coordinator)["rules"]
    return [rule | {"value": entry.value} for entry, rule in zip(entries, described, strict=True)]


@command("answer_suggestion", {Required("suggestion"): WORDS, Required("accept"): bool}, POLICY_CONTROL)
async def _async_answer_suggestion(runtime: GroceryData, fields: Fields) -> None:
    if not fields["accept"]:
        async_dismiss_suggestion(runtime.coordinator, fields["suggestion"])
        return
    async with acting(runtime, fields["context"]):
        await async_accept_suggestion(runtime.planner, fields["suggestion"])


COMMANDS = (_async_rules, _async_answer_suggestion)
