"""Saves and deletes recipe files. Everything here blocks."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
import posixpath

from ...food.folding import words_of
from ...limits import KIB, MAX_RECIPE_BYTES
from ...locale import Language
from ..folder.edits import FolderEditor, digest_of, safe_name
from ..folder.identity import page_identity
from ..formats.files import file_id, is_json, recipes_in
from ..markdown.editing import with_fact
from ..markdown.facts import Fact
from ..markdown.writer import recipe_markdown
from ..recipe import BrokenRecipeError, RecipeText
from .facts import pictured
from .source import Source

# Where a text that has no title yet is read.
NEW = Source("recipe.md")


def content_mark(recipe: RecipeText) -> str:
    """Return what two copies of a recipe have in common."""
    texts = (recipe.title, *(line.text for line in recipe.ingredients), *recipe.steps)
    return sha256(" ".join(words_of(" ".join(texts))).encode()).hexdigest()[:16]


def file_content(recipe: RecipeText, language: Language) -> bytes:
    """Return a recipe as a Markdown file, or raise BrokenRecipeError."""
    if len(content := recipe_markdown(recipe, language).encode()) > MAX_RECIPE_BYTES:
        raise BrokenRecipeError("too_large", limit=MAX_RECIPE_BYTES // KIB)
    return content


def own_content(text: str, recipe: RecipeText, facts: Mapping[Fact, str | None]) -> bytes | None:
    """Return a text as its author wrote it, with some facts, if it still reads as that recipe with them."""
    for fact, value in facts.items():
        text = with_fact(text, fact, value) if value else text
    for titled in (text, with_fact(text, Fact.TITLE, recipe.title)):
        with suppress(BrokenRecipeError):
            read = NEW.read(titled).recipe
            if (read.id, read.title, content_mark(read)) == (file_id(NEW.path), recipe.title, content_mark(recipe)):
                return titled.encode(errors="replace")
    return None


def read_new(text: str) -> RecipeText:
    """Return the first recipe in a text that has no file to be named after, or raise BrokenRecipeError."""
    recipe = NEW.read(text).recipe
    if recipe.title.casefold() == file_id(NEW.path) and recipe.title != Source("other.md").read(text).recipe.title:
        raise BrokenRecipeError("no_title")
    return recipe


def add_recipe(editor: FolderEditor, recipe: RecipeText, language: Language, text: str | None = None) -> str:
    """Write a recipe to a new file and return its id, or the id of the file that has that recipe or page."""
    page, mark = page_identity(recipe.source), content_mark(recipe)
    for known in (known for texts in editor.texts.values() for known in texts):
        if mark == known.revision or (page and page == page_identity(known.source)):
            return known.id
    recipe, recipe_id = recipe if page else replace(recipe, revision=mark), editor.free_id(recipe.title)
    own = text and own_content(text, recipe, {Fact.IMPORTED: recipe.revision, Fact.SOURCE: recipe.source})
    editor.write(f"{recipe_id}.md", own or file_content(recipe, language))
    return recipe_id


def add_text(editor: FolderEditor, text: str, picture: bytes | None, language: Language) -> str:
    """Save a text as a new file, as it was typed, and return its id. A second tap finds the first one's file."""
    recipe = read_new(text)
    if is_json(NEW.path, text):
        texts = [file_content(chapter.recipe, language).decode() for chapter in recipes_in(NEW.path, text)]
        # The picture is the first one's.
        ids = [add_text(editor, each, None if index else picture, language) for index, each in enumerate(texts)]
        return ids[0]
    content = NEW.encoded(NEW.with_text(pictured(NEW, text, _picture_name(recipe, picture)) if picture else text))
    for path, known in editor.texts.items():
        if known and known[0].title == recipe.title and editor.read(path) == content:
            return known[0].id
    return replace_text(editor, Source(f"{editor.free_id(recipe.title)}.md"), text, picture)


def _picture_name(recipe: RecipeText, picture: bytes) -> str:
    return f"{safe_name(recipe.title)}-{(digest_of(picture) or '')[:6]}.jpg"


def replace_text(editor: FolderEditor, source: Source, text: str, picture: bytes | None) -> str:
    """Put a text in a recipe's place, with a new picture if one is given, and return the recipe's id."""
    recipe = source.read(text).recipe
    if picture:
        text = pictured(source, text, name := _picture_name(recipe, picture))
        editor.write(posixpath.join(posixpath.dirname(source.path), name), picture)
    if (content := source.with_text(text)) != source.content:
        editor.write(source.path, source.encoded(content))
    return recipe.id


def delete(editor: FolderEditor, source: Source, picture: str | None) -> None:
    """Take a recipe out of its file, or delete the file, and delete its picture."""
    rest = source.without()
    editor.write(source.path, None if rest is None else source.encoded(rest))
    if picture:
        editor.write(picture, None)
