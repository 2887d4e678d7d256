"""Recipes that link to others, that have variants, or that are there in two languages."""

from datetime import timedelta

import pytest

from .conftest import foods


def write(home, name, *lines, facts=""):
    home.write(f"recipes/{name}.md", f"---\n{facts}\n---\n## Ingredients\n" + "".join(f"- {line}\n" for line in lines))


async def needed(home, recipe, **fields):
    response = await home.act("add_recipe_to_cart", recipe=recipe, **fields)
    return {item["food"] or item["name"]: item["quantity"] for item in response["items"]}


async def problems(home):
    return [problem["message"] for problem in (await home.act("get_recipes"))["problems"]]


@pytest.mark.parametrize(
    ("line", "facts", "cheddar"),
    [
        ("[Cheese sauce](sauces/cheese-sauce.md)", "", 200),
        ("2 batches [[cheese sauce]]", "", 400),
        ("½ recipe [[Cheese sauce]]", "yield: 800 g", 100),
        ("200 g [cheese sauce](sauces/cheese-sauce.md)", "yield: 800 g", 50),
        ("250 ml [cheese sauce](sauces/cheese-sauce.md)", "yield: 4 servings, 500 ml", 100),
        ("2 servings [[cheese sauce]]", "servings: 8", 50),
        ("[[cheese sauce]]", "servings: 2", 400),
        ("3 tbsp [[cheese sauce]]", "", 200),
        ("2 [[cheese sauce]]", "", 400),
        ("8 [[cheese sauce]]", "", 200),
        ("1 kg [[cheese sauce]]", "", 400),
    ],
)
async def test_a_part_brings_its_ingredients_scaled(empty_home, line, facts, cheddar):
    write(empty_home, "sauces/cheese-sauce", "200 g cheddar", "300 g crème fraîche", facts=facts)
    write(empty_home, "bake", "500 g macaroni", line, facts="servings: 4")
    assert await needed(empty_home, "bake", servings=8) == {
        "macaroni": 1000,
        "cheddar": 2 * cheddar,
        "crème fraîche": 3 * cheddar,
    }


async def test_parts_of_parts_are_planned_and_shown(empty_home):
    home = empty_home
    write(home, "crumbs", "100 g cashews")
    write(home, "parmesan", "2 batches [[crumbs]]", "1 lemon")
    write(home, "pasta", "400 g penne", "[Parmesan](parmesan.md)", facts="servings: 4\ntags: [dinner]")
    home.write("rules.yaml", "diet: any\nservings: 4\n")
    plan = await home.act("plan_week", dinners=1)
    assert {item["food"]: item["quantity"] for item in plan["items"]} == {"penne": 400, "cashew": 200, "lemon": 1}
    [part] = (await home.act("get_recipe", recipe="pasta", servings=2))["parts"]
    assert (part["recipe"], [line["text"] for line in part["ingredients"]]) == (
        "parmesan",
        ["100 g cashews", "½ lemon"],
    )


async def test_an_edit_to_a_part_counts(empty_home):
    write(empty_home, "dressing", "2 lemons")
    write(empty_home, "salad", "1 lettuce", "[[dressing]]")
    await empty_home.act("get_recipes")
    write(empty_home, "dressing", "3 limes")
    assert await needed(empty_home, "salad") == {"lettuce": 1, "lime": 3}


async def test_components_are_bought_or_said_to_be_missing(empty_home):
    write(empty_home, "Crispy tofu", "200 g tofu")
    write(empty_home, "bowl", "200 g udon", facts="components: [Crispy tofu, Cold peanut broth]")
    assert await needed(empty_home, "bowl") == {"udon": 200, "tofu": 200}
    [problem] = await problems(empty_home)
    assert "“Cold peanut broth”, which is not in the cookbook" in problem
    assert problem in (await empty_home.act("add_recipe_to_cart", recipe="bowl"))["notes"]


async def test_of_two_parts_with_one_name_the_nearer_counts(empty_home):
    write(empty_home, "ours/sauces/dip", "2 lemons")
    write(empty_home, "theirs/dip", "2 limes")
    write(empty_home, "ours/mains/rolls", "[[dip]]")
    write(empty_home, "wraps", "[[dip]]")
    assert await needed(empty_home, "ours/mains/rolls") == {"lemon": 2}
    [problem] = await problems(empty_home)
    assert problem.startswith("Wraps uses “dip”, and several")


async def test_cooklang_links_by_path(empty_home):
    empty_home.write("recipes/parts/Pie dough.cook", ">> servings: 2\nKnead @flour{200%g}.")
    empty_home.write("recipes/pie.cook", "Fill @./parts/Pie dough{4%servings} with @leeks{3}.")
    assert await needed(empty_home, "pie") == {"flour": 400, "leek": 3}


