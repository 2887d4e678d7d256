"""Takes a product's name apart into the foods that it mentions, its traits and the words that nothing explains."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
import re

from ..const import Language
from ..food.folding import fold, words_of
from ..food.food import Food
from ..food.food_table import all_names
from ..food.inflection import base_forms
from ..food.vocabulary import Vocabulary
from ..food.words import Role, read_words
from .product_words import Trait, load_traits, stem

# What follows one of these is an addition to the product, not the product.
ADDITIONS = frozenset({"met", "mit", "with", "in", "im", "op", "auf", "voor", "fur", "for", "uit", "aus", "con", "van"})
AND = frozenset({"en", "und", "and"})
_CONNECTORS = ADDITIONS | AND | {"e", "of", "or", "oder", "de", "a", "von", "from", "zum", "zur", "to"}
_SIZE = re.compile(r"\d+(?:[.,]\d+)?(?: ?x ?\d+(?:[.,]\d+)?)*(?:[a-z]{1,2}\b|(?=gram|stu|liter|blatt|kilo|pack))")
_LINKS = ("", "s", "n", "en", "e", "er")
_MAX_WORDS = 20
_MAX_CHARS = 200
_MAX_PHRASE_WORDS = 4
# Shorter words end or start others by chance: "prei" is no kind of "ei".
_MIN_PART = 4
_MIN_MODIFIER = 2


@dataclass(frozen=True, slots=True)
class Word:
    """A word of a name, or a part of a compound."""

    text: str
    # The first part of a compound, which narrows what follows.
    modifies: bool = False
    added: bool = False
    # The vocabulary knows it as a word that leaves a food what it is.
    familiar: bool = False

    @property
    def is_filler(self) -> bool:
        """Return whether it is a connector, a number or a letter."""
        return _is_filler(self.text)


@dataclass(frozen=True, slots=True)
class Span:
    """Words, by their places in a name, that together mean something."""

    places: frozenset[int]
    food: Food | None = None
    trait: Trait | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """What a name says. Foods do not overlap each other, nor do traits, but a word can be in one of each."""

    words: tuple[Word, ...]
    foods: tuple[Span, ...]
    traits: tuple[Span, ...]
    # The places of the words that are a brand.
    brand: frozenset[int]

    def stems(self, span: Span) -> frozenset[str]:
        """Return the stems of a span's words."""
        return frozenset(stem(self.words[place].text) for place in span.places)


