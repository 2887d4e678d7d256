"""Alcohol, tobacco and medicines, which the agent asks about and never adds by itself."""

from enum import StrEnum
from functools import cache, lru_cache
import re

from ..amounts.amount import BaseUnit
from ..amounts.sizes import parse_size
from ..folding import fold, words_of
from ..languages import line_words
from ..lines.syntax import any_of
from ..product_names.signs import read_signs
from ..vocabulary.food import Aisle, Food
from ..vocabulary.kinds import GOODS
from ..vocabulary.table import DATA, read_table
from ..vocabulary.vocabulary import Vocabulary
from .contents import line_contents, product_contents


class AskOnly(StrEnum):
    """Why only a person may add something. Each is the name of its phrase."""

    RESTRICTED = "ask_only"
    UNKNOWN_DRINK = "unknown_drink"


_GROUPS = frozenset({"alcohol", "medicine", "tobacco"})
_SOFT = "soft"
# The smallest bottle of wine. Below it are mostly cosmetics.
_SMALLEST_DRINK_ML = 187
# A drink's name does not make one of these a drink: pizza margarita, manzanilla olives.
_NO_DRINKS = frozenset({Aisle.SAUCES, Aisle.TINS, Aisle.BAKERY, Aisle.FROZEN, Aisle.CHILLED, Aisle.GRAINS, Aisle.DAIRY})
# Sold by volume, these are what they say. A hen or an orange in a bottle is not.
_LIQUID_AISLES = _NO_DRINKS | GOODS | {Aisle.DRINKS, Aisle.BAKING, Aisle.BREAKFAST}
_CACHED_NAMES = 2048


@lru_cache(_CACHED_NAMES)
def ask_only(food_id: str | None, name: str, pack_ml: float | None, vocabulary: Vocabulary) -> AskOnly | None:
    """Return whether something is alcohol, tobacco or a medicine, or a drink that may have alcohol."""
    food, text, words = vocabulary.get(food_id), fold(name), " ".join(words_of(name))
    contents = line_contents(food_id, name, vocabulary) | product_contents(name, vocabulary)
    if not _GROUPS.isdisjoint(contents):
        return AskOnly.RESTRICTED
    if _alcohol_free().search(text):
        return None
    if _strength().search(text) or (_names(soft=False).search(words) and not (food and food.aisle in _NO_DRINKS)):
        return AskOnly.RESTRICTED
    if (pack_ml or _volume(name)) < _SMALLEST_DRINK_ML or _is_known_liquid(food) or _names(soft=True).search(words):
        return None
    # Mixers and flavours turn up in the names of cocktails and liqueurs too.
    others = (other for part in contents if (other := vocabulary.get(part)) and other.aisle is not Aisle.DRINKS)
    brand = read_signs(words.split(), ()).brand
    is_explained = (brand and brand.is_narrow) or any(_is_known_liquid(other) for other in others)
    return None if is_explained else AskOnly.UNKNOWN_DRINK


def _is_known_liquid(food: Food | None) -> bool:
    return food is not None and food.aisle in _LIQUID_AISLES


def _volume(name: str) -> float:
    """Return the millilitres in one bottle, where a name states them."""
    size = parse_size(name)
    return size.amount.quantity / (size.pieces or 1) if size and size.amount.unit is BaseUnit.MILLILITRE else 0


@cache
def _strength() -> re.Pattern[str]:
    """Return the pattern for a strength such as "40% vol", "alc. 5%" or "500 mg"."""
    word = any_of(line_words("strength", "labels"))
    return re.compile(rf"%\s?(?:vol|{word})\b|\b{word}\b\.?\s?[\d%]|\d\s?mg\b")


@cache
def _alcohol_free() -> re.Pattern[str]:
    words = (".?".join(words_of(phrase)) for phrase in line_words("alcohol_free", "labels"))
    return re.compile("|".join((r"\b0[.,]0(?!\d)", *words)))


@cache
def _names(*, soft: bool) -> re.Pattern[str]:
    """Return the pattern for the names of soft drinks, or for those of alcohol, tobacco and medicines."""
    rows = read_table(DATA / "ask_only.txt")
    names = (name for kind, column in rows if (kind == _SOFT) is soft for name in column.split(","))
    return re.compile(rf"\b(?:{'|'.join(' '.join(words_of(name)) for name in names)})\b")
