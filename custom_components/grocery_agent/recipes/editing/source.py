"""One recipe's text in its file, and putting another text in its place. Everything here blocks."""

from codecs import BOM_UTF8
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
import unicodedata

from ...errors import InputError
from ...files.text import decode_text, plain_line_ends, read_bytes, resolve_inside
from ...limits import KIB, MAX_RECIPE_BYTES
from ...locale import Language
from ..folder.edits import digest_of
from ..formats.files import is_json, recipes_in
from ..markdown.editing import with_fact
from ..markdown.facts import Fact
from ..markdown.several import Chapter
from ..recipe import BrokenRecipeError


@dataclass(frozen=True)
class Source:
    """A stretch of a file: one of its recipes, or all of it. A new recipe has an empty one."""

    path: str
    raw: bytes = b""
    content: str = ""
    start: int = 0
    end: int = 0
    # The titles of the file's other recipes.
    others: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """Return the recipe as it is written."""
        return self.content[self.start : self.end]

    @property
    def revision(self) -> str | None:
        """Return what changes whenever the file does."""
        return digest_of(self.raw)

    def with_text(self, text: str) -> str:
        """Return the file's content with a text in the place of this one."""
        text, rest = plain_line_ends(text), self.content[self.end :]
        if text and not text.endswith("\n") and text != self.text:
            text += "\n\n" if rest else "\n"
        return self.content[: self.start] + text + rest

    def read(self, text: str) -> Chapter:
        """Return the recipe that a text would be here, or raise BrokenRecipeError."""
        if len((content := self.with_text(text)).encode(errors="replace")) > MAX_RECIPE_BYTES:
            raise BrokenRecipeError("too_large", limit=MAX_RECIPE_BYTES // KIB)
        chapters = recipes_in(unicodedata.normalize("NFC", self.path), content)
        end = len(content) - len(self.content) + self.end
        own = [chapter for chapter in chapters if self.start <= chapter.start < end]
        if not own or tuple(chapter.recipe.title for chapter in chapters if chapter not in own) != self.others:
            raise BrokenRecipeError("runs_into_others")
        return own[0]

    def without(self) -> str | None:
        """Return the file's content without this recipe, or None if it holds no other."""
        if not self.others:
            return None
        content = self.with_text("")
        # The last one would be named after the heading over them all.
        if len(self.others) == 1 and recipes_in(self.path, content)[0].recipe.title != self.others[0]:
            return with_fact(content, Fact.TITLE, self.others[0])
        return content

    def encoded(self, content: str) -> bytes:
        """Return a content with the line ends and the byte order mark that the file has."""
        lines = content.replace("\n", "\r\n") if b"\r\n" in self.raw else content
        return lines.encode("utf-8-sig" if self.raw.startswith(BOM_UTF8) else "utf-8", errors="replace")


def read_source(folder: Path, path: str, recipe_id: str | None, language: Language) -> Source:
    """Return a recipe in its file as that is now or, with no id, the whole of a file that cannot be read."""
    if not (file := resolve_inside(folder, path)).exists():
        raise InputError("unknown_recipe", recipe=recipe_id or path)
    content = decode_text(raw := read_bytes(file, MAX_RECIPE_BYTES, language), file, language)
    chapters = []
    with suppress(BrokenRecipeError):
        chapters = recipes_in(unicodedata.normalize("NFC", path), content)
    own = next((chapter for chapter in chapters if chapter.recipe.id == recipe_id), None)
    # A second tap may come while the first is still changing the file.
    if own is None and (recipe_id or chapters):
        raise InputError("recipe_changed")
    if own is None or len(chapters) == 1:
        return Source(path, raw, content, 0, len(content))
    if is_json(path, content):
        raise InputError("recipe_shares_json", file=path)
    others = tuple(chapter.recipe.title for chapter in chapters if chapter is not own)
    return Source(path, raw, content, own.start, own.end, others)
