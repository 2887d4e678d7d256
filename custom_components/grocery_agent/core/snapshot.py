"""The one view of the household that entities, cards and responses are made from."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from ..cart.journal import REFUSAL_REMEMBERED, EntryStatus, JournalEntry, LineEntry
from ..cart.sync import ShopStatus
from ..food.need import CHECK, Purpose
from ..history.purchase import Purchase, StockLevel
from ..locale.phrases import say
from ..plans.menu.ballot import Ballot
from ..plans.menu.inputs import DISLIKED
from ..plans.plan import Plan
from ..recipes.recipe import Dinner
from ..stock.item import StockItem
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
    default_shop: str
    shops: tuple[ShopStatus, ...]
    metric: bool
    currency: str
    country: str | None
    latitude: float

    @cached_property
    def journal(self) -> tuple[JournalEntry, ...]:
        """Return the entries of every cart."""
        return (*self.state.journal, *(entry for shop in self.shops for entry in shop.journal))

    def has_cart(self, shop_id: str) -> bool:
        """Return whether a list or shop is set up, and was not deleted since."""
        return any(shop.cart.id == shop_id and not shop.cart.is_gone for shop in self.shops)

    def on_its_way(self, without: str | None = None) -> list[Purchase]:
        """Return what is ordered or in a cart, leaving out one plan's and what is about to be taken out."""
        left_out = {without, *self.state.withdrawn}
        carts = {shop.cart.id for shop in self.shops if not shop.cart.is_gone}
        in_carts = [
            entry.as_purchase(self.today)
            for entry in self.journal
            if entry.status is EntryStatus.OPEN and entry.until >= self.today and entry.owner not in left_out
            if entry.shop in carts
            and entry.need.key != CHECK
            and not (isinstance(entry, LineEntry) and self.is_past(entry))
        ]
        ordered = (each for shop in self.shops for owner, each in shop.ordered if without is None or owner != without)
        return [*(replace(each, date=max(each.date, self.today)) for each in ordered), *in_carts]

    def is_past(self, entry: LineEntry) -> bool:
        """Return whether a line of ours is there only for days or dinners that are past. Requests never are."""
        need = entry.need
        if not entry.ours or entry.requested or (need.purpose is Purpose.REQUEST and not need.recipes):
            return False
        if entry.until < self.today:
            return True
        plan = self.state.plan(entry.owner)
        days = [dinner.date for dinner in (plan.dinners if plan else ()) if dinner.recipe in need.recipes]
        return need.for_recipe and bool(days) and max(days) < self.today

    def bought(self, owner: str) -> set[str]:
        """Return the keys that were ordered or ticked off for a plan."""
        return {entry.need.key for entry in self.journal if (entry.owner, entry.status) == (owner, EntryStatus.BOUGHT)}

    def refused_staples(self) -> set[str]:
        """Return the staples that a person took out of a cart lately, unless they were reported missing today."""
        since = self.today - REFUSAL_REMEMBERED
        removed = (
            entry.need
            for entry in self.journal
            if entry.status is EntryStatus.REMOVED and entry.day >= since
            # Who empties the list and cancels wants to start afresh.
            if self.state.plan(entry.owner) or self.state.addition(entry.owner)
        )
        reports = self.state.stock_reports.items()
        missing = {key for key, said in reports if said.date == self.today and said.level != StockLevel.ENOUGH}
        return {need.key for need in removed if need.purpose is Purpose.STAPLE} - missing

    def currency_at(self, source: str, day: date | None = None) -> str:
        """Return a shop's own currency, or else the household's: now, or on a day."""
        for shop in self.shops:
            if shop.cart.catalogue and shop.cart.id == source.casefold():
                return shop.cart.catalogue.currency
        return (day and self.state.currencies.on(day)) or self.currency

    def warnings(self, dinner: Dinner) -> list[str]:
        """Return why a dinner that is yet to be eaten breaks a rule or needs care."""
        if dinner.date < self.today:
            return []
        files, stars = self.files, self.state.ratings.get(dinner.recipe, DISLIKED + 1)
        causes = {
            "away": files.rules.is_away(dinner.date) and not dinner.own_date,
            # Tonight's may just have been eaten and rated.
            "disliked": stars <= DISLIKED and dinner.date > self.today,
        }
        own = (say(files.language, f"plan.{key}", title=dinner.title, count=stars) for key in causes if causes[key])
        return [*files.warnings(dinner.recipe), *files.gaps(dinner.recipe), *own]

    @cached_property
    def week(self) -> Plan | None:
        """Return the confirmed plan that covers today, else the next that has a day or a dinner to come."""
        plans = [plan for plan in self.state.plans if plan.last_dinner_day >= self.today]
        return min(plans, key=lambda plan: not plan.covers(self.today), default=None)

    @cached_property
    def dinners(self) -> tuple[Dinner, ...]:
        """Return this week's dinners, including those that were moved into it from the plan before."""
        if (week := self.week) is None:
            return ()
        earlier = (dinner for plan in self.state.plans if plan.start < week.start for dinner in plan.dinners)
        moved_in = [dinner for dinner in earlier if dinner.date >= week.start]
        return tuple(sorted((*week.dinners, *moved_in), key=lambda dinner: dinner.date))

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
        return newest if newest and newest.last_dinner_day >= self.today else None

    def ballot_days(self, ballot: Ballot) -> tuple[date, date]:
        """Return the first and last day that picks go to: the ballot's, or those of a proposal that they are in."""
        proposal = next((plan for plan in self.state.proposals if not plan.binding and ballot.is_for(plan)), None)
        return (max(proposal.start, self.today), proposal.end) if proposal else (ballot.start, ballot.end)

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
            if dinner not in self.dinners
            and self.today - UNRATED_ON_SHOW <= dinner.date <= self.today
            and dinner.recipe not in self.state.ratings
        )
