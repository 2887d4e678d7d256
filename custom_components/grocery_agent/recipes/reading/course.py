"""Decides whether a recipe is a dinner, from its tags, its folder, its title and what goes into it.

Serving a sauce for dinner is worse than overlooking a stew, so doubt means no. A `dinner` tag settles it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise
import re

from ...food.folding import fold, words_of
from ...food.lines.ingredient import Ingredient
from ...food.vocabulary.food import Aisle, Food
from ...food.vocabulary.inflection import base_forms
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import LANGUAGES
from ..recipe import RecipeText
from ..words import key_by_word, word_pattern


class _Course(StrEnum):
    """The course that a word points to, as recipes.toml lists it."""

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
    EGG = "egg"
    SWEET = "sweet"
    NEUTRAL = "neutral"


# Food ids, each with all its kinds. The first role that fits counts, and then the aisle.
FOODS_BY_ROLE = {
    _Role.PROTEIN: "tofu, tempeh, seitan, meat substitute, soya chunks, falafel, paneer, halloumi, lentil, "
    "tinned lentil, split pea, chickpea, dried chickpea, bean, dried bean, mung bean, chilli bean, marrowfat pea",
    _Role.MEAT: "fish finger, tuna, sardine, tinned salmon",
    _Role.PASTA: "pasta, fresh pasta, tortellini, ravioli, gnocchi, spätzle, potato noodles, maultaschen, noodles",
    _Role.STARCH: "rice, couscous, pearl couscous, bulgur, quinoa, barley, farro, buckwheat, millet, polenta, potato, "
    "sweet potato, tortilla",
    _Role.FLAVOURING: "bacon, ham, lard, suet, goose fat, soup bone, anchovy, garlic, onion, shallot, spring onion, "
    "chilli, pesto",
    _Role.CHEESE: "cheese, quark",
    _Role.EGG: "egg",
    _Role.SWEET: "sugar, honey, syrup, chocolate, cocoa, vanilla, jam",
    _Role.NEUTRAL: "herbs, thai basil, fresh oregano, curry leaf, ginger, galangal, lemongrass, horseradish, rhubarb",
    _Role.VEGETABLE: "tinned tomato, passata, pea, frozen spinach, frozen vegetable, sweetcorn, sauerkraut, "
    "tinned red cabbage, creamed spinach",
}
_BY_AISLE = {Aisle.MEAT: _Role.MEAT, Aisle.FISH: _Role.MEAT, Aisle.VEGETABLES: _Role.VEGETABLE}
_SERVED_WITH = word_pattern(r"\s<course.with>\s")
_ASIDE = re.compile(r"[(:,|]|\s[-–—]\s")
_LAST_WORD_ASIDE = re.compile(r"\((\w+)\)$")
_PARTS = (_Course.SAUCE, _Course.OTHER)
_ACCOMPANIMENT = word_pattern("<course.accompaniment>")
_LABEL_PARTS = word_pattern(r"[&/+,:]| <course.and> ")
_SIDE_DISH = word_pattern("<course.side>", re.NOFLAG)
_MEAL = word_pattern("<course.meal>", re.NOFLAG)
_BULK = word_pattern(r"(?:\d|\b)<course.bulk>\b")
_SHORTEST_COMPOUND_END = 4
_FEWEST_INGREDIENTS = 3


def is_dinner(text: RecipeText, ingredients: Sequence[Ingredient], vocabulary: Vocabulary) -> bool:
    """Return whether a recipe can be the main dish of an evening."""
    if not ingredients or any(tag.lower() == _Course.DINNER for tag in text.tags):
        return bool(ingredients)
    tags = _label_courses(text.tags)
    dishes = _named_dishes(text.title)
    dish = dishes[-1] if dishes else None
    roles = Counter(_role(food, vocabulary) for line in ingredients if (food := vocabulary.get(line.food)))
    if _Course.NO_DINNER in tags or (dish is _Course.SAUCE and not (roles[_Role.PASTA] or roles[_Role.STARCH])):
        return False
    if _Course.DINNER in tags:
        # Some people tag every meal at which a dish could turn up. A dip is no meal: it comes with one.
        is_also_other = _Course.OTHER in _label_courses(tag for tag in text.tags if not _ACCOMPANIMENT().fullmatch(tag))
        return not is_also_other or dish is _Course.MAIN or _makes_a_meal(None, roles)
    folders = [found for name in text.id.split("/")[:-1] if (found := _label_courses([name]))]
    labels = tags | (folders[-1] if folders else set())
    if _Course.OTHER in labels or dish is _Course.OTHER:
        return False
    if _Course.DINNER in labels:
        return True
    is_plate = roles[_Role.MEAT] and len(roles.keys() & {_Role.STARCH, _Role.PASTA, _Role.PROTEIN, _Role.VEGETABLE})
    if len(ingredients) < _FEWEST_INGREDIENTS and not (is_plate or (dish is _Course.MAIN and len(ingredients) > 1)):
        return False
    if _Course.MAIN not in dishes and (_Course.DOUBTFUL in labels or _calls_itself_no_meal(text, roles)):
        return False
    if dish is _Course.SAUCE:
        return _Course.MAIN in dishes or _SERVED_WITH().search(fold(text.title)) is not None
    return _makes_a_meal(dish or _tagged_dish(text.tags), roles)


def names_main_dish(title: str) -> bool:
    """Return whether a title alone names a main dish."""
    return _named_dishes(title)[-1:] == [_Course.MAIN]


def _tagged_dish(tags: Iterable[str]) -> _Course | None:
    """Return MAIN if a tag names a main dish, as "stew" does."""
    return _Course.MAIN if any(_course("titles", "".join(words_of(tag))) is _Course.MAIN for tag in tags) else None


def _calls_itself_no_meal(text: RecipeText, roles: Counter[_Role | None]) -> bool:
    """Return whether a recipe calls itself a side dish or the like, or yields a jar or a weight of something."""
    said = f"{' '.join(text.yields)} {text.description or ''}".lower()
    # A description also says what to serve beside a dish, or what it is more than.
    is_complete = roles[_Role.MEAT] and roles[_Role.VEGETABLE] and (roles[_Role.STARCH] or roles[_Role.PASTA])
    if _SIDE_DISH().search(said) and not (_MEAL().search(said) or is_complete):
        return True
    return bool(text.yields) and all(_BULK().search(stated) for stated in text.yields)


def _makes_a_meal(dish: _Course | None, roles: Counter[_Role | None]) -> bool:
    meat, protein, vegetables = roles[_Role.MEAT], roles[_Role.PROTEIN], roles[_Role.VEGETABLE]
    starch = roles[_Role.STARCH] + roles[_Role.PASTA]
    cheese = roles[_Role.CHEESE]
    if roles[_Role.SWEET] and not (
        meat or roles[_Role.FLAVOURING] or vegetables > 1 or (cheese and dish is _Course.MAIN)
    ):
        return False
    if dish is _Course.LIGHT:
        is_filling = starch and vegetables > 1 and (cheese or roles[_Role.PASTA])
        return bool((meat or protein) and starch) or bool(meat and vegetables > 1) or bool(is_filling)
    if dish is _Course.MAIN or roles[_Role.PASTA]:
        return bool(meat or protein or vegetables or roles[_Role.FLAVOURING] or cheese)
    on_a_starch = vegetables > 1 or (vegetables and (cheese or roles[_Role.EGG]))
    return bool(meat or (protein and (starch or vegetables)) or (starch and on_a_starch))


def _label_courses(labels: Iterable[str]) -> set[_Course]:
    """Return the courses in labels such as "Main course", "03 Desserts" or "Dips & Sauces"."""
    parts = (part for label in labels for part in _LABEL_PARTS().split(fold(label)))
    return {course for part in parts if (course := _course("labels", "".join(filter(str.isalpha, part))))}


def _named_dishes(title: str) -> list[_Course]:
    """Return the kinds of dish that a title names, leaving out what it is served with. The last is the dish."""
    if any(_course("anywhere_in_titles", word) for word in words_of(title)):
        return [_Course.OTHER]
    # "Noodle bowl (sauce)" is the sauce for that bowl.
    if (aside := _LAST_WORD_ASIDE.search(fold(title))) and _course("titles", aside[1]) in _PARTS:
        return [_Course.OTHER]
    for name in _ASIDE.split(fold(title)):
        words = words_of(_SERVED_WITH().split(name, maxsplit=1)[0])
        if dishes := [dish for before, word in pairwise(["", *words]) if (dish := _dish(before, word))]:
            return dishes
    return []


def _dish(before: str, word: str) -> _Course | None:
    """Return the course of two words together, else of the word, else of the longest end of it."""
    # The lexicon splits a compound only into foods, and many of these dishes are none.
    ends = (word[start:] for start in range(2, len(word) - _SHORTEST_COMPOUND_END + 1))
    return next(filter(None, (_course("titles", name) for name in (before + word, word, *ends))), None)


def _course(table: str, word: str) -> _Course | None:
    """Return the course that a table of any language lists a word under, in any inflection."""
    courses = key_by_word(table)
    return next((_Course(courses[form]) for form in _stems(word) if form in courses), None)


@lru_cache(maxsize=4096)
def _stems(word: str) -> tuple[str, ...]:
    """Return a word and what it may be a form of. Its plurals are left out, since a "chip" is not "chips"."""
    forms = (form for language in LANGUAGES for form in base_forms(word, language)) if word else ()
    return tuple(dict.fromkeys(form for form in forms if len(form) <= len(word)))


@lru_cache(maxsize=2048)
def _role(food: Food, vocabulary: Vocabulary) -> _Role | None:
    kinds, broader = {food.id}, vocabulary.get(food.broader)
    while broader:
        kinds.add(broader.id)
        broader = vocabulary.get(broader.broader)
    roles = (role for role, foods in FOODS_BY_ROLE.items() if not kinds.isdisjoint(foods.split(", ")))
    return next(roles, _BY_AISLE.get(food.aisle))
