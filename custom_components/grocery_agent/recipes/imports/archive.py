"""Reads the files of an export within the limits. Nothing is unpacked to disk, so no name in it is ever a path."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from gzip import GzipFile
from io import BytesIO
from itertools import islice
from pathlib import Path
import posixpath
from typing import BinaryIO, Protocol
import unicodedata
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile
import zlib

from ...errors import InputError
from ...files.text import read_bytes, resolve_inside
from ...limits import (
    MAX_EXPORT_BYTES,
    MAX_EXPORT_DEPTH,
    MAX_EXPORT_FILES,
    MAX_EXPORT_MEMBER_BYTES,
    MIB,
)
from ..formats.files import IGNORED
from ..recipe import BrokenRecipeError

# A password gives a RuntimeError.
_DAMAGED = (BadZipFile, EOFError, NotImplementedError, OSError, RuntimeError, ValueError, zlib.error)


@dataclass
class Budget:
    """What an export has taken so far, with all the archives in it."""

    files: int = 0
    size: int = 0

    def spend(self, files: int, size: int) -> None:
        """Count more, or refuse the export."""
        self.files += files
        self.size += size
        if self.files > MAX_EXPORT_FILES:
            raise InputError("export_too_many_files", limit=MAX_EXPORT_FILES)
        if self.size > MAX_EXPORT_BYTES:
            raise InputError("export_too_large", limit=MAX_EXPORT_BYTES // MIB)


class Files(Protocol):
    """Files by name."""

    def read(self, name: str) -> bytes | None:
        """Return a file's content if it is there, or raise BrokenRecipeError."""


@dataclass(frozen=True)
class Folder:
    """The files beside one that is imported alone."""

    path: Path

    def read(self, name: str) -> bytes | None:
        """Return a file's content, if it is there and not too large."""
        try:
            return read_bytes(resolve_inside(self.path, name), MAX_EXPORT_MEMBER_BYTES)
        except InputError:
            return None


class Archive:
    """A zip file."""

    def __init__(self, file: BinaryIO, budget: Budget, depth: int) -> None:
        """Read the index. The sizes in it can be trusted, since zipfile stops reading at them."""
        if depth > MAX_EXPORT_DEPTH:
            raise InputError("export_too_deep", limit=MAX_EXPORT_DEPTH)
        with _unpacking():
            self._zip = ZipFile(file)
        members = [member for member in self._zip.infolist() if not member.is_dir()]
        budget.spend(len(members), sum(member.file_size for member in members))
        self._members = {_name(member.filename): member for member in members}
        self.names = [name for name in self._members if not any(part.startswith(IGNORED) for part in name.split("/"))]

    def read(self, name: str) -> bytes | None:
        """Return a file's content if it is there, or raise BrokenRecipeError."""
        if (member := self._members.get(_name(name))) is None:
            return None
        _check_size(member.file_size)
        # The other methods unpack a whole block before they look at its size.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BrokenRecipeError("damaged")
        with _unpacking(), self._zip.open(member) as file:
            return file.read(member.file_size)


def gunzip(content: bytes, budget: Budget) -> bytes:
    """Return what a gzip file holds, or raise BrokenRecipeError."""
    with _unpacking(), GzipFile(fileobj=BytesIO(content)) as file:
        unpacked = b"".join(islice(iter(partial(file.read, MIB), b""), MAX_EXPORT_MEMBER_BYTES // MIB + 1))
    budget.spend(0, max(len(unpacked) - len(content), 0))
    _check_size(len(unpacked))
    return unpacked


def _check_size(size: int) -> None:
    if size > MAX_EXPORT_MEMBER_BYTES:
        raise InputError("export_member_too_large", limit=MAX_EXPORT_MEMBER_BYTES // MIB)


def _name(filename: str) -> str:
    """Return a name as a relative path that does not climb."""
    return unicodedata.normalize("NFC", posixpath.normpath("/" + filename.replace("\\", "/")).lstrip("/"))


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except _DAMAGED as err:
        raise BrokenRecipeError("damaged") from err
