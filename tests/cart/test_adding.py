"""Adding once for each request id, and taking things out."""

import asyncio

import pytest

from tests.fridge import FRIDGE
from tests.plans.conftest import (
    as_listed,
    fridge,  # noqa: F401
    refused,
    statuses,
    write_cookbook,
)

CALLS = [
    ("add_items_to_cart", {"text": "2 leeks, 3 limes"}),
    ("add_recipe_to_cart", {"recipe": "leek"}),
    ("restock", {}),
]


@pytest.fixture
async def home(dated_home, fridge):  # noqa: F811
    write_cookbook(dated_home)
    dated_home.write("rules.yaml", "restock_days: {milk: 3, coffee: 3}")
    await dated_home.set_up(options={"cart": FRIDGE})
    return dated_home


@pytest.mark.parametrize(("action", "fields"), CALLS)
async def test_one_request_id_counts_once(home, action, fields):
    first, second = await asyncio.gather(*(home.act(action, **fields, request_id="tap") for _ in range(2)))
    assert {first["repeated"], second["repeated"]} == {False, True}
    await home.restart()
    assert (await home.act(action, **fields, request_id="tap"))["items"] == first["items"]
    assert (home.changes, await home.shopping(FRIDGE)) == ([], as_listed(first))
    await home.tick(entity_id=FRIDGE)
    await home.pass_days(9)
    await home.act(action, **fields, request_id="tap")
    assert await home.shopping(FRIDGE) == []


@pytest.mark.parametrize("applied", [False, True])
@pytest.mark.parametrize(("action", "fields"), CALLS)
async def test_a_repeat_sends_only_what_is_missing(home, fridge, action, fields, applied):  # noqa: F811
    fridge.fail(2, applied=applied, go_down=True)
    assert "failed" in statuses(await home.act(action, **fields, request_id="tap")).values()
    fridge.recover()
    await home.restart()
    again = await home.act(action, **fields, request_id="tap")
    assert (set(statuses(again).values()), await home.shopping(FRIDGE)) == ({"added"}, as_listed(again))


async def test_a_request_id_is_for_one_thing(home):
    await home.act("add_items_to_cart", text="2 leeks", request_id="tap")
    with refused("request_id_taken"):
        await home.act("add_items_to_cart", text="milk", request_id="tap")
    await home.act("add_items_to_cart", text="2 leeks", request_id="another")
    assert await home.shopping(FRIDGE) == [("Leeks", "4")]


async def test_asking_for_what_a_plan_has_on_the_list_shows_that_more_is_wanted(home):
    await home.act("plan_week")
    await home.act("add_items_to_cart", text="onions")
    assert home.changes == ["Changed in Fridge: Onions (4 + 1 pack) instead of Onions (4)."]
    await home.act("cancel_plan")
    assert await home.shopping(FRIDGE) == [("Onions", "")]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("onions", {"Onions": None}),
        ("Zwiebeln und Kerzen, candles", {"Onions": None, "candles": None}),
        ("all the onions and 2 lemons", {"Onions": None, "6 lemons": None, "4 lemons": ""}),
        ("1 tin of chopped tomatoes", {"Chopped tomatoes": "2 tins"}),
        ("1 wine", {"Wine": "2×"}),
        ("2 onions", {"Onions": "4"}),
        ("5 onions", {"Onions": "1"}),
        ("9 onions", {"Onions": None}),
        ("200 g butter", {"butter": "300 g"}),
        ("yoghurt", {"Yoghurt": None}),
        ("milk, coconut", {"Milk": None}),
    ],
)
async def test_removing_takes_off_what_is_named_and_can_be_undone(home, text, left):
    theirs = {"butter": "500 g", "Yoghurt": "vanilla", "Chopped tomatoes": "3 tins"}
    for name, description in (dict.fromkeys(("candles", "coconut milk", "6 lemons"), "") | theirs).items():
        await home.call("todo.add_item", FRIDGE, item=name, description=description)
    plan = await home.act("plan_week")
    await home.act("add_items_to_cart", text="2 onions, 3 bottles of wine")
    before = dict(await home.shopping(FRIDGE))
    await home.act("remove_items", text=text)
    await home.act("confirm_plan")
    assert dict(await home.shopping(FRIDGE)) == {name: one for name, one in (before | left).items() if one is not None}
    await home.restart()
    await home.act("undo")
    assert (dict(await home.shopping(FRIDGE)), await home.act("get_plan"), home.ledger()) == (before, plan, [])
    await home.act("cancel_plan")
    assert dict(await home.shopping(FRIDGE))["Onions"] == "2"


async def test_removing_names_what_is_not_there_and_refuses_to_guess(home):
    await home.act("add_items_to_cart", text="cheddar, feta, 2 limes")
    assert await home.act("remove_items", text="limes, soap") == {
        "removed": ["Limes"],
        "notes": ["Not in Fridge: Soap."],
    }
    with refused("several_in_cart"):
        await home.act("remove_items", text="cheese")
    await home.act("add_items_to_cart", text="3 packs of butter")
    with refused("other_measure"):
        await home.act("remove_items", text="feta, 100 g butter")
    assert len(await home.shopping(FRIDGE)) == 3


async def test_an_amount_comes_off_a_persons_line_and_ours_and_both_come_back(home):
    await home.call("todo.add_item", FRIDGE, item="Onions", description="1")
    await home.act("plan_week", dinners=3)
    before = await home.shopping(FRIDGE)
    await home.act("remove_items", text="2 onions")
    assert [amount for name, amount in await home.shopping(FRIDGE) if "Onion" in name] == ["1"]
    await home.act("undo")
    assert await home.shopping(FRIDGE) == before


async def test_an_item_that_a_person_deletes_shows_as_taken_out_and_can_be_put_back(home):
    home.write("orders.csv", "date,name,quantity,unit,price\n2026-06-01,onions,4,count,2.00\n")
    await home.act("import_orders", file="orders.csv")
    assert (await home.act("plan_week"))["total"] == 2
    for _ in range(2):
        await home.call("todo.remove_item", FRIDGE, item="Onions")
        plan = await home.act("swap_dinner", date="2027-01-10")
        assert (statuses(plan)["onion"], plan["total"]) == ("removed", None)
        assert home.entity("sensor.plan").attributes["removed"] == 1
        assert statuses(await home.act("change_item", food="onion", change="add"))["onion"] == "added"
        assert ("Onions", "4") in await home.shopping(FRIDGE)
    await home.act("undo")
    assert "Onions" not in dict(await home.shopping(FRIDGE))
