"""What a recipe's text means: its language, its servings, and whether it is a dinner."""

import pytest

from custom_components.grocery_agent.locale import ENGLISH, LANGUAGES, Language, load_words
from custom_components.grocery_agent.recipes.reading.course import FOODS_BY_ROLE
from custom_components.grocery_agent.recipes.reading.reader import read_recipe
from custom_components.grocery_agent.recipes.reading.servings import servings_of
from custom_components.grocery_agent.recipes.recipe import IngredientText, RecipeText
from custom_components.grocery_agent.recipes.styles import styles_of

MEAL = "250 g red lentils, 300 g rice, 1 onion, 2 carrots, 2 tomatoes"
BATTER = "200 g flour, 100 g sugar, 2 eggs, 100 g butter"
RELISH = "2 tomatoes, 1 onion, 1 clove garlic, salt"


@pytest.fixture
def read(vocabulary):
    def run(title="Dish", lines=MEAL, recipe_id="dish", household=ENGLISH, **fields):
        if isinstance(lines, str):
            lines = [IngredientText(line) for line in lines.split(", ")]
        text = RecipeText(id=recipe_id, title=title, ingredients=tuple(lines), **fields)
        return read_recipe(text, vocabulary, household)

    return run


@pytest.mark.parametrize(
    ("lines", "language"),
    [
        ("1 onion, 2 tbsp oil", ENGLISH),
        ("1 ui, 2 el olie", Language("nl")),
        ("1 Zwiebel, 2 EL Öl", Language("de")),
        ("200 g tofu", Language("nl")),
    ],
)
def test_language(read, lines, language):
    assert read(lines=lines, household=Language("nl")).language == language


@pytest.mark.parametrize(
    ("yields", "servings"),
    [
        *[(text, 4) for text in ("4", "Serves 4", "4-6", "4 tot 6 personen", "vier Portionen", "4 (8 wraps)", "4p")],
        ("6-8 bowls", 6),
        ("3,5", 3.5),
        ("2/3", 2),
        ("1 1/4 servings", 1.25),
        ("10 tacos|3 servings", 3),
        ("12 muffins (6 servings)", 6),
        *[
            (text, None)
            for text in ("12 muffins", "1 tin of 20 x 30", "1 loaf", "4 glazen", "550g", "0", "5000", "Depends", "")
        ],
    ],
)
def test_servings(yields, servings):
    assert servings_of(yields.split("|")) == servings


def test_groups_and_what_a_shop_leaves_out(read):
    lines = [IngredientText("1 lemon", "To serve (optional)"), IngredientText("?", at_home=True)]
    lemon, unnamed = read(lines=lines).ingredients
    assert (lemon.optional, lemon.at_home, unnamed.optional, unnamed.at_home) == (True, False, False, True)


def test_marked_amounts_overrule_guesses(scan):
    recipe = scan({"a.md": "# A\n\n---\n- blorp 7\n- *2* stick blorps\n- Juice of 2 lemons"}).recipes["a"]
    assert [(line.quantity, line.unit) for line in recipe.ingredients] == [(None, None), (2, None), (2, None)]


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("Gran's favourite", MEAL),
        ("Pasta with tomato sauce", f"400 g pasta, {RELISH}"),
        ("Pasta pesto", "400 g pasta, 100 g pesto, 2 tomatoes"),
        ("Tomatensoep", RELISH),
        ("Flammkuchen", f"200 g flour, {RELISH}"),
        ("Fish cakes", "400 g cod, 500 g potatoes, 1 egg"),
        ("Lentil salad", MEAL),
        ("Egg roll in a bowl", "400 g pork mince, 300 g cabbage, soy sauce"),
        ("Spanish tortilla", "6 eggs, 500 g potatoes, 1 onion"),
    ],
)
def test_dinners(read, title, lines):
    assert read(title, lines).dinner


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("Gran's favourite", BATTER),
        ("Gran's favourite", RELISH),
        ("Cola syrup", "500 g sugar, 1 lemon, 1 l water"),
        ("Carrot muffins", f"2 carrots, {BATTER}"),
        ("Taco spice mix", "cumin, paprika, oregano"),
        ("Pizza dough", "500 g flour, 300 ml water, salt"),
        ("Pasta sauce", RELISH),
        ("Macaronisaus", RELISH),
        ("Linsen-Aufstrich mit Curry", MEAL),
        ("Chicken stock", "1 chicken, 1 onion, 2 carrots"),
        ("Breakfast burrito", MEAL),
        ("Tomato salad", RELISH),
        ("Fruit pizza", f"200 g cream cheese, {BATTER}"),
        ("Gran's favourite", "300 g silken tofu, 1 avocado, 100 g chocolate"),
        ("Crispy tofu", "400 g tofu, 1 tbsp cornflour, soy sauce"),
        ("Pasta", "400 g flour, 4 eggs, salt"),
    ],
)
def test_no_dinners(read, title, lines):
    assert not read(title, lines).dinner


