"""A recipe that is moved or renamed keeps its ratings and history."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..cart.item import Item
from ..food.need import Need
from ..plans.plan import Plan
from ..recipes.folder.identity import find_moves, fingerprint
from ..recipes.recipe import Dinner, Recipe
from .state import State


def fingerprints_of(recipes: Mapping[str, Recipe]) -> dict[str, str]:
    """Return each recipe's fingerprint."""
    return {recipe_id: fingerprint(recipe) for recipe_id, recipe in recipes.items()}


def follow_renames(state: State, recipes: Mapping[str, Recipe], fingerprints: Mapping[str, str]) -> State:
    """Return the state under today's recipe ids."""
    if fingerprints.items() <= state.fingerprints.items():
        return state
    if moves := find_moves(state.fingerprints, recipes):
        state = _renamed(state, moves)
    # A recipe that the household knows may be gone for now, and turn up elsewhere later.
    known = {*state.ratings, *(dinner.recipe for dinner in state.dinners())}
    missing = {recipe_id: mark for recipe_id, mark in state.fingerprints.items() if recipe_id in known}
    return replace(state, fingerprints=missing | dict(fingerprints))


def _renamed(state: State, moves: Mapping[str, str]) -> State:
    def now(recipe_id: str) -> str:
        return moves.get(recipe_id, recipe_id)

    def dinners(old: Iterable[Dinner]) -> tuple[Dinner, ...]:
        return tuple(replace(dinner, recipe=now(dinner.recipe)) for dinner in old)

    def need(old: Need) -> Need:
        return replace(old, recipes=tuple(map(now, old.recipes)))

    def items(old: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(replace(item, need=need(item.need)) for item in old)

    def plans(old: Iterable[Plan]) -> tuple[Plan, ...]:
        return tuple(
            replace(
                plan,
                dinners=dinners(plan.dinners),
                skipped=dinners(plan.skipped),
                items=items(plan.items),
                dropped=tuple(map(need, plan.dropped)),
                check=tuple(map(need, plan.check)),
                wishes=replace(plan.wishes, declined=frozenset(map(now, plan.wishes.declined))),
            )
            for plan in old
        )

    ballot = state.ballot and replace(
        state.ballot,
        candidates=tuple(replace(candidate, recipe=now(candidate.recipe)) for candidate in state.ballot.candidates),
        slots=tuple(pick and now(pick) for pick in state.ballot.slots),
        passed_over=frozenset(map(now, state.ballot.passed_over)),
    )
    return replace(
        state,
        plans=plans(state.plans),
        proposals=plans(state.proposals),
        history=dinners(state.history),
        requested=dinners(state.requested),
        additions=tuple(replace(one, dish=one.dish and dinners([one.dish])[0]) for one in state.additions),
        ratings={now(recipe_id): rating for recipe_id, rating in state.ratings.items()},
        ballot=ballot,
        postponed=tuple(map(now, state.postponed)),
    )
