"""A dish that is not in the cookbook, as a model wrote it out."""

from collections.abc import Sequence

from ..coordinator import GroceryCoordinator
from ..core.files import HouseholdFiles
from ..errors import InputError
from ..food.folding import words_of
from .editing.commands import async_edit_recipes
from .editing.saving import add_recipe
from .reading.reader import read_recipe
from .recipe import IngredientText, Recipe, RecipeText
from .screen.screen import describe


def read_dish(
    files: HouseholdFiles, *, title: str, servings: float, ingredients: Sequence[str], steps: Sequence[str], credit: str
) -> Recipe:
    """Return a dish as a recipe, unless the cookbook has its own or the diet or `avoid` forbids it. This blocks."""
    words = words_of(title)
    if own := next((recipe for recipe in files.recipes.values() if words_of(recipe.title) == words), None):
        raise InputError("dish_in_cookbook", title=own.title)
    text = RecipeText(
        id=f"model:{'-'.join(words)}",
        title=title,
        ingredients=tuple(map(IngredientText, ingredients)),
        steps=tuple(steps),
        yields=(f"{servings:g}",),
        description=credit,
    )
    recipe = read_recipe(text, files.vocabulary, files.language)
    # A model that even suggests what is avoided is asked to write the dish again.
    if causes := describe(files.recipe_screen.findings(recipe), title, files.rules, files.language):
        raise InputError("dish_breaks_rules", cause=" ".join(causes))
    return recipe


async def async_keep_dish(coordinator: GroceryCoordinator, recipe: Recipe) -> str:
    """Save a dish as a recipe file, and return its id."""
    text = RecipeText(
        id="",
        title=recipe.title,
        ingredients=tuple(IngredientText(line.text, line.group) for line in recipe.ingredients),
        steps=recipe.steps,
        yields=recipe.yields,
        description=recipe.description,
    )
    return await async_edit_recipes(coordinator, lambda editor: add_recipe(editor, text, recipe.language))
