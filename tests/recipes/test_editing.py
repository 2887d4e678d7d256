"""Saving, tagging and deleting recipes, and taking that back."""

import asyncio
from io import BytesIO
import json

from PIL import Image
import pytest

from .conftest import files_in, foods, recipe_of, refusal

TYPED = "Crème of leek\n\nServes 2\n\nIngredients\n3 leeks\n1 potato\n\nMethod\nSimmer.\n"
SOUP = "# Soup\n## Ingredients\n- 3 leeks\n## Steps\n1. Simmer.\n\n"
STEW = "# Stew\n## Ingredients\n- 2 carrots\n## Steps\n1. Stew.\n"
BOOK = f"# Our cookbook\n<!-- keep me -->\n\n{SOUP}{STEW}"


@pytest.fixture
def home(empty_home):
    return empty_home


@pytest.fixture
async def ask(home, hass, hass_ws_client):
    """Send one of the cards' commands, and return its result or the key of its error."""
    client = await hass_ws_client(hass)

    async def run(name, **fields):
        await client.send_json_auto_id({"type": f"grocery_agent/{name}", **fields})
        reply = await client.receive_json()
        return reply["result"] if reply["success"] else reply["error"]["translation_key"]

    return run


def photo(size=(3000, 2000), colour="red"):
    Image.new("RGB", size, colour).save(content := BytesIO(), "PNG")
    return content.getvalue()


async def test_typed_text_is_saved_as_it_is_and_once(home):
    saved = await home.act("save_recipe", text=TYPED)
    assert (saved["title"], saved["servings"], foods(saved)) == ("Crème of leek", 2, ["leek", "potato"])
    assert home.changes == ["Added to the cookbook: Crème of leek."]
    assert await home.act("save_recipe", text=TYPED.replace("\n", "\r\n")) == saved
    assert (files_in(home), home.change_id) == ({"creme-of-leek.md": TYPED.encode()}, None)
    await home.act("undo")
    assert (files_in(home), home.changes) == ({}, ["Deleted from the cookbook: Crème of leek."])


@pytest.mark.parametrize(
    ("title", "recipe_id"),
    [("../../Pie!", "pie"), ("DAL", "dal-2"), ("x" * 500, "x" * 80), ("link", "link-2"), ("Template", "my-template")],
)
async def test_a_new_file_gets_a_safe_new_name(home, title, recipe_id):
    home.write("recipes/Dal.md", SOUP)
    (home.folder / "recipes/link.md").symlink_to("../outside.md")
    assert (await home.act("save_recipe", text=STEW.replace("# Stew", f"# {title}")))["recipe"] == recipe_id
    assert files_in(home)["Dal.md"] == SOUP.encode()
    assert not (home.folder / "outside.md").exists()


@pytest.mark.parametrize(
    "text", ["", "Just a thought.", "- 2 leeks\n- 1 onion\n", "# A\n## Ingredients\n" + "- 1 egg\n" * 400]
)
async def test_what_is_no_recipe_is_refused_and_nothing_is_lost(home, text):
    home.write("recipes/soup.md", SOUP)
    assert await refusal(home.act("save_recipe", text=text)) == "recipe_not_saved"
    assert await refusal(home.act("save_recipe", text="Just a thought.", recipe="soup")) == "recipe_not_saved"
    assert files_in(home) == {"soup.md": SOUP.encode()}


async def test_pasted_json_becomes_markdown(home):
    text = json.dumps({"@type": "Recipe", "name": "Soup", "recipeIngredient": ["3 leeks"]})
    assert foods(await home.act("save_recipe", text=text)) == ["leek"]
    assert b"- 3 leeks" in files_in(home)["soup.md"]


async def test_an_edit_keeps_the_rest_of_the_file(home):
    before = ("\ufeff" + BOOK.replace("\n", "\r\n")).encode()
    (home.folder / "recipes/book.md").write_bytes(before)
    recipe = await home.act("get_recipe", recipe="Soup")
    assert recipe["text"] == SOUP
    edit = {"recipe": recipe["recipe"], "revision": recipe["revision"], "text": SOUP.replace("3 leeks", "4 leeks")}
    await home.act("save_recipe", **edit)
    assert home.changes == ["Changed in the cookbook: Soup."]
    await home.act("save_recipe", **edit)
    assert (files_in(home), home.changes) == ({"book.md": before.replace(b"3 leeks", b"4 leeks")}, [])
    await home.restart()
    await home.act("undo")
    assert files_in(home) == {"book.md": before}


