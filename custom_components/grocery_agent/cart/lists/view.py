"""A list beside its journal, and the writes that change one of its lines."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.snapshot import Snapshot
from ..journal import EntryStatus, LineEntry, LineText, LineWrite
from ..shop import ListCart, ListLine
from .landing import lookalikes
from .lines import wording_of


class ListView:
    """One list at one moment. All that we send of one food shares a line, whichever plan it is for."""

    def __init__(self, cart: ListCart, lines: Sequence[ListLine], snapshot: Snapshot) -> None:
        """Index the lines, and the open entries on them."""
        self.cart = cart
        self.snapshot = snapshot
        self.lines = {line.uid: line for line in lines}
        self.open_lines = [line for line in lines if not line.done]
        self._entries: dict[str, list[LineEntry]] = {line.uid: [] for line in self.open_lines}
        for entry in snapshot.state.journal:
            if entry.ref in self._entries and entry.is_open_on(cart.id, entry.ref):
                self._entries[entry.ref].append(entry)

    def entries_on(self, line: ListLine | None) -> list[LineEntry]:
        """Return the open entries on a line."""
        return self._entries.get(line.uid, []) if line else []

    def changeable(self, key: str) -> list[LineEntry]:
        """Return the entries for a key that are on an open line of ours."""
        return [
            entry for entries in self._entries.values() for entry in entries if entry.ours and entry.need.key == key
        ]

    def line_of(self, entry: LineEntry) -> ListLine:
        """Return the line that an open entry is on."""
        return self.lines[entry.ref or ""]

    def closed(self, entry: LineEntry, status: EntryStatus) -> LineEntry:
        """Return an entry as it is once it has left its line today."""
        return replace(entry, status=status, day=self.snapshot.today, ref=None)

    def rewrite(self, line: ListLine | None, entries: Sequence[LineEntry]) -> LineWrite:
        """Return the write that leaves a line with these entries. With none of ours open, it is as it was."""
        if ours := [entry for entry in entries if entry.status is EntryStatus.OPEN and entry.ours]:
            return self.write(line, wording_of(ours, line, self.cart, self.snapshot), entries)
        assert line is not None
        first = next(entry for entry in self.entries_on(line) if entry.ours)
        if first.borrowed:
            return self.write(line, first.was or (line.name, ""), entries)
        # A ticked line comes back only for an owner that changed its mind: an old one is just cleared away.
        return self.write(line, None, entries) if entries else self.write(line, first.was, done=bool(first.was))

    def write(
        self, line: ListLine | None, wording: LineText | None, entries: Sequence[LineEntry] = (), *, done: bool = False
    ) -> LineWrite:
        """Return the write that adds, changes or deletes a line."""
        return LineWrite(
            shop=self.cart.id,
            ref=line.uid if line else None,
            wording=wording,
            done=done,
            entries=tuple(entries),
            lookalikes=lookalikes(wording, self.lines.values()),
        )
