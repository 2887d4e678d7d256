"""The folder of recipe files."""

from dataclasses import replace
import os
from pathlib import Path

from hypothesis import assume, given, settings, strategies as st
import pytest

from custom_components.grocery_agent.errors import GroceryError
from custom_components.grocery_agent.limits import MAX_NESTING, MAX_RECIPE_BYTES
from custom_components.grocery_agent.locale import ENGLISH, LANGUAGES, Language
from custom_components.grocery_agent.recipes.folder import listing, starters as starter_set
from custom_components.grocery_agent.recipes.folder.starters import copy_starters
from custom_components.grocery_agent.recipes.formats.files import recipes_in
from custom_components.grocery_agent.recipes.markdown.writer import recipe_markdown
from custom_components.grocery_agent.recipes.reading.groups import grouped
from custom_components.grocery_agent.recipes.recipe import IngredientText, RecipeText

DAL = "# Dal\n## Ingredients\n- 250 g red lentils\n- 1 blorp\n## Steps\n1. Cook.\n"


def causes(shelf):
    return {problem.file: problem.message for problem in shelf.problems}


def test_missing_folder_is_empty(scan):
    assert (scan().recipes, scan().problems) == ({}, ())


def test_ids_and_files_that_are_left_alone(scan):
    names = ["a.md", "Soups/b.MD", "c.markdown", "d.md.txt", "cre\u0300me.md", "e.txt", ".trash/f.md", "._a.md"]
    shelf = scan(dict.fromkeys(names, DAL) | {"README.md": "Our recipes."})
    assert set(shelf.recipes) == {"a", "Soups/b", "c", "d", "e", "crème"}
    assert not shelf.problems


@pytest.mark.parametrize("content", [f"\ufeff{DAL}", DAL.replace("\n", "\r\n"), DAL.replace("\n", "\r")])
def test_files_from_other_systems(scan, content):
    recipes = scan({"clean.md": DAL, "other.md": content}).recipes
    assert replace(recipes["other"], id="clean") == recipes["clean"]


def test_only_changed_files_are_read_again(scan, folder):
    first = scan({"a.md": DAL, "b.md": DAL, "c.md": DAL})
    assert scan() is first

    (folder.path / "c.md").unlink()
    second = scan({"b.md": DAL.replace("250", "1500")})
    assert second.recipes["a"] is first.recipes["a"]
    assert second.recipes["b"].ingredients[0].quantity == 1500
    assert "c" not in second.recipes


def test_new_aliases_count(scan, folder, vocabulary):
    assert scan({"a.md": DAL}).recipes["a"].ingredients[1].food is None
    taught = vocabulary.with_aliases({"blorp": "onion"})
    assert folder.scan(taught, ENGLISH).recipes["a"].ingredients[1].food == "onion"


def test_broken_files_are_skipped_kept_and_reported(scan, folder):
    files = {"a.md": DAL, "a.markdown": DAL, "b.md": "", "c.md": b"Cr\xe8me", "d.md": "x" * (MAX_RECIPE_BYTES + 1)}
    shelf = scan(files | {"e\udce8.md": DAL})
    assert list(shelf.recipes) == ["a"]
    words = {"a.md": "already called", "b.md": "empty", "c.md": "UTF-8", "d.md": "256 KiB", "e?.md": "name"}
    assert causes(shelf).keys() == words.keys()
    assert all(word in causes(shelf)[name] for name, word in words.items())
    assert all((folder.path / name).exists() for name in files)

    assert causes(scan(language=Language("nl")))["b.md"] == "Het bestand is leeg."
    assert "b" in scan({"b.md": DAL}).recipes


def test_links_never_lead_outside(scan, folder, tmp_path):
    scan({"a.md": DAL})
    (tmp_path / "private.md").write_text(DAL)
    links = {"file.md": "../private.md", "folder": "..", "loop": ".", "inside.md": "a.md", "dangling.md": "gone.md"}
    for name, target in links.items():
        (folder.path / name).symlink_to(target)
    os.mkfifo(folder.path / "pipe.md")

    shelf = scan()
    assert set(shelf.recipes) == {"a", "inside"}
    assert set(causes(shelf)) == {"file.md", "folder", "dangling.md", "pipe.md"}


