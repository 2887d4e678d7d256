"""Import a web page's recipe, or another app's export."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
import re
from typing import Final

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import dispatcher_send
from homeassistant.util.signal_type import SignalType
from probatio import All, Exclusive, Length, Optional, Schema

from ...const import DOMAIN
from ...coordinator import GroceryCoordinator
from ...core.action import TEXT, WORDS, Action, Fields, Response
from ...core.runtime import GroceryData
from ...errors import InputError
from ...files.text import plain_line_ends, resolve_inside
from ...files.uploads import uploaded
from ...limits import MAX_PAGE_BYTES
from ..actions import problems_response
from ..editing.actions import saved_response
from ..editing.commands import async_edit_recipes
from ..editing.saving import add_recipe, read_new
from ..folder.edits import FolderEditor
from ..recipe import BrokenRecipeError, RecipeText
from .download import async_download, web_url
from .export import Export
from .importer import Outcome, import_recipes
from .page import page_text, recipe_on_page

# With how many of how many files are done.
SIGNAL_PROGRESS: Final = SignalType[int, int](f"{DOMAIN}_import_progress")
_PROGRESS_STEPS: Final = 50
_HTML: Final = re.compile(r"<(?:html|script|div|body|p|ul)\b", re.IGNORECASE)


def _read_page(html: str, url: str | None, *, is_pasted: bool) -> tuple[RecipeText | None, str | None]:
    """Return the recipe on a page, or the recipe in a text that was copied from one and that text."""
    if not is_pasted or _HTML.search(html):
        return recipe_on_page(html, url), None
    recipe = read_new(text := plain_line_ends(html))
    return replace(recipe, source=url or recipe.source), text


async def _async_import_recipe(runtime: GroceryData, fields: Fields) -> Response:
    coordinator, html = runtime.coordinator, fields.get("html")
    hass, language = coordinator.hass, coordinator.language
    if html is not None:
        url = web_url(fields["url"]) if "url" in fields else None
    elif "url" in fields:
        page = await async_download(fields["url"], hass.config.language)
        html, url = await hass.async_add_executor_job(page_text, page), page.url
    else:
        raise InputError("page_needed")
    source = str(url.with_user(None).with_fragment(None)) if url else None
    try:
        recipe, text = await hass.async_add_executor_job(partial(_read_page, html, source, is_pasted="html" in fields))
    except BrokenRecipeError as err:
        raise InputError("recipe_not_saved", cause=err.cause(language)) from err
    if recipe is None:
        raise InputError("no_recipe_on_page", host=url.host) if url else InputError("no_recipe_in_html")
    return saved_response(
        coordinator, await async_edit_recipes(coordinator, lambda editor: add_recipe(editor, recipe, language, text))
    )


def _export_file(coordinator: GroceryCoordinator, fields: Fields) -> AbstractContextManager[Path]:
    if "upload" in fields:
        return uploaded(coordinator.hass, fields["upload"])
    if "file" in fields:
        return nullcontext(resolve_inside(coordinator.reader.folder, fields["file"]))
    raise InputError("export_needed")


async def _async_import_recipes(runtime: GroceryData, fields: Fields) -> Response:
    coordinator = runtime.coordinator
    language = coordinator.language

    def report(done: int, total: int) -> None:
        if (total - done) % (total // _PROGRESS_STEPS + 1) == 0:
            dispatcher_send(coordinator.hass, SIGNAL_PROGRESS, done, total)

    def run(editor: FolderEditor) -> Outcome:
        with _export_file(coordinator, fields) as path:
            outcome = import_recipes(editor, Export(language, report).read(path), language)
        if not (outcome.imported or outcome.already_known):
            cause = outcome.problems[0].message if outcome.problems else ""
            raise InputError("no_recipes_in_export", file=path.name, cause=cause)
        return outcome

    outcome = await async_edit_recipes(coordinator, run)
    if outcome.ratings:
        await coordinator.async_update(lambda state: replace(state, ratings=outcome.ratings | dict(state.ratings)))
    return {
        "imported": len(outcome.imported),
        "already_known": outcome.already_known,
        "recipes": outcome.imported,
        "problems": problems_response(outcome.problems),
    }


IMPORT_RECIPE = Action(
    "import_recipe",
    Schema({Optional("url"): TEXT, Optional("html"): All(cv.string, Length(max=MAX_PAGE_BYTES))}),
    _async_import_recipe,
)
IMPORT_RECIPES = Action(
    "import_recipes",
    Schema({Exclusive("file", "source"): WORDS, Exclusive("upload", "source"): WORDS}),
    _async_import_recipes,
)

ACTIONS = (IMPORT_RECIPE, IMPORT_RECIPES)
