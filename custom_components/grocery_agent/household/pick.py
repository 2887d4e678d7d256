"""Pick next week's dinners from the candidates."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest

from ..errors import InputError
from ..planning.ballot import Ballot, pass_over
from .home import Household
from .recipes import find_recipe
from .revise import async_revise_proposals
from .snapshot import Snapshot
from .state import State


async def async_pick(household: Household, words: str, *, picked: bool = True, slot: int | None = None) -> None:
    """Pick a candidate or take a pick back. Without a slot, a pick takes the first free one."""

    def edit(ballot: Ballot, snapshot: Snapshot) -> Sequence[str | None]:
        recipe = find_recipe(snapshot.kitchen.recipes, words)
        if all(candidate.recipe != recipe.id for candidate in ballot.candidates):
            raise InputError("no_candidate", title=recipe.title)
        if picked and slot is None and recipe.id in ballot.picks:
            return ballot.slots
        slots = [None if pick == recipe.id else pick for pick in _slots(ballot, snapshot)]
        if picked:
            if slot is None and None not in slots:
                raise InputError("all_picked", count=len(slots))
            slots[slots.index(None) if slot is None else slot] = recipe.id
        return slots

    await _async_set_slots(household, edit)


async def async_clear_slot(household: Household, slot: int) -> None:
    """Leave one choice to the agent."""
    await _async_set_slots(
        household, lambda ballot, _: [None if index == slot else pick for index, pick in enumerate(ballot.slots)]
    )


async def async_show_others(household: Household) -> None:
    """Take the candidates that were not picked off the ballot. Upkeep fills it again."""
    await household.async_change(lambda state: replace(state, ballot=state.ballot and pass_over(state.ballot)))


async def _async_set_slots(household: Household, edit: Callable[[Ballot, Snapshot], Sequence[str | None]]) -> None:
    def decide(snapshot: Snapshot) -> tuple[State, None]:
        if (ballot := snapshot.state.ballot) is None:
            return snapshot.state, None
        return replace(snapshot.state, ballot=replace(ballot, slots=tuple(edit(ballot, snapshot)))), None

    await household.async_decide(decide)
    await async_revise_proposals(household)


def _slots(ballot: Ballot, snapshot: Snapshot) -> list[str | None]:
    return [pick for pick, _ in zip_longest(ballot.slots, range(snapshot.kitchen.rules.dinners))]
