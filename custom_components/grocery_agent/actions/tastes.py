"""Actions that rate dinners and pick next week's."""

from homeassistant.helpers import config_validation as cv
from probatio import Exclusive, Optional, Required, Schema

from ..household.home import Household
from ..household.pick import async_pick, async_show_others
from ..household.rate import async_rate
from ..household.snapshot import Snapshot
from ..household.upkeep import async_tidy
from .action import Action, Fields, Response
from .fields import DATE, RATING, WORDS

_WHICH_DINNER = {Exclusive("recipe", "dinner"): WORDS, Exclusive("date", "dinner"): DATE}


def candidates_response(snapshot: Snapshot) -> Response:
    """Describe next week's candidates."""
    if (ballot := snapshot.state.ballot) is None:
        return {"start": None, "candidates": []}
    return {
        "start": ballot.start.isoformat(),
        "candidates": [
            {"recipe": one.recipe, "title": one.title, "reason": one.reason, "picked": one.recipe in ballot.picks}
            for one in ballot.candidates
        ],
    }


async def _async_rate(household: Household, fields: Fields) -> Response:
    rating = fields.get("rating")
    recipe_id = await async_rate(household, rating, fields.get("recipe"), fields.get("date"))
    recipe = household.kitchen.recipes.get(recipe_id)
    return {"recipe": recipe_id, "title": recipe.title if recipe else recipe_id, "rating": rating}


async def _async_pick_dinner(household: Household, fields: Fields) -> Response:
    await async_pick(household, fields["recipe"], picked=fields["picked"])
    return candidates_response(household.look())


async def _async_other_candidates(household: Household, _fields: Fields) -> Response:
    await async_show_others(household)
    await async_tidy(household)
    return candidates_response(household.look())


RATE_DINNER = Action("rate_dinner", Schema({Required("rating"): RATING, **_WHICH_DINNER}), _async_rate)
CLEAR_RATING = Action("clear_rating", Schema(_WHICH_DINNER), _async_rate)
PICK_DINNER = Action(
    "pick_dinner", Schema({Required("recipe"): WORDS, Optional("picked", default=True): cv.boolean}), _async_pick_dinner
)
OTHER_CANDIDATES = Action("other_candidates", Schema({}), _async_other_candidates)

ACTIONS = (RATE_DINNER, CLEAR_RATING, PICK_DINNER, OTHER_CANDIDATES)
