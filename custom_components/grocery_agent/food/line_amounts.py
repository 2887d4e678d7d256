"""Finds the amount in an ingredient line."""

from dataclasses import dataclass, field
import re

from .line_words import Lexicon
from .numerals import read_number
from .units import EXACT_UNITS, LENGTHS, MEASURED_UNITS, PACK_UNITS, PIECE, UNITS

# Each swap keeps the length, so a position in the lower text is one in the line.
_PLAIN_SIGNS = str.maketrans(dict.fromkeys("–—‑‐−", "-") | {"İ": "i", "［": "[", "（": "(", "）": ")"})
_SECOND_FIGURE = re.compile(r" ?(?P<open>[(\[]) ?| ?(?P<slash>[/|=]) ?|[ -]")
_CLOSE = re.compile(r"[^()\[\]]*[)\]]")
_FIGURE_ENDS = re.compile(r" ?(?:$|[,;()\[\]])")
_DIGIT = re.compile(r"(?<![\w.,/-])[\d½⅓⅔¼¾]")
_WORD = re.compile(r"[^\W\d]+")
# A bare number above this that follows a name is a grade, such as "Mehl 405".
_MAX_TRAILING_COUNT = 48


@dataclass(slots=True)
class Figure:
    """A number or a range, a unit, or both, and where they stand."""

    low: float | None
    high: float | None
    unit: str | None
    match: re.Match[str]

    @property
    def in_base_units(self) -> float:
        """Return the upper end in grams, millilitres or pieces."""
        return (self.high or self.low or 1) * UNITS[self.unit or PIECE].amount.quantity


@dataclass(slots=True)
class Measure:
    """All that a line says about how much."""

    main: Figure
    # The part of the line that holds the name and the notes.
    start: int
    end: int
    # "2 tins of 400 g".
    each: Figure | None = None
    # "1 lb 2 oz".
    added: list[Figure] = field(default_factory=list)
    # "1 cup (175 g)".
    restated: list[Figure] = field(default_factory=list)
    # The figure whose unit names the container or portion: the last in "2 x 400 g tins".
    holder: Figure | None = None
    # What stands outside the name's part and is no amount: "juice of".
    aside: tuple[int, int] = (0, 0)


def lowered(line: str) -> str:
    """Return a line in the spelling that the patterns expect."""
    return line.lower() if line.isascii() else line.translate(_PLAIN_SIGNS).lower()


def read_figure(line: str, lower: str, position: int, lexicon: Lexicon) -> Figure:
    """Return the figure at a position. It has no number and no unit where there is none."""
    match = lexicon.figure.match(lower, position)
    assert match  # Every part of the pattern is optional.
    low, high, times, word = match.group("low", "high", "times", "unit")
    unit = None
    if word:
        unit = lexicon.units.get(line[match.start("unit")] if word == "t" else word.replace(".", ""))
    if not low:
        return Figure(None, None, unit, match)
    factor = lexicon.multipliers[times] if times else 1
    first = (lexicon.numbers.get(low) or read_number(low, unit)) * factor
    second = (lexicon.numbers.get(high) or read_number(high, unit)) * factor if high else 0
    return Figure(float(first), float(second) if second > first else None, unit, match)


def find_measure(line: str, lower: str, lexicon: Lexicon) -> Measure:
    """Return a line's amount, wherever it stands."""
    main = read_figure(line, lower, 0, lexicon)
    if main.low is not None:
        if _stands_alone(lower, main):
            return _extend(Measure(main, main.match.end(), len(line)), line, lower, lexicon)
    elif found := _find_inside(line, lower, main.match.end("hedge"), lexicon):
        return found
    elif main.unit and (main.unit not in MEASURED_UNITS or lower.startswith(" of ", main.match.end())):
        return _extend(Measure(main, main.match.end(), len(line)), line, lower, lexicon)
    return Measure(Figure(None, None, None, main.match), main.match.end("hedge"), len(line))


def _stands_alone(lower: str, figure: Figure) -> bool:
    """Tell an amount from a number that is part of a name: "5-spice", "70% chocolate", "00 flour", "7up"."""
    if figure.unit:
        return True
    end = figure.match.end()
    after = lower[end : end + 4]
    if after.lstrip().startswith("%") or figure.match["low"] == "00":
        return False
    return not after or after[0] in " ([,:" or after[:2] in ("- ", ". ") or (len(after) == 4 and after.isalpha())


def _extend(measure: Measure, line: str, lower: str, lexicon: Lexicon) -> Measure:
    """Take in the figures that follow the first."""
    main = measure.main
    measure.holder = main if main.unit else None
    if _DIGIT.search(lower, measure.start) or "/" in lower or main.match["by"] or main.low != 1:
        while _take_next(measure, line, lower, lexicon):
            pass
    if main.unit is None or main.unit in EXACT_UNITS or main.unit in LENGTHS:
        _take_holder(measure, line, lower, lexicon)
    if not measure.each and not measure.restated and main.unit not in EXACT_UNITS:
        _take_later(measure, line, lower, lexicon)
    return measure


