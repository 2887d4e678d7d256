"""Add one recipe or loose items to the cart, outside any plan."""

from collections.abc import Iterable, Sequence

from ..errors import InputError
from ..food.ingredient import Ingredient
from ..food.lines import parse_items
from ..food.measure import amount_of
from ..food.recipe import Recipe
from ..limits import MAX_ITEMS
from ..phrases import say
from ..planning.cupboard import asked_for
from ..planning.need import Need, Purpose
from ..planning.needs import merge_needs, recipe_needs
from ..planning.plan import Dinner, Item
from .fill import async_send
from .home import Household
from .kitchen import Kitchen


def usual_servings(recipe: Recipe, kitchen: Kitchen) -> float:
    """Return the household's servings for a dinner. A cake or a sauce is made as written."""
    return kitchen.rules.servings if recipe.dinner else recipe.servings or kitchen.rules.servings


def needs_for_recipe(recipe: Recipe, servings: float | None, kitchen: Kitchen) -> list[Need]:
    """Return every ingredient that is not always at home."""
    servings = servings or usual_servings(recipe, kitchen)
    needs = recipe_needs(recipe, servings, kitchen.rules, kitchen.vocabulary, kitchen.language)
    return merge_needs([asked_for(need) for need in needs], kitchen.vocabulary, kitchen.language)


def needs_for_text(text: str, kitchen: Kitchen) -> list[Need]:
    """Return the items that a text such as "2 apples and milk" names."""
    lines = parse_items(text, kitchen.vocabulary, kitchen.language)
    if not lines:
        raise InputError("no_items")
    if len(lines) > MAX_ITEMS:
        raise InputError("too_many_items", limit=MAX_ITEMS)
    return merge_needs(_as_needs(lines, kitchen), kitchen.vocabulary, kitchen.language)


async def async_add(household: Household, needs: Sequence[Need], shop: str | None = None) -> list[Item]:
    """Add what a person asked for, and return it as the shop shows it."""
    filler = household.shop(shop)
    async with household.fill_lock:
        return await async_send(household, filler, needs)


async def async_add_recipe(
    household: Household, recipe: Recipe, servings: float | None = None, shop: str | None = None
) -> list[Item]:
    """Add a recipe's ingredients, and return them as the shop shows them."""
    filler, kitchen = household.shop(shop), household.kitchen
    servings = servings or usual_servings(recipe, kitchen)
    dish = Dinner(date=household.today, recipe=recipe.id, title=recipe.title, servings=servings, reason="")
    async with household.fill_lock:
        return await async_send(household, filler, needs_for_recipe(recipe, servings, kitchen), [dish])


def _as_needs(lines: Iterable[Ingredient], kitchen: Kitchen) -> list[Need]:
    return [
        Need(
            key=line.key,
            food=line.food,
            name=line.name,
            amount=amount_of(line, kitchen.vocabulary),
            reason=say(kitchen.language, "plan.requested"),
            purpose=Purpose.REQUEST,
            written=line.name,
        )
        for line in lines
    ]
