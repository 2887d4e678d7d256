"""Judges whether an offer is the right food in the right form. Every word of its name has to be accounted for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from ..const import Language
from ..food.folding import words_of
from ..food.food import Aisle, Food, Form
from ..food.vocabulary import Vocabulary
from .need import Need
from .offer import Offer
from .product_names import AND, Reading, Span, Word, name_reader
from .product_natures import Nature, is_special, may_be_preserved, natures_of, size_doubt
from .product_words import Trait, load_foods, stem

# An offer with this much doubt is not the thing.
WRONG: Final = 2.0

_NARROWER = 0.9
_RELATED = 1.0
_UNSTATED_FORM = 1.2
_NO_SECOND_OPINION = 0.6
_OTHER_OPINION = 1.4
_INGREDIENT = 0.6
_FLAVOUR = 0.8
_SCENT = 0.1
# Where a name often gives two kinds for one thing: sourdough baguette.
_NAMED_TWICE = frozenset({Aisle.BAKERY})
_PACKED_IN = ("water", "oil", "vinegar", "salt", "juice")

# For each word that nothing explains, and for all of them together.
_UNKNOWN_WORD = {Nature.PRODUCE: (0.8, 1.8), Nature.GOODS: (0.1, 0.4), Aisle.ALCOHOL: (0.1, 0.4)}
_UNKNOWN_WORD_ELSEWHERE = (0.6, 1.5)
_UNKNOWN_MODIFIER = 0.8
_UNKNOWN_NOUN = 0.8
_UNLISTED_BRAND = 0.15
_BRANDED_PRODUCE = 1.5
_MISSING_WORD = 0.7
_MISSING_NAME = 0.1


@dataclass(frozen=True, slots=True)
class Fit:
    """How well an offer answers a need."""

    offer: Offer
    food: Food | None
    # What speaks against it. Lower is better, and a word that was asked for and is missing counts too.
    doubt: float


class Judge:
    """Judges offers for one need."""

    def __init__(self, need: Need, vocabulary: Vocabulary, language: Language) -> None:
        """Work out what the need's own words ask for."""
        self._vocabulary, self._language = vocabulary, language
        self._reader = name_reader(vocabulary, language)
        self._food = food = vocabulary.get(need.food)
        self._natures = natures_of(food, vocabulary)
        self._asked = self._reader.read(need.wording or need.written or ("" if food else need.name))
        own = [self._reader.read(name) for name in (food.names[language][0], food.id)] if food else []
        spellings = vocabulary.spellings(food.id, language) if food else ()
        self._spelling_stems = {stem(word) for name in spellings for word in words_of(name)}
        self._own_stems = {stem(word.text) for reading in (self._asked, *own) for word in reading.words}
        self._own_foods = {span.food for reading in (self._asked, *own) for span in reading.foods}
        self._wishes = list(_wishes(self._asked, food))
        self._granted = _synonyms(self._asked).union(*map(_synonyms, own))

    def fit(self, offer: Offer, *, related: bool = False) -> Fit | None:
        """Return how well an offer fits, or None when it is something else. `related` admits kindred foods."""
        reading = self._reader.read(offer.name, offer.brand)
        subject, doubt = min(self._subjects(offer, reading, related), key=lambda pair: pair[1], default=(None, WRONG))
        if subject is None:
            return None
        doubts = [doubt, size_doubt(offer, self._food, self._natures), *self._doubts(reading, subject)]
        # The names of goods are full of praise, which does not add up to another article.
        if max(doubts) >= WRONG or (sum(doubts) >= WRONG and Nature.GOODS not in self._natures):
            return None
        return Fit(offer, subject.food, sum(doubts) + self._missing(reading))

    def _subjects(self, offer: Offer, reading: Reading, related: bool) -> Iterator[tuple[Span, float]]:
        """Yield the words that may name what is needed, each with its doubt."""
        if (food := self._food) is None:
            if span := self._spelled_out(reading):
                yield span, 0
            return
        for span in reading.foods:
            if not span.food or reading.words[min(span.places)].added or self._only_modifies(span, reading):
                continue
            doubt = self._food_doubt(span.food, food, offer, reading)
            if doubt >= WRONG and related and self._is_kindred(span.food, food):
                yield span, _RELATED
            elif doubt < WRONG or span.food.id in food.contains or span.food in self._own_foods:
                yield self._with_second_opinion(span, doubt, food, offer)

    def _with_second_opinion(self, span: Span, doubt: float, food: Food, offer: Offer) -> tuple[Span, float]:
        """Weigh in what the vocabulary makes of the name as a whole: "Capsicum Green", "yoghurt aardbei"."""
        whole = self._vocabulary.find_product(offer.name, self._language)
        if whole is food and span.food and span.food.form is food.form:
            return Span(span.places, food=food), 0 if doubt >= WRONG else doubt
        if whole is None:
            return span, doubt + _NO_SECOND_OPINION
        if whole is span.food or self._vocabulary.is_a(whole.id, food.id):
            return span, doubt
        if self._vocabulary.is_a(food.id, whole.id) or self._vocabulary.in_form(whole, food.form) is food:
            return span, doubt + _NO_SECOND_OPINION / 2
        return span, doubt + (WRONG if Nature.FLAVOURED in self._natures else _OTHER_OPINION)

    def _is_kindred(self, found: Food, food: Food) -> bool:
        """Return whether one food can stand in for another: penne for fusilli, but not any vegetable for a leek."""
        broader = self._vocabulary.get(food.broader)
        if broader is None or broader.id in load_foods()["too_broad"] or found.form is not food.form:
            return False
        return self._vocabulary.is_a(found.id, broader.id) and not is_special(found, broader, self._vocabulary)

    def _only_modifies(self, span: Span, reading: Reading) -> bool:
        """Return whether a food starts a compound that ends in another: "theeworst", but not "goudakaas"."""
        last = max(span.places)
        head = next((other.food for other in reading.foods if last + 1 in other.places), None)
        if not (reading.words[last].modifies and head and span.food):
            return False
        return not self._vocabulary.is_a(span.food.id, head.id)

    def _spelled_out(self, reading: Reading) -> Span | None:
        """Return the words that spell a need that is no known food, if all of them are there."""
        asked = {stem(word.text) for word in self._asked.words if not word.is_filler}
        found = {place: word for place, word in enumerate(reading.words) if stem(word.text) in asked}
        if not asked or asked != {stem(word.text) for word in found.values()}:
            return None
        return None if found[min(found)].added else Span(frozenset(found))

    def _food_doubt(self, found: Food, food: Food, offer: Offer, reading: Reading) -> float:
        if found is food:
            return 0
        if self._vocabulary.is_a(found.id, food.id):
            return self._kind_doubt(found, food)
        traits = [span.trait for span in reading.traits if span.trait]
        if found.form is not food.form and self._vocabulary.is_a(
            self._vocabulary.in_form(found, food.form).id, food.id
        ):
            if any(trait.form is food.form for trait in traits):
                return 0
            return _UNSTATED_FORM if may_be_preserved(offer, found, food, traits) else WRONG
        same_imitation = Nature.IMITATION in self._natures and any(trait.imitates for trait in traits)
        return 0 if same_imitation and found in self._own_foods else WRONG

    def _kind_doubt(self, kind: Food, food: Food) -> float:
        if kind in self._own_foods:
            return 0
        if is_special(kind, food, self._vocabulary):
            return WRONG
        return _NARROWER if kind.form is food.form else _UNSTATED_FORM

    def _doubts(self, reading: Reading, subject: Span) -> Iterator[float]:
        """Yield what each word besides the food's name says against an offer."""
        explained = set(reading.brand | subject.places)
        for span in reading.traits:
            explained |= span.places
            in_name = span.places <= subject.places
            if span.trait and not (in_name and (subject.food is self._food or not span.trait.narrows)):
                yield self._trait_doubt(span.trait, reading.stems(span))
        for span in reading.foods:
            if span.food and not span.places <= explained and span.food not in self._own_foods:
                yield self._other_food_doubt(span.food, subject, added=reading.words[min(span.places)].added)
            explained |= span.places
        if Nature.PRODUCE in self._natures and reading.brand - {at for span in reading.traits for at in span.places}:
            yield _BRANDED_PRODUCE
        yield self._unknown_doubt(reading, explained)
        if Nature.GOODS not in self._natures:
            yield self._neighbour_doubt(reading, subject, explained)

    def _neighbour_doubt(self, reading: Reading, subject: Span, explained: set[int]) -> float:
        """Return what an unknown word says by its place: half of a blend, or the noun that ends an English name."""
        words = dict(enumerate(reading.words))
        unknown = {place for place, word in words.items() if place not in explained and not self._is_expected(word)}
        first, last = min(subject.places), max(subject.places)
        for link, other in ((first - 1, first - 2), (last + 1, last + 2)):
            if other in unknown and words[link].text in AND and Nature.FLAVOURED not in self._natures:
                return WRONG
        ends_name = last + 1 in unknown and not words[last + 1].familiar and first > 0
        return _UNKNOWN_NOUN if ends_name and self._language is Language.EN else 0

    def _is_expected(self, word: Word) -> bool:
        return word.is_filler or stem(word.text) in self._own_stems or stem(word.text) in self._spelling_stems

    def _trait_doubt(self, trait: Trait, stems: frozenset[str]) -> float:
        if any(trait.id == granted.opposite for granted in self._granted):
            return WRONG
        doubt = trait.doubt_for(self._natures)
        own = self._own_stems if trait.narrows else self._own_stems | self._spelling_stems
        return min(doubt, 0) if trait in self._granted or stems <= own else doubt

    def _other_food_doubt(self, other: Food, subject: Span, *, added: bool) -> float:
        """Return what a second food in the name says: mostly that this is a dish, a blend or a flavour."""
        food, is_a = subject.food, self._vocabulary.is_a
        if food is None:
            return _FLAVOUR if added else WRONG
        if is_a(food.id, other.id):
            return 0
        if is_a(other.id, food.id):
            return self._kind_doubt(other, food)
        natures = natures_of(other, self._vocabulary)
        if Nature.GOODS in self._natures:
            return WRONG if Nature.GOODS in natures else _SCENT
        if Nature.FLAVOURED in self._natures and Nature.GOODS not in natures:
            return _FLAVOUR if added or other.id in food.contains or Nature.FLAVOURED not in natures else WRONG
        if other.broader and other.broader == food.broader and other.aisle in _NAMED_TWICE and not added:
            return _UNSTATED_FORM
        packed = added and food.form is not Form.PLAIN and any(is_a(other.id, liquid) for liquid in _PACKED_IN)
        return _INGREDIENT if packed or other.id in food.contains else WRONG

    def _unknown_doubt(self, reading: Reading, explained: set[int]) -> float:
        """Return what the words that nothing explains say. The first of them may be a brand."""
        each, most = next(filter(None, map(_UNKNOWN_WORD.get, self._natures)), _UNKNOWN_WORD_ELSEWHERE)
        may_be_brand = not reading.brand and Nature.PRODUCE not in self._natures
        doubt = 0.0
        for place, word in enumerate(reading.words):
            if place in explained or self._is_expected(word):
                may_be_brand = may_be_brand and word.is_filler
            elif word.modifies:
                doubt += max(each, _UNKNOWN_MODIFIER)
            elif word.familiar:
                doubt += each / 2
            else:
                doubt += min(each, _UNLISTED_BRAND) if may_be_brand and place < 2 else each
        return min(doubt, most)

    def _missing(self, reading: Reading) -> float:
        """Return what counts against an offer for lacking what was asked for in so many words."""
        letters = "".join(stem(word.text) for word in reading.words) + "".join(word.text for word in reading.words)
        traits = {span.trait for span in reading.traits if span.trait}
        return sum(
            wish.weight
            for wish in self._wishes
            if wish.trait not in traits and not (wish.stem and wish.stem in letters)
        )


@dataclass(frozen=True, slots=True)
class _Wish:
    """A word or a trait that was asked for, and what counts against an offer without it."""

    weight: float
    stem: str | None = None
    trait: Trait | None = None


def _wishes(asked: Reading, food: Food | None) -> Iterator[_Wish]:
    """Yield what a need's words ask for. Those that only name its food hardly count, as it has other names."""
    named = {place for span in asked.foods if span.food is food for place in span.places}
    meant: set[int] = set()
    for span in asked.traits:
        if span.trait and span.trait.missing is not None:
            meant |= span.places
            yield _Wish(_MISSING_NAME if span.places <= named else span.trait.missing, trait=span.trait)
    for place, word in enumerate(asked.words):
        if place not in meant and not word.is_filler:
            yield _Wish(_MISSING_NAME if place in named else _MISSING_WORD, stem=stem(word.text))


def _synonyms(reading: Reading) -> set[Trait]:
    """Return the traits of a name that any of their words would do for."""
    return {span.trait for span in reading.traits if span.trait and span.trait.missing is not None}
