"""What a need asks of a product: its food, and whatever its own words add to that."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import chain, takewhile

from ...food.amounts.amount import BaseUnit
from ...food.folding import words_of
from ...food.need import Need, Purpose
from ...food.product_names.natures import Nature, natures_of
from ...food.product_names.parser import ProductName, Token, name_parser
from ...food.product_names.traits import DOUBTFUL, WRONG, Trait
from ...food.vocabulary.food import Form
from ...food.vocabulary.inflection import base_forms
from ...food.vocabulary.vocabulary import Vocabulary
from ...food.vocabulary.words import Role
from ...locale import language_of

_MISSING_WORD = 0.7
_MISSING_NOTED_WORD = 1.5
_SHORTEST_WORD = 4
# A trait with less doubt than this is only praise.
_PRAISE = 0.3
# A variant with this much doubt makes another version of the food.
_OTHER_VERSION = 0.7
# A name that lacks a variant with this much weight is another version too.
_ESSENTIAL = 1.0


@dataclass(frozen=True, slots=True)
class Preference:
    """A word or a trait that was asked for, and the doubt for an offer without it."""

    weight: float
    token: Token | None = None
    trait: Trait | None = None
    # Whether it narrows the food down to one kind: "hakka" noodles.
    narrows: bool = False
    # The trait whose other words contradict this one: white, where red is asked for.
    rival: Trait | None = None


class Query:
    """A need, parsed in a shop's language."""

    def __init__(self, need: Need, vocabulary: Vocabulary, tag: str) -> None:
        """Parse the need's words and its food's names as if they were a product's."""
        self.vocabulary, self.amount = vocabulary, need.amount
        self.language = language = language_of(tag)
        self.region = tag.partition("-")[2].upper()
        self.parser = parser = name_parser(vocabulary, language)
        self.food = food = vocabulary.get(need.food)
        self.natures = natures_of(food, vocabulary.kinds)
        self.text = self._first_alternative(need.wording or need.written or ("" if food else need.name))
        self.asked = parser.parse(self.text)
        if need.purpose is Purpose.DINNER and not need.wording:
            self.asked = self._unprepared(self.asked)
        notes = [parser.parse(part) for part in need.note.split(",")]
        noted = dict(self._noted_traits(notes))
        names = [self.asked, *map(parser.parse, (food.names[language][0], food.id) if food else ())]
        spellings = words_of(" ".join(vocabulary.spellings(food.id, language))) if food else ()
        self.foods = {span.food for name in names for span in name.foods}
        if Form.TINNED in self.natures:
            # What a tin's note names is in the tin: herring, "in tomato sauce".
            self.foods |= {span.food for note in notes for span in note.foods if note.tokens[0].is_filler}
        self._traits = {trait for name in names for trait in name.all_traits if trait.has_synonyms} | set(noted)
        self._forms = {form for name in names for token in name.tokens for form in token.forms}
        self._all_forms = self._forms.union(*(base_forms(word, language) for word in spellings))
        self._preferences = list(self._asked_preferences())
        # A word of the note may be one of the name's too: "Paprikapulver, edelsüß".
        for note in notes:
            if len(note.tokens) == 1 and not (note.foods or note.traits):
                self._preferences.append(Preference(_MISSING_NOTED_WORD, token=note.tokens[0]))
                self._all_forms |= note.tokens[0].forms
        for trait, tokens in noted.items():
            if not trait.prepared:
                self._preferences.append(Preference(trait.missing or 0, trait=trait))
                # "In olive oil" is best met by just that, and next by any oil.
                self._preferences += (Preference(_MISSING_WORD, token) for token in tokens[1:] if not token.is_filler)

    def _first_alternative(self, text: str) -> str:
        words = text.partition("/")[0].split()
        return " ".join(takewhile(lambda word: self.parser.role("".join(words_of(word))) is not Role.OR, words))

    def _unprepared(self, asked: ProductName) -> ProductName:
        """Return a recipe's name for fresh produce without what the cook does to it: "chopped" onions."""
        if Nature.PRODUCE not in self.natures or Nature.SOLD_CUT in self.natures:
            return asked
        steps = {place for span in asked.traits if span.trait.prepared for place in span.places}
        steps = steps.difference(*(span.places for span in asked.foods))
        words = (token.text for place, token in enumerate(asked.tokens) if place not in steps)
        return self.parser.parse(" ".join(words)) if steps else asked

    def _noted_traits(self, notes: Sequence[ProductName]) -> Iterator[tuple[Trait, tuple[Token, ...]]]:
        """Yield each part of a note that is just one trait which this food can have."""
        for note in notes:
            told = {place for place, token in enumerate(note.tokens) if not token.is_filler}
            for span in note.traits:
                if told <= span.places and span.trait.has_synonyms and span.trait.doubt_for(self.natures) < WRONG:
                    yield span.trait, note.tokens

    def _asked_preferences(self) -> Iterator[Preference]:
        """Yield what the need's words ask for. Words in another language than the shop's narrow nothing."""
        asked = self.asked
        is_native = self.vocabulary.is_in(" ".join(token.text for token in asked.tokens), self.language)
        named = {place for span in asked.foods if span.food is self.food for place in span.places}
        held = self.food.contains if self.food else ()
        plain = named.union(*(span.places for span in asked.foods if span.food.id in held))
        plain |= {place for span in asked.traits if span.trait.doubt < _PRAISE for place in span.places}
        rivals = {min(span.places): span.trait for span in asked.traits if not span.trait.prepared}
        in_traits: set[int] = set()
        for span in asked.traits:
            if span.trait.missing is not None:
                in_traits |= span.places
                # A trait within the food's name comes with the food: smoked salmon.
                weight = 0 if span.places <= named else span.trait.missing
                # Shops seldom say that a thing is frozen or tinned.
                yield Preference(weight, trait=span.trait, narrows=span.trait.form in {None, Form.PLAIN})
        for place, token in enumerate(asked.tokens):
            if place not in in_traits and not token.is_filler:
                narrows = is_native and place not in plain
                yield Preference(_MISSING_WORD, token, narrows=narrows, rival=rivals.get(place) if narrows else None)

    @property
    def is_strict(self) -> bool:
        """Return whether the need asks for something that no product may lack, such as being decaffeinated."""
        return any(preference.weight >= WRONG for preference in self._preferences)

    def asks_for(self, trait_id: str) -> bool:
        """Return whether the need's own words or its note ask for a trait."""
        return any(each.trait and each.trait.id == trait_id for each in self._preferences)

    def has_longer_name_than(self, tokens: Sequence[Token]) -> bool:
        """Return whether the need names its food by a word more than these: sambal "oelek", "Filter"kaffee."""
        letters = "".join(token.text for token in tokens)
        spans = (span for span in self.asked.foods if span.food is self.food)
        names = ("".join(token.text for token in self.asked.at(span.places)) for span in spans)
        return any(letters in name and len(name) - len(letters) >= _SHORTEST_WORD for name in names)

    def is_contradicted_by(self, name: ProductName, wished: Set[int]) -> bool:
        """Return whether a name has, outside the `wished` places, the opposite of a trait that was asked for."""
        return any(self._is_opposite(span.trait) for span in name.traits if not span.places <= wished)

    def _is_opposite(self, trait: Trait) -> bool:
        return trait not in self._traits and any(trait.id in own.opposite for own in self._traits)

    def is_other_version(self, name: ProductName) -> bool:
        """Return whether a name has a variant that was not asked for, or lacks one that was."""
        has = {span.trait: name.at(span.places) for span in name.traits if span.trait.variant}
        # What is measured in cups is cut up anyway.
        is_poured = self.amount is not None and self.amount.unit is BaseUnit.MILLILITRE
        unasked = (trait for trait, tokens in has.items() if self.trait_doubt(trait, tokens) >= _OTHER_VERSION)
        if any(not (trait.prepared and is_poured) for trait in unasked):
            return True
        asked = (each.trait for each in self._preferences if each.trait and each.weight >= _ESSENTIAL)
        return any(trait.variant and not trait.prepared and trait not in has for trait in asked)

    def expects(self, token: Token) -> bool:
        """Return whether a token is a filler, or a word of the need or of its food's names."""
        return token.is_filler or not token.forms.isdisjoint(self._all_forms)

    def trait_doubt(self, trait: Trait, tokens: Sequence[Token]) -> float:
        """Return the doubt for a trait in these words. One that was asked for has none."""
        if self._is_opposite(trait):
            return WRONG
        known = self._forms if trait.has_synonyms else self._all_forms
        is_asked = trait in self._traits or (tokens and all(token.forms & known for token in tokens))
        doubt = trait.doubt_for(self.natures)
        # To be free of what the food never holds is only praise: gluten-free pecans.
        if self.food and trait.free_of and trait.free_of not in self.food.contains:
            doubt = min(doubt, _PRAISE)
        return min(doubt, 0) if is_asked else doubt

    def unmet(self, name: ProductName) -> list[Preference]:
        """Return the preferences that a name does not meet."""
        # A word may be inside a compound, or spread over several tokens.
        text = " ".join(["".join(token.text for token in name.tokens), *chain(*(token.forms for token in name.tokens))])
        traits = name.all_traits
        return [
            replace(each, weight=DOUBTFUL, token=None, trait=each.rival) if each.rival in traits else each
            for each in self._preferences
            if each.trait not in traits and not (each.token and any(form in text for form in each.token.forms))
        ]
