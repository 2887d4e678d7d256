"""Actions on a plan."""

from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv
from probatio import Coerce, Optional, Required, Schema

from ...coordinator import Household
from ...core.action import Action, Fields, Response
from ...core.fields import DATE, DAYS, REVISION, SERVINGS, WORDS, whole_number
from ...limits import MAX_PLAN_DAYS
from .dinners import async_move_dinner, async_skip_dinner, async_swap_dinner
from .items import ItemChange, async_change_item
from .plan import async_cancel_plan, async_confirm_plan, async_plan_week, find_plan
from .responses import plan_response

_ONE_REVISION = Schema({Optional("start"): DATE, Optional("revision"): REVISION})


async def _async_plan_week(household: Household, fields: Fields) -> Response:
    return plan_response(await async_plan_week(household, **fields), household.look())


async def _async_get_plan(household: Household, fields: Fields) -> Response:
    state = household.state
    return plan_response(find_plan(state, fields["start"]) if fields else state.newest, household.look())


async def _async_confirm_plan(household: Household, fields: Fields) -> Response:
    return plan_response(await async_confirm_plan(household, **fields), household.look())


async def _async_cancel_plan(household: Household, fields: Fields) -> Response:
    return plan_response(await async_cancel_plan(household, **fields), household.look())


async def _async_swap_dinner(household: Household, fields: Fields) -> Response:
    plan = await async_swap_dinner(household, fields["date"], fields.get("recipe"), fields.get("servings"))
    return plan_response(plan, household.look())


async def _async_move_dinner(household: Household, fields: Fields) -> Response:
    return plan_response(await async_move_dinner(household, fields["date"], fields["to"]), household.look())


async def _async_skip_dinner(household: Household, fields: Fields) -> Response:
    return plan_response(await async_skip_dinner(household, fields["date"]), household.look())


async def _async_change_item(household: Household, fields: Fields) -> Response:
    return plan_response(await async_change_item(household, **fields), household.look())


PLAN_WEEK = Action(
    "plan_week",
    Schema(
        {
            Optional("start"): DATE,
            Optional("days"): DAYS,
            Optional("dinners"): whole_number(0, MAX_PLAN_DAYS),
            Optional("servings"): SERVINGS,
            Optional("shop"): WORDS,
            Optional("review"): cv.boolean,
        }
    ),
    _async_plan_week,
)
GET_PLAN = Action("get_plan", Schema({Optional("start"): DATE}), _async_get_plan, SupportsResponse.ONLY)
CONFIRM_PLAN = Action("confirm_plan", _ONE_REVISION, _async_confirm_plan)
CANCEL_PLAN = Action("cancel_plan", _ONE_REVISION, _async_cancel_plan)
SWAP_DINNER = Action(
    "swap_dinner",
    Schema({Required("date"): DATE, Optional("recipe"): WORDS, Optional("servings"): SERVINGS}),
    _async_swap_dinner,
)
MOVE_DINNER = Action("move_dinner", Schema({Required("date"): DATE, Required("to"): DATE}), _async_move_dinner)
SKIP_DINNER = Action("skip_dinner", Schema({Required("date"): DATE}), _async_skip_dinner)
CHANGE_ITEM = Action(
    "change_item",
    Schema(
        {
            Required("food"): WORDS,
            Required("change"): Coerce(ItemChange),
            Optional("start"): DATE,
            Optional("product"): WORDS,
            Optional("product_name"): WORDS,
            Optional("for_good"): cv.boolean,
        }
    ),
    _async_change_item,
)

ACTIONS = (PLAN_WEEK, GET_PLAN, CONFIRM_PLAN, CANCEL_PLAN, SWAP_DINNER, MOVE_DINNER, SKIP_DINNER, CHANGE_ITEM)
