"""What the date puts an end to. It is set aside for a while, not deleted, so that a wrong clock loses nothing."""

from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from datetime import date, timedelta
from itertools import filterfalse
from typing import Final

from ..cart.journal import REFUSAL_REMEMBERED, EntryStatus, LineEntry
from ..plans.dates import WEEK
from ..plans.menu.ballot import Ballot
from ..plans.plan import Plan
from ..recipes.recipe import Dinner
from ..stock.inputs import DINNERS_REMEMBERED
from .snapshot import Snapshot
from .state import Lapsed, State

# After this, only a plan's dinners are kept.
PLANS_KEPT: Final = timedelta(weeks=4)
# Of what has lapsed, enough to hold all that was current when a clock jumped ahead.
_PLANS_ASIDE: Final = 3
_OTHERS_ASIDE: Final = 40
_ENTRIES_ASIDE: Final = 200


def aged(snapshot: Snapshot) -> State:
    """Return the state with what has lapsed by today set aside, and what has not yet lapsed brought back."""
    state, lapsed, today = snapshot.state, snapshot.state.lapsed, snapshot.today
    plans, old_plans = _split(state.plans, lapsed.plans, lambda plan: plan.end >= today - PLANS_KEPT)
    proposals, old_proposals = _split(
        state.proposals,
        lapsed.proposals,
        lambda plan: plan.last_dinner_day >= today and (plan in state.proposals or _has_room(plan, state)),
    )
    additions, old_additions = _split(state.additions, lapsed.additions, lambda one: one.until + WEEK >= today)
    requested, old_requested = _split(
        state.requested, lapsed.requested, lambda dish: dish.date >= today - DINNERS_REMEMBERED
    )
    # A plan can be made longer, or have a dinner moved past its end.
    last_days = {plan.id: plan.last_day for plan in plans}
    entries = [_until(entry, last_days.get(entry.owner, entry.until)) for entry in state.journal]
    paged = {shop.cart.id for shop in snapshot.shops if shop.cart.as_list and shop.cart.as_list.page_size}
    journal, old_entries = _split(entries, lapsed.journal, lambda entry: _is_kept(entry, today, paged))
    ballot, old_ballot = _ballots(state, today)
    return replace(
        state,
        plans=tuple(sorted(plans, key=lambda plan: plan.start)),
        proposals=tuple(sorted(proposals, key=lambda plan: plan.start)),
        history=_history(state, plans),
        additions=additions,
        requested=requested,
        journal=journal,
        ballot=ballot,
        lapsed=Lapsed(
            plans=old_plans[-_PLANS_ASIDE:],
            proposals=old_proposals[-_PLANS_ASIDE:],
            additions=old_additions[-_OTHERS_ASIDE:],
            requested=old_requested[-_OTHERS_ASIDE:],
            journal=old_entries[-_ENTRIES_ASIDE:],
            ballot=old_ballot,
        ),
    )


def _split[T](
    current: Sequence[T], aside: Sequence[T], is_current: Callable[[T], bool]
) -> tuple[tuple[T, ...], tuple[T, ...]]:
    """Return what is current, and what is not, oldest first."""
    # A crash between two files leaves a thing in both.
    back = [one for one in aside if is_current(one) and one not in current]
    lapsing = [one for one in current if not is_current(one) and one not in aside]
    return (*back, *filter(is_current, current)), (*filterfalse(is_current, aside), *lapsing)


def _has_room(proposal: Plan, state: State) -> bool:
    """Return whether nothing has taken a lapsed proposal's place."""
    others = (*state.plans, *state.proposals)
    return not any(proposal.collides_with(other) or other.id == proposal.id for other in others)


def _history(state: State, plans: Sequence[Plan]) -> tuple[Dinner, ...]:
    """Return the dinners of the plans that are no longer kept."""
    if {plan.id for plan in plans} == {plan.id for plan in state.plans}:
        return state.history
    current = {dinner for plan in plans for dinner in plan.dinners}
    return tuple(dinner for dinner in dict.fromkeys(state.dinners()) if dinner not in current)


def _ballots(state: State, today: date) -> tuple[Ballot | None, Ballot | None]:
    """Return the ballot, and the last one whose picks lapsed."""
    ballot, old = state.ballot, state.lapsed.ballot
    if ballot and ballot.picks:
        return (replace(ballot, slots=()), ballot) if ballot.last_day < today else (ballot, old)
    if old and old.last_day >= today:
        return old, None
    return ballot, old


def _until(entry: LineEntry, day: date) -> LineEntry:
    return entry if entry.until == day else replace(entry, until=day)


def _is_kept(entry: LineEntry, today: date, paged: Set[str]) -> bool:
    if entry.status is EntryStatus.OPEN:
        # A later plan can take our line off only while we know that it is ours.
        return entry.ours or entry.until >= today - PLANS_KEPT
    if entry.ref and entry.shop in paged:
        return True
    # A dinner can be moved a week past its plan's end.
    return max(entry.until + WEEK, entry.day + REFUSAL_REMEMBERED) >= today
