"""Price one list at every shop that has prices."""

import asyncio
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Final

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import ulid_now
from probatio import Exclusive, Optional, Schema

from ..cart.actions import needs_for_recipe, needs_for_text
from ..cart.deliveries.entries import entry_of
from ..cart.item import Item, ItemStatus
from ..cart.packs.journal import Tally
from ..cart.packs.sync import ProductSync
from ..cart.shop import Delivery, OrderLine
from ..cart.sync import CartRequest
from ..const import DOMAIN
from ..coordinator import Household
from ..core.action import Action, Fields, Response
from ..core.fields import DATE, SERVINGS, TEXT, WORDS
from ..core.snapshot import Snapshot
from ..errors import InputError, ShopError, explain
from ..food.need import Need
from ..history.orders.actions import async_import
from ..locale.formats import money
from ..locale.phrases import say
from ..plans.actions.plan import find_plan
from ..plans.actions.responses import items_response
from ..plans.plan import Plan
from ..products.catalogue import Catalogue
from ..products.offer import Packs
from ..products.packs.coverage import counted
from ..recipes.actions import async_find_recipe
from .browser.progress import SIGNAL_SHOPS
from .browser.sync import BrowserSync
from .browser.trial import TrialPacks
from .comparison import Quote, recommend
from .responses import fees_response


async def async_compare(
    household: Household, needs: Sequence[Need], *, plan: Plan | None = None, with_fees: bool = True
) -> list[Quote]:
    """Return each shop's quote for some needs, which may be a plan's. Every cart ends as it was."""
    shops = [shop for shop in household.shops.values() if isinstance(shop, ProductSync)]
    if not shops:
        raise InputError("no_priced_shops")
    request = CartRequest(
        owner=plan.id if plan else ulid_now(),
        items=[Item(need=need) for need in needs],
        until=plan.end if plan else household.today,
        dinners=plan.dinners if plan else (),
    )

    async def async_quote(shop: ProductSync) -> Quote:
        assert isinstance(shop.cart, Catalogue)
        quote = Quote(shop=shop.cart.id, name=shop.cart.name, currency=shop.cart.currency)
        own = replace(request, products=plan.wishes.products) if plan and plan.shop == quote.shop else request
        try:
            if isinstance(shop, BrowserSync):
                return await shop.async_quote(own, quote, with_fees=with_fees)
            return replace(quote, items=tuple(await shop.async_price(own)))
        except ShopError as err:
            return replace(quote, failure=explain(household.hass, err))

    async with household.fill_lock:
        # All are waited for, so that none goes on outside the lock.
        quotes = await asyncio.gather(*map(async_quote, shops), return_exceptions=True)
    for quote in quotes:
        if isinstance(quote, BaseException):
            raise quote
    return [quote for quote in quotes if isinstance(quote, Quote)]


async def async_mark_ordered(household: Household, shop_id: str | None) -> list[str]:
    """Record the last bill as a purchase, take our packs out of the browser's cart, and return notes."""
    shop, language = household.shop(shop_id), household.language
    async with household.fill_lock:
        if not isinstance(shop, BrowserSync) or (bill := shop.bill) is None:
            raise InputError("no_bill", shop=shop.cart.name)
        order, tally = f"{bill.read_at:%Y%m%d%H%M%S%f}", shop.books.tally
        delivery = Delivery(id=order, date=household.today, arrived=True, orders={order: bill.read_at})
        lines = [
            OrderLine(offer=each.offer, packs=each.packs, price_cents=each.cents or 0, order=order)
            for each in bill.lines
        ]
        # The ledger comes first, so the tally is as it was if that fails.
        await async_import(household, [entry_of(delivery, lines, _ordered(deepcopy(tally), order), shop.cart.id)])

        # An order from a share link leaves this cart full, and the next link would hold it all again.
        ours = counted(Packs(claim.offer, claim.held) for claim in tally.claims if claim.ours)
        _ordered(tally, order)
        await shop.books.async_save()
        await shop.trial.async_take_over(
            TrialPacks(line.offer, line.packs - packs, packs)
            for line in bill.lines
            if (packs := min(ours[line.offer.id], line.packs))
        )
        await shop.async_keep_bill(None)
        notes = [say(language, "shops.ordered", count=len(lines))]
        try:
            notes += await shop.async_undo()
        except ShopError as err:
            notes.append(say(language, "shops.emptied_later", cause=explain(household.hass, err)))
        await shop.cart.async_leave()
    return notes


def _ordered(tally: Tally, order: str) -> Tally:
    for claim in tally.claims:
        if claim.held:
            claim.ordered, claim.held, claim.delivery = claim.ordered + claim.held, 0, order
    return tally


# The last response, for the dashboard. Prices go stale, so it is not stored.
LAST_COMPARISON: Final = HassKey[Response](f"{DOMAIN}_comparison")


async def _async_compare_shops(household: Household, fields: Fields) -> Response:
    hass, files, plan = household.hass, household.files, None
    if "recipe" in fields:
        recipe = await async_find_recipe(household, fields["recipe"])
        title, needs = recipe.title, needs_for_recipe(recipe, fields.get("servings"), files)
        servings = {"servings": fields["servings"]} if "servings" in fields else {}
        send = {"action": "add_recipe_to_cart", "data": {"recipe": recipe.id, **servings}}
    elif "text" in fields:
        needs = await hass.async_add_executor_job(needs_for_text, fields["text"], files)
        title = ", ".join(need.name for need in needs)
        send = {"action": "add_items_to_cart", "data": {"text": fields["text"]}}
    else:
        plan = find_plan(household.state, fields.get("start"))
        title, needs = say(files.language, "shops.plan_title", start=plan.start), [item.need for item in plan.items]
        send = {"action": "plan_week", "data": {"start": plan.start.isoformat()}}

    quotes = await async_compare(household, needs, plan=plan, with_fees=fields["fees"])
    advice, snapshot = recommend(quotes, hass.config.currency, files.language), household.look()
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
