"""Find a recipe, and import one from the web."""

from collections.abc import Mapping

from ..cookbook.search import match_title
from ..cookbook.web import async_fetch_recipe
from ..errors import InputError
from ..food.recipe import Recipe
from .home import Household

NAMED_IN_A_QUESTION = 5


class SeveralRecipesError(InputError):
    """The words fit more than one recipe."""

    def __init__(self, words: str, recipes: list[Recipe]) -> None:
        """Keep the recipes, so that a person can choose."""
        self.recipes = tuple(recipes[:NAMED_IN_A_QUESTION])
        options = ", ".join(f"{recipe.title} ({recipe.id})" for recipe in self.recipes)
        super().__init__("ambiguous_recipe", recipe=words, options=options)


def find_recipe(recipes: Mapping[str, Recipe], words: str) -> Recipe:
    """Return the one recipe that an id or a title means."""
    matches = [recipes[words]] if words in recipes else match_title(recipes, words)
    if not matches:
        raise InputError("unknown_recipe", recipe=words)
    if len(matches) > 1:
        raise SeveralRecipesError(words, matches)
    return matches[0]


async def async_find_recipe(household: Household, words: str) -> Recipe:
    """Return the one recipe that an id or a title means, searching in the executor."""
    return await household.hass.async_add_executor_job(find_recipe, household.kitchen.recipes, words)


async def async_import_recipe(household: Household, url: str) -> Recipe:
    """Save a web page's recipe as a file, and return it as the cookbook reads it."""
    kitchen = household.kitchen
    recipe = await async_fetch_recipe(household.hass, url, kitchen.vocabulary, kitchen.language)
    recipe_id = await household.async_with_files(lambda files: files.recipes.save(recipe))
    return find_recipe((await household.async_read()).recipes, recipe_id)
