"""The household's ledger.jsonl: what came in and what went out. Everything here blocks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
import os
from pathlib import Path
import time

from ...errors import GroceryError, InputError
from ...files.problem import FaultError, Problem
from ...files.text import UnreadableFileError, read_bytes, write_atomically, write_failure
from ...food.vocabulary.vocabulary import Vocabulary
from ...limits import MAX_LEDGER_BYTES, MAX_LEDGER_LINES
from ...locale import ENGLISH, Language
from ...locale.phrases import say
from ..purchase import Purchase, Use
from .duplicates import Tally
from .entry import TICK, Entry, EntryItem, EntryKind
from .entry_json import write_entry
from .index import LedgerIndex, text_of_line
from .purchases import purchases_of, uses_of

__all__ = ["TICK", "Entry", "EntryItem", "EntryKind", "Ledger", "LedgerView"]

# Some file systems note the time of a change to two seconds, so a younger file may change again unnoticed.
_SETTLED_SECONDS = 2
_SHOWN_PROBLEMS = 100


@dataclass(frozen=True, slots=True)
class LedgerView:
    """What the ledger says: purchases and uses by date, and the lines that had to be skipped."""

    purchases: tuple[Purchase, ...] = ()
    uses: tuple[Use, ...] = ()
    ids: frozenset[str] = frozenset()
    problems: tuple[Problem, ...] = ()


class _Meaning:
    """What the entries so far mean under one vocabulary."""

    def __init__(self, vocabulary: Vocabulary, language: Language) -> None:
        self.wording = (vocabulary, language)
        self.tally = Tally(vocabulary)
        self.uses: list[Use] = []
        self._taken = 0

    def catch_up(self, entries: Iterable[Entry]) -> None:
        """Take in the entries after those already taken."""
        for entry in islice(entries, self._taken, None):
            if entry.kind is EntryKind.MEAL:
                self.uses += uses_of(entry, *self.wording)
            else:
                self.tally.add(entry, purchases_of(entry, *self.wording))
            self._taken += 1


class Ledger:
    """Reads the ledger, parsing only lines that it has not seen, and writes without harming a line."""

    def __init__(self, path: Path) -> None:
        """Point at the file, which need not exist."""
        self.path = path
        # That of the last reading, for errors while writing.
        self._language = ENGLISH
        self._signature: tuple[int, ...] | None = None
        self._index = LedgerIndex()
        self._meaning: _Meaning | None = None
        self._view: LedgerView | None = None

    def read(self, vocabulary: Vocabulary, language: Language) -> LedgerView:
        """Return what the file says; the same object while nothing changed."""
        self._language = language
        self._refresh()
        if self._meaning is None or self._meaning.wording != (vocabulary, language):
            self._meaning, self._view = _Meaning(vocabulary, language), None
        if self._view is None:
            self._meaning.catch_up(self._index.entries.values())
            faults = self._index.faults[:_SHOWN_PROBLEMS]
            self._view = LedgerView(
                self._meaning.tally.purchases(),
                tuple(sorted(self._meaning.uses, key=lambda use: use.date)),
                frozenset(self._index.entries),
                tuple(Problem(self.path.name, fault.cause(language), line) for line, fault in faults),
            )
        return self._view

    def get(self, entry_id: str) -> Entry | None:
        """Return the entry with this id."""
        self._refresh()
        return self._index.entries.get(entry_id)

    def entries(self) -> list[Entry]:
        """Return every entry, in the file's order."""
        self._refresh()
        return list(self._index.entries.values())

    def append(self, entries: Iterable[Entry]) -> list[Entry]:
        """Add the entries whose ids are new, and return those once they are on disk."""
        self._refresh()
        new: dict[str, Entry] = {}
        for entry in entries:
            if entry.id not in self._index.entries:
                new.setdefault(entry.id, entry)
        if new:
            self._append_lines(b"".join(self._line_for(entry) + b"\n" for entry in new.values()))
        return list(new.values())

    def replace(self, entry: Entry) -> None:
        """Put an entry in the place of the one with its id, or at the end when there is none."""
        if not self._rewrite({entry.id: entry}):
            self.append([entry])

    def remove(self, ids: Iterable[str]) -> None:
        """Take out the entries with these ids."""
        self._rewrite(dict.fromkeys(ids))

    def _refresh(self) -> None:
        signature = self._settled_signature()
        if signature is None or signature != self._signature:
            self._load()
            self._signature = signature

    def _settled_signature(self) -> tuple[int, ...] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        if time.time() - status.st_mtime < _SETTLED_SECONDS:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def _load(self) -> bytes:
        """Bring the index up to date with the file, and return its content."""
        exists = self.path.exists(follow_symlinks=False)
        data = read_bytes(self.path, MAX_LEDGER_BYTES, self._language) if exists else b""
        if data != self._index.data:
            if max(data.count(b"\n"), data.count(b"\r")) > MAX_LEDGER_LINES:
                raise UnreadableFileError(
                    self.path, say(self._language, "files.too_many_lines", limit=MAX_LEDGER_LINES)
                )
            if not self._index.continues_in(data):
                self._index, self._meaning = LedgerIndex(self._index), None
            self._index.extend(data)
            self._view = None
        return data

    def _line_for(self, entry: Entry, replacing: bytes | None = None) -> bytes:
        """Return an entry's line, which must be one that we can read again."""
        text = write_entry(entry, replacing)
        if isinstance(fault := self._index.parse(text), FaultError):
            raise InputError("invalid_entry", cause=fault.cause(self._language))
        return text

    def _append_lines(self, data: bytes) -> None:
        try:
            if not self.path.exists():
                # Made this way so that its name is on disk too, and not only its content.
                write_atomically(self.path, b"")
            with self.path.open("a+b", buffering=0) as file:
                size = file.seek(0, os.SEEK_END)
                # A last line that was torn, or typed without its line end, must not swallow ours.
                if size and os.pread(file.fileno(), 1, size - 1) != b"\n":
                    data = b"\n" + data
                if size + len(data) > MAX_LEDGER_BYTES or self._index.line_count + data.count(b"\n") > MAX_LEDGER_LINES:
                    raise GroceryError("ledger_full", file=self.path.name)
                try:
                    while data:
                        data = data[file.write(data) :]
                    os.fsync(file.fileno())
                except OSError:
                    file.truncate(size)
                    raise
        except OSError as err:
            raise write_failure(self.path, err) from err

    def _rewrite(self, changes: Mapping[str, Entry | None]) -> bool:
        """Replace or drop entries by id, keep every other line as it is, and return whether any was there."""
        data = self._load()
        targets = {entry_id: self._index.entries[entry_id] for entry_id in changes.keys() & self._index.entries.keys()}
        if not targets:
            return False
        pending = dict(changes)
        lines = []
        for raw in data.splitlines(keepends=True):
            old = self._index.parse(text) if (text := text_of_line(raw)) else None
            # A different line that borrowed the id is a reported problem, and stays.
            if not isinstance(old, Entry) or targets.get(old.id) != old:
                lines.append(raw)
            elif entry := pending.pop(old.id, None):
                lines.append(raw.replace(text, self._line_for(entry, text)))
        write_atomically(self.path, b"".join(lines))
        return True
