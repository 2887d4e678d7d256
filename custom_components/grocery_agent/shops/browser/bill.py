"""What a browser shop's cart showed after a fill."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from ...cart.shop import CartContents
from ...products.offer import Offer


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
