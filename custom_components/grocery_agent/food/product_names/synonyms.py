"""The words that do for each other in a request and a product's name, such as "kids" and "junior"."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Final

from ...locale import load_words
from .parser import Token
from .traits import listed_words, product_languages, runs

FOR_BREAD: Final = "for_bread"


@lru_cache(maxsize=4096)
def find_synonyms(tokens: tuple[Token, ...]) -> tuple[tuple[frozenset[int], str], ...]:
    """Return the places of each listed phrase with its meaning, the longest first."""
    found = [
        (frozenset(places), meaning)
        for places in runs(len(tokens))
        for form in sorted(tokens[places[-1]].forms)
        for meaning in _meanings().get("".join(token.text for token in tokens[places.start : places[-1]]) + form, ())
    ]
    longest = [each for each in dict.fromkeys(found) if not any(each[0] < places for places, _ in found)]
    return tuple(sorted(longest, key=lambda each: -len(each[0])))


@cache
def word_list(key: str) -> tuple[str, ...]:
    """Return the words that any language lists under a key of `[requests]`."""
    return tuple(listed_words(key, "requests"))


@cache
def _meanings() -> Mapping[str, list[str]]:
    """Return the meanings of each phrase, which is written without spaces since shops split words as they like."""
    meanings = defaultdict(list)
    tables = (load_words(language, "products").get("synonyms", {}) for language in product_languages())
    for meaning in dict.fromkeys(meaning for table in tables for meaning in table):
        for phrase in listed_words(meaning, "synonyms"):
            meanings[phrase.replace(" ", "")].append(meaning)
    return dict(meanings)
