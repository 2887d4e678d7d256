"""The ledger's lines, each parsed once."""

from codecs import BOM_UTF8

from ...files.problem import FaultError
from .entry import Entry
from .entry_json import read_entry


class LedgerIndex:
    """The entries and faults in a ledger's content, which may grow at its end."""

    def __init__(self, earlier: LedgerIndex | None = None) -> None:
        """Start empty. Lines that the index of an earlier content knows are not parsed again."""
        self.data = b""
        self.line_count = 0
        self.entries: dict[str, Entry] = {}
        self.faults: list[tuple[int, FaultError]] = []
        self.parsed: dict[bytes, Entry | FaultError] = {}
        self._earlier = earlier.parsed if earlier else {}

    def continues_in(self, data: bytes) -> bool:
        """Return whether the content only gained whole lines."""
        return self.data[-1:] in (b"", b"\n") and data.startswith(self.data)

    def extend(self, data: bytes) -> None:
        """Take in the lines that the content gained."""
        for raw in data[len(self.data) :].splitlines():
            self.line_count += 1
            if not (text := text_of_line(raw)):
                continue
            entry = self.parse(text)
            if isinstance(entry, FaultError):
                self.faults.append((self.line_count, entry))
            elif (first := self.entries.setdefault(entry.id, entry)) is not entry and first != entry:
                self.faults.append((self.line_count, FaultError("ledger.duplicate_id", value=entry.id)))
        self.data, self._earlier = data, {}

    def parse(self, text: bytes) -> Entry | FaultError:
        """Return a line's entry, or what is wrong with it."""
        entry = self.parsed[text] = self.parsed.get(text) or self._earlier.get(text) or _parse(text)
        return entry


def text_of_line(raw: bytes) -> bytes:
    """Return a line without what surrounds it, and nothing for a comment."""
    text = raw.removeprefix(BOM_UTF8).strip()
    return b"" if text.startswith((b"#", b"//")) else text


def _parse(text: bytes) -> Entry | FaultError:
    try:
        return read_entry(text)
    except FaultError as fault:
        # A copy, since the one raised holds on to its frames.
        return FaultError(fault.phrase, line=None, **fault.values)
