"""A Home Assistant in this process, with a home's recipes and cart, on a clock that is moved by hand."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime
from importlib import import_module
from pathlib import Path
import pkgutil
from tempfile import TemporaryDirectory
from types import ModuleType
from unittest.mock import patch
from zoneinfo import ZoneInfo

# Imported first, or the test plugin's package of this name wins.
import custom_components  # noqa: F401

# isort: split
# Makes Home Assistant's clocks follow freezegun, if it comes before Home Assistant.
import pytest_homeassistant_custom_component.patch_time  # noqa: F401

import tests.ha_compat  # noqa: F401

# isort: split
from aiohttp import ThreadedResolver
from freezegun import freeze_time
from homeassistant import loader
from homeassistant.helpers import frame
from pytest_homeassistant_custom_component.common import async_test_home_assistant

from custom_components.grocery_agent.shops import picnic
from tests.home import Home
from tests.shops.picnic.shopper import OWN_LOGIN

from .homes import Life
from .picnic import CatalogueShop


def _picnic_module(name: str) -> ModuleType:
    """Return a module of the Picnic client, wherever this checkout keeps it."""
    modules = pkgutil.walk_packages(picnic.__path__, f"{picnic.__name__}.")
    return import_module(next(module.name for module in modules if module.name.endswith(f".{name}")))


@asynccontextmanager
async def running_home(life: Life, shop: CatalogueShop | None) -> AsyncIterator[Home]:
    """Set a household up on a Saturday morning."""
    setting = life.setting
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        # Home Assistant would otherwise open its own port, send mDNS queries, and probe for its address.
        resolver = ThreadedResolver()
        resolver.real_close = resolver.close
        stack.enter_context(patch("homeassistant.helpers.aiohttp_client._async_make_resolver", lambda _: resolver))
        stack.enter_context(patch("homeassistant.components.http.HomeAssistantHTTP.async_bind"))
        stack.enter_context(patch("homeassistant.components.http.HomeAssistantHTTP.start"))
        stack.enter_context(patch("homeassistant.components.network.util.async_get_source_ip", lambda _: "127.0.0.1"))
        if shop:
            url = await stack.enter_async_context(shop.serve())
            stack.enter_context(patch.object(_picnic_module("routes"), "STOREFRONT", url))
            stack.enter_context(patch.object(_picnic_module("pacing"), "BURST", 10**6))
        freezer = stack.enter_context(freeze_time(datetime(2027, 1, 9, 10, tzinfo=ZoneInfo(setting.time_zone))))

        hass = await stack.enter_async_context(async_test_home_assistant(config_dir=folder))
        stack.push_async_callback(hass.async_stop, force=True)
        del hass.data[loader.DATA_CUSTOM_COMPONENTS]
        frame.async_setup(hass)
        home = Home(hass, Path(folder))
        home.freezer = freezer
        await home.configure()
        is_american = setting.country == "US"
        await hass.config.async_update(
            country=setting.country,
            language=setting.language,
            time_zone=setting.time_zone,
            currency="USD" if is_american else "EUR",
            unit_system="us_customary" if is_american else "metric",
        )
        _furnish(home, life)
        if shop:
            login = OWN_LOGIN | {"country_code": setting.country}
            account = {"subentry_type": "picnic", "title": "Picnic", "unique_id": "account", "data": login}
            await home.set_up(options={"cart": "picnic"}, subentries=[account], starters=False)
        else:
            await home.set_up(starters=False)
        await hass.async_block_till_done(wait_background_tasks=True)
        yield home


def _furnish(home: Home, life: Life) -> None:
    home.write("rules.yaml", f"diet: any\nservings: {life.setting.people}\n")
    for recipe in life.recipes:
        lines = (line.text for line in recipe.ingredients)
        home.write_recipe(recipe.id, *lines, title=recipe.title, servings=recipe.servings)
