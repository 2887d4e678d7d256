"""Bring a shop's deliveries into the ledger: the last eight weeks at once, older ones a few at a time."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Final

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...coordinator import Household
from ...core.refresh import async_tidy
from ...errors import GroceryError, ShopUnavailableError, explain
from ...history.ledger.ledger import Entry
from ...history.orders.actions import async_import
from ...locale.phrases import say
from ...products.catalogue import Catalogue
from ..packs.sync import ProductSync
from ..shop import Delivery, History, OrderLine
from .entries import entry_id, entry_of
from .learning import Learner

SYNC_INTERVAL: Final = timedelta(minutes=30)
RECENT: Final = timedelta(weeks=8)
OLD_PER_SYNC: Final = 4


class DeliverySync:
    """Follows one shop's cart and deliveries, by itself and before each plan."""

    def __init__(self, household: Household, filler: ProductSync) -> None:
        """Follow the shop of a filler, which must have a history."""
        assert isinstance(filler.cart, History)
        assert isinstance(filler.cart, Catalogue)
        self._household = household
        self._filler = filler
        self._history: History = filler.cart
        self._learner = Learner(household, filler, filler.cart)
        self._syncing = asyncio.Lock()
        self._unreadable: set[str] = set()
        self._failing = False

    @callback
    def async_start(self) -> None:
        """Sync in the background from start-up on."""
        hass, entry = self._household.hass, self._household.entry

        @callback
        def async_sync_soon(when: datetime | object) -> None:
            # The first sync leaves the requests that a shop allows to the first plan.
            old = OLD_PER_SYNC if isinstance(when, datetime) else 0
            entry.async_create_background_task(hass, self._async_sync_quietly(old), f"sync {self._filler.cart.id}")

        self._household.before_planning.append(self.async_sync)
        entry.async_on_unload(async_at_started(hass, async_sync_soon))
        entry.async_on_unload(async_track_time_interval(hass, async_sync_soon, SYNC_INTERVAL))

    async def async_sync(self, old: int = 0) -> str | None:
        """Bring in what is new and some old deliveries, and return a note if that failed."""
        household = self._household
        async with self._syncing:
            # A fill looks for itself.
            if household.fill_lock.locked():
                return None
            async with household.fill_lock:
                try:
                    await self._async_bring_in(old)
                except GroceryError as err:
                    cause = explain(household.hass, err)
                    return say(household.language, "cart.history_unread", shop=self._filler.cart.name, cause=cause)
        return None

    async def _async_sync_quietly(self, old: int) -> None:
        failure = await self.async_sync(old)
        if failure and not self._failing:
            LOGGER.warning("%s", failure)
        elif self._failing and not failure:
            LOGGER.info("The deliveries of %s can be read again", self._filler.cart.name)
        self._failing = failure is not None
        await async_tidy(self._household)

    async def _async_bring_in(self, old: int) -> None:
        household, books = self._household, self._filler.books
        books.forget()
        await books.async_look()
        entries: list[Entry] = []
        failure = None
        try:
            for delivery in self._due(old):
                try:
                    entries.append(await self._async_entry(delivery))
                except ShopUnavailableError:
                    raise
                except GroceryError as err:
                    # One that fails must not hold up the rest. An old one waits for the next restart.
                    if delivery.date < household.today - RECENT:
                        self._unreadable.add(delivery.id)
                    failure = err
        finally:
            await async_import(household, sorted(entries, key=lambda entry: entry.date))
            for coming in list(books.tally.coming.values()):
                if self._is_imported(coming.delivery):
                    del books.tally.coming[coming.delivery.id]
            await books.async_save()
            await self._filler.finder.memory.async_save()
        if failure:
            raise failure

    def _is_imported(self, delivery: Delivery) -> bool:
        return entry_id(self._filler.cart.id, delivery) in self._household.state.imported

    def _due(self, old: int) -> list[Delivery]:
        """Return the deliveries to fetch now. The oldest come first, so that a later correction has the last word."""
        books, first = self._filler.books, self._household.today - RECENT
        missing = [
            delivery
            for delivery in books.deliveries
            if delivery.arrived and not self._is_imported(delivery) and delivery.id not in self._unreadable
        ]
        recent = [delivery for delivery in missing if delivery.date >= first or delivery.id in books.tally.coming]
        return sorted(recent + [each for each in missing if each not in recent][:old], key=lambda each: each.date)

    async def _async_entry(self, delivery: Delivery) -> Entry:
        filler = self._filler
        lines: Sequence[OrderLine]
        if coming := filler.books.tally.coming.get(delivery.id):
            lines = await self._learner.async_learn(delivery, coming.lines)
        else:
            lines = await self._history.async_delivery_lines(delivery)
        arrived = (line.offer for line in lines if line.packs > line.missing)
        filler.finder.memory.note_products(arrived, dt_util.start_of_local_day(delivery.date))
        return entry_of(delivery, lines, filler.books.tally, filler.cart.id)
