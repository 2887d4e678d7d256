"""Read what a cart or list holds, whoever put it there."""

from collections import Counter
from dataclasses import dataclass
from typing import cast

from ..coordinator import Household
from .shop import ListCart, ProductCart


@dataclass(frozen=True)
class Contents:
    """A shop's name, and each open line as a name and an amount."""

    shop: str
    lines: list[tuple[str, str]]
    total_cents: int | None = None


async def async_read_cart(household: Household, shop: str | None = None) -> Contents:
    """Return what a shop shows now."""
    cart = household.shop(shop).cart
    if isinstance(cart, ListCart):
        await cart.async_refresh()
        return Contents(cart.name, [(line.name, line.description) for line in cart.lines() if not line.done])
    contents = await cast(ProductCart, cart).async_contents()
    counts = sum(map(Counter, contents.recipes.values()), Counter(contents.counts))
    lines = [
        (offer.name if (offer := contents.offers.get(product)) else product, str(packs))
        for product, packs in counts.items()
    ]
    return Contents(cart.name, lines, contents.total_cents)
