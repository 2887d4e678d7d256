"""Matches a need with product names word for word, for a shop whose language has no vocabulary."""

from functools import cache
import re

from ...food.amounts.amount import BaseUnit
from ...food.folding import words_of
from ...food.lines.literal import read_literally
from ...food.need import Need, Purpose
from ...food.product_names.traits import WRONG, find_brands, product_languages
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import ENGLISH, Language, is_supported, language_code, load_words
from ..offer import Offer

_SIZE = re.compile(r"x?\d.*|x|k?g|[mc]?l")


class WordMatcher:
    """The rule for one language. Its `products.toml`, if it has one, lets more products match."""

    def __init__(self, language: Language) -> None:
        """Take the language's optional word lists."""
        table = load_words(language, "products").get("word_for_word", {}) if language in product_languages() else {}
        self._respellings = table.get("respell", ())
        self._fillers = frozenset(words_of(table.get("fillers", "")))
        self._harmless = frozenset(self._words(table.get("harmless", "")))
        self._of_one_piece = frozenset(self._words(table.get("of_one_piece", "")))
        self._false_friends = frozenset(self._words(table.get("false_friends", "")))

    def search_term(self, need: Need, vocabulary: Vocabulary) -> str:
        """Return the words that stand for a need: its own or, for a food of the vocabulary, its English name."""
        food = vocabulary.get(need.food)
        if food and not need.wording and need.purpose is not Purpose.REQUEST:
            return food.names[ENGLISH][0].lower()
        name = read_literally(need.wording or need.written or need.name).name.lower()
        if need.amount is None or need.amount.unit is not BaseUnit.COUNT:
            return name
        return " ".join(word for word in name.split() if self._of_one_piece.isdisjoint(self._words(word))) or name

    def matches(self, need: Need, offer: Offer, vocabulary: Vocabulary) -> bool:
        """Return whether an offer's name, after any brand, is the need's words and then only harmless ones."""
        asked = self._words(self.search_term(need, vocabulary))
        if not asked or (need.food and not self._false_friends.isdisjoint(asked)):
            return False
        named = self._words(offer.name)
        starts = ([*self._words(brand), *asked] for brand in ("", offer.brand or "", *_plain_brands(offer.name)))
        return any(named[: len(start)] == start and self._harmless.issuperset(named[len(start) :]) for start in starts)

    def _words(self, text: str) -> list[str]:
        """Return a text's words in the spelling that they are compared in, without sizes and fillers."""
        text = text.lower()
        for pattern, replacement in self._respellings:
            text = re.sub(pattern, replacement, text)
        return [word for word in words_of(text) if word not in self._fillers and not _SIZE.fullmatch(word)]


@cache
def word_matcher(tag: str) -> WordMatcher | None:
    """Return the matcher for a shop's language tag, or None where the vocabulary has that language."""
    return None if is_supported(tag) else WordMatcher(language_code(tag))


def _plain_brands(name: str) -> list[str]:
    """Return the listed brands that sell things as they are: no sweets, and nothing frozen or dried."""
    words = words_of(name)
    plain = (places for places, brand in find_brands(words) if brand.doubt < WRONG and not brand.form)
    return [" ".join(words[places.start : places.stop]) for places in plain]
