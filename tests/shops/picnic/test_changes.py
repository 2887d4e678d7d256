"""Queries, removals, repeats and undo at a shop with a cart of products."""

import asyncio

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.grocery_agent.const import DOMAIN
from tests.fridge import FRIDGE, FridgeList
from tests.home import THURSDAY
from tests.plans.conftest import refused, statuses
from tests.shops.picnic.shopper import WEEK, items


async def test_a_query_takes_nothing_out_after_an_edit_to_the_file(shopper, picnic):
    await shopper.act("plan_week")
    shopper.rules("avoid: [feta]")
    for query in ("get_recipes", "get_plan", "get_stock", "get_rules", "get_photos"):
        await shopper.act(query)
    assert picnic.names() == WEEK


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("cancel_plan", {}),
        ("skip_dinner", {"date": "2027-01-07"}),
        ("plan_week", {"servings": 12}),
        ("plan_week", {"shop": "list"}),
        ("add_items_to_cart", {"text": "feta, 2 lemons"}),
        ("remove_items", {"text": "feta, leek, 400 ml coconut milk"}),
        ("add_rule", {"rule": "avoid", "value": "feta"}),
    ],
)
async def test_each_product_that_changed_is_named_and_undo_puts_it_right(shopper, picnic, action, fields):
    picnic.put("Prei", 2)
    plan, before = await shopper.act("plan_week"), picnic.names()
    await shopper.act(action, **fields)
    changed = (before - picnic.names()) + (picnic.names() - before)
    assert changed
    assert [name for name in changed if name not in " ".join(shopper.home.changes)] == []
    await shopper.restart()
    await shopper.act("undo")
    assert (picnic.names(), await shopper.act("get_plan"), await shopper.home.shopping()) == (before, plan, [])
    await shopper.act("cancel_plan")
    assert picnic.names() == {"Prei": 2}


async def test_an_order_stays_and_it_says_so(shopper, picnic):
    await shopper.act("plan_week")
    shopper.check_out()
    assert "already ordered" in (await shopper.act("undo"))["notes"][0]
    assert not picnic.names()


@pytest.mark.parametrize("by_action", [False, True])
async def test_an_item_that_is_taken_out_leaves_the_total_until_it_is_asked_for_again(shopper, picnic, by_action):
    plan = await shopper.act("plan_week")
    if by_action:
        await shopper.act("remove_items", text="feta")
    else:
        picnic.put("Feta", -1)
    await shopper.pass_days(1)
    without = await shopper.act("confirm_plan")
    assert (statuses(without)["feta"], "Feta" in picnic.names()) == ("removed", False)
    assert without["total"] == pytest.approx(plan["total"] - items(plan)["feta"]["price"])
    assert (await shopper.act("change_item", food="feta", change="add"))["total"] == plan["total"]
    assert picnic.names() == WEEK
    await shopper.act("undo")
    assert "Feta" not in picnic.names()


async def test_sending_a_comparison_sends_it_once_or_refuses(shopper, picnic):
    async def compare(**fields):
        send = (await shopper.act("compare_shops", **fields))["send"]
        assert shopper.home.changes == []
        return lambda: shopper.act(send["action"], **send["data"], shop="picnic")

    send = await compare(recipe="dal")
    await compare(text="feta")
    shopper.home.write_recipe("dal", "9 lemons")
    with refused("stale_comparison"):
        await send()
    await shopper.act("plan_week", review=True, shop="list")
    send = await compare()
    await shopper.act("cancel_plan")
    with refused("no_plan_starting"):
        await send()
    await shopper.act("plan_week", review=True, shop="list")
    with refused("stale_revision"):
        await send()
    assert not picnic.names()

    for fields in ({"text": "2 leeks"}, {}):
        send = await compare(**fields)
        await send()
        sent = picnic.names()
        await shopper.restart()
        await send()
        assert (picnic.names(), shopper.home.changes) == (sent, [])
    assert sent.keys() > {"Prei", "Feta"}


async def test_deliveries_are_read_while_another_cart_is_being_filled(new_shopper, picnic):
    home, fridge = new_shopper.home, await FridgeList().hang_up(new_shopper.home.hass)
    await new_shopper.set_up()
    home.hass.config_entries.async_update_entry(home.entry, options={"cart": FRIDGE})
    await new_shopper.settle()
    reached, go_on = fridge.pause(1)
    adding = asyncio.create_task(home.act("add_items_to_cart", text="candles"))
    await reached.wait()
    picnic.put("Feta")
    new_shopper.check_out(0).status = "COMPLETED"
    await home.act("plan_week", shop="picnic")
    go_on.set()
    await adding
    assert "Feta" in [item["name"] for entry in home.ledger() for item in entry["items"]]


async def test_the_built_in_list_takes_over_when_the_shop_is_deleted(shopper, picnic):
    home = shopper.home
    await shopper.act("plan_week", dinners=1)
    in_cart = picnic.names()
    home.hass.config_entries.async_remove_subentry(home.entry, next(iter(home.entry.subentries)))
    await shopper.settle()
    assert ir.async_get(home.hass).async_get_issue(DOMAIN, "cart_gone")
    plan = await shopper.act("plan_week", dinners=2)
    await shopper.act("add_items_to_cart", text="candles")
    assert (plan["status"], plan["shop"], picnic.names()) == ("filled", "list", in_cart)
    assert 1 < len(await home.shopping()) <= len(plan["items"])


async def test_a_wrong_clock_does_not_make_our_packs_the_households(shopper, picnic):
    await shopper.act("plan_week")
    await shopper.pass_days(70)
    await shopper.restart()
    shopper.home.freezer.move_to(THURSDAY)
    await shopper.restart()
    await shopper.act("cancel_plan")
    assert not picnic.names()


async def test_a_new_plan_takes_out_our_packs_that_were_never_ordered(shopper, picnic):
    picnic.put("Courgette")
    await shopper.act("plan_week")
    await shopper.act("add_items_to_cart", text="2 lemons")
    picnic.put("Feta")
    await shopper.pass_days(8)
    before = picnic.names()
    await shopper.cook("dal")
    for _ in range(2):
        await shopper.act("confirm_plan")
        assert picnic.names() == {name: WEEK[name] for name in list(WEEK)[:3]} | {
            "Courgette": 1,
            "Feta": 1,
            "Citroen": 2,
        }
        await shopper.act("undo")
        assert picnic.names() == before


async def test_a_pack_that_is_taken_out_leaves_the_total(shopper, picnic):
    plan = await shopper.act("plan_week")
    await shopper.act("remove_items", text="1 courgette")
    item = items(await shopper.act("get_plan"))["courgette"]
    assert (item["packs"], item["price"]) == (1, items(plan)["courgette"]["price"] / 2)
    assert "part of it" in item["remark"]
