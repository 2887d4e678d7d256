"""Counts a purchase once when several sources recorded it, and subtracts returns."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from itertools import filterfalse
from operator import attrgetter
from typing import NamedTuple

from ...files.words import keywords
from ...food.folding import words_of
from ...food.vocabulary.vocabulary import Vocabulary
from ..purchase import Purchase
from .entry import CSV, TICK, Entry, EntryKind

# Days between two records of one purchase, nearest first. A tick comes before its delivery more often than after.
_GAPS = (0, 1, -1, 2, -2, 3, -3)
_RETURN_DAYS = 30


class _Channel(IntEnum):
    """How a purchase was recorded, the most exact first."""

    DELIVERY = 0
    RECEIPT = 1
    IMPORT = 2
    TICK = 3


class _Source(NamedTuple):
    """A channel and a shop. What one source records twice was bought twice."""

    channel: _Channel
    shop: tuple[str, ...]


@dataclass(slots=True)
class _Record:
    """A purchase that counts, and the sources that recorded it."""

    purchase: Purchase
    sources: tuple[_Source, ...]


type _RecordsByDay = dict[int, list[_Record]]


class PurchaseCounter:
    """Collects purchases by family of food, and recounts only the families that changed."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        """Start with nothing bought."""
        self._vocabulary = vocabulary
        # For each key, itself and then ever broader foods. The last one names its family.
        self._lineages: dict[str, list[str]] = {}
        self._seen: dict[str, dict[_Source, list[Purchase]]] = defaultdict(lambda: defaultdict(list))
        self._counted: dict[str, list[Purchase] | None] = {}

    def add(self, entry: Entry, purchases: Iterable[Purchase]) -> None:
        """Add the purchases of an order or receipt."""
        source = _source(entry.kind, entry.source, imported=entry.id.startswith(f"{CSV}-"))
        for purchase in purchases:
            family = (self._lineages.get(purchase.key) or self._add_lineage(purchase.key))[-1]
            self._seen[family][source].append(purchase)
            self._counted[family] = None

    def purchases(self) -> tuple[Purchase, ...]:
        """Return the purchases by date, each once, less what was returned."""
        everything: list[Purchase] = []
        for family, counted in self._counted.items():
            self._counted[family] = purchases = self._count(self._seen[family]) if counted is None else counted
            everything += purchases
        return tuple(sorted(everything, key=attrgetter("date")))

    def _add_lineage(self, key: str) -> list[str]:
        lineage = self._lineages[key] = [key]
        food = self._vocabulary.get(key)
        while food and (food := self._vocabulary.get(food.broader)):
            lineage.append(food.id)
        return lineage

    def _count(self, seen: Mapping[_Source, Sequence[Purchase]]) -> list[Purchase]:
        keys = sorted({purchase.key for purchases in seen.values() for purchase in purchases})
        lineages = self._lineages
        related = {
            key: [other for other in keys if other != key and (other in lineages[key] or key in lineages[other])]
            for key in keys
        }
        days: _RecordsByDay = defaultdict(list)
        returns: _RecordsByDay = defaultdict(list)
        # Named shops go first, so that a line with no shop joins one of them.
        for source in sorted(seen, key=lambda source: (source.channel, not source.shop, source.shop)):
            _add_source(days, source, list(filterfalse(_is_return, seen[source])), related)
            _add_source(returns, source, list(filter(_is_return, seen[source])), related)
        for day in sorted(returns):
            for record in returns[day]:
                _subtract_return(days, record.purchase)
        return [record.purchase for records in days.values() for record in records]


@lru_cache(maxsize=256)
def _source(kind: EntryKind, written: str, *, imported: bool) -> _Source:
    words = tuple(words_of(written))
    name = " ".join(words)
    if name == TICK:
        return _Source(_Channel.TICK, ())
    shop = () if name == CSV or name in keywords("history", "not_shops") else words
    if imported or name == CSV:
        return _Source(_Channel.IMPORT, shop)
    return _Source(_Channel.RECEIPT if kind is EntryKind.RECEIPT else _Channel.DELIVERY, shop)


def _add_source(
    days: _RecordsByDay, source: _Source, purchases: list[Purchase], related: Mapping[str, list[str]]
) -> None:
    """Match each of a source's purchases to an existing record, or else add a record for it."""
    open_records: dict[str, _RecordsByDay] = {}
    for day, records in days.items() if purchases else ():
        for record in records:
            if _may_overlap(source, record.sources):
                open_records.setdefault(record.purchase.key, {}).setdefault(day, []).append(record)
    if open_records:
        # The same food goes before a broader or narrower one, so "milk" never takes the line of "whole milk".
        purchases = _match(open_records, source, purchases, {key: [key] for key in open_records})
        purchases = _match(open_records, source, purchases, related)
    alone = (source,)
    for purchase in purchases:
        days[purchase.date.toordinal()].append(_Record(purchase, alone))


