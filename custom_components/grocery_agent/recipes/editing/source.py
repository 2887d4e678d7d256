"""One recipe's text in its file, and putting another text in its place. Everything here blocks."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
import re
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
from ..recipe import BrokenRecipeError, RecipeText

_CODECS = {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}
_BOM = "\ufeff"
_LINE_END = re.compile(r"\r\n?|\n")


@dataclass(frozen=True)
class Source:
    """A stretch of a file: one of its recipes, or all of it. A new recipe has an empty one."""

    path: str
    raw: bytes = b""
    content: str = ""
    start: int = 0
    end: int = 0
    # The file's other recipes.
    others: tuple[RecipeText, ...] = ()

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
        chapters = self._chapters(content)
        end = len(content) - len(self.content) + self.end
        own = [chapter for chapter in chapters if self.start <= chapter.start < end]
        if not own or not self._keeps_others([chapter for chapter in chapters if chapter not in own]):
            raise BrokenRecipeError("runs_into_others")
        return own[0]

    def without(self) -> str | None:
        """Return the file's content without this recipe, or None if it holds no other. Or raise BrokenRecipeError."""
        if not self.others:
            return None
        if self._keeps_others(self._chapters(content := self.with_text(""))):
            return content
        # The last one would be named after the heading over them all, and a few may pass for the parts of one.
        if len(self.others) == 1:
            content = with_fact(content, Fact.TITLE, self.others[0].title)
        else:
            content = with_fact(content, Fact.SEVERAL, "true")
        if not self._keeps_others(self._chapters(content)):
            raise BrokenRecipeError("edit_by_hand")
        return content

    def encoded(self, content: str) -> bytes:
        """Return a content in the file's encoding. The lines around what has changed keep their own ends."""
        written = self.raw.decode(codec := _CODECS.get(self.raw[:2], "utf-8"))
        ends, old, new = _LINE_END.findall(written), self.content.split("\n")[:-1], content.split("\n")
        last = new.pop()
        head = _shared(old, new)
        tail = _shared(old[head:][::-1], new[head:][::-1])
        between = ends[min(head, len(ends) - 1)] if ends else "\n"
        ends[head : len(ends) - tail] = [between] * (len(new) - head - tail)
        text = "".join(line + end for line, end in zip(new, ends, strict=True)) + last
        return (_BOM * written.startswith(_BOM) + text).encode(codec, errors="replace")

    def _chapters(self, content: str) -> list[Chapter]:
        return recipes_in(unicodedata.normalize("NFC", self.path), content)

    def _keeps_others(self, chapters: list[Chapter]) -> bool:
        """Return whether these are the other recipes. Refuse if namesakes would swap their ids, which count them."""
        if [chapter.recipe.title for chapter in chapters] != [other.title for other in self.others]:
            return False
        for chapter, other in zip(chapters, self.others, strict=True):
            if "#" in chapter.recipe.id and chapter.recipe.id != other.id:
                raise BrokenRecipeError("same_title", title=other.title)
        return True


def _shared(old: list[str], new: list[str]) -> int:
    """Return how many lines two texts start with alike."""
    return sum(takewhile(bool, map(str.__eq__, old, new, strict=False)))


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
    others = tuple(chapter.recipe for chapter in chapters if chapter is not own)
    return Source(path, raw, content, own.start, own.end, others)
