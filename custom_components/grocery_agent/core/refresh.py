"""What follows from the files and the date alone: moved recipes, lapsed plans, candidates and stock."""

from dataclasses import replace
from datetime import date, timedelta

from ..cart.lists.journal import Share, ShareState
from ..const import LOGGER
from ..coordinator import Household
from ..errors import GroceryError
from ..plans.dates import DAY, WEEK, next_start
from ..plans.gather import menu_inputs, stock_inputs
from ..plans.menu.ballot import Ballot, renew
from ..plans.menu.tastes import DISLIKED
from ..stock.evidence import DINNERS_REMEMBERED
from ..stock.restock import assess_stock
from ..store import NotSavedError
from .problems import async_report_problems
from .renamed_recipes import fingerprints_of, follow_moves
from .snapshot import Snapshot
from .state import State

# After this, only a plan's dinners are kept.
PLANS_KEPT = timedelta(weeks=4)


async def async_refresh(household: Household) -> None:
    """Read the files, and bring all that follows from them up to date."""
    async_report_problems(household.hass, await household.async_read())
    await async_tidy(household)


async def async_keep_up(household: Household) -> None:
    """Refresh with nobody waiting for the result, so that a failure can only be logged."""
    try:
        await async_refresh(household)
    except GroceryError as err:
        if not household.closed:
            LOGGER.error("Could not bring the household up to date: %s", err)


async def async_tidy(household: Household) -> None:
    """Bring the state and the entities up to date with the files as last read."""
    before = after = household.state

    def tidy(snapshot: Snapshot) -> tuple[State, None]:
        nonlocal before, after
        before, after = snapshot.state, _tidied(household, snapshot)
        return after, None

    try:
        await household.async_commit(tidy)
    except NotSavedError:
        # All of it can be worked out again, so a full disk need not stop the household from reading its plans.
        await household.async_update_unsaved(lambda state: after if state is before else state)
    if household.look() != household.snapshot:
        household.async_publish()


def _tidied(household: Household, snapshot: Snapshot) -> State:
    recipes = snapshot.files.recipes
    fingerprints = household.fingerprints.get((recipes,), lambda: fingerprints_of(recipes))
    state = follow_moves(_aged(snapshot.state, snapshot.today), recipes, fingerprints)
    # Without the rules we cannot tell what is safe to offer.
    if snapshot.files.rules_error is None:
        state = replace(state, ballot=_ballot(replace(snapshot, state=state)))
        _assess(household, replace(snapshot, state=state))
    return snapshot.state if state == snapshot.state else state


def _aged(state: State, today: date) -> State:
    over = [plan for plan in state.plans if plan.end < today - PLANS_KEPT]
    # A plan can be made longer, or have a dinner moved past its end.
    last_days = {plan.id: plan.last_day for plan in state.plans}
    shares = (_until(share, last_days.get(share.owner, share.until)) for share in state.shares)
    return replace(
        state,
        plans=state.plans[len(over) :],
        history=state.history + tuple(dinner for plan in over for dinner in plan.dinners),
        requested=tuple(dish for dish in state.requested if dish.date >= today - DINNERS_REMEMBERED),
        proposals=tuple(plan for plan in state.proposals if plan.end >= today),
        shares=tuple(share for share in shares if _is_kept(share, today)),
    )


def _until(share: Share, day: date) -> Share:
    return share if share.until == day else replace(share, until=day)


def _is_kept(share: Share, today: date) -> bool:
    return share.until >= today - PLANS_KEPT or (share.requested and share.state is ShareState.OPEN)


def _ballot(snapshot: Snapshot) -> Ballot:
    state, files, today = snapshot.state, snapshot.files, snapshot.today
    start = next_start(state.plans, files.rules, today)
    # With no plan running, "next week" may mean the coming days or the week after.
    end = start + WEEK * (1 if snapshot.week else 2) - DAY
    ballot = state.ballot or Ballot(start=start, end=end)
    if not ballot.picks or ballot.end < today:
        ballot = replace(ballot, start=start, end=end, slots=())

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


def _assess(household: Household, snapshot: Snapshot) -> None:
    state, files, today = snapshot.state, snapshot.files, snapshot.today
    dinners = [plan.dinners for plan in state.plans]
    household.stock.get(
        (files, state.said, dinners, snapshot.on_its_way(), today),
        lambda: assess_stock(stock_inputs(snapshot), today, today + DAY * (files.rules.days - 1)),
    )
