"""Shows which items were taken out of the cart, wholly or in part. The journal holds that, not the items."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..core.snapshot import Snapshot
from ..locale.phrases import say
from ..products.packs.coverage import counted
from .item import Item, ItemStatus
from .journal import TAKEN_OUT, EntryStatus, JournalEntry, outstanding


def with_removals(owner: str, items: Iterable[Item], snapshot: Snapshot) -> list[Item]:
    """Return an owner's items as its cart has them now."""
    entries = defaultdict(list)
    for entry in snapshot.journal:
        if entry.owner == owner:
            entries[entry.need.key].append(entry)
    return [
        _as_in_cart(item, entries[item.need.key], snapshot)
        if item.status is ItemStatus.ADDED and item.need.key in entries
        else item
        for item in items
    ]


def _as_in_cart(item: Item, entries: Sequence[JournalEntry], snapshot: Snapshot) -> Item:
    language, first = snapshot.files.language, entries[0]
    kept = [entry.need for entry in entries if entry.status not in TAKEN_OUT]
    if not kept:
        phrase = "cart.cleared" if first.status is EntryStatus.EXPIRED else "cart.taken_out"
        return replace(item, status=ItemStatus.REMOVED, remark=say(language, phrase))
    if choice := item.choice:
        known = (shop.remaining.get((first.owner, item.need.key)) for shop in snapshot.shops)
        left = next(filter(None, known), choice.packs)
        if (share := counted(left).total() / counted(choice.packs).total()) >= 1:
            return item
        item = replace(
            item,
            choice=replace(
                choice, packs=tuple(left), price_cents=choice.price_cents and round(choice.price_cents * share)
            ),
        )
    elif len(kept) == len(entries) or not outstanding(item.need, kept, snapshot.files.vocabulary.get(item.need.food)):
        return item
    return replace(item, remark=say(language, "cart.partly_taken_out"))
