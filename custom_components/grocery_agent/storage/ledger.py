"""The household's ledger.jsonl: what came in and what went out. Everything here blocks."""

from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
import os
from pathlib import Path
import time

from ..const import Language
from ..errors import GroceryError, InputError
from ..food.vocabulary import Vocabulary
from ..limits import MAX_LEDGER_BYTES
from ..phrases import say
from ..planning.purchase import Purchase, Use
from .bounds import MAX_LEDGER_LINES
from .counted_once import Witness, count_once, witness_of
from .entry import TICK, Entry, EntryItem, EntryKind
from .entry_json import read_entry, write_entry
from .entry_meaning import purchases_of, uses_of
from .fault import FaultError
from .files import UnreadableFileError, read_bytes, write_atomically, write_failure
from .problem import Problem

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


@dataclass(slots=True)
class _Line:
    """What is known of one line's text, kept for as long as the file holds that text."""

    entry: Entry
    purchases: tuple[Purchase, ...] | None = None


class Ledger:
    """Reads the ledger, parsing only lines that it has not seen, and writes without harming a line."""

    def __init__(self, path: Path) -> None:
        """Point at the file, which need not exist."""
        self.path = path
        self._signature: tuple[int, ...] | None = None
        self._content: tuple[int, int] | None = None
        self._line_count = 0
        self._parsed: dict[bytes, _Line | FaultError] = {}
        self._by_id: dict[str, _Line] = {}
        self._faults: list[tuple[int, FaultError]] = []
        self._wording: tuple[Vocabulary, Language] | None = None
        self._view: LedgerView | None = None

    def read(self, vocabulary: Vocabulary, language: Language) -> LedgerView:
        """Return what the file says; the same object while nothing changed."""
        if self._wording != (vocabulary, language):
            self._wording, self._view = (vocabulary, language), None
            for line in self._parsed.values():
                if isinstance(line, _Line):
                    line.purchases = None
        self._refresh()
        if self._view is None:
            self._view = self._build_view(vocabulary, language)
        return self._view

    def get(self, entry_id: str) -> Entry | None:
        """Return the entry with this id."""
        self._refresh()
        return line.entry if (line := self._by_id.get(entry_id)) else None

    def entries(self) -> list[Entry]:
        """Return every entry, in the file's order."""
        self._refresh()
        return [line.entry for line in self._by_id.values()]

    def append(self, entries: Iterable[Entry]) -> list[Entry]:
        """Add the entries whose ids are new, and return those once they are on disk."""
        self._refresh()
        new: dict[str, Entry] = {}
        for entry in entries:
            if entry.id not in self._by_id:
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

    @property
    def _language(self) -> Language:
        """Return the language of the last reading, for errors while writing."""
        return self._wording[1] if self._wording else Language.EN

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
        """Bring the parsed lines up to date with the file, and return its content."""
        language = self._language
        data = read_bytes(self.path, MAX_LEDGER_BYTES, language) if self.path.exists(follow_symlinks=False) else b""
        if (content := (len(data), hash(data))) != self._content:
            if max(data.count(b"\n"), data.count(b"\r")) > MAX_LEDGER_LINES:
                raise UnreadableFileError(self.path, say(language, "files.too_many_lines", limit=MAX_LEDGER_LINES))
            self._index(data.splitlines())
            self._content, self._view = content, None
        return data

    def _index(self, lines: list[bytes]) -> None:
        self._line_count = len(lines)
        known, self._parsed, self._by_id, self._faults = self._parsed, {}, {}, []
        for number, raw in enumerate(lines, 1):
            if not (text := _text_of(raw)):
                continue
            line = self._parsed[text] = known.get(text) or self._parsed.get(text) or _parse(text)
            if isinstance(line, FaultError):
                self._faults.append((number, line))
            elif (first := self._by_id.setdefault(line.entry.id, line)) is not line and first.entry != line.entry:
                self._faults.append((number, FaultError("ledger.duplicate_id", value=line.entry.id)))

    def _build_view(self, vocabulary: Vocabulary, language: Language) -> LedgerView:
        seen: dict[Witness, list[Purchase]] = defaultdict(list)
        uses: list[Use] = []
        for line in self._by_id.values():
            if line.entry.kind is EntryKind.MEAL:
                uses += uses_of(line.entry, vocabulary, language)
                continue
            if line.purchases is None:
                line.purchases = purchases_of(line.entry, vocabulary, language)
            seen[witness_of(line.entry)] += line.purchases
        return LedgerView(
            count_once(seen, vocabulary),
            tuple(sorted(uses, key=lambda use: use.date)),
            frozenset(self._by_id),
            tuple(
                Problem(self.path.name, fault.cause(language), number)
                for number, fault in self._faults[:_SHOWN_PROBLEMS]
            ),
        )

    def _line_for(self, entry: Entry, replacing: bytes | None = None) -> bytes:
        """Return an entry's line, which must be one that we can read again."""
        text = write_entry(entry, replacing)
        line = self._parsed[text] = _parse(text)
        if isinstance(line, FaultError):
            raise InputError("invalid_entry", cause=line.cause(self._language))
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
                if size + len(data) > MAX_LEDGER_BYTES or self._line_count + data.count(b"\n") > MAX_LEDGER_LINES:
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
        targets = {entry_id: self._by_id[entry_id].entry for entry_id in changes if entry_id in self._by_id}
        if not targets:
            return False
        pending = dict(changes)
        lines = []
        for raw in data.splitlines(keepends=True):
            line = self._parsed.get(text := _text_of(raw))
            # A different line that borrowed the id is a reported problem, and stays.
            if not isinstance(line, _Line) or targets.get(line.entry.id) != line.entry:
                lines.append(raw)
            elif entry := pending.pop(line.entry.id, None):
                lines.append(raw.replace(text, self._line_for(entry, text)))
        write_atomically(self.path, b"".join(lines))
        return True


def _text_of(raw: bytes) -> bytes:
    """Return a line without what surrounds it, and nothing for a comment."""
    text = raw.removeprefix(BOM_UTF8).strip()
    return b"" if text.startswith((b"#", b"//")) else text


def _parse(text: bytes) -> _Line | FaultError:
    try:
        return _Line(read_entry(text))
    except FaultError as fault:
        # A copy, since the one raised holds on to its frames.
        return FaultError(fault.phrase, line=None, **fault.values)
