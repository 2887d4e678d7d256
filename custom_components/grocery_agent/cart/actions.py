"""Add one recipe or loose items to the cart outside any plan, and take things out."""

from math import ceil
from typing import Final

from probatio import Optional, Required, Schema

from ..coordinator import GroceryCoordinator
from ..core.action import SERVINGS, TEXT, WORDS, Action, Fields, Response
from ..core.files import HouseholdFiles
from ..core.runtime import GroceryData
from ..errors import InputError
from ..food.amounts.measure import amount_of
from ..food.amounts.units import PACK_UNITS
from ..food.folding import fold
from ..food.lines.ingredient import Ingredient, item_key
from ..food.lines.parser import parse_items
from ..food.need import Need, Purpose
from ..limits import MAX_ITEMS
from ..locale.formats import format_list
from ..locale.phrases import say
from ..plans.shopping_list import asked_for
from ..recipes.actions import async_find_recipe
from ..recipes.needs import merge_needs, recipe_needs
from ..recipes.recipe import Dinner, Recipe
from .adding import AddCall, Added, async_add
from .carts import Carts
from .responses import added_response

ADD_FIELDS: Final = {Optional("shop"): WORDS, Optional("request_id"): WORDS}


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


async def async_add_recipe(
    coordinator: GroceryCoordinator, carts: Carts, call: AddCall, recipe: Recipe, servings: float | None = None
) -> Added:
    """Add a recipe's ingredients, and return them as the shop shows them."""
    sync, files = call.cart(carts, coordinator.state), coordinator.files
    servings = servings or usual_servings(recipe, files)
    dish = Dinner(date=coordinator.today, recipe=recipe.id, title=recipe.title, servings=servings, reason="")
    async with sync.lock:
        return await async_add(coordinator, sync, call, needs_for_recipe(recipe, servings, files), dish)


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


async def _async_add_recipe(runtime: GroceryData, fields: Fields) -> Response:
    coordinator = runtime.coordinator
    recipe = await async_find_recipe(coordinator, fields["recipe"])
    added = await async_add_recipe(coordinator, runtime.carts, AddCall.of(fields), recipe, fields.get("servings"))
    response = added_response(added, coordinator.current(), recipe.id)
    if recipe.servings is None:
        response["notes"].append(coordinator.say("plan.not_scaled"))
    return response | {"recipe": recipe.id, "title": recipe.title}


async def _async_add_items(runtime: GroceryData, fields: Fields) -> Response:
    coordinator, call = runtime.coordinator, AddCall.of(fields)
    needs = await coordinator.hass.async_add_executor_job(needs_for_text, fields["text"], coordinator.files)
    sync = call.cart(runtime.carts, coordinator.state)
    async with sync.lock:
        added = await async_add(coordinator, sync, call, needs)
    return added_response(added, coordinator.current())


async def _async_remove_items(runtime: GroceryData, fields: Fields) -> Response:
    coordinator, sync = runtime.coordinator, runtime.carts.find(fields.get("shop"))
    needs = await coordinator.hass.async_add_executor_job(needs_for_text, fields["text"], coordinator.files)
    async with sync.lock:
        absent = await sync.async_take_out(needs)
    names = format_list((need.name for need in absent), coordinator.language)
    return {
        "removed": [need.name for need in needs if need not in absent],
        "notes": [coordinator.say("cart.not_there", shop=sync.cart.name, items=names)] if absent else [],
    }


ADD_RECIPE_TO_CART = Action(
    "add_recipe_to_cart",
    Schema({Required("recipe"): WORDS, Optional("servings"): SERVINGS, **ADD_FIELDS}),
    _async_add_recipe,
)
ADD_ITEMS_TO_CART = Action("add_items_to_cart", Schema({Required("text"): TEXT, **ADD_FIELDS}), _async_add_items)

REMOVE_ITEMS = Action("remove_items", Schema({Required("text"): TEXT, Optional("shop"): WORDS}), _async_remove_items)
ACTIONS = (ADD_RECIPE_TO_CART, ADD_ITEMS_TO_CART, REMOVE_ITEMS)