async def test_an_edit_is_refused_if_the_file_changed_meanwhile(home):
    home.write("recipes/soup.md", SOUP)
    recipe = await home.act("get_recipe", recipe="soup")
    home.write("recipes/soup.md", theirs := SOUP.replace("3", "5"))
    edit = home.act("save_recipe", recipe="soup", revision=recipe["revision"], text=SOUP.replace("3", "4"))
    assert await refusal(edit) == "recipe_changed"
    assert files_in(home) == {"soup.md": theirs.encode()}


async def test_a_recipe_may_not_run_into_its_neighbour(home):
    home.write("recipes/book.md", BOOK)
    edit = home.act("save_recipe", recipe="Stew", text=STEW.replace("# Stew\n", ""))
    assert await refusal(edit) == "recipe_not_saved"


async def test_a_broken_file_can_be_mended(home, ask):
    home.write("recipes/soup.md", f"---\nservings: -1\n---\n{SOUP}")
    await home.act("get_recipes")
    source = await ask("recipe_text", recipe="soup.md")
    assert "no amount" in (await ask("recipe_draft", recipe="soup.md", text=source["text"]))["problem"]
    await home.act("save_recipe", recipe="soup.md", revision=source["revision"], text=source["text"].replace("-1", "2"))
    assert (await home.act("get_recipes"))["problems"] == []


@pytest.mark.parametrize("recipe", ["sou", "../rules.yaml", "leek soup"])
@pytest.mark.parametrize(("action", "fields"), [("delete_recipe", {}), ("save_recipe", {"text": STEW})])
async def test_only_an_exact_name_changes_a_file(home, action, fields, recipe):
    home.write("recipes/soup.md", SOUP.replace("# Soup", "# Creamy leek soup"))
    assert await refusal(home.act(action, recipe=recipe, **fields)) == "unknown_recipe"


async def test_undo_brings_a_deleted_recipe_back_with_its_picture_and_stars(home):
    home.write("recipes/winter/soup.md", SOUP)
    (home.folder / "recipes/winter/soup.png").write_bytes(photo((8, 8)))
    before = files_in(home)
    await home.act("rate_dinner", recipe="Soup", rating=5)
    await home.act("delete_recipe", recipe="Soup")
    assert (files_in(home), home.changes) == ({}, ["Deleted from the cookbook: Soup."])
    assert await refusal(home.act("delete_recipe", recipe="Soup")) == "unknown_recipe"
    await home.restart()
    await home.act("undo")
    assert (files_in(home), home.changes) == (before, ["Added to the cookbook: Soup."])
    assert (await home.act("get_recipes"))["recipes"][0]["rating"] == 5


async def test_deleting_one_of_several_leaves_the_others_as_they_were(home):
    home.write("recipes/book.md", BOOK)
    await home.act("rate_dinner", recipe="Stew", rating=4)
    await home.act("delete_recipe", recipe="Soup")
    assert home.changes == ["Deleted from the cookbook: Soup."]
    assert [(one["title"], one["rating"]) for one in (await home.act("get_recipes"))["recipes"]] == [("Stew", 4)]
    assert files_in(home)["book.md"].decode().endswith(BOOK.replace(SOUP, ""))


async def test_a_double_tap_deletes_one_recipe(home):
    home.write("recipes/book.md", BOOK)
    await home.act("get_recipes")
    await asyncio.gather(*(home.act("delete_recipe", recipe="book#soup") for _ in range(2)), return_exceptions=True)
    assert [recipe["title"] for recipe in (await home.act("get_recipes"))["recipes"]] == ["Stew"]


async def test_deleting_a_planned_dinner_says_so(home):
    home.write_recipe("stew", "2 carrots")
    await home.act("plan_week", dinners=1)
    [note] = (await home.act("delete_recipe", recipe="stew"))["notes"]
    assert note.startswith("Stew is planned for")
    assert await home.shopping() == [("Carrots", "2")]


async def test_undo_never_overwrites_a_later_edit(home):
    await home.act("save_recipe", text=SOUP)
    first = home.change_id
    await home.act("save_recipe", recipe="soup", text=SOUP.replace("3", "4"))
    assert await refusal(home.act("undo", change_id=first)) == "undo_blocked"
    home.write("recipes/soup.md", theirs := SOUP.replace("3", "5"))
    assert await refusal(home.act("undo")) == "undo_file_changed"
    assert files_in(home) == {"soup.md": theirs.encode()}


