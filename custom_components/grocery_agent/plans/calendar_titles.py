"""Whether the title of an all-day event says that nobody is home."""

from functools import cache
import re

from ..food.folding import fold, words_of
from ..locale import LANGUAGES, load_words

_POSSESSIVE = re.compile(r"(?<=\w)['\u2019]s\b")


def means_away(title: str) -> bool:
    """Return whether the whole household is away, as far as a title in any language tells."""
    text = " ".join(words_of(title))
    if _pattern("not_away").search(text) or _is_about_others(text):
        return False
    if absent := _pattern("absent").search(text):
        return _is_about_household(text[: absent.start()])
    # "Tom's trip" is his own, unlike "Trip to Tom's".
    owner, *owned = map(fold, _POSSESSIVE.split(title, maxsplit=1))
    if owned and not _pattern("journey").search(owner) and not _is_about_household(owner):
        return False
    return _pattern("journey").search(text) is not None


def _is_about_household(opening: str) -> bool:
    """Return whether the opening words of a title name nobody and nothing in particular."""
    return not any(map(str.isalpha, _pattern("journey").sub("", _pattern("household").sub("", opening))))


def _is_about_others(text: str) -> bool:
    """Return whether a title names someone who is not being visited or taken along."""
    person = _pattern("people").search(text)
    return person is not None and not _pattern("visiting").search(text[: person.start()])


@cache
def _pattern(key: str) -> re.Pattern[str]:
    words = (fold(word) for language in LANGUAGES for word in load_words(language, "calendar")[key])
    return re.compile(rf"\b(?:{'|'.join(word.replace('*', r'\w*') for word in words)})\b")
