"""Says amounts and names as a shopper does."""

import math

from ..const import Language
from .amount import Amount, BaseUnit
from .food import Food
from .line_words import WORDS, phrases
from .numerals import write_decimal, write_fraction
from .units import METRIC_UNITS, UNITS

# For each base unit, the units to say it in, each from the size at which it takes over.
_METRIC = {BaseUnit.GRAM: (("kg", 1), ("g", 0)), BaseUnit.MILLILITRE: (("l", 1), ("ml", 0))}
_CUSTOMARY = {
    BaseUnit.GRAM: (("lb", 1), ("oz", 0)),
    BaseUnit.MILLILITRE: (("gallon", 0.99), ("quart", 0.99), ("fl oz", 0)),
}


def format_amount(amount: Amount | None, language: Language, *, metric: bool = True) -> str:
    """Return an amount in words that `parse_line` reads back: "1.4 kg", "3", or "" for none."""
    if amount is None:
        return ""
    if amount.unit is BaseUnit.COUNT:
        return write_fraction(amount.quantity, WORDS[language].decimal_mark)
    steps = (_METRIC if metric else _CUSTOMARY)[amount.unit]
    unit = next((unit for unit, least in steps if _in(unit, amount) >= least), steps[-1][0])
    return _say(_in(unit, amount), unit, language)


def shopping_amount(amount: Amount | None, food: Food | None, language: Language, *, metric: bool = True) -> str:
    """Return an amount for a shopping list."""
    if amount and amount.unit is BaseUnit.COUNT:
        amount = Amount(math.ceil(amount.quantity), amount.unit)
    return format_amount(amount, language, metric=metric)


def shopping_name(food: Food | None, name: str, amount: Amount | None, language: Language) -> str:
    """Return what a list calls an item: "Onions", or the name as written for an unknown food."""
    if food:
        singular, plural = food.names[language]
        name = singular if amount and amount.unit is BaseUnit.COUNT and amount.quantity <= 1 else plural
    return name[:1].upper() + name[1:]


def _in(unit: str, amount: Amount) -> float:
    return amount.quantity / UNITS[unit].amount.quantity


def _say(quantity: float, unit: str, language: Language) -> str:
    words = WORDS[language]
    singular, _, plural = phrases(words.units.get(unit) or WORDS[Language.EN].units[unit])[0].partition("/")
    write = write_decimal if unit in METRIC_UNITS else write_fraction
    return f"{write(quantity, words.decimal_mark)} {plural if plural and quantity > 1 else singular}"
