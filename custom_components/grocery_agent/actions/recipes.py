"""Actions on the cookbook."""

from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv
from probatio import All, Length, Optional, Required, Schema

from ..cookbook.search import search
from ..household.home import Household
from ..household.recipes import async_find_recipe, async_import_recipe
from ..household.snapshot import Snapshot
from ..limits import MAX_LINE_CHARS
from .action import Action, Fields, Response
from .fields import SERVINGS, TEXT, WORDS
from .responses import recipe_response


async def _async_get_recipes(household: Household, fields: Fields) -> Response:
    return await household.hass.async_add_executor_job(_recipes_response, fields["query"], household.look())


def _recipes_response(query: str, snapshot: Snapshot) -> Response:
    kitchen, ratings = snapshot.kitchen, snapshot.state.ratings
    return {
        "recipes": [
            {"recipe": recipe.id, "title": recipe.title, "dinner": recipe.dinner, "rating": ratings.get(recipe.id)}
            for recipe in search(kitchen.recipes, query, kitchen.vocabulary, kitchen.language)
        ],
        "problems": [{"file": one.file, "line": one.line, "message": one.message} for one in kitchen.problems],
    }


async def _async_get_recipe(household: Household, fields: Fields) -> Response:
    recipe = await async_find_recipe(household, fields["recipe"])
    return recipe_response(recipe, fields.get("servings"), household.look())


async def _async_import_recipe(household: Household, fields: Fields) -> Response:
    return recipe_response(await async_import_recipe(household, fields["url"]), None, household.look())


GET_RECIPES = Action(
    "get_recipes",
    Schema({Optional("query", default=""): All(cv.string, Length(max=MAX_LINE_CHARS))}),
    _async_get_recipes,
    SupportsResponse.ONLY,
)
GET_RECIPE = Action(
    "get_recipe",
    Schema({Required("recipe"): WORDS, Optional("servings"): SERVINGS}),
    _async_get_recipe,
    SupportsResponse.ONLY,
)
IMPORT_RECIPE = Action("import_recipe", Schema({Required("url"): TEXT}), _async_import_recipe)

ACTIONS = (GET_RECIPES, GET_RECIPE, IMPORT_RECIPE)
