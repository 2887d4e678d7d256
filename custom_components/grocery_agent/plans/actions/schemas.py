"""The fields and responses of the actions on a plan."""

from collections.abc import Awaitable, Callable

from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv
from probatio import Coerce, Optional, Required, Schema

from ...cart.responses import ask_response, cart_response, items_response, tidy_number
from ...core.action import DATE, DAYS, REVISION, SERVINGS, WORDS, Action, Fields, Response, whole_number
from ...core.runtime import GroceryData
from ...core.snapshot import Snapshot
from ...limits import MAX_PLAN_DAYS
from ...recipes.recipe import Dinner
from ..cupboard import unanswered
from ..item_changes import ItemChange
from ..plan import Plan, PlanStatus
from ..prices import shown_items
from .dinners import async_move_dinner, async_skip_dinner, async_swap_dinner
from .items import async_change_item
from .plan import async_cancel_plan, async_confirm_plan, async_plan_week, find_plan

_ONE_REVISION = {Optional("start"): DATE, Optional("revision"): REVISION}


def _plan_action(name: str, schema: Schema, use_case: Callable[..., Awaitable[Plan]]) -> Action:
    """Return an action that passes its fields to a use case, and answers with the plan."""

    async def async_handle(runtime: GroceryData, fields: Fields) -> Response:
        arguments = {"day" if key == "date" else key: value for key, value in fields.items()}
        return plan_response(await use_case(runtime.planner, **arguments), runtime.coordinator.current())

    return Action(name, schema, async_handle)


async def _async_get_plan(runtime: GroceryData, fields: Fields) -> Response:
    snapshot = runtime.coordinator.current()
    return plan_response(find_plan(snapshot.state, fields["start"]) if fields else snapshot.state.newest, snapshot)


PLAN_WEEK = _plan_action(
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
    async_plan_week,
)
GET_PLAN = Action("get_plan", Schema({Optional("start"): DATE}), _async_get_plan, SupportsResponse.ONLY)
CONFIRM_PLAN = _plan_action("confirm_plan", Schema({**_ONE_REVISION, Optional("shop"): WORDS}), async_confirm_plan)
CANCEL_PLAN = _plan_action("cancel_plan", Schema(_ONE_REVISION), async_cancel_plan)
SWAP_DINNER = _plan_action(
    "swap_dinner",
    Schema({Required("date"): DATE, Optional("recipe"): WORDS, Optional("servings"): SERVINGS}),
    async_swap_dinner,
)
MOVE_DINNER = _plan_action("move_dinner", Schema({Required("date"): DATE, Required("to"): DATE}), async_move_dinner)
SKIP_DINNER = _plan_action("skip_dinner", Schema({Required("date"): DATE}), async_skip_dinner)
CHANGE_ITEM = _plan_action(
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
    async_change_item,
)

ACTIONS = (PLAN_WEEK, GET_PLAN, CONFIRM_PLAN, CANCEL_PLAN, SWAP_DINNER, MOVE_DINNER, SKIP_DINNER, CHANGE_ITEM)


def plan_response(plan: Plan | None, snapshot: Snapshot) -> Response:
    """Describe a plan, or the lack of one."""
    if plan is None:
        nothing = dict.fromkeys(("revision", "start", "end", "shop", "total", "currency"))
        lists: Response = {name: [] for name in ("dinners", "items", "check", "at_home", "ask", "dropped", "notes")}
        return {"status": PlanStatus.IDLE.value, **nothing, **lists}
    warned_of = {dinner.recipe for dinner in plan.dinners if snapshot.files.warnings(dinner.recipe)}
    goods = items_response(shown_items(plan, snapshot), snapshot, [dinner.title for dinner in plan.dinners], warned_of)
    warnings = [warning for dinner in plan.dinners for warning in snapshot.warnings(dinner)]
    return {
        "status": plan.status.value,
        "revision": plan.revision,
        "start": plan.start.isoformat(),
        "end": plan.end.isoformat(),
        "shop": plan.shop,
        "dinners": [dinner_response(dinner, snapshot) for dinner in plan.dinners],
        "items": goods["items"],
        "check": [ask_response(need) for need in unanswered(plan, snapshot.state)],
        "at_home": [ask_response(need) for need in plan.at_home],
        "ask": [ask_response(need) for need in plan.ask],
        "dropped": [ask_response(need) for need in plan.dropped],
        "total": goods["total"],
        "currency": snapshot.currency_at(plan.shop),
        "notes": [*warnings, *plan.menu_notes, *plan.cart_notes, *goods["notes"]],
        **cart_response(snapshot, plan.shop if plan.confirmed else None),
    }


def dinner_response(dinner: Dinner, snapshot: Snapshot) -> Response:
    """Describe a dinner."""
    return {
        "date": dinner.date.isoformat(),
        "recipe": dinner.recipe,
        "title": dinner.title,
        "servings": tidy_number(dinner.servings),
        "reason": dinner.reason,
        "warning": " ".join(snapshot.warnings(dinner)) or None,
    }
