"""Changes to a plan whose groceries are products."""

import pytest

from demo.stand_ins.picnic.server import WRITE, Fault

from .shopper import WEEK, items


async def test_a_new_avoid_rule_reaches_a_product_in_the_cart(shopper, picnic):
    product = picnic.product("Spaghetti")
    product.name = "Spaghetti met ei"
    shopper.rules(f"products: {{spaghetti: {{picnic: {product.id}}}}}")
    await shopper.act("plan_week")
    assert product.name in picnic.names()
    await shopper.act("add_rule", rule="avoid", value="egg")
    assert product.name not in picnic.names()


async def test_another_product_takes_the_place_of_ours_in_the_cart(shopper, picnic):
    await shopper.act("plan_week")
    small, big = (picnic.product("Gele uien", size).id for size in ("1 kilo", "2 kilo"))
    await shopper.act("change_item", food="onion", change="product", product=big)
    assert (picnic.cart[None, small], picnic.cart[None, big]) == (0, 1)


async def test_a_review_writes_nothing_when_only_a_product_changes(shopper, picnic):
    await shopper.act("plan_week")
    big = picnic.product("Gele uien", "2 kilo").id
    shopper.rules(f"products: {{onion: {{picnic: {big}}}}}")
    writes = picnic.writes
    assert ((await shopper.act("plan_week", review=True))["status"], picnic.writes) == ("proposed", writes)
    await shopper.act("confirm_plan")
    assert picnic.cart[None, big] == 1


async def test_the_groceries_of_a_cancelled_plan_are_not_counted_on(shopper, picnic):
    await shopper.act("plan_week")
    picnic.on_request = lambda path: Fault.REFUSE if WRITE.match(path) else None
    await shopper.act("cancel_plan")
    await shopper.act("plan_week", review=True)
    picnic.on_request = lambda path: None
    await shopper.act("confirm_plan")
    assert picnic.names() == WEEK


async def test_what_was_ordered_does_not_follow_the_plan_to_a_list(shopper, picnic):
    await shopper.act("plan_week")
    shopper.check_out()
    assert (await shopper.act("plan_week", shop="list"))["status"] == "filled"
    assert await shopper.home.shopping() == []


@pytest.mark.parametrize("review", [False, True])
async def test_what_was_ticked_off_does_not_follow_the_plan_to_a_shop(shopper, picnic, review):
    await shopper.act("plan_week", shop="list")
    await shopper.home.tick("Feta")
    await shopper.act("plan_week", shop="picnic", review=review)
    assert items(await shopper.act("confirm_plan"))["feta"]["status"] == "added"
    assert (picnic.names().keys(), await shopper.home.shopping()) == (WEEK.keys() - {"Feta"}, [])


async def test_a_proposal_for_a_shop_that_was_removed_goes_to_the_cart_of_today(shopper):
    home = shopper.home
    await shopper.act("plan_week", review=True)
    home.hass.config_entries.async_remove_subentry(home.entry, *home.entry.subentries)
    await shopper.settle()
    home.hass.config_entries.async_update_entry(home.entry, options={})
    await shopper.settle()
    plan = await shopper.act("confirm_plan")
    assert (plan["status"], len(await home.shopping())) == ("filled", len(WEEK))


async def test_the_groceries_of_a_dinner_moved_past_the_end_stay_its_own(shopper, picnic):
    plan = await shopper.act("plan_week")
    pasta = next(dinner for dinner in plan["dinners"] if dinner["recipe"] == "pasta")
    await shopper.act("move_dinner", date=pasta["date"], to="2027-01-16")
    await shopper.pass_days(8)
    await shopper.act("restock")
    await shopper.act("skip_dinner", date="2027-01-16")
    assert picnic.names().keys() == WEEK.keys() - {"Spaghetti", "Courgette", "Feta"}
