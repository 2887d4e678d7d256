"""A plan changes where it was asked to, and nowhere else."""

import asyncio

import pytest

from .conftest import VEGETABLES, as_listed, dates, quantities, recipes, refused, statuses


@pytest.fixture
async def plan(home):
    return await home.act("plan_week")


@pytest.fixture
async def out_of_milk(home):
    await home.act("set_stock", food="milk", level="out")


def unplanned(plan):
    return next(recipe for recipe in VEGETABLES if recipe not in recipes(plan))


async def test_cancelling_a_proposed_change_returns_the_plan_that_stands(home, plan):
    await home.act("plan_week", dinners=2, review=True)
    assert await home.act("cancel_plan") == plan


async def test_a_week_that_is_over_is_cancelled_only_by_its_start(home, plan):
    await home.pass_days(9)
    with refused("plan_over"):
        await home.act("cancel_plan")
    assert await home.act("get_plan") == plan
    assert (await home.act("cancel_plan", start=plan["start"]))["status"] == "idle"


@pytest.mark.parametrize(("action", "fields"), [("skip_dinner", {}), ("move_dinner", {"to": "2027-01-08"})])
async def test_correcting_a_week_that_is_over_buys_nothing(home, plan, action, fields):
    await home.pass_days(8)
    await home.act("plan_week")
    lines = await home.shopping()
    assert (await home.act(action, date=dates(plan)[-1], **fields))["status"] == "filled"
    assert await home.shopping() == lines


async def test_a_dinner_moved_out_of_a_week_that_is_over_buys_nothing(home, plan):
    await home.pass_days(8)
    taken = dates(await home.act("plan_week", dinners=1))
    lines = await home.shopping()
    free = next(day for day in ("2027-01-16", "2027-01-17") if day not in taken)
    await home.act("move_dinner", date=dates(plan)[0], to=free)
    assert await home.shopping() == lines
    # The new plan took its lines off, which shows, and one call puts each back.
    food = recipes(plan)[0]
    assert statuses(await home.act("get_plan", start=plan["start"]))[food] == "removed"
    await home.act("change_item", start=plan["start"], food=food, change="add")
    assert set(await home.shopping()) > set(lines)
    await home.act("skip_dinner", date=free)
    assert await home.shopping() == lines


async def test_a_dinner_moved_past_the_end_can_be_swapped_and_obeys_avoid(home, plan):
    await home.act("move_dinner", date=dates(plan)[0], to="2027-01-16")
    swapped = await home.act("swap_dinner", date="2027-01-16")
    assert dates(swapped) == [*dates(plan)[1:], "2027-01-16"]
    await home.pass_days(8)
    await home.act("add_rule", rule="avoid", value=recipes(swapped)[-1])
    assert recipes(swapped)[-1] not in recipes(await home.act("get_plan"))


async def test_a_day_away_gains_a_dinner_when_asked(home):
    home.write("rules.yaml", "away: [{from: 2027-01-09, to: 2027-01-09}]")
    await home.act("plan_week")
    await home.act("swap_dinner", date="2027-01-09")
    assert "2027-01-09" in dates(await home.act("plan_week"))


async def test_two_plans_never_have_a_dinner_on_one_day(home, plan):
    proposal = await home.act("plan_week", start="2027-01-14", dinners=0, review=True)
    await home.act("swap_dinner", date="2027-01-14", recipe=unplanned(plan))
    await home.act("move_dinner", date=dates(plan)[0], to="2027-01-14")
    confirmed = await home.act("confirm_plan", start=proposal["start"])
    assert recipes(confirmed) == [unplanned(plan)]
    assert dates(confirmed) != ["2027-01-14"]


async def test_a_request_made_twice_survives_a_late_confirmation(home):
    proposal = await home.act("plan_week", review=True)
    for _ in range(2):
        await home.act("swap_dinner", date="2027-01-07", recipe=unplanned(proposal))
    await home.pass_days(1)
    assert unplanned(proposal) in recipes(await home.act("confirm_plan"))


async def test_skipping_a_renamed_recipe_takes_its_groceries_out(home, plan):
    (home.folder / f"recipes/{recipes(plan)[0]}.md").rename(home.folder / "recipes/renamed.md")
    skipped = await home.act("skip_dinner", date=dates(plan)[0])
    assert quantities(skipped) == dict.fromkeys(recipes(plan)[1:], 2) | {"onion": 3}