class NameReader:
    """Reads the names of one shop."""

    def __init__(self, vocabulary: Vocabulary, language: Language) -> None:
        """Index every food's names, whatever their word order and spacing. Shops everywhere also use English."""
        self._vocabulary, self._language = vocabulary, language
        self._familiar = {
            stem(fold(name))
            for word, names in read_words(language)
            if word.role is Role.HARMLESS
            for name in all_names(names)
        }
        self._traits, self._brands = load_traits("words"), load_traits("brands")
        self._trait_stems = {" ".join(map(stem, phrase.split())): trait for phrase, trait in self._traits.items()}
        self._joined: dict[str, Food] = {}
        self._unordered: dict[tuple[str, ...], Food] = {}
        for tongue in dict.fromkeys((language, Language.EN)):
            for food in vocabulary:
                for words in map(words_of, vocabulary.spellings(food.id, tongue)):
                    self._joined.setdefault("".join(words), food)
                    self._unordered.setdefault(_unordered(words), food)
        self.read = lru_cache(maxsize=4096)(self._read)

    def _read(self, name: str, brand: str | None = None) -> Reading:
        """Return what a name says."""
        texts = words_of(_SIZE.sub(" 0 ", fold(name[:_MAX_CHARS]).replace("&", " and ").replace(" + ", " and ")))[
            :_MAX_WORDS
        ]
        brands = list(self._find_brands(texts, words_of(brand or "")))
        branded = {place for span in brands for place in span.places}
        words: list[Word] = []
        moved: dict[int, int] = {}
        for place, text in enumerate(texts):
            moved[place] = len(words)
            added = any(texts[before] in ADDITIONS and before not in branded for before in range(1, place))
            *modifiers, head = [text] if place in branded else self._split(text)
            words += (Word(part, modifies=True, added=added) for part in modifiers)
            words.append(Word(head, added=added, familiar=stem(head) in self._familiar))
        brands = [Span(frozenset(moved[place] for place in span.places), trait=span.trait) for span in brands]
        branded = {moved[place] for place in branded}
        texts = [word.text for word in words]
        filler = {place for place, text in enumerate(texts) if _is_filler(text)}
        return Reading(
            words=tuple(words),
            foods=tuple(self._find_foods(texts, branded, filler)),
            traits=(*(span for span in brands if span.trait), *self._find_traits(texts, branded)),
            brand=frozenset(branded),
        )

    def _find_brands(self, texts: Sequence[str], stated: Sequence[str]) -> Iterator[Span]:
        """Yield the brand that the shop states or that the name starts with. Elsewhere, a brand must be a long word."""
        phrases = {
            frozenset(places): trait
            for places in _runs(len(texts))
            if (
                trait := self._brands.get(phrase := " ".join(texts[place] for place in places if texts[place] != "and"))
            )
            and (places[0] == 0 or len(phrase) > _MIN_PART + 1)
        }
        yield from _without_overlap([Span(places, trait=trait) for places, trait in phrases.items()])
        if stated:
            places = frozenset(place for place, text in enumerate(texts[: len(stated) + 1]) if text in stated)
            if not self._food([texts[place] for place in sorted(places)]):
                yield Span(places, trait=self._brands.get(" ".join(stated)))

    def _split(self, text: str) -> list[str]:
        """Return the parts of a compound that is not known whole: "kipfilet" and "blokjes"."""
        if self._is_known(text):
            return [text]
        cuts = [
            (text[:cut], head)
            for cut in range(_MIN_MODIFIER, len(text) - 1)
            if self._food([head := text[cut:]]) or ((trait := self._trait([head])) and trait.joins)
        ]
        for start, head in cuts:
            for link in _LINKS:
                if start.endswith(link) and self._is_known(modifier := start.removesuffix(link)):
                    return [modifier, head]
        return next(
            ([*self._split(start), head] for start, head in cuts if min(len(start) + 1, len(head)) >= _MIN_PART), [text]
        )

    def _is_known(self, text: str) -> bool:
        return len(text) >= _MIN_MODIFIER and bool(self._trait([text]) or self._food([text]))

    def _trait(self, texts: Sequence[str]) -> Trait | None:
        phrase = " ".join(texts)
        if (trait := self._traits.get(phrase)) or len(phrase) < _MIN_PART:
            return trait
        if len(texts) > 1:
            return self._trait_stems.get(" ".join(map(stem, texts)))
        # Endings are only taken off: "thin" is not "thins".
        bases = (base for base in base_forms(phrase, self._language) if not base.startswith(phrase))
        return next(filter(None, map(self._traits.get, bases)), None)

    def _food(self, texts: Sequence[str]) -> Food | None:
        """Return the food that exactly these words name, in this order."""
        joined = "".join(texts)
        if food := self._joined.get(joined):
            return food
        if len(joined) >= _MIN_PART and not self._traits.get(phrase := " ".join(texts)):
            if self._vocabulary.knows(phrase, self._language):
                return self._vocabulary.find(phrase, self._language)
            if len(stem(joined)) > _MIN_PART:
                return self._unordered.get((stem(joined),))
        return None

    def _scattered_food(self, texts: Sequence[str]) -> Food | None:
        """Return the food that these words name in any order, apart or as one compound: "Bouillon Kip"."""
        if food := self._unordered.get(_unordered(texts)):
            return food
        if len(texts) != 2:
            return None
        compounds = (
            start + link + head
            for first, head in (texts, texts[::-1])
            for start in (first, first + first[-1], stem(first))
            for link in _LINKS
        )
        return next(filter(None, map(self._joined.get, compounds)), None)

    def _find_foods(self, texts: Sequence[str], branded: set[int], filler: set[int]) -> list[Span]:
        spans = [
            Span(frozenset(places), food=food)
            for places in _runs(len(texts))
            if (branded.isdisjoint(places) or branded.issuperset(places)) and not filler.issuperset(places)
            if (food := self._food([texts[place] for place in places]))
        ]
        free = [place for place in range(len(texts)) if place not in branded and place not in filler]
        breaks = [place for place in filler if texts[place] in ADDITIONS | AND]
        spans += [
            Span(frozenset(places), food=food)
            for size in (2, 3)
            for places in combinations(free, size)
            if places[-1] - places[0] <= _MAX_PHRASE_WORDS and not any(places[0] < at < places[-1] for at in breaks)
            if (food := self._scattered_food([texts[place] for place in places]))
        ]
        return _without_overlap(spans)

    def _find_traits(self, texts: Sequence[str], branded: set[int]) -> list[Span]:
        return _without_overlap(
            [
                Span(frozenset(places), trait=trait)
                for places in _runs(len(texts))
                if branded.isdisjoint(places) and (trait := self._trait([texts[place] for place in places]))
            ]
        )


@lru_cache(maxsize=4)
def name_reader(vocabulary: Vocabulary, language: Language) -> NameReader:
    """Return the reader for a vocabulary and a shop's language. The first call reads files."""
    return NameReader(vocabulary, language)


def _is_filler(text: str) -> bool:
    return text in _CONNECTORS or text.isdigit() or len(text) < 2


def _unordered(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(stem(word) for word in words if word not in _CONNECTORS))


def _runs(length: int) -> Iterator[range]:
    """Yield the places of every few words in a row."""
    for start in range(length):
        for end in range(start + 1, min(start + _MAX_PHRASE_WORDS, length) + 1):
            yield range(start, end)


def _without_overlap(spans: Sequence[Span]) -> list[Span]:
    """Return the longest spans that share no word; of equally long ones, the first."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: -len(span.places)):
        if all(span.places.isdisjoint(other.places) for other in kept):
            kept.append(span)
    return kept
