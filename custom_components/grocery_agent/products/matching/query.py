"""What a need asks of a product: its food, and whatever its own words add to that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
import re

from ...food.amounts.amount import BaseUnit
from ...food.folding import words_of
from ...food.need import Need
from ...food.product_names.natures import natures_of
from ...food.product_names.traits import DOUBTFUL, WRONG, Trait, stem
from ...food.vocabulary.food import Form
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import Language
from .names import Reading, Word, name_reader

_OR = re.compile(r" (?:of|or|oder|bzw\.?) | ?/ ?")
_MISSING_WORD = 0.7
_NOTED_WORD = 1.5
_SHORTEST_WORD = 4
_PRAISE = 0.3
# A variant makes another version of the food from this much doubt when it is there, or this much when it is missing.
_TELLING = 0.7
_ESSENTIAL = 1.0
# A food's other names are near, but often not quite it: peeled and chopped tomatoes.
_OTHER_NAME = 0.6


@dataclass(frozen=True, slots=True)
class Wish:
    """A word or a trait that was asked for, and what counts against an offer without it."""

    weight: float
    stem: str | None = None
    trait: Trait | None = None
    # Whether it narrows the food down to one kind: "hakka" noodles.
    narrows: bool = False
    # The trait whose other words contradict this one: white, where red is asked for.
    rival: Trait | None = None


class Wanted:
    """A need, read in a shop's language."""

    def __init__(self, need: Need, vocabulary: Vocabulary, language: Language) -> None:
        """Read the need's words and its food's names as if they were a product's."""
        self.vocabulary, self.language = vocabulary, language
        self.reader = name_reader(vocabulary, language)
        self.food = food = vocabulary.get(need.food)
        self.natures = natures_of(food, vocabulary.kinds)
        self.amount = need.amount
        written = need.wording or need.written or ("" if food else need.name)
        # Of alternatives, the first is what is bought.
        first = _OR.split(written, maxsplit=1)[0]
        self.asked = self.reader.read(first if food and vocabulary.find(first, language) is food else written)
        notes = [self.reader.read(part) for part in need.note.split(",")]
        noted = dict(self._noted_traits(notes))
        # Whether the words as written name the food, but not as a product's name is read.
        is_read = any(span.food is food for span in self.asked.foods)
        spelled = " ".join(word.text for word in self.asked.words)
        self.is_named_otherwise = not is_read and food is vocabulary.find(spelled, language)
        names = [self.asked, *map(self.reader.read, (food.names[language][0], food.id) if food else ())]
        spellings = vocabulary.spellings(food.id, language) if food else ()
        self.foods = {span.food for name in names for span in name.foods}
        if Form.TINNED in self.natures:
            # What a tin's note names is in the tin: herring, "in tomato sauce".
            self.foods |= {span.food for note in notes for span in note.foods if note.words[0].is_filler}
        self._traits = {trait for name in names for trait in name.all_traits if trait.has_synonyms} | set(noted)
        self._stems = {stem(word.text) for name in names for word in name.words}
        self._all_stems = self._stems | {stem(word) for name in spellings for word in words_of(name)}
        self._wishes = list(self._read_wishes(is_native=vocabulary.is_in(spelled, language)))
        # A word of the note may be one of the name's too: "Paprikapulver, edelsüß".
        for reading in notes:
            if len(reading.words) == 1 and not (reading.foods or reading.traits):
                self._wishes.append(Wish(_NOTED_WORD, stem=stem(reading.words[0].text)))
                self._all_stems.add(stem(reading.words[0].text))
        for trait, words in noted.items():
            if not trait.prepared:
                self._wishes.append(Wish(trait.missing or 0, trait=trait))
                # "In olive oil" is best met by just that, and next by any oil.
                self._wishes += (Wish(_MISSING_WORD, stem=stem(word.text)) for word in words[1:] if not word.is_filler)

    def _noted_traits(self, notes: Sequence[Reading]) -> Iterator[tuple[Trait, tuple[Word, ...]]]:
        """Yield what a note says of the product: each part that is just one trait which this food can well have."""
        for reading in notes:
            told = {place for place, word in enumerate(reading.words) if not word.is_filler}
            for span in reading.traits:
                if told <= span.places and span.trait.has_synonyms and span.trait.doubt_for(self.natures) < WRONG:
                    yield span.trait, reading.words

    def _read_wishes(self, *, is_native: bool) -> Iterator[Wish]:
        """Yield what the need's words ask for. No name can be held to words in another language than the shop's."""
        named = {place for span in self.asked.foods if span.food is self.food for place in span.places}
        held = self.food.contains if self.food else ()
        plain = named.union(*(span.places for span in self.asked.foods if span.food.id in held))
        plain |= {place for span in self.asked.traits if span.trait.doubt < _PRAISE for place in span.places}
        rivals = {min(span.places): span.trait for span in self.asked.traits if not span.trait.prepared}
        meant: set[int] = set()
        for span in self.asked.traits:
            if span.trait.missing is not None:
                meant |= span.places
                # A trait within the food's name comes with the food, unless the rest names it too: "Magerquark".
                rest = [self.asked.words[place].text for place in sorted(named - span.places)]
                is_given = span.places <= named and not (span.trait.variant and self.reader.food(rest) is self.food)
                # Shops seldom say that a thing is frozen or tinned, and a cook can grate.
                narrows = span.trait.form in {None, Form.PLAIN} and not span.trait.prepared
                yield Wish(0 if is_given else span.trait.missing, trait=span.trait, narrows=narrows)
        for place, word in enumerate(self.asked.words):
            if place not in meant and not word.is_filler:
                weight = _OTHER_NAME if place in named else _MISSING_WORD
                narrows = is_native and place not in plain and not word.familiar
                yield Wish(weight, stem=stem(word.text), narrows=narrows, rival=rivals.get(place) if narrows else None)

    @property
    def is_flavoured_kind(self) -> bool:
        """Return whether its food is one thing with the taste of another: truffle oil, vanilla yoghurt."""
        return self.food is not None and self.food.id.rpartition(" ")[0] in self.food.contains

    @property
    def insists(self) -> bool:
        """Return whether it asks for something that no product may lack, such as being decaffeinated."""
        return any(wish.weight >= WRONG for wish in self._wishes)

    def asks_for(self, trait_id: str) -> bool:
        """Return whether the need's own words or its note ask for a trait."""
        return any(wish.trait and wish.trait.id == trait_id for wish in self._wishes)

    def says_more_than(self, letters: str) -> bool:
        """Return whether the need names its food by these letters and more: sambal "oelek", "Filter"kaffee."""
        spans = (span for span in self.asked.foods if span.food is self.food)
        names = ("".join(self.asked.words[place].text for place in sorted(span.places)) for span in spans)
        return any(stem(letters) in name and len(name) - len(letters) >= _SHORTEST_WORD for name in names)

    def is_other_version(self, reading: Reading) -> bool:
        """Return whether a name has a variant that was not asked for, or lacks one that was."""
        has = {span.trait: reading.stems(span.places) for span in reading.traits if span.trait.variant}
        # What is measured in cups is cut up anyway.
        is_poured = self.amount is not None and self.amount.unit is BaseUnit.MILLILITRE
        unasked = (trait for trait, stems in has.items() if self.trait_doubt(trait, stems) >= _TELLING)
        if any(not (trait.prepared and is_poured) for trait in unasked):
            return True
        asked = (wish.trait for wish in self._wishes if wish.trait and wish.weight >= _ESSENTIAL)
        return any(trait.variant and not trait.prepared and trait not in has for trait in asked)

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

    def lacking(self, reading: Reading) -> list[Wish]:
        """Return each thing that was asked for and that a name lacks."""
        letters = "".join(stem(word.text) for word in reading.words) + "".join(word.text for word in reading.words)
        return [
            replace(wish, weight=DOUBTFUL, stem=None, trait=wish.rival) if wish.rival in reading.all_traits else wish
            for wish in self._wishes
            if wish.trait not in reading.all_traits and not (wish.stem and wish.stem in letters)
        ]
