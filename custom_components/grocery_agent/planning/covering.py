"""Turns a need and the products that would do into whole packs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import starmap
import math
from typing import Final

from ..food.amount import Amount, BaseUnit
from ..food.food import Food
from ..food.measure import convert
from ..food.sizes import parse_size
from .need import Need
from .offer import Choice, Offer, Packs
from .packs import Option, cheapest_packs
from .promotions import cost

# How much of a weight or volume may be missing: a 400 g tin does for 15 oz. Never more than a part of one pack.
SHORTFALL: Final = 0.06
# Pieces that are bought by weight, or the reverse, are an estimate to begin with.
ESTIMATED_SHORTFALL: Final = 0.15
SHORTFALL_OF_A_PACK: Final = 0.25

# A pack of something perishable is bulk when it holds this many times the need, and the usual pack twice over.
_BULK_TIMES = 3
_PERISHABLE_DAYS = 60
# Bulk has to save this share of the price to be worth what is thrown away.
_BULK_SAVING = 0.2
# The search counts in whole numbers, so in thousandths of a gram, millilitre or piece.
_STEPS = 1000
# Up to this many of something that is not counted in pieces are packs: "2 milk".
_MAX_IMPLIED_PACKS = 12


@dataclass(frozen=True, slots=True)
class Covering:
    """Covers one need from whichever products it is given."""

    need: Need
    food: Food | None
    in_cart: Mapping[str, int]

    def can_have(self, offer: Offer) -> bool:
        """Return whether a product can be bought, or is in the cart already."""
        return self._option(offer, 1).limit > 0

    def choose(self, offers: Sequence[Offer], *, also: Sequence[Offer] = ()) -> Choice:
        """Return the cheapest packs of interchangeable products. Of those under `also`, only the cart's packs count."""
        used = {replace(offer, available=False): offer for offer in also if offer not in offers}
        choice = self._choose([*offers, *used])
        return replace(
            choice, packs=tuple(Packs(used.get(each.offer, each.offer), each.count) for each in choice.packs)
        )

    def _choose(self, offers: Sequence[Offer]) -> Choice:
        if self.need.amount is None:
            return self._whole_packs(offers, self.need.packs or 1)
        choice = self._for_amount(offers, self.need.amount)
        if not self.need.packs:
            return choice
        counts = {each.offer: each.count for each in choice.packs}
        main = next((offer for offer in counts if offer.available), offers[0])
        wanted = counts.get(main, 0) + self.need.packs
        counts[main] = min(wanted, self._option(main, 1).limit)
        return _priced(tuple(starmap(Packs, counts.items())), short=choice.short or counts[main] < wanted)

    def extra_cost(self, choice: Choice) -> int:
        """Return what a choice adds to the bill."""
        return sum(self._option(packs.offer, 1).extra_cost(packs.count) for packs in choice.packs)

    def _option(self, offer: Offer, size: int) -> Option:
        return Option(offer, max(size, 1), self.in_cart.get(offer.id, 0))

    def _whole_packs(self, offers: Sequence[Offer], count: int) -> Choice:
        """Return a number of packs, of an ordinary size where there is one."""
        ordinary = [offer for offer in offers if offer.id in self.in_cart or self._is_ordinary(offer)]
        return _search(count, [self._option(offer, 1) for offer in ordinary or offers], 0)

    def _is_ordinary(self, offer: Offer) -> bool:
        usual = self.food.usual_pack if self.food else None
        size = self._stated_size(offer, usual.unit) if usual else None
        return usual is None or size is None or 0.7 <= size / usual.quantity <= 2

    def _for_amount(self, offers: Sequence[Offer], amount: Amount) -> Choice:
        sizes = {offer: size for offer in offers if (size := self._stated_size(offer, amount.unit))}
        if not any(offer.available for offer in sizes):
            sizes = dict.fromkeys(offers, self._guessed_size(amount)) | sizes
        sizes = {offer: self._guessed_size(amount) for offer in offers if offer.id in self.in_cart} | sizes
        choice = self._for_sizes(sizes, amount)
        modest = {offer: size for offer, size in sizes.items() if not self._is_bulk(offer, size, amount)}
        if modest and any(packs.offer not in modest for packs in choice.packs):
            other = self._for_sizes(modest, amount)
            if not other.short and self.extra_cost(other) * (1 - _BULK_SAVING) <= self.extra_cost(choice):
                return other
        return choice

    def _for_sizes(self, sizes: Mapping[Offer, float], amount: Amount) -> Choice:
        if not all(size_in(offer, amount.unit, None) for offer in sizes):
            share = ESTIMATED_SHORTFALL if amount.unit is BaseUnit.COUNT else SHORTFALL
        else:
            share = 0 if amount.unit is BaseUnit.COUNT else SHORTFALL
        shortfall = min(amount.quantity * share, min(sizes.values()) * SHORTFALL_OF_A_PACK)
        options = [self._option(offer, math.ceil(size * _STEPS - 1e-6)) for offer, size in sizes.items()]
        return _search(max(round(amount.quantity * _STEPS), 1), options, int(shortfall * _STEPS))

    def _stated_size(self, offer: Offer, unit: BaseUnit) -> float | None:
        return size_in(offer, unit, self.food)

    def _guessed_size(self, amount: Amount) -> float:
        """Return what a pack probably holds. When nothing says, one pack is bought rather than one for each gram."""
        if amount.unit is BaseUnit.COUNT and amount.quantity <= _MAX_IMPLIED_PACKS:
            usual = self.food.usual_pack if self.food else None
            return usual.quantity if usual and usual.unit is BaseUnit.COUNT else 1
        if self.food and self.food.usual_pack and (pack := convert(self.food.usual_pack, amount.unit, self.food)):
            return pack.quantity
        return amount.quantity

    def _is_bulk(self, offer: Offer, size: float, amount: Amount) -> bool:
        if not self.food or self.food.keeps_days > _PERISHABLE_DAYS or offer.id in self.in_cart:
            return False
        usual = convert(self.food.usual_pack, amount.unit, self.food) if self.food.usual_pack else None
        return size > max(amount.quantity * _BULK_TIMES, usual.quantity * 2 if usual else 0)


def size_in(offer: Offer, unit: BaseUnit, food: Food | None) -> float | None:
    """Return what one pack holds in a unit, as far as its size or its name says."""
    for text in (offer.size, offer.name):
        if not (size := parse_size(text)):
            continue
        if unit is BaseUnit.COUNT and size.pieces:
            return size.pieces
        if converted := convert(size.amount, unit, food):
            return converted.quantity or None
        if BaseUnit.COUNT not in (unit, size.amount.unit):
            return size.amount.quantity or None
    return None


def _search(quantity: int, options: list[Option], shortfall: int) -> Choice:
    """Return the cheapest packs or, where the shop's limits forbid enough, all that one product allows."""
    if packs := cheapest_packs(quantity, options, shortfall=shortfall):
        return _priced(tuple(sorted(packs, key=lambda each: -each.count)))
    most = max(options, key=lambda option: option.size * option.limit)
    return _priced((Packs(most.offer, most.limit),), short=True)


def _priced(packs: tuple[Packs, ...], *, short: bool = False) -> Choice:
    costs = [cost(each.offer, each.count) for each in packs]
    return Choice(packs=packs, price_cents=None if None in costs else sum(filter(None, costs)), short=short)
