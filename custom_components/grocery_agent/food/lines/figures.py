"""The numbers and units that were found in a line."""

from dataclasses import dataclass
import re

from ..amounts.units import PIECE, UNITS


@dataclass(slots=True)
class Figure:
    """A number or range, a unit, or both, with their position in the line."""

    low: float | None
    high: float | None
    unit: str | None
    match: re.Match[str]
    # "Pinch of salt" is one pinch, while "a few sprigs" is no number.
    implies_one: bool = False

    @property
    def in_base_units(self) -> float:
        """Return the upper end in grams, millilitres or pieces."""
        return (self.high or self.low or 1) * UNITS[self.unit or PIECE].amount.quantity


@dataclass(slots=True)
class LineAmount:
    """All figures in a line, and where its name is."""

    main: Figure
    # The part of the line that holds the name and the notes.
    start: int
    end: int
    # The figure that has the line's unit: the last in "2 x 400 g tins".
    unit_figure: Figure | None = None
    # "2 tins of 400 g".
    each: Figure | None = None
    # "1 lb 2 oz".
    added: tuple[Figure, ...] = ()
    # "1 cup (175 g)".
    restated: tuple[Figure, ...] = ()
    # What stands outside the name's part and is no amount: "juice of".
    aside: str = ""
    # The rest of a bracket that opens with a figure: the "prawns" of "1 lb (20 count prawns)".
    skipped: str = ""
