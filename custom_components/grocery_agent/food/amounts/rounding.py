"""Rounds a scaled quantity to one that a cook can measure."""

import math

from .units import PIECE, UNITS, Kind

# Pairs of a limit and the step for quantities below it. From the last limit up, whole numbers do.
type _Steps = tuple[tuple[float, float], ...]

_SMALL_METRIC: _Steps = ((0.1, 0.01), (1, 0.1), (5, 0.5))
_LARGE_METRIC: _Steps = ((0.1, 0.001), (math.inf, 0.005))
_BY_UNIT: dict[str, _Steps] = {
    **dict.fromkeys(("mg", "g", "ml"), _SMALL_METRIC),
    **dict.fromkeys(("dag", "cl", "dl"), ((10, 0.1),)),
    **dict.fromkeys(("kg", "l"), _LARGE_METRIC),
    **dict.fromkeys(("drop", "pinch", "dash", "splash"), ()),
}
_MEASURED: _Steps = ((1 / 32, 1 / 64), (1 / 8, 1 / 16), (1 / 4, 1 / 8), (5, 1 / 4), (10, 1 / 2))
_COUNTED: _Steps = ((1 / 4, 1 / 8), (1, 1 / 4), (5, 1 / 2))
_MAX_THIRDS = 5


def measurable(quantity: float, unit: str | None) -> float:
    """Return the nearest quantity that scales, spoons or a knife can give. It is never nothing."""
    unit = unit or PIECE
    steps = _BY_UNIT.get(unit, _MEASURED if UNITS[unit].kind in (Kind.EXACT, Kind.SPOON) else _COUNTED)
    step = next((step for limit, step in steps if quantity < limit), 1)
    nearest, third = max(math.floor(quantity / step + 0.5), 1) * step, max(round(quantity * 3), 1) / 3
    if unit in _BY_UNIT or quantity >= _MAX_THIRDS:
        return nearest
    # A set of cups has a third. Of anything else a third is only written where it is exact.
    is_nearer = unit == "cup" and abs(third - quantity) < abs(nearest - quantity)
    return third if is_nearer or (quantity < 1 and math.isclose(third, quantity)) else nearest
