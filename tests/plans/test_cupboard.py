"""What a dinner takes a little of is looked for in the cupboard, and not bought."""

from datetime import timedelta

import pytest

from tests.fridge import FRIDGE
from tests.home import BUILT_IN

from .conftest import as_listed
from .cookbooks import VOCABULARY

CHECK = "Check the cupboard"
CUPBOARD = {"cider vinegar", "chilli flakes", "sugar"}
ALWAYS_AT_HOME = {"salt", "black pepper", "water", "oil", "olive oil", "sunflower oil", "vegetable oil"}


@pytest.fixture
async def home(dated_home):
    dated_home.write_recipe("slaw", "2 carrots", "1 tbsp cider vinegar", "1 pinch chilli flakes", "3 g sugar")
    dated_home.write_recipe("soup", "2 leeks")
    await dated_home.set_up(starters=False)
    return dated_home


@pytest.fixture
async def plan(home):
    return await cook(home, "slaw")


async def cook(home, *recipes):
    """Confirm a week of exactly these dinners, from today."""
    await home.act("plan_week", start=home.today, dinners=0, review=True)
    for day, recipe in enumerate(recipes):
        await home.act("swap_dinner", date=home.today + timedelta(days=day), recipe=recipe)
    return await home.act("confirm_plan")


async def next_week(home):
    await home.pass_days(7)
    return await cook(home, "slaw")


def foods(plan, part):
    return {each["food"] for each in plan[part]}


async def named(home, entity_id=BUILT_IN):
    """Return the foods on the open cupboard line, of which there is at most one."""
    lines = [description for name, description in await home.shopping(entity_id) if name == CHECK]
    assert len(lines) <= 1
    return {name.lower() for line in lines for name in line.split(", ")}


async def to_buy(home):
    return [line for line in await home.shopping() if line[0] != CHECK]


async def set_status(home, status):
    await home.call("todo.update_item", BUILT_IN, item=CHECK, status=status)


async def test_spoons_and_pinches_are_one_line_that_names_them(home, plan):
    assert (foods(plan, "items"), foods(plan, "check")) == ({"carrot"}, CUPBOARD)
    assert (plan["at_home"], plan["ask"]) == ([], [])
    assert await named(home) == CUPBOARD
    assert await to_buy(home) == [("Carrots", "2")]


async def test_another_list_gets_the_line_too(dated_home, fridge):
    dated_home.write_recipe("slaw", "2 carrots", "3 g sugar")
    await dated_home.set_up(options={"cart": FRIDGE})
    await cook(dated_home, "slaw")
    assert await dated_home.shopping(FRIDGE) == [("Carrots", "2"), (CHECK, "Sugar")]
    await dated_home.tick(CHECK, entity_id=FRIDGE)
    assert (dated_home.ledger(), (await dated_home.act("get_plan"))["check"]) == ([], [])


async def test_a_speciality_with_no_record_is_bought(home):
    home.write_recipe("salad", "1 tbsp sherry vinegar", "1 tsp smoked paprika", "1 tsp cumin")
    plan = await cook(home, "salad")
    assert foods(plan, "check") == {"cumin"}
    assert await to_buy(home) == [("Sherry vinegar", "1 bottle"), ("Smoked paprika", "1 jar")]


async def test_more_than_a_little_is_bought(home):
    home.write_recipe("pizza", "900 g flour")
    plan = await cook(home, "pizza")
    assert (foods(plan, "items"), plan["check"]) == ({"flour"}, [])


@pytest.mark.parametrize("restart", [False, True])
async def test_a_tick_is_no_purchase_and_is_remembered(home, plan, restart):
    await home.tick(CHECK)
    if restart:
        await home.restart()
    assert home.ledger() == []
    assert (await home.act("confirm_plan"))["check"] == []
    assert await home.shopping() == [("Carrots", "2")]

    second = await next_week(home)
    assert (foods(second, "at_home"), await named(home)) == (CUPBOARD, set())
    assert foods(second, "items") == {"carrot"}


async def test_a_tick_does_not_last_for_ever(home, plan):
    await home.tick()
    await home.pass_days(26 * 7)
    assert foods(await cook(home, "slaw"), "check") == CUPBOARD


async def test_unticking_takes_the_answer_back(home, plan):
    await set_status(home, "completed")
    await set_status(home, "needs_action")
    assert foods(await home.act("get_plan"), "check") == await named(home) == CUPBOARD
    assert foods(await next_week(home), "check") == CUPBOARD
    assert home.ledger() == []


async def test_a_second_tick_changes_nothing(home, plan):
    await set_status(home, "completed")
    once = await home.act("get_plan")
    await set_status(home, "completed")
    assert (await home.act("get_plan"), home.ledger()) == (once, [])
    assert len(await home.lines(status="completed")) == 1


