"""Take one file from the inbox to the ledger and on to its folder.

The steps are: save what was read, append to the ledger, move the file. Each can be repeated without harm, and the
file leaves the inbox last, so after a crash the next look at the inbox finishes the job without asking the model again.
"""

from dataclasses import replace
from datetime import date, timedelta
from typing import Final

from homeassistant.helpers.importlib import async_import_module
from homeassistant.util import dt as dt_util

from ...coordinator import Household
from ...errors import GroceryError, InputError, ModelError, explain
from ...files.text import UnreadableFileError, read_bytes
from ...limits import MAX_PHOTO_BYTES
from ...models.model import Model, ModelUnavailableError
from ..orders.actions import async_import
from .folder import Arrival, PhotoFolder, id_of
from .photo import Failure, Photo, PhotoStatus
from .reading.prompt import Reading, Setting
from .reading.reader import PdfNotTakenError, async_read
from .verdict import counted_once, dinners_around, judge

# The pauses between the five tries that a photo gets.
RETRY_AFTER: Final = (timedelta(minutes=5), timedelta(hours=1), timedelta(hours=6), timedelta(days=1))
# Its modules that need Pillow are imported on first use.
PREPARING: Final = f"{__package__}.reading.preparing"

_OLDEST_PHOTO: Final = timedelta(days=3650)


def folder_of(household: Household) -> PhotoFolder:
    """Return the household's photos folder."""
    return PhotoFolder(household.reader.folder)


def model_of(household: Household) -> Model:
    """Return the household's model, or say that there is none."""
    if household.model is None:
        raise InputError("no_model")
    return household.model


async def async_read_arrival(household: Household, arrival: Arrival, *, again: bool = False) -> Photo:
    """Read a file unless its content is known, book it and file it. Called under the reading lock.

    `again` has a photo read once more that nothing was made of.
    """
    log, folder = household.photos, folder_of(household)
    photo_id = await household.hass.async_add_executor_job(id_of, arrival)
    photo = log.photos.get(photo_id)
    if photo is None or photo.failure or (again and photo.status in {PhotoStatus.IGNORED, PhotoStatus.UNSURE}):
        blank = Photo(id=photo_id, file=folder.name_of(arrival), status=PhotoStatus.IGNORED)
        reading, taken = await _async_look(household, arrival)
        log.resting_until, log.failing = None, set()
        await household.async_read()
        snapshot = household.look()
        photo, *settled = await household.async_with_files(
            lambda files: counted_once(judge(blank, reading, taken, snapshot), log.photos, files.ledger.entries())
        )
        await log.async_put(*settled, photo)
    if photo.entry and photo.status is PhotoStatus.COUNTED and not await async_import(household, [photo.entry]):
        photo = replace(photo, status=PhotoStatus.DUPLICATE)
    await household.async_with_files(lambda _: folder.file_away(arrival, photo))
    return photo


async def async_note_failure(household: Household, arrival: Arrival, error: GroceryError) -> Photo:
    """Keep the reason with a photo that stays in the inbox, and decide when it is tried again."""
    log, now = household.photos, dt_util.utcnow()
    photo_id = await household.hass.async_add_executor_job(id_of, arrival)
    earlier = log.photos.get(photo_id)
    if earlier and not earlier.failure:
        return earlier
    # A placeholder that is fetched on demand has its full size, and cannot be read yet.
    is_locked = isinstance(error, UnreadableFileError) and arrival.size <= MAX_PHOTO_BYTES
    may_pass = is_locked or isinstance(error, ModelError)
    tries, retry_at = earlier.failure.tries if earlier and earlier.failure else 0, None
    if isinstance(error, ModelError):
        log.failing.add(photo_id)
    if error.translation_key == "model_cap_reached":
        log.resting_until = retry_at = dt_util.start_of_local_day(household.today + timedelta(days=1))
    else:
        if (tries := tries + 1) <= len(RETRY_AFTER) and may_pass:
            retry_at = now + RETRY_AFTER[tries - 1]
        # One photo may be at fault itself, but two in a row point at the model. Each more lengthens the pause.
        signs = len(log.failing) if isinstance(error, ModelUnavailableError) else len(log.failing) - 1
        if signs and isinstance(error, ModelError):
            log.resting_until = now + RETRY_AFTER[:signs][-1]
    failure = Failure(
        reason=explain(household.hass, error),
        tries=tries,
        retry_at=retry_at.timestamp() if retry_at else None,
        blames_model=isinstance(error, ModelError | PdfNotTakenError),
    )
    file = folder_of(household).name_of(arrival)
    await log.async_put(photo := Photo(id=photo_id, file=file, status=PhotoStatus.FAILED, failure=failure))
    return photo


async def _async_look(household: Household, arrival: Arrival) -> tuple[Reading, date]:
    """Return what the model sees, and the day that the photo was taken."""
    hass, today, language = household.hass, household.today, household.language
    preparing = await async_import_module(hass, PREPARING)
    prepared = await hass.async_add_executor_job(
        lambda: preparing.prepare(read_bytes(arrival.path, MAX_PHOTO_BYTES, language))
    )
    modified = dt_util.as_local(dt_util.utc_from_timestamp(arrival.modified)).date()
    # A camera with a flat battery starts again in another decade.
    taken = next(day for day in (prepared.taken, modified, today) if day and today - _OLDEST_PHOTO < day <= today)
    dinners = [dinner.title for dinner in dinners_around(taken, household.look())]
    setting = Setting(today=today, country=hass.config.country, language=language, planned_dinners=dinners)
    return await async_read(model_of(household), prepared.attachments, setting), taken
