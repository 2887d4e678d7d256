"""Deliveries reach the ledger, and corrections become rules."""

from datetime import timedelta

from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.setup import async_setup_component
import pytest

from custom_components.grocery_agent.const import DOMAIN
from custom_components.grocery_agent.errors import InputError
from custom_components.grocery_agent.rules.actions import async_accept_suggestion
from custom_components.grocery_agent.rules.suggestions import async_dismiss_suggestion, async_suggestions
from demo.stand_ins.picnic.account import Product
from demo.stand_ins.picnic.server import Fault

from .shopper import items

HALF_HOUR = 1 / 48


def weekly(shopper, weeks, packs):
    today = shopper.home.today
    return [shopper.picnic.delivered(today - timedelta(weeks=ago), packs) for ago in range(weeks, 0, -1)]


def bought(entry):
    return {item["name"]: (item.get("packs"), item["by"]) for item in entry["items"]}


def suggestions(shopper):
    return async_suggestions(shopper.home.entry.runtime_data.coordinator)


@pytest.fixture
def dear_feta(picnic):
    picnic.products["s3000"] = Product("s3000", "Olympos feta", "200 gram", 349)
    return picnic.products["s3000"]


def swap(picnic, ours, theirs):
    picnic.put(ours, -picnic.names()[ours])
    picnic.put(theirs)


async def test_eight_weeks_come_first_and_the_rest_slowly_each_once(new_shopper, picnic):
    deliveries = weekly(new_shopper, 14, {"Halfvolle melk": 2})
    await new_shopper.set_up()
    ledger = new_shopper.home.ledger
    assert [entry["id"] for entry in ledger()] == [f"picnic-{each.id}" for each in deliveries[6:]]
    assert ledger()[0]["items"][0].items() >= {"quantity": 2000, "unit": "ml", "price": 2.18, "by": "person"}.items()
    await new_shopper.pass_days(HALF_HOUR)
    assert len(ledger()) == 12
    await new_shopper.restart()
    await new_shopper.pass_days(HALF_HOUR)
    assert len(ledger()) == 14
    assert [picnic.requests.count(f"deliveries/{each.id}") for each in deliveries] == [1] * 14

    new_shopper.home.write("ledger.jsonl", "")
    await new_shopper.pass_days(HALF_HOUR)
    assert ledger() == []


async def test_staples_are_restocked_from_the_history(new_shopper, picnic):
    picnic.recipes.clear()
    weekly(new_shopper, 8, {"Weiland bio halfvolle melk": 3})
    await new_shopper.set_up()
    await new_shopper.act("plan_week")
    assert picnic.names()["Weiland bio halfvolle melk"] == 3
    new_shopper.check_out()
    await new_shopper.act("plan_week")
    await new_shopper.act("restock")
    assert not picnic.names()


async def test_what_was_cancelled_or_not_delivered_does_not_count(new_shopper, picnic):
    cancelled, delivery = weekly(new_shopper, 2, {"Feta": 3, "Bananen": 1, "Penne": 2})
    cancelled.status = "CANCELLED"
    delivery.status = "CURRENT"
    picnic.put("Honing")
    picnic.check_out(delivery.day).orders[-1].cancelled = True
    delivery.status = "COMPLETED"
    delivery.absent = {picnic.product("Feta").id: 1, picnic.product("Bananen").id: 1}
    delivery.replaced = {picnic.product("Penne").id: "Macaroni"}
    picnic.put("Rucola")
    new_shopper.check_out()
    await new_shopper.set_up()
    [entry] = new_shopper.home.ledger()
    assert bought(entry) == {"Feta": (2, "person"), "Macaroni": (2, "agent")}


@pytest.mark.parametrize("broken", ["deliveries/d000000002", "wallet/transactions"])
async def test_one_unreadable_answer_does_not_hold_up_the_rest(new_shopper, picnic, broken):
    weekly(new_shopper, 3, {"Feta": 1})
    picnic.on_request = lambda path: Fault.REFUSE if path == broken else None
    await new_shopper.set_up()
    assert len(new_shopper.home.ledger()) >= 2
    picnic.on_request = lambda path: None
    await new_shopper.pass_days(HALF_HOUR)
    assert len(new_shopper.home.ledger()) == 3


async def test_an_outage_is_logged_once_and_noted_on_the_plan(shopper, picnic, caplog):
    caplog.set_level("INFO", f"custom_components.{DOMAIN}")
    picnic.on_request = lambda path: Fault.REFUSE
    await shopper.pass_days(HALF_HOUR)
    await shopper.pass_days(HALF_HOUR)
    assert caplog.text.count("The deliveries of Picnic could not be read") == 1
    plan = await shopper.act("plan_week", review=True)
    assert any("could not be read" in note for note in plan["notes"])


async def test_the_ledger_tells_a_persons_choice_from_ours(shopper, picnic):
    await shopper.act("plan_week")
    picnic.put("Honing")
    picnic.put("Feta")
    await shopper.have_delivered()
    [entry] = shopper.home.ledger()
    assert [item["by"] for item in entry["items"] if item["name"] in ("Feta", "Honing")] == [
        "agent",
        "person",
        "person",
    ]


