"""Tools for the cookbook, ratings, the cupboard and the house rules."""

from dataclasses import replace
from typing import Final

from probatio import In, Optional, Required, Schema

from ...core.action import RATING, Fields, Response
from ...core.runtime import GroceryData
from ...food.lines.parser import parse_items
from ...history.purchase import StockLevel
from ...plans.actions import ratings as tastes
from ...recipes import actions as recipes
from ...rules import actions as rules
from ...rules.schema import Rule
from ...rules.sentences import describe
from ...stock import actions as stock
from ...stock.actions import identify
from ...stock.item import Verdict
from ..sentences.days import spoken_day
from .cart import ADD_ITEMS
from .parameters import A_RECIPE, ANY_DAY, ANY_RECIPE, ANY_SERVINGS, WORDS
from .replies import MOST_NAMED, destination, food_name, lines, listed
from .tool import Ask, Call, Effect, Outcome, Scene, Tool

MOST_RECIPES: Final = 8

# The rules whose value is one word or number, which a small model gets right.
_RULES: Final = {
    "avoid": Rule.AVOID,
    "always_at_home": Rule.ALWAYS_AT_HOME,
    "keep_packs": Rule.KEEP_PACKS,
    "substitutions": Rule.SUBSTITUTIONS,
    "restock_days": Rule.RESTOCK_DAYS,
    "max_per_week": Rule.QUOTAS,
    "diet": Rule.DIET,
    "servings": Rule.SERVINGS,
    "dinners": Rule.DINNERS,
    "budget": Rule.BUDGET,
}


async def _async_search(scene: Scene, fields: Fields) -> Outcome:
    found = (await scene.async_act(recipes.GET_RECIPES, query=fields.get("query")))["recipes"]
    data = {"count": len(found), "recipes": found[:MOST_RECIPES]}
    if not found:
        return Outcome(scene.say("no_recipes"), data)
    titles = [recipe["title"] for recipe in found[:MOST_RECIPES]]
    if len(found) > MOST_RECIPES:
        titles.append(scene.say("more", count=len(found) - MOST_RECIPES))
    return Outcome(lines(scene.say("recipes"), *(f"- {title}" for title in titles)), data)


async def _async_get_recipe(scene: Scene, fields: Fields) -> Outcome:
    recipe = await scene.async_act(recipes.GET_RECIPE, **fields)
    ingredients = [line["text"] for line in recipe["ingredients"]]
    steps = (f"{number}. {step}" for number, step in enumerate(recipe["steps"], 1))
    servings = recipe["servings"]
    title = scene.say("dish_for", title=recipe["title"], count=servings) if servings else recipe["title"]
    speech = lines(f"{title}:", *(f"- {line}" for line in ingredients), *steps, *recipe["notes"])
    return Outcome(speech, recipe | {"ingredients": ingredients})


async def _async_rate(scene: Scene, fields: Fields) -> Outcome:
    which = {"recipe": fields["recipe"]} if "recipe" in fields else {"date": fields.get("day")}
    rated = await scene.async_act(tastes.RATE_DINNER, rating=fields["stars"], **which)
    return Outcome(scene.say("rated", title=rated["title"], count=rated["rating"]), rated)


def _ask_rate(scene: Scene, fields: Fields) -> str:
    if "recipe" in fields:
        title = scene.runtime.coordinator.files.recipes[fields["recipe"]].title
    else:
        title = spoken_day(scene, fields["day"]) if "day" in fields else scene.say("latest_dinner")
    return scene.say("ask_rate", title=title, count=fields["stars"])


async def _async_get_stock(scene: Scene, fields: Fields) -> Outcome:
    items = (await scene.async_act(stock.GET_STOCK))["items"]
    if "food" not in fields:
        low = [food_name(scene, item) for item in items if item["verdict"] != Verdict.SKIP]
        speech = scene.say("running_low", items=listed(scene, low)) if low else scene.say("nothing_low")
        return Outcome(speech, {"items": items[:MOST_NAMED]})
    snapshot = scene.runtime.coordinator.current()
    wanted = await scene.runtime.coordinator.hass.async_add_executor_job(identify, fields["food"], snapshot)
    is_a = snapshot.files.vocabulary.is_a
    items = [
        item
        for item in items
        if (is_a(item["food"], wanted.food) if wanted.food else item["name"].casefold() == wanted.key)
    ]
    if said := snapshot.state.said.get(wanted.key):
        told = scene.say(f"said_{said.level}", name=fields["food"], day=spoken_day(scene, said.date))
    else:
        told = None
    guesses = [scene.say(f"stock_{item['verdict']}", name=food_name(scene, item)) for item in items]
    speech = lines(*guesses) or told or scene.say("stock_unknown", name=fields["food"])
    return Outcome(speech, {"items": items, "last_said": told})


