"""What a set of dinners costs in whole packs, and how much of those packs will spoil."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import ceil
from statistics import median

from ...food.vocabulary.food import Food
from .inputs import MenuInputs
from .profile import Profile, grams

# A leftover that keeps for a week spoils before the next plan; one that keeps for six weeks gets used.
_SPOILS_DAYS = 7
_KEEPS_DAYS = 42
_USUAL_PACK_GRAMS = 250
# "Some parsley" takes this much of a pack.
_SOME = 0.25
# Added to each pack, so that a wasted bunch of herbs counts although it weighs little.
_EXTRA_PACK_GRAMS = 40
_ROUNDING = 1e-6

type GramsByFood = Mapping[str, float]


@dataclass(frozen=True, slots=True)
class FoodCost:
    """The pack size, price and stock of one food. Weights are in grams."""

    food: Food | None
    pack: float
    cents: int | None
    at_home: float
    # How much a gram that is left over counts as waste.
    loss: float

    def packs(self, used: float) -> int:
        """Return how many packs to buy."""
        return ceil((used - self.at_home) / self.pack - _ROUNDING) if used > self.at_home else 0

    def waste(self, used: float) -> float:
        """Return what will spoil of the packs and of what is at home."""
        left = self.at_home - used
        return self.loss * (left if left >= 0 else (left + _ROUNDING) % self.pack)


def spoilage(food: Food | None) -> float:
    """Return the chance that the rest of a pack is thrown away."""
    return min(1, max(0, (_KEEPS_DAYS - food.keeps_days) / (_KEEPS_DAYS - _SPOILS_DAYS))) if food else 0


class FoodCosts(dict[str, FoodCost]):
    """The `FoodCost` of each food, worked out on first use."""

    def __init__(self, inputs: MenuInputs) -> None:
        """Start with none."""
        super().__init__()
        self._inputs = inputs
        # Without this, a tight budget would favour whatever has never been priced.
        self._usual_cents = median(cents for _, cents in inputs.prices.values()) if inputs.prices else 0

    def __missing__(self, key: str) -> FoodCost:
        """Work out one food's pack, price and stock."""
        inputs = self._inputs
        food = inputs.vocabulary.get(key)
        seen, cents = inputs.prices.get(key, (None, None))
        pack = grams(seen, food) or (food and (grams(food.usual_pack, food) or food.piece_grams)) or _USUAL_PACK_GRAMS
        loss = spoilage(food) * (1 + _EXTRA_PACK_GRAMS / pack)
        at_home = grams(inputs.at_home[key], food) if key in inputs.at_home else 0
        # "Enough" is never bought, and nobody knows how much of it could spoil.
        self[key] = FoodCost(food, pack, cents, *((float("inf"), 0) if at_home is None else (at_home, loss)))
        return self[key]

    def usage(self, profile: Profile, servings: float) -> GramsByFood:
        """Return the grams of each food that a dinner uses."""
        factor = profile.recipe.times_for(servings)
        return {key: weight * factor or self[key].pack * _SOME for key, weight in profile.weights.items()}

    def added_cents(self, used: GramsByFood, more: GramsByFood) -> float:
        """Return what one more dinner probably adds to the bill."""
        added = 0.0
        for key, weight in more.items():
            cost, before = self[key], used.get(key, 0)
            cents = self._usual_cents if cost.cents is None else cost.cents
            added += cents * (cost.packs(before + weight) - cost.packs(before))
        return added

    def known_cents(self, used: GramsByFood) -> int:
        """Return the bill for the packs whose price has been seen."""
        return sum((self[key].cents or 0) * self[key].packs(weight) for key, weight in used.items())


def combined(usages: Iterable[GramsByFood]) -> GramsByFood:
    """Return the grams of each food that several dinners use together."""
    used: dict[str, float] = {}
    for usage in usages:
        for key, weight in usage.items():
            used[key] = used.get(key, 0) + weight
    return used
