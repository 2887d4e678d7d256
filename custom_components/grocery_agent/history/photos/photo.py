"""A photo, and the result of reading it."""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256

from ..ledger.entry import Entry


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
