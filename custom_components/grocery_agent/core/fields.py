"""Validators for the fields that several actions share."""

from collections.abc import Callable
from datetime import date
from typing import Any, Final

from homeassistant.helpers import config_validation as cv
import probatio

from ..limits import MAX_LINE_CHARS, MAX_PLAN_DAYS, MAX_SERVINGS, MAX_TEXT_CHARS


def _whole(number: float) -> int:
    # A number selector sends 4.0, but 4.5 stars must not quietly become 4.
    if not number.is_integer():
        raise probatio.Invalid("expected a whole number")
    return int(number)


def whole_number(least: int, most: int) -> Callable[[Any], Any]:
    """Return a validator for a whole number in a range."""
    return probatio.All(probatio.Coerce(float), probatio.Range(min=least, max=most), _whole)


def _text(limit: int) -> Callable[[Any], Any]:
    return probatio.All(cv.string, str.strip, probatio.Length(min=1, max=limit))


DATE: Final = probatio.All(cv.date, probatio.Range(min=date(2000, 1, 1), max=date(2200, 1, 1)))
DAYS: Final = whole_number(1, MAX_PLAN_DAYS)
RATING: Final = whole_number(1, 5)
REVISION: Final = whole_number(0, 2**53)
SERVINGS: Final = probatio.All(probatio.Coerce(float), probatio.Range(min=0.25, max=MAX_SERVINGS))
TEXT: Final = _text(MAX_TEXT_CHARS)
WORDS: Final = _text(MAX_LINE_CHARS)
