"""What follows from the files and the date alone: renamed recipes, lapsed plans, candidates and stock."""

from dataclasses import replace

from ..const import DAY
from ..plans.dates import WEEK, last_day, next_start
from ..plans.gather import menu_inputs, stock_inputs
from ..plans.menu.ballot import Ballot, renew
from ..plans.menu.inputs import DISLIKED
from ..plans.prices import follow_currency
from ..stock.item import StockItem
from ..stock.restock import assess_stock
from .aging import aged
from .memo import Memo
from .renamed_recipes import fingerprints_of, follow_renames
from .snapshot import Snapshot
from .state import State


class Derived:
    """Works out what follows from the files and the date, and remembers the costly parts."""

    def __init__(self) -> None:
        """Start with no stock."""
        self.stock = Memo[tuple[StockItem, ...]](())
        self._fingerprints = Memo[dict[str, str]]({})

    def update(self, snapshot: Snapshot) -> State:
        """Return the state brought up to date: the same object if nothing changed. This blocks."""
        recipes = snapshot.files.recipes
        fingerprints = self._fingerprints.get((recipes,), lambda: fingerprints_of(recipes))
        state = follow_renames(aged(replace(snapshot, state=follow_currency(snapshot))), recipes, fingerprints)
        # Without the rules we cannot tell what is safe to offer.
        if snapshot.files.rules_error is None:
            state = replace(state, ballot=_ballot(replace(snapshot, state=state)))
            self._assess(replace(snapshot, state=state))
        return snapshot.state if state == snapshot.state else state

    def _assess(self, snapshot: Snapshot) -> None:
        state, files, today = snapshot.state, snapshot.files, snapshot.today
        dinners = [plan.dinners for plan in state.plans]
        self.stock.get(
            (files, state.stock_reports, dinners, snapshot.on_its_way(), today),
            lambda: assess_stock(stock_inputs(snapshot), today, today + DAY * (files.rules.days - 1)),
        )


def _ballot(snapshot: Snapshot) -> Ballot:
    state, files, today = snapshot.state, snapshot.files, snapshot.today
    start = next_start(state.plans, files.rules, today)
    end = last_day(start, None, files.rules, state.plans)
    ballot = state.ballot or Ballot(start=start, end=end)
    if not ballot.picks:
        # With no plan running, the first may be a week away yet.
        kept_until = max(end, start + WEEK * (1 if snapshot.week else 2) - DAY)
        ballot = replace(ballot, start=start, end=end, kept_until=kept_until, slots=())
    elif ballot.start < today:
        ballot = replace(ballot, start=start, end=end, kept_until=ballot.last_day)

    planned = {dinner.recipe for plan in state.plans if plan.last_day >= today for dinner in plan.dinners}

    def allowed(recipe_id: str) -> bool:
        return (
            recipe_id in files.recipes
            and recipe_id not in planned
            and state.ratings.get(recipe_id, DISLIKED + 1) > DISLIKED
            and not files.is_ruled_out(recipe_id)
        )

    on_show = [candidate.recipe for candidate in ballot.candidates]
    leading = [recipe for recipe in state.postponed if allowed(recipe) and recipe not in ballot.passed_over]
    complete = len(on_show) == max(files.rules.candidates, len(ballot.picks)) and on_show[: len(leading)] == leading
    if complete and all(
        allowed(one.recipe) and one.title == files.recipes[one.recipe].title for one in ballot.candidates
    ):
        return ballot
    return renew(ballot, menu_inputs(snapshot, stock_inputs(snapshot), ballot.start), leading=leading, exclude=planned)
