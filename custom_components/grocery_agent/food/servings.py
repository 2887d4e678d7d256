"""Tells a number of people from any other yield."""

from collections.abc import Iterable
import re

from ..limits import MAX_SERVINGS
from .numerals import NUMBER, read_number

_IN_WORDS = {
    word: number
    for words in (
        "one two three four five six seven eight",
        "één twee drie vier vijf zes zeven acht",
        "eine zwei drei vier fünf sechs sieben acht",
    )
    for number, word in enumerate(words.split(), 1)
}
_COUNT = rf"(?:{NUMBER}|(?:{'|'.join(_IN_WORDS)})\b)"
_YIELD = re.compile(
    rf"(?<![\w.,])(?P<count>{_COUNT})(?:\s*(?:[-–—~/]|to|or|tot|of|à|a|bis|oder)\s*{_COUNT})?(?P<of_what>[^(,;\d]*)"
)
_EITHER = re.compile(r"^(\d+) ?/")
_PEOPLE = re.compile(
    r"\b(?:serv(?:e|ing)|portion|porti?e|perso+n|pers\b|p\b|people|pax|adult|guest|eter|volwassen|erwachsen|leute"
    r"|bowl|plate|kom(?:men)?\b|bord|teller|as (?:an? )?(?:main|entr)|als (?:hoofd|haupt))"
)


def servings_of(yields: Iterable[str]) -> float | None:
    """Return how many people the first yield that counts them feeds: "12 muffins" does not.

    A range counts as its lower end, so that scaling leaves nobody hungry.
    """
    for text in yields:
        # "2/3" is two or three people, not two thirds of one.
        for match in _YIELD.finditer(_EITHER.sub(r"\1-", text.lower())):
            words = match["of_what"]
            is_bare = not any(map(str.isalnum, words)) and not any(map(str.isdigit, match.string[: match.start()]))
            servings = _IN_WORDS.get(match["count"]) or read_number(match["count"])
            if (is_bare or _PEOPLE.search(words)) and 0 < servings <= MAX_SERVINGS:
                return float(servings)
    return None
