"""Judges whether an offer is the right food in the right form. Every token of its name adds some doubt, or none."""

from dataclasses import dataclass
from itertools import chain

from ...food.product_names.traits import DOUBTFUL, WRONG
from ...food.vocabulary.food import Food
from ..offer import Offer
from .doubts import token_doubts
from .query import Query
from .sizes import size_doubt
from .subject import find_subject

_OTHER_KIND = 1.0


@dataclass(frozen=True, slots=True)
class Fit:
    """How well an offer answers a need."""

    offer: Offer
    food: Food | None = None
    # What speaks against it. Lower is better.
    doubt: float = 0
    # Only a near thing, such as wholemeal penne for penne: it can stand in, but is not chosen otherwise.
    is_near: bool = False


def judge(query: Query, offer: Offer, *, kindred: bool = False) -> Fit | None:
    """Return how well an offer fits, or None when it is something else. `kindred` admits a food that can stand in."""
    name = query.parser.parse(offer.name, offer.brand)
    if (subject := find_subject(query, offer, name, kindred=kindred)) is None:
        return None
    odd_size = size_doubt(query, offer, name)
    doubts = [subject.doubt, *chain(*token_doubts(query, name, subject))]
    unmet = query.unmet(name)
    weights = [each.weight for each in unmet]
    # Small doubts add up, less the best reassurance.
    together = sum(doubt for doubt in doubts if doubt > 0) + min(*doubts, 0)
    if max(together, odd_size, *doubts, *weights) >= WRONG:
        return None
    # Without the kind that was asked for, what else is in the name is another kind: udon for hakka noodles.
    other_kind = min(sum(each.weight for each in unmet if each.narrows and each.token), _OTHER_KIND)
    other_kind += sum(each.weight for each in unmet if each.narrows and each.trait)
    doubt = sum(doubts) + odd_size
    is_near = doubt + other_kind >= DOUBTFUL or query.is_other_version(name)
    return Fit(offer, subject.food, doubt + sum(weights), is_near)
