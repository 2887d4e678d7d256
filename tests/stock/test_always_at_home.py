"""A staple that the household always has."""

import pytest

from tests.plans.conftest import quantities

from .test_actions import import_weekly


def mentioned(response):
    return {each["food"] or each["name"] for each in (*response["items"], *response["ask"])}


@pytest.mark.parametrize(
    ("row", "word"),
    [
        ("milk,2,l,2.38", "milk"),
        ("semi-skimmed milk,2,l,2.38", "milk"),
        ("olive oil,500,ml,5", "olive oil"),
        ("salt,500,g,1", "salt"),
        ("red wine,750,ml,6", "red wine"),
        ("Zorblat,1,,2", "zorblat"),
    ],
)
async def test_it_is_neither_bought_nor_asked_about(home, row, word):
    await import_weekly(home, row)
    await home.act("add_rule", rule="always_at_home", value=word)
    (item,) = (await home.act("get_stock"))["items"]
    assert (item["verdict"], item["reason"].startswith("always at home")) == ("skip", True)
    assert mentioned(await home.act("restock")) == set()
    assert mentioned(await home.act("plan_week", dinners=0)) == set()


@pytest.mark.parametrize("row", ["milk,2,l,2.38", "olive oil,500,ml,5", "Zorblat Ultra 3-in-1,1,,2"])
async def test_saying_so_of_a_plans_item_holds_next_week(home, row):
    await import_weekly(home, row)
    (item,) = (await home.act("plan_week", dinners=0))["items"]
    await home.act("change_item", food=item["name"], change="at_home", for_good=True)
    await home.pass_days(7)
    assert mentioned(await home.act("plan_week", dinners=0)) == set()


async def test_a_proposal_follows_the_rule(home):
    await import_weekly(home, "milk,2,l,2.38")
    assert "milk" in quantities(await home.act("plan_week", review=True))
    await home.act("add_rule", rule="always_at_home", value="milk")
    assert "milk" not in quantities(await home.act("get_plan"))
    await home.act("remove_rule", rule="always_at_home", subject="milk")
    assert "milk" in quantities(await home.act("get_plan"))


@pytest.mark.parametrize("level", ["low", "out"])
async def test_a_report_buys_it(home, level):
    await import_weekly(home, "milk,2,l,2.38")
    home.write("rules.yaml", "always_at_home: [milk]")
    await home.act("set_stock", food="milk", level=level)
    assert quantities(await home.act("restock")) == {"milk": 2000}


async def test_naming_it_buys_it(home):
    await import_weekly(home, "milk,2,l,2.38")
    home.write("rules.yaml", "always_at_home: [milk]")
    assert quantities(await home.act("restock", foods=["milk"])) == {"milk": 2000}


@pytest.mark.parametrize("rule", ["restock_days: {rice: 6}", "keep_packs: {rice: 2}"])
async def test_a_rule_to_buy_it_still_holds(home, rule):
    home.write("rules.yaml", f"always_at_home: [rice]\n{rule}")
    assert "rice" in quantities(await home.act("restock"))


@pytest.mark.parametrize("row", ["olive oil,500,ml,5", "sparkling water,6,l,3", "mineral water,6,l,3"])
async def test_the_defaults_do_not_stop_the_oil_and_bottled_water_that_a_household_buys(home, row):
    await import_weekly(home, row)
    assert len((await home.act("restock"))["items"]) == 1
