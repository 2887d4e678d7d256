"""What a browser shop's cart showed after a fill."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from ..products.offer import Offer
from .item import Item
from .shop import CartContents


@dataclass(frozen=True, slots=True)
class BillLine:
    """Packs of one product, and what they cost together."""

    offer: Offer
    packs: int
    cents: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Bill:
    """The whole cart, with what was in it before."""

    read_at: datetime
    lines: tuple[BillLine, ...]
    fees: tuple[tuple[str, int], ...] | None
    total_cents: int | None
    delivers: bool | None
    share_link: str | None
    notes: tuple[str, ...] = ()

    @property
    def counts(self) -> dict[str, int]:
        """Return the packs by product id."""
        return {line.offer.id: line.packs for line in self.lines}


def bill_of(cart: CartContents, known: Iterable[Offer], share_link: str | None, now: datetime) -> Bill:
    """Return a cart's bill. A row has no link, so that comes from the offers that are known."""
    links = {offer.id: offer.url for offer in known}
    return Bill(
        read_at=now,
        lines=tuple(
            BillLine(replace(offer, url=links.get(product, offer.url)), cart.counts[product], cart.prices.get(product))
            for product, offer in cart.offers.items()
        ),
        fees=cart.fees,
        total_cents=cart.total_cents,
        delivers=cart.delivers,
        share_link=share_link,
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class Quote:
    """One list, priced at one shop."""

    shop: str
    name: str
    currency: str
    items: tuple[Item, ...] = ()
    # Each fee as the shop worded it for this list. None when no bill was seen.
    fees: tuple[tuple[str, int], ...] | None = None
    delivers: bool | None = None
    # Why the shop could not be asked.
    failure: str | None = None
    notes: tuple[str, ...] = ()

    @property
    def found(self) -> dict[str, int]:
        """Return, by key, the cents of each item that the shop has in full and at a known price."""
        return {
            item.need.key: item.choice.price_cents
            for item in self.items
            if item.choice and item.choice.price_cents is not None and not item.choice.short
        }

    @property
    def substitutes(self) -> set[str]:
        """Return the keys of the items that stand in for something that is sold out."""
        return {item.need.key for item in self.items if item.choice and item.choice.instead_of}

    @property
    def goods_cents(self) -> int | None:
        """Return what the products cost."""
        prices = [item.choice.price_cents for item in self.items if item.choice and item.choice.price_cents is not None]
        return sum(prices) if prices else None

    @property
    def fees_cents(self) -> int | None:
        """Return the fees together, if they were seen."""
        return None if self.fees is None else sum(cents for _, cents in self.fees)

    @property
    def total_cents(self) -> int | None:
        """Return the products and the fees together, if both are known."""
        return None if self.goods_cents is None or self.fees_cents is None else self.goods_cents + self.fees_cents
