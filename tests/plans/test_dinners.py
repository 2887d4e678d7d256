"""Swapping, moving and skipping a dinner, and correcting an item."""

import pytest

from .conftest import VEGETABLES, dates, quantities, recipes, refused, write_cookbook


@pytest.fixture
async def plan(home):
    return await home.act("plan_week")


def unplanned(plan):
    return next(recipe for recipe in VEGETABLES if recipe not in recipes(plan))


def empty_day(plan):
    return next(day for day in (f"2027-01-{day:02}" for day in range(7, 14)) if day not in dates(plan))


async def on_list_as_planned(home, plan):
    return await home.shopping() == sorted((item["name"], item["amount"]) for item in plan["items"])


async def test_a_swap_exchanges_the_groceries_and_stays(home, plan):
    swapped = await home.act("swap_dinner", date=dates(plan)[1], recipe=f"{unplanned(plan)} stew", servings=8)
    assert recipes(swapped) == [recipes(plan)[0], unplanned(plan), *recipes(plan)[2:]]
    assert (quantities(swapped)[unplanned(plan)], quantities(swapped)["onion"]) == (4, 5)
    assert await on_list_as_planned(home, swapped)
    assert await home.act("plan_week") == swapped


async def test_the_agent_never_swaps_back(home, plan):
    seen = {recipes(plan)[0]}
    for _ in range(3):
        swapped = await home.act("swap_dinner", date=dates(plan)[0])
        assert dates(swapped) == dates(plan)
        assert recipes(swapped)[0] not in seen
        seen.add(recipes(swapped)[0])


async def test_servings_alone_keep_the_dish(home, plan):
    await home.act("swap_dinner", date=dates(plan)[0], servings=8)
    revised = await home.act("plan_week", servings=2)
    assert recipes(revised) == recipes(plan)
    assert [dinner["servings"] for dinner in revised["dinners"]] == [8, 2, 2, 2]


@pytest.mark.parametrize("named", [True, False])
async def test_an_empty_day_gains_a_dinner(home, plan, named):
    await home.act("swap_dinner", date=empty_day(plan), **({"recipe": unplanned(plan)} if named else {}))
    assert dates(await home.act("plan_week")) == sorted([*dates(plan), empty_day(plan)])
    assert home.entity("sensor.dinner_5").state


async def test_a_request_that_breaks_avoid_is_carried_out_and_flagged(home, plan):
    await home.act("add_rule", rule="avoid", value=unplanned(plan))
    swapped = await home.act("swap_dinner", date=dates(plan)[0], recipe=unplanned(plan))
    assert recipes(await home.act("plan_week"))[0] == unplanned(plan)
    assert swapped["notes"][0].startswith("Take care")


async def test_a_request_is_warned_of_each_rule_that_it_breaks_once(home, plan):
    home.write_recipe("carbonara", "400 g spaghetti", "150 g bacon", "2 eggs")
    home.write("rules.yaml", "avoid: [gluten, egg]")
    notes = (await home.act("swap_dinner", date=dates(plan)[0], recipe="carbonara"))["notes"]
    assert [note for note in notes if note.startswith("Take care")] == [
        "Take care: Carbonara is not vegetarian: it has bacon.",
        "Take care: Carbonara has something that you avoid: spaghetti, eggs.",
    ]


async def test_a_dinner_that_makes_up_a_shortage_is_no_extra_one(dated_home):
    write_cookbook(dated_home, 3)
    await dated_home.set_up()
    plan = await dated_home.act("plan_week")
    write_cookbook(dated_home)
    assert len((await dated_home.act("swap_dinner", date=empty_day(plan)))["dinners"]) == 4


async def test_with_no_other_recipe_the_dinner_stays(dated_home):
    write_cookbook(dated_home, 4)
    await dated_home.set_up()
    plan = await dated_home.act("plan_week")
    with refused("no_other_recipe"):
        await dated_home.act("swap_dinner", date=dates(plan)[0])
    assert await dated_home.act("get_plan") == plan


async def test_moving_buys_nothing_and_stays(home, plan):
    lines = await home.lines()
    first, second, third, _ = dates(plan)
    await home.act("move_dinner", date=first, to=second)
    await home.act("move_dinner", date=third, to="2027-01-14")
    one, two, three, four = recipes(plan)
    assert recipes(await home.act("plan_week")) == [two, one, four, three]
    assert await home.lines() == lines
    assert "2027-01-14" not in dates(await home.act("plan_week", start="2027-01-14"))
    with refused("day_taken"):
        await home.act("move_dinner", date=first, to=dates(await home.act("get_plan"))[0])


async def test_a_skipped_dinner_is_not_replaced_and_leads_the_candidates(home, plan):
    skipped = await home.act("skip_dinner", date=dates(plan)[1])
    assert recipes(await home.act("plan_week")) == recipes(skipped) == [recipes(plan)[0], *recipes(plan)[2:]]
    assert await on_list_as_planned(home, skipped)
    assert home.entity("select.next_week_1").attributes["options"][1] == plan["dinners"][1]["title"]


async def test_a_dropped_item_stays_off_until_it_is_asked_for(home, plan):
    await home.act("change_item", food="onions", change="drop")
    assert "onion" not in quantities(await home.act("plan_week", dinners=5))
    assert "Onions" not in dict(await home.shopping())
    await home.act("change_item", food="onion", change="add")
    assert ("Onions", "5") in await home.shopping()


async def test_always_at_home_for_good_writes_the_rule(home, plan):
    await home.act("change_item", food="onion", change="at_home", for_good=True)
    assert "Onions" not in dict(await home.shopping())
    assert "onion" not in quantities(await home.act("plan_week", start="2027-01-14"))


async def test_refusals(home, plan):
    first, second = dates(plan)[:2]
    await home.pass_days(1)
    for key, action, fields in (
        ("no_plan_covering", "swap_dinner", {"date": "2027-03-01"}),
        ("day_past", "swap_dinner", {"date": "2027-01-07"}),
        ("unknown_recipe", "swap_dinner", {"date": second, "recipe": "haggis"}),
        ("ambiguous_recipe", "swap_dinner", {"date": second, "recipe": "stew"}),
        ("dinner_twice", "swap_dinner", {"date": second, "recipe": recipes(plan)[0]}),
        ("no_dinner", "skip_dinner", {"date": empty_day(plan)}),
        ("move_too_far", "move_dinner", {"date": first, "to": "2027-03-01"}),
        ("no_such_item", "change_item", {"food": "caviar", "change": "drop"}),
        ("product_needed", "change_item", {"food": "onion", "change": "product"}),
        ("list_has_no_products", "change_item", {"food": "onion", "change": "product", "product": "s1"}),
        ("not_for_good", "change_item", {"food": "onion", "change": "drop", "for_good": True}),
    ):
        with refused(key):
            await home.act(action, **fields)
    assert await home.act("get_plan") == plan
