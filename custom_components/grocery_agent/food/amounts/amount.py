"""An amount in one of the three units that shopping is counted in."""

from dataclasses import dataclass, field
from enum import StrEnum


class BaseUnit(StrEnum):
    """What an item's quantity is counted in."""

    GRAM = "g"
    MILLILITRE = "ml"
    COUNT = "count"


@dataclass(frozen=True, slots=True)
class Amount:
    """A quantity in a base unit."""

    quantity: float
    unit: BaseUnit
    # The unit that a count is of, where that is not the food itself: jars of salsa, slices of bacon.
    counted_in: str | None = field(default=None, compare=False)

    def times(self, factor: float) -> Amount:
        """Return this amount scaled."""
        return Amount(self.quantity * factor, self.unit, self.counted_in)
