"""Price one list at every shop that has prices."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from homeassistant.util.ulid import ulid_now

from ..errors import InputError, ShopError, explain
from ..planning.comparison import Quote
from ..planning.need import Need
from ..planning.plan import Item, Plan
from ..shops.base import Catalogue
from .browser_fill import BrowserFiller
from .filler import Errand
from .home import Household
from .product_fill import ProductFiller


async def async_compare(
    household: Household, needs: Sequence[Need], *, plan: Plan | None = None, with_fees: bool = True
) -> list[Quote]:
    """Return each shop's quote for some needs, which may be a plan's. Every cart ends as it was."""
    shops = [shop for shop in household.shops.values() if isinstance(shop, ProductFiller)]
    if not shops:
        raise InputError("no_priced_shops")
    errand = Errand(
        owner=plan.id if plan else ulid_now(),
        items=[Item(need=need) for need in needs],
        until=plan.end if plan else household.today,
        dinners=plan.dinners if plan else (),
    )

    async def async_quote(shop: ProductFiller) -> Quote:
        assert isinstance(shop.cart, Catalogue)
        quote = Quote(shop=shop.cart.id, name=shop.cart.name, currency=shop.cart.currency)
        own = replace(errand, products=plan.wishes.products) if plan and plan.shop == quote.shop else errand
        try:
            if isinstance(shop, BrowserFiller):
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
