"""What the photos card shows. A photo leaves the server only this way, so never without a login."""

from base64 import b64encode

from probatio import Required

from ...core.action import Fields, Response
from ...core.fields import WORDS
from ...core.runtime import GroceryData
from ...history.photos.actions import async_photos_response
from ...history.photos.corrections import async_preview
from .command import command


@command("photos")
async def _async_photos(runtime: GroceryData, _fields: Fields) -> Response:
    return await async_photos_response(runtime.photos) | {"has_model": runtime.model is not None}


@command("photo_preview", {Required("photo"): WORDS})
async def _async_preview(runtime: GroceryData, fields: Fields) -> str:
    return f"data:image/jpeg;base64,{b64encode(await async_preview(runtime.photos, fields['photo'])).decode()}"


COMMANDS = (_async_photos, _async_preview)
