"""Comparing the shops that have prices, and recording an order that a shop does not report."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from itertools import starmap
from typing import Final

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import ulid_now
from probatio import Exclusive, Optional, Schema

from ..cart.actions import needs_for_recipe
from ..cart.adding import comparison_request_id
from ..cart.asked import needs_for_text
from ..cart.bill import Quote
from ..cart.carts import Carts
from ..cart.item import Item, ItemStatus
from ..cart.progress import SIGNAL_SHOPS
from ..cart.responses import fees_response, items_response
from ..cart.sync import CartRequest, CartSync
from ..const import DOMAIN
from ..coordinator import GroceryCoordinator
from ..core.action import DATE, SERVINGS, TEXT, WORDS, Action, Fields, Response
from ..core.runtime import GroceryData
from ..core.snapshot import Snapshot
from ..errors import InputError, ShopError, explain
from ..food.need import Need
from ..locale.formats import money
from ..locale.phrases import say
from ..plans.actions.plan import find_plan
from ..plans.plan import Plan
from ..products.catalogue import Catalogue
from ..recipes.actions import async_find_recipe
from .comparison import recommend


async def async_compare(
    coordinator: GroceryCoordinator,
    carts: Carts,
    needs: Sequence[Need],
    *,
    plan: Plan | None = None,
    with_fees: bool = True,
) -> list[Quote]:
    """Return each shop's quote for some needs, which may be a plan's. Every cart ends as it was."""
    shops = carts.with_catalogues()
    if not shops:
        raise InputError("no_priced_shops")
    request = CartRequest(
        owner=plan.id if plan else ulid_now(),
        items=[Item(need=need) for need in needs],
        until=plan.end if plan else coordinator.today,
        dinners=plan.dinners if plan else (),
    )

    async def async_quote(shop: CartSync, catalogue: Catalogue) -> Quote:
        quote = Quote(shop=shop.cart.id, name=shop.cart.name, currency=catalogue.currency)
        own = replace(request, products=plan.wishes.products) if plan and plan.shop == quote.shop else request
        try:
            async with shop.lock:
                return await shop.async_quote(own, quote, with_fees=with_fees)
        except ShopError as err:
            return replace(quote, failure=explain(coordinator.hass, err))

    # All are waited for, so that none goes on after the call.
    quotes = await asyncio.gather(*starmap(async_quote, shops), return_exceptions=True)
    for quote in quotes:
        if isinstance(quote, BaseException):
            raise quote
    return [quote for quote in quotes if isinstance(quote, Quote)]


# The last response, for the dashboard. Prices go stale, so it is not stored.
LAST_COMPARISON: Final = HassKey[Response](f"{DOMAIN}_comparison")


async def _async_compare_shops(runtime: GroceryData, fields: Fields) -> Response:
    coordinator = runtime.coordinator
    hass, files, plan = coordinator.hass, coordinator.files, None
    if "recipe" in fields:
        recipe = await async_find_recipe(coordinator, fields["recipe"])
        title, needs = recipe.title, needs_for_recipe(recipe, fields.get("servings"), files)
        servings = {"servings": fields["servings"]} if "servings" in fields else {}
        send = {
            "action": "add_recipe_to_cart",
            "data": {"recipe": recipe.id, **servings, "request_id": comparison_request_id(needs)},
        }
    elif "text" in fields:
        needs = await hass.async_add_executor_job(needs_for_text, fields["text"], files)
        title = ", ".join(need.name for need in needs)
        send = {
            "action": "add_items_to_cart",
            "data": {"text": fields["text"], "request_id": comparison_request_id(needs)},
        }
    else:
        plan = find_plan(coordinator.state, fields.get("start"))
        title, needs = say(files.language, "shops.plan_title", start=plan.start), [item.need for item in plan.items]
        send = {"action": "confirm_plan", "data": {"start": plan.start.isoformat(), "revision": plan.revision}}

    quotes = await async_compare(coordinator, runtime.carts, needs, plan=plan, with_fees=fields["fees"])
    advice, snapshot = recommend(quotes, hass.config.currency, files.language), coordinator.current()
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


async def _async_mark_ordered(runtime: GroceryData, fields: Fields) -> Response:
    sync = runtime.carts.find(fields.get("shop"))
    async with sync.lock:
        return {"notes": await sync.async_mark_ordered()}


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
