"""An amount in one of the three units that shopping is counted in."""

from dataclasses import dataclass
from enum import StrEnum


class BaseUnit(StrEnum):
    """What an item's quantity is counted in."""

    GRAM = "g"
    MILLILITRE = "ml"
    COUNT = "count"


@dataclass(frozen=True, slots=True)
class Amount:
    """How much of something."""

    quantity: float
    unit: BaseUnit

    def times(self, factor: float) -> Amount:
        """Return this amount scaled."""
        return Amount(self.quantity * factor, self.unit)
