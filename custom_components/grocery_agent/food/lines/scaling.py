"""Rewrites the numbers in a line for another number of servings."""

from collections.abc import Iterator
import re

from ...locale import Language
from ..amounts.numerals import write_quantity
from ..amounts.rounding import measurable
from ..languages import line_words
from .amounts import AmountReader
from .cleaning import clean_line
from .figures import Figure
from .notes import figures_to_scale
from .syntax import SYNTAX, Syntax

type _Edit = tuple[int, int, str]

_NAME_END = re.compile(r" ?(?:$|[,;(])")


def scale_text(
    text: str, factor: float, language: Language, counted: tuple[str, str] | None, *, rounded: bool = False
) -> str:
    """Return a line with its amounts multiplied, and perhaps rounded for a cook. Sizes and temperatures stay."""
    syntax = SYNTAX[language]
    line = clean_line(text)
    reader = AmountReader(line, syntax)
    measure = reader.read()
    edits: list[_Edit] = []
    restated = (figure for figure in measure.restated if figure.match["unit"] not in line_words("size_counts"))
    for figure in (measure.main, *measure.added, *restated, *figures_to_scale(reader, measure, syntax)):
        values = [value * factor for value in (figure.low or 1, figure.high) if value]
        if rounded:
            values = list(dict.fromkeys(measurable(value, figure.unit) for value in values))
        edits += _rewrite(figure, values, syntax)
        if figure is measure.main and counted and figure.low and measure.end == len(line):
            edits += _renumber(reader.lower, measure.start, counted, syntax, is_plural=values[-1] > 1)
    for start, end, replacement in sorted(edits, reverse=True):
        line = line[:start] + replacement + line[end:]
    return line


def _renumber(lower: str, start: int, counted: tuple[str, str], syntax: Syntax, *, is_plural: bool) -> Iterator[_Edit]:
    """Put a counted food, or the unit that ends its name, in the singular or the plural."""
    stops = (_NAME_END.search(lower, start), *syntax.note_start.finditer(lower, start))
    clause_end = stops[0].start() if stops[0] else len(lower)
    for end in sorted({stop.start() for stop in stops if stop and stop.start() <= clause_end}, reverse=True):
        name = lower[start:end]
        ending = syntax.portion_ending.search(name)
        for forms, edge in ((counted, r"(?<!\w)"), (ending and syntax.inflections.get(ending[1]), "")):
            if forms and (match := re.search(rf"{edge}{re.escape(forms[not is_plural].lower())}$", name)):
                # The first letter keeps its case.
                yield start + match.start() + 1, end, forms[is_plural][1:]
                return


def _rewrite(figure: Figure, values: list[float], syntax: Syntax) -> Iterator[_Edit]:
    match = figure.match
    number = "-".join(write_quantity(value, figure.unit, syntax.decimal_mark) for value in values)
    if figure.low is not None:
        yield match.start("low"), max(map(match.end, ("low", "high", "ordinal", "times"))), number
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
