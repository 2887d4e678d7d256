"""A dish that the model writes out: shown first, added after a yes, and kept after another."""

from functools import partial

from probatio import All, Length, Optional, Required, Schema

from ...cart.actions import async_add_recipe
from ...cart.responses import items_response
from ...core.action import SERVINGS, Action, Fields, Response, acting
from ...core.runtime import GroceryData
from ...limits import MAX_INGREDIENTS
from ...recipes.drafts import async_keep_dish, read_dish
from ...recipes.recipe import Recipe
from .cart import report_added
from .parameters import ANY_SHOP, WORDS
from .replies import added, destination, lines, number
from .tool import Ask, Call, Effect, Outcome, Scene, Tool

_LINES = All([WORDS], Length(min=1, max=MAX_INGREDIENTS))
_DISH = Schema(
    {
        Required("title"): WORDS,
        Required("servings", description="For how many people the amounts are"): SERVINGS,
        Required("ingredients", description="One line each, with its amount"): _LINES,
        Optional("steps"): _LINES,
        **ANY_SHOP,
    }
)


async def _async_read(scene: Scene, fields: Fields) -> Recipe:
    """Check the dish at every step, since the rules may have changed meanwhile."""
    read = partial(
        read_dish,
        scene.runtime.coordinator.files,
        title=fields["title"],
        servings=fields["servings"],
        ingredients=fields["ingredients"],
        steps=fields.get("steps", ()),
        credit=scene.say("dish_credit"),
    )
    return await scene.runtime.coordinator.hass.async_add_executor_job(read)


async def _async_show(scene: Scene, fields: Fields) -> Outcome:
    async with acting(scene.runtime, scene.context):
        recipe = await _async_read(scene, fields)
    dish = scene.say("dish_for", title=recipe.title, count=number(scene, fields["servings"]))
    speech = lines(scene.say("own_dish", dish=dish), *(f"- {line.text}" for line in recipe.ingredients))
    question = scene.say("ask_add_dish", to=destination(scene, fields.get("shop")))
    return Outcome(speech, {"status": "shown"}, Ask(question, Call(ADD_DISH.name, fields)))


async def _async_add(scene: Scene, fields: Fields) -> Outcome:
    shop = fields.get("shop")

    async def async_fill(runtime: GroceryData, fields: Fields) -> Response:
        recipe = await _async_read(scene, fields)
        return items_response(
            await async_add_recipe(runtime.coordinator, runtime.carts, recipe, fields["servings"], shop),
            runtime.coordinator.current(),
        )

    # As an action, the fill goes on when the caller hangs up.
    response = await Action(ADD_DISH.name, _DISH, async_fill).async_run(scene.runtime, fields, scene.context)
    outcome = report_added(scene, response, shop)
    keep = Ask(scene.say("ask_keep_dish", title=fields["title"]), Call(KEEP_DISH.name, fields))
    return Outcome(outcome.speech, outcome.data, keep if added(response["items"]) else None)


async def _async_keep(scene: Scene, fields: Fields) -> Outcome:
    async with acting(scene.runtime, scene.context):
        recipe = await _async_read(scene, fields)
        recipe_id = await async_keep_dish(scene.runtime.coordinator, recipe)
    return Outcome(scene.say("dish_kept", title=recipe.title), {"recipe": recipe_id})


WRITE_DISH = Tool(
    name="write_new_recipe",
    description="Only when add_recipe says that the cookbook lacks a dish: write out your own recipe for it.",
    schema=_DISH,
    effect=Effect.PROPOSE,
    handler=_async_show,
)
ADD_DISH = Tool(
    name="add_new_recipe",
    description="Add the ingredients of a dish that was shown.",
    schema=_DISH,
    effect=Effect.ADD,
    handler=_async_add,
)
KEEP_DISH = Tool(
    name="keep_new_recipe",
    description="Save a dish that was shown in the cookbook.",
    schema=_DISH,
    effect=Effect.ADD,
    handler=_async_keep,
)