def _match(
    open_records: Mapping[str, _RecordsByDay], source: _Source, purchases: list[Purchase], keys: Mapping[str, list[str]]
) -> list[Purchase]:
    """Pair purchases with records one to one, the nearest in time first, and return those left over."""
    calendars = {
        key: found
        for key, others in keys.items()
        if (found := [open_records[other] for other in others if other in open_records])
    }
    waiting = {
        index: (purchase.date.toordinal(), calendars[purchase.key])
        for index, purchase in enumerate(purchases)
        if purchase.key in calendars
    }
    matched = set()
    for gap in _GAPS:
        for index, (day, candidates) in list(waiting.items()):
            for calendar in candidates:
                if records := calendar.get(day + gap):
                    record = records.pop()
                    record.purchase = _merge(record.purchase, purchases[index], source)
                    record.sources += (source,)
                    matched.add(index)
                    del waiting[index]
                    break
    return [purchase for index, purchase in enumerate(purchases) if index not in matched]


@lru_cache(maxsize=4096)
def _may_overlap(source: _Source, others: tuple[_Source, ...]) -> bool:
    """Return whether this source can have recorded the same purchase as the others."""
    # Two exports can hold one purchase, with and without its shop. Two receipts are two purchases.
    return all(
        (source.channel != other.channel or source.channel is _Channel.IMPORT) and same_shop(source.shop, other.shop)
        for other in others
    )


def same_shop(one: Sequence[str], other: Sequence[str]) -> bool:
    """Return whether two names can be one shop's: "Lidl" and "Lidl Nederland GmbH", "AH" and "Albert Heijn"."""
    if not one or not other:
        return True
    return any(
        (len(short[0]) > 3 and short[0] in long)
        or "".join(long).startswith("".join(short))
        or (len(short[0]) > 1 and "".join(word[0] for word in long).startswith(short[0]))
        for short, long in ((one, other), (other, one))
    )


def _merge(exact: Purchase, other: Purchase, source: _Source) -> Purchase:
    """Return the more exact purchase, with what only the other knows."""
    changes: dict[str, object] = {}
    if source.channel is _Channel.TICK and (exact.by, exact.for_recipe) != (other.by, other.for_recipe):
        changes.update(by=other.by, for_recipe=other.for_recipe)
    if exact.amount is None and exact.packs is None:
        changes.update(amount=other.amount, packs=other.packs)
    if exact.price_cents is None and other.price_cents is not None:
        changes.update(price_cents=other.price_cents, currency=other.currency)
    return replace(exact, **changes) if changes else exact  # type: ignore[arg-type]


def _is_return(purchase: Purchase) -> bool:
    return (purchase.packs or 0) < 0 or (purchase.amount is not None and purchase.amount.quantity < 0)


def _subtract_return(days: _RecordsByDay, returned: Purchase) -> None:
    """Subtract a return from the latest purchases of that item."""
    owed = 1.0
    today = returned.date.toordinal()
    for day in range(today, today - _RETURN_DAYS - 1, -1):
        for record in [found for found in reversed(days.get(day, ())) if found.purchase.key == returned.key]:
            share = _return_ratio(returned, record.purchase)
            if owed * share < 1:
                record.purchase = _scaled(record.purchase, 1 - owed * share)
                return
            days[day].remove(record)
            owed -= 1 / share
            if owed < 1e-9:
                return


def _return_ratio(returned: Purchase, bought: Purchase) -> float:
    """Return how many times over a return covers a purchase."""
    if returned.amount and bought.amount and returned.amount.unit is bought.amount.unit:
        return abs(returned.amount.quantity / bought.amount.quantity)
    return abs(returned.packs or 1) / (bought.packs or 1)


def _scaled(purchase: Purchase, share: float) -> Purchase:
    return replace(
        purchase,
        amount=purchase.amount and purchase.amount.times(share),
        packs=purchase.packs and max(1, round(purchase.packs * share)),
        price_cents=purchase.price_cents and round(purchase.price_cents * share),
    )
