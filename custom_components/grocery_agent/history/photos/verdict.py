"""Decide what a reading means for the ledger. Everything here blocks."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from typing import Final

from ...core.snapshot import Snapshot
from ...files.words import keyword
from ...locale import Language
from ...locale.formats import format_money
from ...locale.phrases import say
from ...recipes.recipe import Dinner
from ..ledger.entry import TICK, Entry, EntryKind
from .folder import filed_name
from .photo import Photo, PhotoKind, PhotoStatus, is_duplicate, is_made_of
from .reading.items import ReceiptNames, bought_items, eaten_items
from .reading.reader import PhotoReading, adds_up, nearly_adds_up

# Leftovers are eaten for two days, and a dinner is often cooked a day early.
_DAYS_AFTER: Final = timedelta(days=2)
_DAYS_BEFORE: Final = timedelta(days=1)


def dinners_around(day: date, snapshot: Snapshot) -> list[Dinner]:
    """Return the planned dinners that a photo of that day may show."""
    return [dinner for dinner in snapshot.state.dinners() if day - _DAYS_AFTER <= dinner.date <= day + _DAYS_BEFORE]


def judge(photo: Photo, reading: PhotoReading, taken: date, snapshot: Snapshot) -> Photo:
    """Return a photo with its entry and its place, as if no other photo had been seen."""
    photo = replace(photo, kind=reading.kind, title=reading.title)
    if reading.kind is PhotoKind.RECEIPT:
        photo = _receipt(photo, reading, taken, snapshot)
    elif reading.kind is PhotoKind.MEAL:
        photo = _meal(photo, reading, taken, snapshot)
    return replace(photo, file=filed_name(photo, reading.day or taken))


def counted_once(photo: Photo, known: Mapping[str, Photo], ledger: Iterable[Entry]) -> list[Photo]:
    """Return a new photo, as a duplicate if the ledger has its like, and then the doubtful ones that it settles."""
    if photo.status not in {PhotoStatus.COUNTED, PhotoStatus.UNSURE}:
        return [photo]
    booked = (
        replace(known.get(entry.id) or _stand_in(entry), entry=entry)
        for entry in ledger
        if entry.kind is not EntryKind.ORDER and entry.id != photo.id
    )
    if any(is_duplicate(photo, other) for other in booked):
        return [_duplicate(photo)]
    doubtful = (other for other in known.values() if other.status is PhotoStatus.UNSURE and other.id != photo.id)
    return [photo, *(_duplicate(other) for other in doubtful if is_duplicate(photo, other))]


def source_of(shop: str) -> str:
    """Return the source of a receipt's entry. A shop's name must not pass for one of the ledger's own words."""
    return EntryKind.RECEIPT.value if keyword(shop) in {"", TICK} else shop


def currency_of(photo: Photo, snapshot: Snapshot) -> str | None:
    """Return the currency of a receipt's prices."""
    if photo.kind is not PhotoKind.RECEIPT or (entry := photo.entry) is None:
        return None
    return entry.currency or snapshot.currency_at(entry.source, entry.date)


def _duplicate(photo: Photo) -> Photo:
    return replace(photo, status=PhotoStatus.DUPLICATE, note=None)


def _stand_in(entry: Entry) -> Photo:
    """Return an entry that was typed by hand, or whose photo is long forgotten, as a photo."""
    return Photo(id=entry.id, file="", status=PhotoStatus.COUNTED, kind=PhotoKind(entry.kind), title=entry.source)


def _receipt(photo: Photo, reading: PhotoReading, taken: date, snapshot: Snapshot) -> Photo:
    files = snapshot.files
    items = bought_items(reading.lines, ReceiptNames(files.ledger.purchases, files.vocabulary, files.language))
    day = reading.day or taken
    return replace(
        photo,
        status=PhotoStatus.COUNTED if nearly_adds_up(reading) and items else PhotoStatus.UNSURE,
        entry=Entry(photo.id, EntryKind.RECEIPT, day, source_of(reading.title), items, snapshot.currency),
        minute=reading.minute,
        total_cents=reading.total_cents,
        undated=reading.day is None,
        note=_receipt_note(reading, files.language, has_goods=bool(items)),
    )


def _receipt_note(reading: PhotoReading, language: Language, *, has_goods: bool) -> str | None:
    if not has_goods:
        return say(language, "photos.no_goods")
    if reading.total_cents is None:
        return say(language, "photos.no_total")
    if not adds_up(reading):
        lines, total = (format_money(cents, language) for cents in (reading.sum_cents, reading.total_cents))
        return say(language, "photos.wrong_sum", lines=lines, total=total)
    return None if reading.day else say(language, "photos.no_date")


def _meal(photo: Photo, reading: PhotoReading, taken: date, snapshot: Snapshot) -> Photo:
    files = snapshot.files
    items = eaten_items(reading, files.vocabulary, files.language, files.rules)
    photo = replace(photo, entry=Entry(photo.id, EntryKind.MEAL, taken, "photo", items))
    for dinner in dinners_around(taken, snapshot):
        foods = {need.food for need in files.needs_of(dinner) if need.food}
        if reading.planned or is_made_of(items, foods, files.vocabulary):
            return replace(photo, status=PhotoStatus.PLANNED)
    return replace(photo, status=PhotoStatus.COUNTED if items else PhotoStatus.IGNORED)
