"""The list of tools, and the checking and resolving of a call's arguments."""

from datetime import date
from typing import Final

from homeassistant.util import dt as dt_util
import probatio

from ...cart.carts import Carts
from ...const import DAY
from ...core.action import DATE, Fields
from ...core.snapshot import Snapshot
from ...food.folding import words_of
from ...plans.dates import WEEK, days_between
from ...recipes.actions import async_find_recipe
from ...rules.file.validators import WEEKDAYS
from .cart import ADD_ITEMS, ADD_RECIPE, COMPARE_SHOPS, GET_CART
from .plans import CANCEL_PLAN, CONFIRM_PLAN, GET_PLAN, MOVE_DINNER, PROPOSE_PLAN, RATE_DINNER, SKIP_DINNER, SWAP_DINNER
from .recipes import ADD_NEW_RECIPE, GET_RECIPE, KEEP_NEW_RECIPE, SEARCH_RECIPES, WRITE_RECIPE
from .rules import ADD_RULE
from .stock import GET_STOCK, SET_STOCK
from .tool import ChatContext, Tool

LAST_WEEK: Final = "last week"
_NEXT_WEEK: Final = "next week"
_OFFSETS: Final = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2}
_FOR_MODELS: Final = (
    ADD_ITEMS,
    ADD_RECIPE,
    PROPOSE_PLAN,
    GET_PLAN,
    SWAP_DINNER,
    CONFIRM_PLAN,
    CANCEL_PLAN,
    GET_CART,
    RATE_DINNER,
    SET_STOCK,
    GET_STOCK,
    SEARCH_RECIPES,
    GET_RECIPE,
    ADD_RULE,
)
TOOLS: Final = {
    tool.name: tool
    for tool in (*_FOR_MODELS, COMPARE_SHOPS, SKIP_DINNER, MOVE_DINNER, WRITE_RECIPE, ADD_NEW_RECIPE, KEEP_NEW_RECIPE)
}


def tools_for(carts: Carts) -> tuple[Tool, ...]:
    """Return the tools that any model may use."""
    return (*_FOR_MODELS, COMPARE_SHOPS) if len(carts.with_catalogues()) > 1 else _FOR_MODELS


def schema_for(tool: Tool, carts: Carts) -> probatio.Schema:
    """Return a tool's parameters as a model is shown them: with the shops by name, or with none if there is one."""
    parameters = {key: kind for key, kind in tool.schema.schema.items() if key != "shop"}
    if len(carts) > 1 and "shop" in tool.schema.schema:
        shop = next(key for key in tool.schema.schema if key == "shop")
        parameters[shop] = probatio.In(list(carts))
    return probatio.Schema(parameters)


def validated(tool: Tool, arguments: Fields) -> Fields:
    """Return a model's arguments if they pass the schema, forgiving what small models do to optional ones and lists."""
    given = {key: value for key, value in arguments.items() if value not in (None, "", [])}
    if isinstance(items := given.get("items"), list) and all(isinstance(item, str) for item in items):
        given["items"] = ", ".join(items)
    fields: Fields = tool.schema(given)
    return fields


def correction_hint(tool: Tool, error: probatio.Invalid) -> str:
    """Return the error that tells a model how to correct its call."""
    names = [f"{key}{'' if isinstance(key, probatio.Required) else ' (optional)'}" for key in tool.schema.schema]
    return f"Nothing was done: {error}. Call it again with: {', '.join(names)}."


async def async_resolve(chat: ChatContext, tool: Tool, arguments: Fields) -> Fields:
    """Return the arguments with dates for days, and ids for recipes and shops. Resolving twice changes nothing."""
    fields = dict(arguments)
    if tool is GET_PLAN and (span := str(fields.get("day")).lower()).endswith("week"):
        return {"recent": True} if span == LAST_WEEK else {}
    if tool is RATE_DINNER and "recipe" in fields:
        fields.pop("day", None)
    for key in fields.keys() & {"day", "to", "start"}:
        fields[key] = _resolve_day(str(fields[key]), chat.snapshot, past=tool is RATE_DINNER)
    if "shop" in fields:
        named = (key for key, shop in chat.carts.items() if words_of(shop.cart.name) == words_of(fields["shop"]))
        fields["shop"] = chat.carts.find(next(named, fields["shop"])).cart.id
    if words := fields.get("recipe"):
        fields["recipe"] = (await async_find_recipe(chat.runtime.coordinator, words)).id
    return fields


def _resolve_day(words: str, snapshot: Snapshot, *, past: bool = False) -> date:
    """Return the date that words mean. A weekday is the proposal's if one is waiting, else the nearest."""
    words, today = words.lower(), snapshot.today
    if words in _OFFSETS:
        return today + DAY * _OFFSETS[words]
    if words == _NEXT_WEEK:
        return _next_week(snapshot)
    if words not in WEEKDAYS:
        if (day := dt_util.parse_date(words)) is None:
            raise probatio.Invalid("a day is today, tomorrow, a weekday in English, or YYYY-MM-DD")
        checked: date = DATE(day)
        return checked
    weekday = WEEKDAYS.index(words)
    if past:
        return today - DAY * ((today.weekday() - weekday) % 7)
    proposed = (day for plan in snapshot.state.proposals for day in days_between(max(plan.start, today), plan.end))
    nearest = today + DAY * ((weekday - today.weekday()) % 7)
    return next((day for day in proposed if day.weekday() == weekday), nearest)


def _next_week(snapshot: Snapshot) -> date:
    today, rules, running = snapshot.today, snapshot.files.rules, snapshot.week
    if running and running.start <= today:
        return running.end + DAY
    if running:
        return running.start
    return today + WEEK - DAY * ((today.weekday() - (rules.week_starts or 0)) % 7)
