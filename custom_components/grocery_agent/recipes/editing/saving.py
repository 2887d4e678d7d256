"""Saves and deletes recipe files. Everything here blocks."""

from dataclasses import replace
from hashlib import sha256
import posixpath

from ...food.folding import words_of
from ...limits import KIB, MAX_RECIPE_BYTES
from ...locale import Language
from ..folder.edits import FolderEditor, digest_of, safe_name
from ..folder.identity import page_identity
from ..formats.files import file_id, is_json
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


def add_recipe(editor: FolderEditor, recipe: RecipeText, language: Language) -> str:
    """Write a recipe to a new file and return its id, or the id of the file that has that recipe or page."""
    page, mark = page_identity(recipe.source), content_mark(recipe)
    for known in (known for texts in editor.texts.values() for known in texts):
        if mark == known.revision or (page and page == page_identity(known.source)):
            return known.id
    recipe_id = editor.free_id(recipe.title)
    editor.write(f"{recipe_id}.md", file_content(recipe if page else replace(recipe, revision=mark), language))
    return recipe_id


def add_text(editor: FolderEditor, text: str, picture: bytes | None, language: Language) -> str:
    """Save a text as a new file, as it was typed, and return its id. A second tap finds the first one's file."""
    recipe = NEW.read(text).recipe
    if is_json(NEW.path, text):
        text = file_content(recipe, language).decode()
    if recipe.title.casefold() == file_id(NEW.path) and file_id(NEW.path) not in text.casefold():
        raise BrokenRecipeError("no_title")
    mark = content_mark(NEW.read(text).recipe)
    alike = (known for texts in editor.texts.values() for known in texts if known.title == recipe.title)
    if known := next((known for known in alike if content_mark(known) == mark), None):
        return known.id
    return replace_text(editor, Source(f"{editor.free_id(recipe.title)}.md"), text, picture)


def replace_text(editor: FolderEditor, source: Source, text: str, picture: bytes | None) -> str:
    """Put a text in a recipe's place, with a new picture if one is given, and return the recipe's id."""
    recipe = source.read(text).recipe
    if picture:
        name = f"{safe_name(recipe.title)}-{(digest_of(picture) or '')[:6]}.jpg"
        text = pictured(source, text, name)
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
