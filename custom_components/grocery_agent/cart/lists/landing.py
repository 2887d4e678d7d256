"""Whether a list shows a write, and what the journal then says."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...core.snapshot import Snapshot
from ...core.state import State
from ..journal import EntryStatus, LineEntry, LineText, LineWrite
from ..shop import ListLine
from .lines import read_line, reads_as


def lookalikes(wording: LineText | None, lines: Iterable[ListLine]) -> frozenset[str]:
    """Return the uids of the lines that say something already."""
    return frozenset(line.uid for line in lines if reads_as(line, wording))


def is_deleted(write: LineWrite, lines: Sequence[ListLine]) -> bool:
    """Return whether a write was to delete a line, and the list no longer has it."""
    return write.wording is None and all(line.uid != write.ref for line in lines)


def written_line(write: LineWrite, lines: Sequence[ListLine]) -> ListLine | None:
    """Return the line that a write made. Some lists give a changed line a new uid."""
    found = [
        line
        for line in lines
        if reads_as(line, write.wording)
        and (line.uid not in write.lookalikes or (line.uid == write.ref and line.done == write.done))
    ]
    return max(found, key=lambda line: (line.uid == write.ref, line.done == write.done), default=None)


def reworded_line(
    write: LineWrite, before: Sequence[ListLine], after: Sequence[ListLine], snapshot: Snapshot
) -> tuple[LineWrite, ListLine] | None:
    """Return the line that a list made of a write in words of its own, and the write as it turned out."""
    taken = {entry.ref for entry in snapshot.state.journal if entry.status is EntryStatus.OPEN and entry.ours}
    old = {line.uid: line for line in before}
    changed = [line for line in after if line != old.get(line.uid) and not line.done]
    if write.ref:
        return next(((write, line) for line in changed if line.uid == write.ref), None)
    changed = [line for line in changed if line.uid not in taken]
    for line in changed:
        is_only_new_line = len(changed) == 1 and line.uid not in old
        if is_only_new_line or read_line(line, snapshot).key == write.key:
            if line.uid not in old:
                return write, line
            # It was merged into a person's line, which gets its words back when ours leave.
            entries = tuple(replace(entry, borrowed=True, was=old[line.uid].text) for entry in write.entries)
            return replace(write, entries=entries), line
    return None


def with_landed(state: State, write: LineWrite, line: ListLine | None) -> State:
    """Return the state once a write has made a line what it is now, or has deleted it."""
    entries = []
    for entry in state.journal:
        if write.ref is None or (entry.shop, entry.ref) != (write.shop, write.ref):
            if entry not in write.revives:
                entries.append(entry)
        elif entry.status is not EntryStatus.OPEN:
            # The line was used again, so unticking it no longer says anything of the earlier purchase.
            entries.append(replace(entry, ref=None))
    entries += [
        replace(entry, ref=line.uid, wording=line.text) if line and entry.status is EntryStatus.OPEN else entry
        for entry in write.entries
    ]
    return replace(state, journal=tuple(entries))


def without_writes(state: State, writes: Sequence[LineWrite]) -> State:
    """Return the state with writes that are no longer in doubt."""
    return replace(state, writes=tuple(write for write in state.writes if write not in writes))


def with_rewritten(state: State, shop: str, lines: Sequence[ListLine]) -> State:
    """Return the state with each line that a person has rewritten marked as theirs from now on."""
    by_uid = {line.uid: line for line in lines}

    def seen(entry: LineEntry) -> LineEntry:
        line = by_uid.get(entry.ref or "")
        is_rewritten = line and entry.ours and entry.is_open_on(shop, line.uid) and not reads_as(line, entry.wording)
        return replace(entry, ours=False) if is_rewritten else entry

    entries = tuple(map(seen, state.journal))
    return state if entries == state.journal else replace(state, journal=entries)
