"""Stores the built-in list and the lists' journal, with ticks in a small file of their own."""

from dataclasses import dataclass, replace
from datetime import date

from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import ulid_now

from ..cart.journal import EntryStatus
from ..store import Document
from .state import State


@dataclass(frozen=True)
class Stamped:
    """A state whose lists are as last written in full. Later ticks name them by the stamp."""

    state: State
    stamp: str = ""


@dataclass(frozen=True)
class _Ticks:
    """What was ticked since, by position. It is void once the lists are written with another stamp."""

    stamp: str
    lines: tuple[tuple[int, bool], ...] = ()
    entries: tuple[tuple[int, EntryStatus, date], ...] = ()

    def apply(self, state: State) -> State:
        """Return a state with these ticks."""
        lines, journal = list(state.shopping_list), list(state.journal)
        for index, done in self.lines:
            lines[index] = replace(lines[index], done=done)
        for index, status, day in self.entries:
            journal[index] = replace(journal[index], status=status, day=day)
        return replace(state, shopping_list=tuple(lines), journal=tuple(journal))


class ListStore:
    """Loads and saves as a Document does. A walk through the shop is dozens of ticks, so each must write little."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Name the two files."""
        self._lists = Document(hass, "list", Stamped)
        self._ticks = Document(hass, "ticks", _Ticks)
        self.written: Stamped | None = None

    async def async_load(self) -> State | None:
        """Return a state that holds only the lists' fields, or None if there never was one."""
        if (written := await self._lists.async_load()) is None:
            return None
        self.written = written
        return await self.async_with_ticks(written)

    async def async_with_ticks(self, written: Stamped) -> State:
        """Return a state with what was ticked since it was written."""
        ticks = await self._ticks.async_load_or(_Ticks(""))
        return ticks.apply(written.state) if ticks.stamp == written.stamp else written.state

    async def async_save(self, state: State) -> None:
        """Write just the ticks if nothing else changed, and raise if that fails."""
        if (written := self.written) and (ticks := _ticks_since(written, state)).apply(written.state) == state:
            await self._ticks.async_save(ticks)
        else:
            # If the save is cancelled, there is no telling which stamp is on the disk.
            self.written = None
            await self._lists.async_save(written := Stamped(state, ulid_now()))
            self.written = written


def _ticks_since(written: Stamped, state: State) -> _Ticks:
    lines = enumerate(zip(written.state.shopping_list, state.shopping_list, strict=False))
    entries = enumerate(zip(written.state.journal, state.journal, strict=False))
    return _Ticks(
        written.stamp,
        tuple((index, new.done) for index, (old, new) in lines if new != old),
        tuple((index, new.status, new.day) for index, (old, new) in entries if new != old),
    )
