"""Reads the numbers, prices and units in a file, and refuses what is ambiguous."""

from collections.abc import Iterable
from functools import cache, lru_cache
import re

from ..food.amounts.amount import Amount
from ..food.amounts.numerals import decimal_readings
from ..food.amounts.sizes import parse_size
from ..food.amounts.units import PIECE, UNITS, Kind
from ..food.lines.syntax import SYNTAX
from ..limits import MAX_QUANTITY
from ..locale import LANGUAGES
from .problem import ContentError
from .words import keyword, keywords

_NO_CENTS = re.compile(r"[.,][-–]+$")


def read_number(text: str, decimal_mark: str | None = None) -> float:
    """Return a number. One such as 1.250 is refused unless the decimal mark is known."""
    readings = decimal_readings(text)
    if not readings:
        raise ContentError("files.not_a_number", value=text)
    if decimal_mark in readings:
        return within_limit(readings[decimal_mark])
    small, *larger = sorted(set(readings.values()), key=abs)
    if larger:
        raise ContentError("files.ambiguous_number", value=text, large=f"{larger[0]:.0f}", small=f"{small:.4f}")
    return within_limit(small)


def infer_decimal_mark(texts: Iterable[str]) -> str | None:
    """Return the decimal mark that some of these numbers prove and none contradicts."""
    proven = {mark for text in set(texts) if len(readings := decimal_readings(text)) == 1 for mark in readings}
    return proven.pop() if len(proven) == 1 else None


def within_limit(number: float) -> float:
    """Return a number, or raise if it is more than any household buys or pays."""
    if abs(number) > MAX_QUANTITY:
        raise ContentError("files.number_too_large", value=f"{number:.12g}", limit=MAX_QUANTITY)
    return number


def without_currency(text: str) -> str:
    """Return a price as a bare number: 110 for "€ 110,-", and -2.50 for an accountant's "($2.50)"."""
    bare = _NO_CENTS.sub("", _currency_pattern().sub("", text).strip())
    if bare.startswith("(") and bare.endswith(")"):
        return f"-{bare[1:-1].strip()}"
    if bare.startswith("-") or bare.endswith("-"):
        return f"-{bare.strip('- ')}"
    return bare


@lru_cache(maxsize=256)
def read_unit(text: str) -> Amount | None:
    """Return the amount in one of a unit, or None for a pack of unknown size. A size such as "500 g" is a unit too."""
    if any(character.isdigit() for character in text):
        if (size := parse_size(text)) and size.amount.quantity > 0:
            return size.amount
        raise ContentError("files.unknown_unit", value=text)
    word = keyword(text)
    first, _, rest = word.partition(" ")
    if rest and first in keywords("files", "per"):
        word = rest
    if word in keywords("files", "packs"):
        return None
    if word not in _unit_ids():
        raise ContentError("files.unknown_unit", value=text)
    unit = UNITS[_unit_ids()[word]]
    return None if unit.kind is Kind.PACK else unit.amount


@cache
def _currency_pattern() -> re.Pattern[str]:
    return re.compile(rf"[€$£₹¥]|(?<![a-z])(?:{'|'.join(keywords('files', 'currencies'))})(?![a-z])\.?", re.IGNORECASE)


@cache
def _unit_ids() -> dict[str, str]:
    """Return the unit for each word that recipes use, and for the ids that we write to the ledger."""
    words = {keyword(word): unit for language in reversed(LANGUAGES) for word, unit in SYNTAX[language].units.items()}
    return words | {unit: unit for unit in UNITS} | {"count": PIECE}


def int_if_whole(number: float) -> float:
    """Return 4.0 as 4, which is how it is then written."""
    return int(number) if number.is_integer() else number