@pytest.mark.parametrize("line", ["100 g pesto (or [make it](pesto.md))", "100 g [[pesto]]"])
async def test_a_link_that_only_says_more_leaves_the_line(empty_home, line):
    write(empty_home, "pesto", "50 g basil", "1 tbsp pesto")
    write(empty_home, "pasta", line)
    assert await needed(empty_home, "pasta") == {"pesto": 100}


async def test_a_loop_is_reported(empty_home):
    write(empty_home, "starter", "100 g rye flour", "50 g [leaven](leaven.md)")
    write(empty_home, "leaven", "100 g flour", "20 g [starter](starter.md)")
    [problem] = await problems(empty_home)
    assert "leads back to it" in problem
    assert {"flour", "rye flour"} <= set(await needed(empty_home, "leaven"))


async def test_parts_that_multiply_stop_at_the_limit(empty_home):
    for level in range(30):
        write(empty_home, f"level{level}", "1 leek", *[f"[next](level{level + 1}.md)"] * 3)
    assert any("too many" in problem for problem in await problems(empty_home))


@pytest.mark.parametrize(
    ("rules", "food"), [("diet: any", "bacon"), ("diet: vegetarian", "feta"), ("diet: vegan", "tofu")]
)
async def test_the_first_variant_that_fits_is_cooked(empty_home, rules, food):
    empty_home.write("rules.yaml", rules)
    empty_home.write(
        "recipes/pasta.md",
        "# Leek pasta\n## Ingredients\n- 400 g penne\n- 2 leeks\n### Meat version\n- 150 g bacon\n"
        "### Vegetarische Variante\n- 150 g feta\n### Vegan variant\n- 150 g tofu\n## Steps\n1. Cook.\n",
    )
    plan = await empty_home.act("plan_week", dinners=1)
    assert {item["food"] for item in plan["items"]} == {"penne", "leek", food}
    assert (await empty_home.act("get_recipe", recipe="pasta"))["notes"][0].startswith("Not bought: ")


async def test_one_variant_is_only_a_suggestion(empty_home):
    empty_home.write("recipes/a.md", "## Ingredients\n- 150 g feta\n### Vegan option\n- 150 g tofu\n")
    assert foods(await empty_home.act("get_recipe", recipe="a")) == ["feta"]


@pytest.mark.parametrize(
    ("groups", "bought"),
    [
        (["Pesto (quick version)"], ["feta"]),
        (["Dough (quick version)", "Sauce, my version"], ["feta", "leek"]),
        (["Sauce (quick version)", "Sauce (slow version)", "Topping"], ["feta", "tofu"]),
        (["Sauce", "Sauce - vegan version", "Topping"], ["feta", "tofu"]),
        (["Version 1: salty", "Version 2: green"], ["feta"]),
    ],
)
async def test_a_variant_of_a_part_replaces_only_that_part(empty_home, groups, bought):
    lists = zip(groups, ["150 g feta", "2 leeks", "150 g tofu"], strict=False)
    text = "".join(f"### {group}\n- {line}\n" for group, line in lists)
    empty_home.write("recipes/a.md", f"## Ingredients\n- 400 g penne\n{text}")
    assert foods(await empty_home.act("get_recipe", recipe="a")) == ["penne", *bought]


async def test_a_part_of_an_unused_variant_does_not_rule_the_dish_out(empty_home):
    empty_home.write("rules.yaml", "diet: vegetarian")
    write(empty_home, "ragout", "500 g minced beef")
    empty_home.write(
        "recipes/pasta.md",
        "# Leek pasta\n## Ingredients\n- 400 g penne\n- 2 leeks\n### Quick version\n- 150 g feta\n"
        "### Sunday version\n- 1 batch [ragout](ragout.md)\n",
    )
    assert [dinner["recipe"] for dinner in (await empty_home.act("plan_week", dinners=1))["dinners"]] == ["pasta"]


@pytest.mark.parametrize(("title", "dinners"), [("Linsensuppe", 1), ("Möhrensuppe", 2)])
async def test_one_dish_in_two_languages_is_planned_once(dated_home, title, dinners):
    home = dated_home
    write(home, "a", "250 g lentils", "2 carrots", "1 leek", "1 onion, chopped", facts="title: Lentil soup")
    write(home, "b", "250 g Linsen", "2 Möhren", "1 Stange Lauch", "1 Zwiebel und Salz", facts=f"title: {title}")
    await home.set_up(starters=False)
    plan = await home.act("plan_week", dinners=2, start=home.today + timedelta(days=1))
    assert len(plan["dinners"]) == dinners