SHAPES = {
    "yaml.md": "---\n# mine\ntags:\n  - quick\n  - winter\ncategory: Soups\nauthor: Us\n---\n" + SOUP,
    "toml.md": '+++\ntags = [\n  "quick",\n  "winter",\n]\ncategory = "Soups"\n[author]\nname = "Us"\n+++\n' + SOUP,
    "lines.md": "# Soup\n\nTags: quick, soups, winter\n\nBy Us.\n\n## Ingredients\n- 3 leeks\n",
    "hashtags.md": "# Soup\n\n#soups #quick #winter\n\nBy Us.\n\n## Ingredients\n- 3 leeks\n",
    "recipemd.md": "# Soup\n\nBy Us.\n\n*winter, quick, soups*\n\n---\n\n- *3* leeks\n\n---\n\nSimmer.\n",
    "Soup.cook": ">> tags: quick, soups, winter\n>> author: Us\nSimmer @leeks{3}.\n",
    "soup.json": json.dumps(
        {
            "name": "Soup",
            "author": "Us",
            "recipeIngredient": ["3 leeks"],
            "keywords": "quick,winter",
            "recipeCategory": ["Soups"],
        }
    ),
}


@pytest.mark.parametrize("name", SHAPES)
async def test_tags_and_a_picture_go_into_any_shape_of_file(home, ask, upload, name):
    home.write(f"recipes/{name}", SHAPES[name])
    recipe = (await home.act("get_recipe", recipe="Soup"))["recipe"]
    tags = {"soups": False, "quick": False, "kids: yes": True}
    draft = await ask("recipe_draft", recipe=recipe, text=SHAPES[name], tags=tags)
    assert draft["recipe"]["tags"] == ["kids: yes", "winter"]
    assert "Us" in draft["text"]
    await home.act("save_recipe", recipe=recipe, text=draft["text"], picture=await upload("IMG.png", photo()))
    saved = recipe_of(home, recipe)
    assert ([line.food for line in saved.ingredients], saved.tags) == (["leek"], {"kids: yes", "winter"})
    assert Image.open(home.folder / "recipes" / saved.image).size == (1280, 853)
    await home.act("undo")
    assert files_in(home) == {name: SHAPES[name].encode()}


async def test_a_tag_in_a_file_of_several_is_for_that_recipe(home, ask):
    home.write("recipes/book.md", BOOK)
    await home.act("get_recipes")
    draft = await ask("recipe_draft", recipe="book#soup", text=SOUP, tags={"quick": True})
    await home.act("save_recipe", recipe="book#soup", text=draft["text"])
    assert [recipe_of(home, f"book#{name}").tags for name in ("soup", "stew")] == [{"quick"}, set()]


async def test_tags_share_a_line_and_leave_no_trace(ask):
    text = "# Soup\n\n## Ingredients\n- 3 leeks\n"
    tagged = (await ask("recipe_draft", text=text, tags={"quick": True, "winter": True}))["text"]
    assert tagged == "# Soup\n\nTags: quick, winter\n\n## Ingredients\n- 3 leeks\n"
    assert (await ask("recipe_draft", text=tagged, tags={"quick": False, "winter": False}))["text"] == text


@pytest.mark.parametrize("line", ["Serves:- 4", "Servings: - 4", "Tags: winter | Serves 4"])
async def test_a_new_tag_leaves_the_servings_of_a_line_alone(ask, line):
    draft = await ask("recipe_draft", text=f"# Soup\n\n{line}\n\n## Ingredients\n- 3 leeks\n", tags={"quick": True})
    assert (draft["recipe"]["servings"], draft["recipe"]["tags"][0]) == (4, "quick")


async def test_a_picture_that_is_none_saves_nothing(home, upload):
    assert await refusal(home.act("save_recipe", text=SOUP, picture=await upload("a.jpg", b"text"))) == "photo_damaged"
    assert files_in(home) == {}


async def test_the_draft_shows_each_line_and_an_unknown_word_can_be_taught(home, ask):
    home.write("recipes/dressing.md", "## Ingredients\n- 1 lemon\n")
    await home.act("get_recipes")
    text = "Salad\n\nIngredients\n- 2 cups rice\n- salt\n- 2 zukkinnis\n- [[dressing]]\n"
    rice, salt, unknown, part = (await ask("recipe_draft", text=text))["recipe"]["lines"]
    assert (rice["name"], rice["bought"], salt["bought"], part["part"]) == ("Rice", True, False, "Dressing")
    assert [line["unknown"] for line in (rice, salt, unknown, part)] == [False, False, True, False]
    assert (await ask("foods", query="courg"))["foods"][0]["food"] == "courgette"
    await home.act("add_rule", rule="aliases", subject=unknown["name"], value="courgette")
    assert (await ask("recipe_draft", text=text))["recipe"]["lines"][2]["name"] == "Courgettes"
    assert files_in(home).keys() == {"dressing.md"}


