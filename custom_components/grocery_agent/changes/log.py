"""The last changes, each in a file of its own so that a command writes only its own."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

from homeassistant.core import HomeAssistant

from ..cart.removal import Removals
from ..core.parts import Part
from ..core.recording import RulesEdit
from ..core.state import State
from ..errors import GroceryError
from ..food.diets.diet import Diet
from ..recipes.folder.edits import FileEdit
from ..store import Document, NotSavedError

CHANGES_KEPT: Final = 10
# Ratings, picks and stock reports have places of their own, so an evening of them pushes out no plan.
_MINOR_KEPT: Final = 5


@dataclass(frozen=True, kw_only=True)
class Change:
    """One command's effects, with all that it takes to undo them."""

    id: str
    number: int
    user: str | None = None
    summary: tuple[str, ...] = ()
    # It holds only the parts that were changed.
    before: State = field(default_factory=State)
    # Each of those parts, with its mark afterwards.
    marks: tuple[tuple[Part, str], ...] = ()
    rules: tuple[RulesEdit, ...] = ()
    files: tuple[FileEdit, ...] = ()
    # The topics of another person's entries that this one asked for too.
    repeated: frozenset[str] = frozenset()
    removals: Removals = field(default_factory=Removals)
    shops: frozenset[str] = frozenset()
    # The keys that it wrote to those carts, and by key the household's own packs or lines that it stopped counting on.
    keys: frozenset[str] = frozenset()
    released: Mapping[str, int] = field(default_factory=dict)
    # The diet and `avoid` afterwards, to tell what was added to them since.
    diet: Diet = Diet.ANY
    avoid: frozenset[str] = frozenset()

    @property
    def touched(self) -> set[object]:
        """Return the parts, the rules' topics and the files that it changed."""
        topics = (topic for edit in self.rules for topic in edit.topics)
        return {*(part for part, _ in self.marks), *self.repeated, *topics, *(("file", one.path) for one in self.files)}


class ChangeLog:
    """The changes that can be undone. Those who read or change it hold its lock."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Name the files, which are not needed to start."""
        self.lock = asyncio.Lock()
        self._documents = [Document(hass, f"change.{slot}", Change) for slot in range(CHANGES_KEPT + _MINOR_KEPT)]
        self._slots: list[Change | None] = []

    async def async_prepare(self) -> None:
        """Read the files ahead of the first command."""
        await self._documents[0].async_prepare()
        async with self.lock:
            await self.async_changes()

    async def async_changes(self) -> list[Change]:
        """Return the changes, newest first."""
        if not self._slots:
            self._slots = await asyncio.gather(*map(_async_load, self._documents))
        return sorted(filter(None, self._slots), key=lambda change: -change.number)

    async def async_add(self, change: Change, *, is_minor: bool) -> None:
        """Keep a change in the place of the oldest of its kind."""
        slots = range(CHANGES_KEPT, len(self._documents)) if is_minor else range(CHANGES_KEPT)
        slot = min(slots, key=lambda slot: old.number if (old := self._slots[slot]) else 0)
        self._slots[slot] = change
        # Home Assistant logs the failure, and the change can still be undone until a restart.
        with suppress(NotSavedError):
            await self._documents[slot].async_save(change)

    async def async_remove(self, change: Change) -> None:
        """Forget a change that was undone."""
        slot = self._slots.index(change)
        self._slots[slot] = None
        await self._documents[slot].async_remove()


async def _async_load(document: Document[Change]) -> Change | None:
    with suppress(GroceryError):
        return await document.async_load()
    return None
