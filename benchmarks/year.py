"""Run-outs and surplus over a simulated year, beside the rhythm rule and a standing list.

Each household shops alone for twenty weeks. Then it buys what a method adds, and what it has run out of. One in four
never takes anything out of the cart. Nobody reports stock, and only in the last row does anyone look at `ask`.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import partial
from random import Random
from statistics import fmean, median_low

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.history.purchase import Chooser, Purchase
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.rules.rules import Absence, Rules
from custom_components.grocery_agent.stock.inputs import StockInputs
from custom_components.grocery_agent.stock.item import Verdict
from custom_components.grocery_agent.stock.restock import assess_stock

from .restock import due_by_rhythm

# A Saturday, the day of the weekly shop.
FIRST_DAY = date(2026, 1, 3)
WEEKS_ALONE = 20
WEEKS_HELPED = 52
DAYS = 7 * (WEEKS_ALONE + WEEKS_HELPED)
# A food, the packs bought at a time, for how many days they last an average household, and for how many they keep.
STAPLES = (
    ("milk", 4, 6, 10),
    ("bread", 2, 5, 6),
    ("banana", 2, 6, 7),
    ("yoghurt", 2, 7, 14),
    ("apple", 1, 9, 28),
    ("egg", 1, 9, 28),
    ("orange juice", 2, 10, 14),
    ("cheese", 1, 12, 28),
    ("butter", 1, 14, 45),
    ("coffee", 1, 18, 180),
    ("muesli", 1, 21, 180),
    ("toilet paper", 1, 24, 1000),
    ("peanut butter", 1, 28, 180),
    ("tea", 1, 35, 365),
    ("honey", 1, 42, 365),
)
# Bought on a whim, and never missed.
TREATS = ("chocolate", "crisps", "ice cream", "biscuit", "grape", "olive", "cola", "strawberry")
_TREAT_CHANCE = 0.1
_PRUNE_CHANCE = 0.7
_STOPPED_HABITS = 2

# The model was developed on seeds below 1000.
FIRST_SEED = 1000
HOUSEHOLDS = 60


@dataclass
class FolderScan:
    """One item in the house. Lots are kept as [last good day, packs], oldest first."""

    food: str
    usual_packs: int
    keeps_days: int
    daily: float
    appetite: list[float]
    stops: int = DAYS
    lots: list[list[float]] = field(default_factory=list)

    @property
    def packs(self) -> float:
        """Return how much is there."""
        return sum(packs for _, packs in self.lots)

    def take(self, wanted: float) -> float:
        """Use some, and return what was lacking."""
        for lot in self.lots:
            taken = min(lot[1], wanted)
            lot[1] -= taken
            wanted -= taken
        return wanted


class Household:
    """A household whose appetite is fixed by its seed, so that every method meets the same year."""

    def __init__(self, seed: int, *, prunes: bool) -> None:
        """Draw the habits, a holiday of two weeks, and the habits that stop."""
        self._random = random = Random(seed)
        self._prunes = prunes
        first = 7 * (WEEKS_ALONE + random.randrange(8, 40))
        self.holiday = Absence(FIRST_DAY + timedelta(first), FIRST_DAY + timedelta(first + 13))
        self.declares_holiday = random.random() < 0.5
        self.shelves = {staple[0]: self._shelf(*staple) for staple in random.sample(STAPLES, 12)}
        for shelf in random.sample(list(self.shelves.values()), _STOPPED_HABITS):
            shelf.stops = 7 * (WEEKS_ALONE + random.randrange(6, 36))
        self._treats = [[food for food in TREATS if random.random() < _TREAT_CHANCE] for _ in range(DAYS // 7)]
        self.purchases: list[Purchase] = []
        self.run_outs = 0
        self.wasted = self.whims = self.bought = 0.0

    def _shelf(self, food: str, packs: int, days: int, keeps_days: int) -> FolderScan:
        """Draw a pace, weeks that differ by a fifth, and days that differ by half."""
        random = self._random
        daily = packs / min(days * random.lognormvariate(0, 0.25), keeps_days)
        weeks = [random.gammavariate(25, 1 / 25) for _ in range(DAYS // 7)]
        appetite = [daily * weeks[day // 7] * random.gammavariate(4, 1 / 4) for day in range(DAYS)]
        return FolderScan(food, packs, keeps_days, daily, appetite)

    def is_away(self, day: int) -> bool:
        """Return whether a day falls in the holiday."""
        return self.holiday.first <= FIRST_DAY + timedelta(day) <= self.holiday.last

    def buy(self, food: str, packs: int, day: int, by: Chooser) -> None:
        """Bring something home, and put it on record."""
        when = FIRST_DAY + timedelta(day)
        self.purchases.append(Purchase(key=food, food=food, name=food, date=when, source="shop", packs=packs, by=by))
        if shelf := self.shelves.get(food):
            shelf.lots.append([day + shelf.keeps_days, packs])
        elif by is Chooser.AGENT:
            self.whims += packs
        self.bought += packs

    def wants(self, food: str, day: int) -> bool:
        """Return whether a look at the stock, which is off by a quarter or so, says that it will not last a week."""
        shelf = self.shelves.get(food)
        if shelf is None or day >= shelf.stops:
            return False
        return shelf.packs < 7 * shelf.daily * self._random.lognormvariate(0, 0.25)

    def shop_alone(self, day: int) -> None:
        """Do the weekly shop without help."""
        for food, shelf in self.shelves.items():
            if self.wants(food, day):
                self.buy(food, max(shelf.usual_packs, round(7 * shelf.daily - shelf.packs)), day, Chooser.PERSON)

    def accept(self, cart: dict[str, int], day: int) -> None:
        """Buy a cart. Those who prune mostly notice what they gave up, or have two weeks of."""
        for food, packs in cart.items():
            shelf = self.shelves.get(food)
            needless = shelf is None or day >= shelf.stops or shelf.packs > 14 * shelf.daily
            if not (self._prunes and needless and self._random.random() < _PRUNE_CHANCE):
                self.buy(food, packs, day, Chooser.AGENT)

    def live(self, day: int) -> None:
        """Throw out what has spoilt, eat, and go out for what has run out."""
        if day % 7 == 0 and not self.is_away(day):
            for food in self._treats[day // 7]:
                self.buy(food, 1, day, Chooser.PERSON)
        for food, shelf in self.shelves.items():
            self.wasted += sum(packs for good_until, packs in shelf.lots if good_until < day)
            shelf.lots = [lot for lot in shelf.lots if lot[0] >= day and lot[1] > 0]
            if day < shelf.stops and not self.is_away(day) and (lacking := shelf.take(shelf.appetite[day])):
                self.run_outs += 1
                self.buy(food, shelf.usual_packs, day, Chooser.PERSON)
                shelf.take(lacking)

    def surplus(self) -> float:
        """Return the packs thrown away, treats not asked for, and stock beyond two weeks' use or one purchase."""
        return (
            self.wasted
            + self.whims
            + sum(
                max(shelf.packs - (max(14 * shelf.daily, shelf.usual_packs) if shelf.stops == DAYS else 0), 0)
                for shelf in self.shelves.values()
            )
        )


