"""What the photos card shows. A photo leaves the server only this way, so never without a login."""

from base64 import b64encode

from probatio import Required

from ...coordinator import Household
from ...core.action import Fields, Response
from ...core.fields import WORDS
from ...history.photos.actions import async_photos_response
from ...history.photos.corrections import async_preview
from .command import command


@command("photos")
async def _async_photos(household: Household, _fields: Fields) -> Response:
    return await async_photos_response(household) | {"has_model": household.model is not None}


@command("photo_preview", {Required("photo"): WORDS})
async def _async_preview(household: Household, fields: Fields) -> str:
    return f"data:image/jpeg;base64,{b64encode(await async_preview(household, fields['photo'])).decode()}"


COMMANDS = (_async_photos, _async_preview)
