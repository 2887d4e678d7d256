"""Actions on photos of receipts and meals."""

from functools import partial
from pathlib import Path
from typing import Final

from homeassistant.core import HomeAssistant, SupportsResponse
from probatio import All, Coerce, Exclusive, Length, Maybe, Optional, Range, Remove, Required, Schema

from ...core.action import DATE, WORDS, Action, Fields, Response, whole_number
from ...core.files import HouseholdFiles
from ...core.runtime import GroceryData
from ...core.snapshot import Snapshot
from ...files.text import resolve_inside
from ...files.uploads import uploaded
from ...food.amounts.wording import shopping_name
from ...limits import MAX_QUANTITY, MAX_RECEIPT_LINES
from ...locale.formats import money
from ..ledger.entry import EntryItem
from ..ledger.purchases import food_of
from .corrections import async_correct, async_photos, async_undo
from .folder import InboxFile, PhotoFolder
from .inbox import async_read_file, async_read_inbox
from .library import PhotoLibrary
from .photo import Photo
from .verdict import currency_of

PHOTOS_LISTED: Final = 30

_NUMBER: Final = All(Coerce(float), Range(-MAX_QUANTITY, MAX_QUANTITY))
_ITEM: Final = {
    Required("name"): WORDS,
    Optional("food"): Maybe(WORDS),
    Optional("quantity"): Maybe(_NUMBER),
    Optional("unit"): Maybe(WORDS),
    Optional("packs"): Maybe(whole_number(-MAX_QUANTITY, MAX_QUANTITY)),
    Optional("price"): Maybe(_NUMBER),
    # So that the items of a response can be sent back as they are.
    Remove("food_name"): object,
}


async def async_photos_response(library: PhotoLibrary) -> Response:
    """Describe the latest photos, and every older one that waits for a person."""
    photos, waiting = await async_photos(library)
    shown = [photo for index, photo in enumerate(photos) if index < PHOTOS_LISTED or photo.needs_a_person]
    return await _async_describe(library, shown) | {"waiting": waiting}


async def _async_describe(library: PhotoLibrary, photos: list[Photo]) -> Response:
    snapshot = library.coordinator.current()
    described = await library.coordinator.hass.async_add_executor_job(
        lambda: [_photo(photo, snapshot) for photo in photos]
    )
    return {"photos": described}


def _photo(photo: Photo, snapshot: Snapshot) -> Response:
    entry, failure = photo.entry, photo.failure
    return {
        "photo": photo.id,
        "file": f"photos/{photo.file}",
        "kind": None if failure else photo.kind.value,
        "status": photo.status.value,
        "title": photo.title or None,
        "date": entry.date.isoformat() if entry else None,
        "total": money(photo.total_cents),
        "currency": currency_of(photo, snapshot),
        "items": [_item(item, snapshot.files) for item in entry.items] if entry else [],
        "note": failure.reason if failure else photo.note,
        "will_retry": bool(failure and failure.retry_at is not None),
    }


def _item(item: EntryItem, files: HouseholdFiles) -> Response:
    food = food_of(item, files.vocabulary, files.language)
    return {
        "name": item.name,
        "food": food,
        "food_name": shopping_name(files.vocabulary.get(food), "", None, files.vocabulary, files.language) or None,
        "quantity": item.quantity,
        "unit": item.unit,
        "packs": item.packs,
        "price": money(item.price_cents),
    }


def _take_upload(hass: HomeAssistant, upload: str, folder: PhotoFolder) -> InboxFile:
    with uploaded(hass, upload) as path:
        return folder.take_in(path)


def _take_file(hass: HomeAssistant, file: str, folder: PhotoFolder) -> InboxFile:
    if Path(file).is_absolute() and "\0" not in file and hass.config.is_allowed_path(file):
        return folder.take_in(Path(file).resolve())
    # The photos folder may itself be a link into a synced one.
    own = file.removeprefix(f"{folder.path.name}/")
    return folder.take_in(resolve_inside(folder.path.parent, file) if own == file else resolve_inside(folder.path, own))


async def _async_read_photo(runtime: GroceryData, fields: Fields) -> Response:
    if "upload" in fields:
        photos = [
            await async_read_file(runtime.photos, partial(_take_upload, runtime.coordinator.hass, fields["upload"]))
        ]
    elif "file" in fields:
        photos = [await async_read_file(runtime.photos, partial(_take_file, runtime.coordinator.hass, fields["file"]))]
    else:
        photos = await async_read_inbox(runtime.photos)
    return await _async_describe(runtime.photos, photos)


async def _async_get_photos(runtime: GroceryData, _fields: Fields) -> Response:
    return await async_photos_response(runtime.photos)


async def _async_correct_photo(runtime: GroceryData, fields: Fields) -> Response:
    items = [_entry_item(item) for item in fields["items"]] if "items" in fields else None
    photo = await async_correct(
        runtime.photos, fields["photo"], title=fields.get("title"), day=fields.get("date"), items=items
    )
    return await _async_describe(runtime.photos, [photo])


def _entry_item(item: Fields) -> EntryItem:
    price = item.get("price")
    cents = None if price is None else round(price * 100)
    return EntryItem(
        item["name"], item.get("quantity"), item.get("unit"), cents, food=item.get("food"), packs=item.get("packs")
    )


async def _async_undo_photo(runtime: GroceryData, fields: Fields) -> Response:
    return await _async_describe(runtime.photos, [await async_undo(runtime.photos, fields["photo"])])


READ_PHOTO = Action(
    "read_photo", Schema({Exclusive("file", "source"): WORDS, Exclusive("upload", "source"): WORDS}), _async_read_photo
)
GET_PHOTOS = Action("get_photos", Schema({}), _async_get_photos, SupportsResponse.ONLY)
CORRECT_PHOTO = Action(
    "correct_photo",
    Schema(
        {
            Required("photo"): WORDS,
            Optional("title"): WORDS,
            Optional("date"): DATE,
            Optional("items"): All([_ITEM], Length(min=1, max=MAX_RECEIPT_LINES)),
        }
    ),
    _async_correct_photo,
)
UNDO_PHOTO = Action("undo_photo", Schema({Required("photo"): WORDS}), _async_undo_photo)

ACTIONS = (READ_PHOTO, GET_PHOTOS, CORRECT_PHOTO, UNDO_PHOTO)
