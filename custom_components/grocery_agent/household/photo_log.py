"""What became of each photo."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import ulid_now

from ..photos.photo import Photo
from ..storage.store import DamagedStoreError, Document

# The files and the ledger keep the older ones.
PHOTOS_KEPT: Final = 300


@dataclass(frozen=True)
class _Stored:
    photos: Mapping[str, Photo] = field(default_factory=dict)


class PhotoLog:
    """The latest photos by id, oldest first, and how the reading stands."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start empty; async_load reads the records."""
        self.photos: Mapping[str, Photo] = {}
        # Changes with the photos, so that a card knows when to ask for them again.
        self.stamp = ulid_now()
        # One photo is read at a time, so that a second one of the same receipt finds the first.
        self.reading = asyncio.Lock()
        # After the model was unavailable, the inbox is left alone until then.
        self.resting_until: datetime | None = None
        self._document = Document(hass, "photos", _Stored)
        self._saving = asyncio.Lock()

    async def async_load(self) -> None:
        """Read the records. Without them nothing counts twice, since the ledger knows each photo's id."""
        with suppress(DamagedStoreError):
            self.photos = (await self._document.async_load() or _Stored()).photos

    async def async_put(self, *changed: Photo) -> None:
        """Save photos, each in the place of its earlier self."""
        async with self._saving:
            photos = {**self.photos, **{photo.id: photo for photo in changed}}
            # What waits for a person is never forgotten.
            old = set(list(photos)[:-PHOTOS_KEPT])
            photos = {key: photo for key, photo in photos.items() if photo.needs_a_person or key not in old}
            await self._document.async_save(_Stored(photos))
            self.photos, self.stamp = photos, ulid_now()
