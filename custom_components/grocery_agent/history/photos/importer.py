"""Take one file from the inbox to the ledger and on to its folder.

The steps are: save what was read, append to the ledger, move the file. Each can be repeated without harm, and the
file leaves the inbox last, so after a crash the next look at the inbox finishes the job without asking the model again.
"""

from dataclasses import replace
from datetime import date, timedelta
from typing import Final

from homeassistant.helpers.importlib import async_import_module
from homeassistant.util import dt as dt_util

from ...errors import GroceryError, ModelError, explain
from ...files.text import UnreadableFileError, read_bytes
from ...limits import MAX_PHOTO_BYTES
from ...models.model import ModelUnavailableError
from ..imports import async_import
from .folder import InboxFile, id_of
from .library import PhotoLibrary
from .photo import Failure, Photo, PhotoStatus
from .reading.reader import PdfNotTakenError, PhotoContext, PhotoReading, async_read
from .verdict import counted_once, dinners_around, judge

# The pauses between the five tries that a photo gets.
RETRY_AFTER: Final = (timedelta(minutes=5), timedelta(hours=1), timedelta(hours=6), timedelta(days=1))
# Its modules that need Pillow are imported on first use.
PREPARING: Final = f"{__package__}.reading.preparing"

_OLDEST_PHOTO: Final = timedelta(days=3650)


async def async_read_arrival(library: PhotoLibrary, arrival: InboxFile, *, again: bool = False) -> Photo:
    """Read a file unless its content is known, book it and file it. Called under the reading lock.

    `again` has a photo read once more that nothing was made of.
    """
    coordinator = library.coordinator
    folder = library.folder
    photo_id = await coordinator.hass.async_add_executor_job(id_of, arrival)
    photo = library.photos.get(photo_id)
    if photo is None or photo.failure or (again and photo.status in {PhotoStatus.IGNORED, PhotoStatus.UNSURE}):
        blank = Photo(id=photo_id, file=folder.name_of(arrival), status=PhotoStatus.IGNORED)
        reading, taken = await _async_look(library, arrival)
        library.resting_until, library.failing = None, set()
        await coordinator.async_read_files()
        snapshot = coordinator.current()
        photo, *settled = await coordinator.async_with_files(
            lambda files: counted_once(judge(blank, reading, taken, snapshot), library.photos, files.ledger.entries())
        )
        await library.async_put(*settled, photo)
    if photo.entry and photo.status is PhotoStatus.COUNTED and not await async_import(coordinator, [photo.entry]):
        photo = replace(photo, status=PhotoStatus.DUPLICATE)
    await coordinator.async_with_files(lambda _: folder.file_away(arrival, photo))
    return photo


async def async_note_failure(library: PhotoLibrary, arrival: InboxFile, error: GroceryError) -> Photo:
    """Keep the reason with a photo that stays in the inbox, and decide when it is tried again."""
    coordinator = library.coordinator
    now = dt_util.utcnow()
    photo_id = await coordinator.hass.async_add_executor_job(id_of, arrival)
    earlier = library.photos.get(photo_id)
    if earlier and not earlier.failure:
        return earlier
    # A placeholder that is fetched on demand has its full size, and cannot be read yet.
    is_locked = isinstance(error, UnreadableFileError) and arrival.size <= MAX_PHOTO_BYTES
    may_pass = is_locked or isinstance(error, ModelError)
    tries, retry_at = earlier.failure.tries if earlier and earlier.failure else 0, None
    if isinstance(error, ModelError):
        library.failing.add(photo_id)
    if error.translation_key == "model_cap_reached":
        library.resting_until = retry_at = dt_util.start_of_local_day(coordinator.today + timedelta(days=1))
    else:
        if (tries := tries + 1) <= len(RETRY_AFTER) and may_pass:
            retry_at = now + RETRY_AFTER[tries - 1]
        # One photo may be at fault itself, but two in a row point at the model. Each more lengthens the pause.
        signs = len(library.failing) if isinstance(error, ModelUnavailableError) else len(library.failing) - 1
        if signs and isinstance(error, ModelError):
            library.resting_until = now + RETRY_AFTER[:signs][-1]
    failure = Failure(
        reason=explain(coordinator.hass, error),
        tries=tries,
        retry_at=retry_at.timestamp() if retry_at else None,
        blames_model=isinstance(error, ModelError | PdfNotTakenError),
    )
    file = library.folder.name_of(arrival)
    await library.async_put(photo := Photo(id=photo_id, file=file, status=PhotoStatus.FAILED, failure=failure))
    return photo


async def _async_look(library: PhotoLibrary, arrival: InboxFile) -> tuple[PhotoReading, date]:
    """Return what the model sees, and the day that the photo was taken."""
    coordinator = library.coordinator
    hass, today, language = coordinator.hass, coordinator.today, coordinator.language
    preparing = await async_import_module(hass, PREPARING)
    prepared = await hass.async_add_executor_job(
        lambda: preparing.prepare(read_bytes(arrival.path, MAX_PHOTO_BYTES, language))
    )
    modified = dt_util.as_local(dt_util.utc_from_timestamp(arrival.modified)).date()
    # A camera with a flat battery starts again in another decade.
    taken = next(day for day in (prepared.taken, modified, today) if day and today - _OLDEST_PHOTO < day <= today)
    dinners = [dinner.title for dinner in dinners_around(taken, coordinator.current())]
    context = PhotoContext(today=today, country=hass.config.country, language=language, planned_dinners=dinners)
    return await async_read(library.require_model(), prepared.attachments, context), taken
