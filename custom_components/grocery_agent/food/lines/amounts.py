"""Finds the amount in an ingredient line."""

import re

from ..amounts.numerals import FRACTION_SIGNS, parse_quantity
from ..amounts.units import EXACT_UNITS, LENGTHS, MEASURED_UNITS, PACK_UNITS, PIECE, UNITS
from ..languages import line_words
from .figures import Figure, LineAmount
from .syntax import LETTER, Syntax

_DASHES = re.compile("[–—‑‐−]")
_DIGIT = re.compile(rf"[0-9{FRACTION_SIGNS}]")
_LENGTH = re.compile(rf"[0-9{FRACTION_SIGNS} .,/-]++(?:inch|cm|mm|[\"”″])")
_CLOSE = re.compile(r"(?:[^()\[\]]|\[[^\[\]]*+\])*+[)\]]")
_CLAUSE_ENDS = re.compile(r" ?(?:$|[,;/|()\[\]])")
_BRACKETED = re.compile(r"\([^()]*+\)")
_GAP = re.compile(r" ?[/;,|] ?| ")
_WORD = re.compile(rf"{LETTER}+")
_HYPHENATED = re.compile(rf"({LETTER}+)(?:-{LETTER}+)?")
# A bare number above this that follows a name is a grade, such as "Mehl 405".
_MAX_TRAILING_COUNT = 48
_MIN_PACK_GRAMS = 5
_MAX_FIGURES = 5
_MAX_PART_WORDS = 4
# " large or about ".
_MAX_LINK_CHARS = 18


def lowered(line: str) -> str:
    """Return a line in lower case with plain dashes, keeping the position of every character."""
    return line.lower() if line.isascii() else _DASHES.sub("-", line.replace("İ", "i").lower())


