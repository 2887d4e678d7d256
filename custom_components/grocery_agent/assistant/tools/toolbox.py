"""Which tools there are, and how a call's words become fields."""

from typing import Final

import probatio

from ...core.action import Fields
from ...core.runtime import GroceryData
from ...food.folding import words_of
from ...recipes.actions import async_find_recipe
from ..sentences.days import LAST_WEEK, day_meant
from .cart import ADD_ITEMS, ADD_RECIPE, GET_CART
from .dishes import ADD_DISH, KEEP_DISH, WRITE_DISH
from .household import ADD_RULE, GET_RECIPE, GET_STOCK, RATE_DINNER, SEARCH_RECIPES, SET_STOCK
from .plans import CANCEL_PLAN, CONFIRM_PLAN, GET_PLAN, MOVE_DINNER, PROPOSE_PLAN, SKIP_DINNER, SWAP_DINNER
from .shops import COMPARE_SHOPS
from .tool import Tool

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
    tool.name: tool for tool in (*_FOR_MODELS, COMPARE_SHOPS, SKIP_DINNER, MOVE_DINNER, WRITE_DISH, ADD_DISH, KEEP_DISH)
}


def tools_for(runtime: GroceryData) -> tuple[Tool, ...]:
    """Return the tools that any model may use."""
    with_prices = sum(shop.cart.catalogue is not None for shop in runtime.carts.values())
    return (*_FOR_MODELS, COMPARE_SHOPS) if with_prices > 1 else _FOR_MODELS


def schema_for(tool: Tool, runtime: GroceryData) -> probatio.Schema:
    """Return a tool's parameters as a model is shown them: with the shops by name, or with none if there is one."""
    parameters = {key: kind for key, kind in tool.schema.schema.items() if key != "shop"}
    if len(runtime.carts) > 1 and "shop" in tool.schema.schema:
        shop = next(key for key in tool.schema.schema if key == "shop")
        parameters[shop] = probatio.In(list(runtime.carts))
    return probatio.Schema(parameters)


def validated(tool: Tool, arguments: Fields) -> Fields:
    """Return a model's arguments if they pass the schema, forgiving what small models do to optional ones and lists."""
    given = {key: value for key, value in arguments.items() if value not in (None, "", [])}
    if isinstance(items := given.get("items"), list) and all(isinstance(item, str) for item in items):
        given["items"] = ", ".join(items)
    fields: Fields = tool.schema(given)
    return fields


def advice(tool: Tool, error: probatio.Invalid) -> str:
    """Return what tells a model how to mend a call."""
    names = [f"{key}{'' if isinstance(key, probatio.Required) else ' (optional)'}" for key in tool.schema.schema]
    return f"Nothing was done: {error}. Call it again with: {', '.join(names)}."


async def async_resolve(runtime: GroceryData, tool: Tool, arguments: Fields) -> Fields:
    """Return the arguments with dates for days, and ids for recipes and shops. Resolving twice changes nothing."""
    fields = dict(arguments)
    if tool is GET_PLAN and (span := str(fields.get("day")).lower()).endswith("week"):
        return {"recent": True} if span == LAST_WEEK else {}
    if tool is RATE_DINNER and "recipe" in fields:
        fields.pop("day", None)
    for key in fields.keys() & {"day", "to", "start"}:
        fields[key] = day_meant(str(fields[key]), runtime.coordinator.current(), past=tool is RATE_DINNER)
    if "shop" in fields:
        named = (key for key, shop in runtime.carts.items() if words_of(shop.cart.name) == words_of(fields["shop"]))
        fields["shop"] = runtime.carts.find(next(named, fields["shop"])).cart.id
    if words := fields.get("recipe"):
        fields["recipe"] = (await async_find_recipe(runtime.coordinator, words)).id
    return fields
