"""The true kitchen, which the agent cannot see."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil
from random import Random

from .dinners import Use
from .products import WILL_DO, Product

_STOCKED = 2 / 3
# What also goes into breakfasts, lunches and snacks, and the weekly chance of that for it and for the rest.
_EVERYDAY = frozenset(
    {"milk", "egg", "butter", "cheese", "cheddar", "bread", "yoghurt", "apple", "tomato", "cucumber", "ham", "onion"}
    | {"peanut butter", "honey", "sugar", "olive oil", "tortilla chips", "cornflakes"}
)
_EVERYDAY_CHANCE, _OTHER_CHANCE = 0.4, 0.04


@dataclass
class Lot:
    """One pack, or what is left of it."""

    grams: float
    last_day: int
    days_open: int


def _end_of_week(day: int) -> int:
    return day // 7 * 7 + 6


def shelves_for(shelf: str) -> tuple[str, ...]:
    """Return where a cook looks for something, in order."""
    return (shelf, *WILL_DO.get(shelf, ()))


class Pantry:
    """Packs by shelf. What is bought or opened lasts its week out, since a cook would freeze it or reorder the days."""

    def __init__(self) -> None:
        """Start empty."""
        self._lots: dict[str, list[Lot]] = defaultdict(list)

    def stock_cupboard(self, products: Iterable[Product], seed: str) -> None:
        """Put in an opened pack of two in three of the things that most kitchens have."""
        for product in {each.shelf: each for each in products if each.in_most_cupboards}.values():
            random = Random(f"{seed} cupboard {product.shelf}")
            if random.random() < _STOCKED:
                left = random.uniform(0.2, 1)
                lot = Lot(product.pack * left, round(product.days_open * left), product.days_open)
                self._lots[product.shelf].append(lot)

    def copy(self) -> Pantry:
        """Return a pantry to try things on."""
        other = Pantry()
        other._lots.update({shelf: [replace(lot) for lot in lots] for shelf, lots in self._lots.items()})
        return other

    def put(self, product: Product, sizes: Iterable[float], day: int) -> None:
        """Put closed packs away."""
        last_day = max(day + product.days_closed, _end_of_week(day))
        self._lots[product.shelf] += [Lot(grams, last_day, product.days_open) for grams in sizes]

    def top_up(self, product: Product, grams: float, day: int) -> None:
        """Buy enough true packs for what is lacking."""
        self.put(product, [product.pack] * ceil(grams / product.pack - 1e-9), day)

    def take(self, shelf: str, grams: float, day: int) -> float:
        """Use what spoils first, and return how much was lacking."""
        for place in shelves_for(shelf):
            self._lots[place] = [lot for lot in self._lots[place] if lot.last_day >= day and lot.grams > 0]
            for lot in sorted(self._lots[place], key=lambda lot: (lot.last_day, lot.grams)):
                if (taken := min(lot.grams, grams)) > 1e-9:
                    lot.grams -= taken
                    lot.last_day = min(lot.last_day, max(day + lot.days_open, _end_of_week(day)))
                    grams -= taken
        return grams

    def lacking(self, uses: Iterable[Use]) -> dict[str, float]:
        """Return the grams by shelf that some dinners would be short of."""
        trial, short = self.copy(), defaultdict[str, float](float)
        # A recipe that names its kind of rice has the first claim on it.
        for use in sorted(uses, key=lambda use: (use.product.shelf in WILL_DO, use.day)):
            short[use.product.shelf] += trial.take(use.product.shelf, use.grams, use.day)
        return {shelf: grams for shelf, grams in short.items() if grams > 1e-6}

    def use_unplanned(self, day: int, seed: str) -> None:
        """Eat some of what a week's dinners left."""
        for shelf, lots in list(self._lots.items()):
            random = Random(f"{seed} unplanned {day} {shelf}")
            if lots and random.random() < (_EVERYDAY_CHANCE if shelf in _EVERYDAY else _OTHER_CHANCE):
                there = sum(lot.grams for lot in lots if lot.last_day >= day)
                self.take(shelf, there * random.uniform(0.1, 0.6), day)
