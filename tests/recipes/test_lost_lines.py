"""Files in which a recipe or a line could go missing, or run into another."""

import json

import pytest


def lines_by_title(found):
    assert not found.problems
    return {recipe.title: [line.text for line in recipe.ingredients] for recipe in found.recipes.values()}


def chapter(title, line):
    return f"### {title}\n#### Ingredients\n- {line}\n#### Steps\nCook.\n\n"


def test_a_short_recipe_among_several_is_one_too(scan):
    text = "# Soup\n- 3 leeks\n- 1 onion\n\nBoil.\n\n# Omelette\n- 3 eggs\n\n# Curry\n- 1 lime\n- 2 carrots\n\nCook.\n"
    assert lines_by_title(scan({"a.md": text}))["Omelette"] == ["3 eggs"]


def test_a_measured_item_is_a_line_whatever_its_label(scan):
    lines = ["Type: 00 flour", "Source: 200 ml passata", "Prep time: 10 min", "Source: our neighbour", "Tags: quick"]
    text = "# Pizza\n## Ingredients\n" + "".join(f"- {line}\n" for line in lines)
    assert [line.food for line in scan({"a.md": text}).recipes["a"].ingredients] == ["pasta flour", "passata"]


def test_categories_are_no_recipes(scan):
    soups = chapter("Dal", "1 onion") + chapter("Pho", "1 lime")
    text = f"# Our recipes\n## Soups\n{soups}## Cakes\n{chapter('Fudge', '1 egg')}"
    assert lines_by_title(scan({"a.md": text})) == {"Dal": ["1 onion"], "Pho": ["1 lime"], "Fudge": ["1 egg"]}


def test_parts_in_a_file_of_several_stay_parts(scan):
    parts = chapter("Dough", "1 egg") + chapter("Filling", "1 leek")
    found = scan({"a.md": f"# Our recipes\n## Pie\n{parts}## Quiche\n{parts}"})
    assert lines_by_title(found) == {title: ["1 egg", "1 leek"] for title in ("Pie", "Quiche")}


@pytest.mark.parametrize("gap", ["\n\n", "\n-----\n\n"])
def test_plain_recipes_that_are_only_set_apart(scan, gap):
    text = f"Soup\n3 leeks\n1 onion\n\nSimmer it all.\n{gap}Stew\n2 carrots\n1 lime\n\nStew it all.\n"
    assert lines_by_title(scan({"a.txt": text})) == {"Soup": ["3 leeks", "1 onion"], "Stew": ["2 carrots", "1 lime"]}


@pytest.mark.parametrize(
    "table",
    [
        "Ingredient | Amount\n--- | ---\nflour | 200 g\nleeks | 3",
        "| Amount | Item | Amount | Item |\n|-|-|-|-|\n| 200 g | flour | 3 | leeks |",
        "| Amount | Item |\n|-|-|\n| 200 g | flour |\n| 3 leeks | |",
        "| Item | Amount |\n|-|-|\n| **Base** | |\n| flour | 200 g |\n| **Filling** | |\n| leeks | 3 |",
    ],
    ids=["no edges", "side by side", "one cell", "groups"],
)
def test_tables(scan, table):
    assert lines_by_title(scan({"pie.md": f"## Ingredients\n{table}\n"})) == {"Pie": ["200 g flour", "3 leeks"]}


def test_a_table_with_every_name_in_bold(scan):
    text = "## Ingredients\n| Item | Amount |\n|-|-|\n| **basil** | |\n| **leeks** | 3 |\n"
    assert lines_by_title(scan({"pie.md": text})) == {"Pie": ["basil", "3 leeks"]}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("soup.cook", "> From Gran\nFry @leeks{3}.\n\nAdd @eggs{2}."),
        ("soup.md", "## Ingredients\n- 3 leeks\n- 2 eggs\n## Steps\nFry the @leeks{}.\n"),
    ],
)
def test_cooklang_marks_hide_no_line(scan, name, text):
    assert lines_by_title(scan({name: text})) == {"Soup": ["3 leeks", "2 eggs"]}


def test_json_of_no_known_app(scan):
    soup = {"title": "Soup 🍲", "servings": 2, "ingredients": "3 leeks\n1 onion", "steps": "Simmer."}
    stew = {"name": "Stew", "ingredients": [{"amount": 2, "name": "carrots"}]}
    found = scan({"all.json": json.dumps({"recipes": [soup, stew]})})
    assert lines_by_title(found) == {"Soup 🍲": ["3 leeks", "1 onion"], "Stew": ["2 carrots"]}
    assert (found.recipes["all#soup"].servings, found.recipes["all#soup"].steps) == (2, ("Simmer.",))
