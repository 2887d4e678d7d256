"""Whether two photos show the same receipt or meal, and whether a meal is a planned dinner."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Final

from ...food.folding import words_of
from ...food.vocabulary.vocabulary import Vocabulary
from ..ledger.duplicates import same_shop
from ..ledger.entry import Entry, EntryItem
from .photo import Photo, PhotoKind

# The till and the card terminal each print their own time.
_SAME_MINUTES: Final = 3
# A receipt with no legible date is dated by its photo, which may be this much later.
_UNDATED_DAYS: Final = 3
_FEWEST_PRICES: Final = 3
_MOSTLY: Final = 0.75


def is_same(one: Photo, other: Photo) -> bool:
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
