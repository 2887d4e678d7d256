"""Where offers come from."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import timedelta
from typing import ClassVar

from .offer import Offer


class Catalogue(ABC):
    """A shop with products and prices."""

    # The language of its names, as a tag such as "nl" or "en-IN". The vocabulary may lack it.
    language: str = "en"
    # The ISO code of its prices.
    currency: str = "EUR"
    # For how long an offer is good enough to choose by, without searching again.
    offers_keep: ClassVar[timedelta] = timedelta(minutes=10)

    @abstractmethod
    async def async_search(self, term: str) -> Sequence[Offer]:
        """Return the offers for a search term, in the shop's order."""

    async def async_offer(self, product: str) -> Offer | None:
        """Return one product by its id, if the shop has a way to."""
        return None

    async def async_promotions(self) -> Sequence[Offer]:
        """Return what is on promotion now, if the shop lists that."""
        return ()
