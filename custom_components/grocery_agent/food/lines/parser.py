"""Reads ingredient lines and shopping requests."""

from ...limits import MAX_LINE_CHARS
from ...locale import Language
from ..amounts.amount import Amount
from ..amounts.numerals import parse_quantity
from ..amounts.units import EXACT_UNITS, MEASURED_UNITS, PIECE, PORTIONS, UNITS, Kind
from ..languages import line_words
from ..vocabulary.food import Aisle, Food
from ..vocabulary.inflection import typo_variants
from ..vocabulary.kinds import GOODS
from ..vocabulary.vocabulary import Vocabulary
from .amounts import AmountReader
from .cleaning import clean_line, unescaped
from .figures import Figure, LineAmount
from .foods import choose_food
from .ingredient import Ingredient
from .lists import ListReader, may_be_a_list
from .names import EDGES, NameParts, split_name
from .notes import extra_amount
from .syntax import SHORTEST_MISTYPED_UNIT, SYNTAX, Syntax

_MIN_LARGE_PIECE_GRAMS = 50
_MAX_LARGE_PIECES = 6


def parse_line(text: str, vocabulary: Vocabulary, language: Language) -> Ingredient:
    """Return the ingredient in a line. A line that cannot be read keeps its whole text as its name."""
    text = text.strip()
    if len(text) > MAX_LINE_CHARS:
        return Ingredient(text=text, name=text)
    text = unescaped(text)
    return _read_plain(text, vocabulary, language) or _read_general(text, vocabulary, language)


def _read_plain(text: str, vocabulary: Vocabulary, language: Language) -> Ingredient | None:
    """Read a line that has just one number and a measured unit. This fast path serves half of all lines."""
    syntax = SYNTAX[language]
    if not (match := syntax.plain_line.fullmatch(text)) or "  " in text:
        return None
    number, word, restated, rest, first = match.groups()
    unit = syntax.units[word]
    # Beside a spoon or a cup the second amount is the one to buy.
    if first.lower() in syntax.units or (restated and unit not in EXACT_UNITS):
        return None
    parts = split_name(rest, vocabulary, language)
    if not parts.name:
        return None
    quantity = parse_quantity(number, unit)
    food = choose_food(parts, unit, vocabulary, language, counted=False)
    note = _note("", parts, syntax) if parts.prefix or parts.notes else None
    return Ingredient(
        text=text,
        name=parts.name,
        quantity=quantity,
        unit=unit,
        note=note,
        food=food.id if food else None,
        optional=bool(note and syntax.optional_note.search(note.lower())),
        written=(quantity, word),
    )


def _read_general(text: str, vocabulary: Vocabulary, language: Language) -> Ingredient:
    line = clean_line(text)
    syntax = SYNTAX[language]
    reader = AmountReader(line, syntax)
    measure = reader.read()
    parts = _name(line, measure, vocabulary, language)
    if not parts.name:
        return Ingredient(text=text, name=line or text)

    main, unit_figure = measure.main, measure.unit_figure
    counted = bool(main.low) and unit_figure is None
    food = choose_food(parts, unit_figure.unit if unit_figure else None, vocabulary, language, counted=counted)
    if counted and parts.name in text and (corrected := _with_unit_corrected(parts.name, food, vocabulary, language)):
        return _read_general(text.replace(parts.name, corrected, 1), vocabulary, language)
    quantity, quantity_max, unit = _quantities(measure)
    unit_word = None
    if unit_figure:
        start, end = (main if main.unit and main.match["unit"] else unit_figure).match.span("unit")
        unit_word = line[start:end]
    if unit_word in line_words("large_or_grams") and food and _means_large(line, main, food):
        unit = None
    elif food and not unit and (not unit_figure or unit_figure.unit == PIECE) and (quantity or measure.start):
        unit, word = _take_portion(parts, food, vocabulary, language) or (None, None)
        unit_word = unit_word or word
    if food and not quantity:
        _take_listed_foods(line, parts, vocabulary, language)
    note = _note(measure.aside, parts, syntax) if measure.aside or parts.prefix or parts.notes else None
    return Ingredient(
        text=text,
        name=parts.name,
        quantity=quantity,
        quantity_max=quantity_max,
        unit=unit if quantity else None,
        note=note,
        food=food.id if food else None,
        optional=bool(
            (main.match["hedge"] and syntax.optional_start.match(reader.lower))
            or (note and syntax.optional_note.search(note.lower()))
        ),
        equivalent=_equivalent(measure.restated) if measure.restated and unit not in EXACT_UNITS else None,
        extra=extra_amount(reader, measure, syntax) if quantity and note else None,
        written=(quantity if measure.added and measure.added[0].unit == main.unit else main.low, unit_word),
        counted=vocabulary.number_forms(parts.name, food, language) if food and counted else None,
    )


