"""Recognises one dish in the files of two languages, where its title and its ingredients both agree."""

from collections import defaultdict
from collections.abc import Iterable

from ..food.folding import fold, words_of
from ..food.vocabulary.everyday import family_of
from ..food.vocabulary.vocabulary import Vocabulary
from .recipe import Recipe
from .styles import styles_of

_ALIKE = 0.7
_FEWEST_FOODS = 3
# A translation may differ in a food or two, but hardly in each of its rarest.
_RAREST = 2
# So much of a food's name is the same in its plural, and in a compound.
_STEM = 5


def translations_of(recipes: Iterable[Recipe], vocabulary: Vocabulary) -> dict[str, Recipe]:
    """Return, for each dinner that another language has too, the first recipe of that dish."""
    dinners = sorted((recipe for recipe in recipes if recipe.dinner), key=lambda recipe: recipe.id)
    if len({recipe.language for recipe in dinners}) == 1:
        return {}
    foods = {one.id: {family_of(line.food, vocabulary) for line in one.ingredients if line.food} for one in dinners}
    users = defaultdict(list)
    for recipe in dinners:
        for food in foods[recipe.id]:
            users[food].append(recipe)
    first: dict[str, Recipe] = {}
    for recipe in dinners:
        own = foods[recipe.id]
        rarest = sorted(own, key=lambda food: (len(users[food]) == 1, len(users[food]), food))[:_RAREST]
        for other in (other for food in rarest if len(own) >= _FEWEST_FOODS for other in users[food]):
            if other.language == recipe.language or other.id > recipe.id:
                continue
            theirs = foods[other.id]
            if len(own & theirs) >= _ALIKE * len(own | theirs) and _titles_agree(recipe, other, vocabulary):
                first[recipe.id] = first.get(other.id, other)
                break
    return first


def _titles_agree(one: Recipe, other: Recipe, vocabulary: Vocabulary) -> bool:
    """Return whether two titles name the same foods or, naming none, share a word or a style."""
    named = _named_foods(one, vocabulary)
    if named != _named_foods(other, vocabulary):
        return False
    words, others = (
        {*(word for word in words_of(each.title) if len(word) >= _STEM), *styles_of(each)} for each in (one, other)
    )
    return bool(named or words & others)


def _named_foods(recipe: Recipe, vocabulary: Vocabulary) -> set[str]:
    title = fold(recipe.title)
    families = {family_of(line.food, vocabulary) for line in recipe.ingredients if line.food}
    return {
        food
        for food in families
        if any(fold(name)[:_STEM] in title for name in vocabulary.spellings(food, recipe.language))
    }
