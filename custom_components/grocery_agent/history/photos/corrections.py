"""Show what was read, and let a person correct or undo it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from homeassistant.helpers.importlib import async_import_module

from ...core.files import FileReader, HouseholdFiles
from ...errors import InputError
from ...files.text import read_bytes
from ...limits import MAX_PHOTO_BYTES
from ..imports import async_import
from ..ledger.entry import Entry, EntryItem
from .folder import filed_name
from .importer import PREPARING
from .inbox import async_unread
from .library import PhotoLibrary
from .photo import Photo, PhotoKind, PhotoStatus
from .verdict import currency_of, source_of


async def async_photos(library: PhotoLibrary) -> tuple[list[Photo], int]:
    """Return the photos as they stand now, newest first, and how many more are waiting in the inbox."""
    unread = await async_unread(library) if library.model else {}
    known = library.photos
    photos = [photo for photo in reversed(list(known.values())) if not photo.failure or photo.id in unread]
    current = await library.coordinator.async_with_files(lambda files: [_as_booked(photo, files) for photo in photos])
    return current, len(unread.keys() - known.keys())


async def async_photo(library: PhotoLibrary, photo_id: str) -> Photo:
    """Return one photo as it stands now."""
    if (photo := library.photos.get(photo_id)) is None:
        raise InputError("unknown_photo")
    return await library.coordinator.async_with_files(lambda files: _as_booked(photo, files))


async def async_preview(library: PhotoLibrary, photo_id: str) -> bytes:
    """Return a photo as a JPEG without its location."""
    photo = await async_photo(library, photo_id)
    preview: Callable[[bytes], bytes] = (await async_import_module(library.coordinator.hass, PREPARING)).preview
    path = library.folder.path / photo.file
    return await library.coordinator.hass.async_add_executor_job(lambda: preview(read_bytes(path, MAX_PHOTO_BYTES)))


async def async_correct(
    library: PhotoLibrary, photo_id: str, *, title: str | None, day: date | None, items: Sequence[EntryItem] | None
) -> Photo:
    """Count a photo as a person says that it should be, whatever became of it before."""
    coordinator = library.coordinator
    photo = await async_photo(library, photo_id)
    if (old := photo.entry) is None:
        raise InputError("nothing_to_correct")
    if day and day > coordinator.today:
        raise InputError("photo_in_future")
    title, known = photo.title if title is None else title, coordinator.files
    # Named now, since another date or shop could imply another.
    currency = currency_of(photo, coordinator.current())

    def write(files: FileReader) -> Entry:
        entry = replace(
            old,
            date=day or old.date,
            currency=currency,
            source=source_of(title) if photo.kind is PhotoKind.RECEIPT else old.source,
            items=old.items if items is None else tuple(_with_food(item, known) for item in items),
        )
        files.ledger.replace(entry)
        return entry

    entry = await coordinator.async_with_files(write)
    # It is there already. This notes its id, so that it stays away once a person deletes its line.
    await async_import(coordinator, [entry])
    photo = replace(photo, undated=photo.undated and day is None)
    return await _async_keep(library, replace(photo, status=PhotoStatus.COUNTED, title=title, entry=entry, note=None))


async def async_undo(library: PhotoLibrary, photo_id: str) -> Photo:
    """Take a photo out of the ledger, or give up on one that could not be read. The file is kept."""
    coordinator = library.coordinator
    photo = await async_photo(library, photo_id)
    if photo.failure:
        photo = replace(photo, file=filed_name(photo, coordinator.today), status=PhotoStatus.IGNORED, failure=None)
        if arrival := (await async_unread(library)).get(photo_id):
            await coordinator.async_with_files(lambda _: library.folder.file_away(arrival, photo))
    elif photo.status in {PhotoStatus.COUNTED, PhotoStatus.UNSURE}:
        await coordinator.async_with_files(lambda files: files.ledger.remove([photo_id]))
        photo = replace(photo, status=PhotoStatus.UNDONE)
    return await _async_keep(library, photo)


async def _async_keep(library: PhotoLibrary, photo: Photo) -> Photo:
    await library.async_put(photo)
    await library.coordinator.async_read_files()
    library.coordinator.async_publish()
    return photo


def _as_booked(photo: Photo, files: FileReader) -> Photo:
    """Return a photo as the ledger has it, which a person may have edited."""
    if entry := files.ledger.get(photo.id):
        return replace(photo, status=PhotoStatus.COUNTED, entry=entry)
    return replace(photo, status=PhotoStatus.UNDONE) if photo.status is PhotoStatus.COUNTED else photo


def _with_food(item: EntryItem, files: HouseholdFiles) -> EntryItem:
    """Return an item with its food as an id. A person gives it as an id or in words."""
    if not item.food:
        return item
    food = files.vocabulary.get(item.food) or files.vocabulary.find(item.food, files.language)
    if food is None:
        raise InputError("photo_unknown_food", food=item.food)
    return replace(item, food=food.id)
