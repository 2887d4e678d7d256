"""Reads a shop's pack sizes."""

from dataclasses import dataclass
from functools import cache
import math
import re

from ...limits import MAX_LINE_CHARS
from ...locale import ENGLISH, LANGUAGES, load_words
from ..languages import entries_of, line_words
from ..lines.amounts import lowered
from ..lines.syntax import LETTER, SYNTAX, any_of
from .amount import Amount, BaseUnit
from .numerals import DECIMAL, parse_quantity
from .units import EXACT_UNITS, LENGTHS, UNITS, Kind, units_of

# Shops sell nothing by the milligram or decagram: "500 mg" is a dose, and "1 dag" a day.
_SOLD_UNITS = EXACT_UNITS - {"mg", "dag"}
# The shops that sell by the pint are British.
_ONE_OF = {unit: UNITS[unit].amount for unit in EXACT_UNITS} | {"pint": Amount(568, BaseUnit.MILLILITRE)}
_COUNTED_UNITS = units_of(Kind.WHOLE, Kind.PACK, Kind.PORTION) - LENGTHS - {"batch"}

_START = r"(?<![0-9])(?<![0-9][.,])"
_END = rf"(?![0-9]|(?!x ?[0-9]){LETTER})"
_TIMES = r"(?P<times>(?:[0-9]{1,3} ?[x×*] ?){0,3})"
_WHOLE = "[0-9]{1,4}"


class _Patterns:
    """The patterns for a size in any language."""

    def __init__(self) -> None:
        self.units = SYNTAX[ENGLISH].units | {
            word: unit
            for language in LANGUAGES
            for unit, listing in load_words(language, "lines")["label_units"].items()
            for word in entries_of(listing)
        }
        unit = any_of(word for word, unit in self.units.items() if unit in _SOLD_UNITS)
        pieces = {word for word, unit in self.units.items() if unit in _COUNTED_UNITS}
        each = any_of(word for word in line_words("each") if len(word) < 3)
        dozen = any_of(word for word, value in SYNTAX[ENGLISH].multipliers.items() if value == 12)
        per, suffix = _label("per"), _label("piece_suffixes")

        self.unit_price = re.compile(
            rf"\(1 ?\w+ *=[^)]*\)|[€£₹$] ?[0-9.,]+ ?(?:/|{per} ) ?[0-9]* ?{LETTER}+|[0-9.,]+ ?€ ?/ ?\w+"
        )
        self.weight = re.compile(
            rf"{_START}{_TIMES}(?P<number>{DECIMAL})(?P<range> ?- ?{DECIMAL})? ?(?P<unit>{unit}){_END}"
            rf"(?! {_label('nutrients')})(?:\.? ?[x×] ?(?P<after>{_WHOLE}){_END})?"
        )
        self.count = re.compile(
            rf"{_START}{_TIMES}(?P<number>{_WHOLE})"
            rf"(?:(?: \+ |\+)(?P<free>{_WHOLE})|(?: ?- ?| {_label('ranges')} ){_WHOLE})?(?: x)?[ -]?"
            rf"(?:(?P<dozen>{dozen})|(?P<word>{_label('pieces', *pieces)}|(?<! ){suffix})){_END}"
            rf"|{_label('pack_of')} (?P<packed>{_WHOLE}){_END}"
        )
        self.size_of_each = re.compile(rf"\.? \(?{each} (?:{_label('about')}\.? )?")
        self.multipack = re.compile(rf"{_START}([0-9]{{1,2}})(?:{suffix})?[ -]?{_label('packs')}\b(?! \()")
        self.by_weight = re.compile(rf"{per} (?P<unit>{unit})")
        self.one_piece = re.compile(rf"(?:{per} )?{_label('singles', *pieces)}")
        self.bare_count = re.compile(rf"(?:{_label('at_least')} )?({_WHOLE})")


_patterns = cache(_Patterns)


def _label(key: str, *more: str) -> str:
    """Return a pattern for any language's words under a key of `[labels]`, or for one of the further words."""
    return any_of(line_words(key, "labels").union(more))


