"""Rewrites the numbers in a line for another number of servings."""

from collections.abc import Iterator
import re

from ...locale import Language
from ..amounts.numerals import write_quantity
from .amounts import AmountReader, Figure, LineAmount
from .parser import clean_line
from .syntax import SYNTAX, Syntax

type _Edit = tuple[int, int, str]


def scale_text(text: str, factor: float, language: Language, counted: tuple[str, str] | None) -> str:
    """Return a line with its amounts multiplied. Pack sizes, lengths and temperatures stay."""
    syntax = SYNTAX[language]
    line = clean_line(text)
    measure = AmountReader(line, syntax).read()
    figures = (measure.main, *measure.added, *measure.restated)
    edits = [edit for figure in figures for edit in _rewrite(line, figure, factor, syntax)]
    if counted and measure.main.low and measure.end == len(line):
        edits += _renumber(line, measure, factor, counted)
    for start, end, replacement in sorted(edits, reverse=True):
        line = line[:start] + replacement + line[end:]
    return line


def _renumber(line: str, measure: LineAmount, factor: float, counted: tuple[str, str]) -> Iterator[_Edit]:
    """Put a counted food in the singular or the plural."""
    is_plural = (measure.main.high or measure.main.low or 1) * factor > 1
    wrong, right = counted if is_plural else counted[::-1]
    after = measure.start
    name = re.compile(rf"(?<!\w){re.escape(wrong)}(?= ?$|[,;]| \()", re.IGNORECASE).search(line, after)
    if name and "," not in line[after : name.start()] and "(" not in line[after : name.start()]:
        yield name.start() + 1, name.end(), right[1:]


def _rewrite(line: str, figure: Figure, factor: float, syntax: Syntax) -> Iterator[_Edit]:
    match = figure.match
    values = [value * factor for value in (figure.low or 1, figure.high) if value]
    number = "-".join(write_quantity(value, figure.unit, syntax.decimal_mark) for value in values)
    if figure.low is not None:
        yield match.start("low"), max(match.end("low"), match.end("high"), match.end("times")), number
    elif figure.unit:
        yield match.end("hedge"), match.end("hedge"), f"{number} "
    if figure.low and match["half"]:
        yield *match.span("half"), ""
    if (
        figure.unit
        and (forms := syntax.inflections.get(match["unit"]))
        and match.end("unit") in (match.end(), match.start("half"))
    ):
        yield *match.span("unit"), forms[values[-1] > 1]
