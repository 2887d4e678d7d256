"""Run-outs and surplus over a simulated year, beside the rhythm rule and a standing list.

Each household shops alone for twenty weeks. Then it buys what a method adds, and what it has run out of. One in four
never takes anything out of the cart. Nobody reports stock, and only in the last row does anyone look at `ask`.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial
from statistics import fmean, median_low

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.history.purchase import Chooser, Purchase
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.rules.rules import Rules
from custom_components.grocery_agent.stock.evidence import StockInputs
from custom_components.grocery_agent.stock.restock import Verdict, assess_stock

from .restock import due_by_rhythm
from .year_households import DAYS, FIRST_DAY, WEEKS_ALONE, Household

# The model was developed on seeds below 1000.
FIRST_SEED = 1000
HOUSEHOLDS = 60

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
    evidence = StockInputs(
        purchases=tuple(household.purchases),
        uses=(),
        said={},
        rules=Rules(away=(household.holiday,) if household.declares_holiday else ()),
        vocabulary=load_vocabulary(),
        language=ENGLISH,
        today=today,
    )
    items = assess_stock(evidence, today, today + timedelta(days=6))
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
