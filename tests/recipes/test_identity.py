"""Following a recipe when its file moves."""

import pytest

from custom_components.grocery_agent.food.lines.ingredient import Ingredient
from custom_components.grocery_agent.recipes.folder.identity import find_moves, fingerprint, page_identity
from custom_components.grocery_agent.recipes.recipe import Recipe

DAL = "250 g lentils, 1 onion, 2 tomatoes, cumin, salt"


def shelf(*recipes):
    return {
        key: Recipe(id=key, title=title, ingredients=tuple(Ingredient(text=t, name=t) for t in lines.split(", ")))
        for key, title, lines in recipes
    }


def moves(before, after):
    return find_moves({key: fingerprint(recipe) for key, recipe in before.items()}, after)


@pytest.mark.parametrize(
    ("new", "is_same"),
    [
        (("indian/dal", "Dal", DAL), True),
        (("tarka", "Tarka", DAL.replace("250", "300")), True),
        (("tarka", "Tarka", f"{DAL}, ginger"), True),
        (("tarka", "Dal", "250 g lentils, 1 onion, spinach, ginger, salt"), True),
        (("soup", "Soup", "2 leeks, 1 onion, 2 tomatoes, cumin, pepper"), False),
        (("other", "Dal", "mung beans, ghee, salt"), False),
    ],
)
def test_moved_or_replaced(new, is_same):
    assert moves(shelf(("dal", "Dal", DAL)), shelf(new)) == ({"dal": new[0]} if is_same else {})


def test_copy_or_deleted_twin_is_no_move():
    twins = shelf(("dal", "Dal", DAL), ("copy", "Dal", DAL))
    assert moves(shelf(("dal", "Dal", DAL)), twins) == {}
    assert moves(twins, shelf(("copy", "Dal", DAL))) == {}


def test_twins_keep_their_own_history():
    before = shelf(("a", "Dal", DAL), ("b", "Dal", DAL))
    assert moves(before, shelf(("x/b", "Dal", DAL), ("y/a", "Dal", DAL))) == {"a": "y/a", "b": "x/b"}


def test_page_identity():
    assert page_identity("http://www.recipes.test/dal/?fbclid=1#top") == page_identity("https://recipes.test/dal")
    assert page_identity("https://recipes.test/?p=1") != page_identity("https://recipes.test/?p=2")
    assert {page_identity(source) for source in (None, "Gran's book", "http://[")} == {None}
