"""The commands that fetch large data."""

import pytest

from custom_components.grocery_agent.rules.schema import Rule, RuleEntry
from custom_components.grocery_agent.rules.suggestions import async_suggest


async def test_recipes_come_a_page_at_a_time(page):
    first = await page.ask("recipes", limit=3)
    assert len(first["recipes"]) == 3
    assert first["found"] == first["total"] > 3
    assert "vegan" in first["tags"]
    assert "dinner" not in first["tags"]


async def test_filters_narrow_together(home, page):
    await home.act("rate_dinner", recipe="shakshuka", rating=5)
    await home.act("rate_dinner", recipe="leek-quiche", rating=4)
    await home.act("rate_dinner", recipe="egg-fried-rice", rating=3)

    async def found(**fields):
        return {dish["recipe"] for dish in (await page.ask("recipes", limit=100, **fields))["recipes"]}

    assert await found(filters=["favourites", "dinners"]) == {"shakshuka", "leek-quiche"}
    assert await found(filters=["favourites", "quick"]) == {"shakshuka"}
    assert await found(filters=["favourites"], query="leeks") == {"leek-quiche"}
    assert await found(filters=["favourites"], tag="vegan") == set()
    assert await found() - await found(filters=["unrated"]) == {"shakshuka", "leek-quiche", "egg-fried-rice"}


async def test_a_recipe_is_scaled_and_warns_of_a_broken_rule(home, page):
    home.write(
        "recipes/stew.md", "---\nservings: 2\n---\n## Ingredients\n### Base\n- 300 g beef\n\n## Steps\n1. Stew.\n"
    )
    await page.ask("refresh")
    recipe = await page.ask("recipe", recipe="stew", servings=3)
    assert recipe["ingredients"] == [{"text": "450 g beef", "group": "Base", "part": None}]
    assert "vegetarian" in recipe["warnings"][0]


@pytest.mark.parametrize(
    ("line", "facts", "flour"),
    [
        ("[[dough]]", "servings: 8", "300 g"),
        ("2 batches [[dough]]", "", "2400 g"),
        ("200 g [[dough]]", "yield: 800 g", "300 g"),
    ],
)
async def test_a_part_comes_in_the_amounts_that_the_dish_takes(home, page, line, facts, flour):
    home.write("recipes/dough.md", f"---\ntitle: Dough\n{facts}\n---\n## Ingredients\n- salt\n- 600 g flour\n")
    home.write("recipes/pie.md", f"---\nservings: 2\n---\n## Ingredients\n- {line}\n- 2 leeks\n")
    await page.ask("refresh")
    part = (await page.ask("recipe", recipe="pie", servings=4))["ingredients"][0]["part"]
    dough = await page.ask("recipe", recipe=part["recipe"], batches=part["batches"])
    assert dough["ingredients"][1]["text"] == f"{flour} flour"


@pytest.mark.parametrize(
    "fields", [{"limit": 0}, {"limit": 1, "filters": ["tasty"]}, {"limit": 1, "query": "x" * 5000}]
)
async def test_bad_fields_are_refused(page, fields):
    assert (await page.send("recipes", **fields))["error"]["code"] == "invalid_format"


async def test_another_picture_has_another_address(home, page):
    addresses = set()
    for name in ("first.jpg", "second.jpg"):
        home.write(f"recipes/{name}", "pixels")
        home.write("recipes/stew.md", f"---\nimage: {name}\n---\n## Ingredients\n- 3 leeks\n")
        await page.ask("refresh")
        addresses.add((await page.ask("recipe", recipe="stew"))["image"])
    assert len(addresses) == 2


async def test_a_list_has_no_offers(home, page):
    plan = await home.act("plan_week")
    assert await page.ask("offers", start=plan["start"], key=plan["items"][0]["food"]) == []
    assert (await page.send("offers", start=plan["start"], key="caviar"))["error"]["translation_key"] == "no_such_item"


@pytest.mark.parametrize("accept", [True, False])
async def test_a_suggestion_is_answered_once(home, page, accept):
    async_suggest(home.entry.runtime_data.coordinator, RuleEntry(Rule.KEEP_PACKS, "rice", 2), "You bought two")
    await page.ask("subscribe")
    (suggestion,) = (await page.view())["suggestions"]
    await page.ask("answer_suggestion", suggestion=suggestion["id"], accept=accept)

    assert (await page.view())["suggestions"] == []
    rule = {"rule": "keep_packs", "subject": "rice", "value": 2, "sentence": suggestion["sentence"]}
    assert (rule in await page.ask("rules")) is accept
    assert not (await page.send("answer_suggestion", suggestion=suggestion["id"], accept=accept))["success"]


@pytest.mark.parametrize(
    ("title", "line", "drawing"),
    [
        ("Linsensuppe mit Reis", "2 leeks", "soup"),
        ("Tuesday", "300 g rice", "rice"),
        ("Tuesday", "1 tsp rice vinegar", None),
    ],
)
async def test_a_dish_with_no_picture_says_how_to_draw_it(home, page, title, line, drawing):
    home.write_recipe("own", line, title=title)
    await page.ask("refresh")
    assert (await page.ask("recipes", query=title, limit=1))["recipes"][0]["drawing"] == drawing
