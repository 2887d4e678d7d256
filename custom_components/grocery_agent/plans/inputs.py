"""The inputs that one plan is decided from."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from ..food.need import Need
from ..food.vocabulary.vocabulary import Vocabulary
from ..recipes.recipe import Dinner
from ..rules.rules import Rules
from ..stock.inputs import StockInputs
from .menu.inputs import MenuInputs
from .plan import Plan


@dataclass(frozen=True, kw_only=True)
class PlanInputs:
    """The household's state, without the dinners and groceries of the plan being decided."""

    menu: MenuInputs
    stock: StockInputs
    needs_of: Callable[[Dinner], Sequence[Need]]
    # The other confirmed plans.
    others: Sequence[Plan] = ()
    picks: Sequence[str] = ()
    # Evenings out, and busy ones.
    out: frozenset[date] = frozenset()
    busy: Set[date] = frozenset()
    # Staples that a person has just taken out of the cart, and what was bought for this plan.
    refused: Set[str] = frozenset()
    bought: Set[str] = frozenset()

    @property
    def today(self) -> date:
        """Return the day of the decision."""
        return self.stock.today

    @property
    def rules(self) -> Rules:
        """Return the house rules."""
        return self.menu.rules

    @property
    def vocabulary(self) -> Vocabulary:
        """Return the household's vocabulary."""
        return self.menu.vocabulary

    def first_day(self, plan: Plan) -> date:
        """Return the first day of a plan that has not passed."""
        return max(plan.start, self.today)

    @cached_property
    def booked(self) -> set[date]:
        """Return the days that another plan has a dinner on."""
        return {day for days in self.menu.eaten.values() for day in days}

    def is_free(self, day: date) -> bool:
        """Return whether the agent may put a dinner on a day."""
        return day not in self.out and day not in self.booked and not self.rules.is_away(day)