@pytest.mark.parametrize("watched", [True, False])
async def test_a_swap_for_the_same_food_is_corrected_once(shopper, picnic, dear_feta, watched):
    await shopper.act("plan_week")
    swap(picnic, "Feta", dear_feta.name)
    delivery = shopper.check_out()
    if watched:
        await shopper.pass_days(HALF_HOUR)
        assert "s3000" not in shopper.rules_text
    delivery.status = "COMPLETED"
    await shopper.pass_days(1)
    assert "s3000" in shopper.rules_text
    assert "# Olympos feta" in shopper.rules_text
    await shopper.act("plan_week")
    assert not picnic.names()
    await shopper.pass_days(20)
    assert items(await shopper.act("plan_week"))["feta"]["product"] == dear_feta.name


async def test_a_swap_for_another_food_is_suggested_and_takes_one_tap(shopper, picnic, hass):
    assert await async_setup_component(hass, "repairs", {})
    await shopper.act("plan_week")
    swap(picnic, "Feta", "Halloumi")
    picnic.put("Toiletpapier")
    await shopper.have_delivered()
    assert "halloumi" not in shopper.rules_text
    [suggestion] = suggestions(shopper)
    assert suggestion.reason == "You swapped Feta for Halloumi in the cart."

    flows = repairs_flow_manager(hass)
    form = await flows.async_init(DOMAIN, context={"issue_id": suggestion.id}, data={"issue_id": suggestion.id})
    assert (await flows.async_configure(form["flow_id"], {}))["type"] == "create_entry"
    assert "feta: halloumi" in shopper.rules_text
    assert suggestions(shopper) == []


async def test_what_is_taken_out_again_and_again_is_suggested_until_dismissed(shopper, picnic):
    async def week_without_courgettes():
        await shopper.act("plan_week")
        picnic.put("Courgette", -2)
        await shopper.have_delivered()
        await shopper.pass_days(13)
        return suggestions(shopper)

    assert await week_without_courgettes() == []
    [suggestion] = await week_without_courgettes()
    assert (suggestion.entry.rule, suggestion.entry.value) == ("always_at_home", "courgette")
    async_dismiss_suggestion(shopper.home.entry.runtime_data.coordinator, suggestion.id)
    assert await week_without_courgettes() == []


async def sold_out_and_seen(shopper, picnic, other):
    picnic.product("Feta").available = False
    await shopper.pass_days(HALF_HOUR)
    picnic.product("Feta").available = True
    swap(picnic, "Feta", other)
    await shopper.have_delivered()


async def sold_out_unseen(shopper, picnic, other):
    picnic.product("Feta").available = False
    swap(picnic, "Feta", other)
    await shopper.have_delivered()
    picnic.product("Feta").available = True


async def replaced_at_the_door(shopper, picnic, other):
    delivery = shopper.check_out()
    delivery.status, delivery.replaced = "COMPLETED", {picnic.product("Feta").id: other}
    await shopper.pass_days(1)


async def emptied_and_seen(shopper, picnic, other):
    picnic.cart.clear()
    await shopper.pass_days(HALF_HOUR)
    picnic.put(other)
    await shopper.have_delivered()


async def emptied_unseen(shopper, picnic, other):
    picnic.cart.clear()
    picnic.put(other)
    await shopper.have_delivered()


@pytest.mark.parametrize(
    "story", [sold_out_and_seen, sold_out_unseen, replaced_at_the_door, emptied_and_seen, emptied_unseen]
)
async def test_what_teaches_nothing(shopper, picnic, dear_feta, story):
    await shopper.act("plan_week")
    rules = shopper.rules_text
    await story(shopper, picnic, dear_feta.name)
    assert len(shopper.home.ledger()) == 1
    assert (shopper.rules_text, suggestions(shopper)) == (rules, [])
    if "emptied" not in story.__name__:
        await shopper.pass_days(40)
        assert items(await shopper.act("plan_week"))["feta"]["product"] == "Feta"


async def test_our_own_stand_in_teaches_nothing(shopper, picnic, dear_feta):
    picnic.product("Feta").available = False
    assert items(await shopper.act("plan_week"))["feta"]["product"] == dear_feta.name
    await shopper.have_delivered()
    picnic.product("Feta").available = True
    await shopper.pass_days(20)
    assert items(await shopper.act("plan_week"))["feta"]["product"] == "Feta"


@pytest.fixture
async def milk_drinker(new_shopper, picnic):
    picnic.recipes.clear()
    new_shopper.rules(dinners=0)
    weekly(new_shopper, 8, {"Halfvolle melk": 2, "Volkorenbrood": 1})
    await new_shopper.set_up()
    return new_shopper


async def test_a_staple_swapped_for_another_food_suggests_a_product(milk_drinker, picnic):
    await milk_drinker.act("plan_week")
    swap(picnic, "Halfvolle melk", "Haverdrink")
    await milk_drinker.have_delivered()
    [suggestion] = suggestions(milk_drinker)
    await async_accept_suggestion(milk_drinker.home.entry.runtime_data.planner, suggestion.id)
    assert picnic.product("Haverdrink").id in milk_drinker.rules_text
    with pytest.raises(InputError):
        await async_accept_suggestion(milk_drinker.home.entry.runtime_data.planner, suggestion.id)


async def test_a_staple_that_is_taken_out_stays_out_and_is_then_suggested_less_often(milk_drinker, picnic):
    for _ in range(2):
        await milk_drinker.act("plan_week")
        picnic.put("Halfvolle melk", -picnic.names()["Halfvolle melk"])
        await milk_drinker.act("restock")
        assert "Halfvolle melk" not in picnic.names()
        await milk_drinker.have_delivered()
        await milk_drinker.pass_days(6)
    [suggestion] = suggestions(milk_drinker)
    assert suggestion.entry.rule == "restock_days"
    assert suggestion.entry.value > 14
