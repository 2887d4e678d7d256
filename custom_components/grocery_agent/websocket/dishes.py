"""A recipe as a tile shows it."""

from typing import Final
from urllib.parse import quote

from ..actions.action import Response
from ..const import DOMAIN
from ..food.food import Aisle
from ..food.recipe import Recipe
from ..household.snapshot import Snapshot

PICTURES_URL: Final = f"/api/{DOMAIN}/picture"
_FOODS_DRAWN: Final = 14


def dish(recipe_id: str, title: str, snapshot: Snapshot) -> Response:
    """Describe a dish. The title is given, since a dinner outlives its recipe's file."""
    kitchen = snapshot.kitchen
    recipe = kitchen.recipes.get(recipe_id) or Recipe(id=recipe_id, title=title, ingredients=())
    foods = filter(None, (kitchen.vocabulary.get(line.food) for line in recipe.ingredients))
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
