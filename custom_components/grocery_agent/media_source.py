"""Hand attachments to AI Task entities, which take media ids and no bytes."""

from typing import override

from homeassistant.components.media_player import MediaClass, MediaType
from homeassistant.components.media_source import (
    BrowseMediaSource,
    MediaSource,
    MediaSourceItem,
    PlayMedia,
    Unresolvable,
)
from homeassistant.core import HomeAssistant

from .const import DOMAIN, NAME
from .models.task import LENT


async def async_get_media_source(hass: HomeAssistant) -> MediaSource:
    """Return the media source."""
    return GroceryMediaSource(DOMAIN)


class GroceryMediaSource(MediaSource):
    """Resolves the attachments of running calls, and lists none of them."""

    name = NAME

    @override
    async def async_resolve_media(self, item: MediaSourceItem) -> PlayMedia:
        if media := item.hass.data.get(LENT, {}).get(item.identifier):
            return media
        raise Unresolvable(translation_domain=DOMAIN, translation_key="unknown_photo")

    @override
    async def async_browse_media(self, item: MediaSourceItem) -> BrowseMediaSource:
        return BrowseMediaSource(
            domain=DOMAIN,
            identifier=None,
            media_class=MediaClass.DIRECTORY,
            media_content_type=MediaType.IMAGE,
            title=NAME,
            can_play=False,
            can_expand=True,
            children=[],
        )
