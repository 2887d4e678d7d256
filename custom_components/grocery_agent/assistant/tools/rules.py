"""The tool that adds a house rule."""

from dataclasses import replace
from typing import Final

from probatio import In, Optional, Required, Schema

from ...core.action import Fields, Response
from ...core.runtime import GroceryData
from ...rules import actions as rules
from ...rules.schema import Rule
from ...rules.sentences import describe
from .parameters import WORDS
from .replies import lines
from .tool import ChatContext, Effect, Tool, ToolOutput

# The rules whose value is one word or number, which a small model gets right.
_RULES: Final = {
    "avoid": Rule.AVOID,
    "always_at_home": Rule.ALWAYS_AT_HOME,
    "keep_packs": Rule.KEEP_PACKS,
    "substitutions": Rule.SUBSTITUTIONS,
    "restock_days": Rule.RESTOCK_DAYS,
    "max_per_week": Rule.QUOTAS,
    "diet": Rule.DIET,
    "servings": Rule.SERVINGS,
    "dinners": Rule.DINNERS,
    "budget": Rule.BUDGET,
}


async def _async_add_rule(chat: ChatContext, fields: Fields) -> ToolOutput:
    rule, value = _RULES[fields["rule"]], fields["value"]
    given = {"max": value} if rule is Rule.QUOTAS else value

    async def async_add(runtime: GroceryData, fields: Fields) -> Response:
        new, notes = await rules.async_add_with_notes(
            runtime.planner, rule=rule, value=given, subject=fields.get("subject")
        )
        currency = chat.hass.config.currency
        return {"new_rules": [describe(one, chat.language, currency) for one in new], "notes": notes}

    # The action itself reads the rule back in the household's language, which need not be the message's.
    added = await replace(rules.ADD_RULE, handler=async_add).async_run(chat.runtime, fields, chat.context)
    new = " ".join(added["new_rules"])
    heading = chat.say("rule_added", rule=new) if new else chat.say("rule_known")
    return ToolOutput(lines(heading, *added["notes"]), added)


def _ask_rule(chat: ChatContext, fields: Fields) -> str:
    rule = chat.say(f"rule_{fields['rule']}", subject=fields.get("subject", "…"), value=fields["value"])
    return chat.say("ask_rule", rule=rule)


ADD_RULE = Tool(
    name="add_rule",
    description=(
        "Save a lasting house rule. Only if the user says always or never. avoid, always_at_home: value is a food. "
        "keep_packs, restock_days, max_per_week: subject is a food, value a number. substitutions: buy value instead "
        "of subject (never pre-chopped onions: subject 'chopped onion', value 'onion')."
    ),
    schema=Schema({Required("rule"): In(list(_RULES)), Optional("subject"): WORDS, Required("value"): WORDS}),
    # A new `avoid` or diet revises the plans.
    effect=Effect.REVISE,
    handler=_async_add_rule,
    question=_ask_rule,
)
