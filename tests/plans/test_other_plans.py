"""A plan that counts on what another leaves over, and then that other changes."""

import pytest

from tests.fridge import FRIDGE

from .conftest import quantities

FIRST, SECOND = "2027-01-07", "2027-01-14"


@pytest.fixture
async def home(dated_home, fridge):
    dated_home.write_recipe("pilaf", "300 g rice", "1 leek")
    dated_home.write_recipe("bowl", "400 g rice", "1 cucumber")
    dated_home.write_recipe("soup", "2 carrots")
    await dated_home.set_up(options={"cart": FRIDGE})
    return dated_home


async def cook(home, day, recipe, *, review=False):
    await home.act("plan_week", start=day, dinners=0, review=review)
    return await home.act("swap_dinner", date=day, recipe=recipe)


async def two_weeks(home, *, review=False):
    await cook(home, FIRST, "pilaf")
    second = await cook(home, SECOND, "bowl", review=review)
    assert [question["food"] for question in second["at_home"]] == ["rice"]
    return second


async def rice_on_list(home):
    return dict(await home.shopping(FRIDGE)).get("Rice")


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("cancel_plan", {"start": FIRST}),
        ("swap_dinner", {"date": FIRST, "recipe": "soup"}),
        ("skip_dinner", {"date": FIRST}),
        ("change_item", {"start": FIRST, "food": "rice", "change": "drop"}),
    ],
)
async def test_what_is_no_longer_left_over_is_bought(home, action, fields):
    await two_weeks(home)
    await home.act(action, **fields)
    assert await rice_on_list(home) == "1 pack"
    second = await home.act("get_plan")
    assert (second["status"], quantities(second), second["at_home"]) == ("filled", {"cucumber": 1, "rice": 400}, [])


async def test_a_proposal_follows_under_a_new_revision(home):
    shown = await two_weeks(home, review=True)
    await home.act("cancel_plan", start=FIRST)
    proposal = await home.act("get_plan")
    assert (quantities(proposal)["rice"], await rice_on_list(home)) == (400, None)
    assert proposal["revision"] > shown["revision"]


async def test_what_was_bought_for_a_cancelled_plan_is_still_there(home):
    second = await two_weeks(home)
    await home.tick("Rice", entity_id=FRIDGE)
    await home.act("cancel_plan", start=FIRST)
    assert await home.act("get_plan") == second


async def test_guests_in_one_week_eat_what_the_next_counted_on(home):
    await home.act("add_items_to_cart", text="1 kg rice")
    await home.tick(entity_id=FRIDGE)
    await two_weeks(home)
    first = await home.act("swap_dinner", date=FIRST, servings=12)
    assert "rice" not in quantities(first)
    assert "rice" in quantities(await home.act("get_plan"))


async def test_a_plans_own_groceries_do_not_pass_for_what_it_counted_on(home):
    home.write_recipe("pilaf", "1 pumpkin")
    home.write_recipe("bowl", "3 pumpkins")
    await home.act("add_items_to_cart", text="2 pumpkins")
    await home.tick(entity_id=FRIDGE)
    await cook(home, FIRST, "pilaf")
    assert quantities(await cook(home, SECOND, "bowl")) == {"pumpkin": 2}
    await home.tick(entity_id=FRIDGE)
    await home.act("swap_dinner", date=FIRST, servings=8)
    assert [amount for _, amount in await home.shopping(FRIDGE)] == ["1"]


async def test_it_is_bought_once_a_list_that_was_down_has_followed(home, fridge):
    await two_weeks(home)
    fridge.go_down()
    await home.act("swap_dinner", date=FIRST, recipe="soup")
    fridge.recover()
    await home.restart()
    await home.act("confirm_plan", start=FIRST)
    assert await rice_on_list(home) == "1 pack"


async def test_a_staple_of_a_cancelled_plan_passes_to_the_next(home):
    await home.act("set_stock", food="coffee", level="out")
    assert "coffee" in quantities(await cook(home, FIRST, "pilaf"))
    assert "coffee" not in quantities(await cook(home, SECOND, "soup"))
    await home.act("cancel_plan", start=FIRST)
    assert dict(await home.shopping(FRIDGE)).keys() == {"Carrots", "Coffee"}


async def test_nothing_else_slips_in(home):
    await two_weeks(home)
    home.write("rules.yaml", "servings: 8")
    home.write_recipe("bowl", "400 g rice", "1 cucumber", "1 lemon")
    await home.act("cancel_plan", start=FIRST)
    assert await home.shopping(FRIDGE) == [("Cucumber", "1"), ("Rice", "1 pack")]
