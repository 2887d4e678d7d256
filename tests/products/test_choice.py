"""The order of product choice: a rule, a habit, the best buy, and a stand-in for what is sold out."""

from dataclasses import replace

import pytest

from custom_components.grocery_agent.food.need import Purpose
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH, Language
from custom_components.grocery_agent.products.choice import fitting_offers, search_terms
from custom_components.grocery_agent.rules.rules import Rules

from .offers import EATS_ANYTHING, choose, counts, need, offer

MILKS = [
    offer("Volle melk", "1 liter", 99, id="whole"),
    offer("Halfvolle melk", "1 liter", 109, id="semi"),
    offer("Weiland bio halfvolle melk", "1 liter", 159, id="organic"),
    offer("Lactosevrije halfvolle melk", "1 liter", 189, id="lactose-free"),
    offer("Haverdrink", "1 liter", 199, id="oat"),
]


def sold_out(offers, *ids):
    """Return the offers with some of them sold out."""
    return [replace(each, available=each.id not in ids) for each in offers]


@pytest.mark.parametrize(
    ("given", "chosen"),
    [
        ({}, "whole"),
        ({"usual": ["organic", "semi"]}, "organic"),
        ({"usual": ["delisted", "semi"]}, "semi"),
        ({"usual": ["organic"], "ruled": "oat"}, "oat"),
    ],
)
def test_a_rule_then_the_habit_then_the_price(given, chosen):
    choice = choose("2 l melk", MILKS, "nl", **given)
    assert (counts(choice), choice.instead_of) == ({chosen: 2}, None)


def test_nothing_fits():
    assert choose("2 uien", MILKS, "nl") is None
    assert choose("2 uien", [], "nl") is None


@pytest.mark.parametrize(
    ("gone", "usual", "chosen"),
    [
        (["organic"], ["organic"], "semi"),
        (["organic"], ["organic", "whole"], "whole"),
        (["organic", "semi", "lactose-free"], ["organic"], "whole"),
    ],
)
def test_the_nearest_stands_in_for_what_is_sold_out(gone, usual, chosen):
    choice = choose("1 l melk", sold_out(MILKS, *gone), "nl", usual=usual)
    assert (counts(choice), choice.instead_of) == ({chosen: 1}, "Weiland bio halfvolle melk")


@pytest.mark.parametrize("product", ["oat", "lactose-free"])
def test_ordinary_milk_does_not_stand_in_for_one_that_is_free_of_something(product):
    assert choose("1 l melk", sold_out(MILKS, product), "nl", ruled=product) is None


def test_a_kindred_food_stands_in_only_for_what_is_sold_out():
    penne = offer("Penne", "500 g")
    choice = choose("500 g fusilli", [offer("Fusilli", "500 g", available=False), offer("Lasagne sheets"), penne])
    assert (counts(choice), choice.instead_of) == ({"Penne": 1}, "Fusilli")
    assert choose("500 g fusilli", [penne]) is None
    assert choose("1 leek", [offer("Leeks", available=False), offer("Carrots")]) is None


def test_an_equal_of_what_is_sold_out_is_no_stand_in():
    assert choose("1 l melk", sold_out(MILKS, "whole"), "nl").instead_of is None


def test_what_is_in_the_cart_is_used_though_sold_out():
    choice = choose("1 l melk", sold_out(MILKS, "organic"), "nl", usual=["organic"], in_cart={"organic": 1})
    assert (counts(choice), choice.instead_of) == ({"organic": 1}, None)


def test_other_milk_in_the_cart_does_not_count_for_a_ruled_oat_drink():
    assert counts(choose("1 l melk", MILKS, "nl", ruled="oat", in_cart={"whole": 1})) == {"oat": 1}


@pytest.mark.parametrize(
    ("purpose", "chosen"),
    [(Purpose.DINNER, "Spinach pizza"), (Purpose.STAPLE, "Ham pizza"), (Purpose.REQUEST, "Ham pizza")],
)
@pytest.mark.parametrize("usual", [[], ["Ham pizza"]])
def test_the_diet_governs_dinners(purpose, chosen, usual):
    offers = [offer("Ham pizza", price=100), offer("Spinach pizza", price=200)]
    assert counts(choose(need("pizza", purpose=purpose), offers, rules=Rules(), usual=usual)) == {chosen: 1}


