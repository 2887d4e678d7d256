"""A week at Picnic, through Home Assistant."""

from collections import Counter
from datetime import timedelta
import json

import pytest

from custom_components.grocery_agent.shops.picnic.api import client
from demo.stand_ins.picnic.server import Fault
from tests.plans.conftest import refused

from .shopper import OWN_LOGIN, WEEK, Shopper, items

SEARCH = "pages/search-page-results"


def on_write(picnic, number, do):
    """Do something, or return a fault, as the nth write from now arrives."""
    target = len(picnic.writes) + number
    picnic.on_request = lambda path: do() if path.startswith("cart/") and len(picnic.writes) == target else None


async def test_a_proposal_shows_products_and_writes_nothing(shopper, picnic):
    plan = await shopper.act("plan_week", review=True)
    assert {item["product"]: item["packs"] for item in plan["items"]} == WEEK
    assert plan["total"] == 11.08
    assert not picnic.writes

    picnic.requests.clear()
    filled = await shopper.act("confirm_plan")
    assert (filled["status"], filled["total"]) == ("filled", 11.08)
    assert picnic.names() == WEEK
    assert picnic.requests == ["cart", "deliveries/summary", *["cart/add_product"] * len(WEEK)]


@pytest.mark.parametrize("switch", ["mixed_lines", "totals_on_lines", "replaces_tokens"])
async def test_a_second_call_sends_nothing(shopper, picnic, switch):
    setattr(picnic, switch, True)
    await shopper.act("plan_week")
    await shopper.restart()
    assert (await shopper.act("plan_week"))["status"] == "filled"
    assert picnic.names() == WEEK
    assert len(picnic.writes) == len(WEEK)


async def test_the_starter_recipes_can_all_be_bought(picnic, dated_home):
    subentry = {"subentry_type": "picnic", "title": "Picnic", "unique_id": "1", "data": OWN_LOGIN}
    picnic.recipes.clear()
    await dated_home.set_up(options={"cart": "picnic"}, subentries=[subentry])
    plan = await dated_home.act("plan_week", days=28, dinners=28, review=True)
    assert len(plan["items"]) > 60
    assert [item["name"] for item in plan["items"] if item["food"] and not item["product"]] == []


async def test_a_dinner_that_was_asked_for_is_bought_whatever_the_diet(picnic, dated_home):
    subentry = {"subentry_type": "picnic", "title": "Picnic", "unique_id": "1", "data": OWN_LOGIN}
    dated_home.write_recipe("roast", "300 g chicken breast")
    picnic.recipes.clear()
    await dated_home.set_up(options={"cart": "picnic"}, subentries=[subentry])
    await dated_home.act("plan_week", dinners=0)
    plan = await dated_home.act("swap_dinner", date=str(dated_home.today), recipe="roast")
    assert picnic.names() == {"Kipfilet": 1}
    assert plan["notes"][0].startswith("Take care")


async def test_what_is_in_the_cart_counts_and_stays(shopper, picnic):
    theirs = {"Courgette": 1, "Feta": 3, "Filterkoffie": 1}
    for name, packs in theirs.items():
        picnic.put(name, packs)
    await shopper.act("plan_week")
    assert picnic.names() == WEEK | {"Feta": 3, "Filterkoffie": 1}
    await shopper.act("cancel_plan")
    assert picnic.names() == theirs


async def test_what_is_put_in_the_cart_after_the_proposal_counts(shopper, picnic):
    await shopper.act("plan_week", review=True)
    picnic.put("Gele uien", size="2 kilo")
    await shopper.act("confirm_plan")
    assert picnic.names() == WEEK


async def test_a_request_adds_to_what_is_there(shopper, picnic):
    picnic.put("Feta")
    [item] = (await shopper.act("add_items_to_cart", text="400 g feta"))["items"]
    assert (item["status"], item["packs"], item["price"]) == ("added", 2, 4.58)
    assert picnic.names() == {"Feta": 3}


