"""American homes get the starters in their own words."""

import re

import pytest

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH, FOLDER
from custom_components.grocery_agent.recipes.folder.folder import RecipeFolder
from custom_components.grocery_agent.recipes.folder.starters import copy_starters


def meaning(folder):
    return {
        recipe_id: (recipe.dinner, recipe.tags, [(line.food, line.quantity, line.unit) for line in recipe.ingredients])
        for recipe_id, recipe in RecipeFolder(folder).scan(load_vocabulary(), ENGLISH).recipes.items()
    }


def texts(folder):
    return {file.name: file.read_text(encoding="utf-8") for file in folder.iterdir()}


def test_american_starters_have_the_same_foods_and_amounts(tmp_path):
    copy_starters(tmp_path / "recipes", ENGLISH, "US")
    assert meaning(tmp_path / "recipes") == meaning(FOLDER / "en/starters")


def test_american_starters_have_american_words(tmp_path):
    copy_starters(tmp_path / "recipes", ENGLISH, "US")
    text = "".join(texts(tmp_path / "recipes").values())
    for words in ("fresh cilantro", "ground coriander", "title: Zucchini and feta fritters", "425°F"):
        assert words in text
    assert re.findall(r"(?i)aubergine|courgette|\btin(?:s|ned)?\b|chilli|yoghurt|°C", text) == []


@pytest.mark.parametrize(("language", "country"), [("en", None), ("en", "GB"), ("nl", "US")])
def test_other_homes_get_the_starters_as_they_are(tmp_path, language, country):
    copy_starters(tmp_path / "recipes", language, country)
    assert texts(tmp_path / "recipes") == texts(FOLDER / language / "starters")
