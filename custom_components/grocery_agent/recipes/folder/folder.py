"""The household's folder of recipe files."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count
import os
from pathlib import Path
import posixpath
import shutil
from threading import Lock
import unicodedata

from homeassistant.util import slugify

from ...files.problem import Problem
from ...files.text import UnreadableFileError, read_text, write_atomically, write_failure
from ...food.vocabulary.vocabulary import Vocabulary
from ...limits import MAX_NESTING, MAX_RECIPE_BYTES, MAX_RECIPES
from ...locale import ENGLISH, FOLDER, Language
from ...locale.phrases import say
from ..markdown.reader import PICTURE_ENDINGS, parse_recipe_file
from ..markdown.writer import recipe_markdown
from ..reading.reader import read_recipe
from ..recipe import BrokenRecipeError, Recipe, RecipeText
from .identity import page_identity
from .starter_words import read_starter_words, reworded

# The change time is there because a copy or a sync may keep both the size and the modification time.
type FileStamp = tuple[int, int, int]

# Notepad adds .txt to the name that it is given.
_RECIPE_ENDINGS = (".md.txt", ".md", ".markdown")
# Hidden files, and what editors and network drives leave behind.
_IGNORED = (".", "~$", "@eaDir", "#recycle", "$RECYCLE.BIN", "__MACOSX")
# Files that describe a collection. They are no problem when they hold no recipe.
_ABOUT_THE_FOLDER = {"readme", "index", "_index", "license", "licence", "contributing", "changelog", "sources"}
_MAX_NAME_CHARS = 80


@dataclass(frozen=True, slots=True)
class FolderScan:
    """The recipes by id, and the files that were skipped."""

    recipes: Mapping[str, Recipe]
    problems: tuple[Problem, ...]


@dataclass(slots=True)
class FolderContents:
    """The recipe files and pictures in a folder, by their path within it."""

    stamps: dict[str, FileStamp] = field(default_factory=dict)
    pictures: set[str] = field(default_factory=set)
    # For each path that was left out, the phrase that says why.
    skipped: dict[str, str] = field(default_factory=dict)

    def errors(self) -> dict[str, BrokenRecipeError]:
        """Return why each path was left out."""
        return {
            path: BrokenRecipeError(phrase, limit=MAX_NESTING if phrase == "too_deep" else MAX_RECIPES)
            for path, phrase in self.skipped.items()
        }


@dataclass(slots=True)
class _File:
    stamp: FileStamp
    content: RecipeText | Problem
    recipe: Recipe | None = None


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
                    file.recipe = None
            self._refresh()
            if self._shelf is None:
                self._shelf = self._read_recipes(vocabulary)
            return self._shelf

    def save(self, recipe: Recipe) -> str:
        """Write a recipe to a new file and return its id, or the id of the file that already holds that page."""
        with self._lock:
            self._refresh()
            if page := page_identity(recipe.source):
                for file in self._files.values():
                    if isinstance(file.content, RecipeText) and page_identity(file.content.source) == page:
                        return file.content.id
            recipe_id = self._free_id(recipe.title)
            write_atomically(self.path / f"{recipe_id}.md", recipe_markdown(recipe))
            return recipe_id

    def _free_id(self, title: str) -> str:
        name = slugify(title, separator="-")[:_MAX_NAME_CHARS].strip("-") or "recipe"
        # Compared in lower case, since the folder may be shared with Windows or a Mac.
        taken = {_without_ending(path).lower() for path in self._files}
        names = (name if number == 1 else f"{name}-{number}" for number in count(1))
        return next(name for name in names if name not in taken and not os.path.lexists(self.path / f"{name}.md"))

    def _refresh(self) -> None:
        contents = _list_folder(self.path)
        if contents == self._contents:
            return
        known = self._files
        self._files = {
            path: known[path] if path in known and known[path].stamp == stamp else _File(stamp, self._read(path))
            for path, stamp in sorted(contents.stamps.items())
        }
        self._contents, self._shelf = contents, None

    def _read(self, path: str) -> RecipeText | Problem:
        try:
            if _printable(path) != path:
                return self._problem(path, BrokenRecipeError("file_name"))
            content = read_text(self.path / path, MAX_RECIPE_BYTES, self._language)
            return parse_recipe_file(unicodedata.normalize("NFC", _without_ending(path)), content)
        except UnreadableFileError as err:
            return Problem(path, err.cause)
        except BrokenRecipeError as err:
            return self._problem(path, err)

    def _problem(self, path: str, error: BrokenRecipeError) -> Problem:
        return Problem(_printable(path), error.cause(self._language), error.line)

    def _read_recipes(self, vocabulary: Vocabulary) -> FolderScan:
        recipes: dict[str, Recipe] = {}
        problems = [self._problem(path, error) for path, error in sorted(self._contents.errors().items())]
        pictures = _by_name(self._contents.pictures)
        for path, file in self._files.items():
            if isinstance(file.content, Problem):
                if posixpath.basename(_without_ending(path)).lower() not in _ABOUT_THE_FOLDER:
                    problems.append(file.content)
            elif file.content.id in recipes:
                problems.append(Problem(path, say(self._language, "cookbook.same_id", id=file.content.id)))
            else:
                recipe = file.recipe or read_recipe(file.content, vocabulary, self._language)
                image = _picture(file.content, pictures)
                recipes[recipe.id] = file.recipe = recipe if image == recipe.image else replace(recipe, image=image)
        return FolderScan(recipes, tuple(problems))


def _printable(path: str) -> str:
    """Return a path without the bytes that are no text, which JSON could not carry."""
    return path.encode(errors="replace").decode()


def _by_name(pictures: set[str]) -> dict[str, str]:
    """Return pictures by their path, and by their name after "*/" where no other has it, as Obsidian links them."""
    paths = {unicodedata.normalize("NFC", path).lower(): path for path in pictures}
    names = Counter(posixpath.basename(path) for path in paths)
    return paths | {f"*/{name}": paths[path] for path in paths if names[name := posixpath.basename(path)] == 1}


def _picture(recipe: RecipeText, pictures: Mapping[str, str]) -> str | None:
    """Return the address or existing picture that a recipe names, else a picture of the same name beside it."""
    if recipe.image and "://" in recipe.image:
        return recipe.image
    if not pictures:
        return None
    stated = recipe.image or ""
    names = [stated, f"*/{posixpath.basename(stated)}", *(recipe.id + ending for ending in PICTURE_ENDINGS)]
    return next(filter(None, (pictures.get(name.lower()) for name in names)), None)


def _without_ending(path: str) -> str:
    """Return the path of a recipe file without its ending."""
    return next(path[: -len(ending)] for ending in _RECIPE_ENDINGS if path.lower().endswith(ending))


def _list_folder(root: Path) -> FolderContents:
    """Return the folder's recipe files and pictures; nothing for a folder that does not exist."""
    contents = FolderContents()
    pending = [""]
    while pending:
        prefix = pending.pop()
        try:
            with os.scandir(root / prefix) as entries:
                for entry in entries:
                    if not entry.name.startswith(_IGNORED):
                        _add_entry(contents, pending, root, prefix + entry.name, entry)
                    if len(contents.stamps) > MAX_RECIPES:
                        path, _ = contents.stamps.popitem()
                        contents.skipped[path] = "too_many_recipes"
                        return contents
        except FileNotFoundError:
            continue
        except OSError:
            contents.skipped[prefix or "."] = "folder_unreadable"
    return contents


