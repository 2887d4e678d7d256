"""A dish that is not in the cookbook, as a model wrote it out."""

from collections.abc import Sequence

from ..errors import InputError
from ..food.folding import words_of
from ..food.recipe import IngredientText, Recipe, RecipeText
from ..food.recipe_reading import read_recipe
from ..planning.recipe_screen import describe
from .home import Household
from .kitchen import Kitchen
from .upkeep import async_refresh


def read_dish(
    kitchen: Kitchen, *, title: str, servings: float, ingredients: Sequence[str], steps: Sequence[str], credit: str
) -> Recipe:
    """Return a dish as a recipe, unless the cookbook has its own or the diet or `avoid` forbids it. This blocks."""
    words = words_of(title)
    if own := next((recipe for recipe in kitchen.recipes.values() if words_of(recipe.title) == words), None):
        raise InputError("dish_in_cookbook", title=own.title)
    text = RecipeText(
        id=f"model:{'-'.join(words)}",
        title=title,
        ingredients=tuple(map(IngredientText, ingredients)),
        steps=tuple(steps),
        yields=(f"{servings:g}",),
        description=credit,
    )
    recipe = read_recipe(text, kitchen.vocabulary, kitchen.language)
    # A model that even suggests what is avoided is asked to write the dish again.
    if causes := describe(kitchen.recipe_screen.findings(recipe), title, kitchen.rules, kitchen.language):
        raise InputError("dish_breaks_rules", cause=" ".join(causes))
    return recipe


async def async_keep_dish(household: Household, recipe: Recipe) -> str:
    """Save a dish as a recipe file, and return its id."""
    recipe_id = await household.async_with_files(lambda files: files.recipes.save(recipe))
    await async_refresh(household)
    return recipe_id
