"""How much is left of some purchases, pack by pack. Closed packs keep, and an opened one spoils at its own pace."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil, floor, inf

from ..food.amounts.amount import Amount, BaseUnit
from ..food.amounts.measure import convert, to_buy
from ..food.amounts.wording import containers_for
from ..food.vocabulary.country import Packaging
from ..food.vocabulary.food import PRODUCE_AISLES, Aisle, Food
from ..history.purchase import Purchase, Use
from .staples import assumed_pack

# A line may be ticked off this long after its dinner, at the end of a fortnight's plan.
LATE_TICK = timedelta(weeks=2)
LONG_LIFE_DAYS = 60
# Shares of a pack: what a recipe takes of a seasoning that it does not measure, and what is too little to count on.
_PINCH = 0.05
_REMNANT = 0.1
_ROUNDING = 1e-6

# A purchase, and the share of it that counts.
type Lot = tuple[Purchase, float]


@dataclass(slots=True)
class _Shelf:
    """One food's closed packs, and the one that is open."""

    # None for what is sold by weight, of which the rest keeps as the whole did.
    pack: float | None
    opened_days: float
    closed: float = 0
    opened: float = 0
    opened_on: date = date.min

    def take(self, quantity: float, day: date) -> None:
        """Use the open pack while it is good, and then open others."""
        self.opened = self.open_part(day) - quantity
        if self.opened < -_ROUNDING:
            wanted = ceil(-self.opened / self.pack - _ROUNDING) * self.pack if self.pack else -self.opened
            taken = min(wanted, self.closed)
            self.closed, self.opened, self.opened_on = self.closed - taken, self.opened + taken, day
        self.opened = max(self.opened, 0)

    def open_part(self, day: date) -> float:
        """Return what is still good of the open pack on a day."""
        return self.opened if (day - self.opened_on).days <= self.opened_days else 0


def balance(
    lots: Sequence[Lot], uses: Sequence[Use], food: Food | None, packaging: Packaging, on: date
) -> Amount | None:
    """Return the amount bought less what was used or has spoilt by a day. None if the latest is of unknown size."""
    latest = lots[-1][0]
    if (size := size_of(latest, food, packaging)) is None:
        return None
    unit, pack = size.unit, pack_of(latest, size, food, packaging)
    # On one day, groceries arrive before dinner.
    events = [
        (purchase.date, False, amount.quantity * share, purchase.date)
        for purchase, share in lots
        if share and (size := size_of(purchase, food, packaging)) and (amount := convert(size, unit, food))
    ]
    first = events[0][0] if events else date.max
    late = [purchase.date for purchase, share in lots if share and purchase.for_recipe]
    for use in uses:
        # A line that was ticked off after its dinner was still used by that dinner.
        day = next((day for day in late if use.planned and use.date < day <= use.date + LATE_TICK), use.date)
        if day >= first:
            events.append((day, True, taken_by(use, Amount(pack, unit), food, packaging), use.date))
    shelf = _shelf(unit, pack, food, packaging)
    for _, is_use, quantity, day in sorted(events):
        if is_use:
            shelf.take(quantity, day)
        else:
            shelf.closed += quantity
    left = shelf.closed + shelf.open_part(on)
    if unit is BaseUnit.COUNT and not shelf.opened_days:
        return Amount(floor(left + _ROUNDING), unit)
    if packaging.container == "can":
        # Part of a tin that the household bought for itself is no tin.
        left = floor(shelf.closed / pack + _ROUNDING) * pack + shelf.open_part(on)
    return Amount(left if left >= min(pack, shelf.pack or pack) * _REMNANT else 0, unit)


def size_of(purchase: Purchase, food: Food | None, packaging: Packaging) -> Amount | None:
    """Return the amount bought. A line for 4 g of cumin said "1 jar", so that is what was ticked off."""
    amount = purchase.amount
    if amount is None or amount.quantity <= 0:
        assumed = (food and packaging.pack(food)) or assumed_pack(food)
        return assumed.times(purchase.packs or 1) if assumed else None
    if food and food.aisle in PRODUCE_AISLES and amount.unit is BaseUnit.MILLILITRE:
        # Spoons of lemon were bought as lemons.
        amount = to_buy(convert(amount, BaseUnit.COUNT, food) or amount, food) if food.piece_grams else amount
    if food and is_from_list(purchase) and (pack := packaging.pack(food)):
        return pack.times(containers_for(amount, pack, food) or 1)
    return amount


def pack_of(purchase: Purchase, size: Amount, food: Food | None, packaging: Packaging) -> float:
    """Return how much one pack of a purchase holds, in the unit of its size."""
    usual = convert(pack, size.unit, food) if food and (pack := packaging.pack(food)) else None
    each = size.quantity / (purchase.packs or 1)
    # Without a count of packs, or in a multipack, 1,200 g are three tins.
    return min(each, usual.quantity) if usual and (purchase.packs is None or packaging.container == "can") else each


def is_from_list(purchase: Purchase) -> bool:
    """Return whether a purchase tells only what a recipe needed, and not what was bought."""
    return purchase.for_recipe and purchase.packs is None


def taken_by(use: Use, pack: Amount, food: Food | None, packaging: Packaging) -> float:
    """Return how much a use takes. A recipe that does not measure something that keeps means a little."""
    if use.amount and (amount := convert(use.amount, pack.unit, food)):
        return amount.quantity
    lasts = packaging.in_cupboard or (food is not None and food.aisle in (Aisle.SPICES, Aisle.SAUCES, Aisle.BAKING))
    return pack.quantity * (_PINCH if lasts else 1)


def _shelf(unit: BaseUnit, pack: float, food: Food | None, packaging: Packaging) -> _Shelf:
    if packaging.container:
        return _Shelf(pack, inf if packaging.opened_days is None else packaging.opened_days)
    # A cut piece is gone, unless it is one that keeps, such as a bulb of garlic.
    if unit is BaseUnit.COUNT:
        return _Shelf(1, packaging.opened_days or 0)
    if unit is BaseUnit.GRAM and food and food.piece_grams and food.aisle in PRODUCE_AISLES:
        return _Shelf(food.piece_grams, packaging.opened_days or 0)
    return _Shelf(None, inf)
