"""How often the staples that the agent adds or asks about are really bought, beside simpler rules.

The answers come from the shipped weights and from earlier weeks only. Without --answers the weights are also fitted
anew on four fifths of the households and scored on the rest, five times over.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from itertools import pairwise
from statistics import fmean, median

from custom_components.grocery_agent.stock.forecast.chance import WEIGHTS, Signs
from custom_components.grocery_agent.stock.restock import Verdict, assess_stock
from tests.shared import Row, score

from .restock_data import PURCHASES, Purchases, Week, monday_of
from .restock_fit import examples_of, fit
from .scoring import argument_parser, write_rows

FOLDS = 5
BANDS = (0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 1)

type Lists = tuple[list[str], list[str]]


def due_by_rhythm(days: Sequence[date], today: date) -> bool:
    """Return whether the median gap of the last eight weeks has passed."""
    recent = [day for day in days if today - day <= timedelta(weeks=8)]
    return len(recent) > 1 and (today - recent[-1]).days >= median((b - a).days for a, b in pairwise(recent))


def _due_by_mean(days: Sequence[date], today: date) -> bool:
    return len(days) > 1 and today - days[-1] >= (days[-1] - days[0]) / (len(days) - 1)


def _by_gap(is_due: Callable[[Sequence[date], date], bool]) -> Callable[[Week], Lists]:
    def lists(week: Week) -> Lists:
        repeated = {key: bought for key, bought in week.evidence.bought.items() if len(bought) > 1}
        days = {key: sorted({each.date for each in bought}) for key, bought in repeated.items()}
        return [key for key in days if is_due(days[key], week.evidence.today)], []

    return lists


def _by_fading_share(week: Week) -> Lists:
    baskets = defaultdict(set)
    for purchase in week.evidence.purchases:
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
        day = week.evidence.today.isoformat()
        self.answers.append({"household": week.household, "date": day, "add": lists[0], "ask": lists[1]})

    def assess(self, week: Week, weights: Signs) -> None:
        """Note what the product makes of a week."""
        items = assess_stock(week.evidence, *week.days, weights)
        add, ask = ([item.key for item in items if item.verdict is each] for each in (Verdict.ADD, Verdict.ASK))
        self.answer(week, (add, ask))
        self.outcomes += [(item.chance, item.key in week.basket) for item in items if item.every_days]


def _weights_out_of_fold(purchases: Purchases) -> dict[str, Signs]:
    households = sorted(purchases.households)
    examples = {household: examples_of(purchases, household) for household in households}
    weights: dict[str, Signs] = {}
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
    arguments = argument_parser(__doc__, PURCHASES).parse_args()
    purchases = Purchases(arguments.input)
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
