"""A tool that compares what the household's shops charge."""

from probatio import Optional, Schema

from ...core.action import Fields, Response
from ...shops import actions as shops
from .cart import ADD_ITEMS, ADD_RECIPE
from .parameters import ANY_RECIPE, ANY_SERVINGS, TEXT
from .plans import PROPOSE_PLAN
from .replies import destination, lines, listed, money
from .tool import Ask, Call, Effect, Outcome, Scene, Tool


async def _async_compare(scene: Scene, fields: Fields) -> Outcome:
    recipe = fields.get("recipe")
    what = {"recipe": recipe, "servings": fields.get("servings")} if recipe else {"text": fields.get("items")}
    compared = await scene.async_act(shops.COMPARE_SHOPS, **what)
    speech = lines(*(_bill(scene, shop) for shop in compared["shops"]), compared["reason"])
    data = compared | {"shops": [{key: one[key] for key in one if key != "items"} for one in compared["shops"]]}
    del data["send"]
    if (best := compared["recommended"]) is None:
        return Outcome(speech, data)
    if recipe:
        call = Call(ADD_RECIPE.name, {key: value for key, value in what.items() if value} | {"shop": best})
    elif "items" in fields:
        call = Call(ADD_ITEMS.name, {"items": fields["items"], "shop": best})
    else:
        call = Call(PROPOSE_PLAN.name, {"start": compared["send"]["data"]["start"], "shop": best})
    return Outcome(speech, data, Ask(scene.say("ask_send", to=destination(scene, best)), call))


def _bill(scene: Scene, shop: Response) -> str:
    if shop["error"]:
        return f"{shop['name']}: {shop['error']}"
    phrase, amount = ("bill_without_fees", shop["subtotal"]) if shop["total"] is None else ("bill", shop["total"])
    bill = scene.say(phrase, shop=shop["name"], total=money(scene, amount or 0, shop["currency"]))
    return f"{bill} {scene.say('items_unavailable', items=listed(scene, shop['missing']))}" if shop["missing"] else bill


COMPARE_SHOPS = Tool(
    name="compare_shops",
    description="Find which shop is cheaper for a dish or for some groceries. With neither: for the plan.",
    schema=Schema({**ANY_RECIPE, **ANY_SERVINGS, Optional("items", description="Groceries, between commas"): TEXT}),
    # To read a shop's fees it fills the cart and empties it again.
    effect=Effect.PROPOSE,
    handler=_async_compare,
    question=lambda scene, _fields: scene.say("ask_compare"),
)
