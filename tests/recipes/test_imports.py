"""Importing other apps' exports."""

from base64 import b64encode
import gzip
import json
from zipfile import ZIP_BZIP2

from PIL import Image
import pytest

from custom_components.grocery_agent.recipes.imports import archive, importer

from .conftest import files_in, recipe_of, refusal
from .exports import EXPORTS, MARKDOWN, SOURCE, paprika, picture, zipped


@pytest.fixture
def home(empty_home):
    return empty_home


async def bring(home, content, name="export.zip"):
    (home.folder / name).write_bytes(content)
    return await home.act("import_recipes", file=name)


async def ratings(home):
    return [recipe["rating"] for recipe in (await home.act("get_recipes"))["recipes"]]


@pytest.mark.parametrize("name", EXPORTS)
async def test_each_export_arrives_whole_and_once_and_can_be_undone(home, name):
    content, stars = EXPORTS[name]
    response = await bring(home, content, name)
    assert (response["imported"], response["already_known"], response["problems"]) == (1, 0, [])
    assert home.changes == ["Added to the cookbook: Leek soup."]
    recipe = recipe_of(home, response["recipes"][0])
    assert (recipe.title, recipe.servings, recipe.tags, recipe.source) == ("Leek soup", 3, {"winter"}, SOURCE)
    assert [(line.text, line.group) for line in recipe.ingredients] == [("3 leeks", None), ("100 g feta", "To serve")]
    assert len(recipe.steps) == 2
    assert Image.open(home.folder / "recipes" / recipe.image).size == (8, 8)
    assert await ratings(home) == [stars]

    files = files_in(home)
    again = await bring(home, content, name)
    assert (again["imported"], again["already_known"], home.change_id, files_in(home)) == (0, 1, None, files)
    await home.restart()
    await home.act("undo")
    assert list((home.folder / "recipes").iterdir()) == []


async def test_an_upload_is_imported_with_progress(home, upload, hass, hass_ws_client):
    client = await hass_ws_client(hass)
    await client.send_json_auto_id({"type": "grocery_agent/subscribe_import"})
    assert (await client.receive_json())["success"]
    export = zipped({f"{n}.paprikarecipe": paprika(uid=n, name=f"Soup {n}") for n in range(1, 52)})
    assert (await home.act("import_recipes", upload=await upload("All.paprikarecipes", export)))["imported"] == 51
    assert home.changes == ["51 recipes were added to the cookbook."]
    for done in range(1, 52, 2):
        assert (await client.receive_json())["event"] == {"done": done, "total": 51}
    assert await refusal(home.act("import_recipes", upload="0" * 32)) == "unknown_upload"


async def test_edits_and_ratings_outlast_another_import(home):
    await bring(home, paprika(), "a.paprikarecipe")
    recipe = await home.act("get_recipe", recipe="leek-soup")
    await home.act("save_recipe", recipe="leek-soup", text=recipe["text"].replace("3 leeks", "5 leeks"))
    await home.act("rate_dinner", recipe="leek-soup", rating=2)
    assert (await bring(home, paprika(ingredients="4 leeks"), "a.paprikarecipe"))["already_known"] == 1
    assert (recipe_of(home, "leek-soup").ingredients[0].quantity, await ratings(home)) == (5, [2])
    assert "Freezes well." in recipe["text"]


async def test_two_recipes_of_one_title_and_site_are_two(home):
    export = zipped({"a.paprikarecipe": paprika(), "b.paprikarecipe": paprika(uid="B", ingredients="2 leeks")})
    assert (await bring(home, export))["recipes"] == ["leek-soup", "leek-soup-2"]


async def test_markdown_keeps_its_text_its_folders_and_its_links(home):
    files = {
        "me/Mains/Pasta.md": "## Ingredients\n- [sauce](../Sauces/Red%20one.md)\n",
        "me/Sauces/Red one.md": MARKDOWN,
    }
    assert (await bring(home, zipped(files)))["recipes"] == ["mains/pasta", "sauces/red-one"]
    assert files_in(home)["sauces/red-one.md"].decode().endswith(MARKDOWN)
    assert [part.recipe for part in recipe_of(home, "mains/pasta").parts] == ["sauces/red-one"]


@pytest.mark.parametrize("name", ["Rødkål", "Тесто", "豆腐"])
async def test_links_outlast_a_file_name_in_other_letters(home, name):
    await bring(home, zipped({"pie.md": f"## Ingredients\n- [the base]({name}.md)\n", f"{name}.md": MARKDOWN}))
    assert len(recipe_of(home, "pie").parts) == 1


async def test_links_outlast_the_change_to_markdown(home):
    files = {"pie.cook": "Fill @./parts/Pie dough{2}.", "parts/Pie dough.cook": "Knead @flour{200%g}."}
    await bring(home, zipped(files))
    assert [line.text for line in recipe_of(home, "pie").all_ingredients] == ["400 g flour"]