def chapter(title, level=1):
    return f"{'#' * level} {title}\n\nIngredients\n- 3 leeks\n\nSteps\n1. Simmer.\n\n"


async def titles(home):
    return sorted(recipe["title"] for recipe in (await home.act("get_recipes"))["recipes"])


@pytest.mark.parametrize(
    ("head", "level", "names"),
    [("# From Gran\n", 2, ["Brownies", "Fudge", "Jam", "Pesto", "Scones"]), ("", 1, ["Soup", "Pesto", "Tomato sauce"])],
)
async def test_the_rest_of_a_file_does_not_become_one_recipe(home, head, level, names):
    home.write("recipes/gran.md", head + "".join(chapter(name, level) for name in names))
    await home.act("delete_recipe", recipe="Pesto")
    assert home.changes == ["Deleted from the cookbook: Pesto."]
    assert await titles(home) == [name for name in names if name != "Pesto"]


async def test_namesakes_in_a_file_never_swap_their_ids(home):
    home.write("recipes/book.md", SOUP + (second := SOUP.replace("leeks", "tomatoes")) + STEW)
    assert await refusal(home.act("delete_recipe", recipe="book#soup")) == "recipe_not_saved"
    renamed = home.act("save_recipe", recipe="book#soup", text=SOUP.replace("Soup", "Broth"))
    assert await refusal(renamed) == "recipe_not_saved"
    await home.act("save_recipe", recipe="book#soup~2", text=second.replace("Soup", "Tomato soup"))
    await home.act("delete_recipe", recipe="book#soup")
    assert await titles(home) == ["Stew", "Tomato soup"]


async def test_a_new_recipe_does_not_inherit_the_stars_of_a_deleted_one(home):
    await home.act("save_recipe", text=SOUP)
    await home.act("rate_dinner", recipe="Soup", rating=1)
    await home.act("delete_recipe", recipe="Soup")
    await home.act("save_recipe", text=SOUP.replace("leeks", "tomatoes"))
    assert [recipe["rating"] for recipe in (await home.act("get_recipes"))["recipes"]] == [None]


@pytest.mark.parametrize("text", [SOUP + "## Notes\nFreeze it.\n", SOUP.replace("\n", "\nServes 6\n", 1), SOUP + STEW])
async def test_a_text_that_adds_to_a_known_recipe_is_saved(home, text):
    for each in (SOUP, text, text):
        await home.act("save_recipe", text=each)
    assert files_in(home) == {"soup.md": SOUP.encode(), "soup-2.md": text.encode()}


async def test_every_recipe_in_pasted_json_is_saved(home):
    text = json.dumps([{"name": name, "recipeIngredient": ["3 leeks"]} for name in ("Soup", "Stew")])
    await home.act("save_recipe", text=text)
    assert await titles(home) == ["Soup", "Stew"]


async def test_a_title_is_needed_and_any_will_do(home):
    assert await refusal(home.act("save_recipe", text="- 2 leeks\n\nGran swears by this recipe.")) == "recipe_not_saved"
    assert (await home.act("save_recipe", text="# Index\n- 2 leeks\n"))["title"] == "Index"


async def test_a_new_picture_takes_the_place_of_the_last(home, upload):
    await home.act("save_recipe", text=SOUP, picture=await upload("a.png", photo((8, 8))))
    text = (await home.act("get_recipe", recipe="soup"))["text"]
    await home.act("save_recipe", recipe="soup", text=text, picture=await upload("b.png", photo((9, 9))))
    assert files_in(home)["soup.md"].count(b"Image:") == 1
    assert Image.open(home.folder / "recipes" / recipe_of(home, "soup").image).size == (9, 9)


@pytest.mark.parametrize(
    ("soup_end", "stew_end", "encoding"), [("\r\n", "\n", "utf-8"), ("\r", "\r", "utf-8"), ("\r\n", "\r\n", "utf-16")]
)
async def test_an_edit_keeps_the_line_ends_and_the_encoding(home, soup_end, stew_end, encoding):
    def content(soup):
        return (soup.replace("\n", soup_end) + STEW.replace("\n", stew_end)).encode(encoding)

    (home.folder / "recipes/book.md").write_bytes(content(SOUP))
    await home.act("save_recipe", recipe="Soup", text=(longer := SOUP.replace("- 3", "- 1 egg\n- 4")))
    assert files_in(home) == {"book.md": content(longer)}
