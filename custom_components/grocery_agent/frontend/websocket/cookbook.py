"""Recipes for the cards: a page of them, or one in full."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from typing import Final

from probatio import All, Coerce, Exclusive, Length, Optional, Range, Required

from ...core.action import SERVINGS, WORDS, Fields, Response, whole_number
from ...core.runtime import GroceryData
from ...core.snapshot import Snapshot
from ...errors import InputError
from ...food.amounts.measure import scale
from ...limits import MAX_LINE_CHARS, MAX_RECIPES
from ...recipes.actions import recipe_response
from ...recipes.formats.files import RECIPE_ENDINGS
from ...recipes.recipe import Recipe
from ...recipes.search import search
from .command import command
from .dishes import dish

_QUICK_MINUTES: Final = 30
_FAVOURITE_STARS: Final = 4
_TAGS_OFFERED: Final = 8
_PROBLEMS_SHOWN: Final = 20
_BATCHES: Final = All(Coerce(float), Range(min=0, min_included=False, max=1_000_000))
# Tags that a filter already stands for.
_FILTERED: Final = frozenset({"dinner", "quick"})


class Filter(StrEnum):
    """A way to narrow the cookbook down."""

    DINNERS = "dinners"
    QUICK = "quick"
    FAVOURITES = "favourites"
    UNRATED = "unrated"


_PASSES: Final[dict[Filter, Callable[[Recipe, int], bool]]] = {
    Filter.DINNERS: lambda recipe, _: recipe.dinner,
    Filter.QUICK: lambda recipe, _: 0 < (recipe.minutes or 0) <= _QUICK_MINUTES,
    Filter.FAVOURITES: lambda _, stars: stars >= _FAVOURITE_STARS,
    Filter.UNRATED: lambda _, stars: not stars,
}


@command(
    "recipes",
    {
        Optional("query", default=""): All(str, Length(max=MAX_LINE_CHARS)),
        Optional("filters", default=list): All([Coerce(Filter)], Length(max=len(Filter))),
        Optional("tag"): WORDS,
        Required("limit"): whole_number(1, MAX_RECIPES),
    },
)
async def _async_recipes(runtime: GroceryData, fields: Fields) -> Response:
    return await runtime.coordinator.hass.async_add_executor_job(_page, fields, runtime.coordinator.snapshot)


def _page(fields: Fields, snapshot: Snapshot) -> Response:
    files, ratings = snapshot.files, snapshot.state.ratings
    found = [
        recipe
        for recipe in search(files.recipes, fields["query"], files.vocabulary, files.language)
        if all(_PASSES[name](recipe, ratings.get(recipe.id, 0)) for name in fields["filters"])
        and ("tag" not in fields or fields["tag"] in recipe.tags)
    ]
    tags = Counter(tag for recipe in files.recipes.values() for tag in sorted(recipe.tags) if tag not in _FILTERED)
    return {
        "recipes": [dish(recipe.id, recipe.title, snapshot) for recipe in found[: fields["limit"]]],
        "found": len(found),
        "total": len(files.recipes),
        "tags": [tag for tag, _ in tags.most_common(_TAGS_OFFERED)],
        "problems": [
            {"file": one.file, "message": one.message, "editable": one.file.lower().endswith(RECIPE_ENDINGS)}
            for one in files.problems[:_PROBLEMS_SHOWN]
        ],
    }


@command(
    "recipe",
    {Required("recipe"): WORDS, Exclusive("servings", "size"): SERVINGS, Exclusive("batches", "size"): _BATCHES},
)
async def _async_recipe(runtime: GroceryData, fields: Fields) -> Response:
    snapshot = runtime.coordinator.snapshot
    # By id alone: a dinner whose file has gone must not open a recipe with a similar title.
    if (recipe := snapshot.files.recipes.get(fields["recipe"])) is None:
        raise InputError("unknown_recipe", recipe=fields["recipe"])
    servings = fields.get("servings")
    if "batches" in fields:
        # A batch stands in for a serving, since a sauce or a dough often states none.
        recipe, servings = replace(recipe, servings=1, feeds=None), fields["batches"]
    return await runtime.coordinator.hass.async_add_executor_job(_in_full, recipe, servings, snapshot)


def _in_full(recipe: Recipe, servings: float | None, snapshot: Snapshot) -> Response:
    scaled = recipe_response(recipe, servings, snapshot)
    times = recipe.times_for(servings)
    parts = {
        part.line: {"recipe": part.recipe, "title": part.title, "batches": times * part.batches}
        for part in recipe.parts
    }
    return {
        **scaled,
        **dish(recipe.id, recipe.title, snapshot),
        "description": recipe.description,
        "yields": recipe.yields,
        "warnings": [*snapshot.files.warnings(recipe.id), *recipe.gaps],
        "editable": recipe.id in snapshot.files.recipe_paths,
        "ingredients": [
            {"text": shown["text"], "group": line.group, "part": parts.get(index)}
            for index, (line, shown) in enumerate(zip(recipe.ingredients, scaled["ingredients"], strict=True))
        ],
        "unused": [{"text": scale(line, times, recipe.language).text, "group": line.group} for line in recipe.unused],
    }


COMMANDS = (_async_recipes, _async_recipe)
