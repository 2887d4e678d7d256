"""The household's folder of recipe files."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
import posixpath
from threading import Lock
import unicodedata

from ...files.problem import Problem
from ...files.text import UnreadableFileError, read_bytes, read_text
from ...food.vocabulary.vocabulary import Vocabulary
from ...limits import MAX_PAGE_BYTES, MAX_RECIPE_BYTES, MAX_RECIPES
from ...locale import ENGLISH, Language
from ...locale.phrases import say
from ..formats.files import (
    DOCUMENT_ENDINGS,
    EXPORT_ENDINGS,
    MARKDOWN_ENDINGS,
    PAGE_ENDINGS,
    RECIPE_ENDINGS,
    file_id,
    is_print,
    is_template,
    is_worth_telling,
    looks_like_a_recipe,
    recipes_in,
)
from ..reading.reader import read_recipe
from ..recipe import BrokenRecipeError, Recipe, RecipeText
from .listing import FileStamp, FolderContents, list_folder, picture_of, pictures_by_name


@dataclass(frozen=True, slots=True)
class FolderScan:
    """The recipes by id, and the files that were skipped."""

    recipes: Mapping[str, Recipe]
    problems: tuple[Problem, ...]
    # The file that each recipe is in.
    paths: Mapping[str, str]


@dataclass(slots=True)
class _File:
    stamp: FileStamp
    texts: tuple[RecipeText, ...] = ()
    problem: Problem | None = None
    recipes: dict[str, Recipe] = field(default_factory=dict)


class RecipeFolder:
    """Reads a folder's recipes, and each again only when it has changed. Every method blocks."""

    def __init__(self, path: Path) -> None:
        """Remember where the folder is; it need not exist."""
        self.path = path
        self._lock = Lock()
        self._language = ENGLISH
        self._vocabulary: Vocabulary | None = None
        self._contents = FolderContents()
        self._files: dict[str, _File] = {}
        self._shelf: FolderScan | None = None

    def scan(self, vocabulary: Vocabulary, language: Language) -> FolderScan:
        """Return what the folder holds now: the same object as before if nothing changed."""
        with self._lock:
            if language != self._language:
                self._language, self._contents, self._files, self._shelf = language, FolderContents(), {}, None
            if vocabulary is not self._vocabulary:
                self._vocabulary, self._shelf = vocabulary, None
                for file in self._files.values():
                    file.recipes.clear()
            self._refresh()
            if self._shelf is None:
                self._shelf = self._read_recipes(vocabulary)
            return self._shelf

    def texts(self) -> dict[str, tuple[RecipeText, ...]]:
        """Return every file's recipes as it states them now, by its path."""
        with self._lock:
            self._refresh()
            return {path: file.texts for path, file in self._files.items()}

    def _refresh(self) -> None:
        contents = list_folder(self.path)
        if contents == self._contents:
            return
        known = self._files
        # Of two files with one name, the Markdown one counts.
        in_order = sorted(
            contents.stamps.items(), key=lambda item: (not item[0].lower().endswith(MARKDOWN_ENDINGS), item)
        )
        self._files = {
            path: known[path] if path in known and known[path].stamp == stamp else self._read(path, stamp)
            for path, stamp in in_order
        }
        self._contents, self._shelf = contents, None

    def _read(self, path: str, stamp: FileStamp) -> _File:
        name, content = unicodedata.normalize("NFC", path), ""
        if is_template(name):
            return _File(stamp)
        if _printable(path) != path:
            return _File(stamp, problem=self._problem(path, BrokenRecipeError("file_name")))
        try:
            if not name.lower().endswith(RECIPE_ENDINGS):
                return _File(stamp, problem=self._other_kind(path))
            content = read_text(self.path / path, MAX_RECIPE_BYTES, self._language)
            return _File(stamp, tuple(chapter.recipe for chapter in recipes_in(name, content)))
        except UnreadableFileError as err:
            return _File(stamp, problem=Problem(path, err.cause))
        except BrokenRecipeError as err:
            return _File(stamp, problem=self._problem(path, err) if is_worth_telling(name, content, err) else None)

    def _other_kind(self, path: str) -> Problem | None:
        """Return what to do with a file that the folder does not read, if it may hold a recipe."""
        name = path.lower()
        is_text = not name.endswith((*EXPORT_ENDINGS, *DOCUMENT_ENDINGS))
        if is_text and not looks_like_a_recipe(read_bytes(self.path / path, MAX_PAGE_BYTES).decode(errors="replace")):
            return None
        phrase = "to_import" if name.endswith((*EXPORT_ENDINGS, *PAGE_ENDINGS)) else "other_kind"
        return self._problem(path, BrokenRecipeError(phrase, ending=posixpath.splitext(name)[1]))

    def _problem(self, path: str, error: BrokenRecipeError) -> Problem:
        return Problem(_printable(path), error.cause(self._language), error.line)

    def _read_recipes(self, vocabulary: Vocabulary) -> FolderScan:
        recipes: dict[str, Recipe] = {}
        paths: dict[str, str] = {}
        problems = [self._problem(path, error) for path, error in sorted(self._contents.errors().items())]
        pictures = pictures_by_name(self._contents.pictures)
        read = {file_id(path) for path, file in self._files.items() if file.texts}
        for path, file in self._files.items():
            if file.problem and not is_print(path, read):
                problems.append(file.problem)
            for text in file.texts:
                if text.id in recipes:
                    problems.append(Problem(path, say(self._language, "cookbook.same_id", id=text.id)))
                elif len(recipes) >= MAX_RECIPES:
                    problems.append(self._problem(path, BrokenRecipeError("too_many_recipes", limit=MAX_RECIPES)))
                    return FolderScan(recipes, tuple(problems), paths)
                else:
                    recipe = file.recipes.get(text.id) or read_recipe(text, vocabulary, self._language)
                    image = picture_of(text, pictures)
                    recipe = recipe if image == recipe.image else replace(recipe, image=image)
                    recipes[text.id], file.recipes[text.id], paths[text.id] = recipe, recipe, path
        return FolderScan(recipes, tuple(problems), paths)


def _printable(path: str) -> str:
    """Return a path without the bytes that are no text, which JSON could not carry."""
    return path.encode(errors="replace").decode()
