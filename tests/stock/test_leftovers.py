"""What is probably still at home."""

from dataclasses import replace

import pytest

from custom_components.grocery_agent.history.purchase import StockLevel
from custom_components.grocery_agent.stock.leftovers import at_home

from .purchases import TODAY, ago, bought, every, grams, millilitres, pieces, said, stock_inputs, used


def left(*purchases, on=TODAY, **fields):
    return {key: leftover.amount for key, leftover in at_home(stock_inputs(*purchases, **fields), on).items()}


def test_nothing_is_at_home_without_a_purchase():
    assert left(uses=[used("rice", 3, grams(300))]) == {}


@pytest.mark.parametrize("for_recipe", [True, False])
def test_the_rest_of_last_weeks_rice(for_recipe):
    rice = bought("rice", 7, amount=grams(1000), packs=1, for_recipe=for_recipe)
    leftover = at_home(stock_inputs(rice, uses=[used("rice", 9, grams(300)), used("rice", 5, grams(300))]), TODAY)[
        "rice"
    ]
    assert (leftover.amount, leftover.reason) == (grams(700), "probably about 700 g at home, bought 7 days ago")


def test_a_later_dinner_has_first_claim():
    assert left(bought("rice", 7, amount=grams(500)), uses=[used("rice", -3, grams(480))]) == {}


def test_ticking_off_a_spoonful_buys_a_jar():
    found = left(bought("cumin", 60, amount=grams(4), for_recipe=True), uses=[used("cumin", 58, grams(4))])
    assert found["cumin"].quantity > 20


def test_unmeasured_use_takes_a_pinch_of_a_spice_and_a_pack_of_anything_else():
    history = [bought("cumin", 9, amount=grams(40)), bought("rice", 9, amount=grams(500))]
    assert left(*history, uses=[used("cumin", 3, None), used("rice", 3, None)]) == {"cumin": grams(38)}


def test_onions_are_counted():
    assert left(bought("onion", 1, amount=pieces(2))) == {"onion": pieces(2)}


def test_what_will_have_spoilt_is_not_counted_on():
    milk = bought("milk", 1, amount=millilitres(1000), for_recipe=True)
    assert "milk" in left(milk)
    assert left(milk, on=ago(-14)) == {}


def test_an_order_counts_if_it_comes_within_the_week():
    rice = bought("rice", -7, amount=grams(500), packs=1, for_recipe=True)
    assert left(rice) == {}
    assert left(bought("feta", -2, amount=grams(200), packs=1)) == {"feta": grams(200)}
    assert at_home(stock_inputs(rice), ago(-7))["rice"].reason.endswith("on its way")


def test_an_opened_tin_is_gone():
    tins = bought("tinned tomato", 9, amount=grams(1200), packs=3, for_recipe=True)
    assert left(tins, uses=[used("tinned tomato", 7, grams(500))]) == {"tinned tomato": grams(400)}


def test_what_the_household_eats_by_itself_is_not_left_over():
    milk, eggs = bought("milk", 1, amount=millilitres(2000)), every(7, "egg", last=3, amount=pieces(10))
    assert left(milk, eggs, bought("rice", 120, amount=grams(1000))) == {}


def test_a_slow_staple_is_partly_left():
    assert left(every(40, "rice", last=4, amount=grams(1000))) == {"rice": grams(750)}


def test_a_variety_will_do_for_the_plain_food_but_not_the_reverse():
    found = left(bought("basmati rice", 7, amount=grams(1000)), uses=[used("rice", 3, grams(300))])
    assert found == {"basmati rice": grams(700), "rice": grams(700)}
    assert "basmati rice" not in left(bought("rice", 7, amount=grams(1000)))


@pytest.mark.parametrize("level", ["low", "out"])
def test_a_report_empties_the_shelf_until_the_next_purchase(level):
    old, report = bought("rice", 9, amount=grams(1000), for_recipe=True), said("rice", level, 5)
    assert left(old, said=report) == {}
    assert left(old, bought("rice", 5, amount=grams(500)), said=report) == {"rice": grams(500)}


def test_a_report_after_that_days_purchase_stands():
    rice = bought("rice", 0, amount=grams(500))
    assert left(rice, said={"rice": stock_inputs(rice).report("rice", "rice", "rice", StockLevel.OUT)}) == {}


def test_enough_holds_for_a_while_or_until_a_dinner_takes_some():
    assert left(said=said("rice", "enough", 5)) == {"rice": None}
    assert left(said=said("leek", "enough", 50)) == {}
    assert left(said=said("leek", "enough", 5), uses=[used("leek", 2, grams(300))]) == {}
    assert left(said=said("rice", "enough", 5), uses=[used("rice", 2, grams(300))]) == {"rice": grams(700)}


def test_a_variety_that_the_rules_forbid_does_not_stand_in():
    assert "rice" not in left(bought("basmati rice", 7, amount=grams(1000)), avoid=frozenset({"basmati rice"}))
    assert "stock" not in left(bought("chicken stock", 1, amount=millilitres(1000), for_recipe=True))


def test_loose_fruit_and_vegetables_of_no_stated_size_are_single_pieces():
    assert left(bought("onion", 1, packs=3)) == {"onion": pieces(3)}


def test_an_unknown_item_of_unknown_size_is_not_counted_on():
    assert left(bought("thing", 1)) == {}


def test_what_was_ticked_off_after_its_dinner_was_eaten_all_the_same():
    pumpkin = bought("pumpkin", 19, amount=pieces(1), for_recipe=True)
    assert left(pumpkin, uses=[used("pumpkin", 31, pieces(1), planned=True)]) == {}
    assert left(pumpkin, uses=[used("pumpkin", 35, pieces(1), planned=True)]) == {"pumpkin": pieces(1)}


def test_a_cut_pumpkin_does_not_keep():
    pumpkins = bought("pumpkin", 19, amount=pieces(2), for_recipe=True)
    assert left(pumpkins, uses=[used("pumpkin", 18, pieces(0.5))]) == {"pumpkin": pieces(1)}


def test_groceries_do_not_come_back_when_their_dinners_are_forgotten():
    assert left(bought("rice", 100, amount=grams(500), packs=1, for_recipe=True)) == {}


def test_a_reason_has_the_households_units():
    known = replace(stock_inputs(bought("rice", 7, amount=grams(340))), metric=False)
    assert at_home(known, TODAY)["rice"].reason.startswith("probably about 12 oz")


def test_a_cut_pumpkin_that_was_bought_by_weight_does_not_keep():
    pumpkin = bought("pumpkin", 19, amount=grams(1000), packs=1)
    assert left(pumpkin, uses=[used("pumpkin", 18, grams(300))]) == {}


def test_a_ticked_line_may_have_been_a_net_but_only_a_past_dinner_shows_it():
    onions = bought("onion", 7, amount=pieces(2), for_recipe=True)
    [rest] = at_home(stock_inputs(onions, uses=[used("onion", 5, pieces(2))]), TODAY).values()
    assert (rest.amount, rest.sure) == (grams(500), 0)
    assert left(onions, on=ago(-3), uses=[used("onion", -1, pieces(2))]) == {}


def test_spoons_of_lemon_were_bought_as_a_lemon():
    assert left(bought("lemon", 1, amount=millilitres(15), for_recipe=True)) == {"lemon": pieces(1)}
