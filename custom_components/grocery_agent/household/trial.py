"""See a shop's fees for a list by putting it in the cart and taking it out again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from homeassistant.core import HomeAssistant

from ..errors import ShopError, ShopUnavailableError
from ..planning.offer import Offer, Packs
from ..shops.base import CartContents, ProductCart
from ..storage.store import DamagedStoreError, Document


@dataclass(frozen=True, slots=True)
class Loan:
    """Packs that are in the cart for a while, on top of those that were there before."""

    offer: Offer
    before: int
    packs: int


@dataclass(frozen=True, slots=True)
class _Record:
    loans: tuple[Loan, ...] = ()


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
            await self._async_record(*self._record.loans, Loan(each.offer, had, each.count))
            landed[each.offer.id] = (await self._async_change(each.offer, each.count) or had) - had
        cart = await self._cart.async_contents()
        gained = Counter(cart.counts) - Counter(before)
        # A row may word a product differently from its card. If the numbers agree, such rows are ours.
        if (unknown := gained - landed) and unknown.total() == (landed - gained).total():
            rows = (Loan(cart.offers[product], before.get(product, 0), count) for product, count in unknown.items())
            await self._async_record(*self._record.loans, *rows)
        return cart, gained.total() == landed.total() == sum(each.count for each in packs)

    async def async_take_over(self, loans: Iterable[Loan]) -> None:
        """Record packs that are in the cart already, to come out at the next undo."""
        await self._async_record(*self._record.loans, *loans)

    async def async_undo(self) -> list[str]:
        """Take the packs out, never one that was there before or came on top, and name those that the shop kept."""
        kept: list[str] = []
        counts = (await self._cart.async_contents()).counts if self._record.loans else {}
        while self._record.loans:
            *rest, last = self._record.loans
            packs = min(counts.get(last.offer.id, 0) - last.before, last.packs)
            if packs > 0 and await self._async_change(last.offer, -packs) is None:
                kept.append(last.offer.name)
            await self._async_record(*rest)
        return kept

    async def _async_change(self, offer: Offer, packs: int) -> int | None:
        """Return a product's new count, or None if the shop would not change it."""
        try:
            return await self._cart.async_change(offer, packs)
        except ShopUnavailableError:
            raise
        except ShopError:
            return None

    async def _async_record(self, *loans: Loan) -> None:
        await self._document.async_save(_Record(loans))
        self._record = _Record(loans)
