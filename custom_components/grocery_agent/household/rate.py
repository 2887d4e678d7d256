"""Rate a dinner."""

from dataclasses import replace
from datetime import date, time

from homeassistant.util import dt as dt_util

from ..errors import InputError
from .home import Household
from .recipes import async_find_recipe
from .state import State

NOON = time(12)


async def async_rate(household: Household, rating: int | None, recipe: str | None, day: date | None) -> str:
    """Rate a recipe, that day's dinner or the latest one, and return the recipe's id. None clears the rating."""
    if recipe is None:
        recipe_id = _recipe_eaten(household.state, day)
    elif any(dinner.recipe == recipe for dinner in household.state.dinners()):
        # A dinner can be rated after its file has gone.
        recipe_id = recipe
    else:
        recipe_id = (await async_find_recipe(household, recipe)).id

    def rated(state: State) -> State:
        ratings = {key: stars for key, stars in state.ratings.items() if key != recipe_id}
        return replace(state, ratings=ratings if rating is None else ratings | {recipe_id: rating})

    await household.async_change(rated)
    return recipe_id


def _recipe_eaten(state: State, day: date | None) -> str:
    now = dt_util.now()
    today = now.date()
    dinners = [dinner for dinner in state.dinners() if (dinner.date == day if day else dinner.date <= today)]
    if not dinners:
        raise InputError("no_dinner", date=day) if day else InputError("nothing_eaten")
    # In the morning, today's dinner is meant only if there was none before it.
    return max(dinners, key=lambda dinner: (dinner.date < today or now.time() >= NOON, dinner.date)).recipe
