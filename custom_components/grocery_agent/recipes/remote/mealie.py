"""Mealie's recipes, through the actions of Home Assistant's Mealie integration."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Final, cast
from zlib import crc32

from homeassistant.const import ATTR_CONFIG_ENTRY_ID, CONF_HOST
from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...errors import ShopError, ShopUnavailableError
from ...limits import MAX_RECIPES
from ..formats.fields import Json
from ..formats.mealie import mealie_recipe
from ..recipe import BrokenRecipeError, RecipeText

MEALIE: Final = "mealie"

# The list of recipes does not show a change to ingredients or steps, so each is fetched again after a while.
_FRESH_FOR = timedelta(hours=6)
_MAX_REFRESHES = 100
_PARALLEL_CALLS = 4


class MealieRecipes:
    """The recipes of one Mealie server."""

    def __init__(self, hass: HomeAssistant, mealie_entry_id: str) -> None:
        """Remember which of the integration's entries to ask."""
        self._hass = hass
        self._entry_id = mealie_entry_id

    async def async_recipes(self, known: Mapping[str, RecipeText]) -> Mapping[str, RecipeText]:
        """Return every recipe, fetching those that are new, changed or longest unchecked."""
        # The action cannot page and returns ten unless told otherwise; Mealie itself caps no page.
        listed = await self._async_call("get_recipes", result_limit=MAX_RECIPES)
        summaries = {f"{MEALIE}:{summary['recipe_id']}": summary for summary in listed["recipes"]["items"]}
        recipes = {key: known[key] for key in summaries if key in known}
        pending = iter(_due(summaries, recipes))

        async def async_fetch_pending() -> None:
            for key in pending:
                try:
                    recipes[key] = await self._async_fetch(key, summaries[key])
                except ShopUnavailableError:
                    LOGGER.warning("Mealie stopped answering; its other recipes will be fetched next time")
                    return
                except (ShopError, BrokenRecipeError) as err:
                    LOGGER.warning("Mealie's recipe %s could not be read: %r", summaries[key]["slug"], err)

        await asyncio.gather(*(async_fetch_pending() for _ in range(_PARALLEL_CALLS)))
        return dict(sorted(recipes.items()))

    async def _async_fetch(self, key: str, summary: Json) -> RecipeText:
        recipe = (await self._async_call("get_recipe", recipe_id=summary["recipe_id"]))["recipe"]
        return await self._hass.async_add_executor_job(_recipe_text, key, recipe, _digest(summary), self._image(recipe))

    def _image(self, recipe: Json) -> str | None:
        entry = self._hass.config_entries.async_get_entry(self._entry_id)
        if not (entry and recipe["image"]):
            return None
        return f"{entry.data[CONF_HOST].rstrip('/')}/api/media/recipes/{recipe['recipe_id']}/images/min-original.webp"

    async def _async_call(self, action: str, **data: object) -> Json:
        try:
            response = await self._hass.services.async_call(
                MEALIE, action, {ATTR_CONFIG_ENTRY_ID: self._entry_id, **data}, blocking=True, return_response=True
            )
        # The actions let most errors of their client library through, and that library may not be installed.
        except Exception as err:
            is_down = getattr(err, "translation_key", None) == "connection_error"
            error = ShopUnavailableError if is_down else ShopError
            raise error("mealie_failed", cause=err.args[0] if len(err.args) > 1 else err) from err
        return cast(Json, response)


def _recipe_text(key: str, recipe: Json, digest: str, image: str | None) -> RecipeText:
    """Return what a Mealie recipe states. Blocks, to parse its Markdown."""
    revision = f"{digest}@{dt_util.utcnow().timestamp():.0f}"
    return replace(mealie_recipe(recipe), id=key, image=image, revision=revision, notes=())


def _digest(summary: Json) -> str:
    return f"{crc32(json_bytes(summary)):08x}"


def _due(summaries: Mapping[str, Json], known: Mapping[str, RecipeText]) -> list[str]:
    """Return the recipes to fetch: all that are new or changed, then some of the stale ones, oldest first."""
    stale_before = (dt_util.utcnow() - _FRESH_FOR).timestamp()
    changed, stale = [], []
    for key, summary in summaries.items():
        digest, _, fetched = (known[key].revision or "" if key in known else "").partition("@")
        if digest != _digest(summary):
            changed.append(key)
        elif int(fetched) < stale_before:
            stale.append((int(fetched), key))
    return changed + [key for _, key in sorted(stale)[:_MAX_REFRESHES]]
