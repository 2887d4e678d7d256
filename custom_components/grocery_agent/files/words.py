"""Cleans up typed text, and looks up the words that files may use in any language."""

from collections.abc import Mapping
from functools import cache, lru_cache
import re
import unicodedata

from ..food.folding import words_of
from ..limits import MAX_LINE_CHARS
from ..locale import LANGUAGES, load_words
from .problem import ContentError

# Terminal colours, control characters, zero-width spaces, and halves of a surrogate pair.
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """Return text on one line, with single spaces and composed accents."""
    if len(text) > MAX_LINE_CHARS:
        raise ContentError("files.too_long", value=text, limit=MAX_LINE_CHARS)
    return " ".join(_INVISIBLE.sub(" ", unicodedata.normalize("NFC", text)).split())


@lru_cache(maxsize=1024)
def keyword(text: str) -> str:
    """Return text without case, accents and punctuation, for comparing with a fixed set of words."""
    return " ".join(words_of(tidy(text)))


@cache
def keywords(topic: str, key: str) -> frozenset[str]:
    """Return the union of a word list over all languages."""
    return frozenset(keyword(word) for language in LANGUAGES for word in load_words(language, topic)[key])


@cache
def keyword_meanings(topic: str, key: str) -> Mapping[str, str]:
    """Return what each word means, from every language's table of meanings and their words."""
    meanings: dict[str, str] = {}
    for language in LANGUAGES:
        for meaning, words in load_words(language, topic)[key].items():
            for word in words:
                meanings.setdefault(keyword(word), meaning)
    return meanings
