"""Closed packs keep, opened ones spoil, and small uses wear a jar down."""

from datetime import timedelta

import pytest

from .conftest import quantities
from .test_cupboard import cook, foods, to_buy


@pytest.fixture
async def home(dated_home):
    dated_home.write("rules.yaml", "diet: any\nno_repeat_weeks: 0")
    await dated_home.set_up(starters=False)
    return dated_home


async def dinner_of(home, *ingredients):
    """Confirm a week with one dinner, today."""
    name = f"dish-{home.today}"
    home.write_recipe(name, *ingredients)
    return await cook(home, name)


async def buy(home, text):
    await home.act("add_items_to_cart", text=text)
    await home.tick()


async def shop_and_wait(home, weeks=1):
    await home.tick()
    await home.pass_days(7 * weeks)


async def import_chicken(home):
    days = (home.today - timedelta(weeks=weeks) for weeks in range(18, 0, -3))
    home.write("orders.csv", "date,name,quantity,unit\n" + "".join(f"{day},chicken breast,600,g\n" for day in days))
    await home.act("import_orders", file="orders.csv")


async def test_needs_are_added_up_and_then_listed_in_packs(home):
    for name in ("ragu", "stew", "bake"):
        home.write_recipe(name, "400 g tinned tomatoes", "25 g spaghetti", "1 egg")
    await cook(home, "ragu", "stew", "bake")
    lines = dict(await home.shopping())
    assert (lines["Tinned tomatoes"], lines["Spaghetti"]) == ("3 tins", "1 pack")
    assert lines["Eggs"] != "3×"


async def test_two_opened_halves_are_no_tin(home):
    for week in range(1, 8):
        await dinner_of(home, "200 ml coconut milk")
        assert await home.shopping() == [("Coconut milk", "1 tin")], week
        await shop_and_wait(home)


async def test_two_halves_in_one_week_are_one_tin(home):
    home.write_recipe("curry", "200 ml coconut milk")
    home.write_recipe("laksa", "200 ml coconut milk")
    await cook(home, "curry", "laksa")
    assert await home.shopping() == [("Coconut milk", "1 tin")]


async def test_a_closed_tin_keeps(home):
    await buy(home, "800 ml coconut milk")
    for _ in range(2):
        assert foods(await dinner_of(home, "200 ml coconut milk"), "items") == set()
        await shop_and_wait(home)
    assert foods(await dinner_of(home, "200 ml coconut milk"), "items") == {"coconut milk"}


@pytest.mark.parametrize(("line", "weeks"), [("100 ml white wine", 11), ("150 ml dark beer", 1)])
async def test_an_opened_bottle_spoils(home, line, weeks):
    [first] = (await dinner_of(home, line))["items"]
    await shop_and_wait(home, weeks)
    assert foods(await dinner_of(home, line), "items") == {first["food"]}


async def test_an_ingredient_without_an_amount_takes_a_little(home):
    await buy(home, "1 kg sugar")
    for line in ("10 g sugar", "sugar", "sugar", "200 g sugar"):
        assert foods(await dinner_of(home, line), "at_home") == {"sugar"}, line
        await shop_and_wait(home)


@pytest.mark.parametrize(("food", "line"), [("cumin", "1 tsp cumin"), ("flour", "2 tbsp flour")])
async def test_what_was_ticked_off_twelve_weeks_ago_is_looked_for(home, food, line):
    await dinner_of(home, line)
    await home.act("change_item", food=food, change="add")
    await shop_and_wait(home, 12)
    plan = await dinner_of(home, line)
    assert (plan["items"], foods(plan, "check")) == ([], {food})


async def test_a_speciality_that_was_bought_is_looked_for_later(home):
    await dinner_of(home, "1 tsp smoked paprika")
    await shop_and_wait(home, 12)
    plan = await dinner_of(home, "1 tsp smoked paprika")
    assert (plan["items"], foods(plan, "check")) == ([], {"smoked paprika"})


async def test_small_uses_wear_a_jar_down(home):
    await buy(home, "40 g cumin")
    at_home = []
    for _ in range(6):
        at_home.append("cumin" in foods(await dinner_of(home, "8 g cumin"), "at_home"))
        await home.pass_days(7)
    assert (at_home[0], at_home[1], at_home[-1]) == (True, True, False)


@pytest.mark.parametrize("line", ["1 lemon", "1 kg potatoes", "150 g grated cheese"])
async def test_fresh_food_that_a_dinner_took_is_not_silently_at_home(home, line):
    [first] = (await dinner_of(home, line))["items"]
    await shop_and_wait(home)
    plan = await dinner_of(home, line)
    assert (foods(plan, "items") | foods(plan, "check"), plan["at_home"]) == ({first["food"]}, [])


@pytest.mark.parametrize(
    ("line", "bought"), [("600 g chicken breast", {"chicken breast": 600}), ("2 leeks", {"leek": 2})]
)
async def test_what_a_household_buys_for_dinners_is_no_staple(home, line, bought):
    await import_chicken(home)
    home.write_recipe("stew", line)
    assert quantities(await home.act("plan_week", dinners=1)) == bought


async def test_a_dinner_that_is_added_later_takes_the_usual_chicken(home):
    await import_chicken(home)
    assert quantities(await dinner_of(home, "600 g chicken breast")) == {"chicken breast": 600}


async def test_a_week_that_is_built_by_hand_buys_no_chicken_on_top(home):
    await import_chicken(home)
    home.write_recipe("stew", "2 leeks")
    assert quantities(await cook(home, "stew")) == {"leek": 2}


@pytest.mark.parametrize(
    ("line", "text", "listed"),
    [
        ("400 g tinned tomatoes", "2 tins of tomatoes", ("Tinned tomatoes", "3 tins")),
        ("1 bunch parsley", "bosje peterselie", ("Parsley", "2 bunches")),
        ("9 eggs", "eggs", ("Eggs", "3 packs of 6")),
        ("15 g ginger", "ginger", ("Ginger", "50 g + 1 pack")),
    ],
)
async def test_a_request_joins_the_tins_or_bunches_of_its_food(home, line, text, listed):
    home.write_recipe("stew", line)
    await cook(home, "stew")
    await home.act("add_items_to_cart", text=text)
    assert await to_buy(home) == [listed]


async def test_loose_produce_is_listed_in_round_weights(home):
    home.write_recipe("stew", "234 g onions", "1 onion")
    await cook(home, "stew")
    assert await to_buy(home) == [("Onions", "400 g")]


async def test_cloves_are_added_up_across_requests(home):
    for name, cloves in (("aioli", "4"), ("pesto", "1½"), ("dal", "3"), ("ragu", "3")):
        home.write_recipe(name, f"{cloves} cloves garlic")
        await home.act("add_recipe_to_cart", recipe=name)
    [(name, amount)] = await to_buy(home)
    assert name == "Garlic"
    assert amount in ("1 bulb", "2 bulbs")


@pytest.mark.parametrize(("grams", "is_enough"), [(1000, True), (100, False)])
async def test_a_reason_agrees_with_the_list(home, grams, is_enough):
    home.write_recipe("bake", "400 g penne", "2 courgettes")
    await buy(home, f"{grams} g penne")
    plan = await home.act("plan_week", dinners=1)
    [dinner] = plan["dinners"]
    assert ("penne that you have at home" in dinner["reason"]) is is_enough
    assert ("penne" not in foods(plan, "items")) is is_enough