async def test_what_a_person_took_out_is_not_sent_again(shopper, picnic):
    await shopper.act("plan_week")
    picnic.put("Feta", -1)
    picnic.put("Courgette", -1)
    await shopper.act("plan_week", servings=3.9)
    assert picnic.names() == Counter(WEEK) - Counter({"Feta": 1, "Courgette": 1})


async def test_when_packs_go_missing_they_are_ours(shopper, picnic):
    await shopper.act("plan_week")
    picnic.put("Feta", 2)
    await shopper.act("plan_week")
    picnic.put("Feta", -1)
    await shopper.act("cancel_plan")
    assert picnic.names() == {"Feta": 2}


async def test_a_revision_sends_the_difference(shopper, picnic):
    await shopper.act("plan_week")
    await shopper.act("plan_week", servings=8)
    assert picnic.names() == WEEK | {"Kokosmelk": 4, "Spaghetti": 2, "Courgette": 4, "Feta": 2}
    await shopper.act("plan_week", servings=4)
    assert picnic.names() == WEEK


async def test_after_a_checkout_only_the_increase_is_sent(shopper, picnic):
    await shopper.act("plan_week")
    shopper.check_out()
    await shopper.act("plan_week")
    assert not picnic.names()
    await shopper.act("plan_week", servings=8)
    assert picnic.names() == {"Kokosmelk": 2, "Spaghetti": 1, "Courgette": 2, "Feta": 1}
    cancelled = await shopper.act("cancel_plan")
    assert not picnic.names()
    assert "already ordered" in cancelled["notes"][0]
    assert "Feta" in cancelled["notes"][0]


@pytest.mark.parametrize("in_days", [0, 2])
@pytest.mark.parametrize("proposed_first", [False, True])
async def test_what_an_open_order_holds_is_not_bought_again(shopper, picnic, proposed_first, in_days):
    if proposed_first:
        await shopper.act("plan_week", review=True)
    picnic.put("Feta")
    picnic.put("Courgette")
    shopper.check_out(in_days)
    await shopper.act("confirm_plan" if proposed_first else "plan_week")
    assert picnic.names() == Counter(WEEK) - Counter({"Feta": 1, "Courgette": 1})


async def test_an_order_for_another_plan_does_not_count(shopper, picnic):
    await shopper.act("plan_week")
    shopper.check_out()
    await shopper.act("plan_week", start=shopper.home.today + timedelta(days=7))
    assert {name: picnic.names()[name] for name in ("Feta", "Courgette", "Kokosmelk")} == {
        "Feta": 1,
        "Courgette": 2,
        "Kokosmelk": 2,
    }


async def test_a_cancelled_order_does_not_count(shopper, picnic):
    picnic.put("Feta")
    delivery = shopper.check_out()
    await shopper.act("plan_week", review=True)
    delivery.status = "CANCELLED"
    await shopper.act("plan_week")
    assert picnic.names() == WEEK


async def test_one_refused_item_fails_alone(shopper, picnic):
    on_write(picnic, 3, lambda: Fault.REFUSE)
    plan = await shopper.act("plan_week")
    assert plan["status"] == "incomplete"
    assert Counter(item["status"] for item in plan["items"]) == {"added": 5, "failed": 1}
    assert (await shopper.act("confirm_plan"))["status"] == "filled"
    assert picnic.names() == WEEK
    assert len(picnic.writes) == len(WEEK) + 1


async def test_a_write_that_hangs_after_landing_counts_once(picnic, new_home, monkeypatch):
    shopper = Shopper(new_home, picnic)
    shopper.furnish()
    picnic.recipes.clear()
    await shopper.set_up()
    await shopper.act("plan_week", review=True)
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 1)
    on_write(picnic, 2, lambda: Fault.APPLY_THEN_HANG)
    assert (await shopper.act("confirm_plan"))["status"] == "filled"
    assert picnic.names() == WEEK


async def test_the_plan_shows_progress(shopper, picnic):
    household = shopper.home.entry.runtime_data
    seen = []
    on_write(picnic, 4, lambda: seen.extend(item.status for item in household.coordinator.state.newest.items))
    await shopper.act("plan_week")
    assert seen == ["added"] * 3 + ["pending"] * 3


