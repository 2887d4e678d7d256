"""Finds the recipes in an export of any kind, by what its files hold. Everything here blocks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from pathlib import Path
import posixpath
from typing import BinaryIO

from ...files.problem import Problem
from ...files.text import UnreadableFileError, decode_text, read_bytes
from ...limits import KIB, MAX_EXPORT_MEMBER_BYTES, MAX_PAGE_BYTES, MAX_RECIPE_BYTES
from ...locale import Language
from ..formats.fields import Record
from ..formats.files import (
    COOKLANG_ENDINGS,
    DOCUMENT_ENDINGS,
    EXPORT_ENDINGS,
    PAGE_ENDINGS,
    RECIPE_ENDINGS,
    TEXT_ENDINGS,
    file_id,
    is_json,
    is_print,
    is_template,
    is_worth_telling,
    looks_like_a_recipe,
    recipes_in,
)
from ..formats.json_file import read_json
from ..markdown.front_matter import front_matter_span
from ..markdown.stated import PICTURE_ENDINGS
from ..recipe import BrokenRecipeError
from .archive import Archive, Budget, Files, Folder, gunzip
from .html_exports import read_html_export
from .page import recipe_on_page

_ZIP, _GZIP = b"PK", b"\x1f\x8b"
_READ = (*RECIPE_ENDINGS, *EXPORT_ENDINGS, *PAGE_ENDINGS, *TEXT_ENDINGS, *DOCUMENT_ENDINGS)


@dataclass(frozen=True)
class Found:
    """A recipe in an export."""

    record: Record
    # The file that it is in, and the files around that.
    name: str
    files: Files
    # The subfolder that it belongs in, and its own text where people wrote that.
    folder: str = ""
    text: str | None = None


class Export:
    """Reads one export."""

    def __init__(self, language: Language, report: Callable[[int, int], None]) -> None:
        """Take what to tell how many of how many files are done."""
        self._language, self._report = language, report
        self._budget = Budget()

    def read(self, path: Path) -> Iterator[Found | Problem]:
        """Yield the recipes in a file, and the problems with the rest of it."""
        if path.is_file():
            with path.open("rb") as file:
                if file.read(len(_ZIP)) == _ZIP:
                    yield from self._in_archive(file, path.name, 1)
                    return
        content = read_bytes(path, MAX_EXPORT_MEMBER_BYTES, self._language)
        yield from self._in_file(path.name, Folder(path.parent), lambda: content, 0)

    def _in_archive(self, file: BinaryIO, name: str, depth: int) -> Iterator[Found | Problem]:
        try:
            archive = Archive(file, self._budget, depth)
        except BrokenRecipeError as err:
            yield Problem(name, err.cause(self._language))
            return
        names = [name for name in archive.names if name.lower().endswith(_READ) and not is_template(name)]
        file_ids = set(map(file_id, names))
        names = [name for name in names if not is_print(name, file_ids)]
        # A folder that holds everything says nothing about a recipe.
        root = posixpath.commonpath([posixpath.dirname(name) for name in names] or [""])
        for done, member in enumerate(names, 1):
            for found in self._in_file(member, archive, partial(archive.read, member), depth):
                if isinstance(found, Found) and found.files is archive:
                    yield replace(found, folder=found.folder.removeprefix(root))
                else:
                    yield found
            if depth == 1:
                self._report(done, len(names))

    def _in_file(
        self, name: str, files: Files, read: Callable[[], bytes | None], depth: int
    ) -> Iterator[Found | Problem]:
        if name.lower().endswith(DOCUMENT_ENDINGS):
            yield self._problem(name, BrokenRecipeError("other_kind", ending=posixpath.splitext(name)[1]))
            return
        text = ""
        try:
            if (content := read() or b"").startswith(_ZIP + b"\x03"):
                yield from self._in_archive(BytesIO(content), name, depth + 1)
                return
            content = gunzip(content, self._budget) if content.startswith(_GZIP) else content
            text = decode_text(content, Path(name), self._language)
            for found in self._in_text(name, files, text):
                yield self._problem(name, found) if isinstance(found, BrokenRecipeError) else found
        except UnreadableFileError as err:
            yield Problem(name, err.cause)
        except BrokenRecipeError as err:
            if not (depth and text) or is_worth_telling(name, text, err):
                yield self._problem(name, err)

    def _in_text(self, name: str, files: Files, text: str) -> Iterator[Found | BrokenRecipeError]:
        records = []
        if name.lower().endswith(PAGE_ENDINGS):
            records = list(read_html_export(text)) or [self._on_page(text)]
        elif name.lower().endswith(EXPORT_ENDINGS) or is_json(name, text):
            records = list(read_json(text))
        if not records:
            yield from _in_recipe_file(name, files, text)
        yield from (Found(record, name, files) if isinstance(record, Record) else record for record in records)

    def _on_page(self, text: str) -> Record:
        is_worth_reading = len(text) <= MAX_PAGE_BYTES and looks_like_a_recipe(text)
        if not (is_worth_reading and (recipe := recipe_on_page(text, None))):
            raise BrokenRecipeError("no_ingredients")
        return Record(recipe=recipe)

    def _problem(self, name: str, error: BrokenRecipeError) -> Problem:
        return Problem(name, error.cause(self._language), error.line)


def _in_recipe_file(name: str, files: Files, text: str) -> Iterator[Found]:
    if not name.lower().endswith(RECIPE_ENDINGS):
        raise BrokenRecipeError("other_kind", ending=posixpath.splitext(name)[1])
    if len(text.encode()) > MAX_RECIPE_BYTES:
        raise BrokenRecipeError("too_large", limit=MAX_RECIPE_BYTES // KIB)
    chapters = recipes_in(name, text)
    is_kept = not (is_json(name, text) or name.lower().endswith(COOKLANG_ENDINGS))
    # The front matter of a file of several recipes is about each of them.
    shared = f"{text[: span[2]]}\n" if len(chapters) > 1 and (span := front_matter_span(text)) else ""
    for recipe, start, end in chapters:
        paths = (recipe.image or "", *(recipe.id + ending for ending in PICTURE_ENDINGS))
        record = Record(recipe=recipe, photo_paths=tuple(f"/{path}" for path in paths))
        yield Found(record, name, files, posixpath.dirname(name), shared + text[start:end] if is_kept else None)