type Method = Callable[[Household, int], dict[str, int]]


def _by_food(purchases: Sequence[Purchase]) -> dict[str, list[Purchase]]:
    by_food = defaultdict(list)
    for purchase in purchases:
        by_food[purchase.key].append(purchase)
    return by_food


def rhythm_rule(household: Household, day: int) -> dict[str, int]:
    """Add the usual packs once the median gap of the last eight weeks has passed."""
    return {
        food: median_low(each.packs or 1 for each in bought[-8:])
        for food, bought in _by_food(household.purchases).items()
        if due_by_rhythm(sorted({each.date for each in bought}), FIRST_DAY + timedelta(day))
    }


def standing_list(household: Household, day: int) -> dict[str, int]:
    """Deliver each staple at the pace at which it was bought in the weeks alone, like a subscription."""
    week, helped_from = day // 7, FIRST_DAY + timedelta(weeks=WEEKS_ALONE)
    cart = {}
    for food, bought in _by_food([each for each in household.purchases if each.date < helped_from]).items():
        weekly = sum(each.packs or 1 for each in bought) / WEEKS_ALONE
        if food in household.shelves and (packs := int(weekly * (week + 1)) - int(weekly * week)):
            cart[food] = packs
    return cart


def agent(household: Household, day: int, *, reads_ask: bool = False) -> dict[str, int]:
    """Add what the product adds."""
    today = FIRST_DAY + timedelta(day)
    inputs = StockInputs(
        purchases=tuple(household.purchases),
        uses=(),
        stock_reports={},
        rules=Rules(away=(household.holiday,) if household.declares_holiday else ()),
        vocabulary=load_vocabulary(),
        language=ENGLISH,
        today=today,
    )
    items = assess_stock(inputs, today, today + timedelta(days=6))
    for item in items if reads_ask else ():
        if item.verdict is Verdict.ASK and household.wants(item.key, day):
            household.buy(item.key, item.need.packs or 1, day, Chooser.PERSON)
    return {item.key: item.need.packs or 1 for item in items if item.verdict is Verdict.ADD}


METHODS: dict[str, Method] = {
    "rhythm of eight weeks": rhythm_rule,
    "standing list": standing_list,
    "Grocery Agent": agent,
    "Grocery Agent, ask is read": partial(agent, reads_ask=True),
}


def live_a_year(seed: int, method: Method) -> Household:
    """Return a household after its year with a method."""
    household = Household(seed, prunes=seed % 4 != 0)
    for day in range(DAYS):
        if day == 7 * WEEKS_ALONE:
            household.run_outs, household.wasted, household.bought = 0, 0, 0
        if day < 7 * WEEKS_ALONE and day % 7 == 0:
            household.shop_alone(day)
        elif day % 7 == 0 and not household.is_away(day):
            household.accept(method(household, day), day)
        household.live(day)
    return household


def main() -> None:
    """Print each method's yearly means."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--households", type=int, default=HOUSEHOLDS)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.households)
    print(f"{'':28}{'all households':>48}{'those that never prune':>26}")
    print(f"{'a household, a year':28}{'packs':>10}{'run-outs':>10}{'surplus':>10}{'of it, treats':>18}", end="")
    print(f"{'run-outs':>16}{'surplus':>10}")
    for name, method in METHODS.items():
        years = {seed: live_a_year(seed, method) for seed in seeds}
        everyone, careless = list(years.values()), [year for seed, year in years.items() if seed % 4 == 0]
        print(
            f"{name:28}{fmean(year.bought for year in everyone):10.0f}"
            f"{fmean(year.run_outs for year in everyone):10.1f}{fmean(year.surplus() for year in everyone):10.1f}"
            f"{fmean(year.whims for year in everyone):18.1f}"
            f"{fmean(year.run_outs for year in careless):16.1f}{fmean(year.surplus() for year in careless):10.1f}"
        )


if __name__ == "__main__":
    main()
