"""Takes a product's name apart into the foods that it mentions, its traits and the words that nothing explains."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
import re

from ...food.folding import fold, words_of
from ...food.product_names.traits import MAX_PHRASE_WORDS, Trait, find_brands, load_traits, runs, stem
from ...food.vocabulary.food import Food, Form
from ...food.vocabulary.inflection import DESCRIPTIVE, base_forms
from ...food.vocabulary.table import all_names
from ...food.vocabulary.vocabulary import Vocabulary
from ...food.vocabulary.words import Role, read_words
from ...locale import ENGLISH, Language

# What follows one of these is an addition to the product, not the product.
_ADDITIONS = frozenset(
    {"met", "mit", "with", "in", "im", "op", "auf", "voor", "fur", "for", "uit", "aus", "con", "minder", "weniger"}
)
AND = frozenset({"en", "und", "and"})
_CONNECTORS = _ADDITIONS | AND | {"e", "van", "of", "or", "oder", "de", "a", "von", "from", "zum", "zur", "to"}
_SIZE = re.compile(
    r"\d+(?:[.,]\d+)?(?: ?x ?\d+(?:[.,]\d+)?)*(?:[a-z]{1,2}\b|(?=gram|stu|liter|blatt|kilo|pack))|(?<=[a-z]{4})\d+"
)
_LETTERS = re.compile(r"[^\W\d_]+")
_BRACKETED = re.compile(r"\(([^()]*)\)")
_LINKS = ("", "s", "n", "en", "e", "er")
_REMEMBERED = 4096
_AMPERSAND = re.compile(r"&| \+ ")
# What follows is the product, and no addition to it.
_IN_PLACE_OF = re.compile(r"alternatief voor|variatie op|alternative (?:to|zu)\b")
_MAX_WORDS = 20
_MAX_CHARS = 200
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
    # It is a word that leaves a food what it is, as far as can be told.
    familiar: bool = False

    @property
    def is_filler(self) -> bool:
        """Return whether it is a connector, a number or a letter."""
        return _is_filler(self.text)


@dataclass(frozen=True, slots=True)
class FoodSpan:
    """Words, by their places in a name, that together name a food."""

    places: frozenset[int]
    food: Food


@dataclass(frozen=True, slots=True)
class TraitSpan:
    """Words, by their places in a name, that together mark a trait."""

    places: frozenset[int]
    trait: Trait


@dataclass(frozen=True, slots=True)
class Reading:
    """What a name says. Foods do not overlap each other, nor do traits, but a word can be in one of each."""

    words: tuple[Word, ...]
    foods: tuple[FoodSpan, ...]
    traits: tuple[TraitSpan, ...]
    # The places of the words that are a brand.
    brand: frozenset[int]

    @property
    def all_traits(self) -> set[Trait]:
        """Return the traits, wherever they stand."""
        return {span.trait for span in self.traits}

    @property
    def forms(self) -> set[Form]:
        """Return the forms that its words and its brand point to."""
        return {span.trait.form for span in self.traits if span.trait.form}

    @property
    def is_packaged(self) -> bool:
        """Return whether its brand is one of packaged goods."""
        return any(span.trait.packaged for span in self.traits)

    @property
    def is_loose(self) -> bool:
        """Return whether it speaks of something fresh: a bunch, a net, a rough weight."""
        return Form.PLAIN in self.forms

    def stems(self, places: frozenset[int]) -> frozenset[str]:
        """Return the stems of some of the words."""
        return frozenset(stem(self.words[place].text) for place in places)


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
        for tongue in dict.fromkeys((language, ENGLISH)):
            for food in vocabulary:
                for words in map(words_of, vocabulary.spellings(food.id, tongue)):
                    self._joined.setdefault("".join(words), food)
                    self._unordered.setdefault(_unordered(words), food)
        self.read = lru_cache(_REMEMBERED)(self._read)
        self._food = lru_cache(_REMEMBERED)(self._look_up_food)
        self._split = lru_cache(_REMEMBERED)(self._split_compound)

    def _read(self, name: str, brand: str | None = None) -> Reading:
        """Return what a name says."""
        # A size leaves a number behind, but not a zero: two of those in a row would say "0.0%".
        spelled = _SIZE.sub(" 99 ", _AMPERSAND.sub(" and ", fold(name[:_MAX_CHARS])))
        spelled = _IN_PLACE_OF.sub("alternative", spelled)
        texts = words_of(spelled)[:_MAX_WORDS]
        # Brands are found twice: so that they are not split, and again where splitting has moved them.
        stated = words_of((brand or "")[:_MAX_CHARS])
        words = tuple(self._words(texts, self._find_brands(texts, stated)[1], self._asides(name[:_MAX_CHARS])))
        texts = [word.text for word in words]
        brands, branded = self._find_brands(texts, stated)
        return Reading(
            words=words,
            foods=tuple(self._find_foods(texts, branded)),
            traits=(*brands, *self._find_traits(texts, branded)),
            brand=branded,
        )

    def _words(self, texts: Sequence[str], branded: frozenset[int], asides: Set[str]) -> Iterator[Word]:
        added = False
        for place, text in enumerate(texts):
            *modifiers, head = [text] if place in branded else self._split(text)
            yield from (Word(part, modifies=True, added=added) for part in modifiers)
            yield Word(head, added=added, familiar=head in asides or stem(head) in self._familiar)
            counts = texts[place + 1 : place + 2] in (["1"], ["one"])  # "3 in 1", "all in one"
            added = added or (text in _ADDITIONS and place > 0 and place not in branded and not counts)

    def _asides(self, name: str) -> Set[str]:
        """Return the words that are not the thing itself: those in brackets, and German ones without a capital."""
        asides = _BRACKETED.findall(name)
        if self._language == Language("de") and not name.islower():
            asides += filter(str.islower, _LETTERS.findall(name))
        return frozenset(words_of(" ".join(asides)))

    def _find_brands(self, texts: Sequence[str], stated: Sequence[str]) -> tuple[list[TraitSpan], frozenset[int]]:
        """Return the listed brands, and the places of those and the stated one."""
        spans = _without_overlap([TraitSpan(frozenset(places), trait) for places, trait in find_brands(texts)])
        listed = frozenset(place for span in spans for place in span.places)
        own = [place for place, text in enumerate(texts[: len(stated) + 1]) if text in stated]
        # A brand can be listed as a word, like Schär. One that names a thing is chance: Bürger sells no burgers.
        kind = word if (word := self._traits.get(" ".join(stated))) and not word.joins else None
        if not listed and (trait := self._brands.get(" ".join(stated), kind)):
            spans.append(TraitSpan(frozenset(own), trait))
        return spans, listed.union(own)

    def _split_compound(self, text: str) -> list[str]:
        """Return the parts of a compound that is not known whole: "kipfilet" and "blokjes"."""
        if self._is_known(text):
            return self._split_variant(text) or [text]
        cuts = [
            (text[:cut], head)
            for cut in range(_MIN_MODIFIER, len(text) - 1)
            if self.food([head := text[cut:]]) or ((trait := self._trait([head])) and trait.joins)
        ]
        for start, head in cuts:
            for link in _LINKS:
                if start.endswith(link) and self._is_known(modifier := start.removesuffix(link)):
                    return [modifier, *self._split(head)]
        return next(
            (
                [*self._split(start), *self._split(head)]
                for start, head in cuts
                if min(len(start) + 1, len(head)) >= _MIN_PART
            ),
            [text],
        )

    def _split_variant(self, text: str) -> list[str] | None:
        """Return the parts of a name that says more than its food does: "mager" and "quark"."""
        for cut in range(_MIN_PART, len(text) - _MIN_PART + 1):
            start, head = text[:cut], text[cut:]
            if (trait := self._traits.get(start)) and trait.variant and self.food([head]):
                return [start, head]
        return None

    def _is_known(self, text: str) -> bool:
        return len(text) >= _MIN_MODIFIER and bool(self._trait([text]) or self.food([text]))

    def _trait(self, texts: Sequence[str]) -> Trait | None:
        phrase = " ".join(texts)
        if (trait := self._traits.get(phrase)) or len(phrase) < _MIN_PART:
            return trait
        if len(texts) > 1:
            return self._trait_stems.get(" ".join(map(stem, texts)))
        # Endings are only taken off: "thin" is not "thins".
        bases = (base for base in base_forms(phrase, self._language) if not base.startswith(phrase))
        return next(filter(None, map(self._traits.get, bases)), None)

    def food(self, texts: Sequence[str]) -> Food | None:
        """Return the food that exactly these words name, in this order."""
        return self._food(" ".join(texts))

    def _look_up_food(self, phrase: str) -> Food | None:
        joined = phrase.replace(" ", "")
        if food := self._joined.get(joined):
            return food
        if len(joined) >= _MIN_PART and phrase not in self._traits:
            if self._vocabulary.knows(phrase, self._language):
                return self._vocabulary.find(phrase, self._language)
            # An adjective can share its stem with a thing: "ontvette" ham is no "ontvetter".
            if len(stem(joined)) > _MIN_PART and not DESCRIPTIVE[self._language].fullmatch(joined):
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

    def _find_foods(self, texts: Sequence[str], branded: frozenset[int]) -> list[FoodSpan]:
        filler = {place for place, text in enumerate(texts) if _is_filler(text)}
        spans = [
            FoodSpan(frozenset(places), food)
            for places in runs(len(texts))
            if (branded.isdisjoint(places) or branded.issuperset(places)) and not filler.issuperset(places)
            if (food := self.food([texts[place] for place in places]))
        ]
        free = [place for place in range(len(texts)) if place not in branded and place not in filler]
        breaks = [place for place in filler if texts[place] in _ADDITIONS | AND]
        spans += [
            FoodSpan(frozenset(places), food)
            for size in (2, 3)
            for places in combinations(free, size)
            if places[-1] - places[0] <= MAX_PHRASE_WORDS and not any(places[0] < at < places[-1] for at in breaks)
            if (food := self._scattered_food([texts[place] for place in places]))
        ]
        return _without_overlap(spans)

    def _find_traits(self, texts: Sequence[str], branded: frozenset[int]) -> list[TraitSpan]:
        """Return the traits. Within a brand only a kind counts: "AH Glutenvrij"."""
        return _without_overlap(
            [
                TraitSpan(frozenset(places), trait)
                for places in runs(len(texts))
                if (trait := self._trait([texts[place] for place in places]))
                and (trait.kinds or branded.isdisjoint(places))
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


def _without_overlap[SpanT: (FoodSpan, TraitSpan)](spans: Sequence[SpanT]) -> list[SpanT]:
    """Return the longest spans that share no word; of equally long ones, the first."""
    kept: list[SpanT] = []
    for span in sorted(spans, key=lambda span: -len(span.places)):
        if all(span.places.isdisjoint(other.places) for other in kept):
            kept.append(span)
    return kept
