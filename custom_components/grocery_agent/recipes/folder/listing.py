"""Lists the recipes folder, and finds each recipe's picture in it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
import os
from pathlib import Path
import posixpath
import unicodedata

from ...limits import MAX_NESTING, MAX_RECIPES
from ..formats.files import (
    DOCUMENT_ENDINGS,
    EXPORT_ENDINGS,
    IGNORED,
    PAGE_ENDINGS,
    RECIPE_ENDINGS,
    TEXT_ENDINGS,
)
from ..markdown.stated import PICTURE_ENDINGS
from ..recipe import BrokenRecipeError, RecipeText

# The change time is there because a copy or a sync may keep both the size and the modification time.
type FileStamp = tuple[int, int, int]

_LOOKED_AT = (*RECIPE_ENDINGS, *EXPORT_ENDINGS, *PAGE_ENDINGS, *DOCUMENT_ENDINGS, *TEXT_ENDINGS)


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


def list_folder(root: Path) -> FolderContents:
    """Return the folder's recipe files and pictures; nothing for a folder that does not exist."""
    contents = FolderContents()
    pending = [""]
    while pending:
        prefix = pending.pop()
        try:
            with os.scandir(root / prefix) as entries:
                for entry in entries:
                    if not entry.name.startswith(IGNORED):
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
    elif name.endswith(_LOOKED_AT):
        try:
            status = entry.stat()
        except OSError:
            # Reading it will name the cause.
            contents.stamps[path] = (0, 0, 0)
        else:
            contents.stamps[path] = (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    elif name.endswith(PICTURE_ENDINGS):
        contents.pictures.add(path)


def pictures_by_name(pictures: Iterable[str]) -> dict[str, str]:
    """Return pictures by their path, and by their name after "*/" where no other has it, as Obsidian links them."""
    paths = {unicodedata.normalize("NFC", path).lower(): path for path in pictures}
    names = Counter(posixpath.basename(path) for path in paths)
    return paths | {f"*/{name}": paths[path] for path in paths if names[name := posixpath.basename(path)] == 1}


def picture_of(recipe: RecipeText, pictures: Mapping[str, str]) -> str | None:
    """Return the address or existing picture that a recipe names, else a picture of the same name beside it."""
    if recipe.image and "://" in recipe.image:
        return recipe.image
    if not pictures:
        return None
    stated = recipe.image or ""
    names = [stated, f"*/{posixpath.basename(stated)}", *(recipe.id + ending for ending in PICTURE_ENDINGS)]
    return next(filter(None, (pictures.get(name.lower()) for name in names)), None)
