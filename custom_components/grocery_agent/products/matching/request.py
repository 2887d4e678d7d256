"""Judges offers for a request in a person's own words: every wish must be met, and fitted weights do the rest."""

from collections.abc import Iterable, Mapping, Set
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
from .wishes import Wish, Wishes


class OfferFeatures(NamedTuple):
    """What tells whether an offer that has all of a request's words is the thing that was meant."""

    bias: float
    # Whether it has the request's words, but was not read as its food.
    only_spelled: float
    # The share of the words that it could have done without, but lacks.
    words_missed: float
    # Whether the name as a whole is of the needed food.
    same_head: float
    # The doubts as for a recipe's line, by their cause.
    kind: float
    foods: float
    unknown_words: float
    odd_size: float
    # How many things that a request can ask for it has unasked: for children, crunchy, a refill.
    unasked: float
    # Without a known food, no trait or second food can be told to belong.
    unknown_food: float
    unknown_food_doubts: float
    # Whether the request's words only describe something else: "cheese with cumin", "cumin soup".
    describes_other: float


# The log odds that an offer is right. `scripts/bench products --fit` prints them.
WEIGHTS: Final = OfferFeatures(
    bias=2.57,
    only_spelled=-2.53,
    words_missed=-1.46,
    same_head=0.21,
    kind=-0.7,
    foods=-1.54,
    unknown_words=-0.57,
    odd_size=-2.46,
    unasked=-0.39,
    unknown_food=-1.13,
    unknown_food_doubts=-2.21,
    describes_other=-1.39,
)
# Below these log odds, nothing is better than the offer.
LEAST_ODDS: Final = -1.0


def is_worded_request(need: Need) -> bool:
    """Return whether a person asked for something in words that say more than a known food's name."""
    return need.purpose is Purpose.REQUEST and not need.recipes and bool(need.wording or not need.food)


class Request:
    """A request, and how offers answer it."""

    def __init__(self, query: Query, offers: Iterable[Offer] = ()) -> None:
        """Read the request's wishes. Who it is for is one only if some of the shop's offers are for them."""
        self._query, self._wishes = query, Wishes(query)
        others = [wish for wish in self._wishes.all if not wish.is_recipient]
        if others != self._wishes.all and not any(map(self._is_for_recipient, offers)):
            self._wishes.all = others

    def _is_for_recipient(self, offer: Offer) -> bool:
        """Return whether an offer is this food for these people, even if it does not fit otherwise."""
        name = self._query.parser.parse(offer.name, offer.brand)
        is_for_them = any(wish.is_recipient for wish in self._wishes.met(offer))
        return is_for_them and (self._is_same_food(name) or self.judge(offer) is not None)

    def judge(self, offer: Offer) -> Fit | None:
        """Return how well an offer fits, or None when it is something else."""
        if (found := self.features(offer)) is None or (odds := sumprod(WEIGHTS, found)) < LEAST_ODDS:
            return None
        return Fit(offer, self._query.parser.parse(offer.name, offer.brand).head, -odds)

    def lacking_words(self, offers: Iterable[Offer]) -> list[str]:
        """Return the words that are missing from the offer of this food which misses the fewest."""
        wishes = self._wishes
        near = [met for offer in offers if self._is_near(offer, met := wishes.met(offer))]
        lacking = min(map(wishes.lacking, near), key=len, default=[])
        if near and not lacking:
            # A word that is not demanded can still decide: "for sandwiches" rules raw chicken out.
            lacking = [wish for wish in wishes.all if wish.is_optional and not any(wish in met for met in near)]
        return list(dict.fromkeys(wish.words for wish in lacking))

    def _is_near(self, offer: Offer, met: Mapping[Wish, Set[int]]) -> bool:
        """Return whether an offer is the food, or has all the words of the request."""
        query, name = self._query, self._query.parser.parse(offer.name, offer.brand)
        return not query.food or self._is_spelled(met) or bool(find_subject(query, offer, name, kindred=False))

    def _is_spelled(self, met: Mapping[Wish, Set[int]]) -> bool:
        return any(met.values()) and all(wish in met or wish.is_optional for wish in self._wishes.all)

    def features(self, offer: Offer) -> OfferFeatures | None:
        """Return what is weighed of an offer, or None when it lacks a wish or is surely something else."""
        query, wishes = self._query, self._wishes
        if wishes.lacking(met := wishes.met(offer)):
            return None
        name = query.parser.parse(offer.name, offer.brand)
        asked = frozenset[int]().union(*met.values())
        found = find_subject(query, offer, name, kindred=False) if query.food else None
        if not (found or self._is_spelled(met)) or query.is_contradicted_by(name, asked):
            return None
        subject = found or Subject(asked, query.food, 0)
        doubts = token_doubts(query, name, subject, asked)
        traits, foods = (doubts.traits, doubts.foods) if query.food else ([], [])
        odd_size = size_doubt(query, offer, name)
        # What is no milk for a recipe is none for a request either, however well its other words fit.
        if max([odd_size, *traits, *foods]) >= WRONG:
            return None
        spare = [wish in met for wish in wishes.all if wish.is_optional or wish.is_subject]
        return OfferFeatures(
            bias=1,
            only_spelled=bool(query.food and not found),
            words_missed=spare.count(False) / max(len(spare), 1),
            same_head=self._is_same_food(name),
            kind=subject.doubt + sum(traits),
            foods=max(foods, default=0),
            unknown_words=sum(doubts.words) if query.food else 0,
            odd_size=odd_size,
            unasked=sum(places.isdisjoint(asked | name.brand) for places in _variants(name)),
            unknown_food=query.food is None,
            unknown_food_doubts=0 if query.food else any(doubt >= WRONG for doubt in doubts.traits + doubts.foods),
            describes_other=_describes_other(name, subject.places, asked),
        )

    def _is_same_food(self, name: ProductName) -> bool:
        food, is_a = self._query.food, self._query.vocabulary.is_a
        return bool(food and name.head and (is_a(name.head.id, food.id) or is_a(food.id, name.head.id)))


def _describes_other(name: ProductName, subject: Set[int], asked: Set[int]) -> bool:
    """Return whether the subject is an addition, or is followed by the noun of a product that was not asked for."""
    nouns = (span.places for span in name.traits if span.trait.is_product and span.places.isdisjoint(asked))
    return all(token.is_addition for token in name.at(subject)) or any(max(subject) + 1 in noun for noun in nouns)


def _variants(name: ProductName) -> set[frozenset[int]]:
    """Return the places of whatever makes a product one version among others."""
    traits = (span.places for span in name.traits if span.trait.variant)
    return {*traits, *(places for places, _ in find_synonyms(name.tokens))}
