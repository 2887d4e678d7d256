"""Rating dinners, and picking next week's from the candidates."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, time
from itertools import zip_longest

from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from probatio import Exclusive, Optional, Required, Schema

from ...coordinator import GroceryCoordinator
from ...core.action import DATE, RATING, WORDS, Action, Fields, Response
from ...core.runtime import GroceryData
from ...core.snapshot import Snapshot
from ...core.state import State
from ...errors import InputError
from ...recipes.actions import async_find_recipe, find_recipe
from ..edits import async_replace_disliked, async_revise_proposals
from ..menu.ballot import Ballot, pass_over
from ..planner import Planner

NOON = time(12)


async def async_rate(planner: Planner, rating: int | None, recipe: str | None, day: date | None) -> str:
    """Rate a recipe, that day's dinner or the latest one, and return the recipe's id. None clears the rating."""
    coordinator = planner.coordinator
    if recipe is None:
        recipe_id = _recipe_eaten(coordinator.state, day)
    elif any(dinner.recipe == recipe for dinner in coordinator.state.dinners()):
        # A dinner can be rated after its file has gone.
        recipe_id = recipe
    else:
        recipe_id = (await async_find_recipe(coordinator, recipe)).id

    def rated(state: State) -> State:
        ratings = {key: stars for key, stars in state.ratings.items() if key != recipe_id}
        return replace(state, ratings=ratings if rating is None else ratings | {recipe_id: rating})

    await coordinator.async_update(rated)
    await async_replace_disliked(planner, recipe_id)
    return recipe_id


def _recipe_eaten(state: State, day: date | None) -> str:
    now = dt_util.now()
    today = now.date()
    dinners = [dinner for dinner in state.dinners() if (dinner.date == day if day else dinner.date <= today)]
    if not dinners:
        raise InputError("no_dinner", date=day) if day else InputError("nothing_eaten")
    # In the morning, today's dinner is meant only if there was none before it.
    return max(dinners, key=lambda dinner: (dinner.date < today or now.time() >= NOON, dinner.date)).recipe


async def async_pick(planner: Planner, words: str, *, picked: bool = True, slot: int | None = None) -> None:
    """Pick a candidate or take a pick back. Without a slot, a pick takes the first free one."""

    def edit(ballot: Ballot, snapshot: Snapshot) -> Sequence[str | None]:
        recipe = find_recipe(snapshot.files.recipes, words)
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

    await _async_set_slots(planner, edit)


async def async_clear_slot(planner: Planner, slot: int) -> None:
    """Leave one choice to the agent."""
    await _async_set_slots(
        planner, lambda ballot, _: [None if index == slot else pick for index, pick in enumerate(ballot.slots)]
    )


async def async_show_others(coordinator: GroceryCoordinator) -> None:
    """Take the candidates that were not picked off the ballot. The coordinator fills it again."""
    await coordinator.async_update(lambda state: replace(state, ballot=state.ballot and pass_over(state.ballot)))


async def _async_set_slots(planner: Planner, edit: Callable[[Ballot, Snapshot], Sequence[str | None]]) -> None:
    def decide(snapshot: Snapshot) -> tuple[State, None]:
        if (ballot := snapshot.state.ballot) is None:
            return snapshot.state, None
        return replace(snapshot.state, ballot=replace(ballot, slots=tuple(edit(ballot, snapshot)))), None

    await planner.coordinator.async_commit(decide)
    await async_revise_proposals(planner)


def _slots(ballot: Ballot, snapshot: Snapshot) -> list[str | None]:
    return [pick for pick, _ in zip_longest(ballot.slots, range(snapshot.files.rules.dinners))]


_WHICH_DINNER = {Exclusive("recipe", "dinner"): WORDS, Exclusive("date", "dinner"): DATE}


def candidates_response(snapshot: Snapshot) -> Response:
    """Describe next week's candidates."""
    if (ballot := snapshot.state.ballot) is None:
        return {"start": None, "end": None, "candidates": []}
    start, end = snapshot.ballot_days(ballot)
    return {
        "start": start.isoformat(),
        "end": end.isoformat(),
        "candidates": [
            {"recipe": one.recipe, "title": one.title, "reason": one.reason, "picked": one.recipe in ballot.picks}
            for one in ballot.candidates
        ],
    }


async def _async_rate(runtime: GroceryData, fields: Fields) -> Response:
    rating = fields.get("rating")
    recipe_id = await async_rate(runtime.planner, rating, fields.get("recipe"), fields.get("date"))
    recipe = runtime.coordinator.files.recipes.get(recipe_id)
    return {"recipe": recipe_id, "title": recipe.title if recipe else recipe_id, "rating": rating}


async def _async_pick_dinner(runtime: GroceryData, fields: Fields) -> Response:
    await async_pick(runtime.planner, fields["recipe"], picked=fields["picked"])
    return candidates_response(runtime.coordinator.current())


async def _async_other_candidates(runtime: GroceryData, _fields: Fields) -> Response:
    coordinator = runtime.coordinator
    await async_show_others(coordinator)
    await coordinator.async_update_derived()
    return candidates_response(coordinator.current())


RATE_DINNER = Action("rate_dinner", Schema({Required("rating"): RATING, **_WHICH_DINNER}), _async_rate)
CLEAR_RATING = Action("clear_rating", Schema(_WHICH_DINNER), _async_rate)
PICK_DINNER = Action(
    "pick_dinner", Schema({Required("recipe"): WORDS, Optional("picked", default=True): cv.boolean}), _async_pick_dinner
)
OTHER_CANDIDATES = Action("other_candidates", Schema({}), _async_other_candidates)

ACTIONS = (RATE_DINNER, CLEAR_RATING, PICK_DINNER, OTHER_CANDIDATES)