async def test_what_cannot_be_read_is_named_and_the_rest_arrives(home):
    export = {
        "good.paprikarecipe": paprika(),
        "empty.paprikarecipe": paprika(uid="B", name="Idea", ingredients=""),
        "odd.paprikarecipe": paprika(uid="C", name="Odd", photos=[1]),
        "cut.paprikarecipe": paprika()[:40],
        "no photo.paprikarecipe": paprika(uid="D", name="Plain", photo_data=b64encode(b"text").decode()),
        "scan.pdf": "%PDF",
        "latin.txt": "Zutaten\n2 Äpfel".encode("latin-1"),
    }
    response = await bring(home, zipped(export))
    assert response["recipes"] == ["leek-soup", "plain"]
    assert [problem["file"] for problem in response["problems"]] == list(export)[1:]


async def test_a_large_picture_is_made_smaller(home, monkeypatch):
    monkeypatch.setattr(importer, "_KEPT_AS_IT_IS", 10)
    await bring(home, paprika(photo_data=b64encode(picture("PNG", (2560, 100))).decode()), "a.paprikarecipe")
    assert Image.open(home.folder / "recipes/leek-soup.jpg").size == (1280, 50)


@pytest.mark.parametrize("name", ["../../up.md", "/etc/up.md", "a/../../up.md", "..\\up.md", ".hidden/../up.md"])
async def test_no_name_leads_out_of_the_folder(home, name):
    before = set(home.folder.parent.rglob("*up*"))
    await bring(home, zipped({name: MARKDOWN, "other.md": "## Ingredients\n- 1 egg\n"}))
    [written] = set(home.folder.parent.rglob("up*")) - before
    assert written.is_relative_to(home.folder / "recipes")


async def test_a_link_in_the_folder_is_not_written_through(home, tmp_path_factory):
    (home.folder / "recipes/mains").symlink_to(outside := tmp_path_factory.mktemp("outside"))
    export = zipped({"a.md": "## Ingredients\n- 1 egg\n", "mains/b.md": MARKDOWN})
    assert await refusal(bring(home, export)) == "outside_folder"
    assert (list(outside.iterdir()), files_in(home)) == ([], {})


@pytest.mark.parametrize(
    ("limit", "value", "second", "key"),
    [
        ("MAX_EXPORT_FILES", 3, zipped({"a": "", "b": ""}), "export_too_many_files"),
        ("MAX_EXPORT_BYTES", 50_000, zipped({"a": " " * 60_000}), "export_too_large"),
        ("MAX_EXPORT_MEMBER_BYTES", 2**20, gzip.compress(b" " * 2**22), "export_member_too_large"),
        ("MAX_EXPORT_DEPTH", 3, zipped({"b.zip": zipped({"c.zip": zipped({"a": ""})})}), "export_too_deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_an_export_past_a_limit_leaves_nothing_behind(home, monkeypatch, limit, value, second, key):
    monkeypatch.setattr(archive, limit, value)
    assert await refusal(bring(home, zipped({"a.paprikarecipe": paprika(), "b.zip": second}))) == key
    assert files_in(home) == {}


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"PK\x03\x04 and no more",
        zipped({}),
        zipped({"a.md": MARKDOWN}, ZIP_BZIP2),
        json.dumps({"a": 1}).encode(),
        b"[" * 10**5,
    ],
    ids=range(6),
)
async def test_a_file_with_no_recipes_is_refused(home, content):
    assert await refusal(bring(home, content)) == "no_recipes_in_export"


@pytest.mark.parametrize(
    ("fields", "key"),
    [({}, "export_needed"), ({"file": "../a.zip"}, "outside_folder"), ({"file": "a.zip"}, "unreadable_file")],
)
async def test_a_file_that_is_not_there(home, fields, key):
    assert await refusal(home.act("import_recipes", **fields)) == key


PIE = """Leek pie

Ingredients
- 3 leeks

All of this can be had at the market on any Saturday.

Method
1. Bake.

Sauce
- 200 ml cream

Notes
Freeze it first.

"""


@pytest.mark.parametrize("way", ["alone", "one of several", "pasted"])
async def test_written_text_is_kept_and_buys_the_same(home, way):
    if way == "pasted":
        await home.act("import_recipe", html=PIE, url=SOURCE)
    else:
        await bring(home, (PIE if way == "alone" else PIE + PIE.replace("Leek", "Our")).encode(), "leek-pie.txt")
    assert files_in(home)["leek-pie.md"].decode().endswith(PIE)
    assert [line.food for line in recipe_of(home, "leek-pie").ingredients] == ["leek", "cream"]


@pytest.mark.parametrize(
    "fields",
    [
        {"servings": "-1"},
        {"name": "Sources", "ingredients": "leeks\nfeta"},
        {"directions": "Write to @gran{home}.\n#1 rule: stir."},
        {"directions": "# Simmer\n# Crumble\nGently."},
        {"name": "Our favourite", "ingredients": "A:\nleeks\nIngredients:\nleeks\nB:\nfeta\nIngredients:\nfeta"},
    ],
    ids=range(5),
)
async def test_odd_fields_read_back(home, fields):
    [recipe_id] = (await bring(home, paprika(**fields), "a.paprikarecipe"))["recipes"]
    recipe = recipe_of(home, recipe_id)
    assert ({line.food for line in recipe.ingredients}, len(recipe.steps)) == ({"leek", "feta"}, 2)


async def test_nothing_is_written_deeper_than_the_folder_reads(home):
    await bring(home, zipped({"a.md": "## Ingredients\n- 1 egg\n", "x/" * 25 + "b.md": MARKDOWN}))
    assert len(await ratings(home)) == 2
