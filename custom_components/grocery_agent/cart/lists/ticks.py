"""Sees what people do to a list: a tick is a purchase, an untick takes it back, and a deletion is neither."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Final

from homeassistant.core import callback

from ...const import BUILT_IN_LIST, EARLIEST_DAY, LOGGER
from ...coordinator import GroceryCoordinator
from ...core.state import State
from ...errors import GroceryError, ShopError
from ...store import Cache
from ..journal import EntryStatus, LineWrite
from ..shop import ListCart, ListLine
from .events import ListEvents, with_events, write_ticks

# With this many lines gone between two looks, someone has shopped and cleared the list.
_SHOPPING_TRIP: Final = 3


@dataclass(frozen=True)
class _Remembered:
    """The household's own open lines on another integration's list. Ours are in the journal."""

    lines: tuple[ListLine, ...] = ()
    day: date = date.min


class TickWatcher:
    """Compares each sight of a list with the last, also across a restart."""

    def __init__(self, coordinator: GroceryCoordinator, cart: ListCart) -> None:
        """Prepare to watch a list."""
        self._coordinator = coordinator
        self._cart = cart
        # By uid, as last seen. None until the list has been seen since set-up.
        self._seen: dict[str, ListLine] | None = None
        self._remembered = Cache(coordinator.hass, f"lines.{cart.id}", _Remembered())
        self._being_recorded: Counter[str] = Counter()
        self._in_order = asyncio.Lock()

    async def async_start(self) -> None:
        """Watch until the entry unloads."""
        if self._cart.id != BUILT_IN_LIST:
            await self._remembered.async_open(self._coordinator.entry)
        self._coordinator.entry.async_on_unload(self._cart.async_subscribe(self._async_look))
        self._async_look()

    async def async_catch_up(self) -> None:
        """Look at the list, and wait until the ledger and the journal have all that was seen."""
        self._async_look()
        async with self._in_order:
            pass

    @callback
    def async_note_write(self, write: LineWrite, line: ListLine | None) -> None:
        """Take a write of ours as seen, so that it passes for nobody's tick."""
        if self._seen is not None:
            self._seen.pop(write.ref or "", None)
            if line:
                self._seen[line.uid] = replace(line, done=write.done)

    @callback
    def _async_look(self) -> None:
        coordinator, cart = self._coordinator, self._cart
        try:
            lines = {line.uid: line for line in cart.lines()}
        except ShopError:
            return
        if coordinator.today < EARLIEST_DAY:
            return
        state, is_live = coordinator.state, cart.is_live and self._seen is not None
        on_record = self._on_record(state)
        before = {uid: line for uid, (line, _) in on_record.items()} | (self._seen or {})
        # Nothing can be said yet of a line that we are writing to, or that may be on a page that we cannot read.
        unknown = {write.ref for write in state.writes if write.shop == cart.id}
        if cart.is_cut_off(list(lines.values())):
            unknown |= before.keys() - lines.keys()
        known = {uid: line for uid, line in before.items() if uid not in unknown}
        events = self._compare(known, lines, is_live=is_live)
        unwitnessed = {uid: day for uid, (_, day) in on_record.items() if uid not in (self._seen or ())}
        self._seen = lines | {uid: line for uid, line in before.items() if uid in unknown}
        self._remember(state)
        if events.uids:
            self._being_recorded.update(events.uids)
            record = self._async_record(replace(events, since=unwitnessed))
            coordinator.entry.async_create_task(coordinator.hass, record, "ticks")

    def _on_record(self, state: State) -> dict[str, tuple[ListLine, date]]:
        """Return by uid the lines that our records have as open, and since when."""
        remembered = self._remembered.value
        theirs = {line.uid: (line, remembered.day) for line in remembered.lines if self._seen is None}
        return theirs | {
            entry.ref: (ListLine(uid=entry.ref, name=text[0], description=text[1]), entry.day)
            for entry in state.journal
            if entry.ref and entry.is_open_on(self._cart.id, entry.ref) and not self._being_recorded[entry.ref]
            if (text := entry.wording or (entry.need.name, ""))
        }

    def _compare(self, before: Mapping[str, ListLine], lines: Mapping[str, ListLine], *, is_live: bool) -> ListEvents:
        flipped = [line for uid, line in lines.items() if uid in before and before[uid].done != line.done]
        ticked = [line for line in flipped if line.done]
        gone = [line for uid, line in before.items() if uid not in lines]
        doubtful = [line for line in gone if not (line.done or self._cart.was_deleted(line.uid))]
        # A line that is gone looks the same whether it was deleted, or ticked and cleared.
        has_shopped = bool(ticked) or any(line.done for line in gone) or len(doubtful) >= _SHOPPING_TRIP
        bought = doubtful if self._cart.hides_ticks or (has_shopped and not is_live) else []
        came_back = [line for uid, line in lines.items() if self._cart.hides_ticks and uid not in before]
        return ListEvents(
            ticked=[*ticked, *bought],
            unticked=[*(line for line in flipped if not line.done), *filter(self._was_bought, came_back)],
            gone=[line for line in gone if line not in bought],
        )

    def _was_bought(self, line: ListLine) -> bool:
        entries = self._coordinator.state.journal
        return any((one.shop, one.ref, one.status) == (self._cart.id, line.uid, EntryStatus.BOUGHT) for one in entries)

    def _remember(self, state: State) -> None:
        if self._cart.id == BUILT_IN_LIST or self._seen is None:
            return
        ours = {entry.ref for entry in state.journal if entry.ours and entry.is_open_on(self._cart.id, entry.ref)}
        theirs = tuple(line for line in self._seen.values() if not line.done and line.uid not in ours)
        if theirs != self._remembered.value.lines:
            self._remembered.async_set(_Remembered(theirs, self._coordinator.today))

    async def _async_record(self, events: ListEvents) -> None:
        coordinator, shop = self._coordinator, self._cart.id
        async with self._in_order:
            snapshot = coordinator.current()
            try:
                if events.ticked or events.unticked:
                    await coordinator.async_with_files(lambda files: write_ticks(files.ledger, shop, events, snapshot))
                await coordinator.async_update(lambda state: with_events(state, shop, events, snapshot.today))
            except GroceryError as err:
                if not coordinator.closed:
                    LOGGER.error("Could not record what was ticked off: %s", err)
            finally:
                self._being_recorded -= Counter(events.uids)
        await coordinator.async_refresh_in_background()
