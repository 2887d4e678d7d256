"""A recipe as a tile shows it."""

from typing import Final
from urllib.parse import quote

from ...const import DOMAIN
from ...core.action import Response
from ...core.snapshot import Snapshot
from ...food.vocabulary.food import Aisle
from ...recipes.recipe import Recipe

PICTURES_URL: Final = f"/api/{DOMAIN}/picture"
_FOODS_DRAWN: Final = 14


def dish(recipe_id: str, title: str, snapshot: Snapshot) -> Response:
    """Describe a dish. The title is given, since a dinner outlives its recipe's file."""
    files = snapshot.files
    recipe = files.recipes.get(recipe_id) or Recipe(id=recipe_id, title=title, ingredients=())
    foods = filter(None, (files.vocabulary.get(line.food) for line in recipe.ingredients))
    return {
        "recipe": recipe_id,
        "title": title,
        "minutes": recipe.minutes,
        "image": _image(recipe),
        "rating": snapshot.state.ratings.get(recipe_id),
        "tags": sorted(recipe.tags),
        "foods": [food.id for food in foods if food.aisle is not Aisle.SPICES][:_FOODS_DRAWN],
    }


def _image(recipe: Recipe) -> str | None:
    if recipe.image is None or "://" in recipe.image:
        return recipe.image
    return f"{PICTURES_URL}/{quote(recipe.id)}"
