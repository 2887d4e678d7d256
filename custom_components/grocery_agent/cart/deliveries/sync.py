"""Bring a shop's deliveries into the ledger: the last eight weeks at once, older ones a few at a time."""

import asyncio
from collections.abc import Sequence
from datetime import timedelta
from typing import Final

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...coordinator import GroceryCoordinator
from ...core.polling import async_poll
from ...errors import GroceryError, ShopUnavailableError
from ...history.imports import async_import
from ...history.ledger.entry import Entry
from ..packs.sync import ProductSync
from ..shop import Delivery, History, OrderLine
from .entries import entry_id, entry_of
from .learning import Learner

SYNC_INTERVAL: Final = timedelta(minutes=30)
RECENT: Final = timedelta(weeks=8)
OLD_PER_SYNC: Final = 4


class DeliverySync:
    """Follows one shop's cart and deliveries, by itself and before each plan."""

    def __init__(self, coordinator: GroceryCoordinator, sync: ProductSync, history: History) -> None:
        """Take the shop's cart and history."""
        self._coordinator = coordinator
        self._sync = sync
        self._history = history
        self._learner = Learner(coordinator, sync)
        self._syncing = asyncio.Lock()
        self._unreadable: set[str] = set()
        self._has_polled = False

    @callback
    def async_start(self) -> None:
        """Poll from start-up on."""
        coordinator, name = self._coordinator, f"deliveries of {self._sync.cart.name}"
        failure = f"The {name} could not be read"
        async_poll(coordinator.hass, coordinator.entry, name, SYNC_INTERVAL, self._async_poll, failure=failure)

    async def async_import_recent(self) -> str | None:
        """Import the new deliveries, and return a note if that failed."""
        try:
            await self._async_import_unless_filling(0)
        except GroceryError as err:
            return self._coordinator.say("cart.history_unread", shop=self._sync.cart.name, cause=err)
        return None

    async def _async_poll(self) -> None:
        # The first poll leaves the requests that a shop allows to the first plan.
        old, self._has_polled = OLD_PER_SYNC if self._has_polled else 0, True
        try:
            await self._async_import_unless_filling(old)
        finally:
            await self._coordinator.async_update_derived()

    async def _async_import_unless_filling(self, old: int) -> None:
        async with self._syncing:
            # A fill reconciles for itself.
            if not self._sync.lock.locked():
                async with self._sync.lock:
                    await self._async_import(old)

    async def _async_import(self, old: int) -> None:
        coordinator, reconciler = self._coordinator, self._sync.reconciler
        await reconciler.async_reconcile()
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
                    if delivery.date < coordinator.today - RECENT:
                        self._unreadable.add(delivery.id)
                    failure = err
        finally:
            await async_import(coordinator, sorted(entries, key=lambda entry: entry.date))
            for coming in list(reconciler.journal.coming.values()):
                if self._is_imported(coming.delivery):
                    del reconciler.journal.coming[coming.delivery.id]
            await reconciler.async_save()
        if failure:
            raise failure

    def _is_imported(self, delivery: Delivery) -> bool:
        return entry_id(self._sync.cart.id, delivery) in self._coordinator.state.imported

    def _due(self, old: int) -> list[Delivery]:
        """Return the deliveries to fetch now. The oldest come first, so that a later correction has the last word."""
        reconciler, first = self._sync.reconciler, self._coordinator.today - RECENT
        missing = [
            delivery
            for delivery in reconciler.deliveries
            if delivery.arrived and not self._is_imported(delivery) and delivery.id not in self._unreadable
        ]
        recent = [
            delivery for delivery in missing if delivery.date >= first or delivery.id in reconciler.journal.coming
        ]
        return sorted(recent + [each for each in missing if each not in recent][:old], key=lambda each: each.date)

    async def _async_entry(self, delivery: Delivery) -> Entry:
        sync = self._sync
        lines: Sequence[OrderLine]
        if coming := sync.reconciler.journal.coming.get(delivery.id):
            lines = await self._learner.async_learn(delivery, coming.lines)
        else:
            lines = await self._history.async_delivery_lines(delivery)
        arrived = (line.offer for line in lines if line.packs > line.missing)
        sync.finder.memory.note_products(arrived, dt_util.start_of_local_day(delivery.date))
        return entry_of(delivery, lines, sync.reconciler.journal, sync.cart.id)