class AmountReader:
    """Reads the amount of one line."""

    __slots__ = ("_line", "_syntax", "lower")

    def __init__(self, line: str, syntax: Syntax) -> None:
        """Prepare to read a line that has single spaces."""
        self._line, self.lower, self._syntax = line, lowered(line), syntax

    def read(self) -> LineAmount:
        """Return the line's amount, wherever it stands."""
        main = self.figure_at(0)
        after_hedge = main.match.end("hedge")
        if main.low is not None:
            if main.unit or self._is_a_count(main):
                return self._extend(LineAmount(main, main.match.end(), len(self._line)))
        elif main.match["unit"] in self._syntax.parts and (found := self._find_later_amount(after_hedge)):
            return found
        elif main.unit and main.match.end() > after_hedge + 2:
            singular, _ = self._syntax.inflections.get(main.match["unit"], (main.match["unit"], None))
            main.implies_one = main.match["unit"] == singular.lower()
            return self._extend(LineAmount(main, main.match.end(), len(self._line)))
        elif found := self._find_later_amount(after_hedge):
            return found
        return LineAmount(Figure(None, None, None, main.match), after_hedge, len(self._line))

    def figure_at(self, position: int) -> Figure:
        """Return the figure at a position. It has no number and no unit where there is none."""
        syntax = self._syntax
        match = syntax.figure.match(self.lower, position)
        assert match  # Every part of the pattern is optional.
        low, high, times, word = match.group("low", "high", "times", "unit")
        # The spelling as written comes first, since "T" is not "t".
        unit = word and (
            syntax.units.get(self._line[slice(*match.span("unit"))]) or syntax.units[word.replace(".", "")]
        )
        if not low:
            return Figure(None, None, unit, match)
        factor = syntax.multipliers[times] if times else 1.0
        first = (syntax.numbers.get(low) or parse_quantity(low, unit)) * factor
        if match["half"]:
            first += 0.5
        second = (syntax.numbers.get(high) or parse_quantity(high, unit)) * factor if high else 0
        return Figure(float(first), float(second) if second > first else None, unit, match)

    def _is_a_count(self, figure: Figure) -> bool:
        """Return whether a number is a count, unlike those in "7 spice", "70% chocolate", "00 flour" and "7up"."""
        end = figure.match.end()
        after = self.lower[end : end + 4]
        if "%" in after[:2] or figure.match["low"] == "00" or self._syntax.numbered.match(self.lower, end):
            return False
        touches_a_word = len(after) == 4 and after.isalpha()
        return after[:1] in " ([,:)" or after[:2] in ("- ", ". ") or touches_a_word or bool(figure.match["by"])

    def _extend(self, measure: LineAmount) -> LineAmount:
        """Add the figures that follow the first to the amount."""
        main = measure.main
        if main.unit:
            measure.unit_figure = main
        more_numbers = _DIGIT.search(self.lower, measure.start)
        for _ in range(_MAX_FIGURES):
            if (
                not more_numbers
                or more_numbers.start() > measure.start + _MAX_LINK_CHARS
                or not self._read_next_figure(measure)
            ):
                break
            more_numbers = _DIGIT.search(self.lower, measure.start)
        # Only a second unit word can follow a unit, and looking a word up costs far less than reading a figure.
        word = self.lower[measure.start + 1 : self.lower.find(" ", measure.start + 1)].rstrip(".")
        if word in self._syntax.units if main.unit else measure.start > main.match.end():
            self._read_second_unit(measure)
        if more_numbers and not (measure.each or measure.restated or main.unit in EXACT_UNITS):
            self._read_later_weight(measure)
        return measure

    def _read_next_figure(self, measure: LineAmount) -> bool:
        """Read a figure that directly follows the amount, and return whether there was one."""
        link = self._syntax.link.match(self.lower, measure.start)
        assert link  # The pattern also matches nothing.
        figure = self.figure_at(link.end())
        if figure.low is None:
            return self._read_other_count(measure)
        # The count in "200 g 2 onions" and "200 g or 2 onions" restates the weight.
        may_count = measure.main.unit in EXACT_UNITS and (link[0] == " " or (link["instead"] or "").isalpha())
        may_count |= measure.main.unit is None and link["plus"] == "+"
        if figure.unit is None and not (may_count and self._is_a_count(figure)):
            return False
        end = figure.match.end()
        if link["open"]:
            end = close.end() if (close := _CLOSE.match(self.lower, end)) and close.end() < len(self.lower) else end
            measure.skipped = self._line[figure.match.end() : end].rstrip(")]")
        self._add_figure(measure, figure, link)
        if link["open"]:
            self._read_restatements(measure, figure)
        measure.start = end
        return True

    def _read_restatements(self, measure: LineAmount, figure: Figure) -> None:
        """Read the rest of "(2¼ ounces/65 grams)"."""
        while measure.restated and measure.restated[-1] is figure and len(measure.restated) < _MAX_FIGURES:
            gap = _GAP.match(self.lower, figure.match.end())
            figure = self.figure_at(gap.end()) if gap else figure
            if not gap or figure.low is None or figure.unit not in MEASURED_UNITS:
                return
            measure.restated += (figure,)

    def _add_figure(self, measure: LineAmount, figure: Figure, link: re.Match[str]) -> None:
        """Add a second figure as a size, a sum or a restatement of the first."""
        main, unit = measure.main, figure.unit or PIECE
        if unit in LENGTHS and main.unit not in LENGTHS:
            measure.aside = self._line[slice(*figure.match.span())]
        elif main.unit is None and link["plus"]:
            main.unit, measure.unit_figure, measure.added = unit, figure, (figure,)
        elif main.unit not in MEASURED_UNITS and unit in MEASURED_UNITS:
            if not (measure.each or measure.restated):
                self._add_weight(measure, figure, per_piece=main.unit is None and not link["instead"])
        elif link["open"] or link["instead"] or measure.restated:
            measure.restated += (figure,)
        elif main.unit is None:
            measure.each = figure
        elif UNITS[unit].amount.unit is UNITS[main.unit].amount.unit and unit != main.unit:
            measure.added += (figure,)
        else:
            measure.restated += (figure,)

    def _read_other_count(self, measure: LineAmount) -> bool:
        """Read the second count of "1 large or 2 small onions"."""
        words = self.lower[measure.start :].split(" ", 3)
        if len(words) < 4 or words[1] not in self._syntax.sizes or words[2] not in self._syntax.alternatives:
            return False
        figure = self.figure_at(len(self.lower) - len(words[3]))
        if figure.low is None:
            return False
        measure.restated += (figure,)
        measure.start = figure.match.end()
        return True

    def _read_second_unit(self, measure: LineAmount) -> None:
        """Read the container of "400 g tin", or a unit that is written twice: "Blatt/Blätter"."""
        unit = measure.main.unit
        figure = self.figure_at(measure.start + self.lower.startswith("/", measure.start))
        if figure.unit is None or figure.low is not None or _CLAUSE_ENDS.match(self.lower, figure.match.end()):
            return
        # "2 no. onions" counts them, but "1 cup no chicken broth" does not.
        if unit and figure.match["unit"] in line_words("count_only"):
            return
        if unit is None or figure.unit in (unit, PIECE) or (unit in EXACT_UNITS and figure.unit in PACK_UNITS):
            measure.unit_figure = figure
            measure.start = figure.match.end()
            # No pack is this light: "1 gr. Dose" is one large tin.
            if unit == "g" and figure.unit in PACK_UNITS and (measure.main.low or 0) < _MIN_PACK_GRAMS:
                measure.main.unit = figure.unit

    def _read_later_weight(self, measure: LineAmount) -> None:
        """Read a weight that stands further on: "2 blikken kikkererwten (à 400 g)"."""
        digit = _DIGIT.search(self.lower, measure.start)
        # A thickness may come first: "1-inch-thick chops (8 oz each)".
        if digit and (length := _LENGTH.match(self.lower, digit.start())):
            digit = _DIGIT.search(self.lower, length.end())
        if not digit:
            return
        figure = self.figure_at(digit.start())
        if figure.low is None or figure.unit not in EXACT_UNITS:
            return
        syntax, end = self._syntax, figure.match.end()
        between = self.lower[measure.start : digit.start()]
        words = _WORD.findall(between)
        if "+" in between or not syntax.plus.isdisjoint(words):
            return
        if len(words) == 1 and "(" not in between and (words[0] in syntax.each or words[0] in syntax.of):
            self._add_weight(measure, figure, per_piece=True)
            measure.start = end
        elif words and between.endswith(" ") and between.strip().isalpha() and words[0] in syntax.qualities:
            self._add_weight(measure, figure, per_piece=True)
            measure.start, measure.aside = end, between
        elif syntax.exclusions.isdisjoint(words) and (
            _CLAUSE_ENDS.match(self.lower, end)
            or not (syntax.each | syntax.in_all).isdisjoint(_WORD.findall(self.lower, end)[:2])
        ):
            self._add_weight(measure, figure, per_piece=False)
            self._read_restatements(measure, figure)

    def _add_weight(self, measure: LineAmount, figure: Figure, *, per_piece: bool) -> None:
        """Record a weight as that of each piece or of all together."""
        start, end = figure.match.span()
        unit = measure.main.unit
        around = _WORD.findall(self.lower, measure.start, start)[-2:] + _WORD.findall(self.lower, end)[:2]
        # A pack's weight is printed on it, while a bunch's is the recipe's own estimate.
        per_piece = per_piece or (unit in PACK_UNITS and unit != "bunch") or not self._syntax.each.isdisjoint(around)
        if per_piece and unit not in MEASURED_UNITS and self._syntax.in_all.isdisjoint(around):
            measure.each = figure
        else:
            measure.restated += (figure,)

    def _find_later_amount(self, start: int) -> LineAmount | None:
        """Return an amount that does not open its line: "juice of 2 limes", "Eggs 2-3"."""
        syntax = self._syntax
        if not (number := syntax.inner_number.search(self.lower, start)):
            return None
        if self.lower[start : number.start()].rstrip(" .").rpartition(" ")[2] in syntax.grades:
            # "Flour type 00 800 g".
            number = syntax.inner_number.search(self.lower, number.end()) or number
        position = number.start()
        prefix = self.lower[start:position].removesuffix(" x ").removesuffix(" x")
        before = _WORD.findall(prefix)
        figure = self.figure_at(position)
        if not before or figure.low is None or figure.unit in LENGTHS:
            return None
        if not (figure.unit or (before[-1] not in syntax.grades and self._is_a_count(figure))):
            return None
        end = figure.match.end()
        ends_clause = bool(_CLAUSE_ENDS.match(self.lower, end))
        if not ends_clause and (self._names_a_part(prefix, before, figure) or prefix.endswith(": ")):
            return self._extend(LineAmount(figure, end, len(self._line), aside=self._line[start:position]))
        if not self._is_a_trailing_amount(prefix, figure, in_digits=number[0] not in syntax.numbers):
            return None
        measure = self._extend(LineAmount(figure, end, len(self._line)))
        measure.start, measure.end, measure.aside = start, start + len(prefix), self._line[measure.start :]
        return measure

    def _is_a_trailing_amount(self, prefix: str, figure: Figure, *, in_digits: bool) -> bool:
        """Return whether a figure after a name says how much of it: "Eggs 2 large", "milk (or water) 175 ml"."""
        syntax, end = self._syntax, figure.match.end()
        size = _HYPHENATED.match(self.lower, end + 1)
        if size and not figure.unit and size[1] in syntax.sizes:
            end = size.end()
        ends_clause = bool(_CLAUSE_ENDS.match(self.lower, end))
        excluding = syntax.exclusions.intersection(_WORD.findall(_BRACKETED.sub("", prefix)))
        if figure.unit and ends_clause and "(" not in _BRACKETED.sub("", prefix):
            # In "butter or oil 2 tbsp" it is the amount of either.
            excluding -= syntax.alternatives
        if excluding and not prefix.endswith(": "):
            return False
        if not figure.unit:
            return ends_clause and in_digits and (figure.low or 0) <= _MAX_TRAILING_COUNT
        return (ends_clause and (in_digits or figure.low != 1)) or (in_digits and prefix.rstrip(". ")[-1].isalpha())

    def _names_a_part(self, prefix: str, words: list[str], figure: Figure) -> bool:
        """Return whether the words before a figure name a part of what it counts: "yellow peel of 1 lemon"."""
        syntax = self._syntax
        if syntax.parts.issuperset(words):
            return True
        is_count = figure.unit not in MEASURED_UNITS and figure.match["low"] not in syntax.numbers
        is_phrase = prefix.replace(" ", "").isalpha() and syntax.exclusions.isdisjoint(words)
        return is_count and is_phrase and words[-1] in syntax.of and len(words) <= _MAX_PART_WORDS
