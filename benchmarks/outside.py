"""A web page, a model and two shops on 127.0.0.1 that answer at once, for timing the actions that need them."""

from contextlib import AsyncExitStack
from io import BytesIO
import json
from random import Random

from aiohttp import web
from aiohttp.test_utils import TestServer
from PIL import Image

from demo.browser_shops import async_connect
from demo.instance import Instance
from demo.stand_ins.browser.stand_in import StandIn
from tests.models.server import KEY, ModelServer

PHONE_PHOTO = (3000, 4000)
# Recipe sites wrap a recipe in some hundreds of kilobytes.
PAGE_PARAGRAPHS = 2500
INGREDIENTS = ("250 g red lentils", "2 onions, chopped", "3 cloves garlic", "1 tin coconut milk", "200 g spinach")


async def async_serve_pages(stack: AsyncExitStack) -> str:
    """Return an address under which every path is a recipe."""

    async def page(request: web.Request) -> web.Response:
        recipe = {
            "@context": "https://schema.org",
            "@type": "Recipe",
            "name": f"Dal {request.match_info['name']}",
            "recipeYield": "4",
            "recipeIngredient": INGREDIENTS,
            "recipeInstructions": "Simmer everything for 20 minutes.",
        }
        story = '<p class="story">Lentils keep for a year, and <a href="/more">need no soaking</a>.</p>\n'
        head = f'<script type="application/ld+json">{json.dumps(recipe)}</script>'
        return web.Response(text=f"<html>{head}{story * PAGE_PARAGRAPHS}</html>", content_type="text/html")

    app = web.Application()
    app.router.add_get("/{name}", page)
    return await _async_serve(app, stack)


async def async_add_model(instance: Instance, stack: AsyncExitStack) -> ModelServer:
    """Give the household a model that answers from a script."""
    model = ModelServer()
    await instance.add_subentry("anthropic", {"url": await _async_serve(model.app, stack), "api_key": KEY}, {})
    return model


async def async_add_shops(instance: Instance, stack: AsyncExitStack) -> None:
    """Give the household the stand-ins for Blinkit and Zepto."""
    for shop in ("blinkit", "zepto"):
        await async_connect(instance, StandIn(shop), stack)


def phone_photo(seed: int) -> bytes:
    """Return a JPEG of twelve megapixels and a few megabytes."""
    grain = (PHONE_PHOTO[0] // 8, PHONE_PHOTO[1] // 8)
    image = Image.frombytes("RGB", grain, Random(seed).randbytes(3 * grain[0] * grain[1])).resize(PHONE_PHOTO)
    image.save(output := BytesIO(), "JPEG")
    return output.getvalue()


async def _async_serve(app: web.Application, stack: AsyncExitStack) -> str:
    return str((await stack.enter_async_context(TestServer(app))).make_url("")).rstrip("/")
