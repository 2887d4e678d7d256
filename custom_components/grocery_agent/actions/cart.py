"""Actions that add to the cart outside a plan."""

from collections.abc import Sequence

from homeassistant.helpers import config_validation as cv
from probatio import All, Length, Optional, Required, Schema

from ..household.home import Household
from ..household.recipes import async_find_recipe
from ..household.requests import async_add, async_add_recipe, needs_for_text
from ..household.stock import async_restock
from ..limits import MAX_ITEMS
from ..phrases import say
from ..planning.plan import Item
from .action import Action, Fields, Response
from .bills import cart_response
from .fields import DAYS, SERVINGS, TEXT, WORDS
from .responses import ask_response, items_response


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
    needs = await household.hass.async_add_executor_job(needs_for_text, fields["text"], household.kitchen)
    return _added(await async_add(household, needs, fields.get("shop")), household, fields)


def _added(items: Sequence[Item], household: Household, fields: Fields, recipe: str = "") -> Response:
    snapshot = household.look()
    warnings = snapshot.kitchen.warnings(recipe)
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
