"""Each rule as one plain sentence."""

from collections.abc import Mapping

from ..const import Language
from ..food.line_words import WORDS
from ..phrases import say
from ..planning.money import money_text
from .rule_values import Rule
from .rules_reading import RuleEntry


def describe(entry: RuleEntry, language: Language, currency: str) -> str:
    """Return what an entry says."""
    rule, subject, value = entry.rule, entry.subject, entry.value
    phrase = f"rule_sentences.{rule}"
    if isinstance(value, Mapping):
        if rule is Rule.AWAY:
            one_day = value["from"] == value["to"]
            return say(language, phrase, count=1 if one_day else 2, first=value["from"], last=value["to"])
        if rule is Rule.QUOTAS:
            count = value.get("max", value.get("min"))
            return say(language, "_".join((phrase, *value)), subject=subject, count=count, min=value.get("min"))
        shops = ", ".join(shop.capitalize() for shop in value)
        products = entry.comment or ", ".join(map(str, value.values()))
        return say(language, phrase, subject=subject, value=products, shop=shops)
    if rule in {Rule.SEASONAL, Rule.DIET, Rule.WEEK_STARTS}:
        return say(language, f"{phrase}_{str(value).lower()}")
    if rule is Rule.NO_REPEAT_WEEKS and not value:
        return say(language, f"{phrase}_none")
    if rule is Rule.BUDGET and isinstance(value, int | float):
        value = money_text(round(value * 100), language, currency)
    elif isinstance(value, float):
        value = f"{value:g}".replace(".", WORDS[language].decimal_mark)
    return say(language, phrase, subject=subject, value=value, count=value)
