"""How often the staples that the agent adds or asks about are really bought, beside simpler rules.

The answers come from the shipped weights and from earlier weeks only. Without --answers the weights are also fitted
anew on four fifths of the households and scored on the rest, five times over.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
import csv
from dataclasses import dataclass
from datetime import date, timedelta
import gzip
from itertools import islice, pairwise
from operator import attrgetter
from pathlib import Path
from statistics import fmean, median

import numpy as np
from numpy.typing import NDArray

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.history.purchase import Purchase
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.rules.rules import Rules
from custom_components.grocery_agent.stock.forecast import WEIGHTS, HabitFeatures
from custom_components.grocery_agent.stock.inputs import StockInputs
from custom_components.grocery_agent.stock.item import Verdict
from custom_components.grocery_agent.stock.restock import Assessment, assess_stock
from tests.shared import DATA, Row, score

from .scoring import argument_parser, write_rows

PURCHASES = DATA / "restock/purchases.csv.gz"
SCORED_WEEKS = 12

# Neighbouring weeks say much the same, so the fit takes one in this many.
_EVERY = 3
FOLDS = 5
BANDS = (0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 1)


@dataclass(frozen=True)
class Week:
    """A week in which a household shopped: what was known before it, and what it bought."""

    household: str
    inputs: StockInputs
    basket: frozenset[str]

    @property
    def days(self) -> tuple[date, date]:
        """Return the first and last day to shop for."""
        return self.inputs.today, self.inputs.today + timedelta(days=6)


def monday_of(day: date) -> date:
    """Return the first day of a date's week."""
    return day - timedelta(days=day.weekday())


class Purchases:
    """Rows of household, date, item and quantity. Items are opaque: the vocabulary knows none of them."""

    def __init__(self, path: Path) -> None:
        """Read the file."""
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
            self.rows: list[Row] = list(csv.DictReader(file))
        self.households: dict[str, list[Purchase]] = defaultdict(list)
        for row in sorted(self.rows, key=lambda row: row["date"]):
            item, packs = row["item"], round(float(row.get("quantity") or 1))
            self.households[row["household"]].append(
                Purchase(
                    key=item, food=None, name=item, date=date.fromisoformat(row["date"]), source="csv", packs=packs
                )
            )
        last = max(purchases[-1].date for purchases in self.households.values())
        self.first_scored = monday_of(last) - timedelta(weeks=SCORED_WEEKS - 1)

    def weeks(self, household: str, *, scored: bool) -> Iterator[Week]:
        """Yield the scored weeks, or else those before them. Each is dated at its first trip."""
        purchases, by_week = self.households[household], defaultdict(list)
        for purchase in purchases:
            by_week[monday_of(purchase.date)].append(purchase)
        for monday, bought in by_week.items():
            earlier = purchases[: bisect_left(purchases, monday, key=attrgetter("date"))]
            if earlier and (monday >= self.first_scored) == scored:
                inputs = StockInputs(
                    purchases=earlier,
                    uses=(),
                    stock_reports={},
                    rules=Rules(),
                    vocabulary=load_vocabulary(),
                    language=ENGLISH,
                    today=bought[0].date,
                )
                yield Week(household, inputs, frozenset(each.key for each in bought))


type Examples = NDArray[np.float64]


def examples_of(purchases: Purchases, household: str) -> Examples:
    """Return a row for each staple in some of a household's earlier weeks: its features, then whether it was bought."""
    rows = []
    for week in islice(
        purchases.weeks(household, scored=False), len(purchases.households[household]) % _EVERY, None, _EVERY
    ):
        assessment = Assessment(week.inputs, *week.days)
        rows += [
            (*assessment.forecast.features(staple, staple.rhythm), staple.key in week.basket)
            for staple in assessment.staples
            if staple.rhythm
        ]
    return np.array(rows, dtype=float).reshape(-1, len(HabitFeatures._fields) + 1)


def fit(examples: Iterable[Examples]) -> HabitFeatures:
    """Return the weights of a logistic regression, by Newton's method with a light ridge."""
    rows = np.concatenate(list(examples))
    features, bought = rows[:, :-1], rows[:, -1]
    weights = np.zeros(features.shape[1])
    for _ in range(12):
        chance = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * (chance * (1 - chance))) @ features + np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (bought - chance) - weights)
    return HabitFeatures(*(round(float(weight), 3) for weight in weights))


type Lists = tuple[list[str], list[str]]


def due_by_rhythm(days: Sequence[date], today: date) -> bool:
    """Return whether the median gap of the last eight weeks has passed."""
    recent = [day for day in days if today - day <= timedelta(weeks=8)]
    return len(recent) > 1 and (today - recent[-1]).days >= median((b - a).days for a, b in pairwise(recent))


