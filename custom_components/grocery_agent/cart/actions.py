"""Add one recipe or loose items to the cart, outside any plan."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from homeassistant.helpers import config_validation as cv
from probatio import All, Length, Optional, Required, Schema

from ..coordinator import Household
from ..core.action import Action, Fields, Response
from ..core.fields import DAYS, SERVINGS, TEXT, WORDS
from ..core.files import HouseholdFiles
from ..errors import InputError
from ..food.amounts.measure import amount_of
from ..food.amounts.units import PACK_UNITS
from ..food.folding import fold
from ..food.lines.ingredient import Ingredient, item_key
from ..food.lines.parser import parse_items
from ..food.need import Need, Purpose
from ..limits import MAX_ITEMS
from ..locale.phrases import say
from ..plans.actions.fill import async_send
from ..plans.actions.responses import ask_response, items_response
from ..plans.shopping_list import asked_for
from ..recipes.actions import async_find_recipe
from ..recipes.dinner import Dinner
from ..recipes.needs import merge_needs, recipe_needs
from ..recipes.recipe import Recipe
from ..shops.responses import cart_response
from ..stock.actions import async_restock
from .item import Item


def usual_servings(recipe: Recipe, files: HouseholdFiles) -> float:
    """Return the household's servings for a dinner. A cake or a sauce is made as written."""
    return files.rules.servings if recipe.dinner else recipe.servings or files.rules.servings


def needs_for_recipe(recipe: Recipe, servings: float | None, files: HouseholdFiles) -> list[Need]:
    """Return every ingredient that is not always at home."""
    servings = servings or usual_servings(recipe, files)
    needs = recipe_needs(recipe, servings, files.rules, files.vocabulary, files.language)
    return merge_needs([asked_for(need) for need in needs], files.vocabulary, files.language)


def needs_for_text(text: str, files: HouseholdFiles) -> list[Need]:
    """Return the items that a text such as "2 apples and milk" names."""
    lines = parse_items(text, files.vocabulary, files.language)
    if not lines:
        raise InputError("no_items")
    if len(lines) > MAX_ITEMS:
        raise InputError("too_many_items", limit=MAX_ITEMS)
    return merge_needs((_as_need(line, files) for line in lines), files.vocabulary, files.language)


async def async_add(household: Household, needs: Sequence[Need], shop: str | None = None) -> list[Item]:
    """Add what a person asked for, and return it as the shop shows it."""
    filler = household.shop(shop)
    async with household.fill_lock:
        return await async_send(household, filler, needs)


async def async_add_recipe(
    household: Household, recipe: Recipe, servings: float | None = None, shop: str | None = None
) -> list[Item]:
    """Add a recipe's ingredients, and return them as the shop shows them."""
    filler, files = household.shop(shop), household.files
    servings = servings or usual_servings(recipe, files)
    dish = Dinner(date=household.today, recipe=recipe.id, title=recipe.title, servings=servings, reason="")
    async with household.fill_lock:
        # Its ingredients are spoken for, or a plan would count on them.
        await household.async_update_unsaved(lambda state: replace(state, requested=(*state.requested, dish)))
        return await async_send(household, filler, needs_for_recipe(recipe, servings, files), [dish])


def _as_need(line: Ingredient, files: HouseholdFiles) -> Need:
    """Return a line as asked for. Words that say more than the food, such as a brand, make a line of their own."""
    food = files.vocabulary.get(line.food)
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
        amount=None if in_packs else amount_of(line, files.vocabulary),
        packs=ceil(line.quantity_max or line.quantity or 1) if in_packs else None,
        reason=say(files.language, "plan.requested"),
        purpose=Purpose.REQUEST,
        wording=wording,
        written=line.name,
    )


async def _async_restock(household: Household, fields: Fields) -> Response:
    restocked = await async_restock(household, **fields)
    response = _added(restocked.items, household, fields)
    response["notes"] += restocked.notes
    return response | {"ask": [ask_response(need) for need in restocked.ask]}


async def _async_add_recipe(household: Household, fields: Fields) -> Response:
    recipe = await async_find_recipe(household, fields["recipe"])
    items = await async_add_recipe(household, recipe, fields.get("servings"), fields.get("shop"))
    response = _added(items, household, fields, recipe.id)
    if recipe.servings is None:
        response["notes"].append(say(household.language, "plan.not_scaled"))
    return response | {"recipe": recipe.id, "title": recipe.title}


async def _async_add_items(household: Household, fields: Fields) -> Response:
    needs = await household.hass.async_add_executor_job(needs_for_text, fields["text"], household.files)
    return _added(await async_add(household, needs, fields.get("shop")), household, fields)


def _added(items: Sequence[Item], household: Household, fields: Fields, recipe: str = "") -> Response:
    snapshot = household.look()
    warnings = snapshot.files.warnings(recipe)
    response = items_response(items, snapshot, warned_of={recipe} if warnings else frozenset())
    return response | {"notes": [*warnings, *response["notes"]]} | cart_response(household.shop(fields.get("shop")))


RESTOCK = Action(
    "restock",
    Schema(
        {
            Optional("days"): DAYS,
            Optional("foods"): All(cv.ensure_list, Length(max=MAX_ITEMS), [WORDS]),
            Optional("shop"): WORDS,
        }
    ),
    _async_restock,
)
ADD_RECIPE_TO_CART = Action(
    "add_recipe_to_cart",
    Schema({Required("recipe"): WORDS, Optional("servings"): SERVINGS, Optional("shop"): WORDS}),
    _async_add_recipe,
)
ADD_ITEMS_TO_CART = Action(
    "add_items_to_cart", Schema({Required("text"): TEXT, Optional("shop"): WORDS}), _async_add_items
)

ACTIONS = (RESTOCK, ADD_RECIPE_TO_CART, ADD_ITEMS_TO_CART)
