"""The cookbook, the house rules, and what the frontend itself does with our cards."""

import json
import re

from PIL import Image
from playwright.async_api import expect
import pytest

from tests.models.server import KEY

from .tablet import PORTRAIT, press

MARKUP = "Zzz <img src=x onerror=alert(1)> & <b>beans</b>"


@pytest.fixture
def new_instance(new_instance):
    """Start with a suggested rule, as a correction in a shop leaves behind."""
    issue = dict.fromkeys(("breaks_in_ha_version", "dismissed_version", "issue_domain", "learn_more_url")) | {
        "created": "2027-01-01T12:00:00+00:00",
        "data": {"entry": json.dumps(["always_at_home", "rice", "rice", None])},
        "domain": "grocery_agent",
        "is_fixable": True,
        "is_persistent": True,
        "issue_id": "suggested_rule_rice",
        "severity": "warning",
        "translation_key": "suggested_rule",
        "translation_placeholders": {"rule": "Always at home: rice.", "reason": "You took it out twice."},
    }
    stored = {"version": 1, "minor_version": 2, "key": "repairs.issue_registry", "data": {"issues": [issue]}}
    (new_instance.folder / ".storage" / stored["key"]).write_text(json.dumps(stored))
    return new_instance


async def test_cookbook_and_rules(instance, tablets):
    recipes = instance.household / "recipes"
    (recipes / "zzz #1?.md").write_text(
        f"---\ntitle: '{MARKUP}'\nservings: 2\nsource: 'javascript:alert(1)'\n---\n"
        "## Ingredients\n- 200 g white beans\n\n## Steps\n1. Heat to < 90 °C & stir.\n"
    )
    Image.new("RGB", (32, 20), "orange").save(recipes / "zzz #1?.png")
    tablet = await tablets.open("cookbook", size=PORTRAIT)
    hosts = set()
    tablet.page.on("request", lambda request: hosts.add(re.sub("^blob:", "", request.url).split("/")[2]))
    book, rules, sheet = tablet.card("cookbook"), tablet.card("rules"), tablet.sheet

    await expect(book).to_contain_text("41 recipes")
    await press(book, "Show more")
    await expect(book.locator(".tile")).to_have_count(36)
    await press(book, "Favourites")
    await expect(book).to_contain_text("No recipe fits")
    await press(book, "Favourites")
    # Half a word finds an ingredient that the title does not name.
    await book.get_by_role("searchbox").press_sequentially("fet")
    await expect(book).to_contain_text(re.compile(r"\d of 41 recipes.*Shakshuka"))
    await book.get_by_role("searchbox").clear()
    await book.get_by_role("searchbox").press_sequentially("zzz")
    await expect(book.locator(".name")).to_have_text([MARKUP])
    await expect(book.get_by_role("searchbox")).to_be_focused()
    await expect(book.locator("img")).to_have_js_property("naturalWidth", 32)
    await expect(book.locator("b")).to_have_count(0)
    assert await tablet.faults() == []

    await book.locator(".dish").tap()
    await expect(sheet).to_contain_text("400 g white beans")
    await expect(sheet).to_contain_text("Heat to < 90 °C & stir.")
    await expect(sheet.locator("a")).to_have_count(0)
    await press(sheet, "5 stars")
    await expect(book.get_by_role("img", name="5 stars", include_hidden=True)).to_have_count(1)
    await press(sheet, "Clear rating")
    await expect(book.locator(".lit")).to_have_count(0)
    await press(sheet, "Add to the list")
    await expect(sheet).to_contain_text("Added: White beans.")
    await press(sheet, "Close")

    await tablet.go("rules")
    await expect(rules).to_contain_text("You took it out twice.")
    assert await tablet.faults() == []
    await press(rules, "Make it a rule")
    await expect(rules.locator(".word", has_text="Rice")).to_have_count(1)
    await press(rules, "Dinners are vegetarian.")
    await press(sheet, "Vegan")
    await expect(rules).to_contain_text("Dinners are vegan.")
    await press(rules, "Add: Never on the table")
    await sheet.get_by_role("textbox").fill("mushrom")
    await press(sheet, "Save")
    await expect(sheet.locator(".toast.bad")).to_contain_text("mushroom")
    await sheet.get_by_role("textbox").fill("mushroom")
    await press(sheet, "Save")
    await press(rules, "Remove: Nothing with mushroom.")
    await expect(rules.locator(".word", has_text="Mushroom")).to_have_count(0)
    await press(rules, "Undo")
    await expect(rules.locator(".word", has_text="Mushroom")).to_have_count(1)

    for kind, values, shown in (
        ("Days away", ["2099-02-13", "2099-02-19"], re.compile(r"13\D+19 February")),
        ("More or less of something", ["pasta", "", "1"], "At most 1 dinner with pasta."),
        ("Buy something else instead", ["pesto", "fresh pesto"], "fresh pesto"),
        ("Budget for a plan", ["87.5"], "87.50"),
    ):
        await press(rules, "Add a rule")
        await press(sheet, kind)
        for index, value in enumerate(values):
            await sheet.locator("input").nth(index).fill(value)
        await press(sheet, "Save")
        await expect(rules).to_contain_text(shown)
    assert await tablet.faults() == []

    # A broken file is named, and the card recovers once it is mended.
    rules_file = instance.household / "rules.yaml"
    good = rules_file.read_text()
    rules_file.write_text("servings: many\n")
    await tablet.go("cookbook")
    await expect(book).to_be_visible()
    await tablet.go("rules")
    await expect(rules).to_contain_text(re.compile("rules.yaml.*many"))
    rules_file.write_text(good)
    await press(rules, "Try again")
    await expect(rules).to_contain_text("Dinners are vegan.")
    assert hosts == {instance.url.split("/")[2]}


async def test_the_frontend_offers_our_dashboard_and_editors(instance, tablets, model_server):
    tablet = await tablets.open("?edit=1", cards=[{"type": "custom:grocery-agent-week"}], admin=True)
    page = tablet.page
    await page.locator("hui-card-edit-mode").click()
    await page.locator("hui-form-editor").get_by_role("textbox").first.fill("Our dinners")
    await page.get_by_role("button", name="Save").click()
    await expect(page.locator("hui-sections-view grocery-agent-week h2")).to_have_text("Our dinners")
    without_editor = "customCards.filter(({ type }) => !customElements.get(type).getConfigForm().schema.length)"
    assert await page.evaluate(without_editor) == []

    (entry,) = await instance.command("config_entries/get", domain="grocery_agent")
    await instance.request("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")
    await expect(tablet.card("week").first).to_contain_text("Grocery Agent is not set up")
    await instance.set_up()
    await expect(tablet.card("week").first).to_contain_text("Nothing on the menu yet")

    # The camera joins the first view once there is a model, without a reload.
    await tablet.go("week")
    await expect(tablet.card("running-low")).to_be_visible()
    await expect(tablet.card("photos")).to_have_count(0)
    await instance.add_subentry("anthropic", {"url": model_server.url, "api_key": KEY}, {})
    await expect(tablet.card("photos")).to_contain_text("Take a photo")

    await page.goto("/config/lovelace/dashboards")
    await page.get_by_role("button", name="Add dashboard").click()
    await expect(page.get_by_text("for a tablet in the kitchen")).to_be_visible()
