"""A plan's life."""

import asyncio

import pytest

from .conftest import dates, quantities, recipes, refused, write_cookbook


async def test_defaults_give_four_dinners_and_a_filled_list(home):
    plan = await home.act("plan_week")
    assert (plan["status"], plan["start"], plan["end"], plan["total"]) == ("filled", "2027-01-07", "2027-01-13", None)
    assert len(set(recipes(plan))) == 4
    assert quantities(plan) == dict.fromkeys(recipes(plan), 2) | {"onion": 4}
    assert all(item["status"] == "added" and item["reason"] for item in plan["items"])
    assert all(dinner["reason"] for dinner in plan["dinners"])
    assert await home.shopping() == sorted((item["name"], item["amount"]) for item in plan["items"])


async def test_calling_again_changes_nothing(home):
    plan = await home.act("plan_week", servings=6)
    lines = await home.lines()
    await home.restart()
    await home.pass_days(1)
    assert await home.act("plan_week") == plan
    assert await home.act("confirm_plan") == plan
    assert await home.lines() == lines


async def test_calls_at_once_make_one_plan(home):
    plans = await asyncio.gather(*(home.act("plan_week") for _ in range(5)))
    assert {(plan["revision"], plan["status"]) for plan in plans} == {(1, "filled")}
    assert len(await home.lines()) == 5


@pytest.mark.parametrize(
    ("days_on", "start"), [(2, "2027-01-07"), (3, "2027-01-14"), (6, "2027-01-14"), (9, "2027-01-16")]
)
async def test_a_plan_with_under_five_days_to_run_is_followed_by_the_next(home, days_on, start):
    await home.act("plan_week")
    await home.pass_days(days_on)
    assert (await home.act("plan_week"))["start"] == start


@pytest.mark.parametrize(
    ("weekday", "start", "end", "dinners"),
    [
        ("thursday", "2027-01-07", "2027-01-13", 4),
        ("sunday", "2027-01-10", "2027-01-16", 4),
        ("monday", "2027-01-07", "2027-01-10", 2),
        ("wednesday", "2027-01-07", "2027-01-12", 3),
    ],
)
async def test_week_starts(home, weekday, start, end, dinners):
    home.write("rules.yaml", f"week_starts: {weekday}")
    plan = await home.act("plan_week")
    assert (plan["start"], plan["end"], len(plan["dinners"])) == (start, end, dinners)


async def test_today_is_home_assistants(home):
    home.freezer.move_to("2027-11-06T23:30Z")
    assert (await home.act("plan_week"))["start"] == "2027-11-07"


async def test_a_week_across_the_end_of_summer_time(dated_home):
    dated_home.freezer.move_to("2026-10-22T08:00Z")
    await dated_home.set_up()
    assert dates(await dated_home.act("plan_week", dinners=7)) == [f"2026-10-{day}" for day in range(22, 29)]


async def test_five_recipes_give_four_different_dinners_and_no_syrup(dated_home):
    write_cookbook(dated_home, 5)
    dated_home.write_recipe("syrup", "200 g sugar", "200 ml water", title="Simple syrup", tags="")
    dated_home.write_recipe("muffins", "200 g flour", "100 g sugar", "2 eggs", title="Blueberry muffins", tags="")
    dated_home.write_recipe("mix", "1 tsp cumin", "1 tsp paprika powder", title="Taco spice mix", tags="")
    await dated_home.set_up()
    for _ in range(4):
        chosen = set(recipes(await dated_home.act("plan_week")))
        assert len(chosen) == 4
        assert not chosen & {"syrup", "muffins", "mix"}
        await dated_home.pass_days(7)


async def test_a_proposal_writes_nothing_until_it_is_confirmed(home):
    proposal = await home.act("plan_week", review=True)
    assert proposal["status"] == "proposed"
    assert await home.lines() == []
    assert home.entity("sensor.menu").state == "0"

    plan = await home.act("confirm_plan", revision=proposal["revision"])
    assert (plan["status"], plan["dinners"], quantities(plan)) == ("filled", proposal["dinners"], quantities(proposal))
    assert home.entity("sensor.menu").state == "4"
    assert await home.act("confirm_plan", revision=proposal["revision"]) == plan


async def test_a_stale_revision_is_refused(home):
    seen = await home.act("plan_week", review=True)
    await home.act("swap_dinner", date=dates(seen)[0])
    for action in ("confirm_plan", "cancel_plan"):
        with refused("stale_revision"):
            await home.act(action, revision=seen["revision"])
    await home.act("cancel_plan")
    await home.act("plan_week", review=True)
    with refused("stale_revision"):
        await home.act("confirm_plan", revision=seen["revision"])
    assert await home.lines() == []


async def test_a_dinner_that_nobody_saw_is_not_confirmed(home):
    seen = await home.act("plan_week", review=True)
    await home.act("rate_dinner", recipe=recipes(seen)[1], rating=1)
    with refused("stale_revision"):
        await home.act("confirm_plan", revision=seen["revision"])
    assert recipes(seen)[1] not in recipes(await home.act("get_plan"))
    assert await home.lines() == []


async def test_a_late_proposal_moves_to_the_days_that_are_left(home):
    seen = await home.act("plan_week", review=True)
    await home.pass_days(4)
    plan = await home.act("confirm_plan", start=seen["start"], revision=seen["revision"])
    assert (plan["start"], plan["end"]) == ("2027-01-11", "2027-01-13")
    assert dates(plan) == ["2027-01-11", "2027-01-12", "2027-01-13"]
    assert set(recipes(plan)) < set(recipes(seen))


