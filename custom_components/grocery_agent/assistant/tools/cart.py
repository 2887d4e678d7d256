"""Tools that add to the cart, read it, and compare what shops charge."""

from probatio import Optional, Required, Schema

from ...cart import actions as cart
from ...cart.actions import usual_servings
from ...core.action import Fields, Response
from ...limits import MAX_ITEMS
from ...shops import actions as shops
from .parameters import A_RECIPE, ANY_RECIPE, ANY_SERVINGS, ANY_SHOP, TEXT
from .plans import PROPOSE_PLAN
from .replies import brief_items, destination, items_report, lines, listed, money, number
from .tool import Call, ChatContext, Effect, PendingCall, Tool, ToolOutput


def report_added(chat: ChatContext, response: Response, shop: str | None, heading: str = "") -> ToolOutput:
    """Return what a request did to the cart."""
    data = response | {"items": brief_items(response["items"])}
    return ToolOutput(lines(heading, items_report(chat, response, shop)), data)


async def _async_add_items(chat: ChatContext, fields: Fields) -> ToolOutput:
    shop = fields.get("shop")
    return report_added(chat, await chat.async_act(cart.ADD_ITEMS_TO_CART, text=fields["items"], shop=shop), shop)


def _ask_add_items(chat: ChatContext, fields: Fields) -> str:
    return chat.say("ask_add_items", items=fields["items"], to=destination(chat, fields.get("shop")))


def _dish(chat: ChatContext, fields: Fields) -> str:
    recipe = chat.files.recipes[fields["recipe"]]
    if recipe.servings is None:
        return recipe.title
    servings = fields.get("servings") or usual_servings(recipe, chat.files)
    return chat.say("dish_for", title=recipe.title, count=number(chat, servings))


async def _async_add_recipe(chat: ChatContext, fields: Fields) -> ToolOutput:
    heading = f"{_dish(chat, fields)}."
    return report_added(chat, await chat.async_act(cart.ADD_RECIPE_TO_CART, **fields), fields.get("shop"), heading)


def _ask_add_recipe(chat: ChatContext, fields: Fields) -> str:
    return chat.say("ask_add_recipe", dish=_dish(chat, fields), to=destination(chat, fields.get("shop")))


async def _async_get_cart(chat: ChatContext, fields: Fields) -> ToolOutput:
    sync = chat.carts.find(fields.get("shop"))
    contents = await sync.async_summary()
    names = [f"{name} ({amount})" if amount else name for name, amount in contents.lines]
    total = None if contents.total_cents is None else contents.total_cents / 100
    data = {"shop": sync.cart.name, "count": len(names), "items": names[:MAX_ITEMS], "total": total}
    if not names:
        return ToolOutput(chat.say("cart_empty", shop=sync.cart.name), data)
    currency = chat.snapshot.currency_at(sync.cart.id)
    speech = chat.say("cart", shop=sync.cart.name, items=listed(chat, names))
    return ToolOutput(lines(speech, chat.say("total", total=money(chat, total, currency)) if total else None), data)


async def _async_compare(chat: ChatContext, fields: Fields) -> ToolOutput:
    recipe = fields.get("recipe")
    what = {"recipe": recipe, "servings": fields.get("servings")} if recipe else {"text": fields.get("items")}
    compared = await chat.async_act(shops.COMPARE_SHOPS, **what)
    speech = lines(*(_bill(chat, shop) for shop in compared["shops"]), compared["reason"])
    data = compared | {"shops": [{key: one[key] for key in one if key != "items"} for one in compared["shops"]]}
    del data["send"]
    if (best := compared["recommended"]) is None:
        return ToolOutput(speech, data)
    if recipe:
        call = Call(ADD_RECIPE.name, {key: value for key, value in what.items() if value} | {"shop": best})
    elif "items" in fields:
        call = Call(ADD_ITEMS.name, {"items": fields["items"], "shop": best})
    else:
        call = Call(PROPOSE_PLAN.name, {"start": compared["send"]["data"]["start"], "shop": best})
    return ToolOutput(speech, data, PendingCall(chat.say("ask_send", to=destination(chat, best)), call))


def _bill(chat: ChatContext, shop: Response) -> str:
    if shop["error"]:
        return f"{shop['name']}: {shop['error']}"
    phrase, amount = ("bill_without_fees", shop["subtotal"]) if shop["total"] is None else ("bill", shop["total"])
    bill = chat.say(phrase, shop=shop["name"], total=money(chat, amount or 0, shop["currency"]))
    return f"{bill} {chat.say('items_unavailable', items=listed(chat, shop['missing']))}" if shop["missing"] else bill


ADD_ITEMS = Tool(
    name="add_items",
    description="The user says to buy or add groceries, such as milk or soap, or to put them on the list.",
    schema=Schema({Required("items", description="What to buy, with any amounts, between commas"): TEXT, **ANY_SHOP}),
    effect=Effect.ADD,
    handler=_async_add_items,
    question=_ask_add_items,
)
ADD_RECIPE = Tool(
    name="add_recipe",
    description="Make or cook a dish, as in 'make lasagne for 4', or buy its ingredients: add them all to the cart.",
    schema=Schema({**A_RECIPE, **ANY_SERVINGS, **ANY_SHOP}),
    effect=Effect.ADD,
    handler=_async_add_recipe,
    question=_ask_add_recipe,
)
GET_CART = Tool(
    name="get_cart",
    description="Show what is on the shopping list or in the cart now.",
    schema=Schema(ANY_SHOP),
    effect=Effect.READ,
    handler=_async_get_cart,
)
COMPARE_SHOPS = Tool(
    name="compare_shops",
    description="Find which shop is cheaper for a dish or for some groceries. With neither: for the plan.",
    schema=Schema({**ANY_RECIPE, **ANY_SERVINGS, Optional("items", description="Groceries, between commas"): TEXT}),
    # To read a shop's fees it fills the cart and empties it again.
    effect=Effect.PROPOSE,
    handler=_async_compare,
    question=lambda chat, _fields: chat.say("ask_compare"),
)
