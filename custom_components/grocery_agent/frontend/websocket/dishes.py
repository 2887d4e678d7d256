"""A recipe as a tile shows it."""

from collections.abc import Iterable
import re
from typing import Final
from urllib.parse import quote

from ...const import DOMAIN
from ...core.action import Response
from ...core.memo import digest
from ...core.snapshot import Snapshot
from ...food.vocabulary.food import Aisle
from ...locale import LANGUAGES, load_words
from ...recipes.recipe import Recipe

PICTURES_URL: Final = f"/api/{DOMAIN}/picture"
_FOODS_DRAWN: Final = 14
# Rice vinegar makes no rice dish.
_SAYS_NOTHING: Final = re.compile("vinegar|flour|paste|powder|salad|stock")


def dish(recipe_id: str, title: str, snapshot: Snapshot) -> Response:
    """Describe a dish. The title is given, since a dinner outlives its recipe's file."""
    files = snapshot.files
    recipe = files.recipes.get(recipe_id) or Recipe(id=recipe_id, title=title, ingredients=())
    known = filter(None, (files.vocabulary.get(line.food) for line in recipe.all_ingredients))
    foods = [food.id for food in known if food.aisle is not Aisle.SPICES][:_FOODS_DRAWN]
    return {
        "recipe": recipe_id,
        "title": title,
        "minutes": recipe.minutes,
        "image": _image(recipe),
        "rating": snapshot.state.ratings.get(recipe_id),
        "drawing": _drawing(title, recipe.tags, foods),
        "foods": foods,
    }


def _image(recipe: Recipe) -> str | None:
    if recipe.image is None or "://" in recipe.image:
        return recipe.image
    # A new picture has a new address, or the cards would keep showing the old one.
    return f"{PICTURES_URL}/{quote(recipe.id)}?{digest(recipe.image)}"


def _drawing(title: str, tags: Iterable[str], foods: Iterable[str]) -> str | None:
    """Return the kind of dish that the cards draw for a recipe with no picture."""
    words = [load_words(language, "drawings") for language in LANGUAGES]
    name = re.split("|".join(f" {each['with']} " for each in words), title.lower())[0]
    for text in (name, ",".join(tags), ",".join(food for food in foods if not _SAYS_NOTHING.search(food))):
        for kind in words[0]["kinds"]:
            if any(kind in each["kinds"] and re.search(each["kinds"][kind], text) for each in words):
                return str(kind)
    return None
