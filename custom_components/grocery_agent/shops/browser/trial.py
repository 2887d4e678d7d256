"""Sees a shop's fees for a list by putting it in the cart and taking it out again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...cart.packs.journal import LOOSE, TRIAL, Claim
from ...cart.packs.reconciler import Reconciler
from ...cart.shop import CartContents
from ...products.offer import Offer, Packs
from ...store import Document

# After this, such packs in the cart may well be a person's, so they are named and left.
TRIAL_LIFE: Final = timedelta(days=1)


class Trial:
    """Claims packs in the shop's journal, so that they come out again after a failure or a restart too."""

    def __init__(self, reconciler: Reconciler) -> None:
        """Use a shop's journal. Every method is called under the cart's lock."""
        self._reconciler = reconciler

    def claim(self, offer: Offer) -> Claim:
        """Return the claim on a product's packs that are to come out at the next undo."""
        self._reconciler.journal.trial_at = dt_util.utcnow()
        return self._reconciler.journal.claim(TRIAL, "", offer)

    async def async_add(self, packs: Sequence[Packs]) -> tuple[CartContents, bool]:
        """Put packs in the cart, and return the cart and whether they all went in."""
        reconciler = self._reconciler
        await reconciler.async_reconcile()
        before, landed = Counter(reconciler.contents.counts), Counter[str]()
        for each in packs:
            had = (claim := self.claim(each.offer)).settled
            await reconciler.async_change(claim, each.count)
            landed[each.offer.id] = claim.settled - had
        await reconciler.async_reconcile()
        cart = reconciler.contents
        gained = Counter(cart.counts) - before
        # A row may word a product differently from its card. If the numbers agree, such rows are ours.
        if (unknown := gained - landed).total() == (landed - gained).total():
            for product, count in unknown.items():
                self.claim(cart.offers[product]).held += count
        await reconciler.async_save()
        return cart, gained.total() == landed.total() == sum(each.count for each in packs)

    async def async_undo(self) -> list[str]:
        """Take the packs out, never one that was there before or came on top, and name those that stay in."""
        reconciler, journal = self._reconciler, self._reconciler.journal
        if not (claims := journal.claims_of(TRIAL)):
            return []
        is_recent = journal.trial_at is not None and dt_util.utcnow() - journal.trial_at < TRIAL_LIFE
        await reconciler.async_reconcile()
        for claim in claims:
            if claim.held and is_recent:
                await reconciler.async_change(claim, -claim.held)
        journal.claims = [claim for claim in journal.claims if claim not in claims or (claim.held and is_recent)]
        await reconciler.async_save()
        return [claim.offer.name for claim in claims if claim.held]

    async def async_migrate(self, hass: HomeAssistant, shop_id: str) -> None:
        """Move what format version 1 kept in a file of its own into the journal."""
        document, journal = Document(hass, f"trial.{shop_id}", _Version1), self._reconciler.journal
        if loans := (await document.async_load_or(_Version1())).loans:
            for loan in loans:
                self.claim(loan.offer).held += loan.packs
                journal.seen.setdefault(LOOSE, {})[loan.offer.id] = loan.before + loan.packs
                journal.trial_at = loan.at
            await self._reconciler.async_save()
        await document.async_remove()


@dataclass(frozen=True)
class _Version1Packs:
    offer: Offer
    before: int
    packs: int
    at: datetime


@dataclass(frozen=True)
class _Version1:
    loans: tuple[_Version1Packs, ...] = ()
