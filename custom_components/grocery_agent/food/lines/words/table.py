"""The shape of one language's words."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...vocabulary.food import Form


@dataclass(frozen=True, slots=True, kw_only=True)
class Words:
    """What ingredient lines say around a food's name.

    Each string lists words with spaces between them, and `_` stands for a space within a phrase.
    """

    decimal_mark: str
    # By unit id. `singular/plural` pairs the two, and the first entry is the one that the agent writes.
    units: Mapping[str, str]
    numbers: Mapping[float, str]
    # Words that multiply the number before them.
    multipliers: Mapping[float, str]
    # After a unit: "a pound and a half".
    and_a_half: str
    # Endings that `sizes` and `preparations` may take.
    endings: str
    # "About" and "a little": they say nothing about what to buy.
    hedges: str
    ranges: str
    times: str
    each: str
    # One amount for every food in the line.
    distributives: str
    in_all: str
    # Between an amount and its food, or a part and its whole.
    of: str
    conjunctions: str
    alternatives: str
    plus: str
    # May stand before a unit or a name.
    sizes: str
    # May stand before a unit, but belong to a name: "1 whole head", "1 whole chicken".
    shapes: str
    # What the cook does. These are dropped from either end of the name.
    preparations: str
    # The words of makers and shops that put their name before a food in their own recipes. These are dropped too.
    brands: str
    # Part of the name in "ground cumin", but a preparation in "freshly ground" and "cumin ground".
    treatments: str
    # A pattern for any other past participle, which is a note when it follows the name.
    participle: str
    # Dropped with the preparation that follows them.
    adverbs: str
    # Stay in the name, but are no name by themselves.
    qualities: str
    # Qualities that make another food of any name, even from a note: "kipstukjes (vega)".
    diets: str
    # Only a fresh herb has this done to it.
    choppings: str
    # Only a dried pulse has this done to it.
    soakings: str
    # The name ends before one of these.
    note_starts: str
    # "Juice of two limes".
    parts: str
    # A number after one of these is no amount.
    grades: str
    # A number before one of these is no amount: "7 spice".
    numbered: str
    # What follows one of these is not what the line asks for.
    exclusions: str
    optional: str
    forms: Mapping[Form, str]
    # In shops' pack sizes: further unit spellings, what else a pack is counted in, and what means a single piece.
    shop_units: Mapping[str, str]
    shop_pieces: str
    shop_singles: str
    # Words that only this language reads so, because they mean something else in another.
    local: str
