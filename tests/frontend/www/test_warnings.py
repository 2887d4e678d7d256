"""A dinner's warning on the tablet."""

from playwright.async_api import expect

from .tablet import press


async def test_the_week_and_the_open_recipe_warn(instance, tablets):
    (instance.household / "recipes/bowl.md").write_text("# Tofu bowl\n- 200 g tofu\n- 3 tbsp peanut butter\n")
    start = (await instance.act("plan_week", dinners=0))["start"]
    await instance.act("swap_dinner", date=start, recipe="bowl")
    tablet = await tablets.open()
    week, warning = tablet.card("week"), "Tofu bowl has something that you avoid: peanut butter."
    await expect(week).to_contain_text("Tofu bowl")

    await instance.act("add_rule", rule="avoid", value="peanuts")
    await expect(week).to_contain_text(warning)
    assert await tablet.faults() == []
    await week.locator(".hero").get_by_role("button").first.tap()
    await expect(tablet.sheet).to_contain_text(warning)
    await press(tablet.sheet, "Close")
    await tablet.go("plan")
    await expect(tablet.card("plan")).to_contain_text(warning)
