"""A browser shop's cart as callers see it."""

from collections.abc import Iterable

from ..cart.sync import CartSync
from ..core.action import Response
from ..locale.formats import money
from .browser.sync import BrowserSync


def cart_response(shop: CartSync | None) -> Response:
    """Return `cart`, the whole cart as the shop last showed it, or nothing for a shop that shows no bill."""
    if not isinstance(shop, BrowserSync) or (bill := shop.bill) is None:
        return {}
    prices = [line.cents for line in bill.lines]
    products = [
        {
            "name": line.offer.name,
            "size": line.offer.size,
            "packs": line.packs,
            "price": money(line.cents),
            "url": line.offer.url,
        }
        for line in bill.lines
    ]
    return {
        "cart": {
            "shop": shop.cart.id,
            "currency": shop.cart.currency,
            "read_at": bill.read_at.isoformat(),
            "products": products,
            "subtotal": None if None in prices else money(sum(filter(None, prices))),
            "fees": fees_response(bill.fees),
            "total": money(bill.total_cents),
            "delivers": bill.delivers,
            "share_link": bill.share_link,
            "notes": list(bill.notes),
        }
    }


def fees_response(fees: Iterable[tuple[str, int]] | None) -> list[Response] | None:
    """Describe fees in the shop's words. None means that they were not seen, which is not that there are none."""
    return None if fees is None else [{"name": name, "amount": money(cents)} for name, cents in fees]
