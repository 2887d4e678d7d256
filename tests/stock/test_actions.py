"""Staples, ticks and order history."""

import asyncio
from datetime import timedelta

import pytest

from tests.home import BUILT_IN
from tests.plans.conftest import quantities, refused


async def import_weekly(home, *rows):
    days = [home.today - timedelta(weeks=weeks) for weeks in range(10, 0, -1)]
    home.write(
        "orders.csv", "date,name,quantity,unit,price\n" + "".join(f"{day},{row}\n" for day in days for row in rows)
    )
    return await home.act("import_orders", file="orders.csv")


async def test_a_weekly_staple_joins_the_plan_with_a_reason_and_a_price(home):
    await import_weekly(home, "milk,2,l,2.38")
    assert home.entity("sensor.running_low").state == "1"
    plan = await home.act("plan_week")
    milk = next(item for item in plan["items"] if item["food"] == "milk")
    assert (milk["quantity"], milk["unit"], milk["price"], plan["total"]) == (2000, "ml", 2.38, 2.38)
    assert "7 days" in milk["reason"]
    assert home.entity("sensor.running_low").state == "0"
    assert (await home.act("restock"))["items"] == []


async def test_staples_count_towards_the_budget_of_a_first_plan(home):
    await import_weekly(home, "milk,2,l,60")
    home.write("rules.yaml", "budget: 50")
    assert any("budget" in note for note in (await home.act("plan_week"))["notes"])


async def test_importing_twice_counts_once_and_a_deleted_line_stays_deleted(home):
    assert await import_weekly(home, "milk,2,l,2.38", "milk,2,l,2.38") == {
        "orders": 10,
        "items": 20,
        "already_known": 0,
    }
    ledger = home.folder / "ledger.jsonl"
    ledger.write_text("".join(ledger.read_text().splitlines(keepends=True)[1:]))
    await home.restart()
    assert await home.act("import_orders", file="orders.csv") == {"orders": 0, "items": 0, "already_known": 20}
    assert len(home.ledger()) == 19


async def test_restock_adds_once_and_not_what_was_taken_out(home):
    await import_weekly(home, "milk,2,l,2.38")
    await asyncio.gather(home.act("restock"), home.act("restock"))
    assert await home.shopping() == [("Milk", "2 l")]
    assert (await home.act("get_plan"))["status"] == "idle"
    await home.call("todo.remove_item", BUILT_IN, item="Milk")
    assert (await home.act("restock"))["items"] == []
    await home.act("restock", foods=["milk"])
    assert await home.shopping() == [("Milk", "2 l")]
    with refused("no_staple"):
        await home.act("restock", foods="caviar")


async def test_what_the_household_says_counts(home):
    await import_weekly(home, "milk,2,l,2.38")
    await home.act("plan_week", review=True)
    await home.act("set_stock", food="melk", level="enough")
    await home.act("set_stock", food="butter", level="out")
    assert {"milk", "butter"} & set(quantities(await home.act("confirm_plan"))) == {"butter"}

    await home.act("set_stock", food="honey", level="out")
    assert {"milk", "butter", "honey"} & set(quantities(await home.act("plan_week"))) == {"butter", "honey"}
    assert {item["food"]: item["verdict"] for item in (await home.act("get_stock"))["items"]}["milk"] != "add"


async def test_a_new_staple_rule_revises_a_confirmed_plan_but_its_own_groceries_do_not(home):
    await import_weekly(home, "milk,2,l,2.38")
    plan = await home.act("plan_week")
    await home.tick()
    assert await home.act("plan_week") == plan
    home.write("rules.yaml", "restock_days: {yoghurt: 6}")
    assert set(quantities(await home.act("plan_week"))) == {*quantities(plan), "yoghurt"}
    assert list(dict(await home.shopping())) == ["Yoghurt"]