async def _async_set_stock(scene: Scene, fields: Fields) -> Outcome:
    runtime, level = scene.runtime, fields["level"]
    foods = await runtime.coordinator.hass.async_add_executor_job(
        parse_items, fields["food"], runtime.coordinator.files.vocabulary, scene.language
    )
    texts = [food.text for food in foods] if len(foods) > 1 else [fields["food"]]
    noted = [await scene.async_act(stock.SET_STOCK, food=text, level=level) for text in texts]
    speech = scene.say(f"noted_{level}", name=listed(scene, [food_name(scene, one) for one in noted]))
    buy = Call(ADD_ITEMS.name, {"items": ", ".join(one["name"] for one in noted)})
    ask = None if level == StockLevel.ENOUGH else Ask(scene.say("ask_add_it", to=destination(scene, None)), buy)
    return Outcome(speech, {"noted": noted}, ask)


async def _async_add_rule(scene: Scene, fields: Fields) -> Outcome:
    rule, value = _RULES[fields["rule"]], fields["value"]
    given = {"max": value} if rule is Rule.QUOTAS else value

    async def async_add(runtime: GroceryData, fields: Fields) -> Response:
        new, notes = await rules.async_add_with_notes(
            runtime.planner, rule=rule, value=given, subject=fields.get("subject")
        )
        currency = runtime.coordinator.hass.config.currency
        return {"new_rules": [describe(one, scene.language, currency) for one in new], "notes": notes}

    # The action itself reads the rule back in the household's language, which need not be the message's.
    added = await replace(rules.ADD_RULE, handler=async_add).async_run(scene.runtime, fields, scene.context)
    new = " ".join(added["new_rules"])
    return Outcome(lines(scene.say("rule_added", rule=new) if new else scene.say("rule_known"), *added["notes"]), added)


def _ask_rule(scene: Scene, fields: Fields) -> str:
    rule = scene.say(f"rule_{fields['rule']}", subject=fields.get("subject", "…"), value=fields["value"])
    return scene.say("ask_rule", rule=rule)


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
RATE_DINNER = Tool(
    name="rate_dinner",
    description="Give a dinner or a recipe 1 to 5 stars.",
    schema=Schema({Required("stars"): RATING, **ANY_RECIPE, **ANY_DAY}),
    effect=Effect.ADD,
    handler=_async_rate,
    question=_ask_rate,
)
GET_STOCK = Tool(
    name="get_stock",
    description="Only for a question: do we still have a food, or what should we buy?",
    schema=Schema({Optional("food"): WORDS}),
    effect=Effect.READ,
    handler=_async_get_stock,
)
SET_STOCK = Tool(
    name="set_stock",
    description="The user tells us that a food is running low, almost gone or out, or that there is enough: note that.",
    schema=Schema({Required("food"): WORDS, Required("level"): In([level.value for level in StockLevel])}),
    effect=Effect.ADD,
    handler=_async_set_stock,
    question=lambda scene, fields: scene.say(f"ask_{fields['level']}", name=fields["food"]),
)
ADD_RULE = Tool(
    name="add_rule",
    description=(
        "Save a lasting house rule. Only if the user says always or never. avoid, always_at_home: value is a food. "
        "keep_packs, restock_days, max_per_week: subject is a food, value a number. substitutions: buy value instead "
        "of subject (never pre-chopped onions: subject 'chopped onion', value 'onion')."
    ),
    schema=Schema({Required("rule"): In(list(_RULES)), Optional("subject"): WORDS, Required("value"): WORDS}),
    # A new `avoid` or diet revises the plans.
    effect=Effect.REVISE,
    handler=_async_add_rule,
    question=_ask_rule,
)
