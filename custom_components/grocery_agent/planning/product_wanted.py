"""What a need asks of a product: its food, and whatever its own words add to that."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..const import Language
from ..food.folding import words_of
from ..food.vocabulary import Vocabulary
from .need import Need
from .product_names import Reading, Word, name_reader
from ..food.natures import natures_of
from ..food.product_words import WRONG, Trait, stem

_MISSING_WORD = 0.7
_PRAISE = 0.3
# A variant makes another version of the food from this much doubt when it is there, or this much when it is missing.
_TELLING = 0.7
_ESSENTIAL = 1.0
# A food's other names are near, but often not quite it: Schmand and saure Sahne. Shared among the name's words.
_OTHER_NAME = 0.6


@dataclass(frozen=True, slots=True)
class _Wish:
    """A word or a trait that was asked for, and what counts against an offer without it."""

    weight: float
    stem: str | None = None
    trait: Trait | None = None


class Wanted:
    """A need, read in a shop's language."""

    def __init__(self, need: Need, vocabulary: Vocabulary, language: Language) -> None:
        """Read the need's words and its food's names as if they were a product's."""
        self.vocabulary, self.language = vocabulary, language
        self.reader = name_reader(vocabulary, language)
        self.food = food = vocabulary.get(need.food)
        self.natures = natures_of(food, vocabulary.kinds)
        self.amount = need.amount
        self.asked = self.reader.read(need.wording or need.written or ("" if food else need.name))
        noted = dict(self._read_note(need.note))
        names = [self.asked, *map(self.reader.read, (food.names[language][0], food.id) if food else ())]
        spellings = vocabulary.spellings(food.id, language) if food else ()
        self.foods = {span.food for name in names for span in name.foods}
        self._traits = {trait for name in names for trait in name.all_traits if trait.has_synonyms} | set(noted)
        self._stems = {stem(word.text) for name in names for word in name.words}
        self._all_stems = self._stems | {stem(word) for name in spellings for word in words_of(name)}
        self._wishes = list(self._read_wishes())
        for trait, words in noted.items():
            if not trait.prepared:
                self._wishes.append(_Wish(trait.missing or 0, trait=trait))
                # "In olive oil" is best met by just that, and next by any oil.
                self._wishes += (_Wish(_MISSING_WORD, stem=stem(word.text)) for word in words[1:] if not word.is_filler)

    def _read_note(self, note: str) -> Iterator[tuple[Trait, tuple[Word, ...]]]:
        """Yield what a note says of the product: each part that is just one trait which this food can well have."""
        for reading in map(self.reader.read, note.split(",")):
            told = {place for place, word in enumerate(reading.words) if not word.is_filler}
            for span in reading.traits:
                if told <= span.places and span.trait.has_synonyms and span.trait.doubt_for(self.natures) < WRONG:
                    yield span.trait, reading.words

    def _read_wishes(self) -> Iterator[_Wish]:
        named = {place for span in self.asked.foods if span.food is self.food for place in span.places}
        meant: set[int] = set()
        for span in self.asked.traits:
            if span.trait.missing is not None:
                meant |= span.places
                # A trait within the food's name comes with the food, unless the rest names it too: "Magerquark".
                rest = [self.asked.words[place].text for place in sorted(named - span.places)]
                is_given = span.places <= named and not (span.trait.variant and self.reader.food(rest) is self.food)
                yield _Wish(0 if is_given else span.trait.missing, trait=span.trait)
        for place, word in enumerate(self.asked.words):
            if place not in meant and not word.is_filler:
                yield _Wish(_OTHER_NAME / len(named) if place in named else _MISSING_WORD, stem=stem(word.text))

    @property
    def insists(self) -> bool:
        """Return whether it asks for something that no product may lack, such as being decaffeinated."""
        return any(wish.weight >= WRONG for wish in self._wishes)

    def is_other_version(self, reading: Reading) -> bool:
        """Return whether a name has a variant that was not asked for, or lacks one that was."""
        has = {span.trait: reading.stems(span.places) for span in reading.traits if span.trait.variant}
        if any(self.trait_doubt(trait, stems) >= _TELLING for trait, stems in has.items()):
            return True
        asked = (wish.trait for wish in self._wishes if wish.trait and wish.weight >= _ESSENTIAL)
        return any(trait.variant and trait not in has for trait in asked)

    def expects(self, word: Word) -> bool:
        """Return whether a word says nothing new."""
        return word.is_filler or stem(word.text) in self._all_stems

    def trait_doubt(self, trait: Trait, stems: frozenset[str]) -> float:
        """Return what a trait, in these words, says against an offer. What was asked for says nothing."""
        if trait not in self._traits and any(trait.id in own.opposite for own in self._traits):
            return WRONG
        doubt = trait.doubt_for(self.natures)
        # To be free of what the food never holds is only praise: gluten-free pecans.
        if self.food and trait.free_of and trait.free_of not in self.food.contains:
            doubt = min(doubt, _PRAISE)
        is_asked = trait in self._traits or (
            stems and stems <= (self._stems if trait.has_synonyms else self._all_stems)
        )
        return min(doubt, 0) if is_asked else doubt

    def lacking(self, reading: Reading) -> list[float]:
        """Return what counts against a name for each thing that was asked for and that it lacks."""
        letters = "".join(stem(word.text) for word in reading.words) + "".join(word.text for word in reading.words)
        return [
            wish.weight
            for wish in self._wishes
            if wish.trait not in reading.all_traits and not (wish.stem and wish.stem in letters)
        ]