async def test_what_is_at_home_is_taken_off_and_can_be_asked_for(dated_home):
    home = dated_home
    for name in ("pilaf", "biryani"):
        home.write_recipe(name, "3 onions", "200 g rice")
    home.write("orders.csv", "date,name,quantity,unit\n2027-01-06,onions,2,count\n2027-01-06,rice,1,kg\n")
    await home.set_up()
    await home.act("import_orders", file="orders.csv")
    plan = await home.act("plan_week", dinners=2)
    assert quantities(plan) == {"onion": 4}
    assert [question["food"] for question in plan["at_home"]] == ["rice"]

    plan = await home.act("change_item", food="rice", change="add")
    assert (quantities(plan), plan["at_home"]) == ({"onion": 4, "rice": 400}, [])


async def test_a_tick_is_a_purchase_and_unticking_retracts_it(home):
    await home.act("plan_week")
    await home.call("todo.add_item", BUILT_IN, item="Milk", description="2 l")
    await home.tick("Milk", "Onions")
    items = [entry["items"][0] for entry in home.ledger()]
    assert [(item["quantity"], item["unit"], item["by"]) for item in items] == [
        (4, "count", "agent"),
        (2000, "ml", "person"),
    ]

    await home.call("todo.update_item", BUILT_IN, item="Onions", status="needs_action")
    assert len(home.ledger()) == 1
    await home.act("cancel_plan")
    assert await home.shopping() == []


async def test_a_line_that_comes_back_later_or_by_our_hand_retracts_nothing(home):
    await home.act("add_items_to_cart", text="pears, milk")
    await home.tick()
    await home.act("add_items_to_cart", text="pears ")
    assert await home.shopping() == [("Pears", "")]
    assert [line["summary"] for line in await home.lines(status="completed")] == ["Milk"]
    await home.pass_days(5)
    await home.call("todo.update_item", BUILT_IN, item="Milk", status="needs_action")
    await home.restart()
    assert len(home.ledger()) == 2


async def cook_rice(home, grams):
    home.write_recipe("pilaf", f"{grams} g rice")
    await home.act("plan_week", dinners=0, review=True)
    return quantities(await home.act("swap_dinner", date=home.today, recipe="pilaf"))["rice"]


async def test_rice_that_falls_just_short_is_listed_in_full(home):
    await home.act("add_items_to_cart", text="275 g rice")
    await home.tick()
    assert await cook_rice(home, 300) == 300


@pytest.mark.parametrize(("grams", "listed"), [(600, 1000), (1600, 1600)])
async def test_a_staple_that_is_bought_for_dinners_counts_towards_them(home, grams, listed):
    await import_weekly(home, "rice,1,kg,2")
    assert await cook_rice(home, grams) == listed


async def test_packs_and_pieces_on_one_line_say_which_is_which(home):
    plan = await home.act("plan_week", dinners=3)
    await home.act("add_items_to_cart", text="3 packs of onions")
    assert ("Onions", "3 + 3 packs") in await home.shopping()
    reason = next(item["reason"] for item in plan["items"] if item["food"] == "onion")
    assert reason == "for {}, {} and {}".format(*(dinner["title"] for dinner in plan["dinners"]))


async def test_a_reason_owns_up_to_a_later_purchase_for_a_recipe(home):
    await import_weekly(home, "leeks,2,count,1")
    await home.act("add_recipe_to_cart", recipe="leek")
    await home.tick()
    [leek] = [item for item in (await home.act("get_stock"))["items"] if item["food"] == "leek"]
    assert leek["last_bought"] == "2027-01-07"
    assert leek["reason"].endswith("last bought 7 days ago, apart from what was for recipes")


@pytest.mark.parametrize("ticked", [False, True])
async def test_a_plan_does_not_count_on_what_a_requested_recipe_takes(home, ticked):
    await home.act("add_recipe_to_cart", recipe="pumpkin")
    if ticked:
        await home.pass_days(2)
        await home.tick()
    await home.act("plan_week", dinners=0, review=True)
    plan = await home.act("swap_dinner", date=home.today, recipe="pumpkin")
    assert (quantities(plan)["pumpkin"], plan["at_home"]) == (2, [])
