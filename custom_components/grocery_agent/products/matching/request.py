"""Judges offers for a request in a person's own words: every wish must be met, and fitted weights do the rest."""

from collections.abc import Iterable
from math import sumprod
from typing import Final, NamedTuple

from ...food.need import Need, Purpose
from ...food.product_names.parser import ProductName
from ...food.product_names.synonyms import find_synonyms
from ...food.product_names.traits import WRONG
from ..offer import Offer
from .doubts import token_doubts
from .fit import Fit
from .query import Query
from .sizes import size_doubt
from .subject import Subject, find_subject
from .wishes import Wishes


class OfferFeatures(NamedTuple):
    """What tells whether an offer that has all of a request's words is the thing that was meant."""

    bias: float
    # The doubt that its food is the needed one, and whether it has the request's words but not its food.
    subject: float
    only_spelled: float
    # The share of the words that it could have done without, but lacks.
    words_missed: float
    # Whether the name as a whole is of the needed food, or of another.
    same_head: float
    other_head: float
    # The doubts that rule an offer out for a recipe, counted, and the lesser ones, summed.
    wrong_traits: float
    traits: float
    wrong_foods: float
    foods: float
    unknown_words: float
    odd_size: float
    other_version: float
    # How many things that a request can ask for it has unasked: for children, crunchy, a refill.
    unasked: float
    # Without a known food, no trait or second food can be told to belong.
    unknown_food_doubts: float


# The log odds that an offer is right. `scripts/bench products --fit` prints them.
WEIGHTS: Final = OfferFeatures(
    bias=2.05,
    subject=-0.76,
    only_spelled=-2.35,
    words_missed=-1.19,
    same_head=0.48,
    other_head=-0.09,
    wrong_traits=-2.35,
    traits=-1.0,
    wrong_foods=-2.34,
    foods=-1.45,
    unknown_words=-0.41,
    odd_size=-1.98,
    other_version=0.23,
    unasked=-0.52,
    unknown_food_doubts=0.16,
)
# Below these log odds, nothing is better than the offer.
LEAST_ODDS: Final = -0.5


def is_worded_request(need: Need) -> bool:
    """Return whether a person asked for something in words that say more than a known food's name."""
    return need.purpose is Purpose.REQUEST and not need.recipes and bool(need.wording or not need.food)


class Request:
    """A request, and how offers answer it."""

    def __init__(self, query: Query) -> None:
        """Read the request's wishes."""
        self._query, self._wishes = query, Wishes(query)

    def judge(self, offer: Offer) -> Fit | None:
        """Return how well an offer fits, or None when it is something else."""
        if (found := self.features(offer)) is None or (odds := sumprod(WEIGHTS, found)) < LEAST_ODDS:
            return None
        return Fit(offer, self._query.parser.parse(offer.name, offer.brand).head, -odds)

    def lacking_words(self, offers: Iterable[Offer]) -> list[str]:
        """Return the words that are missing from the offer of this food which misses the fewest."""
        query, parse = self._query, self._query.parser.parse
        near = (
            offer
            for offer in offers
            if query.food is None or find_subject(query, offer, parse(offer.name, offer.brand), kindred=False)
        )
        lacking = min(map(self._wishes.lacking, map(self._wishes.met, near)), key=len, default=[])
        return list(dict.fromkeys(wish.words for wish in lacking))

    def features(self, offer: Offer) -> OfferFeatures | None:
        """Return what is weighed of an offer, or None when it lacks a wish or contradicts one."""
        query, wishes = self._query, self._wishes
        if wishes.lacking(met := wishes.met(offer)):
            return None
        name = query.parser.parse(offer.name, offer.brand)
        asked = frozenset[int]().union(*met.values())
        found = find_subject(query, offer, name, kindred=False) if query.food else None
        is_spelled = asked and all(wish in met or wish.is_optional for wish in wishes.all)
        if not (found or is_spelled) or query.is_contradicted_by(name, asked):
            return None
        subject = found or Subject(asked, query.food, 0)
        doubts = token_doubts(query, name, subject, asked)
        traits, foods = (doubts.traits, doubts.foods) if query.food else ([], [])
        if (odd_size := size_doubt(query, offer, name)) >= WRONG:
            return None
        spare = [wish in met for wish in wishes.all if wish.is_optional or wish.is_subject]
        is_same = self._is_same_food(name)
        return OfferFeatures(
            bias=1,
            subject=subject.doubt,
            only_spelled=bool(query.food and not found),
            words_missed=spare.count(False) / max(len(spare), 1),
            same_head=is_same,
            other_head=bool(query.food and name.head and not is_same),
            wrong_traits=sum(doubt >= WRONG for doubt in traits),
            traits=sum(doubt for doubt in traits if doubt < WRONG),
            wrong_foods=sum(doubt >= WRONG for doubt in foods),
            foods=sum(doubt for doubt in foods if doubt < WRONG),
            unknown_words=sum(doubts.words),
            odd_size=odd_size,
            other_version=query.is_other_version(name, asked),
            unasked=sum(places.isdisjoint(asked | name.brand) for places, _ in find_synonyms(name.tokens)),
            unknown_food_doubts=0 if query.food else sum(doubt >= WRONG for doubt in doubts.traits + doubts.foods),
        )

    def _is_same_food(self, name: ProductName) -> bool:
        food, is_a = self._query.food, self._query.vocabulary.is_a
        return bool(food and name.head and (is_a(name.head.id, food.id) or is_a(food.id, name.head.id)))
