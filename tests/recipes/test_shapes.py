"""The shapes in which people keep recipes in a folder, and what in them is no ingredient."""

import json

import pytest

STEPS = "## Steps\n1. Cook.\n"


def read(scan, content, name="dish.md"):
    shelf = scan({name: content})
    assert shelf.problems == ()
    [recipe] = shelf.recipes.values()
    return recipe


def bought(recipe):
    return [(line.quantity, line.food) for line in recipe.ingredients]


def chapter(title, *lines, level="#"):
    return (
        f"{level} {title}\n{level}# Ingredients\n"
        + "".join(f"- {line}\n" for line in lines)
        + f"{level}# Steps\n1. Cook.\n\n"
    )


TWO = {"Carrot soup": ["carrot", "onion"], "Bean stew": ["kidney bean", "leek"]}


@pytest.mark.parametrize(
    "content",
    [
        chapter("Carrot soup", "6 carrots", "1 onion") + chapter("Bean stew", "400 g kidney beans", "1 leek"),
        "# Ours\n\n"
        + chapter("Carrot soup", "6 carrots", "1 onion")
        + chapter("Bean stew", "400 g kidney beans", "1 leek"),
        "# Winter\n\n"
        + chapter("Carrot soup", "6 carrots", "1 onion", level="##")
        + chapter("Bean stew", "400 g kidney beans", "1 leek", level="##"),
        (
            "# Our recipes\n## Carrot soup\n- 6 carrots\n- 1 onion\n\nSimmer it.\n\n"
            "## Bean stew\n- 400 g kidney beans\n- 1 leek\n\nStew it.\n"
        ),
        (
            "Carrot soup\nServes 2\n\nIngredients:\n6 carrots\n1 onion\n\nMethod:\nSimmer it.\n\n\n"
            "Bean stew\n\nIngredients:\n400 g kidney beans\n1 leek\n\nMethod:\nStew it.\n"
        ),
    ],
    ids=["titles", "under a title", "a level down", "bare lists", "plain text"],
)
def test_several_recipes_in_one_file(scan, content):
    recipes = scan({"book.md": content}).recipes
    assert {recipe.title: [line.food for line in recipe.ingredients] for recipe in recipes.values()} == TWO
    assert list(recipes) == ["book#carrot-soup", "book#bean-stew"]


@pytest.mark.parametrize(
    "content",
    [
        "# Leek tart\n" + chapter("Dough", "200 g flour", level="##") + chapter("Filling", "3 leeks", level="##"),
        chapter("Leek tart", "200 g flour") + chapter("For the topping", "3 leeks"),
        "# Leek tart\n# Ingredients\n# Base\n- 200 g flour\n# Greens\n- 3 leeks\n# Steps\n1. Bake.\n",
    ],
)
def test_the_parts_of_one_recipe_stay_together(scan, content):
    assert bought(read(scan, content)) == [(200, "flour"), (3, "leek")]


def test_front_matter_is_about_every_recipe_in_its_file(scan):
    content = "---\ntitle: Our cookbook\nservings: 2\n---\n" + chapter("Soup", "1 leek") + chapter("Soup", "1 onion")
    recipes = scan({"book.md": content}).recipes
    assert {key: recipe.servings for key, recipe in recipes.items()} == {"book#soup": 2, "book#soup~2": 2}


@pytest.mark.parametrize(
    "table",
    [
        "| Ingredient | Quantity |\n|:--|--:|\n| rice | 250 g |\n| carrot | 3 |\n",
        "|Zutat|Menge|Einheit|kcal|\n|-|-|-|-|\n|Reis|250|g|900|\n|Karotten|3||60|\n|||Summe|960|\n",
        ".Ingrediënten\n[cols=3*]\n|===\n|Ingredient:|Hoeveelheid:|Staat:\n|rijst|250 g|\n|wortels|3|fijn\n|===\n",
    ],
)
def test_a_table_is_read_by_its_columns(scan, table):
    assert bought(read(scan, f"# Pilaf\n\n{table}\n{STEPS}")) == [(250, "rice"), (3, "carrot")]


@pytest.mark.parametrize(
    "start",
    ["## Ingredients\n|Ingredient|Amount (3 servings)|\n|-|-|\n|leek|1|", "Zutaten: (3 Portionen)\n-----\n* 1 Zwiebel"],
)
def test_servings_over_the_list(scan, start):
    assert read(scan, f"# Soup\n\n{start}\n").servings == 3


def test_servings_with_an_aside_are_not_bought(scan):
    recipe = read(scan, "# Slaw\n## Info\n* 3 servings as a side dish\n## Ingredients\n* 1 carrot\n")
    assert (recipe.servings, bought(recipe)) == (3, [(1, "carrot")])


