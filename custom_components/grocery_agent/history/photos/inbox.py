"""When photos are read: a few each minute, before planning, and at a person's request."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any, Final

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...coordinator import Household
from ...core.refresh import async_tidy
from ...errors import GroceryError, InputError, ModelError, explain
from ...locale.phrases import say
from .folder import Arrival, PhotoFolder, id_of
from .importer import async_note_failure, async_read_arrival, folder_of, model_of
from .photo import Photo

LOOK_EVERY: Final = timedelta(minutes=1)
PHOTOS_A_LOOK: Final = 3
PHOTOS_A_REQUEST: Final = 10
# Planning waits this long for the inbox, and the reading goes on behind it.
PLANNING_SECONDS: Final = 90
# A broken file that changed more recently than this is taken to be on its way still.
SYNC_SECONDS: Final = 600


async def async_set_up_photos(household: Household) -> None:
    """Load what is known of photos and, if there is a model to read them, start watching the inbox."""
    hass, entry, log = household.hass, household.entry, household.photos
    await log.async_load()
    if household.model is None:
        return
    await household.async_with_files(lambda _: folder_of(household).inbox.mkdir(parents=True, exist_ok=True))
    if second_chances := [
        replace(photo, failure=replace(photo.failure, tries=0, retry_at=0))
        for photo in log.photos.values()
        if photo.failure and photo.failure.blames_model
    ]:
        await log.async_put(*second_chances)
    complaint = ""

    async def async_look() -> None:
        nonlocal complaint
        try:
            await _async_read_some(household, PHOTOS_A_LOOK)
        except GroceryError as err:
            if str(err) != complaint:
                LOGGER.warning("Could not work through the photo inbox: %s", complaint := str(err))

    @callback
    def async_tick(_now: datetime) -> None:
        if not (log.reading.locked() or log.is_resting):
            entry.async_create_background_task(hass, async_look(), "read the photo inbox")

    entry.async_on_unload(async_track_time_interval(hass, async_tick, LOOK_EVERY))
    household.before_planning.append(partial(_async_before_planning, household))


async def async_read_inbox(household: Household) -> list[Photo]:
    """Read the inbox now, and return the photos that were tried."""
    model_of(household)
    return await _async_until_unload(household, _async_read_some(household, PHOTOS_A_REQUEST))


async def async_read_file(household: Household, take_in: Callable[[PhotoFolder], Arrival]) -> Photo:
    """Read the file that a blocking function brings into the inbox. If that fails it stays there, and this raises."""
    model_of(household)

    async def async_read() -> Photo:
        async with household.photos.reading:
            arrival = await household.async_with_files(lambda _: take_in(folder_of(household)))
            try:
                return await async_read_arrival(household, arrival, again=True)
            except GroceryError as err:
                await async_note_failure(household, arrival, err)
                household.async_publish()
                raise

    photo = await _async_until_unload(household, async_read())
    household.async_publish()
    return photo


async def async_unread(household: Household) -> dict[str, Arrival]:
    """Return the files in the inbox by the id of their content."""
    return dict(await _async_arrivals(household))


async def _async_arrivals(household: Household) -> list[tuple[str, Arrival]]:
    arrivals = await household.async_with_files(lambda _: folder_of(household).arrivals())
    return await household.hass.async_add_executor_job(lambda: [(id_of(one), one) for one in arrivals])


async def _async_read_some(household: Household, most: int) -> list[Photo]:
    log, tried = household.photos, []

    def tries(photo_id: str) -> int:
        return known.failure.tries if (known := log.photos.get(photo_id)) and known.failure else 0

    async with log.reading:
        # A photo that keeps failing must not hold up the others.
        for photo_id, arrival in sorted(await _async_arrivals(household), key=lambda pair: tries(pair[0])):
            now, known = dt_util.utcnow().timestamp(), log.photos.get(photo_id)
            if known and known.failure and (known.failure.retry_at is None or now < known.failure.retry_at):
                continue
            try:
                tried.append(await async_read_arrival(household, arrival))
            except GroceryError as err:
                if err.translation_key == "photo_damaged" and now - arrival.changed < SYNC_SECONDS:
                    continue
                # Anything else is a fault of our own files, which no other photo would get past.
                if not isinstance(err, InputError | ModelError):
                    raise
                tried.append(await async_note_failure(household, arrival, err))
            await async_tidy(household)
            household.async_publish()
            if len(tried) == most or (photo_id in log.failing and log.is_resting):
                break
    return tried


async def _async_before_planning(household: Household) -> str | None:
    try:
        await _async_until_unload(household, _async_read_some(household, PHOTOS_A_REQUEST), PLANNING_SECONDS)
    except TimeoutError:
        LOGGER.debug("Planning goes ahead while photos are being read")
    except GroceryError as err:
        return say(household.language, "photos.inbox_failed", cause=explain(household.hass, err))
    count = len(await async_unread(household))
    return say(household.language, "photos.unread", count=count) if count else None


async def _async_until_unload[T](household: Household, job: Coroutine[Any, Any, T], seconds: float | None = None) -> T:
    """Wait for a job that outlives an impatient caller, and ends when the household is unloaded."""
    task = household.entry.async_create_background_task(household.hass, job, "read photos")
    await asyncio.wait([task], timeout=seconds)
    if not task.done():
        raise TimeoutError
    if task.cancelled():
        raise GroceryError("unloaded")
    return task.result()
