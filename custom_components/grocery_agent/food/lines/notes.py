"""Finds the amounts in a line's notes: "plus 20 g for the tin", "(about 1 cup)", "(2 for the dough)"."""

from collections.abc import Iterator
import re

from ..amounts.units import LENGTHS, MEASURED_UNITS, PACK_UNITS, PIECE
from .amounts import AmountReader
from .figures import Figure, LineAmount
from .syntax import LETTER, Syntax

# The next two words of a clause, or its end.
_FOLLOWING = re.compile(rf" ?(?:(?P<end>$|[,;/)\]])|(?P<word>{LETTER}+)(?: (?P<second>{LETTER}+))?)")


def extra_amount(reader: AmountReader, measure: LineAmount, syntax: Syntax) -> tuple[float, str | None] | None:
    """Return the quantity and unit that a note adds to the line's own."""
    if not syntax.plus_sign.search(reader.lower, measure.start):
        return None
    for figure, lead, _ in _figures_of_the_food(reader, measure, syntax):
        if lead["plus"]:
            # "3 cloves of garlic, plus 1 to rub" counts cloves.
            own = measure.unit_figure.unit if measure.unit_figure else None
            unit = figure.unit or (None if own in MEASURED_UNITS else own)
            return figure.high or figure.low or 1, None if unit == PIECE else unit
    return None


def figures_to_scale(reader: AmountReader, measure: LineAmount, syntax: Syntax) -> Iterator[Figure]:
    """Yield the figures in the notes that add to the line's amount, divide it or restate it."""
    in_packs = measure.each or (measure.unit_figure and measure.unit_figure.unit in PACK_UNITS)
    for figure, lead, has_purpose in _figures_of_the_food(reader, measure, syntax):
        if lead["plus"] or has_purpose or (figure.unit in MEASURED_UNITS and not in_packs):
            yield figure


def is_more_of_the_same(text: str, syntax: Syntax) -> bool:
    """Return whether a text is an amount and only what it is for: "20 g for the bread"."""
    reader = AmountReader(text, syntax)
    words = reader.lower[reader.figure_at(0).match.end() :].split()
    return next((word for word in words if word not in syntax.hedges), None) in syntax.purposes


def _figures_of_the_food(
    reader: AmountReader, measure: LineAmount, syntax: Syntax
) -> Iterator[tuple[Figure, re.Match[str], bool]]:
    """Yield each unread figure that no other name follows, with what leads to it and whether it has a purpose."""
    read = (measure.main, measure.each, *measure.added, *measure.restated)
    taken = {figure.match.start("low") for figure in read if figure}
    position = measure.main.match.end()
    while lead := syntax.note_figure.search(reader.lower, position):
        figure = reader.figure_at(lead.end())
        position = max(figure.match.end(), lead.end())
        following = _FOLLOWING.match(reader.lower, position)
        if not (figure.low and following) or figure.unit in LENGTHS or figure.match.start("low") in taken:
            continue
        # "1 for each guest" stays as it is.
        has_purpose = following["word"] in syntax.purposes and following["second"] not in syntax.each
        if has_purpose or following["end"] is not None:
            yield figure, lead, has_purpose
