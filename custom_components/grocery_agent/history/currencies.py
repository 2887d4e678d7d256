"""The currencies that a household has had, for the prices that name none."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class Currencies:
    """Home Assistant's currency as last seen, and those before it."""

    present: str = ""
    # Each with its last day, the oldest first.
    earlier: tuple[tuple[str, date], ...] = ()

    def on(self, day: date) -> str:
        """Return the currency that the household had on a day."""
        return next((currency for currency, last in self.earlier if day <= last), self.present)

    def changed_to(self, currency: str, after: date) -> Currencies:
        """Return the record with another currency for the days after this one."""
        return Currencies(currency, (*self.earlier, (self.present, after)) if self.present else ())
