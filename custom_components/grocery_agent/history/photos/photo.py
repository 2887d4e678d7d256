"""A photo, what was made of it, and whether two show the same receipt or meal."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from typing import Final

from ...food.folding import words_of
from ...food.vocabulary.vocabulary import Vocabulary
from ..ledger.duplicates import same_shop
from ..ledger.entry import Entry, EntryItem


class PhotoKind(StrEnum):
    """What a photo shows."""

    RECEIPT = "receipt"
    MEAL = "meal"
    OTHER = "other"


class PhotoStatus(StrEnum):
    """What became of a photo."""

    COUNTED = "counted"
    # A receipt that does not add up. It counts once a person has checked it.
    UNSURE = "unsure"
    DUPLICATE = "duplicate"
    # A planned dinner, which counts by its recipe.
    PLANNED = "planned"
    IGNORED = "ignored"
    UNDONE = "undone"
    FAILED = "failed"


@dataclass(frozen=True, kw_only=True)
class Failure:
    """Why a photo could not be read, and when it is tried again."""

    reason: str
    tries: int
    # A timestamp, or None when only a person or a change to the file brings another try.
    retry_at: float | None
    # Whether the model's settings may be the cause, so that it gets new tries when those are loaded again.
    blames_model: bool = False


@dataclass(frozen=True, kw_only=True)
class Photo:
    """A photo, identified by its content. Its ledger entry has the same id."""

    id: str
    # Under the photos folder.
    file: str
    status: PhotoStatus
    kind: PhotoKind = PhotoKind.OTHER
    # The shop or the dish.
    title: str = ""
    entry: Entry | None = None
    # As printed on the receipt: minutes after midnight, and what was paid.
    minute: int | None = None
    total_cents: int | None = None
    # The receipt shows no date, so the entry has the photo's.
    undated: bool = False
    note: str | None = None
    failure: Failure | None = None

    @property
    def needs_a_person(self) -> bool:
        """Return whether the photo was not read, or not well enough to count."""
        return self.status in {PhotoStatus.FAILED, PhotoStatus.UNSURE}


def photo_id(content: bytes) -> str:
    """Return the id of a file's content, whatever its name."""
    return f"photo-{sha256(content).hexdigest()[:16]}"


# The till and the card terminal each print their own time.
_SAME_MINUTES: Final = 3
# A receipt with no legible date is dated by its photo, which may be this much later.
_UNDATED_DAYS: Final = 3
_FEWEST_PRICES: Final = 3
_MOSTLY: Final = 0.75


def is_duplicate(one: Photo, other: Photo) -> bool:
    """Return whether two photos show the same receipt or meal."""
    if not one.entry or not other.entry or one.kind is not other.kind:
        return False
    days_apart = abs((one.entry.date - other.entry.date).days)
    if one.kind is PhotoKind.MEAL:
        foods, others = ({item.food or item.name for item in entry.items} for entry in (one.entry, other.entry))
        return not days_apart and len(foods & others) >= _MOSTLY * max(len(foods), len(others), 1)

    same_total = one.total_cents is not None and one.total_cents == other.total_cents
    # Only a photo that ends before its total may show just a part of the other.
    is_part = any(photo.file and photo.total_cents is None for photo in (one, other))
    same_prices = _share_prices(one.entry, other.entry, is_part=is_part)
    if days_apart > (_UNDATED_DAYS if one.undated or other.undated else 0):
        return same_total and same_prices and one.minute is not None and one.minute == other.minute
    # With all this equal, a misread time or shop is likelier than the same shopping twice.
    return (same_total and same_prices) or ((same_total or same_prices) and _same_till(one, other))


def _same_till(one: Photo, other: Photo) -> bool:
    """Return whether the times, or else the shops, could be those of one visit."""
    if one.minute is not None and other.minute is not None:
        return abs(one.minute - other.minute) <= _SAME_MINUTES
    return same_shop(words_of(one.title), words_of(other.title))


def _share_prices(one: Entry, other: Entry, *, is_part: bool) -> bool:
    """Return whether two receipts have most prices in common. Names are misread more often."""
    prices, others = (Counter(item.price_cents for item in entry.items if item.price_cents) for entry in (one, other))
    shared = (prices & others).total()
    return shared >= max(_FEWEST_PRICES, _MOSTLY * (min if is_part else max)(prices.total(), others.total()))


def is_made_of(items: Sequence[EntryItem], ingredients: Collection[str], vocabulary: Vocabulary) -> bool:
    """Return whether most of what is on a plate is among a dinner's foods, as a broader or a narrower kind."""
    seen = [item.food for item in items if item.food]
    shared = sum(
        any(vocabulary.is_a(food, other) or vocabulary.is_a(other, food) for other in ingredients) for food in seen
    )
    return shared * 2 > len(seen)
