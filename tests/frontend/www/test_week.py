"""A week at the kitchen tablet, with a second one watching."""

from datetime import date, timedelta
import re

from playwright.async_api import expect

from demo.household import sample_orders

from .tablet import PHONE, press


async def test_plan_cook_rate_and_pick(instance, tablets):
    kitchen, hall = await tablets.open(), await tablets.open(size=PHONE, dark=True)
    week, plan, sheet = kitchen.card("week"), kitchen.card("plan"), kitchen.sheet

    # Plan: the empty week leads to the proposal.
    await press(week, "Plan the week")
    await expect(plan).to_contain_text("Ready for your yes")
    await expect(hall.card("week")).to_contain_text("A plan is waiting for your yes")
    first = (await instance.act("get_plan"))["dinners"][0]

    await press(plan, f"Swap {first['title']}")
    await expect(plan.locator(".evenings")).not_to_contain_text(first["title"])
    await press(plan, re.compile("^Change (?!days)"))
    await press(sheet, "Choose from the cookbook")
    planned = {dinner["title"] for dinner in (await instance.act("get_plan"))["dinners"]}
    wish = next(title for title in ("Shakshuka", "Ribollita", "Okonomiyaki", "Pav bhaji") if title not in planned)
    await sheet.get_by_role("searchbox").fill(wish)
    await expect(sheet.locator(".tile")).to_have_count(1)
    await press(sheet, re.compile(f"^{wish}"))
    await expect(plan.locator(".evenings")).to_contain_text(wish)

    # Drop an item, think better of it, and say of another that it is always at home.
    dropped, always, *_ = (item["name"] for item in (await instance.act("get_plan"))["items"])
    await press(plan, f"Drop {dropped}")
    await expect(plan.get_by_role("button", name=f"Drop {dropped}", exact=True)).to_have_count(0)
    await press(plan, "Undo")
    await expect(plan.get_by_role("button", name=f"Drop {dropped}", exact=True)).to_be_visible()
    await plan.locator(".item", has=kitchen.page.get_by_text(always, exact=True)).tap()
    await press(sheet, "For good")
    assert await kitchen.faults() == []
    await press(sheet, re.compile("^We always have this"))
    await expect(plan).to_contain_text("Saved in the house rules.")
    assert await kitchen.faults() == []
    assert sum(rule["rule"] == "always_at_home" for rule in (await instance.act("get_rules"))["rules"]) == 5

    await press(plan, "Confirm")
    await expect(plan).to_contain_text("All set")
    confirmed = await instance.act("get_plan")
    tonight, second, third, _ = confirmed["dinners"]
    assert dropped in (names := {item["name"] for item in confirmed["items"]})
    assert always not in names
    await expect(hall.card("week").locator(".hero")).to_contain_text(tonight["title"])

    # Cook: the servings rescale the amounts, and ticks outlast the sheet.
    await kitchen.go("week")
    await press(week, "Start cooking")
    await press(sheet, "servings: more")
    for_five = await instance.act("get_recipe", recipe=tonight["recipe"], servings=5)
    await expect(sheet.locator(".ingredients .tick")).to_have_text([line["text"] for line in for_five["ingredients"]])
    await sheet.locator(".steps .tick").first.tap()
    assert await kitchen.faults() == []
    await kitchen.page.keyboard.press("Escape")
    await expect(week.get_by_role("button", name="Start cooking")).to_be_focused()
    await kitchen.page.keyboard.press("Enter")
    await expect(sheet.locator(".steps .tick").first).to_be_checked()
    await press(sheet, "Close")

    # Rate by keyboard: the star keeps the focus through the update.
    star = week.locator(".hero").get_by_role("button", name="4 stars")
    await star.press("Space")
    await expect(hall.card("week").locator(".hero .lit")).to_have_count(4)
    await expect(star).to_be_focused()

    # Move and skip.
    await press(week, f"Change {second['title']}")
    assert await kitchen.faults() == []
    await sheet.locator(".days .chip").first.tap()
    await expect(hall.card("week").locator(".hero")).to_contain_text(second["title"])
    await press(week, f"Change {third['title']}")
    await press(sheet, re.compile("^Skip"))
    await expect(hall.card("week")).not_to_contain_text(third["title"])
    await expect(hall.card("next-week").locator(".name").first).to_have_text(third["title"])

    # Pick: four and no more, and they stay when the others go.
    ballot = kitchen.card("next-week")
    titles = await hall.card("next-week").locator(".name").all_inner_texts()
    await expect(ballot.locator(".name")).to_have_text(titles)
    for index in range(5):
        await ballot.locator(".dish").nth(index).tap()
    await expect(ballot).to_contain_text("Take one back first")
    await expect(hall.card("next-week")).to_contain_text("4 of 4 picked")
    await press(ballot, "Show me others")
    await expect(hall.card("next-week").locator("ul")).not_to_contain_text(titles[5])
    await expect(hall.card("next-week").locator("[aria-pressed=true] .name")).to_have_text(titles[:4])
    assert await kitchen.faults() == await hall.faults() == []

    # Plan ahead: this week stays within reach, and each plan is cancelled by itself.
    await kitchen.go("plan")
    await press(plan, "Plan ahead")
    await press(sheet, "Make a plan")
    await expect(plan).to_contain_text("Ready for your yes")
    tabs = plan.get_by_role("group", name="Which plan").get_by_role("button")
    await tabs.first.tap()
    await expect(plan).to_contain_text("All set")
    assert await kitchen.faults() == []
    await tabs.last.tap()
    await press(plan, "Cancel plan")
    await press(sheet, "Cancel plan")
    await expect(plan).to_contain_text("All set")
    await press(plan, "Cancel plan")
    await press(sheet, "Cancel plan")
    await expect(hall.card("week")).to_contain_text("Nothing on the menu yet")
    await press(plan, "days: fewer")
    await press(plan, "Make a plan")
    await expect(plan.locator(".evenings > li")).to_have_count(6)
    assert instance.complaints() == []


