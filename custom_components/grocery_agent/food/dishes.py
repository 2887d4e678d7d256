"""Decides whether a recipe is a dinner, from its tags, its folder, its title and what goes into it.

Serving a sauce for dinner is worse than overlooking a stew, so doubt means no. A `dinner` tag settles it.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
import re
import tomllib

from .folding import fold, words_of
from .food import Aisle, Food
from .ingredient import Ingredient
from .recipe import RecipeText
from .vocabulary import Vocabulary


class _Sign(StrEnum):
    """What a word says of a recipe; dishes.toml lists the words."""

    DINNER = "dinner"
    MAIN = "main"
    LIGHT = "light"
    SAUCE = "sauce"
    DOUBTFUL = "doubtful"
    OTHER = "other"


class _Role(StrEnum):
    """What a food brings to a meal."""

    PROTEIN = "protein"
    STARCH = "starch"
    VEGETABLE = "vegetable"
    FLAVOURING = "flavouring"
    SWEET = "sweet"


_BY_AISLE = {Aisle.MEAT: _Role.PROTEIN, Aisle.FISH: _Role.PROTEIN, Aisle.VEGETABLES: _Role.VEGETABLE}
_SIDE_NOTE = re.compile(r"\s(?:with|w/|in|on|over|for|from|a la|met|op|voor|uit|van|mit|auf|an|aus|nach|fur|vom)\s")
_ASIDE = re.compile(r"[(:,|]|\s[-–—]\s")
_PLURAL_ENDINGS = ("", "s", "es", "n", "en", "e")
_SHORTEST_COMPOUND_END = 4
_FEWEST_INGREDIENTS = 3


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def _signs(table: str) -> dict[str, _Sign]:
    """Return the sign of each word in a table, in the singular and the plural."""
    words = {word: _Sign(sign) for sign, listed in _tables()[table].items() for word in listed.split()}
    return {word + ending: sign for ending in reversed(_PLURAL_ENDINGS) for word, sign in words.items()}


def is_dinner(text: RecipeText, ingredients: Sequence[Ingredient], vocabulary: Vocabulary) -> bool:
    """Return whether a recipe can be the main dish of an evening."""
    tags = _label_signs(text.tags)
    if _Sign.DINNER in tags:
        return bool(ingredients)
    folders = [signs for name in text.id.split("/")[:-1] if (signs := _label_signs([name]))]
    labels = tags | (folders[-1] if folders else set())
    dishes = _named_dishes(text.title)
    dish = dishes[-1] if dishes else None
    if _Sign.OTHER in labels or dish is _Sign.OTHER or len(ingredients) < _FEWEST_INGREDIENTS:
        return False
    if _Sign.DINNER in labels:
        return dish is not _Sign.SAUCE
    if _Sign.DOUBTFUL in labels and _Sign.MAIN not in dishes:
        return False
    roles = [_role(food, vocabulary) for line in ingredients if (food := vocabulary.get(line.food))]
    if dish is _Sign.SAUCE:
        return _Sign.MAIN in dishes and _Role.STARCH in roles
    return _makes_a_meal(dish, roles)


def _makes_a_meal(dish: _Sign | None, roles: list[_Role | None]) -> bool:
    protein, starch, vegetables = _Role.PROTEIN in roles, _Role.STARCH in roles, roles.count(_Role.VEGETABLE)
    savoury = protein or vegetables or _Role.FLAVOURING in roles
    if dish is _Sign.MAIN:
        return bool(savoury) or _Role.SWEET not in roles
    if dish is _Sign.LIGHT:
        return protein and (starch or vegetables > 1)
    return protein or (starch and vegetables > 1)


def _label_signs(labels: Iterable[str]) -> set[_Sign]:
    return {sign for label in labels for sign in _label_sign(label)}


@lru_cache(maxsize=1024)
def _label_sign(label: str) -> tuple[_Sign, ...]:
    """Return the signs in a label such as "Main course", "03 Desserts" or "Dips & Sauces"."""
    parts = re.split(r"[&/+,]| (?:and|en|und) ", fold(label))
    return tuple(sign for part in parts if (sign := _signs("labels").get("".join(filter(str.isalpha, part)))))


def _named_dishes(title: str) -> list[_Sign]:
    """Return the kinds of dish that a title names, leaving out what it is served with. The last is the dish."""
    if not _signs("warnings").keys().isdisjoint(words_of(title)):
        return [_Sign.OTHER]
    for name in _ASIDE.split(fold(title)):
        words = words_of(_SIDE_NOTE.split(name, maxsplit=1)[0])
        if dishes := [sign for before, word in zip(["", *words], words, strict=False) if (sign := _dish(before, word))]:
            return dishes
    return []


def _dish(before: str, word: str) -> _Sign | None:
    """Return the sign of two words together, else of the word, else of the longest end of it."""
    signs = _signs("titles")
    ends = (word[start:] for start in range(2, len(word) - _SHORTEST_COMPOUND_END + 1))
    return signs.get(before + word) or signs.get(word) or next(filter(None, map(signs.get, ends)), None)


@lru_cache(maxsize=2048)
def _role(food: Food, vocabulary: Vocabulary) -> _Role | None:
    for role, kinds in _tables()["foods"].items():
        if any(vocabulary.is_a(food.id, kind.strip()) for kind in kinds.split(",")):
            return _Role(role)
    return _BY_AISLE.get(food.aisle)
