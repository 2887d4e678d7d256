"""When a product is clearly cheaper than usual."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median_low
from typing import Final

from .offer import Offer
from .packs.promotions import cost

REMEMBERED: Final = timedelta(weeks=26)
# On so many days it must have been bought to be a regular, and priced to have a usual price.
ENOUGH_DAYS: Final = 3
CLEARLY_CHEAPER: Final = 0.15
# A promotion that takes more packs than this is no saving to a household.
_MOST_PACKS: Final = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Bargain:
    """A product's price now and its usual one, each for one pack."""

    offer: Offer
    cents: int
    usual_cents: int
    # How many packs it takes to get that price.
    packs: int


def best_price(offer: Offer) -> tuple[int, int] | None:
    """Return the lowest price of one pack, and how many packs that takes."""
    counts = range(1, min(offer.max_count or _MOST_PACKS, _MOST_PACKS) + 1)
    return min(((round(cents / count), count) for count in counts if (cents := cost(offer, count))), default=None)


def is_regular(bought_on: Collection[date], today: date) -> bool:
    """Return whether a product was bought often enough of late."""
    return len({day for day in bought_on if today - day <= REMEMBERED}) >= ENOUGH_DAYS


def find_bargain(offer: Offer, prices: Iterable[tuple[date, int]], today: date) -> Bargain | None:
    """Return the bargain that an offer is, given what a pack cost on earlier days."""
    earlier = {day: cents for day, cents in prices if timedelta() < today - day <= REMEMBERED}
    if len(earlier) < ENOUGH_DAYS or not offer.available or not (best := best_price(offer)):
        return None
    usual, (cents, packs) = median_low(earlier.values()), best
    if cents > round(usual * (1 - CLEARLY_CHEAPER)):
        return None
    return Bargain(offer=offer, cents=cents, usual_cents=usual, packs=packs)
