"""What a shop sells, and what was chosen from it."""

from dataclasses import dataclass
from datetime import date

from ..food.amounts.amount import Amount


@dataclass(frozen=True, slots=True, kw_only=True)
class Offer:
    """A product as a shop lists it."""

    id: str
    name: str
    # The shop's own words for the pack size and the promotion.
    size: str | None = None
    promotion: str | None = None
    brand: str | None = None
    price_cents: int | None = None
    # Pairs of a quantity and the price of each pack from that quantity upward.
    tiers: tuple[tuple[int, int], ...] = ()
    available: bool = True
    max_count: int | None = None
    image: str | None = None
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Packs:
    """A number of packs of one product."""

    offer: Offer
    count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice:
    """The packs that cover one need."""

    packs: tuple[Packs, ...]
    price_cents: int | None
    # The product that would have been chosen if it were not sold out.
    instead_of: str | None = None
    # The household's own product, by name, which was left because it breaks the diet or `avoid`.
    passed_over: str | None = None
    # The shop does not let one buy enough, so the packs cover only part of the need.
    short: bool = False


@dataclass(frozen=True, slots=True)
class PackPrice:
    """The pack that was last chosen for a food."""

    day: date
    holds: Amount
    cents: int
