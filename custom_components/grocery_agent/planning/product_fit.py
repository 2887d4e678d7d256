"""Judges whether an offer is the right food in the right form. Every word of its name has to be accounted for."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..const import Language
from ..food.food import Aisle, Food, Form, Joins
from .offer import Offer
from .product_names import AND, Reading
from ..food.natures import Nature, natures_of
from .product_sizes import size_doubt
from .product_subject import Subject, find_subject, kind_doubt
from .product_wanted import Wanted
from ..food.product_words import DOUBTFUL, WRONG

# What a second food in the name says, by what it is to the first.
_SCENT = 0.1
_LIQUID = 0.4
_INGREDIENT = 0.6
_FLAVOUR = 0.8
_SECOND_NAME = 1.2
_PACKED_IN = ("water", "oil", "vinegar", "salt", "juice", "sugar")

# For each word that nothing explains, and at most for all of them together.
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
_SHORT_END = 4
_BRANDED_PRODUCE = 1.5


@dataclass(frozen=True, slots=True)
class Fit:
    """How well an offer answers a need."""

    offer: Offer
    food: Food | None
    # What speaks against it. Lower is better.
    doubt: float
    # Only a near thing, such as wholemeal penne for penne: it can stand in, but is not chosen otherwise.
    is_near: bool


def judge(wanted: Wanted, offer: Offer, *, kindred: bool = False) -> Fit | None:
    """Return how well an offer fits, or None when it is something else. `kindred` admits a food that can stand in."""
    reading = wanted.reader.read(offer.name, offer.brand)
    if (subject := find_subject(wanted, offer, reading, kindred=kindred)) is None:
        return None
    odd_size = size_doubt(wanted, offer, reading)
    doubts = [subject.doubt, *_word_doubts(wanted, reading, subject)]
    lacking = wanted.lacking(reading)
    # Small doubts add up, less the best reassurance. Not for goods, whose names are full of praise.
    together = 0 if Nature.GOODS in wanted.natures else sum(doubt for doubt in doubts if doubt > 0) + min(*doubts, 0)
    # A jar's weight is only a hint, unless the label is a packager's too.
    if Nature.PRODUCE in wanted.natures and reading.is_packaged:
        together += odd_size
    if max(together, odd_size, *doubts, *lacking) >= WRONG:
        return None
    doubtful = max(doubts) if Nature.GOODS in wanted.natures else sum(doubts)
    is_near = doubtful + odd_size >= DOUBTFUL or wanted.is_other_version(reading)
    return Fit(offer, subject.food, sum(doubts) + odd_size + sum(lacking), is_near)


def _word_doubts(wanted: Wanted, reading: Reading, subject: Subject) -> Iterator[float]:
    """Yield what each word besides the food's name says against an offer."""
    explained = set(subject.places)
    for marked in reading.traits:
        explained |= marked.places
        # Within the name of a kind of the food, only what sets that kind apart counts: "gerookte" zalm.
        in_name = marked.places and marked.places <= subject.places
        if not in_name or (subject.food is not wanted.food and marked.trait.has_synonyms):
            doubt = wanted.trait_doubt(marked.trait, reading.stems(marked.places))
            # A label that is mostly on packaged things is on some fresh ones too.
            yield 0 if marked.trait.packaged and reading.is_loose and doubt < WRONG else doubt
    if Nature.PRODUCE in wanted.natures and reading.brand - explained:
        yield _BRANDED_PRODUCE
    explained |= reading.brand
    for span in reading.foods:
        if (rest := sorted(span.places - explained)) and span.food not in wanted.foods:
            other = span.food
            # The short end of a word whose start means nothing is mostly chance: "Probsteier" holds no eggs.
            if _ends_unknown_word(reading, rest[0], explained):
                explained |= span.places
                continue
            # What its form leaves of the name may be a broader food: "shredded" mozzarella "cheese".
            if any(marked.trait.has_synonyms and marked.places < span.places for marked in reading.traits):
                other = wanted.reader.food([reading.words[place].text for place in rest]) or other
            yield _other_food_doubt(wanted, other, subject.food, added=reading.words[rest[0]].added)
        explained |= span.places
    unknown = {at for at, word in enumerate(reading.words) if at not in explained and not wanted.expects(word)}
    yield _unknown_doubt(wanted, reading, unknown)
    yield _neighbour_doubt(wanted, reading, subject, unknown)


