"""Reads and writes numbers as recipes, shops and spreadsheets have them."""

from fractions import Fraction
from functools import lru_cache
import re
from typing import Final
import unicodedata

from .units import METRIC_UNITS

FRACTION_SIGNS: Final = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_FRACTION = rf"(?:[{FRACTION_SIGNS}]|[0-9]{{1,2}} ?[/⁄∕] ?[1-9][0-9]{{0,2}}(?![0-9]))"
DECIMAL: Final = r"(?:[0-9]{1,6}(?:[.,][0-9]{1,17})?|[.][0-9]{1,6})(?![0-9])"
NUMBER: Final = (
    # A plain whole number comes first only because it is by far the commonest.
    rf"(?:[0-9]{{1,6}}(?= ?[b-z])|[0-9]{{1,6}}(?:(?: and | & |[ -]){_FRACTION}|[{FRACTION_SIGNS}])"
    rf"|{_FRACTION}|[1-9](?: 000|['’][0-9]{{3}})|{DECIMAL})"
)

_MIXED = re.compile(rf"(?:([0-9]+)\D*?)??(?:([{FRACTION_SIGNS}])|([0-9]+) ?[/⁄∕] ?([1-9][0-9]*))")
_THOUSANDS_GAP = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")
# By decimal mark. Groups of two are India's.
_DECIMALS = {
    mark: re.compile(
        rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{group}]\d\d)*(?:[{group}]\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:[eE][-+]?\d{1,2})?"
    )
    for mark, group in (".,", ",.")
}
_SIGN_OF = {Fraction(unicodedata.numeric(sign)).limit_denominator(8): sign for sign in "½⅓⅔¼¾⅛⅜⅝⅞"}
# Nobody writes three decimals of these, so "1.250" is more than a thousand of them.
_SMALL_UNITS = frozenset({"mg", "g", "ml"})
_CLOSE_ENOUGH = 0.02


def parse_number(text: str) -> float:
    """Return the value of a whole number, a decimal or a fraction. Raises ValueError for any other text."""
    return parse_quantity(text.strip())


@lru_cache(maxsize=512)
def parse_quantity(text: str, unit: str | None = None) -> float:
    """Return the value of a number before a unit, which decides whether "1.250" is more than a thousand."""
    if text.isdecimal():
        return float(text)
    if mixed := _MIXED.fullmatch(text):
        whole, sign, above, below = mixed.groups()
        if not (whole or sign) and len(above) == 2 and "0" < above[1] < below and len(below) == 1:
            # "11/2" is "1 1/2" that lost its space.
            whole, above = above[0], above[1]
        return int(whole or 0) + (unicodedata.numeric(sign) if sign else int(above) / int(below))
    if not (values := decimal_readings(text).values()):
        raise ValueError(f"Not a number: {text!r}")
    return (max if unit in _SMALL_UNITS else min)(values, key=abs)


def decimal_readings(text: str) -> dict[str, float]:
    """Return the value of a text under each decimal mark that fits it: two for "1.250", and none for a word."""
    digits = _THOUSANDS_GAP.sub("", unicodedata.normalize("NFKC", text).strip()).replace("−", "-")
    return {
        mark: float(digits.replace("," if mark == "." else ".", "").replace(",", "."))
        for mark, pattern in _DECIMALS.items()
        if pattern.fullmatch(digits)
    }


def write_quantity(value: float, unit: str | None, decimal_mark: str) -> str:
    """Return a number as it is written before this unit."""
    if unit in METRIC_UNITS:
        return write_decimal(value, decimal_mark, digits=4 if unit in ("kg", "l") else 3)
    return _write_fraction(value, decimal_mark)


def write_decimal(value: float, decimal_mark: str, digits: int = 3) -> str:
    """Return a number with about this many significant digits, all its whole digits and no exponent."""
    magnitude = int(f"{value:e}".partition("e")[2])
    text = f"{value:.{max(digits - 1 - magnitude, 0)}f}"
    return text.rstrip("0").rstrip(".").replace(".", decimal_mark) if "." in text else text


def _write_fraction(value: float, decimal_mark: str) -> str:
    """Return a number as a cook writes it: 2½, 1/16, or a decimal where no simple fraction is near."""
    nearest = Fraction(value).limit_denominator(8 if value >= 1 / 8 else 128)
    if nearest and abs(nearest - value) <= _CLOSE_ENOUGH * min(value, 1):
        whole, part = divmod(nearest, 1)
        if part in _SIGN_OF:
            return f"{whole or ''}{_SIGN_OF[part]}"
        if not part or (not whole and part.numerator == 1):
            return str(nearest)
    return write_decimal(value, decimal_mark, digits=3 if value >= 1 else 2)
