"""Parses a product's name into tokens, and marks the foods, traits and brand among them."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise, permutations
import re

from ...locale import ENGLISH, Language, load_words
from ..folding import fold, words_of
from ..vocabulary.food import Food, Form
from ..vocabulary.inflection import base_forms
from ..vocabulary.vocabulary import Vocabulary
from ..vocabulary.words import BY_PRODUCT, Role, Term, Word
from .traits import (
    MAX_PHRASE_WORDS,
    Trait,
    find_brands,
    find_trait,
    listed_words,
    load_brands,
    load_traits,
    runs,
    trait_at_end,
)

_ADDITIONS = frozenset({Role.WITH, Role.FOR})
_CONNECTORS = _ADDITIONS | {Role.AND, Role.OR}
_IN_PLACE_OF = frozenset((Role.IMITATION, role) for role in _ADDITIONS)
_HARMLESS = (Word(Role.HARMLESS), BY_PRODUCT)
_SIZE = re.compile(r"\d+(?:[.,]\d+)?(?: ?x ?\d+(?:[.,]\d+)?)*(?:[a-z]{1,2}\b|(?=[a-z]{3}))|(?<=[a-z]{4})\d+")
_LETTERS = re.compile(r"[^\W\d_]+")
_BRACKETED = re.compile(r"\(([^()]*)\)")
_AMPERSAND = re.compile(r"&| \+ ")
_REMEMBERED = 4096
_MAX_WORDS = 20
_MAX_CHARS = 200


@dataclass(frozen=True, slots=True)
class Token:
    """A word of a name, or a part of a compound."""

    text: str
    # What it may be an inflection of. Tokens that share a form are the same word.
    forms: frozenset[str]
    role: Role | None
    # A connector, a number or a letter.
    is_filler: bool
    # It starts a compound, and so narrows the next token.
    is_modifier: bool
    # It follows a word such as "with", and so is not the product itself.
    is_addition: bool
    # It leaves a food what it is, as far as can be told.
    is_harmless: bool


@dataclass(frozen=True, slots=True)
class FoodSpan:
    """The places of the tokens that together name a food."""

    places: frozenset[int]
    food: Food


@dataclass(frozen=True, slots=True)
class TraitSpan:
    """The places of the tokens that together mark a trait."""

    places: frozenset[int]
    trait: Trait


@dataclass(frozen=True, slots=True)
class ProductName:
    """A parsed name. Foods do not overlap each other, nor do traits, but a token can be in one of each."""

    tokens: tuple[Token, ...]
    foods: tuple[FoodSpan, ...]
    traits: tuple[TraitSpan, ...]
    # The places of the brand's tokens.
    brand: frozenset[int]
    # The food that the product is. The others are its flavour, its sauce or the like.
    head: Food | None

    @property
    def all_traits(self) -> set[Trait]:
        """Return the traits without their places."""
        return {span.trait for span in self.traits}

    @property
    def forms(self) -> set[Form]:
        """Return the forms that the words and the brand point to."""
        return {span.trait.form for span in self.traits if span.trait.form}

    @property
    def is_loose(self) -> bool:
        """Return whether the name speaks of something fresh: a bunch, a net, a rough weight."""
        return Form.PLAIN in self.forms

    def at(self, places: Set[int]) -> list[Token]:
        """Return the tokens at some places, in order."""
        return [self.tokens[place] for place in sorted(places)]


class NameParser:
    """Parses the product names of one language."""

    def __init__(self, vocabulary: Vocabulary, language: Language) -> None:
        """Use the language's lexicon and then the English one, since shops everywhere also use English."""
        self._vocabulary, self._language = vocabulary, language
        self._lexicons = [vocabulary.lexicon(each) for each in dict.fromkeys((language, ENGLISH))]
        self._fillers = frozenset(listed_words("fillers"))
        self._variants = [phrase for phrase, trait in load_traits().items() if trait.variant]
        self.parse = lru_cache(_REMEMBERED)(self._parse)
        self._term = lru_cache(_REMEMBERED)(self._look_up)
        self._parts = lru_cache(_REMEMBERED)(self._find_parts)

    def _food(self, *words: str) -> Food | None:
        """Return the food that exactly these words name, in this order."""
        term = self._term(words)
        if isinstance(term, Word):
            return self._vocabulary.get(term.meaning) if term.role is Role.WEAK else None
        return term and self._vocabulary.get(term.id)

    def role(self, word: str) -> Role | None:
        """Return the role of a listed word that is no food."""
        term = self._term((word,)) if word else None
        return term.role if isinstance(term, Word) else None

    def _look_up(self, words: tuple[str, ...]) -> Term | None:
        return next(filter(None, (lexicon.phrase(words) for lexicon in self._lexicons)), None)

    def _parse(self, name: str, brand: str | None = None) -> ProductName:
        name = name[:_MAX_CHARS]
        # A size leaves a number behind, but not a zero: two of those in a row would say "0.0%".
        words = words_of(_SIZE.sub(" 99 ", _AMPERSAND.sub(" and ", fold(name))))[:_MAX_WORDS]
        # What follows "alternative to" is the product, and no addition to it.
        words = [
            word for before, word in pairwise(["0", *words]) if (self.role(before), self.role(word)) not in _IN_PLACE_OF
        ]
        # Brands are found twice: so that they are not split, and again where splitting has moved them.
        stated = words_of((brand or "")[:_MAX_CHARS])
        tokens = tuple(self._tokens(words, _find_brands(words, stated)[1], self._asides(name)))
        words = [token.text for token in tokens]
        brands, branded = _find_brands(words, stated)
        traits = (*brands, *self._find_traits(words, branded))
        head = self._vocabulary.find_product(name, self._language)
        return ProductName(tokens, self._find_foods(tokens, branded), traits, branded, head)

    def _tokens(self, words: Sequence[str], branded: Set[int], asides: Set[str]) -> Iterator[Token]:
        is_addition = False
        for place, word in enumerate(words):
            parts = [word] if place in branded else self._parts(word)
            for count, part in enumerate(parts, 1):
                role = self.role(part)
                yield Token(
                    part,
                    frozenset(base_forms(part, self._language)),
                    role,
                    is_filler=role in _CONNECTORS or part in self._fillers or part.isdigit() or len(part) == 1,
                    is_modifier=count < len(parts),
                    is_addition=is_addition,
                    is_harmless=part in asides or self._lexicons[0].phrase([part]) in _HARMLESS,
                )
            if self.role(word) in _ADDITIONS and place > 0 and place not in branded:
                is_addition |= words[place + 1 : place + 2] not in (["1"], ["one"])  # "3 in 1", "all in one"

    def _asides(self, name: str) -> Set[str]:
        """Return the words that are not the product: those in brackets, and those that lack a noun's capital."""
        asides = _BRACKETED.findall(name)
        if load_words(self._language, "products")["capitalises_nouns"] and not name.islower():
            asides += filter(str.islower, _LETTERS.findall(name))
        return frozenset(words_of(" ".join(asides)))

    def _find_parts(self, word: str) -> list[str]:
        """Return the text of each term that the lexicon reads in a word."""
        if find_trait([word], self._language):
            return [word]
        # A listed name may say more than its food does: "mager" and "quark".
        for start in filter(word.startswith, self._variants):
            if (rest := word.removeprefix(start)) and self._food(rest):
                return [start, rest]
        lexicon = self._lexicons[0]
        *earlier, last = lexicon.read([word])
        cuts = range(1, len(word) if earlier else 0)
        # Two foods beat a longer end: Blutorangensaft is no kind of Orangensaft.
        if cut := next((cut for cut in cuts if self._food(word[:cut]) and self._food(word[cut:])), None):
            return [*self._parts(word[:cut]), *self._parts(word[cut:])]
        for cut in cuts:
            end = word[cut:]
            if lexicon.read([end]) == [last] or last == Word(Role.UNKNOWN_END, end):
                # A compound is what it ends in, so with any other end its start says nothing: "waterfles".
                is_telling = self._food(end) or ((trait := find_trait([end], self._language)) and trait.joins)
                return [*self._parts(word[:cut]), *self._parts(end)] if is_telling else [word]
        return [word]

    def _find_foods(self, tokens: Sequence[Token], branded: frozenset[int]) -> tuple[FoodSpan, ...]:
        words = [token.text for token in tokens]
        fillers = {place for place, token in enumerate(tokens) if token.is_filler}
        spans = [
            FoodSpan(frozenset(places), food)
            for places in runs(len(words))
            if (branded.isdisjoint(places) or branded.issuperset(places)) and not fillers.issuperset(places)
            if tokens[places[0]].role is not Role.AND and (food := self._food(*words[places.start : places.stop]))
        ]
        # Shops put the words of a food's name apart and in any order: "Bouillon Kip".
        free = [place for place in range(len(words)) if place not in branded and place not in fillers]
        breaks = {place for place in fillers if tokens[place].role in _CONNECTORS}
        # They do not reach across another food: "shredded mozzarella cheese".
        breaks |= {place for place in free if self._food(words[place])}
        spans += [
            FoodSpan(frozenset(places), food)
            for size in (2, 3)
            for places in combinations(free, size)
            if places[-1] - places[0] <= MAX_PHRASE_WORDS
            and breaks.intersection(range(places[0], places[-1])) <= set(places)
            for order in permutations(words[place] for place in places)
            if (food := self._food(*order))
        ]
        return _without_overlap(spans)

    def _find_traits(self, words: Sequence[str], branded: frozenset[int]) -> tuple[TraitSpan, ...]:
        """Return the traits. Within a brand only a kind counts: "AH Glutenvrij"."""
        spans = [
            TraitSpan(frozenset(places), trait)
            for places in runs(len(words))
            if (trait := find_trait(words[places.start : places.stop], self._language))
        ]
        spans += [
            TraitSpan(frozenset({place}), trait)
            for place, word in enumerate(words)
            if self._term((word,)) is None and (trait := trait_at_end(word))
        ]
        return _without_overlap([span for span in spans if span.trait.kinds or branded.isdisjoint(span.places)])


