"""When photos are read: a few each minute, before planning, and at a person's request."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any, Final

from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...core.polling import async_poll
from ...errors import GroceryError, InputError, ModelError
from ..imports import Importer
from .folder import InboxFile, PhotoFolder, id_of
from .importer import async_note_failure, async_read_arrival
from .library import PhotoLibrary
from .photo import Photo

LOOK_EVERY: Final = timedelta(minutes=1)
PHOTOS_A_LOOK: Final = 3
PHOTOS_A_REQUEST: Final = 10
# Planning waits this long for the inbox, and the reading goes on behind it.
PLANNING_SECONDS: Final = 90
# A broken file that changed more recently than this is taken to be on its way still.
SYNC_SECONDS: Final = 600


async def async_watch_inbox(library: PhotoLibrary) -> Importer:
    """Read a few new photos each minute, and return what reads the rest before planning."""
    coordinator = library.coordinator
    await coordinator.async_with_files(lambda _: library.folder.inbox.mkdir(parents=True, exist_ok=True))
    if second_chances := [
        replace(photo, failure=replace(photo.failure, tries=0, retry_at=0))
        for photo in library.photos.values()
        if photo.failure and photo.failure.blames_model
    ]:
        await library.async_put(*second_chances)

    async def async_look() -> None:
        if not (library.reading.locked() or library.is_resting):
            await _async_read_some(library, PHOTOS_A_LOOK)

    async_poll(
        coordinator.hass,
        coordinator.entry,
        "photo inbox",
        LOOK_EVERY,
        async_look,
        failure="Could not work through the photo inbox",
        at_start=False,
    )
    return partial(_async_before_planning, library)


async def async_read_inbox(library: PhotoLibrary) -> list[Photo]:
    """Read the inbox now, and return the photos that were tried."""
    library.require_model()
    return await _async_until_unload(library, _async_read_some(library, PHOTOS_A_REQUEST))


async def async_read_file(library: PhotoLibrary, take_in: Callable[[PhotoFolder], InboxFile]) -> Photo:
    """Read the file that a blocking function brings into the inbox. If that fails it stays there, and this raises."""
    coordinator = library.coordinator
    library.require_model()

    async def async_read() -> Photo:
        async with library.reading:
            arrival = await coordinator.async_with_files(lambda _: take_in(library.folder))
            try:
                return await async_read_arrival(library, arrival, again=True)
            except GroceryError as err:
                await async_note_failure(library, arrival, err)
                coordinator.async_publish()
                raise

    photo = await _async_until_unload(library, async_read())
    coordinator.async_publish()
    return photo


async def async_unread(library: PhotoLibrary) -> dict[str, InboxFile]:
    """Return the files in the inbox by the id of their content."""
    return dict(await _async_arrivals(library))


async def _async_arrivals(library: PhotoLibrary) -> list[tuple[str, InboxFile]]:
    arrivals = await library.coordinator.async_with_files(lambda _: library.folder.arrivals())
    return await library.coordinator.hass.async_add_executor_job(lambda: [(id_of(one), one) for one in arrivals])


async def _async_read_some(library: PhotoLibrary, most: int) -> list[Photo]:
    tried = []

    def tries(photo_id: str) -> int:
        return known.failure.tries if (known := library.photos.get(photo_id)) and known.failure else 0

    async with library.reading:
        # A photo that keeps failing must not hold up the others.
        for photo_id, arrival in sorted(await _async_arrivals(library), key=lambda pair: tries(pair[0])):
            now, known = dt_util.utcnow().timestamp(), library.photos.get(photo_id)
            if known and known.failure and (known.failure.retry_at is None or now < known.failure.retry_at):
                continue
            try:
                tried.append(await async_read_arrival(library, arrival))
            except GroceryError as err:
                if err.translation_key == "photo_damaged" and now - arrival.changed < SYNC_SECONDS:
                    continue
                # Anything else is a fault of our own files, which no other photo would get past.
                if not isinstance(err, InputError | ModelError):
                    raise
                tried.append(await async_note_failure(library, arrival, err))
            await library.coordinator.async_update_derived()
            library.coordinator.async_publish()
            if len(tried) == most or (photo_id in library.failing and library.is_resting):
                break
    return tried


async def _async_before_planning(library: PhotoLibrary) -> str | None:
    coordinator = library.coordinator
    try:
        await _async_until_unload(library, _async_read_some(library, PHOTOS_A_REQUEST), PLANNING_SECONDS)
    except TimeoutError:
        LOGGER.debug("Planning goes ahead while photos are being read")
    except GroceryError as err:
        return coordinator.say("photos.inbox_failed", cause=err)
    count = len(await async_unread(library))
    return coordinator.say("photos.unread", count=count) if count else None


async def _async_until_unload[T](library: PhotoLibrary, job: Coroutine[Any, Any, T], seconds: float | None = None) -> T:
    """Wait for a job that outlives an impatient caller, and ends when the household is unloaded."""
    task = library.coordinator.entry.async_create_background_task(library.coordinator.hass, job, "read photos")
    await asyncio.wait([task], timeout=seconds)
    if not task.done():
        raise TimeoutError
    if task.cancelled():
        raise GroceryError("unloaded")
    return task.result()
