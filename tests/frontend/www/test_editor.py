"""Changing and deleting a recipe, and following one to its parts."""

import html
import re

from playwright.async_api import expect
import pytest

from tests.history.photos.samples import picture

from .cookbook import BROKEN, CARDS, SOUP, choose, double_tap, edit, hold, open_recipe, release, until
from .tablet import PHONE, press

PUT_CARET = "(area, at) => { area.focus(); area.setSelectionRange(at, at) }"


@pytest.fixture
def soup(instance):
    (path := instance.household / "recipes/zzz.md").write_text(SOUP)
    return path


async def test_lines_are_understood_taught_tagged_and_saved(instance, tablets, soup):
    tablet = await tablets.open(cards=CARDS)
    sheet, keyboard = tablet.sheet, tablet.page.keyboard
    text = await edit(tablet, "Zzz soup")
    await expect(sheet.locator(".summary")).to_contain_text("2 servings")
    await expect(sheet.locator(".lines li")).to_contain_text(["Leeks · 3", "Salt · not bought"])

    await sheet.get_by_label("Another tag").fill("<b>ours</b>")
    await keyboard.press("Enter")
    await expect(sheet.locator(".toast.bad")).to_contain_text("Change it in the text")
    await expect(text).to_have_value(SOUP)

    # Typing goes on while a tag is on its way into the text.
    await hold(tablet, '"winter":true')
    await sheet.get_by_label("Another tag").fill("winter, sweet & sour")
    await keyboard.press("Enter")
    await text.evaluate(PUT_CARET, SOUP.index("\n- salt"))
    await keyboard.type("\n2 zukk")
    await release(tablet)
    await expect(text).to_have_value(re.compile("winter"))
    await keyboard.type("innis\n1 brocoly", delay=20)
    await expect(text).to_have_value(re.compile("- 3 leeks\n- 2 zukkinnis\n- 1 brocoly\n- salt\n"))
    await expect(sheet.locator(".unknown")).to_have_count(2)
    await expect(sheet.locator(".tags .on")).to_have_text(["Sweet & sour", "Winter"])
    assert await tablet.faults() == []

    await double_tap(sheet.locator(".unknown").last, "Broccoli")
    await expect(sheet.locator(".unknown")).to_have_count(1)
    await press(sheet, "Undo")
    await expect(sheet.locator(".unknown")).to_have_count(2)
    await press(sheet, "Search for a food")
    await sheet.get_by_role("searchbox").fill("courg")
    await sheet.get_by_role("button", name="Courgette").first.tap()
    await expect(sheet.locator(".lines")).to_contain_text("Courgettes · 2")

    for label, tag in (("Not a dinner", "no dinner"), ("A dinner", "dinner")):
        await press(sheet, label)
        await expect(text).to_have_value(re.compile(rf"[:,] {tag}\b"))
        await expect(sheet.get_by_role("button", name=label, exact=True)).to_have_attribute("aria-pressed", "true")
    await press(sheet, "Add tag: Vegan")
    await expect(text).to_have_value(re.compile("vegan"))
    await press(sheet, "Remove tag: Sweet & sour")
    await expect(text).not_to_have_value(re.compile("sour|no dinner"))

    # A failed save uses the upload up, and the next one still has its picture.
    await choose(tablet, "Add a picture", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"text"})
    await press(sheet, "Save")
    await expect(sheet.locator(".toast.bad")).to_be_visible()
    await choose(tablet, "Another picture", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": picture()})
    await expect(sheet.locator("img")).to_have_js_property("naturalWidth", 120)
    await text.fill((await text.input_value()).replace("Zzz soup", "Zzz broth"))
    await sheet.get_by_label("Another tag").fill("cosy")
    await hold(tablet, "_recipe")
    await double_tap(sheet, "Save")
    assert await release(tablet) == 1
    await expect(sheet.locator("h2")).to_have_text("Zzz broth")
    await expect(sheet.locator("img")).to_have_js_property("naturalWidth", 120)
    assert all(word in soup.read_text() for word in ("zukkinnis", "vegan", "cosy", ".jpg"))
    await press(sheet, "Undo")
    await expect(sheet.locator("h2")).to_have_text("Zzz soup")
    assert soup.read_text() == SOUP


async def test_text_outlives_slips_and_a_changed_file(tablets, soup):
    tablet = await tablets.open(cards=CARDS)
    page, sheet, mine = tablet.page, tablet.sheet, SOUP.replace("3", "4")
    text = await edit(tablet, "Zzz soup")
    await text.fill(mine)
    await page.evaluate("history.pushState(null, '', '?a')")
    for slip in (lambda: page.keyboard.press("Escape"), lambda: page.touchscreen.tap(5, 400), page.go_back):
        await slip()
        await expect(page.locator("grocery-agent-editor-sheet")).to_have_count(0)
        await press(page, "Carry on")
        await expect(text).to_have_value(mine)
    await page.reload()
    await expect(await edit(tablet, "Zzz soup")).to_have_value(mine)
    await press(sheet, "Discard")
    await expect(text).to_have_value(SOUP)
    await press(sheet, "Undo")
    await expect(text).to_have_value(mine)

    soup.write_text(theirs := SOUP.replace("3", "5"))
    await press(sheet, "Save")
    await expect(sheet.get_by_role("alert")).to_contain_text("the file has changed")
    await expect(text).to_have_value(mine)
    assert await tablet.faults() == []
    await press(sheet, "Load the file as it is now")
    await expect(text).to_have_value(theirs)
    assert soup.read_text() == theirs
    await press(sheet, "Use my text instead")
    await double_tap(sheet, "Save")
    await expect(sheet).to_contain_text("Saved: Zzz soup.")
    assert soup.read_text() == mine

    # Its file goes while it is being edited.
    await press(sheet, "Edit")
    await expect(sheet.locator(".summary")).to_be_visible()
    await expect(sheet.locator(".banner", has_text="not saved")).to_have_count(0)
    soup.unlink()
    await tablets.instance.act("get_recipes")
    await expect(sheet).to_contain_text("no longer in the cookbook")
    await press(sheet, "Save")
    await expect(sheet).to_contain_text("Saved: Zzz soup.")
    assert soup.with_name("zzz-soup.md").read_text() == mine


async def test_the_rest_of_a_file_stays_as_it_was(tablets, soup):
    other = SOUP.replace("Zzz soup", "Yyy stew").replace("- salt", "*  salt  <!-- ours -->")
    soup.write_bytes(before := f"\ufeff---\nowner: Sam # me\n---\n{SOUP}\n{other}".replace("\n", "\r\n").encode())
    tablet = await tablets.open(cards=CARDS)
    page, sheet = tablet.page, tablet.sheet
    text = await edit(tablet, "Zzz soup")
    await expect(text).not_to_have_value(re.compile("Yyy"))
    # Enter carries a list on, and a second one ends it.
    for after, keys in (("- salt", "\n1 onion"), ("1. Simmer.", "\nBlend.\n\nGood with bread.")):
        caret = (await text.input_value()).index(after) + len(after)
        await text.evaluate(PUT_CARET, caret)
        await page.keyboard.type(keys)
    await press(sheet, "Save")
    await expect(sheet).to_contain_text("Saved: Zzz soup.")
    longer = before.replace(b"- salt", b"- salt\r\n- 1 onion")
    assert soup.read_bytes() == longer.replace(b"Simmer.", b"Simmer.\r\n2. Blend.\r\nGood with bread.", 1)


async def test_a_picture_alone_counts_as_unsaved(tablets, soup):
    tablet = await tablets.open(cards=CARDS, size=PHONE)
    page, sheet = tablet.page, tablet.sheet
    await edit(tablet, "Zzz soup")
    await choose(tablet, "Add a picture", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": picture()})
    await expect(sheet.locator("img")).to_have_js_property("naturalWidth", 120)
    assert await tablet.faults() == []
    await press(sheet, "Close")
    await press(page, "Carry on")
    await press(sheet, "Leave this picture out")
    await expect(sheet.locator("img")).to_have_count(0)
    await press(sheet, "Save")
    await expect(sheet).to_contain_text("Saved: Zzz soup.")
    assert soup.read_text() == SOUP


async def test_markup_in_a_recipe_stays_text(tablets, soup):
    # As entities, since Markdown's own tags are dropped before they reach a card.
    written = html.escape(markup := "<img src=x onerror=alert(1)>")
    soup.with_name(f"{markup}.md").write_text(BROKEN)
    tablet = await tablets.open(cards=CARDS)
    page, sheet = tablet.page, tablet.sheet
    text = await edit(tablet, "Zzz soup")
    await text.fill(f"---\ntitle: Zzz {markup}\n---\n## Ingredients\n### Top {written}\n- 2 xqz {written}\n")
    for place in (".summary", ".group", ".unknown .small"):
        await expect(sheet.locator(place)).to_contain_text(markup)
    await expect(sheet.locator("img")).to_have_count(0)
    await press(sheet, "Save")
    for place in ("h2", ".toast", ".ingredients"):
        await expect(sheet.locator(place)).to_contain_text(markup)
    await expect(sheet.locator("img")).to_have_count(0)
    await page.keyboard.press("Escape")
    await press(tablet.card("cookbook"), "Files that need a look")
    await expect(sheet).to_contain_text(f"{markup}.md")
    await expect(page.locator("img[src=x]")).to_have_count(0)


async def test_a_delete_is_undone_and_a_broken_file_mended(instance, tablets, soup):
    (broken := soup.with_name("broken.md")).write_text(BROKEN)
    tablet = await tablets.open(cards=CARDS, size=PHONE)
    page, sheet, book = tablet.page, tablet.sheet, tablet.card("cookbook")
    await edit(tablet, "Zzz soup")
    assert await tablet.faults() == []
    await double_tap(sheet, "Delete")
    await expect(sheet).to_have_count(0)
    await expect(page.get_by_text("Deleted: Zzz soup.")).to_be_in_viewport()
    assert not soup.exists()
    await press(page, "Undo")
    await until(soup.exists)

    await press(book, "Files that need a look")
    await press(sheet, "Edit broken.md")
    await expect(sheet).to_contain_text("cannot be read as a recipe yet")
    await sheet.locator("textarea").fill(mended := BROKEN.replace("-1", "2"))
    await press(sheet, "Save")
    await expect(sheet).to_contain_text("Every file can be read.")
    assert broken.read_text() == mended
    assert instance.complaints() == []


async def test_a_recipe_leads_to_its_parts_and_shows_what_is_not_bought(tablets, soup):
    soup.with_name("dressing.md").write_text("# Lemon dressing\n\nServings: 6\n\n## Ingredients\n- 3 lemons\n")
    variants = "- [[dressing]]\n### Vegetarian variant\n- 150 g feta\n### Vegan variant\n- 150 g tofu"
    soup.write_text(SOUP.replace("- salt", variants))
    tablet = await tablets.open(cards=CARDS, size=PHONE)
    sheet = tablet.sheet
    await open_recipe(tablet, "Zzz soup")
    await expect(sheet.locator(".unused")).to_contain_text(re.compile("Vegan variant.*not bought.*300 g tofu"))
    await sheet.get_by_role("checkbox", name="leeks").tap()
    assert await tablet.faults() == []
    await double_tap(sheet, "Open Lemon dressing")
    # Four servings, of a dressing for six.
    await expect(sheet.get_by_role("checkbox")).to_have_text(["2 lemons"])
    await expect(sheet).to_contain_text("The amounts are those for Zzz soup.")
    assert await tablet.faults() == []
    await press(sheet, "Back to Zzz soup")
    await expect(sheet.get_by_role("checkbox", name="leeks")).to_be_checked()
