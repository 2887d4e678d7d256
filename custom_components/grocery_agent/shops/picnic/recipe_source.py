"""Fetch the account's recipes: those saved, those ordered before, its own, and this week's."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Final

from homeassistant.util import dt as dt_util

from ...errors import ShopError, ShopUnavailableError
from ...locale import LANGUAGES, Language
from ...recipes.recipe import RecipeText
from .api.client import PicnicClient, RefusedError
from .api.routes import Route
from .parsers.offers import PRODUCT_ID, read_product
from .parsers.recipes import RECIPE_ID, SHOP_ID, RecipePage, cookbook_id, read_recipe_ids, read_recipe_page

# Each recipe is one request, so a large collection comes in over several calls.
FETCHES_AT_ONCE: Final = 20
FETCH_AGAIN_AFTER: Final = timedelta(days=60)

# Each page, with the segments to take from it if not all.
_LISTS: Final[dict[Route, tuple[str, ...]]] = {
    Route.SAVED_RECIPES: (),
    Route.ORDERED_RECIPES: (),
    Route.COOKBOOK: ("USER_DEFINED_RECIPES", "THIS_WEEK_RECIPES"),
}


def picnic_id(recipe: str) -> str:
    """Return Picnic's own id of a recipe in the cookbook."""
    own = recipe.removeprefix(f"{SHOP_ID}:")
    if not RECIPE_ID.fullmatch(own):
        raise ShopError("picnic_unknown_id", id=recipe)
    return own


class RecipeShelf:
    """Fetches recipes, and remembers the names it had to look up for them."""

    def __init__(self, client: PicnicClient) -> None:
        """Use a client."""
        self._client = client
        self._names: dict[str, str] = {}
        self._naming = asyncio.Lock()

    async def async_recipes(self, known: Mapping[str, RecipeText]) -> dict[str, RecipeText]:
        """Return the listed recipes, new ones first in line to be fetched."""
        listed, complete = await self._async_list()
        # A list that cannot be read must not empty the cookbook.
        recipes = {recipe: text for recipe, text in known.items() if recipe in listed or not complete}
        stale = (dt_util.now().date() - FETCH_AGAIN_AFTER).isoformat()
        due = [recipe for recipe in listed if recipe not in known]
        due += [recipe for recipe in listed if recipe in known and (known[recipe].revision or "") < stale]
        fetched = 0
        for recipe in due:
            try:
                recipes[recipe] = (await self.async_page(picnic_id(recipe))).text
            except ShopUnavailableError:
                if not fetched:
                    raise
                break
            except ShopError:
                continue
            if (fetched := fetched + 1) == FETCHES_AT_ONCE:
                break
        return recipes

    async def async_page(self, recipe: str, **query: int) -> RecipePage:
        """Return one recipe, by Picnic's own id."""
        login = self._client.login
        read = partial(read_recipe_page, recipe=recipe, country=login.country, names=self._names)
        page, answer = await self._client.async_read(
            Route.RECIPE, lambda answer: (read(answer), answer), query={"selling_group_id": recipe, **query}
        )
        if await self._async_name(page.nameless):
            page = await asyncio.to_thread(read, answer)
        language = Language(login.language) if login.language in LANGUAGES else None
        return replace(page, text=replace(page.text, language=language, revision=dt_util.now().date().isoformat()))

    async def _async_list(self) -> tuple[dict[str, None], bool]:
        listed: dict[str, None] = {}
        failures = []
        for route, segments in _LISTS.items():
            try:
                found = await self._client.async_read(route, partial(read_recipe_ids, segments=segments))
            except ShopUnavailableError:
                raise
            except ShopError as err:
                failures.append(err)
            else:
                listed |= dict.fromkeys(map(cookbook_id, found))
        if len(failures) == len(_LISTS):
            raise failures[0]
        return listed, not failures

    async def _async_name(self, products: frozenset[str]) -> bool:
        """Look up the products that a page shows no tile for, such as salt, and return whether any has a name."""
        async with self._naming:
            for product in sorted(filter(PRODUCT_ID.fullmatch, products - self._names.keys())):
                with suppress(RefusedError):
                    read = partial(read_product, product=product)
                    self._names[product] = (
                        await self._client.async_read(Route.PRODUCT, read, query={"id": product})
                    ).name
        return not products.isdisjoint(self._names)
