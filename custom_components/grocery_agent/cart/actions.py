"""Add one recipe or loose items to the cart outside any plan, and take things out."""

from typing import Final

from probatio import Optional, Required, Schema

from ..coordinator import GroceryCoordinator
from ..core.action import SERVINGS, TEXT, WORDS, Action, Fields, Response
from ..core.files import HouseholdFiles
from ..core.runtime import GroceryData
from ..food.need import Need
from ..locale.formats import format_list
from ..plans.shopping_list import asked_for
from ..recipes.actions import async_find_recipe
from ..recipes.needs import merge_needs, recipe_needs
from ..recipes.recipe import Dinner, Recipe
from .adding import AddCall, Added, async_add
from .asked import needs_for_text, needs_to_remove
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


async def async_add_recipe(
    coordinator: GroceryCoordinator, carts: Carts, call: AddCall, recipe: Recipe, servings: float | None = None
) -> Added:
    """Add a recipe's ingredients, and return them as the shop shows them."""
    sync, files = call.cart(carts, coordinator.state), coordinator.files
    servings = servings or usual_servings(recipe, files)
    dish = Dinner(date=coordinator.today, recipe=recipe.id, title=recipe.title, servings=servings, reason="")
    async with sync.lock:
        return await async_add(coordinator, carts, sync, call, needs_for_recipe(recipe, servings, files), dish)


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
        added = await async_add(coordinator, runtime.carts, sync, call, needs)
    return added_response(added, coordinator.current())


async def _async_remove_items(runtime: GroceryData, fields: Fields) -> Response:
    coordinator, sync = runtime.coordinator, runtime.carts.find(fields.get("shop"))
    needs = await coordinator.hass.async_add_executor_job(needs_to_remove, fields["text"], coordinator.files)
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