def _ends_unknown_word(reading: Reading, place: int, explained: set[int]) -> bool:
    start = place - 1
    is_unknown = start not in explained and not any(start in span.places for span in reading.foods)
    return start >= 0 and is_unknown and reading.words[start].modifies and len(reading.words[place].text) <= _SHORT_END


def _other_food_doubt(wanted: Wanted, other: Food, food: Food | None, *, added: bool) -> float:
    """Return what a second food in the name says: mostly that this is a dish, a blend or a flavour."""
    is_a, natures = wanted.vocabulary.is_a, natures_of(other, wanted.vocabulary.kinds)
    if food is None:
        return _FLAVOUR if added else WRONG
    if is_a(food.id, other.id):
        return 0
    if is_a(other.id, food.id):
        return kind_doubt(wanted, other, food)
    if Nature.GOODS in natures:
        return WRONG
    if Nature.GOODS in wanted.natures:
        return _SCENT
    if Nature.FLAVOURED in wanted.natures:
        is_flavour = added or Nature.FLAVOURED not in natures or not food.contains.isdisjoint((other.id, other.broader))
        return _FLAVOUR if is_flavour else WRONG
    if added and food.form is not Form.PLAIN and any(is_a(other.id, liquid) for liquid in _PACKED_IN):
        return _LIQUID
    # A baker names two kinds for one thing: sourdough baguette.
    if other.aisle is Aisle.BAKERY and other.broader and other.broader == food.broader:
        return _SECOND_NAME
    is_baked_in = food.aisle is Aisle.BAKERY and (other.id == "butter" or other.joins is Joins.GROUP)
    return _INGREDIENT if is_baked_in or other.id in food.contains else WRONG


def _unknown_doubt(wanted: Wanted, reading: Reading, unknown: set[int]) -> float:
    """Return what the words that nothing explains say. The first may be a brand, unless the food is sold without."""
    natures = wanted.natures
    each, most = next(filter(None, map(_UNKNOWN_WORD.get, natures)), _UNKNOWN_WORD_ELSEWHERE)
    is_unbranded = Nature.PRODUCE in natures or (Aisle.MEAT in natures and Nature.CURED not in natures)
    may_be_brand = not reading.brand and not is_unbranded
    doubt = 0.0
    for place, word in enumerate(reading.words):
        if place not in unknown:
            may_be_brand = may_be_brand and word.is_filler
        elif word.modifies:
            doubt += max(each, _UNKNOWN_MODIFIER)
        elif may_be_brand and place == 0:
            doubt += min(each, _UNLISTED_BRAND)
        else:
            doubt += each / 2 if word.familiar else each
    return min(doubt, max(most, _UNKNOWN_MODIFIER * any(reading.words[place].modifies for place in unknown)))


def _neighbour_doubt(wanted: Wanted, reading: Reading, subject: Subject, unknown: set[int]) -> float:
    """Return what an unknown word says by its place: half of a blend, or the noun that the food only describes."""
    if Nature.GOODS in wanted.natures:
        return 0
    first, last = min(subject.places), max(subject.places)
    for link, other in ((first - 1, first - 2), (last + 1, last + 2)):
        if other in unknown and reading.words[link].text in AND and Nature.FLAVOURED not in wanted.natures:
            return WRONG
    follows = first > 0 and last + 1 in unknown and not reading.words[last + 1].familiar
    is_noun = wanted.language is Language.EN or Nature.FLAVOURING in wanted.natures
    return _UNKNOWN_NOUN if follows and is_noun else 0
