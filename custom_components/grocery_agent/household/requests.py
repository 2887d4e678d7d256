"""Add one recipe or loose items to the cart, outside any plan."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from ..errors import InputError
from ..food.folding import fold
from ..food.ingredient import Ingredient, item_key
from ..food.lines import parse_items
from ..food.measure import amount_of
from ..food.recipe import Recipe
from ..food.units import PACK_UNITS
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
    return merge_needs((_as_need(line, kitchen) for line in lines), kitchen.vocabulary, kitchen.language)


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
        # Its ingredients are spoken for, or a plan would count on them.
        await household.async_jot(lambda state: replace(state, requested=(*state.requested, dish)))
        return await async_send(household, filler, needs_for_recipe(recipe, servings, kitchen), [dish])


def _as_need(line: Ingredient, kitchen: Kitchen) -> Need:
    """Return a line as asked for. Words that say more than the food, such as a brand, make a line of their own."""
    food = kitchen.vocabulary.get(line.food)
    plain_names = {fold(name) for names in food.names.values() for name in names} if food else set()
    wording = None
    if line.note:
        wording = line.text.strip() if line.quantity is None else f"{line.name} ({line.note})"
    elif food and fold(line.name) not in plain_names:
        wording = line.name
    in_packs = line.unit in PACK_UNITS and line.equivalent is None
    return Need(
        key=item_key(None, wording) if wording else line.key,
        food=line.food,
        name=wording or line.name,
        amount=None if in_packs else amount_of(line, kitchen.vocabulary),
        packs=ceil(line.quantity_max or line.quantity or 1) if in_packs else None,
        reason=say(kitchen.language, "plan.requested"),
        purpose=Purpose.REQUEST,
        wording=wording,
        written=line.name,
    )
