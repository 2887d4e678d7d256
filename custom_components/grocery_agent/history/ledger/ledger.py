"""The household's ledger.jsonl: what was bought and what was used. Everything here blocks."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
import os
from pathlib import Path
import time

from ...errors import GroceryError, InputError
from ...files.problem import ContentError, Problem
from ...files.text import UnreadableFileError, read_bytes, write_atomically, write_failure
from ...food.vocabulary.vocabulary import Vocabulary
from ...limits import MAX_LEDGER_BYTES, MAX_LEDGER_LINES
from ...locale import ENGLISH, Language
from ...locale.phrases import say
from ..purchase import Purchase, Use
from .duplicates import PurchaseCounter
from .entry import Entry, EntryKind
from .entry_json import read_entry, write_entry
from .purchases import purchases_of, uses_of

# Some file systems note the time of a change to two seconds, so a younger file may change again unnoticed.
_STABLE_SECONDS = 2
_SHOWN_PROBLEMS = 100


@dataclass(frozen=True, slots=True)
class LedgerView:
    """What the ledger says: purchases and uses by date, and the lines that had to be skipped."""

    purchases: tuple[Purchase, ...] = ()
    uses: tuple[Use, ...] = ()
    ids: frozenset[str] = frozenset()
    problems: tuple[Problem, ...] = ()


class _LineIndex:
    """The entries and errors in the file, with each line parsed once."""

    def __init__(self, earlier: _LineIndex | None = None) -> None:
        """Start empty. Lines that an earlier index has parsed are reused."""
        self.data = b""
        self.line_count = 0
        self.entries: dict[str, Entry] = {}
        self.errors: list[tuple[int, ContentError]] = []
        self.parsed: dict[bytes, Entry | ContentError] = {}
        self._earlier = earlier.parsed if earlier else {}

    def is_prefix_of(self, data: bytes) -> bool:
        """Return whether the file has only gained whole lines at its end."""
        return self.data[-1:] in (b"", b"\n") and data.startswith(self.data)

    def extend(self, data: bytes) -> None:
        """Parse the lines that the file has gained."""
        for raw in data[len(self.data) :].splitlines():
            self.line_count += 1
            if not (text := _line_content(raw)):
                continue
            entry = self.parse(text)
            if isinstance(entry, ContentError):
                self.errors.append((self.line_count, entry))
            elif (first := self.entries.setdefault(entry.id, entry)) is not entry and first != entry:
                self.errors.append((self.line_count, ContentError("ledger.duplicate_id", value=entry.id)))
        self.data, self._earlier = data, {}

    def parse(self, text: bytes) -> Entry | ContentError:
        """Return a line's entry, or what is wrong with it."""
        entry = self.parsed[text] = self.parsed.get(text) or self._earlier.get(text) or _entry_or_error(text)
        return entry


def _line_content(raw: bytes) -> bytes:
    """Return a line without surrounding space, or nothing for a comment."""
    text = raw.removeprefix(BOM_UTF8).strip()
    return b"" if text.startswith((b"#", b"//")) else text


def _entry_or_error(text: bytes) -> Entry | ContentError:
    try:
        return read_entry(text)
    except ContentError as error:
        # A copy, since the one raised holds on to its frames.
        return ContentError(error.phrase, line=None, **error.values)


class _Resolver:
    """Turns entries into purchases and uses, for one vocabulary and language."""

    def __init__(self, vocabulary: Vocabulary, language: Language) -> None:
        self.context = (vocabulary, language)
        self.counter = PurchaseCounter(vocabulary)
        self.uses: list[Use] = []
        self._count = 0

    def extend(self, entries: Iterable[Entry]) -> None:
        """Resolve the entries that were appended since the last call."""
        for entry in islice(entries, self._count, None):
            if entry.kind is EntryKind.MEAL:
                self.uses += uses_of(entry, *self.context)
            else:
                self.counter.add(entry, purchases_of(entry, *self.context))
            self._count += 1


class Ledger:
    """Reads the ledger, parsing only lines that it has not seen, and leaves other lines intact when it writes."""

    def __init__(self, path: Path) -> None:
        """Point at the file, which need not exist."""
        self.path = path
        # Errors while writing use the language of the last read.
        self._language = ENGLISH
        self._signature: tuple[int, ...] | None = None
        self._index = _LineIndex()
        self._resolver: _Resolver | None = None
        self._view: LedgerView | None = None

    def read(self, vocabulary: Vocabulary, language: Language) -> LedgerView:
        """Return what the file says; the same object while nothing changed."""
        self._language = language
        self._refresh()
        if self._resolver is None or self._resolver.context != (vocabulary, language):
            self._resolver, self._view = _Resolver(vocabulary, language), None
        if self._view is None:
            self._resolver.extend(self._index.entries.values())
            errors = self._index.errors[:_SHOWN_PROBLEMS]
            self._view = LedgerView(
                self._resolver.counter.purchases(),
                tuple(sorted(self._resolver.uses, key=lambda use: use.date)),
                frozenset(self._index.entries),
                tuple(Problem(self.path.name, error.cause(language), line) for line, error in errors),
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
        """Replace the entry with this one's id, or append it when there is none."""
        if not self._rewrite({entry.id: entry}):
            self.append([entry])

    def remove(self, ids: Iterable[str]) -> None:
        """Remove the entries with these ids."""
        self._rewrite(dict.fromkeys(ids))

    def _refresh(self) -> None:
        signature = self._stable_signature()
        if signature is None or signature != self._signature:
            self._load()
            self._signature = signature

    def _stable_signature(self) -> tuple[int, ...] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        if time.time() - status.st_mtime < _STABLE_SECONDS:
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
            if not self._index.is_prefix_of(data):
                self._index, self._resolver = _LineIndex(self._index), None
            self._index.extend(data)
            self._view = None
        return data

    def _line_for(self, entry: Entry, replacing: bytes | None = None) -> bytes:
        """Return an entry's line, or raise if it could not be read back."""
        text = write_entry(entry, replacing)
        if isinstance(error := self._index.parse(text), ContentError):
            raise InputError("invalid_entry", cause=error.cause(self._language))
        return text

    def _append_lines(self, data: bytes) -> None:
        try:
            if not self.path.exists():
                # An atomic write also syncs the folder, so the new file survives a power cut.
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
            old = self._index.parse(text) if (text := _line_content(raw)) else None
            # A different line with the same id is a reported problem, and stays.
            if not isinstance(old, Entry) or targets.get(old.id) != old:
                lines.append(raw)
            elif entry := pending.pop(old.id, None):
                lines.append(raw.replace(text, self._line_for(entry, text)))
        write_atomically(self.path, b"".join(lines))
        return True
