"""Fit the habit model, and print the weights for planning/chance.py. Uses none of the scored weeks."""

from collections.abc import Iterable
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from custom_components.grocery_agent.stock.forecast.chance import Signs
from custom_components.grocery_agent.stock.restock import Assessment

from .restock_data import PURCHASES, Purchases
from .scoring import argument_parser

# Neighbouring weeks say much the same.
_EVERY = 3

type Examples = NDArray[np.float64]


def examples_of(purchases: Purchases, household: str) -> Examples:
    """Return a row for each staple in some of a household's earlier weeks: its signs, then whether it was bought."""
    rows = []
    for week in islice(
        purchases.weeks(household, scored=False), len(purchases.households[household]) % _EVERY, None, _EVERY
    ):
        assessment = Assessment(week.evidence, *week.days)
        rows += [
            (*assessment.forecast.signs(staple, staple.rhythm), staple.key in week.basket)
            for staple in assessment.staples
            if staple.rhythm
        ]
    return np.array(rows, dtype=float).reshape(-1, len(Signs._fields) + 1)


def fit(examples: Iterable[Examples]) -> Signs:
    """Return the weights of a logistic regression, by Newton's method with a light ridge."""
    rows = np.concatenate(list(examples))
    signs, bought = rows[:, :-1], rows[:, -1]
    weights = np.zeros(signs.shape[1])
    for _ in range(12):
        chance = 1 / (1 + np.exp(-signs @ weights))
        curvature = (signs.T * (chance * (1 - chance))) @ signs + np.eye(len(weights))
        weights += np.linalg.solve(curvature, signs.T @ (bought - chance) - weights)
    return Signs(*(round(float(weight), 3) for weight in weights))


def main() -> None:
    """Fit on all households."""
    purchases = Purchases(argument_parser(__doc__, PURCHASES).parse_args().input)
    print("WEIGHTS =", fit(examples_of(purchases, household) for household in purchases.households))


if __name__ == "__main__":
    main()
