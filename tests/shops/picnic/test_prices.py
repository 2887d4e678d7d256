"""Picnic in a comparison, and in the price memory."""

from datetime import timedelta

from pytest_homeassistant_custom_component.common import async_capture_events


async def test_a_comparison_writes_nothing_and_knows_no_fees(shopper, picnic):
    comparison = await shopper.act("compare_shops", recipe="pasta")

    [quote] = comparison["shops"]
    assert (comparison["recommended"], quote["found"], quote["fees"], quote["total"]) == ("picnic", 4, None, None)
    assert not picnic.writes
    assert quote["subtotal"] == (await shopper.act("add_recipe_to_cart", recipe="pasta"))["total"]


async def test_a_regular_on_promotion_is_announced_without_any_shopping(new_shopper, picnic):
    for weeks_ago in (3, 2, 1):
        picnic.delivered(new_shopper.home.today - timedelta(weeks=weeks_ago), {"Kokosmelk": 2})
    await new_shopper.set_up()
    changes = async_capture_events(new_shopper.home.hass, "state_changed")
    picnic.product("Kokosmelk").promotion = picnic.product("Feta").promotion = "1+1 gratis"

    for _ in range(3):
        await new_shopper.pass_days(1)

    [event] = [each.data["new_state"] for each in changes if each.data["entity_id"] == "event.grocery_agent_bargain"]
    assert {"product": "Kokosmelk", "packs": 2, "currency": "EUR"}.items() <= event.attributes.items()
    assert event.attributes["usual_price"] == picnic.product("Kokosmelk").price / 100


async def test_picnic_is_in_euros_whatever_home_assistants_currency(new_shopper, picnic):
    home = new_shopper.home
    await home.hass.config.async_update(currency="INR")
    picnic.delivered(home.today - timedelta(weeks=1), {"Kokosmelk": 2})
    await new_shopper.set_up()
    home.write("orders.csv", f"date,name,quantity,unit,price\n{home.today - timedelta(weeks=30)},feta,200,g,300\n")
    await home.act("import_orders", file="orders.csv")
    assert {line["source"]: line["currency"] for line in home.ledger()} == {"picnic": "EUR", "csv": "INR"}

    plan = await home.act("plan_week")
    assert plan["total"] < 300
    sensor = home.entity("sensor.plan_total")
    assert (float(sensor.state), sensor.attributes["unit_of_measurement"]) == (plan["total"], "EUR")
    assert plan["currency"] == "EUR"
