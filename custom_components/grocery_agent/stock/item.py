"""One item of the cupboard, and whether it is needed."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property

from ..food.amounts.amount import Amount
from ..food.amounts.measure import to_buy
from ..food.amounts.wording import shopping_name
from ..food.need import Need, Purpose
from .reasons import Cause, stock_reason
from .supply import Supply


class Verdict(StrEnum):
    """What to do about an item."""

    ADD = "add"
    ASK = "ask"
    SKIP = "skip"


@dataclass(frozen=True, eq=False)
class StockItem:
    """Most items are skipped and never looked at, so amounts and words are worked out on first use."""

    supply: Supply
    cause: Cause
    chance: float
    verdict: Verdict

    @property
    def key(self) -> str:
        """Return the key of the kind that is usually bought."""
        return self.supply.staple.key

    @property
    def food(self) -> str | None:
        """Return the food's id, where it is known."""
        return self.supply.staple.food_id

    @property
    def name(self) -> str:
        """Return what the shopper reads."""
        return self.need.name

    @property
    def last_bought(self) -> date | None:
        """Return when it last came in."""
        return self.supply.last_bought()

    @property
    def every_days(self) -> float | None:
        """Return the usual gap between purchases."""
        return self.supply.rhythm.every_days if self.supply.rhythm else None

    @property
    def on_hand(self) -> Amount | None:
        """Return how much is at home today."""
        return self._stock[0]

    @property
    def weekly_use(self) -> float | None:
        """Return how much goes in a week, in the unit of `on_hand`."""
        return self._stock[1]

    @cached_property
    def need(self) -> Need:
        """Return the line for the shopping list."""
        staple, evidence, packs = self.supply.staple, self.supply.evidence, self._packs()
        amount = to_buy(staple.pack.times(packs), staple.food) if staple.pack else None
        return Need(
            key=staple.key,
            food=staple.food_id,
            name=shopping_name(staple.food, staple.name, amount, evidence.language),
            amount=amount,
            packs=None if amount else packs,
            reason=stock_reason(self.supply, self.cause),
            purpose=Purpose.STAPLE,
        )

    @cached_property
    def _stock(self) -> tuple[Amount | None, float | None]:
        return self.supply.on_hand()

    def _packs(self) -> int:
        supply = self.supply
        if self.cause is Cause.KEEP:
            return supply.packs_short()
        if self.cause in (Cause.SAID_LOW, Cause.SAID_OUT):
            return max(supply.packs_to_buy(), (supply.staple.keep_packs or 0) - (self.cause is Cause.SAID_LOW))
        return supply.packs_to_buy()
