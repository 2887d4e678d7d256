"""Recipe files in the shapes that people give them."""

from contextlib import suppress
import unicodedata

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.grocery_agent.limits import MAX_RECIPE_BYTES
from custom_components.grocery_agent.locale import ENGLISH, Language
from custom_components.grocery_agent.recipes.markdown.facts import parse_minutes
from custom_components.grocery_agent.recipes.markdown.reader import parse_recipe_file
from custom_components.grocery_agent.recipes.recipe import BrokenRecipeError, LinePosition

LIST = "- 250 g lentils\n- 1 onion\n"
STEPS = "1. Fry.\n2. Simmer.\n"
BODY = f"## Ingredients\n{LIST}\n## Steps\n{STEPS}"
CLEAN = f"---\ntitle: Dal\nservings: 4\n---\n{BODY}"

SHAPES = {
    "clean": CLEAN,
    "no front matter": f"# Dal\n\nServes 4\n\n{BODY}",
    "title from the name": f"4 servings\n\n{BODY}",
    "lists in front matter": f"---\ntitle: Dal\nyield: 4\ningredients:\n{LIST}directions: [Fry., Simmer.]\n---\n",
    "text in front matter": "---\nName: Dal\nServes: 4\nZutaten: |\n  250 g lentils\n  1 onion\n---\nFry.\n\nSimmer.",
    "fields in front matter": "---\nservings: 4\ningredients:\n- {amount: 250, unit: g, name: lentils}\n"
    f"- {{name: onion, quantity: 1}}\n---\n## Method\n{STEPS}",
    "tabs in front matter": f"---\nservings: 4\ningredients:\n\t- 250 g lentils\n\t- 1 onion\n---\n{STEPS}",
    "colon in a value": f"---\ntitle: Dal\ndescription: Tip: rinse them\nservings: 4\n---\n{BODY}",
    "index of foods": f"---\nservings: 4\ningredients: [lentils, onion, salt]\n---\n{BODY}",
    "two lists": f"---\nservings: 4\ningredients: [lentils, onion]\ningredienten:\n{LIST}---\n{STEPS}",
    "toml": f'+++\ntitle = "Dal"\nservings = 4\ntags = ["a"]\n+++\n{BODY}',
    "empty front matter": f"---\n---\n# Dal\nServings: 4\n{BODY}",
    "blank lines first": f"\n\n{CLEAN}",
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "double spaced": CLEAN.replace("\n", "\n\n"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "zero-width spaces": CLEAN.replace("- ", "\u200b- "),
    "dutch": f"# Dal\n## Ingrediënten (voor 4 personen)\n{LIST}## Benodigdheden\n- 1 pan\n## Bereiding\n{STEPS}",
    "dutch from a mac": unicodedata.normalize("NFD", f"Personen: 4\n## Ingrediënten\n{LIST}## Werkwijze\n{STEPS}"),
    "dutch supplies": f"Porties: 4\n## Benodigdheden\n{LIST}## Bereidingswijze\n{STEPS}",
    "german": f"# Dal\n### Zutaten für 4 Personen:\n{LIST}### Zubereitung\n{STEPS}",
    "count in brackets": f"# Dal\n## Zutaten (4 Portionen)\n{LIST}## Zubereitung\n{STEPS}",
    "bold headings": f"# Dal\n**Servings:** 4\n\n**Ingredients**\n{LIST}**Directions:**\n{STEPS}",
    "plain headings": "Dal\nServes 4\n\nINGREDIENTS:\n250 g lentils\n1 onion\n\nMethod\nFry.\n\nSimmer.",
    "underlined headings": f"Dal\n===\nServes: 4\n\nIngredients\n---\n{LIST}\nSteps\n---\n{STEPS}",
    "decorated headings": f"#Dal\n- 🍽️ Servings: 4\n##🛒 Ingredients ##\n{LIST}## 2. Steps\n{STEPS}",
    "no headings": f"# Dal\n\nEnough for 4 people.\n\n{LIST}\n{STEPS}",
    "no steps heading": f"# Dal\nServes 4\n## Ingredients\n{LIST}\nFry.\n\nSimmer.",
    "own steps heading": f"# Dal\nServes 4\n## Ingredients\n{LIST}## Off we go\n{STEPS}",
    "steps first": f"# Dal\nServes 4\n## Steps\n{STEPS}## Ingredients\n{LIST}",
    "headings for steps": f"Serves 4\n## Ingredients\n{LIST}## Steps\n### Step 1\nFry.\n### Step 2\nSimmer.",
    "rules between sections": f"# Dal\nServes 4\n\n---\n## Ingredients\n{LIST}\n---\n## Steps\n{STEPS}",
    "notes after": f"{CLEAN}## Notes\n- 2 days in the fridge\n",
    "source after": f"{CLEAN}\nSource: [Gran](https://recipes.test/dal)\n",
    "equipment between": CLEAN.replace("## Steps", "### Equipment\n- 1 pan\n## Steps"),
    "other bullets": CLEAN.replace(LIST, "•250 g lentils\n-1 onion\n"),
    "checkboxes": CLEAN.replace(LIST, "* [ ] 250 g lentils\n* [x] 1 onion\n"),
    "numbered": CLEAN.replace(LIST, "1) 250 g lentils\n2) 1 onion\n"),
    "forgotten bullet": CLEAN.replace(LIST, "- 250 g lentils\n1 onion\n"),
    "indented under a line": CLEAN.replace(LIST, "Take:\n\t- 250 g lentils\n\t- 1 onion\n"),
    "quoted": CLEAN.replace(LIST, "> - 250 g lentils\n> - 1 onion\n"),
    "fenced": CLEAN.replace(LIST, "```\n250 g lentils\n1 onion\n```\n"),
    "empty bullets": CLEAN.replace(LIST, "250 g lentils\n-\n-\n  1 onion\n"),
    "loose emphasis": CLEAN.replace(LIST, "- **250 g **lentils\n- ~~2~~ 1 onion\n"),
    "more cells than columns": CLEAN.replace(LIST, "| What |\n|---|\n| 250 g | lentils |\n| 1 | onion |\n"),
    "steps that start at two": CLEAN.replace(STEPS, "Fry.\n2. Simmer.\n"),
    "wrapped": CLEAN.replace(LIST, "- 250 g\n  lentils\n- 1\nonion\n"),
    "table": CLEAN.replace(LIST, "| Amount | What |\n|---|--:|\n| 250 g | lentils |\n| 1 | onion |\n"),
    "markup": CLEAN.replace(LIST, "- **250&nbsp;g** [[lentils]]\n- _1_ [<b>onion</b>](o.md)\n<!--\n- 1 ham -->\n"),
    "remark under an item": CLEAN.replace(LIST, f"{LIST}  - Any colour will do.\n"),
    "both unit systems": CLEAN.replace(LIST, f"__Imperial__\n- 9 oz lentils\n- 1 onion\n\n__Metric__\n{LIST}"),
    "recipemd": f"# Dal\n\n*vegan*\n\n**1 l, 4 servings**\n\n---\n\n- *250 g* lentils\n- *1* onion\n\n---\n\n{STEPS}",
    "tight recipemd": f"# Dal\n**4 servings**\n---\n- *250 g* lentils\n- *1* onion\n---\n{STEPS}",
}


def parse(content):
    return parse_recipe_file("mains/dal", content)


def grouped(content):
    return [(line.group, line.text) for line in parse(content).ingredients if line.position is LinePosition.LIST]


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_reads_the_same(scan, shape):
    recipe = scan({"dal.md": SHAPES[shape]}).recipes["dal"]
    assert [line.text for line in recipe.ingredients] == ["250 g lentils", "1 onion"]
    assert (recipe.title, recipe.servings, recipe.steps) == ("Dal", 4, ("Fry.", "Simmer."))


@pytest.mark.parametrize(
    "content",
    [
        "## Ingredients\nBuy the best.\n\n- 1 egg\n\n### Sauce\nThis keeps well.\n- 2 tomatoes\n## Steps\nCook.",
        "## Ingredients\n- 1 egg\n## Sauce\n- 2 tomatoes\n## Steps\nCook.",
        "## Ingredients\n- 1 egg\n## Sauce\n- 2 tomatoes",
        "## Ingredients\n- 1 egg\nSauce:\n- 2 tomatoes",
        "## Ingredients\n- 1 egg\n\n**Sauce**\n\n- 2 tomatoes",
        "## Ingredients\n- 1 egg\n- Sauce:\n- 2 tomatoes",
        "## Ingredients\n- 1 egg\n- Sauce\n\t- 2 tomatoes",
        "# Dal\n\n---\n- *1* egg\n## Sauce\n- *2* tomatoes\n---\n- 3 minutes will do",
        "---\ningredients:\n- 1 egg\n- Sauce:\n  - 2 tomatoes\n---",
        "---\ningredients:\n- items: [1 egg]\n- name: Sauce\n  items: [2 tomatoes]\n---",
        "---\ningredients:\n- 1 egg\n- 'Sauce:'\n- 2 tomatoes\n---",
    ],
)
def test_groups(content):
    assert grouped(content) == [(None, "1 egg"), ("Sauce", "2 tomatoes")]


@pytest.mark.parametrize(
    "link",
    [
        "[it](<hot sauce.md>)",
        "[it](hot sauce.md)",
        '[it](hot%20sauce.md#top "Title")',
        '[it]({{< ref "hot sauce.md" >}})',
        "[it][1]\n[1]: hot sauce.md",
        "[[hot sauce|it]]",
        '<a href="hot sauce.html">it</a>',
    ],
)
def test_links(link):
    (found,) = parse(f"## Ingredients\n- [1](https://recipes.test) ![](a.png) {link}").links
    assert (found.target, found.label, found.text) == ("hot sauce", "it", "1 it")


def test_embedded_note_is_a_link_and_embedded_picture_is_not():
    recipe = parse(f"{BODY}\n![[dal.png|200]]\n\n![[Sunday sauce]]")
    assert ([link.target for link in recipe.links], recipe.image) == (["Sunday sauce"], "mains/dal.png")


def test_sublist_ends_its_group():
    assert grouped("## Ingredients\n- Spices\n  - cumin\n- 1 egg") == [("Spices", "cumin"), (None, "1 egg")]


def test_foods_under_an_item_with_an_amount_are_kept():
    content = "## Ingredients\n- 100 g mixed nuts, such as:\n  - walnuts\n  - pecans\n- 1 egg"
    assert grouped(content) == [(None, "100 g mixed nuts, such as (walnuts, pecans)"), (None, "1 egg")]


def test_parts_with_their_own_ingredients_and_steps():
    recipe = parse("".join(f"## {part}\n### Ingredients\n- 1 {part}\n### Steps\nMake it.\n" for part in ("bun", "egg")))
    assert [line.text for line in recipe.ingredients] == ["1 bun", "1 egg"]
    assert len(recipe.steps) == 2


def test_group_that_is_named_like_the_steps():
    assert grouped("## Ingredients\n### Preparation\n- 1 egg\n## Steps\nCook.") == [("Preparation", "1 egg")]


def test_front_matter_lines_that_yaml_takes_for_more():
    content = "---\ntitle: No\ningredients:\n- Salt: a pinch\n- 1.10\ncomponents: [Salsa, salt]\n---"
    assert parse(content).title == "No"
    assert [text for _, text in grouped(content)] == ["Salt: a pinch", "1.10", "Salsa"]


def test_facts_in_front_matter():
    recipe = parse(
        "---\nprepTime: 10 minuten\ncook_time: 1 uur\nKeuken: Indiaas\ncategory: Soep\ntags: #snel #winter\n"
        f"lang: nl-BE\nsourceName: Oma\nsourceURL: https://recipes.test/dal\ndescription: Warm\n---\n{BODY}"
    )
    assert (recipe.minutes, recipe.cuisine, recipe.tags) == (70, "Indiaas", ("Soep", "snel", "winter"))
    assert (recipe.language, recipe.source, recipe.description) == (Language("nl"), "https://recipes.test/dal", "Warm")


@pytest.mark.parametrize(("answer", "tag"), [("Y", "dinner"), ("waar", "dinner"), ("0", "no dinner")])
def test_dinner_is_answered_in_many_ways_and_zero_is_unknown(answer, tag):
    recipe = parse(f"---\ndinner: {answer}\ntime: 0\n---\n{BODY}")
    assert (recipe.tags, recipe.minutes) == ((tag,), None)


@pytest.mark.parametrize("line", ["2 tomatoes per person.", "2 Eier pro Portion", "4 salmon portions"])
def test_an_ingredient_is_not_taken_for_the_servings(line):
    recipe = parse(f"## Ingredients\n- 4 portions\n- {line}\n")
    assert [ingredient.text for ingredient in recipe.ingredients] == [line]


@pytest.mark.parametrize(
    ("content", "yields"),
    [
        ("# A\n- 4 servings as part of a meal\n## Ingredients\n- 1 egg", ("4 servings",)),
        ("# A\n\n**3 Portionen, 1 Form 26 * 38**\n\n---\n- *1* Ei", ("3 Portionen", "1 Form 26 * 38")),
        ("# A\n## Ingredients\n2 portions cooked rice, cold\n1 egg", ()),
    ],
)
def test_servings_with_more_words_after_them(content, yields):
    assert parse(content).yields == yields


def test_groups_in_front_matter_that_is_json():
    content = '---\n{"ingredientList": [{"title": "Teig", "ingredients": ["300 g Mehl"]}]}\n---\nRühren.'
    assert [(line.group, line.text) for line in parse(content).ingredients] == [("Teig", "300 g Mehl")]


def test_facts_in_the_text():
    recipe = parse(
        "# Dal\n#quick #vegan\n\n![](pix/dal%201.jpg)\nWarm and\n*cheap*.\n\n"
        "**Prep time:** 5 min | **Total time:** 30 min\n"
        f"- Cuisine: Indian\n{BODY}\nBron: <https://recipes.test/dal>"
    )
    assert (recipe.minutes, recipe.cuisine, recipe.tags) == (30, "Indian", ("quick", "vegan"))
    assert (recipe.description, recipe.image) == ("Warm and cheap.", "mains/pix/dal 1.jpg")
    assert recipe.source == "https://recipes.test/dal"


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("45", 45),
        ("20-25", 25),
        ("~20 to 25 minutes", 25),
        ("1h 30min", 90),
        ("1h30", 90),
        ("1:30", 90),
        ("1,5 uur", 90),
        ("1½ Std.", 90),
        ("1 1/2 hours", 90),
        ("PT1H30M", 90),
        ("P0DT0H20M", 20),
        ("2 days", 2880),
        ("20160", 20160),
        ("10 min (plus 1 hour rising)", 10),
        ("TODO", None),
    ],
)
def test_minutes(text, minutes):
    assert parse_minutes(text) == minutes


