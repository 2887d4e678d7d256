"""Tools that add to the cart and read it."""

from probatio import Required, Schema

from ...cart import actions as cart
from ...cart.actions import usual_servings
from ...core.action import Fields, Response
from ...limits import MAX_ITEMS
from .parameters import A_RECIPE, ANY_SERVINGS, ANY_SHOP, TEXT
from .replies import brief_items, destination, items_report, lines, listed, money, number
from .tool import Effect, Outcome, Scene, Tool


def report_added(scene: Scene, response: Response, shop: str | None, heading: str = "") -> Outcome:
    """Return what a request did to the cart."""
    data = response | {"items": brief_items(response["items"])}
    return Outcome(lines(heading, items_report(scene, response, shop)), data)


async def _async_add_items(scene: Scene, fields: Fields) -> Outcome:
    shop = fields.get("shop")
    return report_added(scene, await scene.async_act(cart.ADD_ITEMS_TO_CART, text=fields["items"], shop=shop), shop)


def _ask_add_items(scene: Scene, fields: Fields) -> str:
    return scene.say("ask_add_items", items=fields["items"], to=destination(scene, fields.get("shop")))


def _dish(scene: Scene, fields: Fields) -> str:
    files = scene.runtime.coordinator.files
    recipe = files.recipes[fields["recipe"]]
    if recipe.servings is None:
        return recipe.title
    servings = fields.get("servings") or usual_servings(recipe, files)
    return scene.say("dish_for", title=recipe.title, count=number(scene, servings))


async def _async_add_recipe(scene: Scene, fields: Fields) -> Outcome:
    heading = f"{_dish(scene, fields)}."
    return report_added(scene, await scene.async_act(cart.ADD_RECIPE_TO_CART, **fields), fields.get("shop"), heading)


def _ask_add_recipe(scene: Scene, fields: Fields) -> str:
    return scene.say("ask_add_recipe", dish=_dish(scene, fields), to=destination(scene, fields.get("shop")))


async def _async_get_cart(scene: Scene, fields: Fields) -> Outcome:
    sync = scene.runtime.carts.find(fields.get("shop"))
    contents = await sync.async_summary()
    names = [f"{name} ({amount})" if amount else name for name, amount in contents.lines]
    total = None if contents.total_cents is None else contents.total_cents / 100
    data = {"shop": sync.cart.name, "count": len(names), "items": names[:MAX_ITEMS], "total": total}
    if not names:
        return Outcome(scene.say("cart_empty", shop=sync.cart.name), data)
    speech = scene.say("cart", shop=sync.cart.name, items=listed(scene, names))
    return Outcome(lines(speech, scene.say("total", total=money(scene, total)) if total else None), data)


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