async def test_clearing_the_ticked_line_keeps_the_answer(home, plan):
    await home.tick(CHECK)
    await home.call("todo.remove_completed_items", BUILT_IN)
    assert (await home.act("confirm_plan"))["check"] == []
    assert await named(home) == set()
    assert foods(await next_week(home), "at_home") == CUPBOARD


async def test_a_later_dinner_asks_only_for_what_is_new(home, plan):
    home.write_recipe("dal", "1 tsp cumin", "1 tsp sugar")
    await home.tick(CHECK)
    await home.act("swap_dinner", date=home.today + timedelta(days=1), recipe="dal")
    assert await named(home) == {"cumin"}


async def test_a_deleted_line_stays_away_and_is_no_answer(home, plan):
    await home.call("todo.remove_item", BUILT_IN, item=CHECK)
    await home.restart()
    await home.act("confirm_plan")
    assert (await home.shopping(), home.ledger()) == ([("Carrots", "2")], [])
    assert foods(await next_week(home), "check") == await named(home) == CUPBOARD


async def test_a_new_question_brings_a_deleted_line_back(home, plan):
    home.write_recipe("dal", "1 tsp cumin")
    await home.call("todo.remove_item", BUILT_IN, item=CHECK)
    await home.act("swap_dinner", date=home.today + timedelta(days=1), recipe="dal")
    assert "cumin" in await named(home)


async def test_a_line_that_nobody_answered_makes_way_for_next_weeks(home, plan):
    await next_week(home)
    assert [len(text.split(", ")) for name, text in await home.shopping() if name == CHECK] == [len(CUPBOARD)]


@pytest.mark.parametrize("taps", [1, 2])
async def test_add_buys_one_and_is_remembered(home, plan, taps):
    for _ in range(taps):
        plan = await home.act("change_item", food="cider vinegar", change="add")
    assert foods(plan, "check") == await named(home) == CUPBOARD - {"cider vinegar"}
    assert await to_buy(home) == [("Carrots", "2"), ("Cider vinegar", "1 bottle")]
    await home.tick("Cider vinegar")
    assert foods(await next_week(home), "at_home") == {"cider vinegar"}


@pytest.mark.parametrize("taps", [1, 2])
async def test_at_home_takes_one_off_and_is_remembered(home, plan, taps):
    for _ in range(taps):
        plan = await home.act("change_item", food="sugar", change="at_home")
    assert foods(plan, "check") == await named(home) == CUPBOARD - {"sugar"}
    assert (await to_buy(home), home.ledger()) == ([("Carrots", "2")], [])
    await home.restart()
    assert foods(await next_week(home), "at_home") == {"sugar"}


async def test_what_is_missing_can_be_bought_after_the_tick(home, plan):
    await home.tick(CHECK)
    await home.act("change_item", food="cider vinegar", change="add")
    assert await home.shopping() == [("Carrots", "2"), ("Cider vinegar", "1 bottle")]


@pytest.mark.parametrize("change", ["add", "at_home"])
async def test_the_line_goes_with_its_last_food(home, plan, change):
    for food in sorted(CUPBOARD):
        plan = await home.act("change_item", food=food, change=change)
    assert plan["check"] == []
    assert CHECK not in dict(await home.shopping())


@pytest.mark.parametrize("change", ["add", "at_home"])
@pytest.mark.parametrize("taps", [1, 2])
async def test_one_undo_takes_an_answer_back(home, plan, change, taps):
    for _ in range(taps):
        await home.act("change_item", food="sugar", change=change)
    await home.act("undo")
    assert as_listed(await home.act("get_plan")) == await home.shopping() == as_listed(plan)
    assert foods(await next_week(home), "check") == CUPBOARD


async def test_undoing_the_plan_takes_the_line_off(home, plan):
    await home.act("undo")
    assert await home.shopping() == []


async def test_undo_leaves_a_tick_as_it_is(home, plan):
    await home.act("change_item", food="sugar", change="add")
    await home.tick(CHECK)
    await home.act("undo")
    assert foods(await home.act("get_plan"), "check") == await named(home) == {"sugar"}
    assert await to_buy(home) == [("Carrots", "2")]


async def test_the_line_goes_with_a_cancelled_plan_and_comes_back_with_it(home, plan):
    assert (await home.act("cancel_plan"))["check"] == []
    assert await home.shopping() == []
    await home.act("undo")
    assert await home.shopping() == as_listed(plan)


async def test_the_line_goes_with_its_dinner(home, plan):
    await home.act("swap_dinner", date=home.today, recipe="soup")
    assert await home.shopping() == [("Leeks", "2")]


