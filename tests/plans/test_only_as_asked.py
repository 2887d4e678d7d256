"""A query writes nothing, an edit touches what it names, and confirming buys what was shown."""

import pytest

from tests.plans.conftest import as_listed, dates, quantities, recipes, refused, write_cookbook


@pytest.fixture
async def plan(home):
    return await home.act("plan_week")


def warnings(plan):
    return {dinner["recipe"]: dinner["warning"] for dinner in plan["dinners"] if dinner["warning"]}


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("get_recipes", {}),
        ("rate_dinner", {"recipe": "fennel", "rating": 4}),
        ("add_rule", {"rule": "servings", "value": 8}),
        ("add_rule", {"rule": "away", "value": "2027-08-01"}),
        ("set_stock", {"food": "rice", "level": "out"}),
        ("other_candidates", {}),
        ("confirm_plan", {}),
    ],
)
async def test_an_edit_to_the_file_waits_for_plan_week(home, plan, action, fields):
    avoided, lines = recipes(plan)[1], await home.shopping()
    home.write("rules.yaml", f"avoid: [{avoided}]\ndinners: 2")
    await home.act(action, **fields)
    warned = await home.act("get_plan")
    assert (recipes(warned), list(warnings(warned)), await home.shopping()) == (recipes(plan), [avoided], lines)
    assert avoided not in recipes(await home.act("plan_week"))


@pytest.mark.parametrize("action", ["swap_dinner", "skip_dinner"])
async def test_an_edit_leaves_the_other_dinners_and_their_items(home, plan, action):
    await home.act("rate_dinner", recipe=recipes(plan)[1], rating=1)
    home.write("rules.yaml", "dinners: 6\nquotas: {fennel: {min: 1}}")
    home.write_recipe(recipes(plan)[2], "9 limes", "1 onion", title=plan["dinners"][2]["title"])
    edited = await home.act(action, date=dates(plan)[3])
    assert recipes(edited)[:3] == recipes(plan)[:3]
    assert len(edited["dinners"]) == 3 + (action == "swap_dinner")
    assert "lime" not in quantities(edited)


async def test_a_low_rating_gives_a_confirmed_dinner_a_warning(home, plan):
    await home.act("rate_dinner", recipe=recipes(plan)[1], rating=1)
    assert home.changes == []
    again = await home.act("plan_week")
    assert recipes(again) == recipes(plan)
    assert "1 out of 5" in warnings(again)[recipes(plan)[1]]
    assert "1 out of 5" in home.entity("sensor.dinner_2").attributes["warning"]


async def test_a_low_rating_replaces_a_proposed_dinner_at_once(home):
    proposal = await home.act("plan_week", review=True)
    await home.act("rate_dinner", recipe=recipes(proposal)[1], rating=1)
    assert proposal["dinners"][1]["title"] in home.changes[0]
    shown = await home.act("get_plan")
    assert [old == new for old, new in zip(recipes(proposal), recipes(shown), strict=True)] == [True, False, True, True]
    assert recipes(await home.act("confirm_plan", revision=shown["revision"])) == recipes(shown)


@pytest.mark.parametrize("rule", ["avoid", "away"])
async def test_a_dinner_that_is_bought_stays_with_a_warning(home, plan, rule):
    await home.tick()
    dinner = plan["dinners"][1]
    await home.act("add_rule", rule=rule, value=dinner["recipe" if rule == "avoid" else "date"])
    for after in (await home.act("get_plan"), await home.act("plan_week")):
        assert (recipes(after), list(warnings(after))) == (recipes(plan), [dinner["recipe"]])
    assert await home.shopping() == []


async def test_a_new_avoid_replaces_only_its_dinner_and_says_so(home, plan):
    await home.act("add_rule", rule="avoid", value=recipes(plan)[1])
    rule, dinner, *cart = home.changes
    after = await home.act("get_plan")
    assert (dates(after), recipes(after)[::2]) == (dates(plan), recipes(plan)[::2])
    assert recipes(plan)[1] in rule
    assert dinner == f"On Fri 8 Jan, {after['dinners'][1]['title']} takes the place of {plan['dinners'][1]['title']}."
    assert [sentence.partition(" Shopping list")[0] for sentence in cart] == ["Removed from", "Added to"]


async def test_confirming_adds_no_dinner_after_a_rule_was_edited(home):
    proposal = await home.act("plan_week", review=True)
    home.write("rules.yaml", "dinners: 6\nservings: 8\nrestock_days: {milk: 2}")
    await home.call("button.press", "button.grocery_agent_confirm_plan")
    assert await home.shopping() == as_listed(proposal)


