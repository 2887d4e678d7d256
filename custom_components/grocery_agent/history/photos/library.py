"""What became of each photo."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Final

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...coordinator import GroceryCoordinator
from ...errors import InputError
from ...models.model import Model
from ...store import Document
from .folder import PhotoFolder
from .photo import Photo

# The files and the ledger keep the older ones.
PHOTOS_KEPT: Final = 300


@dataclass(frozen=True)
class _Stored:
    photos: Mapping[str, Photo] = field(default_factory=dict)


class PhotoLibrary:
    """The photos folder, the latest photos by id, and how their reading stands."""

    def __init__(self, coordinator: GroceryCoordinator, model: Model | None) -> None:
        """Start empty; async_load reads the records."""
        self.coordinator = coordinator
        self.model = model
        self.folder = PhotoFolder(coordinator.reader.folder)
        self.photos: Mapping[str, Photo] = {}
        # Changes with the photos, so that a card knows when to ask for them again.
        self.stamp = ulid_now()
        # One photo is read at a time, so that a second one of the same receipt finds the first.
        self.reading = asyncio.Lock()
        # The photos that the model has failed on since it last answered.
        self.failing: set[str] = set()
        # When that looks like an outage, the inbox is left alone until then.
        self.resting_until: datetime | None = None
        self._document = Document(coordinator.hass, "photos", _Stored)
        self._saving = asyncio.Lock()

    @property
    def is_resting(self) -> bool:
        """Return whether the model is being given time to recover."""
        return self.resting_until is not None and dt_util.utcnow() < self.resting_until

    def require_model(self) -> Model:
        """Return the model, or raise if there is none."""
        if self.model is None:
            raise InputError("no_model")
        return self.model

    async def async_load(self) -> None:
        """Read the records. Without them nothing counts twice, since the ledger knows each photo's id."""
        self.photos = (await self._document.async_load_or(_Stored())).photos

    async def async_put(self, *changed: Photo) -> None:
        """Save photos, each in the place of its earlier self."""
        async with self._saving:
            photos = {**self.photos, **{photo.id: photo for photo in changed}}
            # What waits for a person is never forgotten.
            old = set(list(photos)[:-PHOTOS_KEPT])
            photos = {key: photo for key, photo in photos.items() if photo.needs_a_person or key not in old}
            await self._document.async_save(_Stored(photos))
            self.photos, self.stamp = photos, ulid_now()