def _due_by_mean(days: Sequence[date], today: date) -> bool:
    return len(days) > 1 and today - days[-1] >= (days[-1] - days[0]) / (len(days) - 1)


def _by_gap(is_due: Callable[[Sequence[date], date], bool]) -> Callable[[Week], Lists]:
    def lists(week: Week) -> Lists:
        repeated = {key: bought for key, bought in week.inputs.bought.items() if len(bought) > 1}
        days = {key: sorted({each.date for each in bought}) for key, bought in repeated.items()}
        return [key for key in days if is_due(days[key], week.inputs.today)], []

    return lists


def _by_fading_share(week: Week) -> Lists:
    baskets = defaultdict(set)
    for purchase in week.inputs.purchases:
        baskets[monday_of(purchase.date)].add(purchase.key)
    weights = [0.95**age for age in range(len(baskets))]
    shares: dict[str, float] = defaultdict(float)
    total = sum(weights)
    for weight, basket in zip(weights, reversed(baskets.values()), strict=True):
        for key in basket:
            shares[key] += weight / total
    return [key for key in shares if shares[key] >= 0.5], [key for key in shares if 0.21 <= shares[key] < 0.5]


BASELINES: dict[str, Callable[[Week], Lists]] = {
    "mean gap has passed": _by_gap(_due_by_mean),
    "rhythm of eight weeks": _by_gap(due_by_rhythm),
    "fading share": _by_fading_share,
}


class Tally:
    """The answers of one method, and for the agent each chance beside what happened."""

    def __init__(self) -> None:
        """Start empty."""
        self.answers: list[Row] = []
        self.outcomes: list[tuple[float, bool]] = []

    def answer(self, week: Week, lists: Lists) -> None:
        """Note what was added and asked in a week."""
        day = week.inputs.today.isoformat()
        self.answers.append({"household": week.household, "date": day, "add": lists[0], "ask": lists[1]})

    def assess(self, week: Week, weights: HabitFeatures) -> None:
        """Note what the product makes of a week."""
        items = assess_stock(week.inputs, *week.days, weights)
        add, ask = ([item.key for item in items if item.verdict is each] for each in (Verdict.ADD, Verdict.ASK))
        self.answer(week, (add, ask))
        self.outcomes += [(item.chance, item.key in week.basket) for item in items if item.every_days]


def _weights_out_of_fold(purchases: Purchases) -> dict[str, HabitFeatures]:
    households = sorted(purchases.households)
    examples = {household: examples_of(purchases, household) for household in households}
    weights: dict[str, HabitFeatures] = {}
    for fold in range(FOLDS):
        held_out = households[fold::FOLDS]
        weights |= dict.fromkeys(held_out, fit(examples[each] for each in households if each not in held_out))
    return weights


def _print_calibration(outcomes: Iterable[tuple[float, bool]]) -> None:
    print(f"\n{'chance':12}{'items':>8}{'foreseen':>10}{'bought':>8}")
    for low, high in pairwise(BANDS):
        if band := [each for each in outcomes if low <= min(each[0], 0.999) < high]:
            chances, bought = zip(*band, strict=True)
            print(f"{low:.2f} - {high:.2f} {len(band):8}{fmean(chances):10.3f}{fmean(bought):8.3f}")


def main() -> None:
    """Answer for the last twelve weeks, and print the scores."""
    parser = argument_parser(__doc__, PURCHASES)
    parser.add_argument("--fit", action="store_true", help="print weights for stock/forecast.py, from unscored weeks")
    arguments = parser.parse_args()
    purchases = Purchases(arguments.input)
    if arguments.fit:
        print("WEIGHTS =", fit(examples_of(purchases, household) for household in purchases.households))
        return
    refit = not arguments.answers and len(purchases.households) >= FOLDS
    weights = _weights_out_of_fold(purchases) if refit else {}
    agent, baselines = Tally(), {name: Tally() for name in BASELINES}
    for household in purchases.households:
        for week in purchases.weeks(household, scored=True):
            agent.assess(week, weights.get(household, WEIGHTS))
            for name, method in BASELINES.items():
                baselines[name].answer(week, method(week))
    if arguments.answers:
        write_rows(arguments.answers, agent.answers)
    print(f"{'method':32}{'adds a week':>12}{'right':>8}{'shown a week':>14}{'F1':>8}")
    for name, tally in (baselines | {f"Grocery Agent, {'out of fold' if refit else 'as shipped'}": agent}).items():
        if figures := score("restock", purchases.rows, tally.answers):
            print(
                "{:32}{adds_a_week:12.2f}{add_precision:8.3f}{shown_a_week:14.2f}{shown_f1:8.3f}".format(
                    name, **figures
                )
            )
    _print_calibration(agent.outcomes)


if __name__ == "__main__":
    main()
