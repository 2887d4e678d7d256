"""Lists the recipe files in a folder, without leaving it."""

from dataclasses import dataclass, field
import os
from pathlib import Path

from ...limits import MAX_NESTING, MAX_RECIPES
from ..errors import BrokenRecipeError
from ..markdown.reader import PICTURE_ENDINGS

# The change time is there because a copy or a sync may keep both the size and the modification time.
type Stamp = tuple[int, int, int]

# Notepad adds .txt to the name that it is given.
_RECIPE_ENDINGS = (".md.txt", ".md", ".markdown")
# Hidden files, and what editors and network drives leave behind.
_LITTER = (".", "~$", "@eaDir", "#recycle", "$RECYCLE.BIN", "__MACOSX")


@dataclass(slots=True)
class Listing:
    """What a folder holds, by path within it."""

    stamps: dict[str, Stamp] = field(default_factory=dict)
    pictures: set[str] = field(default_factory=set)
    # For each path that was left out, the phrase that says why.
    skipped: dict[str, str] = field(default_factory=dict)

    def errors(self) -> dict[str, BrokenRecipeError]:
        """Return why each path was left out."""
        return {
            path: BrokenRecipeError(phrase, limit=MAX_NESTING if phrase == "too_deep" else MAX_RECIPES)
            for path, phrase in self.skipped.items()
        }


def without_ending(path: str) -> str:
    """Return the path of a recipe file without its ending."""
    return next(path[: -len(ending)] for ending in _RECIPE_ENDINGS if path.lower().endswith(ending))


def list_folder(root: Path) -> Listing:
    """Return the folder's recipe files and pictures; nothing for a folder that does not exist."""
    listing = Listing()
    pending = [""]
    while pending:
        prefix = pending.pop()
        try:
            with os.scandir(root / prefix) as entries:
                for entry in entries:
                    if not entry.name.startswith(_LITTER):
                        _add(listing, pending, root, prefix + entry.name, entry)
                    if len(listing.stamps) > MAX_RECIPES:
                        path, _ = listing.stamps.popitem()
                        listing.skipped[path] = "too_many_recipes"
                        return listing
        except FileNotFoundError:
            continue
        except OSError:
            listing.skipped[prefix or "."] = "folder_unreadable"
    return listing


def _add(listing: Listing, pending: list[str], root: Path, path: str, entry: os.DirEntry[str]) -> None:
    name = entry.name.lower()
    if entry.is_symlink() and not Path(os.path.realpath(entry)).is_relative_to(root.resolve()):
        listing.skipped[path] = "link_outside"
    elif entry.is_dir(follow_symlinks=False):
        if path.count("/") < MAX_NESTING:
            pending.append(f"{path}/")
        else:
            listing.skipped[path] = "too_deep"
    elif name.endswith(_RECIPE_ENDINGS):
        try:
            status = entry.stat()
        except OSError:
            # Reading it will name the cause.
            listing.stamps[path] = (0, 0, 0)
        else:
            listing.stamps[path] = (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    elif name.endswith(PICTURE_ENDINGS):
        listing.pictures.add(path)
