"""What every command that changes recipe files does."""

from collections.abc import Callable
from pathlib import Path

from ...coordinator import GroceryCoordinator
from ...core.files import FileReader, HouseholdFiles
from ...core.recording import current_recording
from ...errors import InputError
from ...food.folding import words_of
from ...locale.formats import format_date
from ..folder.edits import FileEdit, FolderEditor
from ..formats.files import RECIPE_ENDINGS
from ..recipe import BrokenRecipeError
from .source import Source, read_source


async def async_edit_recipes[T](coordinator: GroceryCoordinator, job: Callable[[FolderEditor], T]) -> T:
    """Run a job on the recipe files, whole or not at all, and read the cookbook again."""
    recording, language, edits = current_recording(), coordinator.language, list[FileEdit]()
    state = coordinator.state

    def run(files: FileReader) -> T:
        editor = FolderEditor(files.recipes, edits, (*state.ratings, *(dinner.recipe for dinner in state.dinners())))
        try:
            return job(editor)
        except Exception:
            editor.roll_back()
            raise

    before = coordinator.files
    try:
        result = await coordinator.async_with_files(run)
    except BrokenRecipeError as err:
        raise InputError("recipe_not_saved", cause=err.cause(language)) from err
    recording.files += edits
    await coordinator.async_refresh()
    recording.note_recipes(before, coordinator.files)
    return result


def exact_id(files: HouseholdFiles, words: str) -> str | None:
    """Return the recipe with this very id or title: a near match is no reason to change a file."""
    if words in files.recipes:
        return words
    wanted = words_of(words)
    found = [key for key, recipe in files.recipes.items() if words_of(recipe.title) == wanted]
    found = found or [key for key, path in files.recipe_paths.items() if path == words]
    if len(found) > 1:
        raise InputError("ambiguous_recipe", recipe=words, options=", ".join(found[:5]))
    return found[0] if found else None


def find_source(files: HouseholdFiles, folder: Path, words: str) -> Source:
    """Return the text of a recipe, or of a file that cannot be read as one. This blocks."""
    if (recipe_id := exact_id(files, words)) is None:
        if not (words.lower().endswith(RECIPE_ENDINGS) and any(words == problem.file for problem in files.problems)):
            raise InputError("unknown_recipe", recipe=words)
        return read_source(folder, words, None, files.language)
    if recipe_id not in files.recipe_paths:
        raise InputError("recipe_has_no_file", title=files.recipes[recipe_id].title)
    return read_source(folder, files.recipe_paths[recipe_id], recipe_id, files.language)


def dinners_left_behind(coordinator: GroceryCoordinator) -> list[str]:
    """Return a note on each coming dinner whose recipe the running command has removed."""
    removed, snapshot = current_recording().recipes_removed, coordinator.current()
    return [
        coordinator.say(
            "cookbook.still_planned",
            title=dinner.title,
            day=format_date(dinner.date, coordinator.say("changes.day"), coordinator.language),
        )
        for plan in snapshot.live_plans
        for dinner in plan.dinners
        if dinner.recipe in removed and dinner.date >= snapshot.today
    ]