@pytest.mark.parametrize(
    ("line", "purpose", "chosen"),
    [
        ("chocolate", Purpose.DINNER, "Raisin chocolate"),
        ("chocolate", Purpose.STAPLE, "Raisin chocolate"),
        ("chocolate", Purpose.REQUEST, "Raisin chocolate"),
        ("hazelnut chocolate", Purpose.REQUEST, "Hazelnut chocolate"),
    ],
)
@pytest.mark.parametrize("ruled", [None, "Hazelnut chocolate"])
def test_avoid_governs_all_but_what_is_asked_for_by_name(line, purpose, chosen, ruled):
    offers = [offer("Hazelnut chocolate", price=100), offer("Raisin chocolate", price=200)]
    rules = Rules(avoid=frozenset({"nuts"}))
    assert counts(choose(need(line, purpose=purpose), offers, rules=rules, ruled=ruled)) == {chosen: 1}


@pytest.mark.parametrize("given", [{"ruled": "Hazelnut chocolate"}, {"usual": ["Hazelnut chocolate"]}])
def test_a_choice_names_the_own_product_that_the_rules_forbid(given):
    offers = [offer("Hazelnut chocolate"), offer("Raisin chocolate")]
    choice = choose("chocolate", offers, rules=Rules(avoid=frozenset({"nuts"})), **given)
    assert (choice.passed_over, choice.instead_of) == ("Hazelnut chocolate", None)
    assert choose("chocolate", offers, **given).passed_over is None


def test_a_near_thing_only_stands_in_or_counts_from_the_cart():
    wholemeal = offer("Wholemeal penne", "500 g")
    assert choose("500 g penne", [wholemeal]) is None
    assert choose("500 g penne", [wholemeal, offer("Penne", available=False)]).instead_of == "Penne"
    assert choose("500 g penne", [wholemeal], in_cart={wholemeal.id: 1})


def test_two_recipes_that_ask_for_opposites_rule_out_neither():
    assert choose(replace(need("2 cans tuna"), note="in water, in oil"), [offer("Tuna in oil")])


def test_the_litres_of_a_bin_bag_are_its_size_and_no_amount_to_buy():
    assert counts(choose("Müllbeutel, 60 l", [offer("Müllbeutel 60l", "10 Stück")], "de")) == {"Müllbeutel 60l": 1}


def test_fitting_offers_come_best_first():
    offers = [offer("Onion soup"), offer("Red onions", price=50), offer("Onions", price=90, available=False)]
    fitting = fitting_offers(
        need("2 onions"), offers, vocabulary=load_vocabulary(), language=ENGLISH, rules=EATS_ANYTHING
    )
    assert [each.name for each in fitting] == ["Onions", "Red onions"]


@pytest.mark.parametrize(
    ("wanted", "first"),
    [
        (need("2 carrots"), "möhre"),
        (need("pesto", wording="Frisches Pesto"), "frisches pesto"),
        (need("Blorvik"), "blorvik"),
        (need("Coca-Cola zero", purpose=Purpose.REQUEST), "coca-cola zero"),
    ],
)
def test_search_terms_are_in_the_shops_language(wanted, first):
    terms = search_terms(wanted, load_vocabulary(), Language("de"))
    assert terms[0] == first
    assert len(set(terms)) == len(terms) <= 3


def test_a_vegetarian_cheese_falls_back_to_the_plain_one():
    wanted = need("100 g vegetarian emmental")
    plain, labelled = offer("Emmental", price=100), offer("Vegetarian emmental", price=200)
    assert counts(choose(wanted, [plain, labelled], rules=Rules())) == {"Vegetarian emmental": 1}
    assert counts(choose(wanted, [plain], rules=Rules())) == {"Emmental": 1}