def _take_next(measure: Measure, line: str, lower: str, lexicon: Lexicon) -> bool:
    """Take in one figure that directly follows, and say whether there was one."""
    main = measure.main
    plus = lexicon.plus.match(lower, measure.start)
    gap = _SECOND_FIGURE.match(lower, measure.start)
    position = plus.end() if plus else gap.end() if gap else measure.start
    if not (position > measure.start or main.match["by"]):
        return False
    figure = read_figure(line, lower, position, lexicon)
    if figure.low is None or figure.unit is None:
        return False
    end = figure.match.end()
    bracketed = bool(gap and gap["open"])
    if bracketed:
        if not (close := _CLOSE.match(lower, end)):
            return False
        end = close.end()
    if main.unit not in MEASURED_UNITS and figure.unit in MEASURED_UNITS:
        if not measure.each and not measure.restated:
            _take_size(measure, figure, lower, lexicon, per_piece=main.unit is None)
    elif bracketed or measure.restated or (gap and gap["slash"]):
        measure.restated.append(figure)
    elif not _take_sum_or_range(measure, figure, lower[measure.start : position]):
        return False
    measure.start = end
    return True


def _take_sum_or_range(measure: Measure, figure: Figure, gap: str) -> bool:
    """Take in the second figure of "1 lb 2 oz" or "1 2-inch piece"."""
    main = measure.main
    if main.unit is None:
        measure.aside = figure.match.span()
    elif figure.unit and UNITS[figure.unit].amount.unit is UNITS[main.unit].amount.unit and "-" not in gap:
        measure.added.append(figure)
    elif figure.unit in MEASURED_UNITS:
        measure.restated.append(figure)
    else:
        return False
    return True


def _take_holder(measure: Measure, line: str, lower: str, lexicon: Lexicon) -> None:
    """Take in the container of "400 g tin", or a unit that is written twice."""
    main = measure.main
    if main.unit is None and measure.start == main.match.end():
        return
    figure = read_figure(line, lower, measure.start, lexicon)
    if figure.unit is None or figure.low is not None or _FIGURE_ENDS.match(lower, figure.match.end()):
        return
    if main.unit is None or figure.unit in PACK_UNITS or figure.unit in (main.unit, PIECE):
        measure.holder = figure
        measure.start = figure.match.end()


def _take_later(measure: Measure, line: str, lower: str, lexicon: Lexicon) -> None:
    """Take in a weight that stands further on: "2 blikken kikkererwten (à 400 g)"."""
    if not (digit := _DIGIT.search(lower, measure.start)):
        return
    figure = read_figure(line, lower, digit.start(), lexicon)
    if figure.low is None or figure.unit not in EXACT_UNITS:
        return
    between = _WORD.findall(lower, measure.start, digit.start())
    if lexicon.alternatives.isdisjoint(between[-2:]) and not lexicon.plus.search(lower, digit.start() - 5, digit.end()):
        _take_size(measure, figure, lower, lexicon, per_piece=False)
        if not between or (len(between) == 1 and between[0] in lexicon.each | lexicon.of):
            measure.start = figure.match.end() if "(" not in lower[measure.start : digit.start()] else measure.start


def _take_size(measure: Measure, figure: Figure, lower: str, lexicon: Lexicon, *, per_piece: bool) -> None:
    """Take in a weight as that of each piece or of all together."""
    start, end = figure.match.span()
    around = _WORD.findall(lower, 0, start)[-2:] + _WORD.findall(lower, end)[:2]
    if measure.main.unit not in MEASURED_UNITS and (
        per_piece or measure.main.unit in PACK_UNITS or not lexicon.each.isdisjoint(around)
    ):
        measure.each = figure
    else:
        measure.restated.append(figure)


def _find_inside(line: str, lower: str, start: int, lexicon: Lexicon) -> Measure | None:
    """Return an amount that does not open its line: "juice of 2 limes", "Eggs 2-3"."""
    if not (number := lexicon.inner_number.search(lower, start)):
        return None
    position = number.start()
    before = _WORD.findall(lower, start, position)
    figure = read_figure(line, lower, position, lexicon)
    if not before or figure.low is None or before[-1] in lexicon.grades or not _stands_alone(lower, figure):
        return None
    in_digits = number[0] not in lexicon.numbers
    if not _FIGURE_ENDS.match(lower, figure.match.end()):
        lead = lower[start:position]
        whole = before[:-1] if before[-1] in lexicon.of else before
        if lexicon.parts.issuperset(whole) or (in_digits and lead.endswith(": ")):
            measure = Measure(figure, figure.match.end(), len(line), aside=(start, position))
            return _extend(measure, line, lower, lexicon)
        if figure.unit not in EXACT_UNITS or "," in lead or "(" in lead:
            return None
    if not in_digits or (figure.unit is None and figure.low > _MAX_TRAILING_COUNT) or figure.unit in LENGTHS:
        return None
    holder = figure if figure.unit else None
    return Measure(figure, start, position, holder=holder, aside=(figure.match.end(), len(line)))
