"""What the recipe editor and the import need besides the actions. Nothing here changes a file."""

from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.importlib import async_import_module
from probatio import Optional, Required

from ...access import async_authorize
from ...const import DOMAIN
from ...core.action import WORDS, Fields, Response
from ...core.runtime import GroceryData
from ...files.text import read_bytes
from ...files.uploads import uploaded
from ...history.photos.importer import PREPARING
from ...limits import MAX_PHOTO_BYTES
from ...recipes.editing.actions import RECIPE_TEXT
from ...recipes.editing.commands import find_source
from ...recipes.editing.facts import tagged
from ...recipes.editing.photo import async_copy_recipe, draft_text
from ...recipes.editing.preview import preview, similar_foods
from ...recipes.editing.saving import NEW
from ...recipes.imports.actions import SIGNAL_PROGRESS
from ...recipes.recipe import BrokenRecipeError
from .command import command


@command("recipe_text", {Required("recipe"): WORDS})
async def _async_recipe_text(runtime: GroceryData, fields: Fields) -> Response:
    coordinator = runtime.coordinator
    source = await coordinator.hass.async_add_executor_job(
        find_source, coordinator.files, coordinator.reader.recipes.path, fields["recipe"]
    )
    return {"text": source.text, "revision": source.revision}


@command(
    "recipe_draft",
    {Required("text"): RECIPE_TEXT, Optional("recipe"): WORDS, Optional("tags", default=dict): {WORDS: bool}},
)
async def _async_recipe_draft(runtime: GroceryData, fields: Fields) -> Response:
    """Return a text with some tags put on or taken off, and how it is understood or why it is not."""
    snapshot, folder = runtime.coordinator.snapshot, runtime.coordinator.reader.recipes.path
    files = snapshot.files

    def read() -> Response:
        source, text = find_source(files, folder, fields["recipe"]) if "recipe" in fields else NEW, fields["text"]
        try:
            for tag, is_tagged in fields["tags"].items():
                text = tagged(source, text, tag, is_tagged=is_tagged)
            recipe = preview(source.read(text).recipe, files, metric=snapshot.metric)
        except BrokenRecipeError as err:
            return {"text": fields["text"], "recipe": None, "problem": err.cause(files.language)}
        return {"text": text, "recipe": recipe, "problem": None}

    return await runtime.coordinator.hass.async_add_executor_job(read)


@command("foods", {Required("query"): WORDS})
async def _async_foods(runtime: GroceryData, fields: Fields) -> Response:
    files, hass = runtime.coordinator.files, runtime.coordinator.hass
    return {
        "foods": await hass.async_add_executor_job(similar_foods, fields["query"], files.vocabulary, files.language)
    }


@command("recipe_from_photo", {Required("upload"): WORDS}, POLICY_CONTROL)
async def _async_recipe_from_photo(runtime: GroceryData, fields: Fields) -> Response:
    hass, language = runtime.coordinator.hass, runtime.coordinator.language

    def take_upload() -> bytes:
        with uploaded(hass, fields["upload"]) as path:
            return read_bytes(path, MAX_PHOTO_BYTES, language)

    content, model = await hass.async_add_executor_job(take_upload), runtime.photos.require_model()
    prepared = await hass.async_add_executor_job((await async_import_module(hass, PREPARING)).prepare, content)
    answer = await async_copy_recipe(model, prepared.attachments)
    return {"text": await hass.async_add_executor_job(draft_text, answer, language)}


@websocket_api.websocket_command({"type": f"{DOMAIN}/subscribe_import"})
@websocket_api.async_response
async def _async_subscribe_import(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    await async_authorize(hass, connection.context(msg), POLICY_READ)

    @callback
    def send(done: int, total: int) -> None:
        connection.send_event(msg["id"], {"done": done, "total": total})

    connection.subscriptions[msg["id"]] = async_dispatcher_connect(hass, SIGNAL_PROGRESS, send)
    connection.send_result(msg["id"])


COMMANDS = (_async_recipe_text, _async_recipe_draft, _async_foods, _async_recipe_from_photo, _async_subscribe_import)
