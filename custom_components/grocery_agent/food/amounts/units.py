"""The units of ingredient lines, and how much each one is."""

from enum import Enum, auto
from typing import Final, NamedTuple

from .amount import Amount, BaseUnit


class Kind(Enum):
    """How a unit turns into something to buy."""

    # The same for every food, and what shops sell by.
    EXACT = auto()
    # A kitchen volume, whose weight depends on the food.
    SPOON = auto()
    # A small, inexact amount, such as a pinch.
    DAB = auto()
    # A part of a food, such as a slice.
    PORTION = auto()
    # The food itself, counted: a head of lettuce.
    WHOLE = auto()
    PACK = auto()


class Unit(NamedTuple):
    """A unit's kind and default size. portions.py has the sizes that depend on the food."""

    kind: Kind
    amount: Amount


def _units(kind: Kind, base: BaseUnit, **sizes: float) -> dict[str, Unit]:
    return {name.replace("_", " "): Unit(kind, Amount(size, base)) for name, size in sizes.items()}


# Written for a plain count, as in "2 Stück Ei". It never reaches an ingredient.
PIECE: Final = "piece"

_G, _ML, _COUNT = BaseUnit.GRAM, BaseUnit.MILLILITRE, BaseUnit.COUNT

UNITS: Final = {
    **_units(Kind.EXACT, _G, mg=0.001, g=1, dag=10, hg=100, metric_pound=500, kg=1000, oz=28.349523125, lb=453.59237),
    **_units(Kind.EXACT, _ML, ml=1, cl=10, dl=100, l=1000, fl_oz=29.5735295625),
    **_units(Kind.EXACT, _ML, pint=473.176473, quart=946.352946, gallon=3785.411784),
    **_units(Kind.SPOON, _ML, tsp=5, dessertspoon=10, tbsp=15, shot=40, ladle=100, small_cup=150, glass=200, cup=240),
    **_units(Kind.DAB, _ML, drop=0.05, pinch=0.3, dash=1, capful=5, splash=15, dollop=30, scoop=60),
    **_units(Kind.DAB, _G, knob=15, handful=30),
    **_units(Kind.PORTION, _G, leaf=0.5, sprig=1.5, strip=10, cube=10, wedge=15, slice=20, sheet=20),
    **_units(Kind.PORTION, _G, stalk=50, stick=50, mm=0.5, cm=5, inch=12),
    **_units(Kind.PORTION, _COUNT, clove=0.1),
    **_units(Kind.WHOLE, _COUNT, piece=1, head=1, bulb=1, ear=1, ball=1, loaf=1, rack=1, pod=1, link=1, batch=1),
    **_units(Kind.PACK, _COUNT, bunch=1, can=1, jar=1, bottle=1, pack=1, sachet=1, bag=1, tub=1, tube=1, roll=1),
    **_units(Kind.PACK, _COUNT, block=1, crate=1, carton=1),
}

# Written with decimals. The rest are written with fractions.
METRIC_UNITS: Final = frozenset({"mg", "g", "dag", "kg", "ml", "cl", "dl", "l"})
LENGTHS: Final = frozenset({"mm", "cm", "inch"})


def units_of(*kinds: Kind) -> frozenset[str]:
    """Return the ids of the units of these kinds."""
    return frozenset(name for name, unit in UNITS.items() if unit.kind in kinds)


EXACT_UNITS: Final = units_of(Kind.EXACT)
MEASURED_UNITS: Final = units_of(Kind.EXACT, Kind.SPOON)
PACK_UNITS: Final = units_of(Kind.PACK)
# Units that may stand inside a name, as in "garlic cloves" and "Knoblauchzehen".
PORTIONS: Final = frozenset({"clove", "stalk", "stick", "sprig", "slice", "wedge", "leaf", "bulb", "head"})
