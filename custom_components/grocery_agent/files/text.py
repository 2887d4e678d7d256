"""Reads and writes the household's files. Everything here blocks."""

from pathlib import Path
import stat

from homeassistant.util.file import WriteError, write_utf8_file_atomic
import webencodings  # type: ignore[import-untyped]

from ..errors import GroceryError, InputError
from ..limits import KIB, MIB
from ..locale import ENGLISH, Language
from ..locale.phrases import say


class UnreadableFileError(InputError):
    """A file is missing, too large or not text."""

    def __init__(self, path: Path, cause: str) -> None:
        """Keep the cause, for callers that report it as a problem and go on."""
        super().__init__("unreadable_file", file=path.name, cause=cause)
        self.cause = cause


def read_bytes(path: Path, limit: int, language: Language = ENGLISH) -> bytes:
    """Return a file's content, refusing one of more than `limit` bytes unread."""
    try:
        status = path.stat()
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise UnreadableFileError(path, say(language, "files.not_a_file"))
        if status.st_size > limit:
            size = f"{limit / MIB:g} MiB" if limit >= MIB else f"{limit / KIB:g} KiB"
            raise UnreadableFileError(path, say(language, "files.too_large", limit=size))
        return path.read_bytes()
    except FileNotFoundError as err:
        raise UnreadableFileError(path, say(language, "files.missing")) from err
    except OSError as err:
        raise UnreadableFileError(path, say(language, "files.refused", reason=err.strerror)) from err


def read_text(path: Path, limit: int, language: Language = ENGLISH, encoding: str = "utf-8") -> str:
    """Return a file's text, with plain line ends. A byte order mark overrides the encoding."""
    return decode_text(read_bytes(path, limit, language), path, language, encoding)


def decode_text(content: bytes, path: Path, language: Language, encoding: str = "utf-8") -> str:
    """Return the text in a file's content, as `read_text` does."""
    try:
        text, _ = webencodings.decode(content, encoding, errors="strict")
    except UnicodeDecodeError as err:
        phrase = "files.csv_not_utf8" if path.suffix.lower() == ".csv" else "files.not_utf8"
        line = err.object.count(b"\n", 0, err.start) + 1
        raise UnreadableFileError(path, say(language, phrase, line=line)) from err
    return plain_line_ends(text)


def plain_line_ends(text: str) -> str:
    """Return text with the line ends of Windows and old Macs as newlines."""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file whole or not at all, and return once it is on disk."""
    data = content.encode() if isinstance(content, str) else content
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Resolved, so that a link into a synced folder stays a link.
        write_utf8_file_atomic(str(path.resolve()), data, mode="wb")
    except (OSError, WriteError) as err:
        raise write_failure(path, err) from err


def write_failure(path: Path, error: Exception) -> GroceryError:
    """Return the error for a write that the system refused."""
    cause = error.__cause__ or error
    return GroceryError("file_not_written", file=path.name, cause=getattr(cause, "strerror", None) or cause)


def resolve_inside(folder: Path, user_path: str) -> Path:
    """Return the file that a user named, which must lie in the folder once links are followed."""
    try:
        path = (folder / user_path.strip()).resolve()
    except (OSError, ValueError) as err:
        raise InputError("outside_folder", file=user_path, folder=folder.name) from err
    if not path.is_relative_to(folder.resolve()):
        raise InputError("outside_folder", file=user_path, folder=folder.name)
    return path
