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
from .product_natures import Nature, may_be_preserved, natures_of, size_doubt
from .product_words import Trait, stem

# An offer with this much doubt is not the thing.
WRONG: Final = 2.0

_NARROWER = 0.9
_RELATED = 1.0
_UNSTATED_FORM = 1.2
_SECOND_OPINION = 0.6
_INGREDIENT = 0.6
_FLAVOUR = 0.8
_SCENT = 0.1
_PACKED_IN = ("water", "oil", "vinegar", "salt", "juice")

# For each word that nothing explains, and for all of them together.
_UNKNOWN_WORD = {Nature.PRODUCE: (0.8, WRONG), Nature.GOODS: (0.1, 0.4), Aisle.ALCOHOL: (0.1, 0.4)}
_UNKNOWN_WORD_ELSEWHERE = (0.6, 1.3)
_UNKNOWN_MODIFIER = 0.8
_UNLISTED_BRAND = 0.15
_BRANDED_PRODUCE = 1.0
_MISSING_WORD = 0.6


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
        self._asked = self._reader.read(need.wording or getattr(need, "written", "") or ("" if food else need.name))
        own = [self._reader.read(name) for name in (food.names[language][0], food.id)] if food else []
        spellings = vocabulary.spellings(food.id, language) if food else ()
        self._spelling_stems = {stem(word) for name in spellings for word in words_of(name)}
        self._own_stems = {stem(word.text) for reading in (self._asked, *own) for word in reading.words}
        self._own_foods = {span.food for reading in (self._asked, *own) for span in reading.foods}
        self._wished = _synonyms(self._asked)
        self._granted = self._wished.union(*map(_synonyms, own))

    def fit(self, offer: Offer, *, related: bool = False) -> Fit | None:
        """Return how well an offer fits, or None when it is something else. `related` admits kindred foods."""
        reading = self._reader.read(offer.name, offer.brand)
        subject, doubt = min(self._subjects(offer, reading, related), key=lambda pair: pair[1], default=(None, WRONG))
        if subject is None:
            return None
        doubts = [doubt, size_doubt(offer, self._food, self._natures), *self._doubts(reading, subject)]
        if max(*doubts, sum(doubts)) >= WRONG:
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
            if doubt >= WRONG and related and food.broader in (span.food.id, span.food.broader or ""):
                yield span, _RELATED
            elif doubt < WRONG or span.food.id in food.contains or span.food in self._own_foods:
                # The vocabulary knows what words make together: "Capsicum Green", "yoghurt aardbei".
                whole = self._vocabulary.find_product(offer.name, self._language)
                if whole is food and span.food.form is food.form:
                    yield Span(span.places, food=food), 0 if doubt >= WRONG else doubt
                else:
                    agrees = whole is food or whole is span.food
                    yield span, doubt + (0 if agrees else _SECOND_OPINION)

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
            return _NARROWER if found.form is food.form else _UNSTATED_FORM
        traits = [span.trait for span in reading.traits if span.trait]
        if found.form is not food.form and self._vocabulary.is_a(
            self._vocabulary.in_form(found, food.form).id, food.id
        ):
            if any(trait.form is food.form for trait in traits):
                return 0
            return _UNSTATED_FORM if may_be_preserved(offer, found, food, traits) else WRONG
        same_imitation = Nature.IMITATION in self._natures and any(trait.imitates for trait in traits)
        return 0 if same_imitation and found in self._own_foods else WRONG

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

    def _trait_doubt(self, trait: Trait, stems: frozenset[str]) -> float:
        if any(trait.id == granted.opposite for granted in self._granted):
            return WRONG
        doubt = trait.doubt_for(self._natures)
        return min(doubt, 0) if trait in self._granted or stems <= self._own_stems else doubt

    def _other_food_doubt(self, other: Food, subject: Span, *, added: bool) -> float:
        """Return what a second food in the name says: mostly that this is a dish, a blend or a flavour."""
        food, is_a = subject.food, self._vocabulary.is_a
        if food is None:
            return _FLAVOUR if added else WRONG
        if is_a(food.id, other.id):
            return 0
        if is_a(other.id, food.id):
            return _NARROWER
        natures = natures_of(other, self._vocabulary)
        if Nature.GOODS in self._natures:
            return WRONG if Nature.GOODS in natures else _SCENT
        if Nature.FLAVOURED in self._natures and Nature.GOODS not in natures:
            return _FLAVOUR if added or Nature.FLAVOURED not in natures else WRONG
        packed = added and food.form is not Form.PLAIN and any(is_a(other.id, liquid) for liquid in _PACKED_IN)
        return _INGREDIENT if packed or other.id in food.contains else WRONG

    def _unknown_doubt(self, reading: Reading, explained: set[int]) -> float:
        """Return what the words that nothing explains say. The first of them may be a brand."""
        each, most = next(filter(None, map(_UNKNOWN_WORD.get, self._natures)), _UNKNOWN_WORD_ELSEWHERE)
        may_be_brand = not reading.brand and Nature.PRODUCE not in self._natures
        doubt = 0.0
        for place, word in enumerate(reading.words):
            if place in explained or word.is_filler or stem(word.text) in self._own_stems | self._spelling_stems:
                may_be_brand = may_be_brand and word.is_filler
            elif word.modifies:
                doubt += max(each, _UNKNOWN_MODIFIER)
            else:
                doubt += min(each, _UNLISTED_BRAND) if may_be_brand and place < 2 else each
        return min(doubt, most)

    def _missing(self, reading: Reading) -> float:
        """Return what counts against an offer for lacking what was asked for in so many words."""
        letters = "".join(stem(word.text) for word in reading.words) + "".join(word.text for word in reading.words)
        meant = {place for span in self._asked.traits if span.trait in self._wished for place in span.places}
        # A food's plain name has synonyms enough; only what goes beyond one word is looked for.
        words = [word for place, word in enumerate(self._asked.words) if place not in meant and not word.is_filler]
        lacking = sum(stem(word.text) not in letters for word in words) if len(words) > 1 else 0
        traits = self._wished - {span.trait for span in reading.traits}
        return lacking * _MISSING_WORD + sum(trait.missing or 0 for trait in traits)


def _synonyms(reading: Reading) -> set[Trait]:
    """Return the traits of a name that any of their words would do for."""
    return {span.trait for span in reading.traits if span.trait and span.trait.missing is not None}