async def test_a_block_stops_the_fill_and_is_waited_out(shopper, picnic):
    on_write(picnic, 3, lambda: setattr(picnic, "blocked", True))
    plan = await shopper.act("plan_week")
    assert plan["status"] == "incomplete"
    assert any("11 min" in note for note in plan["notes"])
    picnic.blocked, asked = False, len(picnic.requests)
    assert (await shopper.act("confirm_plan"))["status"] == "incomplete"
    assert len(picnic.requests) == asked
    await shopper.pass_days(1 / 24)
    assert (await shopper.act("confirm_plan"))["status"] == "filled"
    assert picnic.names() == WEEK


async def test_nothing_is_added_when_nothing_fits(shopper, picnic):
    del picnic.products[picnic.product("Feta").id]
    plan = await shopper.act("plan_week")
    assert (plan["status"], items(plan)["feta"]["status"]) == ("filled", "unavailable")
    assert "nothing that fits" in items(plan)["feta"]["remark"]
    assert picnic.names().keys() == WEEK.keys() - {"Feta"}


async def test_a_failed_search_fails_only_its_item(shopper, picnic):
    picnic.on_request = lambda path: Fault.REFUSE if path == SEARCH and picnic.requests.count(SEARCH) == 1 else None
    plan = await shopper.act("plan_week")
    assert Counter(item["status"] for item in plan["items"]) == {"added": 5, "failed": 1}
    await shopper.act("confirm_plan")
    assert picnic.names() == WEEK


async def test_a_rule_comes_first_even_when_search_misses_its_product(shopper, picnic):
    halloumi = picnic.product("Halloumi")
    shopper.rules(f"products: {{feta: {{picnic: {halloumi.id}}}, spaghetti: {{picnic: s999}}}}")
    plan = await shopper.act("plan_week")
    assert items(plan)["feta"]["product"] == "Halloumi"
    assert items(plan)["spaghetti"]["product"] == "Spaghetti"
    assert "s999" in items(plan)["spaghetti"]["remark"]


async def test_the_households_product_comes_before_a_cheaper_one(shopper, picnic):
    picnic.delivered(shopper.home.today - timedelta(days=20), {"Weiland bio halfvolle melk": 1})
    await shopper.pass_days(1)
    await shopper.act("add_items_to_cart", text="2 l milk")
    assert picnic.names() == {"Weiland bio halfvolle melk": 2}
    assert SEARCH not in picnic.requests


async def test_what_the_cart_says_is_sold_out_gets_a_stand_in(shopper, picnic):
    picnic.delivered(shopper.home.today - timedelta(days=20), {"Weiland bio halfvolle melk": 1})
    await shopper.pass_days(1)
    picnic.product("Weiland bio halfvolle melk").available = False
    [item] = (await shopper.act("add_items_to_cart", text="1 l milk"))["items"]
    assert picnic.names() == {"Halfvolle melk": 1}
    assert (item["status"], item["remark"]) == ("added", "Instead of Weiland bio halfvolle melk, which is sold out.")


@pytest.mark.parametrize("capped", [True, False])
async def test_the_shops_limit_is_reported(shopper, picnic, capped):
    picnic.caps_at_max_count = capped
    picnic.product("Feta").max_count = 3
    picnic.put("Feta", 2)
    [item] = (await shopper.act("add_items_to_cart", text="400 g feta"))["items"]
    assert item["status"] == "failed"
    assert ("1 of the 2" if capped else "MAX_COUNT") in item["remark"]


async def test_a_later_week_searches_for_nothing_and_sees_new_promotions(shopper, picnic):
    picnic.product("Feta").promotion, picnic.product("Feta").reduced = "20% korting", 183
    assert items(await shopper.act("plan_week"))["feta"]["price"] == 1.83
    await shopper.have_delivered()
    picnic.product("Feta").promotion = picnic.product("Feta").reduced = None
    picnic.product("Kokosmelk").promotion = "1+1 gratis"
    await shopper.pass_days(13)
    await shopper.restart()
    picnic.requests.clear()
    plan = await shopper.act("plan_week", review=True)
    assert SEARCH not in picnic.requests
    assert (items(plan)["feta"]["price"], items(plan)["coconut milk"]["price"]) == (2.29, 1.49)