@lru_cache(maxsize=4)
def name_parser(vocabulary: Vocabulary, language: Language) -> NameParser:
    """Return the parser for a vocabulary and a shop's language."""
    return NameParser(vocabulary, language)


def _find_brands(words: Sequence[str], stated: Sequence[str]) -> tuple[tuple[TraitSpan, ...], frozenset[int]]:
    """Return the listed brands, and the places of those and of the brand that the shop states."""
    spans = _without_overlap([TraitSpan(frozenset(places), trait) for places, trait in find_brands(words)])
    own = frozenset(place for place, word in enumerate(words[: len(stated) + 1]) if word in stated)
    # A brand can be listed as a trait, like Schär. One that names a product is chance: Bürger sells no burgers.
    trait = load_brands().get(phrase := " ".join(stated)) or load_traits().get(phrase)
    if not spans and trait and not trait.is_product:
        spans = (TraitSpan(own, trait),)
    return spans, own.union(*(span.places for span in spans))


def _without_overlap[SpanT: (FoodSpan, TraitSpan)](spans: Sequence[SpanT]) -> tuple[SpanT, ...]:
    """Return the longest spans that share no token; of equally long ones, the first."""
    kept: list[SpanT] = []
    for span in sorted(spans, key=lambda span: -len(span.places)):
        if all(span.places.isdisjoint(other.places) for other in kept):
            kept.append(span)
    return tuple(kept)