def test_an_amount_of_zero_in_a_table_is_none(scan):
    recipe = read(scan, "# Stew\n|Ingredient|Amount|\n|-|-|\n|carrot|4|\n|pepper|0|\n")
    assert [line.food for line in recipe.ingredients] == ["carrot", "black pepper"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Möhrentopf\n\nZutaten\n\n• 250 g Reis\n• 3 Möhren\n\nZubereitung\n\nAlles garen.\n"),
        (
            "a.txt",
            "Möhrentopf\n━━━━━━\n\nZutaten\n───────\n\n• 250 g Reis\n• 3 Möhren\n\nZubereitung\n─────\n\nGaren.\n",
        ),
        ("a.txt", "Möhrentopf\n\nvon Oma, 3.4.1998\n\n250 g Reis\n3 Möhren\n\nalles in den topf\nund garen\n"),
        ("a.txt", "Möhrentopf\n\n250 g Reis\n\n3 Möhren\n\n20 Minuten garen.\n"),
        ("a.json", '{"title": "Möhrentopf", "ingredients": ["250 g Reis", "3 Möhren"], "steps": ["Garen."]}'),
        ("a.adoc", "= Möhrentopf\n:toc:\n\n== Zutaten\n* 250 g Reis\n* 3 Möhren\n\n== Zubereitung\n. Alles garen.\n"),
        ("a.md", "# Möhrentopf {#topf}\n## Zutaten\n- 250 g Reis\n- 3 Möhren\n## Zubereitung\nAlles garen.\n"),
        (
            "a.md",
            "```markdown\n# Möhrentopf\n## Zutaten\n- 250 g Reis\n- 3 Möhren\n## Zubereitung\nAlles garen.\n```\n",
        ),
        ("Möhrentopf.cook", "Den @Reis{250%g} mit @Möhren{3} im #Topf{} ~{20%Minuten} garen."),
        (
            "a.md",
            "---\ntitle: Möhrentopf\n---\n```cooklang\n>> servings: 2\nDen @Reis{250%g} mit @Möhren{3} garen.\n```\n",
        ),
        ("Möhrentopf/README.md", "## Zutaten\n- 250 g Reis\n- 3 Möhren\n## Zubereitung\nAlles garen.\n"),
        (
            "a.json",
            json.dumps(
                {
                    "@graph": [
                        {"@type": "WebSite", "name": "Site"},
                        {
                            "@type": ["Recipe"],
                            "name": "M&ouml;hrentopf",
                            "recipeIngredient": [{"value": 250, "unitText": "g", "name": "Reis"}, "<b>3</b> Möhren"],
                            "recipeInstructions": [{"name": "Topf", "itemListElement": [{"text": "Garen."}]}],
                        },
                    ]
                }
            ),
        ),
    ],
)
def test_every_kind_of_file_gives_the_same_recipe(scan, name, content):
    recipe = read(scan, content, name)
    assert (recipe.title, bought(recipe), len(recipe.steps)) == ("Möhrentopf", [(250, "rice"), (3, "carrot")], 1)


def test_cooklang(scan):
    recipe = read(
        scan,
        """---
title: Flatbread
servings:2|4
---
> Good with soup.

= Dough
Knead @plain flour{=300%g} with @water{ 1 / 2 %cup} and @salt. -- not @sugar{1%tsp}
[- nor @honey{} -]Rest it for ~{30%minutes} in a #large bowl{}.

== Top ==
Spread the @&(1)dough{} with @1000 island dressing{}, @onion{1}(sliced) and @?olives{}. Mail me @ home.
""",
        "bread.cook",
    )
    assert [(line.group, line.quantity, line.text) for line in recipe.ingredients] == [
        ("Dough", 300, "300 g plain flour"),
        ("Dough", 0.5, "1/2 cup water"),
        ("Dough", None, "salt"),
        ("Top", None, "1000 island dressing"),
        ("Top", 1, "1 onion, sliced"),
        ("Top", None, "olives (optional)"),
    ]
    assert recipe.steps[0] == "Dough: Knead plain flour with water and salt. Rest it for 30 minutes in a large bowl."
    assert (recipe.title, recipe.servings, recipe.description) == ("Flatbread", 2, "Good with soup.")


def test_an_address_in_a_markdown_recipe_is_no_cooklang(scan):
    assert bought(read(scan, "# Soup\nBy cook@example.org {thanks}\n## Ingredients\n- 2 leeks\n")) == [(2, "leek")]


@pytest.mark.parametrize(
    "headings",
    [
        ("For the base", "For the top"),
        ("Dough", "Filling"),
        ("For the base", "FILLING"),
        ("Für den Boden", "Für die Füllung"),
        ("Voor de bodem", "Voor het beleg"),
        ("== Base ==", "--- Top ---"),
    ],
)
@pytest.mark.parametrize("layout", ["## Ingredients\n{}", "---\ningredients:\n{}---\n"])
def test_a_heading_in_the_list_is_not_bought(scan, layout, headings):
    lines = (headings[0], "200 g flour", headings[1], "3 leeks")
    quote = '"' if layout.startswith("---") else ""
    recipe = read(scan, layout.format("".join(f"- {quote}{line}{quote}\n" for line in lines)))
    assert [(line.food, line.group) for line in recipe.ingredients] == [
        ("flour", headings[0].strip("=- ")),
        ("leek", headings[1].strip("=- ")),
    ]


