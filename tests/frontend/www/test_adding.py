"""Pasting, writing, importing and photographing recipes."""

from io import BytesIO
import json
import re
import shutil
from zipfile import ZipFile

from playwright.async_api import expect
import pytest

from demo.instance import Instance
from tests.history.photos.samples import picture
from tests.models.server import KEY, answer

from .cookbook import BROKEN, CARDS, SOUP, choose, double_tap, hold, release
from .tablet import PHONE, press

PIE = {
    "@context": "https://schema.org",
    "@type": "Recipe",
    "name": "Zzz pie",
    "recipeIngredient": ["2 leeks"],
    "recipeInstructions": "Bake.",
}
PAGE = f'<html><script type="application/ld+json">{json.dumps(PIE)}</script></html>'


def export(**files):
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(f"{name}.md", text)
    return {"name": "my..recipes~1.zip", "mimeType": "application/zip", "buffer": content.getvalue()}


async def test_what_is_pasted_is_imported_or_edited(instance, tablets):
    shutil.rmtree(recipes := instance.household / "recipes")
    recipes.mkdir()
    tablet = await tablets.open(cards=CARDS, size=PHONE)
    page, sheet, book = tablet.page, tablet.sheet, tablet.card("cookbook")
    box = sheet.get_by_role("textbox").first
    await press(book, "Add recipes")
    await expect(sheet.locator(".option")).to_have_count(2)
    assert await tablet.faults() == []

    # Our own Home Assistant stands in for a page that gives no recipe.
    await box.fill(instance.url)
    await press(sheet, "Add")
    await expect(sheet.locator(".toast.bad")).to_contain_text("127.0.0.1")
    await page.reload()
    await press(book, "Add")
    await expect(box).to_have_value(instance.url)

    await box.fill(PAGE)
    await hold(tablet, "import_recipe")
    await double_tap(sheet, "Add")
    assert await release(tablet) == 1
    await expect(sheet).to_contain_text("Saved: Zzz pie.")
    await page.keyboard.press("Escape")

    await press(book, "Add")
    await expect(box).to_have_value("")
    await box.fill(SOUP)
    await double_tap(sheet, "Add")
    await expect(sheet.locator(".summary")).to_contain_text("Zzz soup")
    await press(sheet, "Discard")
    await press(page, "Undo")
    await expect(box).to_have_value(SOUP)
    await page.reload()
    await press(book, "Add")
    await sheet.get_by_role("button", name="Zzz soup").tap()
    await double_tap(sheet, "Save")
    await expect(sheet.locator("h2")).to_have_text("Zzz soup")
    await page.keyboard.press("Escape")
    await press(book, "Add")
    await expect(sheet.locator(".option")).to_have_count(2)
    assert sorted(path.name for path in recipes.iterdir()) == ["zzz-pie.md", "zzz-soup.md"]


async def test_an_export_shows_its_progress_and_can_be_undone(instance, tablets, tmp_path):
    (instance.household / "recipes/zzz.md").write_text(SOUP)
    tablet = await tablets.open(cards=CARDS)
    page, sheet, book = tablet.page, tablet.sheet, tablet.card("cookbook")
    await expect(book).to_contain_text("41 recipes")
    with (large := tmp_path / "large.zip").open("wb") as file:
        file.truncate(101 * 2**20)
    uploads = []
    page.on("request", lambda request: "file_upload" in request.url and uploads.append(request))
    for file, message in ((large, "at most 100 MB.*“file” field"), (export(), "No recipes were found")):
        await press(book, "Add")
        await choose(tablet, "Import an export", file)
        await expect(sheet.get_by_role("alert")).to_contain_text(re.compile(message))
        await press(sheet, "Done")
    assert len(uploads) == 1

    soups = {f"soup{number}": SOUP.replace("Zzz", f"Number {number}") for number in range(30)}
    await hold(tablet, "import_recipes")
    await press(book, "Add")
    await choose(tablet, "Import an export", export(**soups, known=SOUP, broken=BROKEN))
    await expect(sheet.get_by_role("progressbar", name="Importing…")).to_be_visible()
    # It goes on behind a closed sheet, and no second one starts.
    await page.keyboard.press("Escape")
    await press(book, "Add")
    await sheet.get_by_role("button", name="Import an export").tap()
    await sheet.get_by_role("progressbar").evaluate(
        """(bar) => new MutationObserver(() => (window.progress = bar.ariaLabel)).observe(bar, { attributes: true })"""
    )
    assert await release(tablet) == 1
    await expect(sheet).to_contain_text(re.compile("30 recipes came in.*1 was in the cookbook already.*broken.md"))
    assert re.fullmatch(r"Importing: \d+ of 32 files", await page.evaluate("window.progress"))
    await expect(book).to_contain_text("71 recipes")
    assert await tablet.faults() == []
    await double_tap(sheet, "Undo")
    await expect(book).to_contain_text("41 recipes")
    await expect(sheet).to_contain_text("The import is undone.")


