"""The photos folder: an inbox, and a folder for each kind. Everything here blocks."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import count
import os
from pathlib import Path
import shutil
from typing import Final

from homeassistant.util import slugify

from ...errors import InputError
from ...files.text import UnreadableFileError, read_bytes, write_atomically
from ...limits import MAX_PHOTO_BYTES
from .photo import Photo, PhotoKind, photo_id

SUFFIXES: Final = frozenset({".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".pdf"})
INBOX: Final = "inbox"

_SUBFOLDERS: Final = {PhotoKind.RECEIPT: "receipts", PhotoKind.MEAL: "meals", PhotoKind.OTHER: "other"}
# How sync clients and file servers begin the names of their own files and folders.
_HIDDEN: Final = (".", "~", "@", "#")
_NAME_CHARS: Final = 40


@dataclass(frozen=True)
class InboxFile:
    """A file in the inbox, with its size and times at one moment."""

    path: Path
    size: int
    modified: float
    # A sync client sets the time of modification to the original's, but cannot set this one.
    changed: float

    @classmethod
    def at(cls, path: Path) -> InboxFile:
        """Read a file's size and times."""
        status = path.stat()
        return cls(path, status.st_size, status.st_mtime, status.st_ctime)


@lru_cache(maxsize=1024)
def _content_id(arrival: InboxFile) -> str:
    return photo_id(read_bytes(arrival.path, MAX_PHOTO_BYTES))


def id_of(arrival: InboxFile) -> str:
    """Return the id of a file's content. An unreadable file is identified by its name and size."""
    try:
        return _content_id(arrival)
    except UnreadableFileError:
        return photo_id(os.fsencode(f"{arrival.path}:{arrival.size}"))


class PhotoFolder:
    """Moves photos, and never deletes or overwrites one."""

    def __init__(self, household_folder: Path) -> None:
        """Name the folders."""
        self.path = household_folder / "photos"
        self.inbox = self.path / INBOX

    def arrivals(self) -> list[InboxFile]:
        """Return the inbox's photos, oldest first. Placeholders and unfinished downloads are empty or named apart."""
        self.inbox.mkdir(parents=True, exist_ok=True)
        found = []
        for parent, folders, names in self.inbox.walk():
            folders[:] = [name for name in folders if not name.startswith(_HIDDEN)]
            for path in (parent / name for name in names if not name.startswith(_HIDDEN)):
                if path.suffix.lower() in SUFFIXES and path.is_file(follow_symlinks=False):
                    with suppress(FileNotFoundError):
                        found.append(InboxFile.at(path))
        return sorted((one for one in found if one.size), key=lambda one: (one.modified, one.path))

    def take_in(self, source: Path) -> InboxFile:
        """Return a file in the inbox, first copying it there if it lies outside."""
        if source.suffix.lower() not in SUFFIXES:
            raise InputError("not_a_photo", file=source.name)
        content = read_bytes(source, MAX_PHOTO_BYTES)
        if not content:
            raise InputError("photo_damaged")
        if source.is_relative_to(inbox := self.inbox.resolve()):
            return InboxFile.at(self.inbox / source.relative_to(inbox))
        # An earlier copy that could not be read is still there.
        if earlier := next((one for one in self.arrivals() if id_of(one) == photo_id(content)), None):
            return earlier
        target = _unused_path(self.inbox / f"{_slug(source.stem) or 'photo'}{source.suffix.lower()}")
        write_atomically(target, content)
        return InboxFile.at(target)

    def name_of(self, arrival: InboxFile) -> str:
        """Return a file's path relative to the photos folder."""
        return os.fsencode(arrival.path.relative_to(self.path)).decode(errors="replace")

    def file_away(self, arrival: InboxFile, photo: Photo) -> None:
        """Move a file to its photo's path, numbered if that is taken. A file that has changed meanwhile stays."""
        if arrival.path.exists() and InboxFile.at(arrival.path) == arrival:
            target = self.path / photo.file
            target.parent.mkdir(exist_ok=True)
            shutil.move(arrival.path, _unused_path(target))


def filed_name(photo: Photo, day: date) -> str:
    """Return the path under which a photo is filed once it has been read."""
    words = (day.isoformat(), _slug(photo.title), photo.id[-8:])
    return f"{_SUBFOLDERS[photo.kind]}/{'-'.join(filter(None, words))}{Path(photo.file).suffix.lower()}"


def _slug(text: str) -> str:
    return slugify(text[:_NAME_CHARS], separator="-")[:_NAME_CHARS]


def _unused_path(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not name.exists(follow_symlinks=False))
