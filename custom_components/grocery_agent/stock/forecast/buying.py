"""How a household buys one item: in which pack, how many on which days, and at what pace."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache
from math import inf
from statistics import fmean, median_low
from typing import NamedTuple

from ...food.amounts.amount import Amount, BaseUnit
from ...food.amounts.measure import convert
from ...food.vocabulary.food import Aisle, Food
from ...history.purchase import Chooser, Purchase, Use
from ..evidence import DINNERS_REMEMBERED
from .home_time import HomeTime
from .rhythm import Buy, Rhythm, learn_rhythm

# What is usual is judged by this many purchases.
_LATEST = 7
_SMALLEST_SHARE = 0.25
# A purchase is for the dinners of this many days, if they take this share of it.
_DINNER_DAYS = 7
_DINNERS_SHARE = 0.4


class Buying(NamedTuple):
    """What the purchases of an item come to."""

    pack: Amount | None
    buys: Sequence[Buy]
    rhythm: Rhythm | None


def assumed_pack(food: Food | None) -> Amount | None:
    """Return the least that one pack of unstated size holds: six oranges on a till roll are not six nets."""
    if food and food.piece_grams and food.aisle in (Aisle.FRUIT, Aisle.VEGETABLES):
        return Amount(1, BaseUnit.COUNT)
    return food.usual_pack if food else None


def typical(purchases: Sequence[Purchase]) -> Sequence[Purchase]:
    """Return the purchases that show what is usual: the latest that a person chose."""
    return [each for each in purchases if each.by is Chooser.PERSON][-_LATEST:] or purchases[:1]


# Every action looks at the stock again, and between two looks few items are bought.
@lru_cache(maxsize=2048)
def buying_of(purchases: tuple[Purchase, ...], uses: tuple[Use, ...], food: Food | None, time: HomeTime) -> Buying:
    """Return how an item is bought, given its purchases by date and what used it up."""
    pack = _usual_pack(typical(purchases), food)
    packs: dict[int, float] = {}
    by_person = set()
    for purchase in purchases:
        day = time.day(purchase.date)
        packs[day] = packs.get(day, 0) + _packs(purchase, uses, pack, food)
        if purchase.by is Chooser.PERSON:
            by_person.add(day)
    buys = tuple(Buy(day, count, day in by_person) for day, count in packs.items())
    return Buying(pack, buys, learn_rhythm(buys, food.keeps_days if food else inf))


def is_for_dinners(purchases: Sequence[Purchase], uses: Sequence[Use], food: Food | None, today: date) -> bool:
    """Return whether planned dinners explain every purchase. A receipt or an export does not say what was for them."""
    shares = []
    for purchase in reversed(purchases[-_LATEST:]):
        # Dinners are not remembered for ever, so older purchases prove nothing.
        if purchase.date < today - DINNERS_REMEMBERED:
            break
        dinners = [use for use in _uses_after(purchase, uses) if use.planned]
        if purchase.by is Chooser.AGENT or not dinners:
            return False
        size = purchase.amount or ((pack := assumed_pack(food)) and pack.times(purchase.packs or 1))
        is_measured = size and size.quantity > 0 and all(use.amount for use in dinners)
        shares.append(min(_packs_used(dinners, size, food), 1) if size and is_measured else 1)
    return len(shares) > 1 and fmean(shares) >= _DINNERS_SHARE


def _usual_pack(purchases: Sequence[Purchase], food: Food | None) -> Amount | None:
    """Return the size of one pack, or of one purchase where packs were not counted."""
    sizes = [(each.amount, each.packs or 1) for each in purchases if each.amount and each.amount.quantity > 0]
    if not sizes:
        return None
    unit = sizes[-1][0].unit
    return Amount(
        median_low(size.quantity / packs for each, packs in sizes if (size := convert(each, unit, food))), unit
    )


def _packs(purchase: Purchase, uses: Iterable[Use], pack: Amount | None, food: Food | None) -> float:
    """Return a purchase in usual packs."""
    if not (pack and purchase.amount and (amount := convert(purchase.amount, pack.unit, food))):
        return max(purchase.packs or 1, 1)
    packs = amount.quantity / pack.quantity
    if packs > 1 and purchase.by is Chooser.AGENT:
        # The staple shares its line with that week's dinners.
        packs = max(1, packs - _packs_used(_uses_after(purchase, uses), pack, food))
    # A slightly heavier bunch of bananas is no sign that it will last longer.
    return round(packs) or max(packs, _SMALLEST_SHARE)


def _uses_after(purchase: Purchase, uses: Iterable[Use]) -> list[Use]:
    return [use for use in uses if use.key == purchase.key and 0 <= (use.date - purchase.date).days < _DINNER_DAYS]


def _packs_used(uses: Iterable[Use], pack: Amount, food: Food | None) -> float:
    amounts = (convert(use.amount, pack.unit, food) for use in uses if use.amount)
    return sum(amount.quantity for amount in amounts if amount) / pack.quantity
