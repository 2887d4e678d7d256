"""An imitation of how Mealie reads a line, and of how it words an item."""

from dataclasses import dataclass
from fractions import Fraction
import re


@dataclass(frozen=True)
class Term:
    """A food or a unit in Mealie's database. Its name serves as its id."""

    name: str
    plural: str
    abbreviation: str = ""
    # For the units that convert: what they measure, and how much of it.
    measures: str = ""
    size: int = 1


def _by_name(*terms):
    return {term.name: term for term in terms}


FOODS = _by_name(
    *(Term(name, f"{name}s") for name in ("carrot", "courgette", "egg", "leek", "lemon", "onion")),
    *(Term(name, f"{name}es") for name in ("potato", "tomato")),
    *(Term(name, name) for name in ("butter", "garlic", "milk", "rice")),
)
UNITS = _by_name(
    Term("gram", "grams", "g", "mass"),
    Term("kilogram", "kilograms", "kg", "mass", 1000),
    Term("milliliter", "milliliters", "ml", "volume"),
    Term("liter", "liters", "l", "volume", 1000),
    Term("tablespoon", "tablespoons", "tbsp"),
    Term("teaspoon", "teaspoons", "tsp"),
    Term("bunch", "bunches"),
    Term("clove", "cloves"),
)

_UNIT_WORDS = {word for unit in UNITS.values() for word in (unit.name, unit.plural, unit.abbreviation) if word}
_UNIT = "|".join(_UNIT_WORDS | {"tin", "tins", "jar", "jars", "pack", "packs"})
_AMOUNT = rf"(?P<quantity>\d+(?:\.\d+)?)(?: ?(?P<unit>{_UNIT}))?"
# The real parser is unsure of a name that begins with a size or a preparation.
_FOOD = r"(?!(?:chopped|grated|large|small) )(?P<food>[^\W\d]+(?: [^\W\d]+)*)"
_SURE_FORMS = (rf"{_AMOUNT} {_FOOD}", rf"{_FOOD} \({_AMOUNT}\)", rf"{_FOOD}(?::| -) {_AMOUNT}", _FOOD)


def parse(text):
    """Return the words for the quantity, the unit and the food, or nothing where the parser would be unsure."""
    matches = (re.fullmatch(form, text, re.IGNORECASE) for form in _SURE_FORMS)
    return next((match.groupdict() for match in matches if match), {})


def look_up(word, terms):
    return next((term for term in terms.values() if word.lower() in (term.name, term.plural, term.abbreviation)), None)


def display(quantity, unit, food, note):
    words = []
    if quantity and unit:
        words += [_as_fraction(quantity), unit.plural if quantity > 1 else unit.name]
    elif quantity:
        words.append(f"{quantity:g}")
    if food:
        words.append(food.name if quantity and (unit or quantity <= 1) else food.plural)
    return " ".join([*words, note]).strip()


def _as_fraction(quantity):
    whole, rest = divmod(Fraction(quantity).limit_denominator(32), 1)
    if not rest:
        return str(whole)
    above = "".join("⁰¹²³⁴⁵⁶⁷⁸⁹"[int(digit)] for digit in str(rest.numerator))
    below = "".join("₀₁₂₃₄₅₆₇₈₉"[int(digit)] for digit in str(rest.denominator))
    return f"{whole or ''} {above}/{below}".strip()
