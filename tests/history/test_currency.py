"""Prices keep their currency when Home Assistant's changes."""

from datetime import timedelta
import json

import pytest

from tests.plans.conftest import write_cookbook
from tests.stock.test_actions import import_weekly


@pytest.fixture
async def home(dated_home):
    write_cookbook(dated_home)
    await dated_home.set_up()
    return dated_home


def milk_line(day, price, **fields):
    item = {"name": "milk", "quantity": 2, "unit": "l", "price": price}
    return json.dumps({"kind": "order", "date": str(day), "items": [item], **fields}) + "\n"


def write_weekly(home, **fields):
    text = "".join(milk_line(home.today - timedelta(weeks=weeks), 2.38, **fields) for weeks in range(10, 0, -1))
    home.write("ledger.jsonl", text)
    return text


async def proposed_total(home):
    plan = await home.act("plan_week", review=True)
    return plan["total"], plan["currency"]


async def test_an_imported_price_counts_only_in_its_own_currency(home):
    await import_weekly(home, "milk,2,l,60")
    home.write("rules.yaml", "budget: 50")
    await home.hass.config.async_update(currency="INR")
    plan = await home.act("plan_week")
    assert plan["total"] is None
    assert not any("budget" in note for note in plan["notes"])
    assert {line["currency"] for line in home.ledger()} == {"EUR"}


@pytest.mark.parametrize(("currency", "total"), [("INR", None), ("EUR", 2.38)])
async def test_lines_without_a_currency_keep_the_one_that_the_household_had(home, currency, total):
    text = write_weekly(home)
    for each in ("INR", currency):
        await home.hass.config.async_update(currency=each)
        await home.restart()
    assert await proposed_total(home) == (total, currency)
    assert (home.folder / "ledger.jsonl").read_text() == text


async def test_a_line_typed_after_the_change_is_in_the_new_currency(home):
    text = write_weekly(home)
    await home.hass.config.async_update(currency="INR")
    await home.pass_days(1)
    await home.pass_days(1)
    home.write("ledger.jsonl", text + milk_line(home.today, 130))
    await home.pass_days(7)
    assert await proposed_total(home) == (130, "INR")


async def test_old_orders_imported_after_the_change_are_in_the_new_currency(home):
    await home.hass.config.async_update(currency="INR")
    await import_weekly(home, "milk,2,l,130")
    assert await proposed_total(home) == (130, "INR")


@pytest.mark.parametrize(("written", "total"), [("eur", 2.38), ("CHF", None), ("€", 2.38), ({"own": 1}, 2.38)])
async def test_a_line_may_name_its_currency(home, written, total):
    write_weekly(home, currency=written)
    assert await proposed_total(home) == (total, "EUR")


async def test_a_plans_estimates_do_not_pass_for_the_new_currency(home):
    await import_weekly(home, "milk,2,l,2.38")
    assert (await home.act("plan_week"))["total"] == 2.38
    await home.hass.config.async_update(currency="INR")
    await home.tick("Onions", "Onion")
    sensor = home.entity("sensor.plan_total")
    assert (sensor.state, sensor.attributes["unit_of_measurement"]) != ("2.38", "INR")
    assert (await home.act("get_plan"))["total"] is None
    assert home.entity("sensor.plan_total").state == "unknown"
