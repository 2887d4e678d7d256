"""See a shop's fees for a list by putting it in the cart and taking it out again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...cart.shop import CartContents, ProductCart
from ...errors import ShopError, ShopUnavailableError
from ...products.offer import Offer, Packs
from ...store import DamagedStoreError, Document

# After this, such packs in the cart may well be a person's, so they are named and left.
LOAN_LIFE: Final = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class TrialPacks:
    """Packs that are in the cart for a while, on top of those that were there before."""

    offer: Offer
    before: int
    packs: int
    at: datetime = field(default_factory=dt_util.utcnow)


@dataclass(frozen=True, slots=True)
class _Record:
    loans: tuple[TrialPacks, ...] = ()


class Trial:
    """Records each pack before it goes in, so that it comes out again after a failure or a restart too."""

    def __init__(self, hass: HomeAssistant, cart: ProductCart) -> None:
        """Name the record. All but async_load is called under the fill lock."""
        self._cart = cart
        self._document = Document(hass, f"trial.{cart.id}", _Record)
        self._record = _Record()

    async def async_load(self) -> None:
        """Read the record."""
        with suppress(DamagedStoreError):
            self._record = await self._document.async_load() or self._record

    async def async_add(self, packs: Sequence[Packs]) -> tuple[CartContents, bool]:
        """Put packs in the cart, and return the cart and whether they all went in."""
        before = (await self._cart.async_contents()).counts
        landed: Counter[str] = Counter()
        for each in packs:
            had = before.get(each.offer.id, 0)
            await self._async_record(*self._record.loans, TrialPacks(each.offer, had, each.count))
            landed[each.offer.id] = (await self._async_change(each.offer, each.count) or had) - had
        cart = await self._cart.async_contents()
        gained = Counter(cart.counts) - Counter(before)
        # A row may word a product differently from its card. If the numbers agree, such rows are ours.
        if (unknown := gained - landed) and unknown.total() == (landed - gained).total():
            rows = (
                TrialPacks(cart.offers[product], before.get(product, 0), count) for product, count in unknown.items()
            )
            await self._async_record(*self._record.loans, *rows)
        return cart, gained.total() == landed.total() == sum(each.count for each in packs)

    async def async_take_over(self, loans: Iterable[TrialPacks]) -> None:
        """Record packs that are in the cart already, to come out at the next undo."""
        await self._async_record(*self._record.loans, *loans)

    async def async_undo(self) -> list[str]:
        """Take the packs out, never one that was there before or came on top, and name those that stay in."""
        kept: list[str] = []
        counts = dict((await self._cart.async_contents()).counts) if self._record.loans else {}
        for loan in self._record.loans:
            packs = min(counts.get(loan.offer.id, 0) - loan.before, loan.packs)
            current = dt_util.utcnow() - loan.at < LOAN_LIFE
            if packs > 0 and not (current and await self._async_change(loan.offer, -packs) is not None):
                kept.append(loan.offer.name)
                if current:
                    continue
            elif packs > 0:
                counts[loan.offer.id] -= packs
            await self._async_record(*(other for other in self._record.loans if other is not loan))
        return kept

    async def _async_change(self, offer: Offer, packs: int) -> int | None:
        """Return a product's new count, or None if the shop would not change it."""
        try:
            return await self._cart.async_change(offer, packs)
        except ShopUnavailableError:
            raise
        except ShopError:
            return None

    async def _async_record(self, *loans: TrialPacks) -> None:
        await self._document.async_save(_Record(loans))
        self._record = _Record(loans)
