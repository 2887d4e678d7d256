"""Whether a food fits a diet, and what a household avoids."""

from enum import StrEnum

from ..const import Language
from .folding import words_of
from .vocabulary import Vocabulary


class Diet(StrEnum):
    """What a household eats."""

    VEGAN = "vegan"
    VEGETARIAN = "vegetarian"
    PESCATARIAN = "pescatarian"
    ANY = "any"


_FORBIDDEN = {
    Diet.VEGAN: frozenset({"meat", "seafood", "rennet", "milk", "egg", "honey"}),
    Diet.VEGETARIAN: frozenset({"meat", "seafood", "rennet"}),
    Diet.PESCATARIAN: frozenset({"meat"}),
    Diet.ANY: frozenset[str](),
}


def breaks_diet(food: str | None, text: str, diet: Diet, vocabulary: Vocabulary) -> bool:
    """Return whether a line or product holds something that the diet rules out."""
    return avoided(food, text, _FORBIDDEN[diet], vocabulary) is not None


def avoided(food: str | None, text: str, avoid: frozenset[str], vocabulary: Vocabulary) -> str | None:
    """Return the entry of `avoid` that a line or product holds."""
    known = vocabulary.get(food)
    foods = [known] if known else [vocabulary.find(word, Language.EN) for word in words_of(text)]
    held = {*words_of(text)}.union(*(found.contains for found in foods if found))
    return min(avoid & held, default=None)
