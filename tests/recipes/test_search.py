"""Finding recipes by what people type or say."""

import pytest

from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.recipes.search import match_title, search

RECIPES = {
    "soups/lentil": ("Lentil soup", "winter", "red lentils, carrot"),
    "soups/tomato": ("Tomato soup", "summer", "tomatoes, red onion"),
    "dal": ("Dal", "Indian", "red lentils, blorp"),
    "spaetzle": ("Käsespätzle", "", "Mehl, Zwiebeln"),
    "mac": ("Mac and cheese", "", "macaroni"),
    "mac-2": ("Mac and cheese with peas", "", "macaroni"),
}


@pytest.fixture
def recipes(scan):
    text = "---\ntitle: {}\ntags: [{}]\ningredients: [{}]\n---"
    return scan({f"{key}.md": text.format(*parts) for key, parts in RECIPES.items()}).recipes


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", ["dal", "spaetzle", "soups/lentil", "mac", "mac-2", "soups/tomato"]),
        ("lentils", ["soups/lentil", "dal"]),
        ("winter SOUP", ["soups/lentil"]),
        ("soup with carrots", ["soups/lentil"]),
        ("soups", ["soups/lentil", "soups/tomato"]),
        ("indian", ["dal"]),
        ("spatzle", ["spaetzle"]),
        ("onion", ["spaetzle", "soups/tomato"]),
        ("rode ui", ["soups/tomato"]),
        ("blorp", ["dal"]),
        ("tomatto soup", ["soups/tomato"]),
        ("pizza", []),
        ("?!", []),
    ],
)
def test_search(recipes, vocabulary, query, found):
    assert [recipe.id for recipe in search(recipes, query, vocabulary, ENGLISH)] == found


def test_titles_sort_whatever_their_accents_and_quotes(scan, vocabulary):
    titles = ["Äpfel", "Bami", "“Dal”", "Éclairs", "Zander"]
    recipes = scan({f"{9 - n}.md": f"# {title}\n## Ingredients\n- 1 egg" for n, title in enumerate(titles)}).recipes
    assert [recipe.title for recipe in search(recipes, "", vocabulary, ENGLISH)] == titles


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("soups/lentil", ["soups/lentil"]),
        ("dal.md", ["dal"]),
        ("the lentil soup", ["soups/lentil"]),
        ("lentilsoup", ["soups/lentil"]),
        ("lentl soup", ["soups/lentil"]),
        ("dahl", ["dal"]),
        ("Kaesespaetzle", ["spaetzle"]),
        ("mac & cheese", ["mac"]),
        ("mac and chese", ["mac"]),
        ("soup", ["soups/lentil", "soups/tomato"]),
        ("lentil stew", []),
        ("potato soup", []),
        ("", []),
    ],
)
def test_match_title(recipes, words, found):
    assert [recipe.id for recipe in match_title(recipes, words)] == found


@pytest.mark.parametrize(
    ("query", "lines"),
    [
        ("cheddar", ["100 g cheddar", "100 g cheese, such as cheddar", "50 g grated mature Cheddar cheese"]),
        ("tomato", ["1 tin of tomatoes", "2 tbsp tomato paste", "500 ml passata", "200 g Kirschtomaten"]),
        ("spinach", ["200 g frozen spinach", "200 g Blattspinat", "2 handfuls of kale or spinach"]),
        ("spi", ["200 g spinach", "200 g spinazie", "200 g Blattspinat"]),
        ("red le", ["200 g red lentils"]),
        ("ham ", ["100 g ham"]),
    ],
)
def test_an_ingredient_is_found_in_any_form_and_while_typing(scan, vocabulary, query, lines):
    others = ["1 onion", "200 g champignons", "100 g crispies"]
    files = {f"{number}.md": f"## Ingredients\n- {line}\n" for number, line in enumerate(lines + others)}
    found = search(scan(files).recipes, query, vocabulary, ENGLISH)
    assert sorted(recipe.ingredients[0].text for recipe in found) == sorted(lines)
