"""Say what is in the cupboard, and add the staples that are due."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from homeassistant.core import SupportsResponse
from probatio import Coerce, In, Optional, Required, Schema

from ..cart.item import Item
from ..coordinator import Household
from ..core.action import Action, Fields, Response
from ..core.fields import WORDS
from ..core.snapshot import Snapshot
from ..core.state import State
from ..errors import InputError
from ..food.lines.ingredient import Ingredient
from ..food.lines.parser import parse_line
from ..food.need import Need
from ..history.orders.actions import async_import_csv
from ..history.purchase import StockLevel
from ..plans.actions.fill import async_catch_up, async_send
from ..plans.actions.responses import stock_response
from ..plans.actions.revise import async_revise_proposals
from ..plans.dates import DAY
from ..plans.gather import refused_staples, stock_inputs
from ..plans.plan import Plan, PlanStatus
from ..plans.shopping_list import asked_for
from ..recipes.needs import merge_needs
from .restock import Verdict, assess_stock


@dataclass(frozen=True)
class Restocked:
    """What a restock added, and what it was unsure of."""

    items: Sequence[Item]
    ask: Sequence[Need]
    notes: Sequence[str]


def identify(words: str, snapshot: Snapshot) -> Ingredient:
    """Return the item that words mean: one of the household's own by its key or name, or else any food."""
    folded = words.strip().casefold()
    known = (
        *(item.need for item in snapshot.stock),
        *(need for plan in snapshot.live_plans for need in (*plan.ask, *(item.need for item in plan.items))),
    )
    for need in known:
        if folded in (need.key, need.name.casefold()):
            return Ingredient(text=words, name=need.name if need.food else need.key, food=need.food)
    return parse_line(words, snapshot.files.vocabulary, snapshot.files.language)


async def async_set_stock(household: Household, words: str, level: StockLevel) -> Ingredient:
    """Record what a person said of one item, and return the item."""

    def decide(snapshot: Snapshot) -> tuple[State, Ingredient]:
        state, item = snapshot.state, identify(words, snapshot)
        report = stock_inputs(snapshot).report(item.key, item.food, item.name, level)
        for plan in snapshot.live_plans:
            state = state.with_plan(_answered(plan, item.key, level))
        return replace(state, said={**state.said, item.key: report}), item

    item = await household.async_commit(decide)
    await async_revise_proposals(household)
    return item


async def async_restock(
    household: Household, days: int | None = None, foods: Sequence[str] = (), shop: str | None = None
) -> Restocked:
    """Add the staples that are due in the coming days or, if some are named, just those."""
    filler = household.shop(shop)
    notes = await async_catch_up(household)
    # Held while judging too, or two calls at once would both find the milk due.
    async with household.fill_lock, household.staples_lock:
        due, ask = await household.hass.async_add_executor_job(_judge, household.look(), days, foods)
        items = await async_send(household, filler, due)
    return Restocked(items, ask, notes)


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
        left_out = refused_staples(snapshot) | _about_to_be_sent(snapshot)
        due = [item.need for item in stock if item.verdict is Verdict.ADD and item.key not in left_out]
    added = {need.key for need in due}
    ask = [item.need for item in stock if item.verdict is Verdict.ASK and item.key not in added]
    return merge_needs(due, files.vocabulary, files.language), ask


def _about_to_be_sent(snapshot: Snapshot) -> set[str]:
    filling = (plan for plan in snapshot.state.plans if plan.status is PlanStatus.FILLING)
    return {need.key for plan in filling for need in plan.cupboard.due}


def _answered(plan: Plan, key: str, level: StockLevel) -> Plan:
    if level is not StockLevel.ENOUGH:
        return replace(plan, wishes=replace(plan.wishes, dropped=plan.wishes.dropped - {key}))
    if all(need.key != key for need in plan.ask):
        return plan
    wishes = replace(plan.wishes, dropped=plan.wishes.dropped | {key})
    return replace(plan, wishes=wishes, ask=tuple(need for need in plan.ask if need.key != key))


# Excel saves a plain CSV in one of the last two, and nothing in the file says which.
ENCODINGS = ("utf-8", "windows-1252", "macintosh")


async def _async_import_orders(household: Household, fields: Fields) -> Response:
    rows, known = await async_import_csv(household, fields["file"], fields["encoding"])
    return {"orders": len({(row.date, row.source) for row in rows}), "items": len(rows), "already_known": known}


async def _async_get_stock(household: Household, _fields: Fields) -> Response:
    stock = household.look().stock
    return {"items": await household.hass.async_add_executor_job(lambda: [stock_response(item) for item in stock])}


async def _async_set_stock(household: Household, fields: Fields) -> Response:
    item = await async_set_stock(household, fields["food"], fields["level"])
    return {"food": item.food, "name": item.name, "level": fields["level"].value}


IMPORT_ORDERS = Action(
    "import_orders",
    Schema({Required("file"): WORDS, Optional("encoding", default=ENCODINGS[0]): In(ENCODINGS)}),
    _async_import_orders,
)
GET_STOCK = Action("get_stock", Schema({}), _async_get_stock, SupportsResponse.ONLY)
SET_STOCK = Action(
    "set_stock", Schema({Required("food"): WORDS, Required("level"): Coerce(StockLevel)}), _async_set_stock
)

ACTIONS = (IMPORT_ORDERS, GET_STOCK, SET_STOCK)
