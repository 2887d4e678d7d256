"""Reads ingredient lines and shopping requests."""

import re
import unicodedata

from ..const import Language
from ..limits import MAX_LINE_CHARS
from .amount import Amount
from .ingredient import Ingredient
from .line_amounts import Figure, Measure, find_measure, lowered
from .line_foods import choose_food
from .line_names import EDGES, split_name
from .line_words import LEXICONS
from .units import EXACT_UNITS, PIECE, UNITS
from .vocabulary import Vocabulary

_BULLET = re.compile(r"(?:[-*•·▢□☐–—] ?|\[[ xX]?\] )+")
_SEPARATOR = re.compile(r"[\n;]|,(?![0-9])| (?:and|en|und|&) ")


def tidy(text: str) -> str:
    """Return a line without its bullet, with single spaces and composed accents."""
    line = " ".join((text if text.isascii() else unicodedata.normalize("NFC", text)).split())
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line


def parse_line(text: str, vocabulary: Vocabulary, language: Language) -> Ingredient:
    """Return what a line asks for. One that cannot be read keeps its whole text as its name."""
    text = text.strip()
    if len(text) > MAX_LINE_CHARS:
        return Ingredient(text=text, name=text)
    line = tidy(text)
    lexicon = LEXICONS[language]
    lower = lowered(line)
    measure = find_measure(line, lower, lexicon)
    naming = split_name(line[measure.start : measure.end], vocabulary, language, lexicon)
    if not naming.name:
        food = vocabulary.find(line, language)
        return Ingredient(text=text, name=line or text, food=food.id if food else None)
    holder = measure.holder
    food = choose_food(naming, holder.unit if holder else None, vocabulary, language, lexicon)
    quantity, quantity_max, unit = _quantities(measure)
    notes = (line[slice(*measure.aside)], naming.lead, *naming.notes)
    named = measure.main if measure.main.unit else holder
    return Ingredient(
        text=text,
        name=naming.name,
        quantity=quantity,
        quantity_max=quantity_max,
        unit=unit,
        note=", ".join(filter(None, [note.strip(EDGES) for note in notes])) or None,
        food=food.id if food else None,
        optional=lexicon.optional.search(lower) is not None,
        equivalent=_equivalent(measure.restated) if measure.restated and unit not in EXACT_UNITS else None,
        written=(measure.main.low, line[slice(*named.match.span("unit"))] if named else None),
    )


def _quantities(measure: Measure) -> tuple[float | None, float | None, str | None]:
    """Return the two ends of a line's amount, and their unit."""
    main, each = measure.main, measure.each
    unit = main.unit or (measure.holder.unit if measure.holder else None)
    low, high = (1.0 if main.low is None and unit else main.low), main.high
    if not low:
        return None, None, None
    if each and each.low:
        high = (high or low) * (each.high or each.low) if high or each.high else None
        return low * each.low, high, each.unit
    if measure.added and unit:
        extra = sum(figure.in_base_units for figure in measure.added) / UNITS[unit].amount.quantity
        low, high = low + extra, high and high + extra
    return low, high, None if unit == PIECE else unit


def _equivalent(figures: list[Figure]) -> Amount | None:
    for figure in figures:
        if figure.unit in EXACT_UNITS and figure.low:
            return Amount(figure.in_base_units, UNITS[figure.unit].amount.unit)
    return None


def parse_ingredients(text: str, vocabulary: Vocabulary, language: Language) -> tuple[Ingredient, ...]:
    """Return what a recipe's line asks for: one ingredient, or several for "salt and pepper"."""
    items = parse_items(text, vocabulary, language)
    if len(items) > 1 and all(item.food for item in items):
        return items
    return (parse_line(text, vocabulary, language),)


def parse_items(text: str, vocabulary: Vocabulary, language: Language) -> tuple[Ingredient, ...]:
    """Return each thing in a request such as "2 Äpfel und 3 Bananen"."""
    return tuple(parse_line(piece, vocabulary, language) for piece in _SEPARATOR.split(text) if piece.strip())