def _name(line: str, measure: LineAmount, vocabulary: Vocabulary, language: Language) -> NameParts:
    """Return a line's name, and correct its amount where the vocabulary shows that to be misread."""
    parts = split_name(line[measure.start : measure.end], vocabulary, language)
    if measure.skipped and not vocabulary.find(parts.name, language):
        inner = split_name(measure.skipped, vocabulary, language)
        if SYNTAX[language].nameless.issuperset(parts.name.lower().split()) and vocabulary.find(inner.name, language):
            return NameParts(inner.name, inner.prefix, [*inner.notes, *parts.prefix, parts.name, *parts.notes])
    has_two_sides = measure.aside.endswith(": ") or (measure.end < len(line) and measure.aside[1:2].isalpha())
    if has_two_sides and vocabulary.find(parts.name, language) is None:
        # Words stand on both sides of the amount, and the food may be on the other one.
        other = split_name(measure.aside, vocabulary, language)
        if vocabulary.find(other.name, language):
            measure.aside = parts.name
            return other
    main, unit_figure = measure.main, measure.unit_figure
    if unit_figure and unit_figure is not main and unit_figure.low is None:
        # The "pak" of "400 g pak choi" is no container.
        longer = split_name(line[unit_figure.match.start("unit") : measure.end], vocabulary, language)
        if vocabulary.find(parts.name, language) is None and vocabulary.knows(longer.name, language):
            measure.unit_figure = main if main.unit else None
            return longer
    if main.unit is None or measure.start != main.match.end() or (main.low and main.unit in MEASURED_UNITS):
        return parts
    if not _unit_is_name(line, measure, parts, vocabulary, language):
        return parts
    main.unit, main.implies_one, measure.unit_figure = None, False, None
    return split_name(line[main.match.start("size") : measure.end], vocabulary, language)


def _unit_is_name(line: str, measure: LineAmount, parts: NameParts, vocabulary: Vocabulary, language: Language) -> bool:
    """Return whether a unit's word is the start of the name, as in "1 pak choi", or all of it: "2 cloves"."""
    main = measure.main
    if SYNTAX[language].modifiers.issuperset(parts.name.lower().split()):
        return True
    if main.low is None and line.startswith((",", " ("), measure.start) and line.endswith(")"):
        return True
    if parts.prefix:
        return False
    whole = f"{line[main.match.start('unit') : measure.start]} {parts.name}"
    if not vocabulary.knows(whole, language):
        # A "can opener" is no can of something.
        is_bare = main.low is None and UNITS[main.unit or PIECE].kind is not Kind.DAB
        return is_bare and vocabulary.find(parts.name, language) is None
    food, plain = vocabulary.find(whole, language), vocabulary.find(parts.name, language)
    if main.low is None and food and food.aisle in GOODS:
        return True
    if food is not plain and (main.low is None or plain is None or plain.aisle is Aisle.MEAT):
        return True
    parts.food = food
    return False


def _with_unit_corrected(name: str, food: Food | None, vocabulary: Vocabulary, language: Language) -> str | None:
    """Return a name with the mistyped or unspaced unit at its start corrected: "2 teasoons salt", "150 gfeta"."""
    syntax = SYNTAX[language]
    units = syntax.units
    word, _, rest = name.partition(" ")
    may_be_a_spoon = len(word) >= SHORTEST_MISTYPED_UNIT and word[:2].lower() in syntax.spoon_starts
    if rest and may_be_a_spoon and word.lower() not in units:
        return next(
            (f"{variant} {rest}" for variant in typo_variants(word.lower()) if units.get(variant) in MEASURED_UNITS),
            None,
        )
    if food or not name.isalpha():
        return None
    # Any other single letter starts too many words: a thing is no teaspoon of hing.
    cuts = (
        cut for cut in range(1 if name[0] == "g" else 2, len(name)) if units.get(name[:cut].lower()) in MEASURED_UNITS
    )
    return next((f"{name[:cut]} {name[cut:]}" for cut in cuts if vocabulary.knows(name[cut:], language)), None)


def _means_large(line: str, figure: Figure, food: Food) -> bool:
    """Return whether "2 gr. Zwiebeln" means two large onions, since nobody weighs out two grams of one."""
    is_large = (food.piece_grams or 0) > _MIN_LARGE_PIECE_GRAMS
    return is_large and line.startswith(".", figure.match.end("unit")) and (figure.low or 0) <= _MAX_LARGE_PIECES


