"""Reads the servings in a yield, and the amounts that a recipe gives per person."""

from collections.abc import Iterable
from functools import cache
import re

from ...food.amounts.amount import BaseUnit
from ...food.amounts.measure import amount_of, convert
from ...food.amounts.numerals import FRACTION_SIGNS, NUMBER, parse_quantity
from ...food.lines.ingredient import Ingredient
from ...food.vocabulary.vocabulary import Vocabulary
from ...limits import MAX_SERVINGS
from ...locale import LANGUAGES
from ..words import table, word_pattern

_GRAMS_EACH = 400
_MOST_GRAMS_EACH = 1000
_LIQUIDS = frozenset({"water", "stock", "vegetable stock", "chicken stock", "beef stock", "oil"})
_COUNT = rf"(?:{NUMBER}|<servings.numbers>\b)"
_YIELD = word_pattern(
    rf"(?<![\w.,])(?P<count>{_COUNT})(?:\s*(?:[-–—~/]|<servings.to>|<servings.or>)\s*{_COUNT})?(?P<of_what>[^(,;\d]*)",
    re.NOFLAG,
)
_EITHER = re.compile(r"^(\d+) ?/")
_PEOPLE = word_pattern(r"\b<servings.eaters>|<servings.one_each>\W*$")
_PER_PERSON = word_pattern(r"[ ,] ?(\()?<servings.per_person>(?!\w)(?(1)\))")
_DIGIT = rf"[\d{FRACTION_SIGNS}]"
_ONE_AMOUNT = word_pattern(rf"\D*?{_DIGIT}(?:[ ./,–-]*+(?:<servings.to> )?{_DIGIT})*+[^\d(,;]*+")


def servings_of(yields: Iterable[str]) -> float | None:
    """Return the first number of people among the yields. "12 muffins" is none."""
    for text in yields:
        # "2/3" is two or three people, not two thirds of one.
        for match in _YIELD().finditer(_EITHER.sub(r"\1-", text.lower())):
            words = match["of_what"]
            is_bare = not any(map(str.isalnum, words)) and not any(map(str.isdigit, match.string[: match.start()]))
            # A range counts as its lower end, so that scaling leaves nobody hungry.
            servings = _numbers_in_words().get(match["count"]) or parse_quantity(match["count"])
            if (is_bare or _PEOPLE().search(words)) and 0 < servings <= MAX_SERVINGS:
                return float(servings)
    return None


def grams_in(ingredients: Iterable[Ingredient], vocabulary: Vocabulary) -> float:
    """Return roughly what some lines weigh together."""
    amounts = ((amount_of(line, vocabulary), vocabulary.get(line.food)) for line in ingredients)
    weights = (convert(amount, BaseUnit.GRAM, food) or amount for amount, food in amounts if amount)
    return sum(weight.quantity for weight in weights)


def people_fed(ingredients: Iterable[Ingredient], vocabulary: Vocabulary) -> float | None:
    """Return how many eat of what is far too much for one. Tandoor and Nextcloud state one serving unless told."""
    grams = grams_in((line for line in ingredients if line.food not in _LIQUIDS), vocabulary)
    return round(grams / _GRAMS_EACH) if grams > _MOST_GRAMS_EACH else None


def for_one_person(line: str) -> str | None:
    """Return a line without its "per person", where that is about its only amount: "100 g rice per person"."""
    match = _PER_PERSON().search(line)
    if not match or not _ONE_AMOUNT().fullmatch(line, 0, match.start()) or re.search(_DIGIT, line[match.end() :]):
        return None
    return (line[: match.start()] + line[match.end() :]).strip(" ,.")


@cache
def _numbers_in_words() -> dict[str, int]:
    lists = (table(language, "servings")["numbers"] for language in LANGUAGES)
    return {word: number for words in lists for number, word in enumerate(words, 1)}