@pytest.mark.parametrize(
    "oven",
    [
        "## Oven\n* 40 minutes at 180 C",
        "## Backen\n* 20 Minuten bei 220°\n* Ober-/Unterhitze",
        "## Backofen\n* Vorgeheizt auf 160 Grad\n* Backzeit 1 Stunde",
        "* 200 graden hetelucht",
    ],
)
def test_the_oven_is_not_bought_and_a_side_dish_is(scan, oven):
    recipe = read(scan, f"# Bake\n\n## Ingredients\n* 2 courgettes\n\n{oven}\n\n## Side dish\n* Bulgur\n")
    assert [line.food for line in recipe.ingredients] == ["courgette", "bulgur"]


@pytest.mark.parametrize("other", ["or 300 g tempeh", "of: 300 g tempeh", "alternativ: Tempeh", "OR\n- 300 g tempeh"])
def test_an_alternative_on_its_own_line_is_not_bought(scan, other):
    assert bought(read(scan, f"## Ingredients\n- 300 g tofu\n- {other}\n- 1 leek\n")) == [(300, "tofu"), (1, "leek")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "README.md",
            "# Our food\n\nWrite them so:\n\n```md\n# Name\n## Ingredients\n- 100 g rice\n```\n\n## Use\n1. Copy.\n",
        ),
        ("README.md", "# Our food\n\n- 40 dinners\n- 12 cakes\n"),
        ("_template.md", "# Name\n## Ingredients\n- 100 g something\n"),
        ("Vorlagen/Rezept.md", "# Name\n## Zutaten\n- 100 g etwas\n"),
        ("README.md", "Write @name{quantity%unit}, as in @salt{1%tsp}."),
        ("package.json", '{"name": "site"}'),
        ("robots.txt", "User-agent: *\n"),
        ("site.yaml", "theme: dark\n"),
    ],
)
def test_what_is_no_recipe_is_passed_over(scan, name, content):
    shelf = scan({name: content})
    assert (shelf.recipes, shelf.problems) == ({}, ())


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("soup/index.md", "---\nservings: -3\n---\n## Ingredients\n- 1 leek\n", "no amount"),
        ("ideas.txt", "dates\nwalnuts\nhoney\n", "No ingredients"),
        ("soup.docx", "PK", "Paste its text"),
        ("soup.tex", "\\ingredients{1 leek}", "Paste its text"),
        ("soup.json", '{"recipeIngredient": ["1 leek"', "not valid JSON"),
        ("soup.json", '{"@type": "Recipe", "name": "Soup", "recipeIngredient": []}', "“Soup” has no ingredients"),
        ("All.paprikarecipes", "PK", "Import it"),
        ("soup.html", "<h2>Ingredients</h2>", "Import it"),
    ],
)
def test_what_looks_like_a_recipe_is_named(scan, name, content, cause):
    [problem] = scan({name: content}).problems
    assert problem.file == name
    assert cause in problem.message


def test_a_print_beside_its_recipe_is_no_problem(scan):
    assert scan({"soup.md": "## Ingredients\n- 1 leek\n", "soup.pdf": "%PDF"}).problems == ()


@pytest.mark.parametrize(("beef", "times"), [("150 g", 4), ("1.6 kg", 1)])
def test_a_pot_that_is_said_to_be_for_one_is_not_made_four_times(scan, beef, times):
    recipe = read(scan, f"---\nservings: 1\n---\n## Ingredients\n- {beef} beef\n- 1 l water\n")
    assert (recipe.servings, recipe.times_for(4)) == (1, times)


@pytest.mark.parametrize(
    ("line", "food"),
    [
        ("For the topping crispy bacon", "bacon"),
        ("Für die Soße Speck", "bacon"),
        ("Für die Soße: Speck", "bacon"),
        ("Für die Tomatensoße 200 g Speck", "bacon"),
        ("Voor de saus, prei", "leek"),
        ("Für die Form Butter", "butter"),
        ("Voor de vulling prei", "leek"),
        ("wahlweise Speck", "bacon"),
        ("For the topping and the sauce", None),
        ("For the garlic butter", None),
        ("For the side salad", None),
    ],
)
def test_a_line_that_says_what_its_food_is_for_is_no_heading(scan, line, food):
    recipe = read(scan, f"## Ingredients\n- 400 g penne\n- {line}\n- 150 g feta\n{STEPS}")
    assert [line.food for line in recipe.ingredients] == ["penne", *([food] if food else []), "feta"]


def test_a_lone_part_word_among_the_lines_is_bought(scan):
    assert len(read(scan, f"## Ingredients\n- 1 lettuce\n- Dressing\n- 150 g feta\n{STEPS}").ingredients) == 3