async def test_a_proposal_lapses_and_never_counts_as_eaten(home):
    await home.act("plan_week", review=True)
    await home.pass_days(7)
    assert home.entity("sensor.plan").state == "idle"
    with refused("no_plan"):
        await home.act("confirm_plan")
    with refused("nothing_eaten"):
        await home.act("rate_dinner", rating=4)


async def test_changed_fields_revise_and_earlier_ones_stay(home):
    first = await home.act("plan_week", servings=8)
    second = await home.act("plan_week", dinners=2)
    assert set(recipes(second)) < set(recipes(first))
    assert quantities(second) == dict.fromkeys(recipes(second), 4) | {"onion": 4}
    assert await home.shopping() == sorted((item["name"], item["amount"]) for item in second["items"])
    third = await home.act("plan_week", days=3)
    assert (third["end"], len(third["dinners"])) == ("2027-01-09", 2)


async def test_a_change_for_review_leaves_the_confirmed_plan_and_the_list_alone(home):
    plan = await home.act("plan_week")
    before = await home.shopping()
    assert await home.act("plan_week", review=True) == plan

    assert (await home.act("plan_week", dinners=5, review=True))["status"] == "proposed"
    assert (await home.shopping(), home.entity("sensor.menu").state) == (before, "4")
    await home.act("cancel_plan")
    assert await home.act("get_plan") == plan

    await home.act("plan_week", dinners=5, review=True)
    assert set(recipes(await home.act("confirm_plan"))) > set(recipes(plan))
    assert ("Onions", "5") in await home.shopping()


async def test_a_changed_quota_revises_only_what_breaks_it(home):
    plan = await home.act("plan_week")
    home.write("rules.yaml", f"quotas: {{{recipes(plan)[0]}: {{max: 0}}}}")
    assert set(recipes(plan)) - set(recipes(await home.act("plan_week"))) == {recipes(plan)[0]}


async def test_cancelling_takes_out_what_is_open_and_names_the_rest(home):
    await home.call("todo.add_item", "todo.grocery_agent_shopping_list", item="Candles")
    await home.act("plan_week")
    await home.tick("Onions")
    cancelled = await home.act("cancel_plan")
    assert cancelled["status"] == "idle"
    assert cancelled["notes"] == ["No longer needed, but already ticked off: Onions."]
    assert await home.shopping() == [("Candles", "")]
    assert (await home.act("get_plan"))["status"] == "idle"


async def test_what_a_person_took_out_or_bought_is_not_sent_again(home):
    plan = await home.act("plan_week")
    await home.tick("Onions")
    removed = (await home.lines())[0]
    await home.call("todo.remove_item", "todo.grocery_agent_shopping_list", item=removed["uid"])
    left = await home.shopping()
    assert quantities(await home.act("plan_week")) == quantities(plan)
    assert await home.shopping() == left

    await home.act("plan_week", dinners=5)
    assert ("Onions", "1") in await home.shopping()
    assert removed["summary"] not in dict(await home.shopping())


async def test_an_edited_avoid_warns_a_query_and_rechecks_the_plan_at_the_next_command(home):
    plan = await home.act("plan_week")
    banned = recipes(plan)[2]
    home.write("rules.yaml", f"avoid: [{banned}]")
    shown = await home.act("get_plan")
    assert [dinner["recipe"] for dinner in shown["dinners"] if dinner["warning"]] == [banned]
    revised = await home.act("plan_week")
    assert set(recipes(plan)) - set(recipes(revised)) == {banned}
    assert await home.shopping() == sorted((item["name"], item["amount"]) for item in revised["items"])


async def test_days_away_get_no_dinners(home):
    await home.act("plan_week")
    await home.act("add_rule", rule="away", value={"from": "2027-01-07", "to": "2027-01-09"})
    plan = await home.act("get_plan")
    assert len(plan["dinners"]) == 2
    assert min(dates(plan)) > "2027-01-09"


async def test_planning_ahead_leaves_this_week_on_show(home):
    this_week = await home.act("plan_week")
    next_week = await home.act("plan_week", start="2027-01-14")
    assert not set(recipes(this_week)) & set(recipes(next_week))
    assert home.entity("sensor.dinner_1").state == this_week["dinners"][0]["title"]
    assert ("Onions", "8") in await home.shopping()
    await home.act("cancel_plan")
    assert ("Onions", "4") in await home.shopping()


async def test_a_list_that_nobody_ticks_does_not_pile_up(home):
    for _ in range(3):
        await home.act("plan_week")
        await home.pass_days(7)
    assert [line for line in await home.shopping() if line[0] == "Onions"] == [("Onions", "4")]


@pytest.mark.parametrize(
    ("action", "fields", "key"),
    [
        ("plan_week", {"start": "2027-01-10"}, "plans_overlap"),
        ("plan_week", {"start": "2026-12-01"}, "plan_over"),
        ("plan_week", {"shop": "market"}, "unknown_shop"),
        ("get_plan", {"start": "2027-02-01"}, "no_plan_starting"),
    ],
)
async def test_refusals(home, action, fields, key):
    await home.act("plan_week")
    with refused(key):
        await home.act(action, **fields)