def _add_entry(contents: FolderContents, pending: list[str], root: Path, path: str, entry: os.DirEntry[str]) -> None:
    name = entry.name.lower()
    if entry.is_symlink() and not Path(os.path.realpath(entry)).is_relative_to(root.resolve()):
        contents.skipped[path] = "link_outside"
    elif entry.is_dir(follow_symlinks=False):
        if path.count("/") < MAX_NESTING:
            pending.append(f"{path}/")
        else:
            contents.skipped[path] = "too_deep"
    elif name.endswith(_RECIPE_ENDINGS):
        try:
            status = entry.stat()
        except OSError:
            # Reading it will name the cause.
            contents.stamps[path] = (0, 0, 0)
        else:
            contents.stamps[path] = (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    elif name.endswith(PICTURE_ENDINGS):
        contents.pictures.add(path)


def copy_starters(recipes_path: Path, language: Language, country: str | None = None) -> None:
    """Create the recipes folder with all the starters in it, in the country's words, unless it exists. Blocks."""
    if os.path.lexists(recipes_path):
        return
    # Filled under another name, so that a crash leaves no half-filled folder to be taken for the household's own.
    staging = recipes_path.with_name(f".{recipes_path.name}.partial")
    shutil.rmtree(staging, ignore_errors=True)
    try:
        words = read_starter_words(language, country)
        for starter in (FOLDER / language / "starters").iterdir():
            write_atomically(staging / starter.name, reworded(starter.read_text(encoding="utf-8"), words).encode())
        staging.rename(recipes_path)
    except OSError as err:
        raise write_failure(recipes_path, err) from err
    finally:
        shutil.rmtree(staging, ignore_errors=True)
