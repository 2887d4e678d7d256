"""Counts packs, and works out what they leave of a need."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ...food.amounts.measure import subtract
from ...food.need import Need
from ...food.vocabulary.vocabulary import Vocabulary
from ..offer import Offer, Packs
from .sizes import pack_content


def uncovered(need: Need, packs: Iterable[Packs], vocabulary: Vocabulary) -> Need | None:
    """Return what is left of a need. A pack whose size says nothing of the amount is taken to be enough."""
    food = vocabulary.get(need.food)
    amount, whole = need.amount, need.packs or 0
    single = [each.offer for each in packs for _ in range(each.count)]
    for offer in single:
        if amount is None:
            whole -= 1
            continue
        content = pack_content(offer, amount.unit, food)
        amount = subtract(amount, content.amount, food) if content else None
    if single and amount is None and whole <= 0:
        return None
    return replace(need, amount=amount, packs=whole if whole > 0 else None)


def counted(packs: Iterable[Packs]) -> Counter[str]:
    """Return the number of packs by product id."""
    counts: Counter[str] = Counter()
    for each in packs:
        counts[each.offer.id] += each.count
    return counts


def joined(packs: Iterable[Packs]) -> tuple[Packs, ...]:
    """Return packs with each product once."""
    packs = [each for each in packs if each.count]
    offers: dict[str, Offer] = {each.offer.id: each.offer for each in packs}
    return tuple(Packs(offers[product], count) for product, count in counted(packs).items())
