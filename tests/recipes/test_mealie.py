"""Mealie's recipes, through Home Assistant's own integration and a local server."""

from datetime import timedelta

from aiohttp import web
from homeassistant.util import dt as dt_util
from mashumaro.codecs.orjson import json_decode, json_encode
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.grocery_agent.errors import ShopError
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.recipes.reading.reader import read_recipe
from custom_components.grocery_agent.recipes.recipe import RecipeText
from custom_components.grocery_agent.recipes.remote.mealie import MealieRecipes


def line(note="", quantity=0, unit=None, food=None, **more):
    return {
        "referenceId": "r",
        "title": None,
        "display": "",
        "note": note,
        "quantity": quantity,
        "unit": unit and {"name": unit},
        "food": food and {"id": "f", "name": food, "description": "", "aliases": []},
    } | more


def recipe(recipe_id, *lines, **more):
    return {
        "id": recipe_id,
        "userId": "u",
        "groupId": "g",
        "name": f"Soup {recipe_id}",
        "slug": f"soup-{recipe_id}",
        "description": "",
        "recipeCategory": [],
        "tags": [],
        "tools": [],
        "recipeIngredient": list(lines) or [line("1 onion")],
        "recipeInstructions": [],
    } | more


class Mealie:
    def __init__(self):
        self.recipes = {}
        self.fetched = []
        self.failing = set()
        self.dropping = False

    def add(self, *recipes):
        self.recipes |= {recipe["id"]: recipe for recipe in recipes}

    async def handle(self, request):
        path = request.match_info["path"].removeprefix("api/")
        if path in self.failing:
            raise web.HTTPInternalServerError
        if path == "app/about":
            return web.json_response({"version": "v3.9.0"})
        if path == "households/statistics":
            totals = ("Recipes", "Users", "Categories", "Tags", "Tools")
            return web.json_response({f"total{name}": 0 for name in totals})
        if path == "recipes":
            return web.json_response({"items": list(self.recipes.values())[: int(request.query["perPage"])]})
        if path.startswith("recipes/"):
            self.fetched.append(path.removeprefix("recipes/"))
            if self.dropping:
                request.transport.close()
            return web.json_response(self.recipes[self.fetched[-1]])
        return web.json_response({"items": []})


@pytest.fixture
def mealie():
    return Mealie()


@pytest.fixture
async def entry(hass, serve, mealie):
    server = await serve(mealie.handle)
    entry = MockConfigEntry(domain="mealie", unique_id="u", data={"host": str(server.make_url("/")), "api_token": "t"})
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done()
    return entry


@pytest.fixture
def source(hass, entry):
    return MealieRecipes(hass, entry.entry_id)


async def test_recipe_is_read_whole(source, mealie, vocabulary):
    mealie.add(
        recipe(
            "a",
            line("2 onions", 1),
            line("rinsed", 250, "gram", "red lentil"),
            line(quantity=0.5, food="lemon", title="To serve"),
            line("salt"),
            line(),
            line(quantity=2, referencedRecipe=recipe("b", line("100 g butter"), name="Tarka")),
            recipeServings=4,
            prepTime="10 minutes",
            performTime="1 hour",
            image="abc",
            orgURL="https://recipes.test/dal",
            recipeCategory=[{"id": "c", "name": "Dinner", "slug": "dinner"}],
            recipeInstructions=[{"id": "i", "title": "Dal", "text": "Cook **gently**."}],
        )
    )
    text = (await source.async_recipes({}))["mealie:a"]
    assert json_decode(json_encode(text, RecipeText), RecipeText) == text

    read = read_recipe(text, vocabulary, ENGLISH)
    assert [(item.quantity, item.unit, item.food, item.group) for item in read.ingredients] == [
        (2, None, "onion", None),
        (250, "g", "red lentil", None),
        (0.5, None, "lemon", "To serve"),
        (None, None, "salt", "To serve"),
        (200, "g", "butter", "Tarka"),
    ]
    assert (read.servings, read.minutes, read.steps, read.dinner) == (4, 70, ("Dal: Cook gently.",), True)
    assert read.image.endswith("/api/media/recipes/a/images/min-original.webp")
    assert read.source == "https://recipes.test/dal"


async def start_flow(home):
    return await home.hass.config_entries.subentries.async_init(
        (home.entry.entry_id, "mealie"), context={"source": "user"}
    )


async def test_recipes_join_the_cookbook(new_home, entry, mealie):
    mealie.add(recipe("a", line("2 blorps")))
    await new_home.set_up()
    form = await start_flow(new_home)
    await new_home.hass.config_entries.subentries.async_configure(form["flow_id"], {})
    await new_home.rest()
    assert [found["recipe"] for found in (await new_home.act("get_recipes", query="blorp"))["recipes"]] == ["mealie:a"]
    assert (await start_flow(new_home))["reason"] == "already_configured"


async def test_the_flow_needs_mealie(home):
    assert (await start_flow(home))["reason"] == "no_mealie"


async def test_yield_is_no_servings(source, mealie, vocabulary):
    mealie.add(recipe("a", recipeServings=0, recipeYieldQuantity=12, recipeYield="muffins"))
    read = read_recipe((await source.async_recipes({}))["mealie:a"], vocabulary, ENGLISH)
    assert (read.servings, read.yields) == (None, ("12 muffins",))


async def test_more_recipes_than_a_page(source, mealie):
    mealie.add(*(recipe(str(number)) for number in range(120)))
    assert len(await source.async_recipes({})) == 120


async def test_only_what_changed_is_fetched(source, mealie):
    mealie.add(recipe("same"), recipe("renamed"), recipe("deleted"))
    known = await source.async_recipes({})
    mealie.fetched.clear()
    mealie.add(recipe("renamed", name="Stew"), recipe("new"))
    del mealie.recipes["deleted"]

    recipes = await source.async_recipes(known)
    assert sorted(mealie.fetched) == ["new", "renamed"]
    assert [text.title for text in recipes.values()] == ["Soup new", "Stew", "Soup same"]


async def test_edited_ingredients_arrive_later(source, mealie, monkeypatch):
    mealie.add(recipe("a"))
    known = await source.async_recipes({})
    mealie.add(recipe("a", line("100 g peanuts")))
    later = dt_util.utcnow() + timedelta(hours=7)
    monkeypatch.setattr(dt_util, "utcnow", lambda: later)
    assert (await source.async_recipes(known))["mealie:a"].ingredients[0].text == "100 g peanuts"


async def test_one_failing_recipe_loses_nothing(source, mealie, caplog):
    mealie.add(recipe("a"))
    known = await source.async_recipes({})
    mealie.add(recipe("a", name="Stew"), recipe("b"), recipe("huge", line("x" * 2000)))
    mealie.failing.add("recipes/a")

    recipes = await source.async_recipes(known)
    assert [text.title for text in recipes.values()] == ["Soup a", "Soup b"]
    assert "soup-a could not be read" in caplog.text


async def test_server_that_goes_away_is_not_asked_for_the_rest(source, mealie):
    mealie.add(*(recipe(str(number)) for number in range(30)))
    mealie.dropping = True
    assert await source.async_recipes({}) == {}
    assert len(set(mealie.fetched)) == 4


async def test_list_that_fails_is_an_error(hass, source, mealie, entry):
    mealie.failing.add("recipes")
    with pytest.raises(ShopError) as caught:
        await source.async_recipes({})
    assert caught.value.translation_placeholders == {"cause": "Unexpected response from Mealie"}

    await hass.config_entries.async_unload(entry.entry_id)
    with pytest.raises(ShopError):
        await source.async_recipes({})
