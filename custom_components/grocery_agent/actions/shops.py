"""Actions for shops with prices: comparing them, and telling of an order that the agent cannot see."""

from typing import Final

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from probatio import Exclusive, Optional, Schema

from ..const import DOMAIN
from ..household.compare import async_compare
from ..household.home import Household
from ..household.ordered import async_mark_ordered
from ..household.plan import find_plan
from ..household.progress import SIGNAL_SHOPS
from ..household.recipes import async_find_recipe
from ..household.requests import needs_for_recipe, needs_for_text
from ..household.snapshot import Snapshot
from ..phrases import say
from ..planning.comparison import Quote, recommend
from ..planning.money import money
from ..planning.plan import ItemStatus
from .action import Action, Fields, Response
from .bills import fees_response
from .fields import DATE, SERVINGS, TEXT, WORDS
from .responses import items_response

# The last response, for the dashboard. Prices go stale, so it is not stored.
LAST_COMPARISON: Final = HassKey[Response](f"{DOMAIN}_comparison")


async def _async_compare_shops(household: Household, fields: Fields) -> Response:
    hass, kitchen, plan = household.hass, household.kitchen, None
    if "recipe" in fields:
        recipe = await async_find_recipe(household, fields["recipe"])
        title, needs = recipe.title, needs_for_recipe(recipe, fields.get("servings"), kitchen)
        servings = {"servings": fields["servings"]} if "servings" in fields else {}
        send = {"action": "add_recipe_to_cart", "data": {"recipe": recipe.id, **servings}}
    elif "text" in fields:
        needs = await hass.async_add_executor_job(needs_for_text, fields["text"], kitchen)
        title = ", ".join(need.name for need in needs)
        send = {"action": "add_items_to_cart", "data": {"text": fields["text"]}}
    else:
        plan = find_plan(household.state, fields.get("start"))
        title, needs = say(kitchen.language, "shops.plan_title", start=plan.start), [item.need for item in plan.items]
        send = {"action": "plan_week", "data": {"start": plan.start.isoformat()}}

    quotes = await async_compare(household, needs, plan=plan, with_fees=fields["fees"])
    advice, snapshot = recommend(quotes, hass.config.currency, kitchen.language), household.look()
    response = hass.data[LAST_COMPARISON] = {
        "title": title,
        "compared_at": dt_util.utcnow().isoformat(),
        "recommended": advice.shop,
        "reason": advice.reason,
        "shops": [_quote_response(quote, snapshot) for quote in quotes],
        "send": send,
    }
    async_dispatcher_send(hass, SIGNAL_SHOPS)
    return response


async def _async_mark_ordered(household: Household, fields: Fields) -> Response:
    return {"notes": await async_mark_ordered(household, fields.get("shop"))}


def _quote_response(quote: Quote, snapshot: Snapshot) -> Response:
    found, described = quote.found, items_response(quote.items, snapshot)["items"]
    return {
        "shop": quote.shop,
        "name": quote.name,
        "currency": quote.currency,
        "error": quote.failure,
        "found": len(found),
        "missing": [item.need.name for item in quote.items if item.need.key not in found],
        "substitutes": [item.need.name for item in quote.items if item.choice and item.choice.instead_of],
        "subtotal": money(quote.goods_cents),
        "fees": fees_response(quote.fees),
        "total": money(quote.total_cents),
        "delivers": quote.delivers,
        # Nothing was sent, so an item that has products is not pending but there to be had.
        "items": [item | {"status": "found"} if item["status"] == ItemStatus.PENDING else item for item in described],
        "notes": list(quote.notes),
    }


COMPARE_SHOPS = Action(
    "compare_shops",
    Schema(
        {
            Exclusive("recipe", "list"): WORDS,
            Exclusive("text", "list"): TEXT,
            Exclusive("start", "list"): DATE,
            Optional("servings"): SERVINGS,
            Optional("fees", default=True): cv.boolean,
        }
    ),
    _async_compare_shops,
)

MARK_ORDERED = Action("mark_ordered", Schema({Optional("shop"): WORDS}), _async_mark_ordered)

ACTIONS = (COMPARE_SHOPS, MARK_ORDERED)
