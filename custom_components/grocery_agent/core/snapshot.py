"""The one view of the household that entities, cards and responses are made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from ..cart.sync import CartSync
from ..food.amounts.amount import Amount
from ..history.purchase import Purchase
from ..plans.plan import Plan
from ..recipes.dinner import Dinner
from ..stock.restock import StockItem
from .files import HouseholdFiles
from .state import State

UNRATED_ON_SHOW = timedelta(days=14)


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """The household at one moment."""

    today: date
    state: State
    files: HouseholdFiles
    stock: tuple[StockItem, ...]
    shop_prices: Mapping[str, tuple[Amount, int]]
    shops: tuple[CartSync, ...]
    metric: bool
    currency: str
    country: str | None
    latitude: float

    def on_its_way(self, without: str | None = None) -> list[Purchase]:
        """Return what is ordered or in a cart, leaving out one plan's."""
        return [purchase for shop in self.shops for purchase in shop.on_its_way(without)]

    def bought(self, owner: str) -> set[str]:
        """Return the keys that were ordered or ticked off for a plan, at any shop."""
        return {key for shop in self.shops for key in shop.bought(owner)}

    def warnings(self, dinner: Dinner) -> list[str]:
        """Return why a dinner that is yet to be eaten breaks a rule or needs care."""
        return self.files.warnings(dinner.recipe) if dinner.date >= self.today else []

    @cached_property
    def week(self) -> Plan | None:
        """Return the confirmed plan that covers today, else the coming one."""
        return next((plan for plan in self.state.plans if plan.end >= self.today), None)

    @property
    def dinners(self) -> tuple[Dinner, ...]:
        """Return this week's dinners."""
        return self.week.dinners if self.week else ()

    def nth_dinner(self, index: int) -> Dinner | None:
        """Return one of this week's dinners, counted from 0."""
        return self.dinners[index] if index < len(self.dinners) else None

    @property
    def tonight(self) -> Dinner | None:
        """Return today's dinner."""
        return next((dinner for plan in self.state.plans if (dinner := plan.dinner_on(self.today))), None)

    @property
    def plan(self) -> Plan | None:
        """Return the newest plan or proposal, unless it is over."""
        newest = self.state.newest
        return newest if newest and newest.end >= self.today else None

    @property
    def live_plans(self) -> tuple[Plan, ...]:
        """Return the plans and proposals that are not over."""
        return tuple(plan for plan in (*self.state.plans, *self.state.proposals) if plan.last_day >= self.today)

    @property
    def unrated(self) -> tuple[Dinner, ...]:
        """Return the recent dinners from before this week that nobody rated."""
        return tuple(
            dinner
            for plan in self.state.plans
            for dinner in plan.dinners
            if plan is not self.week
            and self.today - UNRATED_ON_SHOW <= dinner.date <= self.today
            and dinner.recipe not in self.state.ratings
        )
