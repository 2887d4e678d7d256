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
from .product_names import Reading, Span, name_reader
from .product_natures import Nature, natures_of, size_doubt
from .product_words import Trait, stem

# An offer with this much doubt is not the thing.
WRONG: Final = 3.0

_NARROWER = 0.9
_RELATED = 1.5
_UNKNOWN_WORD = {Nature.PRODUCE: 1.1, Aisle.MEAT: 0.7, Aisle.FISH: 0.7, Aisle.HOUSEHOLD: 0.1, Aisle.CARE: 0.1}
_UNKNOWN_WORD_ELSEWHERE = 0.45
_MAX_UNKNOWN = 2.4
_UNKNOWN_MODIFIER = 0.9
_UNLISTED_BRAND = 0.15
_UNSTATED_FORM = 2.0
_INGREDIENT = 0.5
_FLAVOUR = 1.2
_SCENT = 0.1
_MISSING_WORD = 0.8
_PACKED_IN = ("water", "oil", "vinegar", "salt", "juice")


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
        self._need, self._vocabulary = need, vocabulary
        self._reader = name_reader(vocabulary, language)
        self._food = food = vocabulary.get(need.food)
        self._natures = natures_of(food, vocabulary)
        self._asked = self._reader.read(need.wording or getattr(need, "written", "") or ("" if food else need.name))
        spellings = [*vocabulary.spellings(food.id, language), food.id] if food else []
        own = [self._reader.read(name) for name in (food.names[language][0], food.id)] if food else []
        self._food_stems = {stem(word) for name in spellings for word in words_of(name)}
        self._asked_stems = {stem(word.text) for word in self._asked.words}
        self._wished = _synonyms(self._asked)
        self._granted = self._wished.union(*map(_synonyms, own))

    def fit(self, offer: Offer, *, related: bool = False) -> Fit | None:
        """Return how well an offer fits, or None when it is something else. `related` admits kindred foods."""
        reading = self._reader.read(offer.name, offer.brand)
        subject, doubt = min(self._subjects(reading, related), key=lambda pair: pair[1], default=(None, WRONG))
        if subject is None:
            return None
        doubt += sum(self._doubts(reading, subject)) + size_doubt(offer, self._food, self._natures)
        if doubt >= WRONG or any(each >= WRONG for each in self._doubts(reading, subject)):
            return None
        return Fit(offer, subject.food, doubt + self._missing(reading, subject))

    def _subjects(self, reading: Reading, related: bool) -> Iterator[tuple[Span, float]]:
        """Yield the words that may name what is needed, each with its doubt."""
        if self._food is None:
            if span := self._spelled_out(reading):
                yield span, 0
            return
        for span in reading.foods:
            if span.food and not reading.words[min(span.places)].added and not reading.words[max(span.places)].modifies:
                doubt = self._food_doubt(span.food, self._food, reading)
                if doubt >= WRONG and related and self._is_related(span.food, self._food):
                    doubt = _RELATED
                if doubt < WRONG:
                    yield span, doubt

    def _spelled_out(self, reading: Reading) -> Span | None:
        """Return the words that spell a need that is no known food, if all of them are there."""
        asked = {
            stem(word.text)
            for at, word in enumerate(self._asked.words)
            if word.text.isalpha() and (at not in self._asked.accounted or len(word.text) > 3)
        }
        found = {at: word for at, word in enumerate(reading.words) if stem(word.text) in asked}
        if not asked or asked != {stem(word.text) for word in found.values()} or found[min(found)].added:
            return None
        return None if found[max(found)].modifies else Span(frozenset(found))

    def _food_doubt(self, found: Food, food: Food, reading: Reading) -> float:
        if found is food:
            return 0
        if self._vocabulary.is_a(found.id, food.id):
            return _NARROWER if found.form is food.form else _UNSTATED_FORM
        if found.form is not food.form and self._vocabulary.in_form(found, food.form) is food:
            return 0 if any(span.trait and span.trait.form is food.form for span in reading.traits) else _UNSTATED_FORM
        return WRONG

    def _is_related(self, found: Food, food: Food) -> bool:
        return found.form is food.form and food.broader is not None and food.broader in (found.id, found.broader)

    def _doubts(self, reading: Reading, subject: Span) -> Iterator[float]:
        """Yield what each word besides the food's name says against an offer."""
        explained = set(reading.accounted | subject.places)
        for span in reading.traits:
            explained |= span.places
            named = span.places <= subject.places and (
                subject.food is self._food or not span.trait or span.trait.missing is None
            )
            if span.trait and not named:
                yield self._trait_doubt(span.trait, reading.stems(span))
        for span in reading.foods:
            if span.food and not span.places <= explained and not reading.stems(span) <= self._asked_stems:
                yield self._other_food_doubt(span.food, subject, added=reading.words[min(span.places)].added)
            explained |= span.places
        unknown = (
            self._unknown_doubt(reading, place)
            for place, word in enumerate(reading.words)
            if place not in explained and stem(word.text) not in self._asked_stems | self._food_stems
        )
        yield min(sum(unknown), WRONG if Nature.PRODUCE in self._natures else _MAX_UNKNOWN)

    def _trait_doubt(self, trait: Trait, stems: frozenset[str]) -> float:
        if any(trait.id == granted.opposite for granted in self._granted):
            return WRONG
        doubt = trait.doubt_for(self._natures)
        return min(doubt, 0) if trait in self._granted or stems <= self._asked_stems else doubt

    def _other_food_doubt(self, other: Food, subject: Span, *, added: bool) -> float:
        """Return what a second food in the name says: mostly that this is a dish, a blend or a flavour."""
        food = subject.food
        if food is None:
            return _UNSTATED_FORM
        if self._vocabulary.is_a(food.id, other.id):
            return 0
        if self._vocabulary.is_a(other.id, food.id):
            return _NARROWER
        if Nature.GOODS in self._natures:
            return _UNSTATED_FORM if other.aisle in (Aisle.HOUSEHOLD, Aisle.CARE) else _SCENT
        if Nature.FLAVOURED in self._natures and (added or Nature.FLAVOURED not in natures_of(other, self._vocabulary)):
            return _FLAVOUR
        packed = (
            added and food.form is not Form.PLAIN and any(self._vocabulary.is_a(other.id, each) for each in _PACKED_IN)
        )
        return _INGREDIENT if packed or other.id in food.contains else WRONG

    def _unknown_doubt(self, reading: Reading, place: int) -> float:
        usual = next((_UNKNOWN_WORD[each] for each in self._natures if each in _UNKNOWN_WORD), _UNKNOWN_WORD_ELSEWHERE)
        if reading.words[place].modifies:
            return max(usual, _UNKNOWN_MODIFIER)
        leads = place < 2 and 0 not in reading.accounted and Nature.PRODUCE not in self._natures
        return min(usual, _UNLISTED_BRAND) if leads else usual

    def _missing(self, reading: Reading, subject: Span) -> float:
        """Return what counts against an offer for lacking what was asked for in so many words."""
        traits = {span.trait for span in reading.traits}
        stems = {stem(word.text) for word in reading.words} | self._food_stems
        named = {place for span in self._asked.foods for place in span.places if span.food is self._food}
        meant = {place for span in self._asked.traits if span.trait in self._wished for place in span.places}
        words = sum(
            stem(word.text) not in stems
            for place, word in enumerate(self._asked.words)
            if place not in named | meant and len(word.text) > 2
        )
        return words * _MISSING_WORD + sum(trait.missing or 0 for trait in self._wished - traits)


def _synonyms(reading: Reading) -> set[Trait]:
    """Return the traits of a name that any of their words would do for."""
    return {span.trait for span in reading.traits if span.trait and span.trait.missing is not None}
