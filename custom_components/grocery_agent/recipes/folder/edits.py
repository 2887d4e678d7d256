"""Writes to the recipes folder so that each write can be taken back. Everything here blocks."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
import os
from pathlib import Path
import posixpath
import time
from typing import Final

from homeassistant.util import slugify

from ...errors import InputError
from ...files.text import resolve_inside, write_atomically, write_failure
from ...limits import MAX_NESTING
from ..formats.files import file_id, is_about_the_folder, is_template
from ..recipe import RecipeText
from .folder import RecipeFolder

# Beside the recipes folder. It holds what was replaced or deleted.
BACKUPS: Final = ".undo"
_BACKUP_SECONDS: Final = 90 * 24 * 3600
_MAX_NAME_CHARS: Final = 80


@dataclass(frozen=True, slots=True)
class FileEdit:
    """One write, by the digests of the file before and after. None is that it was not there."""

    path: str
    before: str | None
    after: str | None


def digest_of(content: bytes | None) -> str | None:
    """Return what tells one content of a file from another."""
    return None if content is None else sha256(content).hexdigest()[:16]


def safe_name(title: str) -> str:
    """Return a name that every file system takes, and that the folder reads."""
    name = slugify(title, separator="-")[:_MAX_NAME_CHARS].strip("-") or "recipe"
    return f"my-{name}" if is_template(name) else name


class FolderEditor:
    """Changes files, and notes each change in a list."""

    def __init__(self, folder: RecipeFolder, edits: list[FileEdit], remembered: Iterable[str]) -> None:
        """Look at what the folder holds now. A new recipe gets no remembered id, with another's stars and dinners."""
        self._root, self._edits = folder.path, edits
        self._backups = folder.path.parent / BACKUPS
        self.texts: dict[str, tuple[RecipeText, ...]] = folder.texts()
        # In lower case, since the folder may be shared with Windows or a Mac.
        self._taken = {name.lower() for name in (*map(file_id, self.texts), *remembered)}

    def free_id(self, title: str, folder: str = "") -> str:
        """Return an id for a new file, and keep it from being given again."""
        folders = list(filter(None, folder.split("/")))[:MAX_NESTING]
        name = posixpath.join(*map(safe_name, (*folders, title or "recipe")))
        name = f"my-{name}" if is_about_the_folder(name) else name
        names = (name if number == 1 else f"{name}-{number}" for number in count(1))
        free = next(one for one in names if one not in self._taken and not os.path.lexists(self._root / f"{one}.md"))
        self._taken.add(free)
        return free

    def free_picture(self, recipe_id: str, ending: str) -> str:
        """Return a path for a new picture beside a recipe."""
        paths = (f"{recipe_id}{f'-{number}' * (number > 1)}{ending}" for number in count(1))
        return next(path for path in paths if not os.path.lexists(self._root / path))

    def read(self, path: str) -> bytes | None:
        """Return a file's content, if it is there."""
        try:
            return resolve_inside(self._root, path).read_bytes()
        except FileNotFoundError:
            return None

    def add(self, path: str, content: bytes) -> None:
        """Write a new file, without waiting for the disk: an import has thousands, and can be done again."""
        file = resolve_inside(self._root, path)
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            (partial := file.with_name(".partial")).write_bytes(content)
            partial.rename(file)
        except OSError as err:
            raise write_failure(file, err) from err
        self._edits.append(FileEdit(path, None, digest_of(content)))

    def write(self, path: str, content: bytes | None) -> None:
        """Write or delete a file, and keep what it held."""
        if (old := self.read(path)) == content:
            return
        edit = FileEdit(path, digest_of(old), digest_of(content))
        if old is not None:
            self._forget_old_backups()
            write_atomically(self._backup(edit), old)
        self._put(path, content)
        self._edits.append(edit)

    def revert(self, edits: Sequence[FileEdit]) -> None:
        """Take edits back, or refuse if a file has changed since."""
        for edit in edits:
            if digest_of(self.read(edit.path)) not in (edit.before, edit.after):
                raise InputError("undo_file_changed", file=edit.path)
            if edit.before and not self._backup(edit).exists():
                raise InputError("undo_too_late")
        self._put_back(edits)
        self._edits += (FileEdit(edit.path, edit.after, edit.before) for edit in edits)

    def roll_back(self) -> None:
        """Take back all that this editor did."""
        self._put_back(self._edits)
        self._edits.clear()

    def _put_back(self, edits: Sequence[FileEdit]) -> None:
        for edit in reversed(edits):
            self._put(edit.path, self._backup(edit).read_bytes() if edit.before else None)

    def _put(self, path: str, content: bytes | None) -> None:
        if content is not None:
            write_atomically(resolve_inside(self._root, path), content)
            return
        (file := self._root / path).unlink(missing_ok=True)
        with suppress(OSError):
            for folder in file.parents[: path.count("/")]:
                folder.rmdir()

    def _backup(self, edit: FileEdit) -> Path:
        return self._backups / f"{edit.before}-{posixpath.basename(edit.path)[-_MAX_NAME_CHARS:]}"

    def _forget_old_backups(self) -> None:
        for backup in self._backups.glob("*"):
            if backup.stat().st_mtime < time.time() - _BACKUP_SECONDS:
                backup.unlink()
