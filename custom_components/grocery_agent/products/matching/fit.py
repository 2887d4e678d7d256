"""Judges whether an offer is the right food in the right form. Every word of its name has to be accounted for."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...food.folding import fold
from ...food.product_names.natures import Nature
from ...food.product_names.traits import DOUBTFUL, WRONG
from ...food.vocabulary.food import Aisle, Food
from ...locale import ENGLISH
from ..offer import Offer
from .names import AND, Reading, TraitSpan
from .query import Wanted
from .second_food import second_food_doubt
from .sizes import size_doubt
from .subject import Subject, find_subject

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
_OTHER_KIND = 1.0
_SINGULAR = 1.0
_SMALL_PIECE_GRAMS = 30
_UNLISTED_BRAND = 0.15
_SHORT_END = 4
_BRANDED_PRODUCE = DOUBTFUL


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
    lacked = wanted.lacking(reading)
    lacking = [wish.weight for wish in lacked]
    # Small doubts add up, less the best reassurance. Not for goods, whose names are full of praise.
    together = 0 if Nature.GOODS in wanted.natures else sum(doubt for doubt in doubts if doubt > 0) + min(*doubts, 0)
    # A jar's weight is only a hint, unless the label is a packager's too.
    if Nature.PRODUCE in wanted.natures and reading.is_packaged:
        together += odd_size
    if max(together, odd_size, *doubts, *lacking) >= WRONG:
        return None
    doubtful = max(doubts) if Nature.GOODS in wanted.natures else sum(doubts)
    # Without the kind that was asked for, what else is in the name is another kind: udon for hakka noodles.
    doubtful += min(sum(wish.weight for wish in lacked if wish.narrows and wish.stem), _OTHER_KIND)
    doubtful += sum(wish.weight for wish in lacked if wish.narrows and wish.trait)
    is_near = doubtful + odd_size >= DOUBTFUL or wanted.is_other_version(reading)
    return Fit(offer, subject.food, sum(doubts) + odd_size + sum(lacking), is_near)


def _word_doubts(wanted: Wanted, reading: Reading, subject: Subject) -> Iterator[float]:
    """Yield what each word besides the food's name says against an offer."""
    yield from (_trait_doubt(wanted, reading, subject, marked) for marked in reading.traits)
    explained = set(subject.places).union(*(marked.places for marked in reading.traits))
    if Nature.PRODUCE in wanted.natures and reading.brand - explained:
        yield _BRANDED_PRODUCE
    explained |= reading.brand
    for span in reading.foods:
        rest = sorted(span.places - explained)
        # The short end of a word whose start means nothing is mostly chance: "Probsteier" holds no eggs.
        if rest and span.food not in wanted.foods and not _ends_unknown_word(reading, rest[0], explained):
            other = span.food
            # What its form leaves of the name may be a broader food: "shredded" mozzarella "cheese".
            if any(marked.trait.has_synonyms and marked.places < span.places for marked in reading.traits):
                other = wanted.reader.food([reading.words[place].text for place in rest]) or other
            added, follows = reading.words[rest[0]].added, rest[0] > max(subject.places)
            yield second_food_doubt(wanted, other, subject.food, added=added, follows=follows)
        explained |= span.places
    unknown = {at for at, word in enumerate(reading.words) if at not in explained and not wanted.expects(word)}
    yield _unknown_doubt(wanted, reading, unknown)
    yield _neighbour_doubt(wanted, reading, subject, unknown)
    if unknown and _is_singular(wanted, reading, subject):
        yield _SINGULAR


def _trait_doubt(wanted: Wanted, reading: Reading, subject: Subject, marked: TraitSpan) -> float:
    """Return what a trait says against an offer, where it stands."""
    trait, places = marked.trait, marked.places
    # Within the name of a kind of the food, only what sets that kind apart counts: "gerookte" zalm.
    if places and places <= subject.places and (subject.food is wanted.food or not trait.has_synonyms):
        return 0
    # It may describe the flavour instead: ravioli with "dried" tomatoes.
    if Nature.FLAVOURED in wanted.natures and any(
        places and places < span.places - subject.places for span in reading.foods
    ):
        return 0
    # Truffle "flavoured" oil is truffle oil.
    if trait.id == "flavour" and min(places) - 1 in subject.places and wanted.is_flavoured_kind:
        return 0
    doubt = wanted.trait_doubt(trait, reading.stems(places))
    # A compound is what it ends in: "Stangen"spargel.
    if trait.id == "made_into" and reading.words[max(places)].modifies and max(places) + 1 in subject.places:
        return min(doubt, _UNKNOWN_MODIFIER)
    # A label that is mostly on packaged things is on some fresh ones too.
    return 0 if trait.packaged and reading.is_loose and doubt < WRONG else doubt


def _is_singular(wanted: Wanted, reading: Reading, subject: Subject) -> bool:
    """Return whether a small fruit or nut is named in the singular, as a flavour is: "Erdbeere"."""
    food = subject.food
    if wanted.language == ENGLISH or not food or food.aisle not in (Aisle.FRUIT, Aisle.SNACKS):
        return False
    singular, plural = map(fold, food.names[wanted.language])
    is_small = (food.piece_grams or 0) < _SMALL_PIECE_GRAMS and Nature.FLAVOURED not in wanted.natures
    return is_small and singular != plural and reading.words[max(subject.places)].text == singular


def _ends_unknown_word(reading: Reading, place: int, explained: set[int]) -> bool:
    start = place - 1
    is_unknown = start not in explained and not any(start in span.places for span in reading.foods)
    return start >= 0 and is_unknown and reading.words[start].modifies and len(reading.words[place].text) <= _SHORT_END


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
    """Return what an unknown word says by its place: half of a blend, another kind, or the thing itself."""
    if Nature.GOODS in wanted.natures:
        return 0
    first, last = min(subject.places), max(subject.places)
    for link, other in ((first - 1, first - 2), (last + 1, last + 2)):
        if other in unknown and reading.words[link].text in AND and Nature.FLAVOURED not in wanted.natures:
            return WRONG
    follows = first > 0 and last + 1 in unknown and not reading.words[last + 1].familiar
    narrowed = follows or (first - 1 in unknown and reading.words[first - 1].modifies)
    if narrowed and wanted.says_more_than("".join(reading.words[at].text for at in sorted(subject.places))):
        return _OTHER_KIND
    is_noun = wanted.language == ENGLISH or Nature.FLAVOURING in wanted.natures
    return _UNKNOWN_NOUN if follows and is_noun else 0