@pytest.mark.parametrize(
    ("title", "lines", "recipe_id", "tags", "is_dinner"),
    [
        ("Pancakes", BATTER, "desserts/a", ("Dinner", "sweet"), True),
        ("Pannenkoeken", BATTER, "a", ("Avondeten",), True),
        ("Macaronisaus", RELISH, "a", ("Avondeten",), False),
        ("Macaronisaus", RELISH, "a", ("dinner",), True),
        ("Pancakes", BATTER, "Main dishes/a", (), True),
        ("Tomato sauce", RELISH, "dinner/a", (), False),
        ("Dal", MEAL, "dinner/03 Sides & Dips/a", (), False),
        ("Dal", MEAL, "a", ("Beilage",), False),
        ("Dal", MEAL, "a", ("sauce",), True),
        ("Gran's favourite", RELISH, "a", ("stew",), True),
        ("Gran's favourite", MEAL, "a", ("sauce",), False),
    ],
)
def test_tags_and_folders(read, title, lines, recipe_id, tags, is_dinner):
    assert read(title, lines, recipe_id, tags=tags).dinner is is_dinner


def test_recipe_that_says_it_is_no_meal(read):
    assert not read(description="A fine side dish.").dinner
    assert read(description="A side dish or a light meal.").dinner
    assert read(lines=f"400 g mince, {MEAL}", description="Far more than a side dish.").dinner
    assert not read(yields=("500 g",)).dinner


def test_dinner_key(scan):
    files = {
        f"{answer}.md": f"---\ntitle: Dal\ndinner: {answer}\ningredients: [{MEAL}]\n---" for answer in ("yes", "no")
    }
    assert {key: recipe.dinner for key, recipe in scan(files).recipes.items()} == {"yes": True, "no": False}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_language_has_a_key_that_english_lacks(language):
    english = load_words(ENGLISH, "recipes")
    tables = load_words(language, "recipes").items()
    assert [key for name, table in tables for key in table if key not in english[name]] == []


@pytest.mark.parametrize(
    ("title", "tags", "styles"),
    [("Two curries", (), ["curry"]), ("Griekse tomatensoep", ("soups",), ["greek", "soup"]), ("Ribs", ("supper",), [])],
)
def test_styles(read, title, tags, styles):
    assert styles_of(read(title, tags=tags)) == styles


def test_every_listed_food_exists(vocabulary):
    assert [food for foods in FOODS_BY_ROLE.values() for food in foods.split(", ") if not vocabulary.get(food)] == []


@pytest.mark.parametrize(
    ("line", "yields", "text", "quantity"),
    [
        ("100 g rice per person", ("4",), "400 g rice", 400),
        ("2 eieren p.p.", ("3",), "6 eieren", 6),
        ("1½ Eier (pro Person)", ("2",), "3 Eier", 3),
        ("400 g pasta (100 g per person)", ("4",), "400 g pasta (100 g per person)", 400),
        ("500 g pasta, or a handful per person", ("4",), "500 g pasta, or a handful per person", 500),
        ("100 g rice per person", (), "100 g rice per person", 100),
    ],
)
def test_an_amount_for_one_person_feeds_the_table(read, line, yields, text, quantity):
    (ingredient,) = read(lines=[IngredientText(line)], yields=yields).ingredients
    assert (ingredient.text, ingredient.quantity) == (text, quantity)
