"""Tools that read the cookbook, and that show, buy and save a recipe that the model wrote."""

from functools import partial
from typing import Final

from probatio import All, Length, Optional, Required, Schema

from ...cart.actions import async_add_recipe
from ...cart.adding import AddCall
from ...cart.responses import items_response
from ...core.action import SERVINGS, Action, Fields, Response, acting
from ...core.runtime import GroceryData
from ...limits import MAX_INGREDIENTS
from ...recipes import actions as recipes
from ...recipes.drafts import async_keep_dish, read_dish
from ...recipes.recipe import Recipe
from .cart import report_added
from .parameters import A_RECIPE, ANY_SERVINGS, ANY_SHOP, WORDS
from .replies import added, destination, lines, number
from .tool import Call, ChatContext, Effect, PendingCall, Tool, ToolOutput

MOST_RECIPES: Final = 8

_LINES = All([WORDS], Length(min=1, max=MAX_INGREDIENTS))
_NEW_RECIPE = Schema(
    {
        Required("title"): WORDS,
        Required("servings", description="For how many people the amounts are"): SERVINGS,
        Required("ingredients", description="One line each, with its amount"): _LINES,
        Optional("steps"): _LINES,
        **ANY_SHOP,
    }
)


async def _async_search(chat: ChatContext, fields: Fields) -> ToolOutput:
    found = (await chat.async_act(recipes.GET_RECIPES, query=fields.get("query")))["recipes"]
    data = {"count": len(found), "recipes": found[:MOST_RECIPES]}
    if not found:
        return ToolOutput(chat.say("no_recipes"), data)
    titles = [recipe["title"] for recipe in found[:MOST_RECIPES]]
    if len(found) > MOST_RECIPES:
        titles.append(chat.say("more", count=len(found) - MOST_RECIPES))
    return ToolOutput(lines(chat.say("recipes"), *(f"- {title}" for title in titles)), data)


async def _async_get_recipe(chat: ChatContext, fields: Fields) -> ToolOutput:
    recipe = await chat.async_act(recipes.GET_RECIPE, **fields)
    ingredients = [line["text"] for line in recipe["ingredients"]]
    parts = {part["title"]: [line["text"] for line in part["ingredients"]] for part in recipe["parts"]}
    data = recipe | {"ingredients": ingredients, "parts": parts}
    steps = (f"{number}. {step}" for number, step in enumerate(recipe["steps"], 1))
    servings = recipe["servings"]
    title = chat.say("dish_for", title=recipe["title"], count=servings) if servings else recipe["title"]
    speech = lines(f"{title}:", *(f"- {line}" for line in ingredients), *steps, *recipe["notes"])
    return ToolOutput(speech, {key: value for key, value in data.items() if key not in ("text", "revision")})


async def _async_read_draft(chat: ChatContext, fields: Fields) -> Recipe:
    """Return the model's recipe, screened at every step because the rules may have changed meanwhile."""
    read = partial(
        read_dish,
        chat.files,
        title=fields["title"],
        servings=fields["servings"],
        ingredients=fields["ingredients"],
        steps=fields.get("steps", ()),
        credit=chat.say("dish_credit"),
    )
    return await chat.hass.async_add_executor_job(read)


async def _async_show_draft(chat: ChatContext, fields: Fields) -> ToolOutput:
    async with acting(chat.runtime, chat.context):
        recipe = await _async_read_draft(chat, fields)
    dish = chat.say("dish_for", title=recipe.title, count=number(chat, fields["servings"]))
    speech = lines(chat.say("own_dish", dish=dish), *(f"- {line.text}" for line in recipe.ingredients))
    question = chat.say("ask_add_dish", to=destination(chat, fields.get("shop")))
    return ToolOutput(speech, {"status": "shown"}, PendingCall(question, Call(ADD_NEW_RECIPE.name, fields)))


async def _async_add_draft(chat: ChatContext, fields: Fields) -> ToolOutput:
    shop = fields.get("shop")

    async def async_fill(runtime: GroceryData, fields: Fields) -> Response:
        recipe = await _async_read_draft(chat, fields)
        sent = await async_add_recipe(runtime.coordinator, chat.carts, AddCall(shop=shop), recipe, fields["servings"])
        return items_response(sent.items, chat.snapshot)

    # As an action, the fill goes on when the caller hangs up.
    response = await Action(ADD_NEW_RECIPE.name, _NEW_RECIPE, async_fill).async_run(chat.runtime, fields, chat.context)
    output = report_added(chat, response, shop)
    keep = PendingCall(chat.say("ask_keep_dish", title=fields["title"]), Call(KEEP_NEW_RECIPE.name, fields))
    return ToolOutput(output.speech, output.data, keep if added(response["items"]) else None)


async def _async_keep_draft(chat: ChatContext, fields: Fields) -> ToolOutput:
    async with acting(chat.runtime, chat.context):
        recipe = await _async_read_draft(chat, fields)
        recipe_id = await async_keep_dish(chat.runtime.coordinator, recipe)
    return ToolOutput(chat.say("dish_kept", title=recipe.title), {"recipe": recipe_id})


SEARCH_RECIPES = Tool(
    name="search_recipes",
    description="Find recipes in the household's cookbook.",
    schema=Schema({Optional("query", description="One or two words: an ingredient or a kind of dish"): WORDS}),
    effect=Effect.READ,
    handler=_async_search,
)
GET_RECIPE = Tool(
    name="get_recipe",
    description="Read the ingredients and steps of a recipe. Buys nothing.",
    schema=Schema({**A_RECIPE, **ANY_SERVINGS}),
    effect=Effect.READ,
    handler=_async_get_recipe,
)
WRITE_RECIPE = Tool(
    name="write_new_recipe",
    description="Only when add_recipe says that the cookbook lacks a dish: write out your own recipe for it.",
    schema=_NEW_RECIPE,
    effect=Effect.PROPOSE,
    handler=_async_show_draft,
)
ADD_NEW_RECIPE = Tool(
    name="add_new_recipe",
    description="Add the ingredients of a dish that was shown.",
    schema=_NEW_RECIPE,
    effect=Effect.ADD,
    handler=_async_add_draft,
)
KEEP_NEW_RECIPE = Tool(
    name="keep_new_recipe",
    description="Save a dish that was shown in the cookbook.",
    schema=_NEW_RECIPE,
    effect=Effect.ADD,
    handler=_async_keep_draft,
)
