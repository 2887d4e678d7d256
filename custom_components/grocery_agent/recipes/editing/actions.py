"""Save a recipe, and delete one."""

from collections import Counter

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from probatio import All, Length, Optional, Required, Schema

from ...coordinator import GroceryCoordinator
from ...core.action import WORDS, Action, Fields, Response
from ...core.runtime import GroceryData
from ...errors import InputError
from ...files.text import plain_line_ends, read_bytes
from ...files.uploads import uploaded
from ...limits import MAX_PHOTO_BYTES, MAX_RECIPE_BYTES
from ..actions import find_recipe, recipe_response
from ..folder.edits import FolderEditor
from .commands import async_edit_recipes, dinners_left_behind, exact_id, find_source
from .saving import add_text, delete, replace_text

RECIPE_TEXT = All(cv.string, Length(max=MAX_RECIPE_BYTES), plain_line_ends)


def _picture(hass: HomeAssistant, upload: str) -> bytes:
    # Pillow is imported on first use, which is in the executor.
    from ...files.pictures import small_jpeg  # noqa: PLC0415

    with uploaded(hass, upload) as path:
        return small_jpeg(read_bytes(path, MAX_PHOTO_BYTES))


async def _async_save_recipe(runtime: GroceryData, fields: Fields) -> Response:
    coordinator, text = runtime.coordinator, fields["text"]
    files, folder = coordinator.files, coordinator.reader.recipes.path

    def save(editor: FolderEditor) -> str:
        source = find_source(files, folder, fields["recipe"]) if "recipe" in fields else None
        # After a second tap, the file has changed into just what is asked.
        if (
            source
            and fields.get("revision", source.revision) != source.revision
            and source.with_text(text) != source.content
        ):
            raise InputError("recipe_changed")
        picture = _picture(coordinator.hass, fields["picture"]) if "picture" in fields else None
        return (
            replace_text(editor, source, text, picture) if source else add_text(editor, text, picture, files.language)
        )

    recipe_id = await async_edit_recipes(coordinator, save)
    return saved_response(coordinator, recipe_id)


def saved_response(coordinator: GroceryCoordinator, recipe_id: str) -> Response:
    """Describe a recipe that was just written, as the cookbook reads it."""
    return recipe_response(find_recipe(coordinator.files.recipes, recipe_id), None, coordinator.current())


async def _async_delete_recipe(runtime: GroceryData, fields: Fields) -> Response:
    coordinator = runtime.coordinator
    files, folder = coordinator.files, coordinator.reader.recipes.path

    def delete_it(editor: FolderEditor) -> str | None:
        source, recipe_id = find_source(files, folder, fields["recipe"]), exact_id(files, fields["recipe"])
        image = files.recipes[recipe_id].image if recipe_id else None
        is_own = image and "://" not in image and Counter(one.image for one in files.recipes.values())[image] == 1
        delete(editor, source, image if is_own else None)
        return recipe_id

    recipe_id = await async_edit_recipes(coordinator, delete_it)
    earlier = set(files.problems)
    gaps = (problem.message for problem in coordinator.files.problems if problem not in earlier)
    return {"recipe": recipe_id, "notes": [*dinners_left_behind(coordinator), *gaps]}


SAVE_RECIPE = Action(
    "save_recipe",
    Schema(
        {
            Required("text"): RECIPE_TEXT,
            Optional("recipe"): WORDS,
            Optional("revision"): WORDS,
            Optional("picture"): WORDS,
        }
    ),
    _async_save_recipe,
)
DELETE_RECIPE = Action("delete_recipe", Schema({Required("recipe"): WORDS}), _async_delete_recipe)

ACTIONS = (SAVE_RECIPE, DELETE_RECIPE)
