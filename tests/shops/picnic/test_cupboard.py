"""The cupboard at a shop, and what the shop lacks."""

from datetime import timedelta

import pytest

from tests.plans.test_cupboard import foods

from .shopper import WEEK, items

CUPBOARD = {"sugar", "cumin"}
JARS = {"Kristalsuiker": 1, "Gemalen komijn": 1}


@pytest.fixture
def spiced_dal(shopper):
    shopper.home.write_recipe(
        "dal", "2 onions", "250 g red lentils", "800 ml coconut milk", "¾ tsp sugar", "1 tsp ground cumin"
    )


@pytest.fixture
def feta(picnic):
    """Return the feta, which the shop no longer sells."""
    return picnic.products.pop(picnic.product("Feta").id)


async def on_list(shopper):
    return [name for name, _ in await shopper.home.shopping()]


def date_of(plan, recipe):
    return next(dinner["date"] for dinner in plan["dinners"] if dinner["recipe"] == recipe)


async def test_a_proposal_asks_and_confirming_buys_none_of_it(shopper, picnic, spiced_dal):
    proposal = await shopper.act("plan_week", review=True)
    assert foods(proposal, "check") == CUPBOARD
    assert not CUPBOARD & foods(proposal, "items")
    await shopper.act("confirm_plan")
    assert (picnic.names(), await on_list(shopper)) == (WEEK, [])


async def test_a_confirmed_proposal_is_remembered_as_an_answer(shopper, spiced_dal):
    await shopper.act("plan_week", review=True)
    await shopper.act("confirm_plan")
    await shopper.have_delivered()
    await shopper.pass_days(6)
    assert foods(await shopper.cook("dal"), "at_home") >= CUPBOARD


async def test_undoing_the_confirmation_asks_again(shopper, spiced_dal):
    await shopper.act("plan_week", review=True)
    await shopper.act("confirm_plan")
    await shopper.act("undo")
    assert foods(await shopper.act("get_plan"), "check") == CUPBOARD


@pytest.mark.parametrize("taps", [1, 2])
async def test_add_buys_one_pack(shopper, picnic, spiced_dal, taps):
    await shopper.act("plan_week", review=True)
    for _ in range(taps):
        proposal = await shopper.act("change_item", food="sugar", change="add")
    assert foods(proposal, "check") == {"cumin"}
    await shopper.act("confirm_plan")
    assert picnic.names() == WEEK | {"Kristalsuiker": 1}


async def test_a_fill_that_nobody_reviewed_buys_what_has_no_record(shopper, picnic, spiced_dal):
    plan = await shopper.act("plan_week")
    assert (plan["check"], picnic.names()) == ([], WEEK | JARS)


async def test_a_fill_that_nobody_reviewed_leaves_out_what_came_lately(shopper, picnic, spiced_dal):
    picnic.delivered(shopper.home.today - timedelta(days=10), JARS)
    await shopper.pass_days(1)
    await shopper.act("plan_week")
    assert picnic.names() == WEEK


async def test_a_size_in_the_name_counts_when_the_size_text_has_none(shopper, picnic):
    spaghetti = picnic.product("Spaghetti")
    spaghetti.name, spaghetti.size = "Spaghetti 500 g", "per pak"
    shopper.home.write_recipe("pasta", "1500 g spaghetti")
    await shopper.cook("pasta")
    await shopper.act("confirm_plan")
    assert picnic.names() == {"Spaghetti 500 g": 3}


async def test_such_a_pack_in_the_cart_covers_only_its_size(shopper, picnic):
    spaghetti = picnic.product("Spaghetti")
    spaghetti.name, spaghetti.size = "Spaghetti 500 g", "per pak"
    picnic.put(spaghetti.name)
    shopper.home.write_recipe("pasta", "1500 g spaghetti")
    await shopper.cook("pasta")
    await shopper.act("confirm_plan")
    assert picnic.names() == {"Spaghetti 500 g": 3}


async def test_what_the_shop_lacks_goes_on_the_built_in_list_once(shopper, feta):
    plan = await shopper.act("plan_week")
    assert "built-in shopping list" in items(plan)["feta"]["remark"]
    lines = await shopper.home.shopping()
    assert await on_list(shopper) == ["Feta"]

    await shopper.act("confirm_plan")
    await shopper.restart()
    plan = await shopper.act("plan_week")
    assert await shopper.home.shopping() == lines
    assert items(plan)["feta"]["remark"].count("built-in shopping list") == 1


async def test_a_proposal_leaves_the_built_in_list_alone(shopper, feta):
    await shopper.act("plan_week", review=True)
    assert await on_list(shopper) == []
    await shopper.act("confirm_plan")
    assert await on_list(shopper) == ["Feta"]


async def test_it_leaves_the_list_with_its_dinner(shopper, feta):
    plan = await shopper.act("plan_week")
    await shopper.act("skip_dinner", date=date_of(plan, "pasta"))
    assert await on_list(shopper) == []


async def test_it_stays_when_another_dinner_is_skipped(shopper, feta):
    plan = await shopper.act("plan_week")
    await shopper.act("skip_dinner", date=date_of(plan, "dal"))
    assert await on_list(shopper) == ["Feta"]


@pytest.mark.parametrize("action", ["cancel_plan", "undo"])
async def test_it_leaves_the_list_with_its_plan(shopper, feta, action):
    await shopper.act("plan_week")
    await shopper.act(action)
    assert await on_list(shopper) == []


@pytest.mark.parametrize("action", ["skip_dinner", "cancel_plan"])
async def test_undo_puts_it_back_on_the_list(shopper, feta, action):
    plan = await shopper.act("plan_week")
    await shopper.act(action, **({"date": date_of(plan, "pasta")} if action == "skip_dinner" else {}))
    await shopper.act("undo")
    assert await on_list(shopper) == ["Feta"]


async def test_what_was_bought_elsewhere_is_not_ordered_when_the_shop_has_it_again(shopper, picnic, feta):
    await shopper.act("plan_week")
    await shopper.home.tick("Feta")
    picnic.products[feta.id] = feta
    await shopper.pass_days(1)
    await shopper.act("confirm_plan")
    assert (picnic.names()["Feta"], await on_list(shopper)) == (0, [])


async def test_a_request_that_the_shop_lacks_goes_on_the_list_too(shopper, feta):
    await shopper.act("add_items_to_cart", text="200 g feta")
    assert await on_list(shopper) == ["Feta"]
    await shopper.act("undo")
    assert await on_list(shopper) == []
