"""Tells a number of people from any other yield, and finds the amounts that are for one of them."""

from collections.abc import Iterable
import re

from ...food.amounts.numerals import FRACTION_SIGNS, NUMBER, read_number
from ...limits import MAX_SERVINGS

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
_PER_PERSON = re.compile(
    r"[ ,] ?(\()?(?:(?:per|pro|je) (?:persoo?n|head|serving|portion|portie)|p\. ?p\.?|pp)(?!\w)(?(1)\))", re.IGNORECASE
)
_DIGIT = re.compile(rf"[\d{FRACTION_SIGNS}]")
_ONE_AMOUNT = re.compile(rf"\D*?{_DIGIT.pattern}(?:[ ./,–-]*+(?:(?:to|tot|bis|à) )?{_DIGIT.pattern})*+[^\d(,;]*+")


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


def for_one_person(line: str) -> str | None:
    """Return a line without its "per person", where that is about its only amount: "100 g rice per person"."""
    if not (match := _PER_PERSON.search(line)):
        return None
    rest = line[: match.start()] + line[match.end() :]
    return (
        rest.strip(" ,.")
        if _ONE_AMOUNT.fullmatch(line, 0, match.start()) and not _DIGIT.search(line, match.end())
        else None
    )