@pytest.mark.parametrize(
    ("content", "cause", "line"),
    [
        (" \n", "is empty", None),
        ("# Dal\nSome day.", "No ingredients", None),
        ("# Dal\n\n---\n\nSome day.", "No ingredients", None),
        ("#\0 \0D\0", "not text", None),
        ("---\ntitle: \x07\n---", "not text", None),
        (f"---\ntitle: Dal\n{BODY}", "never closed", 1),
        (f"---\ntitle:Dal\n---\n{BODY}", "space after the colon", 2),
        (f"---\ntitle: Dal\ntags: [a\n---\n{BODY}", "cannot be read", 3),
        (f"---\ntitle: 'Dal\nservings: 4\n---\n{BODY}", "cannot be read", 2),
        (f"+++\n\ntitle = Dal\n+++\n{BODY}", "cannot be read", 3),
        (f"---\nservings: 2\nservings: 4\n---\n{BODY}", "“servings” twice", None),
        (f"---\nservings: -2\n---\n{BODY}", "“-2” is no amount. For servings", None),
        (f"---\nyield: −4 people\n---\n{BODY}", "is no amount", None),
        (f"+++\nservings = nan\n+++\n{BODY}", "is no amount", None),
        (f"---\nservings: 2e1\n---\n{BODY}", "is no amount", None),
        (f"---\ncookTime: -30 min\n---\n{BODY}", "is no amount. For cook time", None),
        (f"---\nservings: 400\n---\n{BODY}", "limit of 100", None),
        (f"---\ndinner: maybe\n---\n{BODY}", "true or false, not “maybe”", None),
        ("---\na: &a [x, x]\nb: [*a, *a]\n---", "needs quotes", 3),
        ("---\na: " + "[" * 100_000 + "\n---", "levels deep", 2),
        ("+++\na = " + "[" * 100_000 + "\n+++", "levels deep", None),
        ("+++\n" + "a." * 50 + "a = 1\n+++", "levels deep", None),
        (f"## Ingredients\n{'- ' * 30}1 egg\n{LIST}", "levels deep", None),
        ("## Ingredients\n" + "- 1 egg\n" * 301, "more than 300 ingredients", None),
        ("## Ingredients\n- " + "egg " * 300, "more than 1000 characters", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_broken_file_names_its_cause(content, cause, line):
    with pytest.raises(BrokenRecipeError) as caught:
        parse(content)
    assert cause in caught.value.cause(ENGLISH)
    assert caught.value.line == line


PIECES = [
    *"\n\n\n \t#-*_[]()<>|:\\`!&{},'\"",
    "---\n",
    "+++\n",
    "\n- ",
    "## Ingredients\n",
    "Steps",
    "1",
    "½",
    "tags: ",
]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.sampled_from(list(SHAPES.values())), st.integers(0, 150), st.lists(st.sampled_from(PIECES) | st.text(max_size=3))
)
def test_damaged_file_is_read_or_reported(content, position, pieces):
    with suppress(BrokenRecipeError):
        recipe = parse(content[:position] + "".join(pieces) + content[position:])
        assert recipe.title
        assert all(line.text for line in recipe.ingredients)


@pytest.mark.parametrize(
    "piece", ["[", "[a](", "![", "*a ", "_a ", "<a ", "<!--", "`", "~~a", " ", "1", "a\n", "## a\n"]
)
def test_file_full_of_one_thing_does_not_stall(piece):
    filler = piece * (MAX_RECIPE_BYTES // len(piece) // 4)
    assert len(parse(f"{BODY}\n{filler}").ingredients) == 2


def test_stars_between_digits_are_no_emphasis():
    recipe = parse_recipe_file("dal", f"## Ingredients\n- 2*400 g tomatoes (2*14 oz)\n## Steps\n{STEPS}")
    assert [line.text for line in recipe.ingredients] == ["2*400 g tomatoes (2*14 oz)"]
