"""One purchase that two sources saw counts once, and one that was taken back not at all."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from itertools import filterfalse
from operator import attrgetter
from typing import NamedTuple

from ...food.folding import words_of
from ...food.vocabulary.vocabulary import Vocabulary
from ..purchase import Purchase
from .entry import CSV, TICK, Entry, EntryKind

# Days between two sightings of one purchase, nearest first. A tick comes before its delivery more often than after.
_GAPS = (0, 1, -1, 2, -2, 3, -3)
_RETURN_DAYS = 30
# Sources that say how a purchase was noted, and not where it was made.
_NO_SHOP = frozenset({"", TICK, CSV, "receipt", "photo", "manual", "hand", "unknown"})


class _Channel(IntEnum):
    """How a purchase was seen, the most exact first."""

    DELIVERY = 0
    RECEIPT = 1
    IMPORT = 2
    TICK = 3


class _Witness(NamedTuple):
    """One source of purchases. What it sees twice was bought twice."""

    channel: _Channel
    shop: tuple[str, ...]


@dataclass(slots=True)
class _Sighting:
    """A purchase that counts, and who saw it."""

    purchase: Purchase
    witnesses: tuple[_Witness, ...]


type _Days = dict[int, list[_Sighting]]


class Tally:
    """Collects purchases, and counts again only the families of food that gained one."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        """Start with nothing bought."""
        self._vocabulary = vocabulary
        # For each key, itself and then ever broader foods. The last one names its family.
        self._lineages: dict[str, list[str]] = {}
        self._seen: dict[str, dict[_Witness, list[Purchase]]] = defaultdict(lambda: defaultdict(list))
        self._counted: dict[str, list[Purchase] | None] = {}

    def add(self, entry: Entry, purchases: Iterable[Purchase]) -> None:
        """Note what an order or receipt brought in."""
        witness = _witness(entry.kind, entry.source, imported=entry.id.startswith(f"{CSV}-"))
        for purchase in purchases:
            family = (self._lineages.get(purchase.key) or self._trace(purchase.key))[-1]
            self._seen[family][witness].append(purchase)
            self._counted[family] = None

    def purchases(self) -> tuple[Purchase, ...]:
        """Return the purchases by date, each once, less what was returned."""
        everything: list[Purchase] = []
        for family, counted in self._counted.items():
            self._counted[family] = purchases = self._count(self._seen[family]) if counted is None else counted
            everything += purchases
        return tuple(sorted(everything, key=attrgetter("date")))

    def _trace(self, key: str) -> list[str]:
        lineage = self._lineages[key] = [key]
        food = self._vocabulary.get(key)
        while food and (food := self._vocabulary.get(food.broader)):
            lineage.append(food.id)
        return lineage

    def _count(self, seen: Mapping[_Witness, Sequence[Purchase]]) -> list[Purchase]:
        keys = sorted({purchase.key for purchases in seen.values() for purchase in purchases})
        lineages = self._lineages
        kin = {
            key: [other for other in keys if other != key and (other in lineages[key] or key in lineages[other])]
            for key in keys
        }
        days: _Days = defaultdict(list)
        returns: _Days = defaultdict(list)
        # Named shops go first, so that a line with no shop joins one of them.
        for witness in sorted(seen, key=lambda witness: (witness.channel, not witness.shop, witness.shop)):
            _add(days, witness, list(filterfalse(_is_return, seen[witness])), kin)
            _add(returns, witness, list(filter(_is_return, seen[witness])), kin)
        for day in sorted(returns):
            for sighting in returns[day]:
                _take_back(days, sighting.purchase)
        return [sighting.purchase for sightings in days.values() for sighting in sightings]


@lru_cache(maxsize=256)
def _witness(kind: EntryKind, source: str, *, imported: bool) -> _Witness:
    words = tuple(words_of(source))
    name = " ".join(words)
    if name == TICK:
        return _Witness(_Channel.TICK, ())
    shop = () if name in _NO_SHOP else words
    if imported or name == CSV:
        return _Witness(_Channel.IMPORT, shop)
    return _Witness(_Channel.RECEIPT if kind is EntryKind.RECEIPT else _Channel.DELIVERY, shop)


def _add(days: _Days, witness: _Witness, purchases: list[Purchase], kin: Mapping[str, list[str]]) -> None:
    """Join each of a witness's purchases to one that is already counted, or else count it."""
    open_sightings: dict[str, _Days] = {}
    for day, sightings in days.items() if purchases else ():
        for sighting in sightings:
            if _may_also_see(witness, sighting.witnesses):
                open_sightings.setdefault(sighting.purchase.key, {}).setdefault(day, []).append(sighting)
    if open_sightings:
        # The same food goes before a broader or narrower one, so "milk" never takes the line of "whole milk".
        purchases = _join(open_sightings, witness, purchases, {key: [key] for key in open_sightings})
        purchases = _join(open_sightings, witness, purchases, kin)
    alone = (witness,)
    for purchase in purchases:
        days[purchase.date.toordinal()].append(_Sighting(purchase, alone))