def test_limits_on_count_and_depth(scan, monkeypatch):
    assert "levels deep" in scan({"x/" * (MAX_NESTING + 1) + "a.md": DAL}).problems[0].message
    monkeypatch.setattr(listing, "MAX_RECIPES", 2)
    shelf = scan({f"{number}.md": DAL for number in range(5)})
    assert len(shelf.recipes) == 2
    assert "more than 2 recipes" in shelf.problems[0].message


def test_file_in_place_of_the_folder(scan, folder):
    folder.path.write_text(DAL)
    assert "folder" in scan().problems[0].message


@pytest.mark.parametrize(
    ("markup", "image"),
    [
        ("![](https://recipes.test/a.jpg)", "https://recipes.test/a.jpg"),
        ("![](../pix/b.png)", "pix/b.png"),
        ("![[b.png]]", "pix/b.png"),
        ('<img src="/pix/b.png">', "pix/b.png"),
        ("![](missing.png)", "mains/dal.JPG"),
        ("![](../../outside.png)", "mains/dal.JPG"),
        ("![](javascript:alert)", "mains/dal.JPG"),
        ("", "mains/dal.JPG"),
    ],
)
def test_pictures(scan, markup, image):
    files = {"mains/dal.md": f"{DAL}\n{markup}", "pix/b.png": "", "mains/dal.JPG": "", "../outside.png": ""}
    assert scan(files).recipes["mains/dal"].image == image


def test_picture_added_later(scan):
    assert scan({"dal.md": DAL}).recipes["dal"].image is None
    assert scan({"dal.webp": ""}).recipes["dal"].image == "dal.webp"


TEXT = st.lists(st.sampled_from([*"ab1é #-*_[]()<>|:\\`!&;~.+•", "---", "<!--", "&amp;"]), min_size=1).map(
    lambda pieces: " ".join("".join(pieces).split()) or "a"
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(TEXT, st.lists(TEXT, min_size=1, max_size=3), st.lists(TEXT, max_size=2), st.sampled_from(LANGUAGES))
def test_any_text_survives_saving(title, lines, steps, language):
    assume(not grouped([*map(IngredientText, lines), IngredientText("1 egg")])[1])
    ingredients = tuple(IngredientText(line, "Sauce" if at == 1 else None) for at, line in enumerate(lines))
    recipe = RecipeText(id="a", title=title, ingredients=ingredients, steps=tuple(steps), language=language)
    [(read, _, _)] = recipes_in("a.md", recipe_markdown(recipe, language))
    assert [(line.text, line.group) for line in read.ingredients] == [(line.text, line.group) for line in ingredients]
    assert (read.title, read.steps) == (title, recipe.steps)


@pytest.mark.parametrize("language", LANGUAGES)
def test_starters_are_copied_once(scan, folder, language):
    copy_starters(folder.path, language)
    shelf = scan()
    assert shelf.recipes
    assert not shelf.problems
    assert {(recipe.language, recipe.dinner) for recipe in shelf.recipes.values()} == {(language, True)}

    for file in folder.path.iterdir():
        file.unlink()
    copy_starters(folder.path, language)
    assert not scan().recipes


def test_failed_copy_leaves_nothing(folder, tmp_path, monkeypatch):
    starters = tmp_path / "starters"
    (starters / "en/starters/unreadable.md").mkdir(parents=True)
    Path(starters / "en/starters/dal.md").write_text(DAL)
    monkeypatch.setattr(starter_set, "FOLDER", starters)
    with pytest.raises(GroceryError):
        copy_starters(folder.path, ENGLISH)
    assert list(tmp_path.iterdir()) == [starters]