async def test_three_german_names_for_stock_are_one_line(dated_home):
    home = dated_home
    await home.hass.config.async_update(country="DE", language="de")
    for name, stock in (("suppe", "1 l Brühe"), ("eintopf", "2 Brühwürfel"), ("risotto", "750 ml Gemüsebrühe")):
        home.write_recipe(name, stock, "2 Zwiebeln", "3 g Zucker")
    await home.set_up(starters=False)
    plan = await cook(home, "suppe", "eintopf", "risotto")
    assert (foods(plan, "items"), foods(plan, "check")) == ({"onion"}, {"vegetable stock", "sugar"})
    [shopping_list] = home.hass.states.async_entity_ids("todo")
    assert len(await home.shopping(shopping_list)) == 2

    await home.act("change_item", food="Gemüsebrühe", change="add")
    [amount] = [amount for name, amount in await home.shopping(shopping_list) if "brüh" in name.lower()]
    assert "Würfel" in amount


async def test_an_american_list_has_american_words_and_cans(dated_home):
    home = dated_home
    await home.hass.config.async_update(country="US", unit_system="us_customary")
    home.write_recipe(
        "chili", "1 bunch cilantro", "1 tbsp cornstarch", "2 tbsp tomato paste", "1 (28 oz) can diced tomatoes"
    )
    await home.set_up(starters=False)
    await cook(home, "chili")
    lines = dict(await home.shopping())
    assert (lines.pop(CHECK), lines.pop("Cilantro")) == ("Cornstarch", "1 bunch")
    assert "can" in lines.pop("Tomato paste")
    [amount] = lines.values()
    assert "can" in amount
    await home.act("add_items_to_cart", text="cilantro")
    assert [line for line in await home.shopping() if line[0] in ("Cilantro", "Coriander")] == [
        ("Cilantro", "2 bunches")
    ]


@pytest.mark.parametrize("ticks", [True, False])
async def test_every_ingredient_is_bought_checked_or_at_home(dated_home, ticks):
    home = dated_home
    await home.set_up()
    for week in range(1, 7):
        plan = await home.act("plan_week", start=home.today)
        bought, check, at_home = (foods(plan, part) for part in ("items", "check", "at_home"))
        needed = set()
        for dinner in plan["dinners"]:
            needed |= foods(await home.act("get_recipe", recipe=dinner["recipe"]), "ingredients")
        assert len(needed) > 10
        # Basmati will do for rice.
        sourced = bought | check | at_home
        unsourced = {food for food in needed if not any(VOCABULARY.is_a(kind, food) for kind in sourced)}
        assert unsourced - ALWAYS_AT_HOME == set(), week
        assert len(bought) + len(check) + len(at_home) == len(sourced), week
        assert not needed & foods(plan, "ask"), week
        assert len(await named(home)) >= len(check), week
        if ticks:
            assert await home.shopping() == as_listed(plan), week
            assert week < 4 or len(plan["ask"]) <= 5, week
            await home.tick()
        await home.pass_days(7)


async def test_enough_for_a_spoonful_is_not_enough_for_a_cake(home, plan):
    await home.pass_days(1)
    await home.tick(CHECK)
    home.write_recipe("cake", "900 g sugar")
    await home.pass_days(6)
    assert foods(await cook(home, "cake"), "check") == {"sugar"}


@pytest.mark.parametrize(("line", "listed"), [("1 tsp sugar", set()), ("900 g sugar", {"sugar"})])
async def test_an_answer_covers_a_later_dinner_only_if_that_takes_a_little(home, plan, line, listed):
    await home.act("change_item", food="sugar", change="at_home")
    home.write_recipe("cake", line)
    plan = await home.act("swap_dinner", date=home.today + timedelta(days=2), recipe="cake")
    assert foods(plan, "items") - {"carrot"} == listed


async def test_running_out_lists_what_a_plan_counted_on(home, plan):
    await home.tick(CHECK)
    assert "sugar" in foods(await next_week(home), "at_home")
    await home.act("set_stock", food="sugar", level="out")
    assert ("Sugar", "1 pack") in await home.shopping()


async def test_buying_a_food_takes_back_that_there_was_enough(home, plan):
    await home.tick(CHECK)
    await home.act("change_item", food="sugar", change="add")
    assert "sugar" not in foods(await next_week(home), "at_home")


async def test_a_food_that_was_deleted_from_the_line_stays_unanswered(home, plan):
    await home.call("todo.update_item", BUILT_IN, item=CHECK, description="Cider vinegar, Chilli flakes")
    await home.tick(CHECK)
    assert foods(await next_week(home), "at_home") == CUPBOARD - {"sugar"}