@pytest.mark.parametrize("edit", ["avoid", "away", "ingredient", "deleted"])
async def test_confirming_refuses_what_it_would_have_to_change_and_shows_the_new_proposal(home, edit):
    proposal = await home.act("plan_week", review=True)
    dinner = proposal["dinners"][1]
    match edit:
        case "avoid" | "away":
            home.write("rules.yaml", f"{edit}: [{dinner['recipe' if edit == 'avoid' else 'date']}]")
        case "ingredient":
            home.write_recipe(dinner["recipe"], "9 limes", title=dinner["title"])
        case _:
            (home.folder / f"recipes/{dinner['recipe']}.md").unlink()
    with refused("proposal_changed"):
        await home.act("confirm_plan")
    shown = await home.act("get_plan")
    assert (shown["status"], await home.shopping()) == ("proposed", [])
    assert shown["revision"] > proposal["revision"]
    await home.act("confirm_plan", revision=shown["revision"])
    assert await home.shopping() == as_listed(shown)


@pytest.mark.parametrize(("days", "left"), [(1, 4), (4, 3), (6, 1)])
async def test_a_late_proposal_keeps_the_dinners_that_fit_and_says_what_moved(home, days, left):
    proposal = await home.act("plan_week", review=True)
    await home.pass_days(days)
    plan = await home.act("confirm_plan", revision=proposal["revision"])
    assert (len(plan["dinners"]), await home.shopping()) == (left, as_listed(plan))
    assert set(recipes(plan)) <= set(recipes(proposal))
    assert proposal["dinners"][0]["title"] in " ".join(home.changes)


async def test_a_second_confirm_is_harmless_and_the_proposals_cancel_is_stale(home):
    revision = (await home.act("plan_week", review=True))["revision"]
    plan = await home.act("confirm_plan", revision=revision)
    assert await home.act("confirm_plan", revision=revision) == plan
    assert (home.changes, home.change_id) == ([], None)
    with refused("stale_revision"):
        await home.act("cancel_plan", revision=revision)
    assert await home.shopping() == as_listed(plan)


@pytest.mark.parametrize("change", ["drop", "at_home"])
async def test_a_dinner_that_comes_after_a_drop_gets_its_own(home, change):
    home.write_recipe("bake", "3 cauliflowers", tags="side")
    plan = await home.act("plan_week")
    dropped = await home.act("change_item", food="cauliflower", change=change)
    assert [each["food"] for each in dropped["dropped"]] == ["cauliflower"]
    added = await home.act("swap_dinner", date="2027-01-13", recipe="bake")
    assert (quantities(added)["cauliflower"], added["dropped"]) == (3, dropped["dropped"])
    back = await home.act("change_item", food="cauliflower", change="add")
    assert (quantities(back)["cauliflower"], back["dropped"]) == (3 + quantities(plan)["cauliflower"], [])


async def test_a_dinner_moved_past_the_end_stays_in_sight_and_can_be_moved_again(home, plan):
    title = plan["dinners"][-1]["title"]
    await home.act("move_dinner", date=dates(plan)[-1], to="2027-01-15")
    await home.pass_days(7)
    assert home.entity("sensor.dinner_4").state == title
    await home.act("plan_week", dinners=1)
    assert title in [dinner["title"] for dinner in home.entity("sensor.menu").attributes["dinners"]]
    await home.act("move_dinner", date="2027-01-15", to="2027-01-16")
    await home.pass_days(2)
    assert home.entity("sensor.tonight").state == title


@pytest.mark.parametrize("plans", [[], [{"review": True}], [{}], [{}, {"start": "2027-01-14"}]])
async def test_a_pick_goes_to_the_days_that_are_named(home, plans):
    for fields in plans:
        await home.act("plan_week", **fields)
    wanted = (await home.act("other_candidates"))["candidates"][-1]["recipe"]
    ballot = await home.act("pick_dinner", recipe=wanted)
    plan = await home.act("plan_week", start=ballot["start"])
    assert (plan["end"], wanted in recipes(plan)) == (ballot["end"], True)


async def test_a_new_avoid_changes_no_other_staple_and_brings_back_no_skipped_dinner(dated_home):
    home = dated_home
    write_cookbook(home, 4)
    home.write("rules.yaml", "restock_days: {milk: 2, peanut butter: 2}")
    await home.set_up()
    plan = await home.act("plan_week")
    await home.act("skip_dinner", date=dates(plan)[2])
    await home.pass_days(3)
    await home.act("add_rule", rule="avoid", value=["peanut", recipes(plan)[3]])
    after = await home.act("get_plan")
    assert recipes(after) == recipes(plan)[:2]
    assert [item for item in after["items"] if item["food"] in ("milk", "peanut butter")] == [
        item for item in plan["items"] if item["food"] == "milk"
    ]


async def test_a_pick_waits_for_its_own_days_and_moves_on_with_them(home):
    wanted = (await home.act("other_candidates"))["candidates"][-1]["recipe"]
    assert (await home.act("pick_dinner", recipe=wanted))["end"] == "2027-01-13"
    later = await home.act("plan_week", start="2027-01-17", dinners=1)
    await home.pass_days(2)
    assert (await home.act("other_candidates"))["start"] == "2027-01-09"
    assert (wanted in recipes(later), wanted in recipes(await home.act("plan_week", start="2027-01-09"))) == (
        False,
        True,
    )
