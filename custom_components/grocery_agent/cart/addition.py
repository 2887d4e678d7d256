"""Groceries that were asked for outside any plan."""

from dataclasses import dataclass
from datetime import date

from ..recipes.recipe import Dinner
from .item import Item


@dataclass(frozen=True, slots=True, kw_only=True)
class Addition:
    """One call's items and how far they got, kept so that a repeat of the call sends only what is missing."""

    # Their owner in the journal.
    id: str
    shop: str
    items: tuple[Item, ...]
    until: date
    dish: Dinner | None = None
    # The caller's name for the call, and a digest of its other fields.
    request_id: str | None = None
    fields: str = ""
