"""Find a recipe, and describe it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv
from probatio import All, Length, Optional, Required, Schema

from ..cart.responses import tidy_number
from ..coordinator import GroceryCoordinator
from ..core.action import SERVINGS, WORDS, Action, Fields, Response
from ..core.runtime import GroceryData
from ..core.snapshot import Snapshot
from ..errors import InputError
from ..files.problem import Problem
from ..food.amounts.measure import scale
from ..food.lines.ingredient import Ingredient
from ..limits import MAX_LINE_CHARS
from ..locale import Language
from ..locale.formats import format_list
from ..locale.phrases import say
from .editing.commands import find_source
from .recipe import Recipe
from .search import match_title, search

NAMED_IN_A_QUESTION = 5
_LINE_FIELDS = ("text", "quantity", "quantity_max", "unit", "name", "note", "food")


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
        "problems": problems_response(files.problems),
    }


def problems_response(problems: Iterable[Problem]) -> list[Response]:
    """Describe the files that could not be read."""
    return [{"file": one.file, "line": one.line, "message": one.message} for one in problems]


async def _async_get_recipe(runtime: GroceryData, fields: Fields) -> Response:
    recipe = await async_find_recipe(runtime.coordinator, fields["recipe"])
    snapshot, folder = runtime.coordinator.current(), runtime.coordinator.reader.recipes.path
    written = await runtime.coordinator.hass.async_add_executor_job(_as_written, recipe, snapshot, folder)
    return recipe_response(recipe, fields.get("servings"), snapshot) | written


def _as_written(recipe: Recipe, snapshot: Snapshot, folder: Path) -> Response:
    with suppress(InputError):
        source = find_source(snapshot.files, folder, recipe.id)
        return {"text": source.text, "revision": source.revision}
    return {"text": None, "revision": None}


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

ACTIONS = (GET_RECIPES, GET_RECIPE)


def recipe_response(recipe: Recipe, servings: float | None, snapshot: Snapshot) -> Response:
    """Describe a recipe, scaled to the servings if it states its own."""
    files, factor = snapshot.files, recipe.times_for(servings)

    def described(lines: Iterable[Ingredient], language: Language) -> list[Response]:
        scaled = (scale(line, factor, language) for line in lines)
        return [{field: getattr(line, field) for field in _LINE_FIELDS} for line in scaled]

    notes = [*files.warnings(recipe.id), *recipe.gaps]
    if unused := dict.fromkeys(line.group or "" for line in recipe.unused):
        notes.append(say(files.language, "cookbook.unused_variant", names=format_list(unused, files.language)))
    if servings and not recipe.servings:
        notes.append(say(files.language, "plan.not_scaled"))
    return {
        "recipe": recipe.id,
        "title": recipe.title,
        "servings": recipe.servings and tidy_number(servings or recipe.servings),
        "steps": list(recipe.steps),
        "ingredients": described(recipe.ingredients, recipe.language),
        "parts": [
            {
                "recipe": part.recipe,
                "title": part.title,
                "ingredients": described(part.ingredients, files.recipes[part.recipe].language),
            }
            for part in recipe.parts
        ],
        "minutes": recipe.minutes,
        "source": recipe.source,
        "notes": notes,
    }
