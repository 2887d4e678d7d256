"""Folds case, accents and apostrophes, so that spellings of a word compare equal."""

import re
import unicodedata

_WORD = re.compile(r"[^\W_]+")
_DROPPED = re.compile("[\u0300-\u036f\u00ad'\u2019`]")


def fold(text: str) -> str:
    """Return text in lower case, without accents or apostrophes."""
    if text.isascii():
        return text.lower().replace("'", "").replace("`", "")
    return _DROPPED.sub("", unicodedata.normalize("NFKD", text.casefold()))


def words_of(text: str) -> list[str]:
    """Return the folded words of a text."""
    if text.isascii() and text.replace(" ", "").isalpha():
        return text.lower().split()
    return _WORD.findall(fold(text))
