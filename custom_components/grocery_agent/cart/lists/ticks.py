"""Sees what people do to a list: a tick is a purchase, an untick takes it back, and a deletion is neither."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from datetime import date

from homeassistant.core import callback

from ...const import BUILT_IN_LIST, EARLIEST_DAY, LOGGER
from ...coordinator import GroceryCoordinator
from ...core.recording import recording
from ...core.state import State
from ...errors import GroceryError, ShopError
from ...store import Cache
from ..journal import EntryStatus, LineEntry, LineWrite
from ..shop import ListCart, ListLine
from .events import ListEvents, with_events, write_ticks

# By uid.
type Lines = Mapping[str, ListLine]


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
        on_record = self._on_record(coordinator.state)
        before = {uid: line for uid, (line, _) in on_record.items()} | (self._seen or {})
        unwitnessed = {uid: day for uid, (_, day) in on_record.items() if uid not in (self._seen or ())}
        undecided = self._undecided(before, lines)
        events = self._compare(_without(before, undecided), _without(lines, undecided))
        self._seen = _without(lines, undecided) | {uid: before[uid] for uid in undecided & before.keys()}
        self._remember(coordinator.state)
        if events.uids:
            self._being_recorded.update(events.uids)
            record = self._async_record(replace(events, since=unwitnessed))
            coordinator.entry.async_create_task(coordinator.hass, record, "ticks")

    def _undecided(self, before: Lines, lines: Lines) -> set[str]:
        """Return the lines that we are writing to, and those that may be on a page that we cannot read."""
        writes = [write for write in self._coordinator.state.writes if write.shop == self._cart.id]
        adding = {write.wording for write in writes if write.ref is None}
        uids = {write.ref for write in writes if write.ref}
        uids |= {uid for uid, line in lines.items() if uid not in before and line.text in adding}
        is_cut_off = (room := self._cart.room()) is not None and room <= 0
        return uids | (before.keys() - lines.keys()) if is_cut_off else uids

    def _on_record(self, state: State) -> dict[str, tuple[ListLine, date]]:
        """Return by uid the lines as our records have them, and since when. Once we watch, only open ones matter."""
        is_first_look, remembered = self._seen is None, self._remembered.value
        ours = {
            entry.ref: (_as_line(entry.ref, entry), entry.day)
            for entry in state.journal
            if entry.ref and entry.shop == self._cart.id and not self._being_recorded[entry.ref]
            if entry.status is EntryStatus.OPEN or (is_first_look and entry.status is EntryStatus.BOUGHT)
        }
        return ours | {line.uid: (line, remembered.day) for line in remembered.lines if is_first_look}

    def _compare(self, before: Lines, lines: Lines) -> ListEvents:
        cart, is_first_look = self._cart, self._seen is None
        flipped = [line for uid, line in lines.items() if uid in before and before[uid].done != line.done]
        ticked = [line for line in flipped if line.done]
        gone = [line for uid, line in before.items() if uid not in lines and not (line.done and cart.hides_ticks)]
        # A line that is gone looks the same whether it was deleted, or ticked and cleared.
        doubtful = [line for line in gone if not (line.done or cart.was_deleted(line.uid))]
        has_shopped = len(ticked) + len(doubtful) >= cart.shopping_trip and (is_first_look or not cart.is_live)
        bought = doubtful if cart.hides_ticks or has_shopped else []
        # Where a tick hides a line, any line that appears may have been unticked.
        appeared = [line for uid, line in lines.items() if cart.hides_ticks and uid not in before and not is_first_look]
        return ListEvents(
            ticked=[*ticked, *bought],
            unticked=[*(line for line in flipped if not line.done), *appeared],
            gone=[line for line in gone if line not in bought],
        )

    def _remember(self, state: State) -> None:
        if self._cart.id == BUILT_IN_LIST or self._seen is None:
            return
        ours = {(entry.ref, entry.wording) for entry in state.journal if entry.is_open_on(self._cart.id, entry.ref)}
        theirs = tuple(line for line in self._seen.values() if not line.done and (line.uid, line.text) not in ours)
        if theirs != self._remembered.value.lines:
            self._remembered.async_set(_Remembered(theirs, self._coordinator.today))

    async def _async_record(self, events: ListEvents) -> None:
        coordinator, shop = self._coordinator, self._cart.id
        # A command that happened to see the ticks did not make them.
        recording.set(None)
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


def _without(lines: Lines, uids: Set[str]) -> dict[str, ListLine]:
    return {uid: line for uid, line in lines.items() if uid not in uids}


def _as_line(uid: str, entry: LineEntry) -> ListLine:
    name, description = entry.wording or (entry.need.name, "")
    return ListLine(uid=uid, name=name, description=description, done=entry.status is EntryStatus.BOUGHT)
