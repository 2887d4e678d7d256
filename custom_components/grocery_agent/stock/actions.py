"""Reporting what is at home, and adding the staples that are due."""

from collections.abc import Sequence
from dataclasses import replace

from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv
from probatio import All, Coerce, Length, Optional, Required, Schema

from ..cart.actions import ADD_FIELDS
from ..cart.adding import AddCall, Added, async_add
from ..cart.responses import added_response, amount_response, ask_response, tidy_number
from ..const import DAY
from ..core.action import DAYS, WORDS, Action, Fields, Response
from ..core.runtime import GroceryData
from ..core.snapshot import Snapshot
from ..core.state import State
from ..errors import InputError
from ..food.lines.ingredient import Ingredient
from ..food.lines.parser import parse_line
from ..food.need import Need
from ..history.purchase import StockLevel
from ..limits import MAX_ITEMS
from ..plans.edits import async_answer_check, async_list_proposals_again
from ..plans.gather import stock_inputs
from ..plans.item_changes import ItemChange, wished
from ..plans.plan import Plan, PlanStatus
from ..plans.planner import Planner
from ..plans.shopping_list import asked_for
from ..recipes.needs import merge_needs
from .item import StockItem, Verdict
from .restock import assess_stock


def identify(words: str, snapshot: Snapshot) -> Ingredient:
    """Return the item that words mean: one of the household's own by its key or name, or else any food. This blocks."""
    folded = words.strip().casefold()
    known = (
        *(item.need for item in snapshot.stock),
        *(need for plan in snapshot.live_plans for need in plan.needs),
    )
    for need in known:
        if folded in (need.key, need.name.casefold()):
            return Ingredient(text=words, name=need.name if need.food else need.key, food=need.food)
    return parse_line(words, snapshot.files.vocabulary, snapshot.files.language)


async def async_set_stock(planner: Planner, words: str, level: StockLevel) -> Ingredient:
    """Record what a person said of one item, and return the item."""

    def decide(snapshot: Snapshot) -> tuple[State, Ingredient]:
        state, item = snapshot.state, identify(words, snapshot)
        report = stock_inputs(snapshot).report(item.key, item.food, item.name, level)
        for plan in snapshot.live_plans:
            state = state.with_plan(_answered(plan, item.key, level))
        return replace(state, stock_reports={**state.stock_reports, item.key: report}), item

    item = await planner.coordinator.async_commit(decide)
    await async_list_proposals_again(planner)
    await async_answer_check(planner, item.key, level)
    return item


async def async_restock(
    planner: Planner, call: AddCall, days: int | None = None, foods: Sequence[str] = ()
) -> tuple[Added, Sequence[Need]]:
    """Add the staples that are due in the coming days or, if some are named, just those. Return the doubtful too."""
    coordinator = planner.coordinator
    sync = call.cart(planner.carts, coordinator.state)
    notes = await planner.async_prepare()
    # Held while judging too, or two calls at once would both find the milk due.
    async with sync.lock, planner.staples_lock:
        due, ask = await coordinator.hass.async_add_executor_job(_judge, coordinator.current(), days, foods)
        added = await async_add(coordinator, planner.carts, sync, call, due)
    return replace(added, notes=[*added.notes, *notes]), ask


def _judge(snapshot: Snapshot, days: int | None, foods: Sequence[str]) -> tuple[list[Need], list[Need]]:
    files, today = snapshot.files, snapshot.today
    stock = assess_stock(stock_inputs(snapshot), today, today + DAY * ((days or files.rules.days) - 1))
    if foods:
        by_key = {item.key: item.need for item in stock}
        keys = {identify(words, snapshot).key: words for words in foods}
        if unknown := [words for key, words in keys.items() if key not in by_key]:
            raise InputError("no_staple", food=unknown[0])
        due = [asked_for(by_key[key]) for key in keys]
    else:
        left_out = snapshot.refused_staples() | _about_to_be_sent(snapshot)
        due = [item.need for item in stock if item.verdict is Verdict.ADD and item.key not in left_out]
    added = {need.key for need in due}
    ask = [item.need for item in stock if item.verdict is Verdict.ASK and item.key not in added]
    return merge_needs(due, files.vocabulary, files.language), ask


def _about_to_be_sent(snapshot: Snapshot) -> set[str]:
    filling = (plan for plan in snapshot.state.plans if plan.status is PlanStatus.FILLING)
    return {need.key for plan in filling for need in plan.stock.due}


def _answered(plan: Plan, key: str, level: StockLevel) -> Plan:
    if level is not StockLevel.ENOUGH:
        # A confirmed plan keeps the item in sight, until `change_item` or `plan_week` lists it.
        return replace(plan, wishes=replace(plan.wishes, dropped=plan.wishes.dropped - {key}))
    if all(need.key != key for need in plan.ask):
        return plan
    return replace(wished(plan, key, ItemChange.AT_HOME), ask=tuple(need for need in plan.ask if need.key != key))


async def _async_restock(runtime: GroceryData, fields: Fields) -> Response:
    added, ask = await async_restock(runtime.planner, AddCall.of(fields), fields.get("days"), fields.get("foods", ()))
    return added_response(added, runtime.coordinator.current()) | {"ask": [ask_response(need) for need in ask]}


async def _async_get_stock(runtime: GroceryData, _fields: Fields) -> Response:
    stock = runtime.coordinator.current().stock
    return {
        "items": await runtime.coordinator.hass.async_add_executor_job(lambda: [stock_response(item) for item in stock])
    }


async def _async_set_stock(runtime: GroceryData, fields: Fields) -> Response:
    item = await async_set_stock(runtime.planner, fields["food"], fields["level"])
    return {"food": item.food, "name": item.name, "level": fields["level"].value}


RESTOCK = Action(
    "restock",
    Schema(
        {
            Optional("days"): DAYS,
            Optional("foods"): All(cv.ensure_list, Length(max=MAX_ITEMS), [WORDS]),
            **ADD_FIELDS,
        }
    ),
    _async_restock,
)
GET_STOCK = Action("get_stock", Schema({}), _async_get_stock, SupportsResponse.ONLY)
SET_STOCK = Action(
    "set_stock", Schema({Required("food"): WORDS, Required("level"): Coerce(StockLevel)}), _async_set_stock
)

ACTIONS = (RESTOCK, GET_STOCK, SET_STOCK)


def stock_response(item: StockItem) -> Response:
    """Describe what we know of one staple."""
    on_hand = amount_response(item.on_hand)
    return {
        "food": item.food,
        "name": item.name,
        "last_bought": item.last_bought and item.last_bought.isoformat(),
        "every_days": item.every_days and tidy_number(round(item.every_days, 1)),
        "on_hand": on_hand["quantity"],
        "unit": on_hand["unit"],
        "weekly_use": item.weekly_use and tidy_number(item.weekly_use),
        "chance": round(item.chance, 2),
        "verdict": item.verdict.value,
        "reason": item.need.reason,
    }
