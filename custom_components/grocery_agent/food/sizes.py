"""Reads a shop's pack sizes."""

from dataclasses import dataclass
import math
import re

from ..const import Language
from ..limits import MAX_LINE_CHARS
from .amount import Amount, BaseUnit
from .line_amounts import lowered
from .line_words import LEXICONS, any_of
from .numerals import DECIMAL, read_number
from .units import EXACT_UNITS, UNITS

_UNIT_OF = {word: unit for word, unit in LEXICONS[Language.EN].units.items() if unit in EXACT_UNITS}
_WEIGHT = re.compile(rf"((?:\d+ ?x ?)*)({DECIMAL}) ?({any_of(_UNIT_OF)})\b(?: ?x ?(\d+))?")
_COUNT = re.compile(r"(\d+)[ -]?(?:x )?(?:st|pie|pc|pack|s\b|bos|krop|zak)")


@dataclass(frozen=True, slots=True)
class PackSize:
    """What one pack holds."""

    amount: Amount
    # How many things are in it, where the shop says so.
    pieces: int | None = None


def parse_size(text: str | None) -> PackSize | None:
    """Return the size that a shop's size text or product name states."""
    lower = lowered((text or "")[:MAX_LINE_CHARS])
    count = _COUNT.search(lower)
    pieces = int(count[1]) if count else None
    if weight := _WEIGHT.search(lower):
        unit = _UNIT_OF[weight[3]]
        times = math.prod(map(int, re.findall(r"\d+", weight[1]))) * int(weight[4] or 1)
        return PackSize(UNITS[unit].amount.times(read_number(weight[2], unit) * times), times if times > 1 else pieces)
    return PackSize(Amount(pieces, BaseUnit.COUNT), pieces) if pieces else None
