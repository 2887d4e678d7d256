"""Units as people type them beside a quantity."""

from functools import lru_cache

from ..food.amounts.amount import Amount
from ..food.amounts.sizes import parse_size
from ..food.amounts.units import PIECE, UNITS, Kind
from ..food.lines.words import LEXICONS
from .problem import FaultError
from .words import keyword

# Shops' words for "one of what we sell", which recipes have no use for.
_PACKS = frozenset({"x", "ea", "each", "item", "items", "unit", "units"})
_UNITS = {
    **{keyword(word): unit for lexicon in reversed(LEXICONS.values()) for word, unit in lexicon.units.items()},
    **{unit: unit for unit in UNITS},
    "count": PIECE,
}


@lru_cache(maxsize=256)
def read_unit(text: str) -> Amount | None:
    """Return what one of a unit comes to, or None for a pack of unknown size. A size such as "500 g" is a unit too."""
    if any(character.isdigit() for character in text):
        if (size := parse_size(text)) and size.amount.quantity > 0:
            return size.amount
        raise FaultError("files.unknown_unit", value=text)
    word = keyword(text).removeprefix("per ").removeprefix("pro ")
    if word in _PACKS:
        return None
    if word not in _UNITS:
        raise FaultError("files.unknown_unit", value=text)
    unit = UNITS[_UNITS[word]]
    return None if unit.kind is Kind.PACK else unit.amount
