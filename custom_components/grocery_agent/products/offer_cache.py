"""Offers that were found or bought before, so that a later week needs few searches."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..errors import ShopError, ShopUnavailableError
from ..store import Cache
from .catalogue import Catalogue
from .offer import Offer

# For how long stock and promotions are taken to be as they were seen.
CURRENT: Final = timedelta(hours=6)
OFFERS_PER_SEARCH: Final = 16


@dataclass(frozen=True, slots=True)
class _Sighting:
    at: datetime
    offers: tuple[Offer, ...]


@dataclass(frozen=True, slots=True)
class _Memory:
    # The offers that suited a need, by what was searched for.
    searches: Mapping[str, _Sighting] = field(default_factory=dict)
    # Products that were delivered or looked up, by id.
    products: Mapping[str, _Sighting] = field(default_factory=dict)


class OfferCache:
    """Remembers one shop's offers for as long as that shop says they keep."""

    def __init__(self, hass: HomeAssistant, shop_id: str, catalogue: Catalogue) -> None:
        """Name the record."""
        self._catalogue = catalogue
        self._cache = Cache(hass, f"offers.{shop_id}", _Memory())
        self._sold_out: dict[str, datetime] = {}
        self._promotions: _Sighting | None = None
        self._fetching = asyncio.Lock()

    async def async_open(self, entry: ConfigEntry) -> None:
        """Read the record. Losing it costs only searches."""
        await self._cache.async_open(entry)

    def note_search(self, term: str, offers: Sequence[Offer]) -> None:
        """Remember the best of what a search found."""
        sighting = _Sighting(dt_util.utcnow(), tuple(offers[:OFFERS_PER_SEARCH]))
        self._set({**self._cache.value.searches, term: sighting}, self._cache.value.products)

    def note_products(self, offers: Iterable[Offer], at: datetime) -> None:
        """Remember products as they were at some time, unless they were seen later."""
        products = self._cache.value.products
        newer = {
            offer.id: _Sighting(at, (offer,))
            for offer in offers
            if offer.id and (offer.id not in products or products[offer.id].at <= at)
        }
        self._set(self._cache.value.searches, {**products, **newer})

    def note_sold_out(self, product: str) -> None:
        """Believe the cart over any search, for a while."""
        self._sold_out[product] = dt_util.utcnow()
        self.forget(product)

    def forget(self, product: str) -> None:
        """Have the next choice that could be this product search afresh."""

        def without(sightings: Mapping[str, _Sighting]) -> dict[str, _Sighting]:
            return {key: seen for key, seen in sightings.items() if all(offer.id != product for offer in seen.offers)}

        self._set(without(self._cache.value.searches), without(self._cache.value.products))

    def is_sold_out(self, product: str) -> bool:
        """Return whether the cart lately said that a product cannot be ordered."""
        return product in self._sold_out and dt_util.utcnow() - self._sold_out[product] < CURRENT

    async def async_search(self, term: str) -> list[Offer]:
        """Return what a search found, or nothing if that is too long ago."""
        return await self._async_recall(self._cache.value.searches.get(term))

    async def async_products(self, products: Iterable[str]) -> list[Offer]:
        """Return those of some products that are remembered."""
        return [
            offer for product in products for offer in await self._async_recall(self._cache.value.products.get(product))
        ]

    def _set(self, searches: Mapping[str, _Sighting], products: Mapping[str, _Sighting]) -> None:
        self._cache.async_set(_Memory(self._kept(searches), self._kept(products)))

    def _kept(self, sightings: Mapping[str, _Sighting]) -> dict[str, _Sighting]:
        oldest = dt_util.utcnow() - self._catalogue.offers_keep
        return {key: seen for key, seen in sightings.items() if seen.at >= oldest}

    async def _async_recall(self, seen: _Sighting | None) -> list[Offer]:
        if seen is None or (age := dt_util.utcnow() - seen.at) > self._catalogue.offers_keep:
            return []
        if age < CURRENT:
            return list(seen.offers)
        promoted = {offer.id: offer for offer in await self._async_promotions()}
        return [promoted.get(offer.id) or _at_regular_price(offer) for offer in seen.offers]

    async def _async_promotions(self) -> Sequence[Offer]:
        async with self._fetching:
            if self._promotions is None or dt_util.utcnow() - self._promotions.at >= CURRENT:
                try:
                    offers = await self._catalogue.async_promotions()
                except ShopUnavailableError:
                    raise
                except ShopError:
                    offers = ()
                self._promotions = _Sighting(dt_util.utcnow(), tuple(offers))
            return self._promotions.offers


def _at_regular_price(offer: Offer) -> Offer:
    """Return an offer without what does not last: its promotion, and being sold out."""
    return replace(offer, promotion=None, tiers=() if offer.promotion else offer.tiers, available=True)
