"""The starter recipes mean the same in every language, and keep to their diets."""

from functools import cache

import pytest

from custom_components.grocery_agent import locale
from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import LANGUAGES
from custom_components.grocery_agent.recipes.folder.folder import RecipeFolder
from tests.screen import breaks_diet

IDS = sorted(file.stem for file in (locale.FOLDER / "en/starters").glob("*.md"))


@cache
def starters(language):
    return RecipeFolder(locale.FOLDER / language / "starters").scan(load_vocabulary(), language).recipes


@pytest.mark.parametrize("recipe_id", IDS)
def test_every_line_has_the_same_food_in_every_language(recipe_id):
    english, dutch, german = (
        [line.food for line in starters(language)[recipe_id].ingredients] for language in LANGUAGES
    )
    assert None not in english
    assert dutch == english
    assert german == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_starters_are_vegetarian_and_vegan_where_they_say_so(language):
    recipes = starters(language)
    vegan = {recipe_id for recipe_id in IDS if "vegan" in recipes[recipe_id].tags}
    assert vegan
    assert [
        (recipe_id, line.text)
        for recipe_id in IDS
        for line in recipes[recipe_id].ingredients
        if breaks_diet(line.food, line.text, Diet.VEGAN if recipe_id in vegan else Diet.VEGETARIAN, load_vocabulary())
    ] == []
