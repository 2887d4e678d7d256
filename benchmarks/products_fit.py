"""Fits the weights by which offers are judged for a request."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.products.matching.query import Query
from custom_components.grocery_agent.products.matching.request import OfferFeatures, Request
from tests.shared import Row

from .products_cases import CASES, is_held_out, need_of, offers_of, read_cases

REQUESTS = Path(__file__).with_name("products_requests.txt")
STEPS = 12


def tuning_cases() -> list[Row]:
    """Return the cases that the weights may learn from."""
    tuning = (case for case in read_cases(CASES) if not is_held_out(case))
    return [*tuning, *read_cases(REQUESTS), *read_cases(CASES.with_name("choices.jsonl"))]


def examples(cases: Iterable[Row]) -> Iterator[tuple[float, ...]]:
    """Yield the features of each offer that has a request's words, and then whether it is right."""
    for case in cases:
        # Recipe lines teach as much about look-alikes, such as banana custard for bananas.
        if (need := need_of(case)) is None:
            continue
        # Few cases are of an unknown food, so each also stands for one.
        for asked in dict.fromkeys((need, replace(need, food=None))):
            request = Request(Query(asked, load_vocabulary(), case["lang"]))
            for offer in offers_of(case):
                if features := request.features(offer):
                    yield (*features, offer.id in case["right"])


def fit(cases: Iterable[Row]) -> OfferFeatures:
    """Return the weights of a logistic regression, by Newton's method with a light ridge."""
    rows = np.array(list(examples(cases)), dtype=float)
    features, right = rows[:, :-1], rows[:, -1]
    weights = np.zeros(features.shape[1])
    for _ in range(STEPS):
        chance = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * (chance * (1 - chance))) @ features + np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (right - chance) - weights)
    return OfferFeatures(*(round(float(weight), 2) for weight in weights))
