"""Rewrites the numbers in a line for another number of servings."""

from collections.abc import Iterator

from ..const import Language
from .line_amounts import Figure, find_measure, lowered
from .line_words import LEXICONS, Lexicon
from .lines import tidy
from .numerals import write_decimal, write_fraction
from .units import METRIC_UNITS

type _Edit = tuple[int, int, str]


def scale_text(text: str, factor: float, language: Language) -> str:
    """Return a line with its amounts multiplied. Pack sizes, lengths and temperatures stay."""
    lexicon = LEXICONS[language]
    line = tidy(text)
    measure = find_measure(line, lowered(line), lexicon)
    figures = (measure.main, *measure.added, *measure.restated)
    edits = [edit for figure in figures for edit in _rewrite(line, figure, factor, lexicon)]
    for start, end, replacement in sorted(edits, reverse=True):
        line = line[:start] + replacement + line[end:]
    return line


def _rewrite(line: str, figure: Figure, factor: float, lexicon: Lexicon) -> Iterator[_Edit]:
    match = figure.match
    values = [value * factor for value in (figure.low or 1, figure.high) if value]
    write = write_decimal if figure.unit in METRIC_UNITS else write_fraction
    number = "-".join(write(value, lexicon.decimal_mark) for value in values)
    if figure.low is not None:
        yield match.start("low"), max(match.end("low"), match.end("high"), match.end("times")), number
    elif figure.unit:
        yield match.end("hedge"), match.end("hedge"), f"{number} "
    if figure.unit and (forms := lexicon.inflections.get(match["unit"])) and match.end("unit") == match.end():
        yield *match.span("unit"), forms[values[-1] > 1]
