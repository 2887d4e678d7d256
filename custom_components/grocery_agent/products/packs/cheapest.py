"""Finds the packs that cover a quantity at the lowest cost, and then with the least surplus."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nsmallest
import math
from typing import Final

from ..offer import Offer, Packs
from .promotions import cost

# Of one product, where the shop states no lower limit.
MAX_PACKS: Final = 99
# A promotion or a tier can make more packs cheaper than fewer, but nobody takes a crate for it.
MAX_SPARE_PACKS: Final = 6
# Dozens of packs from dozens of equally priced sizes tie in too many ways. Then only the likeliest baskets are grown.
_MAX_STEPS = 100_000

# The extra cost, the number of different products, the number of packs, and the count of each option so far.
type _Basket = tuple[int, int, int, tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class PackOption:
    """A product that may be taken, with its size in the unit of the quantity."""

    offer: Offer
    size: int
    in_cart: int = 0

    @property
    def limit(self) -> int:
        """Return the most packs that can be had."""
        if not self.offer.available:
            return self.in_cart
        allowed = MAX_PACKS if self.offer.max_count is None else min(self.offer.max_count, MAX_PACKS)
        return max(self.in_cart, allowed)

    def extra_cost(self, count: int) -> int:
        """Return what this many packs add to the bill. Those in the cart add nothing, nor does an unknown price."""
        return max((cost(self.offer, count) or 0) - (cost(self.offer, min(count, self.in_cart)) or 0), 0)


def cheapest_packs(quantity: int, options: Sequence[PackOption], *, shortfall: int = 0) -> tuple[Packs, ...] | None:
    """Return the packs that hold the quantity, less `shortfall` at most, or None when the limits do not allow it.

    The lowest cost wins, then the least missing, the least surplus, the fewest products and the fewest packs.
    """
    enough = max(quantity - shortfall, 1)
    if sum(option.size * option.limit for option in options) < enough:
        return None
    priced = sorted(((option, _costs(option, quantity)) for option in options), key=lambda pair: _best_rate(*pair))
    counts = _search(quantity, enough, priced)
    return tuple(Packs(option.offer, count) for (option, _), count in zip(priced, counts, strict=True) if count)


def _search(quantity: int, enough: int, priced: list[tuple[PackOption, list[int]]]) -> tuple[int, ...]:
    """Return each option's count, growing baskets one option at a time and dropping those that cannot win."""
    ceiling, fallback = _greedy(enough, priced)
    width = max(_MAX_STEPS // sum(len(costs) for _, costs in priced), 1)
    baskets: dict[int, _Basket] = {0: (0, 0, 0, ())}
    for index, (option, costs) in enumerate(priced):
        later = priced[index + 1 :]
        rate = _best_rate(*later[0]) if later else 0
        room = sum(other.size * other.limit for other, _ in later)
        grown: dict[int, _Basket] = {}
        promise: dict[int, tuple[int, int]] = {}
        for held, basket in _additions(baskets, option, costs):
            missing = max(enough - held, 0)
            at_least = basket[0] + math.floor(missing * rate)
            if missing > room or at_least > ceiling or (held in grown and grown[held] <= basket):
                continue
            if not missing:
                ceiling, fallback = basket[0], basket[3] + (0,) * len(later)
            grown[held], promise[held] = basket, (at_least, missing)
        baskets = {held: grown[held] for held in nsmallest(width, _undominated(grown), key=promise.__getitem__)}
    if not baskets:
        return fallback
    return baskets[min(baskets, key=lambda held: (baskets[held][0], max(quantity - held, 0), held))][3]


def _costs(option: PackOption, quantity: int) -> list[int]:
    """Return the extra cost of each number of packs that is worth a look, from none upward."""
    most = min(option.limit, math.ceil(quantity / option.size) + MAX_SPARE_PACKS)
    return [option.extra_cost(count) for count in range(most + 1)]


def _best_rate(option: PackOption, costs: list[int]) -> float:
    return min((cents / (count * option.size) for count, cents in enumerate(costs) if count), default=1e12)


def _greedy(enough: int, priced: list[tuple[PackOption, list[int]]]) -> tuple[int, tuple[int, ...]]:
    """Return the cost and the counts of one way to get enough, the best value first."""
    cents, counts = 0, []
    for option, costs in priced:
        counts.append(count := min(math.ceil(max(enough, 0) / option.size), len(costs) - 1))
        cents += costs[count]
        enough -= count * option.size
    return cents, tuple(counts)


def _additions(baskets: dict[int, _Basket], option: PackOption, costs: list[int]) -> Iterator[tuple[int, _Basket]]:
    """Yield every basket with every number of this option's packs added, and what it then holds."""
    for held, (cents, products, packs, counts) in baskets.items():
        for count, extra in enumerate(costs):
            yield held + count * option.size, (cents + extra, products + bool(count), packs + count, (*counts, count))


def _undominated(baskets: dict[int, _Basket]) -> dict[int, _Basket]:
    """Drop each basket that costs more than a fuller one."""
    kept = {}
    lowest = math.inf
    for held in sorted(baskets, reverse=True):
        if baskets[held][0] <= lowest:
            lowest = baskets[held][0]
            kept[held] = baskets[held]
    return kept
