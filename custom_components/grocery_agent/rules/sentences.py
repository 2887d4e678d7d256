"""Each rule as one plain sentence."""

from collections.abc import Mapping

from ..food.diets.allergens import ALLERGENS, entry_name
from ..food.vocabulary.vocabulary import load_vocabulary
from ..locale import Language
from ..locale.formats import format_money, format_number
from ..locale.phrases import say
from .schema import Rule, RuleEntry, Shape


def describe(entry: RuleEntry, language: Language, currency: str) -> str:
    """Return an entry as a sentence."""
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
    if rule is Rule.AVOID:
        return _avoid_sentence(entry, language)
    if rule.schema.shape is Shape.SETTING and isinstance(value, bool | str):
        return say(language, f"{phrase}_{str(value).lower()}")
    if rule is Rule.NO_REPEAT_WEEKS and not value:
        return say(language, f"{phrase}_none")
    if rule is Rule.BUDGET and isinstance(value, int | float):
        value = format_money(round(value * 100), language, currency)
    elif isinstance(value, float):
        value = format_number(value, language, "0.#####")
    return say(language, phrase, subject=subject, value=value, count=entry.value)


def _avoid_sentence(entry: RuleEntry, language: Language) -> str:
    """Return what an allergen covers or, for one food with an allergen, that the others are not covered."""
    if entry.meaning in ALLERGENS:
        return say(language, f"allergens.{entry.meaning}")
    vocabulary = load_vocabulary()
    food = vocabulary.get(entry.meaning)
    if food and (allergen := next(filter(food.contains.__contains__, ALLERGENS), None)):
        name = entry_name(allergen, vocabulary, language)
        return say(language, "rule_sentences.avoid_only", subject=entry.subject, allergen=name)
    return say(language, "rule_sentences.avoid", subject=entry.subject)