def _join(
    open_sightings: Mapping[str, _Days], witness: _Witness, purchases: list[Purchase], keys: Mapping[str, list[str]]
) -> list[Purchase]:
    """Pair purchases with sightings one to one, the nearest in time first, and return those left over."""
    calendars = {
        key: found
        for key, others in keys.items()
        if (found := [open_sightings[other] for other in others if other in open_sightings])
    }
    waiting = {
        index: (purchase.date.toordinal(), calendars[purchase.key])
        for index, purchase in enumerate(purchases)
        if purchase.key in calendars
    }
    joined = set()
    for gap in _GAPS:
        for index, (day, candidates) in list(waiting.items()):
            for calendar in candidates:
                if sightings := calendar.get(day + gap):
                    sighting = sightings.pop()
                    sighting.purchase = _merge(sighting.purchase, purchases[index], witness)
                    sighting.witnesses += (witness,)
                    joined.add(index)
                    del waiting[index]
                    break
    return [purchase for index, purchase in enumerate(purchases) if index not in joined]


@lru_cache(maxsize=4096)
def _may_also_see(witness: _Witness, others: tuple[_Witness, ...]) -> bool:
    """Return whether a purchase that the others saw can be this witness's too."""
    # Two exports can hold one purchase, with and without its shop. Two receipts are two purchases.
    return all(
        (witness.channel != other.channel or witness.channel is _Channel.IMPORT) and same_shop(witness.shop, other.shop)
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


def _merge(exact: Purchase, other: Purchase, witness: _Witness) -> Purchase:
    """Return the more exact purchase, with what only the other knows."""
    changes: dict[str, object] = {}
    if witness.channel is _Channel.TICK and (exact.by, exact.for_recipe) != (other.by, other.for_recipe):
        changes.update(by=other.by, for_recipe=other.for_recipe)
    if exact.amount is None and exact.packs is None:
        changes.update(amount=other.amount, packs=other.packs)
    if exact.price_cents is None and other.price_cents is not None:
        changes.update(price_cents=other.price_cents)
    return replace(exact, **changes) if changes else exact  # type: ignore[arg-type]


def _is_return(purchase: Purchase) -> bool:
    return (purchase.packs or 0) < 0 or (purchase.amount is not None and purchase.amount.quantity < 0)


def _take_back(days: _Days, returned: Purchase) -> None:
    """Take a return off the latest purchases of that item."""
    owed = 1.0
    today = returned.date.toordinal()
    for day in range(today, today - _RETURN_DAYS - 1, -1):
        for sighting in [found for found in reversed(days.get(day, ())) if found.purchase.key == returned.key]:
            share = _share(returned, sighting.purchase)
            if owed * share < 1:
                sighting.purchase = _part(sighting.purchase, 1 - owed * share)
                return
            days[day].remove(sighting)
            owed -= 1 / share
            if owed < 1e-9:
                return


def _share(returned: Purchase, bought: Purchase) -> float:
    """Return how many times over a return covers a purchase."""
    if returned.amount and bought.amount and returned.amount.unit is bought.amount.unit:
        return abs(returned.amount.quantity / bought.amount.quantity)
    return abs(returned.packs or 1) / (bought.packs or 1)


def _part(purchase: Purchase, share: float) -> Purchase:
    return replace(
        purchase,
        amount=purchase.amount and purchase.amount.times(share),
        packs=purchase.packs and max(1, round(purchase.packs * share)),
        price_cents=purchase.price_cents and round(purchase.price_cents * share),
    )
