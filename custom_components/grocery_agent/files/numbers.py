"""Numbers as people and spreadsheets write them."""

from collections.abc import Iterable
import re
import unicodedata

from ..limits import MAX_QUANTITY
from .problem import FaultError

_CURRENCY = re.compile(r"[€$£₹¥]|(?<![a-z])(?:euros?|eur|usd|gbp|chf|inr|cad|aud|rs|kr|fr)(?![a-z])\.?", re.IGNORECASE)
_NO_CENTS = re.compile(r"[.,][-–]+$")
_THOUSANDS_GAP = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")
# By decimal mark. Groups of two are India's.
_SPELLINGS = {
    mark: re.compile(
        rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{group}]\d\d)*(?:[{group}]\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:[eE][-+]?\d{1,2})?"
    )
    for mark, group in (".,", ",.")
}


def read_number(text: str, decimal_mark: str | None = None) -> float:
    """Return a number. One such as 1.250 is refused unless the decimal mark is known."""
    readings = _readings(text)
    if not readings:
        raise FaultError("files.not_a_number", value=text)
    if decimal_mark in readings:
        number = readings[decimal_mark]
    elif len(set(readings.values())) == 1:
        number = next(iter(readings.values()))
    else:
        small, large = sorted(readings.values(), key=abs)
        raise FaultError("files.ambiguous_number", value=text, large=f"{large:.0f}", small=f"{small:.4f}")
    return within_limit(number)


def within_limit(number: float) -> float:
    """Return a number, unless no household buys or pays that much."""
    if abs(number) > MAX_QUANTITY:
        raise FaultError("files.number_too_large", value=f"{number:.12g}", limit=MAX_QUANTITY)
    return number


def without_currency(text: str) -> str:
    """Return a price as a bare number: 110 for "€ 110,-", and -2.50 for an accountant's "($2.50)"."""
    bare = _NO_CENTS.sub("", _CURRENCY.sub("", text).strip())
    if bare.startswith("(") and bare.endswith(")"):
        return f"-{bare[1:-1].strip()}"
    if bare.startswith("-") or bare.endswith("-"):
        return f"-{bare.strip('- ')}"
    return bare


def settle_decimal_mark(texts: Iterable[str]) -> str | None:
    """Return the decimal mark that some of these numbers prove and none contradicts."""
    proven = {mark for text in set(texts) if len(readings := _readings(text)) == 1 for mark in readings}
    return proven.pop() if len(proven) == 1 else None


def _readings(text: str) -> dict[str, float]:
    """Return what the text means under each decimal mark that fits it."""
    digits = _THOUSANDS_GAP.sub("", unicodedata.normalize("NFKC", text).strip()).replace("−", "-")
    return {
        mark: float(digits.replace("," if mark == "." else ".", "").replace(",", "."))
        for mark, spelling in _SPELLINGS.items()
        if spelling.fullmatch(digits)
    }
