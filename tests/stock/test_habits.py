"""What the agent makes of a household's own shopping, through the actions."""

from datetime import timedelta

import pytest

from tests.home import BUILT_IN
from tests.plans.conftest import quantities, recipes


def every(days, row, *, last, times=8):
    return [(last + days * round_, row) for round_ in range(times)]


async def import_rows(home, *lists):
    """Import rows of a name, a quantity and a unit, each with how many days ago it was bought."""
    rows = "".join(f"{home.today - timedelta(days)},{row}\n" for rows in lists for days, row in rows)
    home.write("orders.csv", f"date,name,quantity,unit\n{rows}")
    await home.act("import_orders", file="orders.csv")


async def stock(home, field):
    return {item["food"] or item["name"]: item[field] for item in (await home.act("get_stock"))["items"]}


async def test_clockwork_of_six_fourteen_and_forty_two_days(home):
    due = every(6, "milk,2,l", last=8), every(14, "margarine,1,", last=15), every(42, "ontbijtkoek,1,", last=43)
    await import_rows(home, *due, every(14, "coffee,1,", last=2), every(42, "toilet paper,1,", last=10))
    assert {item["food"]: item["reason"] for item in (await home.act("restock"))["items"]} == {
        "milk": "about every 6 days, last bought 8 days ago",
        "margarine": "about every 14 days, last bought 15 days ago",
        "gingerbread": "about every 6 weeks, last bought 43 days ago",
    }


async def test_a_reason_says_why_something_is_added_early(home):
    await import_rows(home, every(14, "coffee,1,", last=5))
    (coffee,) = (await home.act("restock", days=14))["items"]
    assert coffee["reason"] == "about every 14 days, last bought 5 days ago, probably gone in 9 days"


async def test_a_reason_claims_no_rhythm_where_there_is_none(home):
    await import_rows(home, [(days, "crisps,1,") for days in (12, 14, 45, 50, 68)])
    assert await stock(home, "reason") == {"crisps": "bought 5 times in 10 weeks, last bought 12 days ago"}


async def test_drink_tobacco_and_medicines_are_known_by_brand_or_strength(home):
    asked = ("Heineken 6x33cl", "Marlboro Red", "Nurofen", "Zorblax 12% vol", "Quaxitol 20 mg")
    await import_rows(home, *(every(7, f"{name},1,", last=7) for name in (*asked, "Jever Fun 0.0", "Zorblax vol 1kg")))
    restocked = await home.act("restock")
    assert len(restocked["items"]) == 2
    assert ["never added" in item["reason"] for item in restocked["ask"]] == [True] * len(asked)


@pytest.mark.parametrize(("due", "other"), [("glass cleaner", "toilet cleaner"), ("barbecue sauce", "soy sauce")])
async def test_different_things_with_one_word_in_common_each_keep_their_rhythm(home, due, other):
    await import_rows(home, every(28, f"{due},1,", last=27), every(28, f"{other},1,", last=13))
    assert await stock(home, "verdict") == {due: "add", other: "skip"}


async def test_a_speciality_at_home_does_not_stand_in_for_the_plain_food(dated_home):
    dated_home.write_recipe("pilau", "300 g rice", "1 tbsp vinegar", "50 g sugar", "1 tsp cumin", "100 g mushrooms")
    await dated_home.set_up()
    bought = ("risotto rice,1,kg", "balsamic vinegar,500,ml", "brown sugar,1,kg", "cumin,1,", "chestnut mushrooms,1,kg")
    await import_rows(dated_home, [(1, row) for row in bought])
    plan = await dated_home.act("plan_week")
    assert (quantities(plan).keys(), {item["food"] for item in plan["check"]}) == ({"rice"}, {"vinegar", "sugar"})
    assert {item["food"] for item in plan["at_home"]} == {"cumin", "mushroom"}


async def test_what_an_export_shows_was_bought_for_dinners_is_no_staple(dated_home):
    home = dated_home
    home.write("rules.yaml", "no_repeat_weeks: 0")
    home.write_recipe("pie", "150 g feta", "100 ml milk")
    await home.set_up()
    for _ in range(4):
        await home.act("plan_week")
        await import_rows(home, [(0, "feta,200,g"), (0, "milk,2,l")])
        await home.call("todo.remove_item", BUILT_IN, item=[line["uid"] for line in await home.lines()])
        await home.pass_days(7)
    assert await stock(home, "every_days") == {"feta": None, "milk": 7}


@pytest.mark.parametrize("vegetable", ["fennel", "leek"])
async def test_what_a_person_typed_on_the_list_is_preferred(home, vegetable):
    await home.call("todo.add_item", BUILT_IN, item=f"2 {vegetable}")
    (dinner,) = (await home.act("plan_week", dinners=1))["dinners"]
    assert dinner["recipe"] == vegetable
    assert "on the list" in dinner["reason"]


async def test_what_is_only_on_the_list_is_not_called_bought(home):
    await import_rows(home, every(7, "milk,2,l", last=7))
    await home.act("restock")
    assert await stock(home, "last_bought") == {"milk": str(home.today - timedelta(7))}
    await home.act("add_items_to_cart", text="2 courgettes")
    (courgettes,) = (await home.act("plan_week", dinners=1))["at_home"]
    assert courgettes["reason"] == "about 2 to spare with what is on the list or on its way"


@pytest.mark.parametrize("word", ["italian", "Sichuan", "frühling"])
async def test_a_quota_or_avoid_can_name_a_style_a_cuisine_or_a_tag(home, word):
    head = "title: Italiaanse bonen\ncuisine: Sichuan\ntags: [dinner, Frühling]"
    home.write("recipes/odd.md", f"---\n{head}\n---\n## Ingredients\n- 1 onion\n")
    await home.act("rate_dinner", recipe="odd", rating=3)
    home.write("rules.yaml", f"quotas: {{{word}: {{min: 1}}}}")
    assert "odd" in recipes(await home.act("plan_week", review=True))
    home.write("rules.yaml", f"avoid: [{word}]")
    assert "odd" not in recipes(await home.act("plan_week", review=True))


async def test_the_country_gives_the_hemisphere_when_no_location_is_set(dated_home):
    await dated_home.hass.config.async_update(country="AU", latitude=52.37)
    dated_home.write_recipe("winter", "1 onion", tags="dinner, winter")
    dated_home.write_recipe("summer", "1 onion", tags="dinner, summer")
    await dated_home.set_up()
    assert recipes(await dated_home.act("plan_week", dinners=1)) == ["summer"]


async def test_a_recipe_that_is_asked_for_every_week_makes_no_staples(home):
    for _ in range(4):
        await home.act("add_recipe_to_cart", recipe="leek")
        await home.act("add_items_to_cart", text="2 onions")
        await home.tick()
        await home.pass_days(7)
    bought = {(item["food"], item.get("for_recipe", False)) for entry in home.ledger() for item in entry["items"]}
    assert bought == {("leek", True), ("onion", False)}
    assert [item["food"] for item in (await home.act("restock"))["items"]] == ["onion"]