async def test_a_photo_becomes_a_draft_even_if_the_sheet_was_closed(instance, tablets, model_server):
    await instance.add_subentry("anthropic", {"url": model_server.url, "api_key": KEY}, {})
    tablet = await tablets.open(cards=CARDS)
    page, sheet = tablet.page, tablet.sheet
    read = {"title": "Zzz pie", "servings": "4", "time": None, "ingredients": ["2 leeks"], "steps": ["Bake."]}
    model_server.script += [answer(read | {"ingredients": []}), answer(read), answer(read)]
    photo = {"name": "page", "mimeType": "image/jpeg", "buffer": picture()}
    await press(tablet.card("cookbook"), "Add")
    await choose(tablet, "Photograph a page", photo)
    await expect(sheet.locator(".toast.bad")).to_contain_text("recipe")
    await choose(tablet, "Photograph a page", photo)
    await expect(sheet).to_contain_text("Check the amounts")
    await press(sheet, "Discard")

    await hold(tablet, "recipe_from_photo")
    await press(tablet.card("cookbook"), "Add")
    await choose(tablet, "Photograph a page", photo)
    await expect(sheet).to_contain_text("Reading the page")
    await page.keyboard.press("Escape")
    await expect(sheet).to_have_count(0)
    await release(tablet)
    await press(page, "Show")
    await expect(sheet.locator(".lines")).to_contain_text("Leeks")
    assert not (saved := instance.household / "recipes/zzz-pie.md").exists()
    await press(sheet, "Save")
    await expect(sheet).to_contain_text("Saved: Zzz pie.")
    assert saved.exists()


class TestAnotherHousehold:
    @pytest.fixture(params=[("nl", "Bereiding"), ("de", "Zubereitung")], ids=["nl", "de"])
    def language(self, request):
        return request.param

    @pytest.fixture
    def new_instance(self, socket_enabled, tmp_path, language):
        return Instance(tmp_path, language=language[0])

    async def test_a_blank_recipe_is_in_the_households_language(self, tablets, language):
        tablet = await tablets.open(cards=CARDS)
        sheet, text = tablet.sheet, tablet.sheet.get_by_label("The recipe's text")
        await press(tablet.card("cookbook"), "Add")
        await sheet.get_by_role("button", name="Write a recipe").tap()
        await expect(text).to_be_focused()
        await expect(text).to_have_value(re.compile(f"## {language[1]}"))
        await press(sheet, "Save")
        await expect(sheet.locator(".toast.bad")).to_be_visible()
        await text.focus()
        await tablet.page.keyboard.type("Zzz")
        await text.fill((await text.input_value()).replace("- ", "- 200 g tofu").replace("1. ", "1. Wok."))
        await expect(sheet.locator(".summary")).to_have_text("Zzz4 servings1 step")
        await press(sheet, "Save")
        await expect(sheet).to_contain_text("Saved: Zzz.")
