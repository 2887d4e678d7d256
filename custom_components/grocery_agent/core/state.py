"""All that the agent stores of a household, apart from its files and its shops' own records."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from ..cart.addition import Addition
from ..cart.journal import LineEntry, LineWrite
from ..cart.shop import ListLine
from ..history.currencies import Currencies
from ..history.purchase import StockReport
from ..plans.menu.ballot import Ballot, allow_again
from ..plans.plan import Plan
from ..recipes.recipe import Dinner


@dataclass(frozen=True, kw_only=True)
class Lapsed:
    """The last things that the date has put an end to. They come back if it turns out that the clock was wrong."""

    plans: tuple[Plan, ...] = ()
    proposals: tuple[Plan, ...] = ()
    additions: tuple[Addition, ...] = ()
    requested: tuple[Dinner, ...] = ()
    journal: tuple[LineEntry, ...] = ()
    ballot: Ballot | None = None


@dataclass(frozen=True, kw_only=True)
class State:
    """Plans, ratings, picks and what was sent to a cart."""

    plans: tuple[Plan, ...] = ()
    # One with the id of a confirmed plan is a change to it that waits for a yes.
    proposals: tuple[Plan, ...] = ()
    # The dinners of plans that are over.
    history: tuple[Dinner, ...] = ()
    # What was asked for outside any plan lately, and for longer the recipes among it, on the day of asking.
    additions: tuple[Addition, ...] = ()
    requested: tuple[Dinner, ...] = ()
    # Counted across plans, so that an old notification cannot confirm a new plan.
    revision: int = 0
    ratings: Mapping[str, int] = field(default_factory=dict)
    ballot: Ballot | None = None
    # Skipped dinners and unused picks, which lead the candidates until the next plan is confirmed.
    postponed: tuple[str, ...] = ()
    stock_reports: Mapping[str, StockReport] = field(default_factory=dict)
    journal: tuple[LineEntry, ...] = ()
    writes: tuple[LineWrite, ...] = ()
    # Cancelled plans and undone additions with groceries still to be taken out.
    withdrawn: frozenset[str] = frozenset()
    shopping_list: tuple[ListLine, ...] = ()
    # Ledger ids that were imported once, so that a line deleted by hand stays deleted.
    imported: frozenset[str] = frozenset()
    # Of each recipe, to find it again when its file moves.
    fingerprints: Mapping[str, str] = field(default_factory=dict)
    currencies: Currencies = field(default_factory=Currencies)
    # Set when the records were lost: the cart may hold more than we know of.
    recovering: bool = False
    lapsed: Lapsed = field(default_factory=Lapsed)

    @property
    def newest(self) -> Plan | None:
        """Return the plan that starts last, as proposed if a change to it is waiting."""
        return max((*self.proposals, *self.plans), key=lambda plan: plan.start, default=None)

    def plan(self, plan_id: str) -> Plan | None:
        """Return a confirmed plan."""
        return next((plan for plan in self.plans if plan.id == plan_id), None)

    def proposal(self, plan_id: str) -> Plan | None:
        """Return a proposal."""
        return next((plan for plan in self.proposals if plan.id == plan_id), None)

    def addition(self, addition_id: str) -> Addition | None:
        """Return what one call added."""
        return next((addition for addition in self.additions if addition.id == addition_id), None)

    def current(self, plan: Plan) -> Plan | None:
        """Return a plan or proposal as it is stored."""
        return self.plan(plan.id) if plan.confirmed else self.proposal(plan.id)

    def starting(self, start: date) -> Plan | None:
        """Return the plan or proposal that starts, or was to start, on a day."""
        return next((plan for plan in (*self.proposals, *self.plans) if start in (plan.start, plan.first_start)), None)

    def dinners(self, *, without: str | None = None) -> Iterator[Dinner]:
        """Yield every dinner that was or will be eaten, leaving out one plan."""
        yield from self.history
        for plan in self.plans:
            if plan.id != without:
                yield from plan.dinners

    def with_plan(self, plan: Plan) -> State:
        """Return the state with a plan or proposal put in the place of its earlier self."""
        if plan.confirmed:
            return replace(self, plans=_put(plan, self.plans))
        return replace(self, proposals=_put(plan, self.proposals))

    def with_addition(self, addition_id: str, addition: Addition | None) -> State:
        """Return the state with an addition stored, or forgotten. Its dish's ingredients are spoken for meanwhile."""
        old, requested = self.addition(addition_id), list(self.requested)
        if old and old.dish in requested:
            requested.remove(old.dish)
        if addition and addition.dish:
            requested.append(addition.dish)
        others = [other for other in self.additions if other is not old]
        return replace(self, additions=(*others, *filter(None, [addition])), requested=tuple(requested))

    def postponing(self, recipes: Sequence[str]) -> State:
        """Return the state with recipes that were wanted, but not cooked, at the head of the candidates."""
        ballot = self.ballot and allow_again(self.ballot, recipes)
        return replace(self, ballot=ballot, postponed=tuple(dict.fromkeys((*recipes, *self.postponed))))

    def without_plan(self, plan_id: str) -> State:
        """Return the state with a confirmed plan forgotten."""
        return replace(self, plans=tuple(plan for plan in self.plans if plan.id != plan_id))

    def without_proposal(self, plan_id: str) -> State:
        """Return the state with a proposal forgotten."""
        return replace(self, proposals=tuple(plan for plan in self.proposals if plan.id != plan_id))


def _put(plan: Plan, plans: Iterable[Plan]) -> tuple[Plan, ...]:
    return tuple(sorted([*(other for other in plans if other.id != plan.id), plan], key=lambda other: other.start))
