"""Serves the cards, their texts, and the pictures that are stored beside recipes."""

from hashlib import sha256
from pathlib import Path
from typing import Final

from aiohttp import hdrs, web
from homeassistant.components import frontend
from homeassistant.components.http import KEY_HASS, HomeAssistantView, StaticPathConfig
from homeassistant.components.http.static import CACHE_HEADERS
from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from ..errors import InputError
from ..files.text import resolve_inside
from ..locale import FOLDER, LANGUAGES, language_of
from .websocket.dishes import PICTURES_URL

WWW: Final = Path(__file__).parent / "www"
TEXTS: Final = "cards.json"


async def async_setup_dashboard(hass: HomeAssistant) -> None:
    """Add the cards to every page of the frontend, if there is one."""
    if frontend.DOMAIN not in hass.config.components:
        return
    # In the path and not in a query, so that an update also replaces the modules that index.js imports.
    url = f"/{DOMAIN}/{await hass.async_add_executor_job(_fingerprint)}"
    await hass.http.async_register_static_paths([StaticPathConfig(url, str(WWW), cache_headers=True)])
    hass.http.register_view(TextsView(url))
    hass.http.register_view(PictureView())
    frontend.add_extra_js_url(hass, f"{url}/index.js")


def _fingerprint() -> str:
    paths = [*sorted(WWW.rglob("*.js")), *(FOLDER / language / TEXTS for language in LANGUAGES)]
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]


class TextsView(HomeAssistantView):
    """Gives the cards' texts in one language, or in English if it has no folder."""

    name = f"{DOMAIN}:texts"
    # Public, like the modules that they belong to.
    requires_auth = False

    def __init__(self, modules_url: str) -> None:
        """Serve beside the modules, under their hash."""
        self.url = f"{modules_url}/texts/{{tag}}"

    async def get(self, _request: web.Request, tag: str) -> web.FileResponse:
        """Return the texts for a language tag such as de-CH."""
        language = language_of(tag)
        return web.FileResponse(FOLDER / language / TEXTS, headers={**CACHE_HEADERS, hdrs.CONTENT_LANGUAGE: language})


class PictureView(HomeAssistantView):
    """Gives a signed-in user the picture of a recipe, and no other file."""

    url = f"{PICTURES_URL}/{{recipe_id:.+}}"
    name = f"api:{DOMAIN}:picture"

    async def get(self, request: web.Request, recipe_id: str) -> web.FileResponse:
        """Return the picture."""
        hass = request.app[KEY_HASS]
        for entry in hass.config_entries.async_loaded_entries(DOMAIN):
            runtime = entry.runtime_data
            if (recipe := runtime.coordinator.files.recipes.get(recipe_id)) and recipe.image:
                try:
                    path = await hass.async_add_executor_job(
                        resolve_inside, runtime.coordinator.reader.recipes.path, recipe.image
                    )
                except InputError as err:
                    raise web.HTTPNotFound from err
                return web.FileResponse(path, headers={hdrs.CACHE_CONTROL: "private, no-cache"})
        raise web.HTTPNotFound
