"""Writes the recipes of an export to the folder, each once. Everything here blocks."""

from base64 import b64decode
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from hashlib import sha256
import posixpath

from ...errors import InputError
from ...files.problem import Problem
from ...limits import MAX_RECIPES, MIB
from ...locale import Language
from ...locale.phrases import say
from ..editing.saving import content_mark, file_content, own_content
from ..folder.edits import FolderEditor
from ..markdown.facts import Fact
from ..markdown.stated import PICTURE_ENDINGS
from ..recipe import BrokenRecipeError
from .export import Found

# How the formats start that every browser shows.
_SIGNATURES = {b"\xff\xd8\xff": ".jpg", b"\x89PNG": ".png", b"GIF8": ".gif", b"RIFF": ".webp"}
# A larger picture is made smaller, which takes time.
_KEPT_AS_IT_IS = 2 * MIB


@dataclass
class Outcome:
    """What became of an export."""

    imported: list[str] = field(default_factory=list)
    already_known: int = 0
    problems: list[Problem] = field(default_factory=list)
    ratings: dict[str, int] = field(default_factory=dict)


def import_recipes(editor: FolderEditor, export: Iterable[Found | Problem], language: Language) -> Outcome:
    """Write each recipe that the folder does not have yet, though it may have been edited since."""
    texts = [text for texts in editor.texts.values() for text in texts]
    known = {mark for text in texts for mark in (text.revision, content_mark(text))}
    outcome = Outcome()
    for found in export:
        if isinstance(found, Problem):
            outcome.problems.append(found)
        elif not known.isdisjoint(marks := _marks(found)):
            outcome.already_known += 1
        elif len(texts) + len(outcome.imported) >= MAX_RECIPES:
            raise InputError("export_too_many_recipes", limit=MAX_RECIPES)
        else:
            try:
                _write(editor, found, marks[0], outcome, language)
            except BrokenRecipeError as err:
                outcome.problems.append(Problem(found.name, err.cause(language)))
            else:
                known.update(marks)
    return outcome


def _marks(found: Found) -> tuple[str, ...]:
    """Return what a recipe is known by. The first goes into its file, and outlasts edits here and in its app."""
    recipe, key = found.record.recipe, found.record.key
    own = key and sha256(f"{key} {recipe.title}".encode()).hexdigest()[:16]
    return tuple(filter(None, (own, recipe.revision, content_mark(recipe))))


def _write(editor: FolderEditor, found: Found, mark: str, outcome: Outcome, language: Language) -> None:
    recipe = found.record.recipe
    title = recipe.title or posixpath.basename(found.name).partition(".")[0]
    # A file keeps its name, since others may link to it.
    name = posixpath.basename(recipe.id) if recipe.id and "#" not in recipe.id else title
    recipe_id = editor.free_id(name, found.folder)
    picture = None
    try:
        picture = _picture(found)
    except BrokenRecipeError, InputError, ValueError:
        outcome.problems.append(Problem(found.name, say(language, "cookbook.bad_picture", title=title)))
    picture_path = picture and editor.free_picture(recipe_id, picture[1])
    address = recipe.image if "://" in (recipe.image or "") else None
    recipe = replace(recipe, title=title, revision=mark, image=posixpath.basename(picture_path or "") or address)
    own = found.text and own_content(found.text, recipe, {Fact.IMPORTED: mark, Fact.IMAGE: recipe.image})
    editor.add(f"{recipe_id}.md", own or file_content(recipe, language))
    if picture and picture_path:
        editor.add(picture_path, picture[0])
    outcome.imported.append(recipe_id)
    if found.record.stars:
        outcome.ratings[recipe_id] = found.record.stars


def _picture(found: Found) -> tuple[bytes, str] | None:
    """Return a recipe's picture and its ending, in a format that the cards can show."""
    record, folder = found.record, posixpath.dirname(found.name)
    paths = (
        posixpath.join(folder, path).lstrip("/")
        for path in record.photo_paths
        if path.lower().endswith(PICTURE_ENDINGS)
    )
    content = b64decode(record.photo) if record.photo else next(filter(None, map(found.files.read, paths)), None)
    if not content:
        return None
    ending = next((ending for start, ending in _SIGNATURES.items() if content.startswith(start)), None)
    if ending and (len(content) <= _KEPT_AS_IT_IS or ending == ".gif"):
        return content, ending
    # Pillow is imported on first use, which is in the executor.
    from ...files.pictures import small_jpeg  # noqa: PLC0415

    return small_jpeg(content), ".jpg"
