"""Take the household's word that a browser shop's cart was ordered, since the shop does not tell."""

from copy import deepcopy

from ..errors import InputError, ShopError, explain
from ..phrases import say
from ..planning.offer import Packs
from ..shops.base import Delivery, OrderLine
from .browser_fill import BrowserFiller
from .cover import counted
from .delivery_entries import entry_of
from .home import Household
from .orders import async_import
from .tally import Tally
from .trial import Loan


async def async_mark_ordered(household: Household, shop_id: str | None) -> list[str]:
    """Record the last bill as a purchase, take our packs out of the browser's cart, and return notes."""
    shop, language = household.shop(shop_id), household.language
    async with household.fill_lock:
        if not isinstance(shop, BrowserFiller) or (bill := shop.bill) is None:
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
            Loan(line.offer, line.packs - packs, packs)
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
