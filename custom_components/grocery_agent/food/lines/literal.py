"""Reads lines in an unsupported language without the vocabulary, which would take French pommes for chips."""

from collections.abc import Iterable
from functools import cache
import re

from ...limits import MAX_LINE_CHARS
from ..amounts.numerals import NUMBER, parse_quantity
from ..amounts.units import METRIC_UNITS
from ..languages import load_unsupported_languages
from .cleaning import clean_line
from .ingredient import Ingredient

_FEWEST_COMMON_WORDS = 2


def is_unsupported_language(words: Iterable[str], known_otherwise: int) -> bool:
    """Return whether a recipe has more common words of an unsupported language than it has of a supported one."""
    found = {word.replace("’", "'") for word in words}
    needed = max(known_otherwise + 1, _FEWEST_COMMON_WORDS)
    return any(len(found.intersection(file["common"].split())) >= needed for file in load_unsupported_languages())


def read_literally(text: str) -> Ingredient:
    """Return a line's amount and its name as written. Only basics such as salt get a food."""
    if len(text) > MAX_LINE_CHARS or not (match := _line().fullmatch(clean_line(text))) or not match["name"].strip():
        return Ingredient(text=text, name=text)
    index = next((index for index in range(len(_units())) if match[f"unit{index}"]), None)
    unit, _, tinned = (None, None, "") if index is None else _units()[index]
    quantity = parse_quantity(match["low"], unit) if match["low"] else 1.0 if match["one"] or unit else None
    name = match["name"].strip()
    # Tinned tomatoes are another product than tomatoes. A longer name mostly says so itself: tomates pelées.
    if unit == "can" and " " not in name:
        name = tinned.format(name)
    basics = (file["basics"].get(name.lower()) for file in load_unsupported_languages())
    return Ingredient(
        text=text,
        name=name,
        quantity=quantity or None,
        quantity_max=parse_quantity(match["high"], unit) if match["high"] else None,
        unit=unit if quantity else None,
        note=match["note"].strip(" ,()") or None,
        food=next(filter(None, basics), None),
        written=(quantity, match["unit"]),
    )


@cache
def _units() -> list[tuple[str, str, str]]:
    """Return each unit's id and pattern, with its language's name for something tinned. Symbols need no language."""
    words = (
        (unit, pattern, file["tinned"])
        for file in load_unsupported_languages()
        for unit, pattern in file["units"].items()
    )
    return [*((symbol, symbol, "") for symbol in sorted(METRIC_UNITS)), *words]


@cache
def _line() -> re.Pattern[str]:
    one, ranges, of = ("|".join(file[key] for file in load_unsupported_languages()) for key in ("one", "ranges", "of"))
    units = "|".join(f"(?P<unit{index}>{pattern})" for index, (_, pattern, _) in enumerate(_units()))
    return re.compile(
        rf"(?:(?P<low>{NUMBER})(?: ?(?:{ranges}|-) ?(?P<high>{NUMBER}))? ?|(?P<one>{one}) )?"
        rf"(?:(?P<unit>{units})\.? )?(?:{of})?(?P<name>[^,(]+)(?P<note>.*)",
        re.IGNORECASE,
    )
