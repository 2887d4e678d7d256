"""Decides whether a recipe is a dinner, from its tags, its folder, its title and what goes into it.

Serving a sauce for dinner is worse than overlooking a stew, so doubt means no. A `dinner` tag settles it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
import re
import tomllib

from ...food.folding import fold, words_of
from ...food.lines.ingredient import Ingredient
from ...food.vocabulary.food import Aisle, Food
from ...food.vocabulary.vocabulary import Vocabulary
from ..recipe import RecipeText


class _Sign(StrEnum):
    """What a word says of a recipe; dishes.toml lists the words."""

    DINNER = "dinner"
    NO_DINNER = "no_dinner"
    MAIN = "main"
    LIGHT = "light"
    SAUCE = "sauce"
    DOUBTFUL = "doubtful"
    OTHER = "other"


class _Role(StrEnum):
    """What a food brings to a meal."""

    MEAT = "meat"
    PASTA = "pasta"
    PROTEIN = "protein"
    STARCH = "starch"
    VEGETABLE = "vegetable"
    FLAVOURING = "flavouring"
    CHEESE = "cheese"
    SWEET = "sweet"
    NEUTRAL = "neutral"


_BY_AISLE = {Aisle.MEAT: _Role.MEAT, Aisle.FISH: _Role.MEAT, Aisle.VEGETABLES: _Role.VEGETABLE}
_SIDE_NOTE = re.compile(
    r"\s(?:with|w/|in(?! a bowl)|on|over|for|from|a la|met|op|voor|uit|van|mit|auf|an|aus|nach|fur|vom)\s"
)
_ASIDE = re.compile(r"[(:,|]|\s[-–—]\s")
_NO_MEAL = re.compile(
    r"side dish|as a side|appeti[sz]er|snack|dessert|breakfast|bijgerecht|voorgerecht|beilage|vorspeise"
)
_MEAL = re.compile(r"main|meal|dinner|supper|entr[eé]e|hoofdgerecht|maaltijd|haupt")
_BULK = re.compile(r"(?:\d|\b)(?:k?g|gram|ml|milliliter|cups?|tbsp|el|pints?|jars?|potjes?|glas|gläser|glazen)\b")
_PLURAL_ENDINGS = ("", "s", "es", "n", "en", "e")
_SHORTEST_COMPOUND_END = 4
_FEWEST_INGREDIENTS = 3


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("dishes.toml").read_text(encoding="utf-8"))


@cache
def _signs(table: str) -> dict[str, _Sign]:
    """Return the sign of each word in a table, in the singular and the plural."""
    words = {word: _Sign(sign) for sign, listed in _tables()[table].items() for word in listed.split()}
    return {word + ending: sign for ending in reversed(_PLURAL_ENDINGS) for word, sign in words.items()}


@cache
def _roles() -> list[tuple[_Role, list[str]]]:
    return [(_Role(role), [food.strip() for food in foods.split(",")]) for role, foods in _tables()["foods"].items()]


def is_dinner(text: RecipeText, ingredients: Sequence[Ingredient], vocabulary: Vocabulary) -> bool:
    """Return whether a recipe can be the main dish of an evening."""
    if not ingredients or any(tag.lower() == _Sign.DINNER for tag in text.tags):
        return bool(ingredients)
    tags = _label_signs(text.tags)
    dishes = _named_dishes(text.title)
    dish = dishes[-1] if dishes else None
    roles = Counter(_role(food, vocabulary) for line in ingredients if (food := vocabulary.get(line.food)))
    if _Sign.NO_DINNER in tags or (dish is _Sign.SAUCE and not (roles[_Role.PASTA] or roles[_Role.STARCH])):
        return False
    if _Sign.DINNER in tags:
        # Some people tag every meal at which a dish could turn up.
        return _Sign.OTHER not in tags or dish is _Sign.MAIN or _makes_a_meal(None, roles)
    folders = [signs for name in text.id.split("/")[:-1] if (signs := _label_signs([name]))]
    labels = tags | (folders[-1] if folders else set())
    if _Sign.OTHER in labels or dish is _Sign.OTHER or len(ingredients) < _FEWEST_INGREDIENTS:
        return False
    if _Sign.DINNER in labels:
        return True
    if _Sign.MAIN not in dishes and (_Sign.DOUBTFUL in labels or _says_otherwise(text, roles)):
        return False
    if dish is _Sign.SAUCE:
        return _Sign.MAIN in dishes or _SIDE_NOTE.search(fold(text.title)) is not None
    return _makes_a_meal(dish or _tagged_dish(text.tags), roles)


def _tagged_dish(tags: Iterable[str]) -> _Sign | None:
    """Return the sign of a main dish, for a recipe whose title says nothing but that is tagged "stew"."""
    return _Sign.MAIN if any(_signs("titles").get("".join(words_of(tag))) is _Sign.MAIN for tag in tags) else None


def _says_otherwise(text: RecipeText, roles: Counter[_Role | None]) -> bool:
    """Return whether a recipe calls itself a side dish or the like, or yields a jar or a weight of something."""
    said = f"{' '.join(text.yields)} {text.description or ''}".lower()
    # A description also says what to serve beside a dish, or what it is more than.
    is_complete = roles[_Role.MEAT] and roles[_Role.VEGETABLE] and (roles[_Role.STARCH] or roles[_Role.PASTA])
    if _NO_MEAL.search(said) and not (_MEAL.search(said) or is_complete):
        return True
    return bool(text.yields) and all(_BULK.search(stated.lower()) for stated in text.yields)


def _makes_a_meal(dish: _Sign | None, roles: Counter[_Role | None]) -> bool:
    meat, protein, vegetables = roles[_Role.MEAT], roles[_Role.PROTEIN], roles[_Role.VEGETABLE]
    starch = roles[_Role.STARCH] + roles[_Role.PASTA]
    if roles[_Role.SWEET] and not (meat or roles[_Role.FLAVOURING] or vegetables > 1):
        return False
    if dish is _Sign.LIGHT:
        return bool((meat or protein) and starch) or bool(meat and vegetables > 1)
    if dish is _Sign.MAIN or roles[_Role.PASTA]:
        return bool(meat or protein or vegetables or roles[_Role.FLAVOURING] or roles[_Role.CHEESE])
    on_a_starch = vegetables > 1 or (vegetables and roles[_Role.CHEESE])
    return bool(meat or (protein and (starch or vegetables)) or (starch and on_a_starch))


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
    kinds, broader = {food.id}, vocabulary.get(food.broader)
    while broader:
        kinds.add(broader.id)
        broader = vocabulary.get(broader.broader)
    return next((role for role, foods in _roles() if not kinds.isdisjoint(foods)), _BY_AISLE.get(food.aisle))
