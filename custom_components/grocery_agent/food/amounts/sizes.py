"""Reads a shop's pack sizes."""

from dataclasses import dataclass
import math
import re

from ...limits import MAX_LINE_CHARS
from ...locale import ENGLISH
from ..lines.amounts import lowered
from ..lines.words import LETTER, LEXICONS, WORDS, any_of, phrases
from .amount import Amount, BaseUnit
from .numerals import DECIMAL, read_number
from .units import EXACT_UNITS, LENGTHS, UNITS, Kind, units_of

_SPELLINGS = LEXICONS[ENGLISH].units | {
    word: unit for words in WORDS.values() for unit, listing in words.shop_units.items() for word in phrases(listing)
}
# Shops sell nothing by the milligram or decagram: "500 mg" is a dose, and "1 dag" a day.
_UNIT_OF = {word: unit for word, unit in _SPELLINGS.items() if unit in EXACT_UNITS - {"mg", "dag"}}
# The shops that sell by the pint are British.
_ONE_OF = {unit: UNITS[unit].amount for unit in EXACT_UNITS} | {"pint": Amount(568, BaseUnit.MILLILITRE)}
_COUNTED_UNITS = units_of(Kind.WHOLE, Kind.PACK, Kind.PORTION) - LENGTHS - {"batch"}
_PIECES = {word for word, unit in _SPELLINGS.items() if unit in _COUNTED_UNITS}
_COUNT_WORDS = _PIECES.union(*(phrases(words.shop_pieces) for words in WORDS.values()))
_SINGLES = _PIECES.union(*(phrases(words.shop_singles) for words in WORDS.values()))
_EACH = any_of(phrase for words in WORDS.values() for phrase in phrases(words.each) if len(phrase) < 3)
_DOZEN = any_of(word for word, value in LEXICONS[ENGLISH].multipliers.items() if value == 12)

_START = r"(?<![0-9])(?<![0-9][.,])"
_END = rf"(?![0-9]|(?!x ?[0-9]){LETTER})"
_TIMES = r"(?P<times>(?:[0-9]{1,3} ?[x×*] ?){0,3})"
_WHOLE = "[0-9]{1,4}"
_UNIT_PRICE = re.compile(rf"\(1 ?\w+ *=[^)]*\)|[€£₹$] ?[0-9.,]+ ?(?:/|per ) ?[0-9]* ?{LETTER}+|[0-9.,]+ ?€ ?/ ?\w+")
_WEIGHT = re.compile(
    rf"{_START}{_TIMES}(?P<number>{DECIMAL})(?P<range> ?- ?{DECIMAL})? ?(?P<unit>{any_of(_UNIT_OF)}){_END}"
    rf"(?! (?:prote|eiwit|eiweiß))(?:\.? ?[x×] ?(?P<after>{_WHOLE}){_END})?"
)
_COUNT = re.compile(
    rf"{_START}{_TIMES}(?P<number>{_WHOLE})(?:(?: \+ |\+)(?P<free>{_WHOLE})|(?: ?- ?| of | or ){_WHOLE})?(?: x)?[ -]?"
    rf"(?:(?P<dozen>{_DOZEN})|(?P<word>{any_of(_COUNT_WORDS)})(?<! s)(?<! er)){_END}|pack of (?P<packed>{_WHOLE}){_END}"
)
_SIZE_OF_EACH = re.compile(rf"\.? \(?{_EACH} (?:ca\.? |circa )?")
_MULTIPACK = re.compile(rf"{_START}([0-9]{{1,2}})(?:er)?[ -]?(?:pack|pak|pk)\b(?! \()")
_BY_WEIGHT = re.compile(rf"(?:per|pro|je) (?P<unit>{any_of(_UNIT_OF)})")
_ONE_PIECE = re.compile(rf"(?:per |pro |je )?{any_of(_SINGLES)}")
_BARE_COUNT = re.compile(rf"(?:min(?:imum)? )?({_WHOLE})")


@dataclass(frozen=True, slots=True)
class PackSize:
    """What one pack holds."""

    amount: Amount
    # How many things are in it, where the shop says so.
    pieces: int | None = None


def parse_size(text: str | None) -> PackSize | None:
    """Return the size that a shop's size text or product name states. Of a range, the lower end counts."""
    lower = " ".join(_UNIT_PRICE.sub(" ", lowered((text or "")[:MAX_LINE_CHARS])).split())
    weight = min(_WEIGHT.finditer(lower), key=_is_body_weight, default=None)
    count = _find_count(lower)
    size: PackSize | None
    if weight and not (count and _is_body_weight(weight)):
        size = _weighed(lower, weight, count)
    elif count:
        size = _counted(_pieces(count))
    else:
        size = _unnumbered(lower)
    return size if size and size.amount.quantity > 0 else None


def _is_body_weight(weight: re.Match[str]) -> bool:
    """Return whether a weight may be the baby's or the dog's, as in "nappies 4-8 kg, 44 pieces"."""
    return bool(weight["range"]) and _UNIT_OF[weight["unit"]] == "kg"


def _find_count(lower: str) -> re.Match[str] | None:
    """Return the count of pieces: in "1 pack (32 pieces)" the second."""
    return max(_COUNT.finditer(lower), key=_pieces, default=None)


def _multiplier(match: re.Match[str]) -> int:
    return math.prod(map(int, re.findall("[0-9]+", match["times"] or "")))


def _pieces(count: re.Match[str]) -> int:
    number = int(count["number"] or count["packed"]) + int(count["free"] or 0)
    return _multiplier(count) * number * (12 if count["dozen"] else 1)


def _counted(pieces: int) -> PackSize:
    return PackSize(Amount(pieces, BaseUnit.COUNT), pieces)


def _weighed(lower: str, weight: re.Match[str], count: re.Match[str] | None) -> PackSize:
    unit = _UNIT_OF[weight["unit"]]
    one = _ONE_OF[unit].times(read_number(weight["number"], unit))
    times = _multiplier(weight) * int(weight["after"] or 1)
    if count and times == 1:
        if _SIZE_OF_EACH.fullmatch(lower, count.end(), weight.start()):
            times = _pieces(count)
        elif one.unit is BaseUnit.MILLILITRE and (multipack := _MULTIPACK.search(lower)):
            times = int(multipack[1])
        else:
            # A weight in brackets belongs to the pack before it: "2 x 1 stuk (170 gram)".
            packs = _multiplier(count) if lower.startswith(" (", count.end()) else 1
            return PackSize(_rounded(one, packs), _pieces_within(count, one))
    return PackSize(_rounded(one, times), times if times > 1 else None)


def _pieces_within(count: re.Match[str], whole: Amount) -> int | None:
    """Return the pieces in a weight. "1 pack (500 g)" and "1 l (20 washes)" count something else."""
    is_wrapping = _SPELLINGS.get(count["word"]) == "pack" and _pieces(count) == 1
    return None if is_wrapping or whole.unit is BaseUnit.MILLILITRE else _pieces(count) or None


def _rounded(amount: Amount, times: int) -> Amount:
    return Amount(round(amount.quantity * times, 3), amount.unit)


def _unnumbered(lower: str) -> PackSize | None:
    """Return the size of a text that is all size, but has no number or no unit: "per kg", "each", "4"."""
    if by_weight := _BY_WEIGHT.fullmatch(lower):
        return PackSize(_ONE_OF[_UNIT_OF[by_weight["unit"]]])
    if bare := _BARE_COUNT.fullmatch(lower):
        return _counted(int(bare[1]))
    return _counted(1) if _ONE_PIECE.fullmatch(lower) else None