async def test_running_low_and_coming_back_a_week_later(instance, tablets):
    plan = await instance.act("plan_week")
    today = date.fromisoformat(plan["start"])
    tablet = await tablets.open(language="nl")
    week, low = tablet.card("week"), tablet.card("running-low")
    await expect(week).to_contain_text("Vanavond")
    await expect(low).to_contain_text("Nog aan het leren")

    (instance.household / "orders.csv").write_text(sample_orders(today, "en"))
    await instance.act("import_orders", file="orders.csv")
    await press(low, re.compile("^Toevoegen Milk"))
    await expect(low).to_contain_text("Toegevoegd: Milk.")
    await press(low, "Nog genoeg: Bananas")
    await expect(low).to_contain_text("Genoteerd")
    await low.get_by_role("textbox").fill("2 mangoes")
    await low.get_by_role("textbox").press("Enter")
    await expect(low).to_contain_text("Toegevoegd: Mangoes.")
    await expect(low.get_by_role("textbox")).to_have_value("")
    await expect(low.locator("ul")).not_to_contain_text(re.compile("Milk|Bananas"))
    assert await tablet.faults() == []

    await instance.stop()
    await expect(week).to_contain_text("Opnieuw verbinden")
    for records in (instance.folder / ".storage").glob("grocery_agent*"):
        if records.is_file():
            records.write_text(re.sub(r"\d{4}-\d\d-\d\d", _a_week_earlier, records.read_text()))
    await instance.start()

    await expect(week.locator(".unrated li")).to_have_count(4)
    # The frontend builds the view once more when it hears that the start is complete.
    await tablet.page.wait_for_function("document.querySelector('home-assistant').hass.config.state === 'RUNNING'")
    assert await tablet.faults() == []
    await press(week.locator(".unrated li").first, "1 ster")
    await press(week.locator(".unrated li").first, "5 sterren")
    await expect(week.locator(".unrated .lit")).to_have_count(5)
    assert await tablet.faults() == []
    rated = [recipe for recipe in (await instance.act("get_recipes"))["recipes"] if recipe["rating"]]
    assert [(recipe["recipe"], recipe["rating"]) for recipe in rated] == [(plan["dinners"][-1]["recipe"], 5)]

    # A card that could not be fetched comes by itself. Only the second address works, as in a browser that remembers.
    await tablet.page.route("**/cards/rules/card.js", lambda route: route.abort("connectionrefused"))
    await tablet.page.route("**/texts/*", lambda route: route.abort("connectionrefused"), times=1)
    requests = []
    tablet.page.on("request", lambda request: requests.append(request.url))
    await tablet.page.reload()
    await expect(week).to_be_visible()
    await tablet.go("rules")
    await expect(tablet.card("rules")).to_contain_text("Huisregels")
    assert {url.partition("/texts/")[2] for url in requests if "/texts/" in url} == {"nl"}

    # As the profile page does when another language is chosen.
    for language, title in (("de", "Hausregeln"), ("fr", "House rules")):
        await tablet.page.locator("home-assistant").evaluate(
            "(app, detail) => app.dispatchEvent(new CustomEvent('hass-language-select', { detail }))", language
        )
        await expect(tablet.card("rules")).to_contain_text(title)


def _a_week_earlier(match):
    return str(date.fromisoformat(match[0]) - timedelta(days=7))
