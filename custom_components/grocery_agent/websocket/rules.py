"""The house rules for their card, and a person's answer to a suggested one."""

from homeassistant.auth.permissions.const import POLICY_CONTROL
from probatio import Required

from ..actions.action import Fields, Response, acting
from ..actions.fields import WORDS
from ..actions.rules import rules_response
from ..household.home import Household
from ..household.rules import async_rule_entries
from ..household.suggestions import async_accept_suggestion, async_dismiss_suggestion
from .command import command


@command("rules")
async def _async_rules(household: Household, _fields: Fields) -> list[Response]:
    entries = await async_rule_entries(household)
    described = rules_response(entries, household)["rules"]
    return [rule | {"value": entry.value} for entry, rule in zip(entries, described, strict=True)]


@command("answer_suggestion", {Required("suggestion"): WORDS, Required("accept"): bool}, POLICY_CONTROL)
async def _async_answer_suggestion(household: Household, fields: Fields) -> None:
    if not fields["accept"]:
        async_dismiss_suggestion(household, fields["suggestion"])
        return
    async with acting(household, fields["context"]):
        await async_accept_suggestion(household, fields["suggestion"])


COMMANDS = (_async_rules, _async_answer_suggestion)
