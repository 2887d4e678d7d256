"""See a shop's fees for a list by putting it in the cart and taking it out again."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from homeassistant.core import HomeAssistant

from ..errors import ShopError, ShopUnavailableError
from ..planning.offer import Offer, Packs
from ..shops.base import ProductCart
from ..storage.store import DamagedStoreError, Document


@dataclass(frozen=True, slots=True)
class _Tried:
    offer: Offer
    before: int
    added: int


@dataclass(frozen=True, slots=True)
class _Record:
    tried: tuple[_Tried, ...] = ()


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

    async def async_add(self, packs: Sequence[Packs]) -> bool:
        """Put packs in the cart, and return whether they all went in."""
        counts, complete = (await self._cart.async_contents()).counts, True
        for each in packs:
            before = counts.get(each.offer.id, 0)
            await self._async_record(*self._record.tried, _Tried(each.offer, before, each.count))
            try:
                complete &= await self._cart.async_change(each.offer, each.count) == before + each.count
            except ShopUnavailableError:
                raise
            except ShopError:
                complete = False
        return complete

    async def async_undo(self) -> None:
        """Take out what is left of a trial, and never a pack that was there before it or came on top."""
        if not self._record.tried:
            return
        counts = (await self._cart.async_contents()).counts
        while self._record.tried:
            last = self._record.tried[-1]
            if (packs := min(counts.get(last.offer.id, 0) - last.before, last.added)) > 0:
                await self._cart.async_change(last.offer, -packs)
            await self._async_record(*self._record.tried[:-1])

    async def _async_record(self, *tried: _Tried) -> None:
        await self._document.async_save(_Record(tried))
        self._record = _Record(tried)