async def test_a_slip_in_a_recipe_file_does_not_buy_another_dinner(home, plan):
    home.write(f"recipes/{recipes(plan)[1]}.md", "---\ntitle: [\n---\n")
    assert await home.act("plan_week") == plan
    skipped = await home.act("skip_dinner", date=dates(plan)[1])
    assert (len(skipped["items"]), await home.shopping()) == (4, as_listed(skipped))


async def test_a_candidate_shows_its_new_title(home):
    first = (await home.act("other_candidates"))["candidates"][0]["recipe"]
    home.write_recipe(first, f"2 {first}", "1 onion", "1 tsp salt", title="Hotpot")
    await home.act("get_plan")
    assert home.entity("select.next_week_1").attributes["options"][1] == "Hotpot"


async def test_the_picks_of_a_cancelled_plan_lead_the_candidates(home):
    pick = home.entity("select.next_week_1").attributes["options"][-1]
    await home.act("pick_dinner", recipe=pick)
    await home.act("plan_week")
    await home.act("cancel_plan")
    assert home.entity("select.next_week_1").attributes["options"][1] == pick


async def test_a_dinner_skipped_in_a_proposal_leads_the_candidates_after_it(home):
    dinner = (await home.act("plan_week", review=True))["dinners"][0]
    await home.act("skip_dinner", date=dinner["date"])
    await home.act("confirm_plan")
    assert home.entity("select.next_week_1").attributes["options"][1] == dinner["title"]


@pytest.mark.usefixtures("out_of_milk")
async def test_a_staple_restocked_while_a_proposal_waits_is_not_bought_again(home):
    proposal = await home.act("plan_week", review=True)
    assert "milk" in quantities(proposal)
    await home.act("restock")
    milk = dict(await home.shopping())["Milk"]
    plan = await home.act("confirm_plan", revision=proposal["revision"])
    assert ("milk" in quantities(plan), dict(await home.shopping())["Milk"]) == (False, milk)


@pytest.mark.usefixtures("out_of_milk")
@pytest.mark.parametrize("actions", [("plan_week", "restock"), ("restock", "plan_week")])
async def test_a_plan_and_a_restock_at_once_buy_a_staple_once(home, actions):
    responses = await asyncio.gather(*map(home.act, actions))
    assert sum("milk" in quantities(response) for response in responses) == 1


async def test_the_last_word_on_a_question_counts(home):
    await home.act("add_items_to_cart", text="3 kg onions")
    await home.tick()
    assert "onion" in [question["food"] for question in (await home.act("plan_week", review=True))["at_home"]]
    await home.act("set_stock", food="onion", level="enough")
    await home.act("set_stock", food="onion", level="out")
    assert "onion" in quantities(await home.act("get_plan"))


async def test_a_proposal_hands_its_swaps_on_to_the_plan_that_takes_its_place(home):
    proposal = await home.act("plan_week", review=True)
    await home.act("swap_dinner", date="2027-01-10", recipe=unplanned(proposal))
    await home.act("change_item", food="onion", change="drop")
    plan = await home.act("plan_week", start="2027-01-09")
    assert dict(zip(dates(plan), recipes(plan), strict=True))["2027-01-10"] == unplanned(proposal)
    assert (len(plan["dinners"]), "onion" in quantities(plan)) == (4, False)


@pytest.mark.usefixtures("plan")
async def test_fewer_dinners_are_still_spread_over_the_week(home):
    assert dates(await home.act("plan_week", dinners=2)) == ["2027-01-07", "2027-01-10"]


async def test_a_note_goes_with_the_dinner_that_it_was_about(home):
    await home.act("rate_dinner", recipe="leek", rating=4)
    plan = await home.act("plan_week", dinners=3)
    assert plan["notes"]
    new = next(dinner for dinner in plan["dinners"] if dinner["recipe"] != "leek")
    assert (await home.act("skip_dinner", date=new["date"]))["notes"] == []


async def test_a_new_rule_says_which_dinner_it_replaced(home, plan):
    notes = (await home.act("add_rule", rule="avoid", value=recipes(plan)[0]))["notes"]
    old, new = (each["dinners"][0]["title"] for each in (plan, await home.act("get_plan")))
    assert notes == [f"On 2027-01-07, {new} takes the place of {old}."]


async def test_removing_a_rule_says_what_holds_now(home):
    await home.act("add_rule", rule="diet", value="any")
    assert (await home.act("remove_rule", rule="diet"))["notes"] == ["From now on: Dinners are vegetarian."]
