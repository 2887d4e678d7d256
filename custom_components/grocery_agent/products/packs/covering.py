"""Turns a need and the products that would do into whole packs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import starmap
import math
from typing import Final

from ...food.amounts.amount import Amount, BaseUnit
from ...food.amounts.measure import convert
from ...food.need import Need
from ...food.vocabulary.food import Food
from ..offer import Choice, Offer, Packs
from .cheapest import PackOption, cheapest_packs
from .promotions import cost
from .sizes import PackContent, assumed_content, is_container, pack_content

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
# An ordinary pack holds between these multiples of the usual one.
_ORDINARY = (0.7, 2)


@dataclass(frozen=True, slots=True)
class PackChooser:
    """Chooses the packs for one need from whichever products it is given."""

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
        if self.need.amount is None or is_container(self.need.amount, self.food):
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

    def _option(self, offer: Offer, size: int) -> PackOption:
        return PackOption(offer, max(size, 1), self.in_cart.get(offer.id, 0))

    def _whole_packs(self, offers: Sequence[Offer], count: int) -> Choice:
        """Return a number of packs, of an ordinary size where there is one."""
        ordinary = [offer for offer in offers if offer.id in self.in_cart or self._is_ordinary(offer)]
        return _search(count, [self._option(offer, 1) for offer in ordinary or offers], 0)

    def _is_ordinary(self, offer: Offer) -> bool:
        usual = self.food.usual_pack if self.food else None
        held = pack_content(offer, usual.unit, self.food) if usual else None
        return usual is None or held is None or _ORDINARY[0] <= held.amount.quantity / usual.quantity <= _ORDINARY[1]

    def _for_amount(self, offers: Sequence[Offer], amount: Amount) -> Choice:
        sizes = self._sizes(offers, amount)
        choice = _for_sizes(self._options(sizes), sizes.values(), amount)
        modest = {offer: held for offer, held in sizes.items() if not self._is_bulk(offer, held, amount)}
        if modest and any(packs.offer not in modest for packs in choice.packs):
            other = _for_sizes(self._options(modest), modest.values(), amount)
            if not other.short and self.extra_cost(other) * (1 - _BULK_SAVING) <= self.extra_cost(choice):
                return other
        return choice

    def _sizes(self, offers: Sequence[Offer], amount: Amount) -> dict[Offer, PackContent]:
        """Return what each pack holds. One that has to be guessed at is left out while there are others."""
        stated = {offer: held for offer in offers if (held := pack_content(offer, amount.unit, self.food))}
        guess = assumed_content(amount, self.food, self.need.purpose)
        trusted = not guess.estimated or not any(offer.available for offer in stated)
        return {
            offer: stated.get(offer, guess)
            for offer in offers
            if trusted or offer in stated or offer.id in self.in_cart
        }

    def _options(self, sizes: Mapping[Offer, PackContent]) -> list[PackOption]:
        return [
            self._option(offer, math.ceil(round(held.amount.quantity * _STEPS, 3))) for offer, held in sizes.items()
        ]

    def _is_bulk(self, offer: Offer, held: PackContent, amount: Amount) -> bool:
        if not self.food or self.food.keeps_days > _PERISHABLE_DAYS or offer.id in self.in_cart:
            return False
        usual = convert(self.food.usual_pack, amount.unit, self.food) if self.food.usual_pack else None
        return held.amount.quantity > max(amount.quantity * _BULK_TIMES, usual.quantity * _ORDINARY[1] if usual else 0)


def _for_sizes(options: list[PackOption], sizes: Collection[PackContent], amount: Amount) -> Choice:
    share = 0 if amount.unit is BaseUnit.COUNT else SHORTFALL
    if any(held.estimated for held in sizes):
        share = ESTIMATED_SHORTFALL
    shortfall = min(amount.quantity * share, min(held.amount.quantity for held in sizes) * SHORTFALL_OF_A_PACK)
    return _search(max(round(amount.quantity * _STEPS), 1), options, int(shortfall * _STEPS))


def _search(quantity: int, options: list[PackOption], shortfall: int) -> Choice:
    """Return the cheapest packs or, where the shop's limits forbid enough, all that one product allows."""
    if packs := cheapest_packs(quantity, options, shortfall=shortfall):
        return _priced(tuple(sorted(packs, key=lambda each: -each.count)))
    most = max(options, key=lambda option: option.size * option.limit)
    return _priced((Packs(most.offer, most.limit),), short=True)


def _priced(packs: tuple[Packs, ...], *, short: bool = False) -> Choice:
    costs = [cost(each.offer, each.count) for each in packs]
    return Choice(packs=packs, price_cents=None if None in costs else sum(filter(None, costs)), short=short)