def _take_portion(
    parts: NameParts, food: Food, vocabulary: Vocabulary, language: Language
) -> tuple[str, str | None] | None:
    """Return the unit in a name such as "garlic cloves", and its word if that was removed from the name."""
    syntax = SYNTAX[language]
    lower = parts.name.lower()
    if not lower.endswith(syntax.portion_words) or not (ending := syntax.portion_ending.search(lower)):
        return _take_inner_portion(parts, food, vocabulary, language) if " " in lower else None
    unit, rest = syntax.units[ending[1]], parts.name[: ending.start()]
    if food.id.endswith(unit) or (food.aisle is Aisle.MEAT and unit != "slice"):
        return None
    if vocabulary.find(rest, language) is not food:
        return None
    if ending[0][0] != " " or unit == "leaf":
        return unit, None
    word, parts.name = parts.name[ending.start(1) :], rest
    return unit, word


def _take_inner_portion(
    parts: NameParts, food: Food, vocabulary: Vocabulary, language: Language
) -> tuple[str, str] | None:
    """Remove and return a unit that follows a description: "2 crushed cloves of garlic"."""
    syntax = SYNTAX[language]
    words = parts.name.split()
    for place, word in enumerate(words[:-1]):
        if word in syntax.alternatives:
            break
        if (unit := syntax.units.get(word.lower())) in PORTIONS and not vocabulary.knows(parts.name, language):
            name = " ".join(words[:place] + words[place + 1 + (words[place + 1] in syntax.of) :])
            if vocabulary.find(name, language) is food and (food.aisle is not Aisle.MEAT or unit == "slice"):
                parts.name = name
                return unit, word
    return None


def _take_listed_foods(line: str, parts: NameParts, vocabulary: Vocabulary, language: Language) -> None:
    """Move the foods that follow a name's comma from the notes to the name: "salt, pepper"."""
    is_a_step = SYNTAX[language].participle.fullmatch
    while parts.notes and (name := f"{parts.name},{parts.notes[0]}".rstrip()) in line:
        note = parts.notes[0].strip()
        if is_a_step(note) or not vocabulary.knows(note, language):
            return
        parts.name, parts.notes = name, parts.notes[1:]


def _note(aside: str, parts: NameParts, syntax: Syntax) -> str | None:
    prefix = parts.prefix[1:] if parts.prefix and parts.prefix[0] in syntax.of else parts.prefix
    notes = (aside, " ".join(prefix), *parts.notes)
    return ", ".join([text for note in notes if note and (text := note.strip(EDGES))]) or None


def _quantities(measure: LineAmount) -> tuple[float | None, float | None, str | None]:
    """Return the two ends of a line's amount, and their unit."""
    main, each = measure.main, measure.each
    unit = main.unit or (measure.unit_figure.unit if measure.unit_figure else None)
    low, high = (1.0 if main.implies_one else main.low), main.high
    if not low:
        return None, None, None
    if each and each.low:
        high = (high or low) * (each.high or each.low) if high or each.high else None
        low, unit = low * each.low, each.unit
    elif measure.added and unit:
        extra = sum(figure.in_base_units for figure in measure.added) / UNITS[unit].amount.quantity
        low, high = low + extra, high and high + extra
    return low, high, None if unit == PIECE else unit


def _equivalent(figures: tuple[Figure, ...]) -> Amount | None:
    """Return the first exact amount, with the ounces that follow its pounds."""
    exact = [figure for figure in figures if figure.unit in EXACT_UNITS and figure.low]
    if not exact:
        return None
    parts = exact[:2] if [figure.unit for figure in exact[:2]] == ["lb", "oz"] else exact[:1]
    return Amount(sum(figure.in_base_units for figure in parts), UNITS[exact[0].unit or PIECE].amount.unit)


def parse_ingredients(text: str, vocabulary: Vocabulary, language: Language) -> tuple[Ingredient, ...]:
    """Return what a recipe's line asks for: one ingredient, or one for each food in "salt and pepper"."""
    if len(text) <= MAX_LINE_CHARS and may_be_a_list(line := clean_line(text), language):
        items = _list_reader(vocabulary, language).recipe_line(line)
        if len(items) > 1:
            return tuple(items)
    item = parse_line(text, vocabulary, language)
    if item.food is None and (items := _list_reader(vocabulary, language).seasonings(item)):
        return tuple(items)
    return (item,)


def parse_items(text: str, vocabulary: Vocabulary, language: Language) -> tuple[Ingredient, ...]:
    """Return each thing in a request such as "2 Äpfel und 3 Bananen"."""
    reader = _list_reader(vocabulary, language)
    return tuple(item for line in text.splitlines() for item in reader.request(clean_line(line)))


def _list_reader(vocabulary: Vocabulary, language: Language) -> ListReader:
    return ListReader(lambda text: parse_line(text, vocabulary, language), vocabulary, language)
