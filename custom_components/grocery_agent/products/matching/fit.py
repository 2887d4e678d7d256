"""Judges whether an offer is the right food in the right form. Every token of its name adds some doubt, or none."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...food.product_names.food import product_comes_last
from ...food.product_names.natures import Nature
from ...food.product_names.parser import ProductName
from ...food.product_names.traits import DOUBTFUL, WRONG, load_foods
from ...food.vocabulary.food import Aisle, Food, Form
from ...food.vocabulary.words import Role
from ..offer import Offer
from .query import Query
from .sizes import size_doubt
from .subject import Subject, find_subject, kind_doubt

# The doubt for each word that nothing explains, and at most for all of them together.
_UNKNOWN_WORD: dict[str, tuple[float, float]] = {
    Nature.PRODUCE: (0.8, 1.8),
    Nature.FLAVOURING: (0.9, WRONG),
    Nature.GOODS: (0.1, 0.4),
    Aisle.ALCOHOL: (0.1, 0.4),
}
_UNKNOWN_WORD_ELSEWHERE = (0.6, 1.5)
_UNKNOWN_MODIFIER = 0.8
_UNKNOWN_NOUN = 0.8
_UNLISTED_BRAND = 0.15
_OTHER_KIND = 1.0
_SCENT = 0.1
_FLAVOUR = 0.8
_LIQUID = 0.4
_PACKED_IN = ("water", "oil", "vinegar", "salt", "juice", "sugar")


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
    doubts = [subject.doubt, *_token_doubts(query, name, subject)]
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


def _token_doubts(query: Query, name: ProductName, subject: Subject) -> Iterator[float]:
    """Yield the doubt for each trait, other food and unknown word beside the subject."""
    explained = set(subject.places | name.brand)
    for marked in name.traits:
        explained |= marked.places
        # Within the name of a kind of the food, only what sets that kind apart counts: "gerookte" zalm.
        is_in_subject = marked.places and marked.places <= subject.places
        if not is_in_subject or (subject.food is not query.food and marked.trait.has_synonyms):
            doubt = query.trait_doubt(marked.trait, name.at(marked.places))
            # A label that is mostly on packaged things is on some fresh ones too.
            yield 0 if marked.trait.packaged and name.is_loose and doubt < WRONG else doubt
    for span in name.foods:
        if not span.places <= explained and span.food not in query.foods:
            yield _second_food_doubt(
                query, span.food, subject.food, is_addition=name.tokens[min(span.places)].is_addition
            )
        explained |= span.places
    unknown = {place for place, token in enumerate(name.tokens) if place not in explained and not query.expects(token)}
    yield _unknown_doubt(query, name, unknown)
    yield _neighbour_doubt(query, name, subject, unknown)


def _second_food_doubt(query: Query, other: Food, food: Food | None, *, is_addition: bool) -> float:
    """Return the doubt for a food beside the needed one, which mostly makes the product a dish or a blend."""
    if food is None:
        return WRONG
    is_a = query.vocabulary.is_a
    if is_a(food.id, other.id) or (Nature.BLEND in query.natures and other.id == "seasoning"):
        return 0
    if is_a(other.id, food.id):
        return kind_doubt(query, other, food)
    if Nature.GOODS in query.natures:
        return _SCENT
    if Nature.FLAVOURED not in query.natures:
        is_packed = is_addition and food.form is not Form.PLAIN and any(is_a(other.id, each) for each in _PACKED_IN)
        return _LIQUID if is_packed else WRONG
    # Any crisps have a flavour, but green tea or milk chocolate has its own already.
    return _FLAVOUR if food.id in load_foods()[Nature.FLAVOURED] else DOUBTFUL


def _unknown_doubt(query: Query, name: ProductName, unknown: set[int]) -> float:
    """Return the doubt for the tokens that nothing explains."""
    each, most = next(filter(None, map(_UNKNOWN_WORD.get, query.natures)), _UNKNOWN_WORD_ELSEWHERE)
    doubt = 0.0
    for place in unknown:
        token = name.tokens[place]
        if token.is_modifier:
            doubt += max(each, _UNKNOWN_MODIFIER)
            most = max(most, _UNKNOWN_MODIFIER)
        elif place == 0:
            doubt += min(each, _UNLISTED_BRAND)
        else:
            doubt += each / 2 if token.is_harmless else each
    return min(doubt, most)


def _neighbour_doubt(query: Query, name: ProductName, subject: Subject, unknown: set[int]) -> float:
    """Return the doubt for an unknown word next to the subject: half of a blend, another kind, or the product."""
    first, last = min(subject.places), max(subject.places)
    for link, other in ((first - 1, first - 2), (last + 1, last + 2)):
        if other in unknown and name.tokens[link].role is Role.AND:
            return WRONG
    if last + 1 not in unknown:
        return 0
    if query.has_longer_name_than(name.at(subject.places)):
        return _OTHER_KIND
    return _UNKNOWN_NOUN if product_comes_last(query.language) or Nature.FLAVOURING in query.natures else 0