@dataclass(frozen=True, slots=True)
class PackSize:
    """What one pack holds."""

    amount: Amount
    # How many things are in it, where the shop says so.
    pieces: int | None = None


def parse_size(text: str | None) -> PackSize | None:
    """Return the size that a shop's size text or product name states. Of a range, the lower end counts."""
    lower = " ".join(_patterns().unit_price.sub(" ", lowered((text or "")[:MAX_LINE_CHARS])).split())
    weight = min(_patterns().weight.finditer(lower), key=_is_body_weight, default=None)
    count = _find_count(lower)
    size: PackSize | None
    if weight and not (count and _is_body_weight(weight)):
        size = _by_weight(lower, weight, count)
    elif count:
        size = _counted(_pieces(count))
    else:
        size = _unnumbered(lower)
    return size if size and size.amount.quantity > 0 else None


def without_size(text: str) -> str:
    """Return a name in lower case, with a comma in the place of each weight, volume and number of pieces."""
    return _patterns().count.sub(",", _patterns().weight.sub(",", lowered(text[:MAX_LINE_CHARS])))


def _is_body_weight(weight: re.Match[str]) -> bool:
    """Return whether a weight may be the baby's or the dog's, as in "nappies 4-8 kg, 44 pieces"."""
    return bool(weight["range"]) and _patterns().units[weight["unit"]] == "kg"


def _find_count(lower: str) -> re.Match[str] | None:
    """Return the count of pieces: in "1 pack (32 pieces)" the second."""
    return max(_patterns().count.finditer(lower), key=_pieces, default=None)


def _multiplier(match: re.Match[str]) -> int:
    return math.prod(map(int, re.findall("[0-9]+", match["times"] or "")))


def _pieces(count: re.Match[str]) -> int:
    number = int(count["number"] or count["packed"]) + int(count["free"] or 0)
    return _multiplier(count) * number * (12 if count["dozen"] else 1)


def _counted(pieces: int) -> PackSize:
    return PackSize(Amount(pieces, BaseUnit.COUNT), pieces)


def _by_weight(lower: str, weight: re.Match[str], count: re.Match[str] | None) -> PackSize:
    unit = _patterns().units[weight["unit"]]
    one = _ONE_OF[unit].times(parse_quantity(weight["number"], unit))
    times = _multiplier(weight) * int(weight["after"] or 1)
    if count and times == 1:
        if _patterns().size_of_each.fullmatch(lower, count.end(), weight.start()):
            times = _pieces(count)
        elif one.unit is BaseUnit.MILLILITRE and (multipack := _patterns().multipack.search(lower)):
            times = int(multipack[1])
        else:
            # A weight in brackets belongs to the pack before it: "2 x 1 stuk (170 gram)".
            packs = _multiplier(count) if lower.startswith(" (", count.end()) else 1
            return PackSize(_rounded(one, packs), _pieces_within(count, one))
    return PackSize(_rounded(one, times), times if times > 1 else None)


def _pieces_within(count: re.Match[str], whole: Amount) -> int | None:
    """Return the pieces in a weight. "1 pack (500 g)" and "1 l (20 washes)" count something else."""
    is_wrapping = _patterns().units.get(count["word"]) == "pack" and _pieces(count) == 1
    return None if is_wrapping or whole.unit is BaseUnit.MILLILITRE else _pieces(count) or None


def _rounded(amount: Amount, times: int) -> Amount:
    return Amount(round(amount.quantity * times, 3), amount.unit)


def _unnumbered(lower: str) -> PackSize | None:
    """Return the size of a text that is all size, but has no number or no unit: "per kg", "each", "4"."""
    if by_weight := _patterns().by_weight.fullmatch(lower):
        return PackSize(_ONE_OF[_patterns().units[by_weight["unit"]]])
    if bare := _patterns().bare_count.fullmatch(lower):
        return _counted(int(bare[1]))
    return _counted(1) if _patterns().one_piece.fullmatch(lower) else None
