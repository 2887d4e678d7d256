"""From a need to whole packs."""

import pytest

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.need import Purpose
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.products.offer import Packs
from custom_components.grocery_agent.products.packs.coverage import uncovered

from .offers import choose, counts, need, offer


@pytest.mark.parametrize(
    ("line", "name", "size", "packs"),
    [
        ("2,3 l melk", "Halfvolle melk", "1 liter", 3),
        ("5 teentjes knoflook", "Knoflook", "2 stuks", 1),
        ("20 g koriander", "Koriander", "15 gram", 2),
        ("425 g kikkererwten", "Kikkererwten", "400 gram", 1),
        ("450 g kikkererwten", "Kikkererwten", "400 gram", 2),
        ("20 l melk", "Halfvolle melk", "1 liter", 20),
        ("7 eieren", "Eieren", "6 stuks", 2),
        ("21 eieren", "Eieren", "10 stuks", 3),
        ("3 uien", "Uien", "1 kilo", 1),
        ("900 g courgette", "Courgette", "1 stuk", 3),
        ("3 preien", "Prei", None, 3),
        ("4 uien", "Uien", None, 1),
        ("500 g yoghurt", "Volle yoghurt", "4 x 125 gram", 1),
        ("20 g koriander", "Koriander", "1 bosje", 1),
        ("12 radijsjes", "Radijs", "1 bosje", 1),
        ("6 bosuien", "Bosui", "1 bos", 1),
        ("3 stengels bleekselderij", "Bleekselderij", "1 stuk", 1),
        ("10 sperziebonen", "Sperziebonen", "250 gram", 1),
        ("30 amandelen", "Amandelen", "200 gram", 1),
        ("200 g zwoerdjes", "Zwoerdjes", "3-4 pers", 1),
        ("1,5 l groentebouillon", "Groentebouillon", "140 gram", 1),
        ("1,5 l groentebouillon", "Groentebouillonblokjes", "6 stuks", 1),
        ("1 l groentebouillon", "Groentebouillon", "400 ml", 3),
        ("1 kippenbouillonblokje", "Bouillon kip", "8 stuks", 1),
        ("150 g ontbijtspek", "Ontbijtspek", "2-pack", 1),
        ("1 kg rijst", "Rijst 500 g", None, 2),
        ("2 kipfilets", "Kipfilet", "1 stuk (ca. 400 gram)", 1),
    ],
)
def test_packs_of_one_product(line, name, size, packs):
    assert counts(choose(line, [offer(name, size)], "nl")) == {name: packs}


def test_sizes_are_mixed_for_the_lowest_cost():
    offers = [offer("Rice", "1 kg", 200, id="large"), offer("Rice", "500 g", 120, id="small")]
    choice = choose("1.4 kg rice", offers)
    assert counts(choice) == {"large": 1, "small": 1}
    assert choice.price_cents == 320


def test_different_kinds_are_not_mixed():
    assert counts(choose("750 g pasta", [offer("Penne", "500 g", 100), offer("Fusilli", "250 g", 70)])) == {"Penne": 2}


def test_a_promotion_can_make_the_dearer_product_cheaper():
    offers = [offer("Rice", "500 g", 100, id="plain"), offer("Rice", "500 g", 150, id="deal", promotion="1+1 free")]
    assert counts(choose("1 kg rice", offers)) == {"deal": 2}
    assert counts(choose("500 g rice", offers)) == {"plain": 1}


@pytest.mark.parametrize(("price", "chosen"), [(148, "small"), (75, "sack")])
def test_a_sack_of_something_perishable_has_to_save_more_than_cents(price, chosen):
    offers = [offer("Carrots", "500 g", 150, id="small"), offer("Carrots", "5 kg", price, id="sack")]
    assert counts(choose("400 g carrots", offers)) == {chosen: 1}


def test_what_keeps_is_bought_at_the_lowest_cost():
    offers = [offer("Rice", "500 g", 150, id="small"), offer("Rice", "5 kg", 148, id="sack")]
    assert counts(choose("400 g rice", offers)) == {"sack": 1}


def test_the_cart_counts_and_only_the_rest_is_added():
    offers = [offer("Milk", "1 l", 100, id="cheap"), offer("Organic milk", "1 l", 180, id="theirs")]
    assert counts(choose("1 l milk", offers, in_cart={"theirs": 3})) == {"theirs": 1}
    assert counts(choose("3 l milk", offers, in_cart={"theirs": 1})) == {"theirs": 1, "cheap": 2}
    assert counts(choose("3 l milk", offers, in_cart={"cheap": 1}, usual=["theirs"])) == {"theirs": 2, "cheap": 1}


def test_the_shops_limit_sends_the_rest_to_another_product():
    offers = [offer("Milk", "1 l", 100, id="cheap", max_count=2), offer("Milk", "1 l", 150, id="dear")]
    assert counts(choose("3 l milk", offers)) == {"cheap": 2, "dear": 1}


@pytest.mark.parametrize(("limit", "packs"), [(50, 50), (None, 99)])
def test_more_than_can_be_bought_is_marked_short(limit, packs):
    offers = [offer("Rice", "1 kg", id="large", max_count=limit), offer("Rice", "500 g", max_count=limit)]
    choice = choose(need("rice", amount=Amount(1e9, BaseUnit.GRAM)), offers)
    assert (counts(choice), choice.short) == ({"large": packs}, True)


def test_whole_packs_are_of_an_ordinary_size():
    offers = [offer("Milk", "200 ml", 40, id="small"), offer("Milk", "1 l", 100, id="litre")]
    assert counts(choose(need("milk", packs=3, purpose=Purpose.STAPLE), offers)) == {"litre": 3}
    assert counts(choose("milk", offers)) == {"litre": 1}


def test_packs_add_to_an_amount():
    assert counts(choose(need("1.5 l milk", packs=2), [offer("Milk", "1 l")])) == {"Milk": 4}
    assert choose(need("1.5 l milk", packs=2), [offer("Milk", "1 l", max_count=3)]).short


def test_a_number_asked_for_counts_packs():
    assert counts(choose(need("12 milk", purpose=Purpose.REQUEST), [offer("Milk", "1 l")])) == {"Milk": 12}


def test_a_single_pack_competes_with_a_multipack():
    offers = [offer("Toothpaste", "3 pieces", 900, id="three"), offer("Toothpaste", "75 ml", 200, id="one")]
    assert counts(choose(need("1 toothpaste", purpose=Purpose.REQUEST), offers)) == {"one": 1}


def test_an_unknown_price_is_the_last_resort():
    unpriced = offer("Rice", "1 kg", None, id="unpriced")
    assert counts(choose("1 kg rice", [unpriced, offer("Rice", "1 kg", 900)])) == {"Rice": 1}
    assert choose("1 kg rice", [unpriced]).price_cents is None


def test_a_limit_of_none_at_all_is_sold_out():
    assert choose("1 kg rice", [offer("Rice", "1 kg", max_count=0)]) is None


def test_packs_in_the_cart_hold_as_much_as_packs_that_are_chosen():
    cubes = Packs(offer("Vegetable stock cubes", "2 pieces"), 1)
    assert uncovered(need("1.5 l vegetable stock"), [cubes], load_vocabulary()).amount.quantity == 500
