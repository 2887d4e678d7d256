"""A line that is ticked off while we watch is a purchase."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import count, takewhile

from homeassistant.core import callback

from ...const import DAY, LOGGER
from ...coordinator import GroceryCoordinator
from ...core.memo import digest
from ...core.state import State
from ...errors import GroceryError, ShopError
from ...food.amounts.measure import amount_of
from ...food.need import Purpose
from ...history.ledger.entry import TICK, Entry, EntryItem, EntryKind
from ...history.ledger.ledger import Ledger
from ...history.purchase import Chooser
from ...limits import MAX_LINE_CHARS, MAX_QUANTITY
from ...recipes.needs import merge_needs
from ..journal import EntryStatus, LineEntry
from ..shop import ListCart, ListLine
from .lines import read_line, reads_as


class TickWatcher:
    """Writes ticks to the ledger, and takes them back when a line is unticked."""

    def __init__(self, coordinator: GroceryCoordinator, cart: ListCart) -> None:
        """Watch a list until the entry unloads."""
        self._coordinator = coordinator
        self._cart = cart
        self._done: dict[str, bool] = {}
        self._reopening: set[str] = set()
        self._in_order = asyncio.Lock()
        coordinator.entry.async_on_unload(cart.async_subscribe(self._async_look))
        self._async_look()

    def expect_reopening(self, uid: str) -> None:
        """Note that we are about to use a ticked line again, which retracts nothing."""
        if self._done.get(uid):
            self._reopening.add(uid)

    @callback
    def _async_look(self) -> None:
        try:
            lines = self._cart.lines()
        except ShopError:
            return
        flipped = [line for line in lines if self._done.get(line.uid, line.done) != line.done]
        self._done = {line.uid: line.done for line in lines}
        opened_by_us = {line.uid for line in flipped if not line.done} & self._reopening
        self._reopening -= opened_by_us
        if flipped := [line for line in flipped if line.uid not in opened_by_us]:
            self._coordinator.entry.async_create_task(self._coordinator.hass, self._async_record(flipped), "ticks")

    async def _async_record(self, lines: list[ListLine]) -> None:
        coordinator = self._coordinator
        today = coordinator.today
        async with self._in_order:
            try:
                await coordinator.async_with_files(lambda files: self._write(files.ledger, lines, today))
                await coordinator.async_update(lambda state: self._with_ticks(state, lines, today))
            except GroceryError as err:
                if not coordinator.closed:
                    LOGGER.error("Could not record what was ticked off: %s", err)
        await coordinator.async_refresh_in_background()

    def _write(self, ledger: Ledger, lines: list[ListLine], today: date) -> None:
        """Append a purchase for each ticked line, and remove the last one of each that was unticked. Blocks."""
        known = {entry.id for entry in ledger.entries()}
        bought, retracted = [], []
        for line in lines:
            if line.done and line.name.strip():
                free = next(entry_id for entry_id in self._entry_ids(line, today) if entry_id not in known)
                bought.append(Entry(id=free, kind=EntryKind.ORDER, date=today, source=TICK, items=(self._item(line),)))
            elif not line.done:
                # A line that comes back later than the next day is wanted again, which is how Bring! is used.
                days = (takewhile(known.__contains__, self._entry_ids(line, day)) for day in (today - DAY, today))
                retracted += [entry_id for ticks in days for entry_id in ticks][-1:]
        ledger.append(bought)
        if retracted:
            ledger.remove(retracted)

    def _with_ticks(self, state: State, lines: list[ListLine], today: date) -> State:
        by_uid = {line.uid: line for line in lines}

        def flip(entry: LineEntry) -> LineEntry:
            line = by_uid.get(entry.ref or "") if entry.shop == self._cart.id else None
            if line and line.done and entry.status is EntryStatus.OPEN:
                return replace(entry, status=EntryStatus.BOUGHT, day=today)
            if line and not line.done and entry.status is EntryStatus.BOUGHT and entry.day >= today - DAY:
                return replace(entry, status=EntryStatus.OPEN) if reads_as(line, entry.wording) else entry
            return entry

        return replace(state, journal=tuple(map(flip, state.journal)))

    def _entry_ids(self, line: ListLine, day: date) -> Iterator[str]:
        """Yield the ids of a line's first, second and later ticks on a day, since we use ticked lines again."""
        mark = digest(self._cart.id, line.uid, line.description)
        return (f"tick-{day}-{mark}-{number}" for number in count(1))

    def _item(self, line: ListLine) -> EntryItem:
        snapshot = self._coordinator.current()
        vocabulary = snapshot.files.vocabulary
        entries = [
            entry
            for entry in snapshot.state.journal
            if (entry.shop, entry.ref) == (self._cart.id, line.uid)
            and (entry.status is EntryStatus.OPEN or entry.day == snapshot.today)
            and reads_as(line, entry.wording)
        ]
        entries = [entry for entry in entries if entry.status is EntryStatus.OPEN] or entries
        if entries:
            need = merge_needs([entry.need for entry in entries], vocabulary, snapshot.files.language)[0]
            name, food, amount, packs = need.name, need.food, need.amount, need.packs
            asked_for = need.purpose is Purpose.REQUEST or entries[0].borrowed
            for_recipe = need.for_recipe and not entries[0].borrowed
        else:
            meaning = read_line(line, snapshot)
            name, food, amount, packs = meaning.name, meaning.food, amount_of(meaning, vocabulary), None
            asked_for, for_recipe = True, False
        if amount and amount.quantity > MAX_QUANTITY:
            amount = None
        return EntryItem(
            name=(name.strip() or line.name)[:MAX_LINE_CHARS],
            food=food,
            quantity=amount.quantity if amount else None,
            unit=amount.unit if amount else None,
            packs=packs,
            by=Chooser.PERSON if asked_for else Chooser.AGENT,
            for_recipe=for_recipe,
        )
