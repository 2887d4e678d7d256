"""Find a recipe, and import one from the web."""

from collections.abc import Mapping

from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv
from probatio import All, Length, Optional, Required, Schema

from ..cart.responses import tidy_number
from ..coordinator import GroceryCoordinator
from ..core.action import SERVINGS, TEXT, WORDS, Action, Fields, Response
from ..core.runtime import GroceryData
from ..core.snapshot import Snapshot
from ..errors import InputError
from ..food.amounts.measure import scale
from ..limits import MAX_LINE_CHARS
from ..locale.phrases import say
from .recipe import Recipe
from .remote.web import async_fetch_recipe
from .search import match_title, search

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


async def async_find_recipe(coordinator: GroceryCoordinator, words: str) -> Recipe:
    """Return the one recipe that an id or a title means, searching in the executor."""
    return await coordinator.hass.async_add_executor_job(find_recipe, coordinator.files.recipes, words)


async def async_import_recipe(coordinator: GroceryCoordinator, url: str) -> Recipe:
    """Save a web page's recipe as a file, and return it as the cookbook reads it."""
    files = coordinator.files
    recipe = await async_fetch_recipe(coordinator.hass, url, files.vocabulary, files.language)
    recipe_id = await coordinator.async_with_files(lambda files: files.recipes.save(recipe))
    return find_recipe((await coordinator.async_read_files()).recipes, recipe_id)


async def _async_get_recipes(runtime: GroceryData, fields: Fields) -> Response:
    return await runtime.coordinator.hass.async_add_executor_job(
        _recipes_response, fields["query"], runtime.coordinator.current()
    )


def _recipes_response(query: str, snapshot: Snapshot) -> Response:
    files, ratings = snapshot.files, snapshot.state.ratings
    return {
        "recipes": [
            {"recipe": recipe.id, "title": recipe.title, "dinner": recipe.dinner, "rating": ratings.get(recipe.id)}
            for recipe in search(files.recipes, query, files.vocabulary, files.language)
        ],
        "problems": [{"file": one.file, "line": one.line, "message": one.message} for one in files.problems],
    }


async def _async_get_recipe(runtime: GroceryData, fields: Fields) -> Response:
    recipe = await async_find_recipe(runtime.coordinator, fields["recipe"])
    return recipe_response(recipe, fields.get("servings"), runtime.coordinator.current())


async def _async_import_recipe(runtime: GroceryData, fields: Fields) -> Response:
    return recipe_response(
        await async_import_recipe(runtime.coordinator, fields["url"]), None, runtime.coordinator.current()
    )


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


def recipe_response(recipe: Recipe, servings: float | None, snapshot: Snapshot) -> Response:
    """Describe a recipe, scaled to the servings if it states its own."""
    language = snapshot.files.language
    factor = servings / recipe.servings if servings and recipe.servings else 1
    ingredients = (scale(line, factor, recipe.language) if factor != 1 else line for line in recipe.ingredients)
    unscaled = [say(language, "plan.not_scaled")] if servings and not recipe.servings else []
    return {
        "recipe": recipe.id,
        "title": recipe.title,
        "servings": recipe.servings and tidy_number(servings or recipe.servings),
        "steps": list(recipe.steps),
        "ingredients": [
            {
                field: getattr(line, field)
                for field in ("text", "quantity", "quantity_max", "unit", "name", "note", "food")
            }
            for line in ingredients
        ],
        "minutes": recipe.minutes,
        "source": recipe.source,
        "notes": [*snapshot.files.warnings(recipe.id), *unscaled],
    }