async def test_a_remembered_product_that_is_gone_is_chosen_again(shopper, picnic):
    await shopper.act("plan_week", review=True)
    feta = picnic.products.pop(picnic.product("Feta").id)
    feta.id = "s2000"
    picnic.products[feta.id] = feta
    assert (await shopper.act("confirm_plan"))["status"] == "incomplete"
    assert (await shopper.act("confirm_plan"))["status"] == "filled"
    assert picnic.names() == WEEK


async def test_a_cancel_that_fails_is_finished_later(shopper, picnic):
    await shopper.act("plan_week")
    on_write(picnic, 1, lambda: Fault.REFUSE)
    assert "still in the cart" in (await shopper.act("cancel_plan"))["notes"][0]
    assert len(picnic.names()) == 1
    await shopper.act("plan_week", dinners=0)
    assert not picnic.names()


async def test_a_cart_that_was_never_ordered_serves_the_next_plan(shopper, picnic):
    await shopper.act("plan_week")
    await shopper.pass_days(8)
    await shopper.act("plan_week")
    assert picnic.names() == WEEK


async def test_with_the_record_lost_nothing_is_sent_twice(shopper, picnic, hass_storage):
    on_write(picnic, 3, lambda: Fault.REFUSE)
    await shopper.act("plan_week")
    hass_storage["grocery_agent.cart.picnic"]["data"] = {"claims": [{}]}
    await shopper.restart()
    await shopper.act("confirm_plan")
    assert picnic.names() == WEEK


@pytest.mark.parametrize("action", ["plan_week", "confirm_plan"])
@pytest.mark.parametrize("write", range(1, 7))
async def test_a_checkout_during_the_fill(shopper, picnic, write, action):
    def check_out_and_refuse():
        shopper.check_out()
        return Fault.REFUSE

    picnic.put("Courgette")
    picnic.put("Kokosmelk")
    on_write(picnic, write, check_out_and_refuse)
    await shopper.act("plan_week")
    assert (await shopper.act(action))["status"] == "filled"
    picnic.cart += picnic.deliveries[0].orders[0].packs
    assert picnic.names() == WEEK


async def test_guests_after_the_delivery_get_the_difference(shopper, picnic):
    await shopper.cook("dal", "pasta")
    await shopper.act("confirm_plan")
    await shopper.have_delivered()
    await shopper.act("plan_week", servings=8)
    assert picnic.names() == {"Kokosmelk": 2, "Spaghetti": 1, "Courgette": 2, "Feta": 1}


async def test_a_new_avoid_rule_reaches_a_product_that_was_proposed(shopper, picnic):
    picnic.product("Spaghetti").name = "Spaghetti met ei"
    item = {"name": "spaghetti", "product": picnic.product("Spaghetti met ei").id}
    order = {"id": "1", "kind": "order", "date": "2026-08-01", "source": "picnic", "items": [item]}
    shopper.home.write("ledger.jsonl", json.dumps(order))
    assert items(await shopper.act("plan_week", review=True))["spaghetti"]["product"] == "Spaghetti met ei"
    shopper.rules("avoid: [egg]")
    with refused("proposal_changed"):
        await shopper.act("confirm_plan")
    assert (await shopper.act("confirm_plan"))["status"] == "filled"
    assert "Spaghetti met ei" not in picnic.names()


async def test_what_else_would_do(shopper):
    household = shopper.home.entry.runtime_data
    await shopper.act("plan_week", review=True)
    onion = next(item.need for item in household.coordinator.state.newest.items if item.need.food == "onion")
    offers = await household.carts["picnic"].async_alternatives(onion)
    assert {(offer.name, offer.size) for offer in offers[:2]} == {("Gele uien", "1 kilo"), ("Gele uien", "2 kilo")}
    assert await household.carts["list"].async_alternatives(onion) == ()
