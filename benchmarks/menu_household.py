"""A simulated household for the menu benchmark: its hidden tastes, its fridge, and a year of its dinners."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from math import ceil, exp, log, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.vocabulary.food import Food
from custom_components.grocery_agent.food.vocabulary.vocabulary import Vocabulary
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.plans.menu.profile import Profiles, grams
from custom_components.grocery_agent.plans.menu.tastes import MenuInputs
from custom_components.grocery_agent.recipes.needs import recipe_needs
from custom_components.grocery_agent.recipes.recipe import Recipe
from custom_components.grocery_agent.rules.rules import Rules

WEEKS = 52
PERISHABLE_DAYS = 30
RATED_SHARE = 0.8
# A line without an amount takes this much of a pack.
SOME = 0.25

type Packs = Mapping[str, tuple[Amount, int]]
type Planner = Callable[[MenuInputs, Sequence[date], Random], Mapping[date, str]]


class Year(NamedTuple):
    """What a year came to."""

    waste_kg: float
    bought_kg: float
    stars: float
    dishes: float
    # The number of dishes that, eaten equally often, would be as varied: e to the power of the entropy.
    even_dishes: float
    # Different main ingredients, cuisines and types of dish.
    kinds_a_week: float
    # Fresh food that was cooked after its last good day.
    late_kg: float


@dataclass
class Lot:
    """What is left of one purchase."""

    grams: float
    last_day: date


@dataclass
class Fridge:
    """Buys whole packs on the first day of the week, uses the oldest first, and throws away what has expired."""

    packs: Packs
    lots: defaultdict[Food, list[Lot]] = field(default_factory=lambda: defaultdict(list))
    prices: dict[str, tuple[Amount, int]] = field(default_factory=dict)
    wasted: float = 0
    bought: float = 0
    # Bought for a dinner that comes after its last good day.
    late: float = 0

    def clear_out(self, today: date) -> dict[str, Amount]:
        """Throw away what has expired, and return what is left."""
        for food, lots in self.lots.items():
            if food.keeps_days <= PERISHABLE_DAYS:
                self.wasted += sum(lot.grams for lot in lots if lot.last_day < today)
            lots[:] = [lot for lot in lots if lot.last_day >= today and lot.grams > 0]
        return {
            food.id: Amount(sum(lot.grams for lot in lots), BaseUnit.GRAM) for food, lots in self.lots.items() if lots
        }

    def use(self, food: Food, amount: Amount | None, delivery: date, dinner: date) -> None:
        """Take what a dinner needs."""
        if food.id in self.packs:
            self.prices[food.id] = self.packs[food.id]
        size = self.packs[food.id][0] if food.id in self.packs else food.usual_pack or Amount(1, BaseUnit.COUNT)
        pack = grams(size, food) or 1
        wanted = grams(amount, food) or pack * SOME
        last_day = delivery + timedelta(food.keeps_days)
        if last_day < dinner:
            self.late += wanted
        for lot in self.lots[food]:
            if lot.last_day >= min(dinner, last_day):
                taken = min(lot.grams, wanted)
                lot.grams -= taken
                wanted -= taken
        if (count := ceil(wanted / pack - 1e-6)) > 0:
            self.lots[food].append(Lot(max(count * pack - wanted, 0), last_day))
            self.bought += count * pack * (food.keeps_days <= PERISHABLE_DAYS)


def true_stars(recipe: Recipe, seed: int) -> int:
    """Return what a household thinks of a dish: half from its ingredients and cuisine, half from the dish itself."""
    traits = sorted({line.key for line in recipe.ingredients} | {recipe.cuisine or ""})
    liking = sum(Random(f"{seed} {trait}").gauss() for trait in traits) / sqrt(len(traits))
    return min(5, max(1, round(3.7 + 0.7 * liking + 0.7 * Random(f"{seed} dish {recipe.id}").gauss())))


def live_year(
    planner: Planner, recipes: Mapping[str, Recipe], packs: Packs, rules: Rules, vocabulary: Vocabulary, seed: int
) -> Year:
    """Plan, buy, cook and rate for a year, from a first week with no history."""
    random, fridge = Random(seed), Fridge(packs)
    profiles = Profiles().of(recipes, rules, vocabulary)
    start = date(2027, 1, 2) + timedelta(weeks=random.randrange(WEEKS))
    ratings: dict[str, int] = {}
    eaten: dict[str, list[date]] = {}
    stars, mains = [], []
    for _ in range(WEEKS):
        tastes = MenuInputs(
            recipes=recipes,
            profiles=profiles,
            rules=rules,
            vocabulary=vocabulary,
            language=ENGLISH,
            ratings=ratings,
            eaten=eaten,
            at_home=fridge.clear_out(start),
            prices=fridge.prices,
            country="NL",
            latitude=52,
        )
        week = planner(tastes, [start + timedelta(day) for day in range(7)], random)
        for day, key in sorted(week.items()):
            for need in recipe_needs(recipes[key], rules.servings, rules, vocabulary, ENGLISH):
                if food := vocabulary.get(need.food):
                    fridge.use(food, need.amount, start, day)
            eaten.setdefault(key, []).append(day)
            stars.append(true_stars(recipes[key], seed))
            if Random(f"{seed} {day} {key}").random() < RATED_SHARE:
                ratings[key] = stars[-1]
        mains.append(len({trait for key in week.values() for trait in tastes.profiles[key].likeness}))
        start += timedelta(weeks=1)
    fridge.clear_out(start)
    times = Counter({key: len(days) for key, days in eaten.items()})
    evenness = exp(-sum(count / times.total() * log(count / times.total()) for count in times.values()))
    return Year(
        fridge.wasted / 1000, fridge.bought / 1000, fmean(stars), len(times), evenness, fmean(mains), fridge.late / 1000
    )
