"""A list line names something that a shop in that country sells."""

import re

import pytest

from custom_components.grocery_agent.food.amounts.units import LENGTHS, PACK_UNITS, Kind, units_of
from custom_components.grocery_agent.food.lines.parser import parse_items
from custom_components.grocery_agent.food.vocabulary.food import Form
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import LANGUAGES, load_words

from .test_shopping_lines import DE, EN, NL, listed

BRITISH = re.compile(
    r"\b(tinned|chilli(es)?|sweetcorn|courgettes?|aubergines?|prawns?|mince|soya|yoghurt|wholemeal|crisps|beetroots?"
    r"|rocket|stock|savoury|maize|linseed|gelatine|sweets|nappy|\w+iser|\w*colour\w*)\b"
)


@pytest.mark.parametrize(
    ("language", "line", "country", "said"),
    [
        (EN, "30 litre bin liners", None, "Bin bags 30 l"),
        (NL, "vuilniszakken 20 liter", None, "Vuilniszakken 20 l"),
        (DE, "35 l Müllbeutel", None, "Müllbeutel 35 l"),
        (EN, "40 l potting compost", None, "Potting compost 40 l"),
        (EN, "13 gallon trash bags", "US", "Trash bags 13 gal"),
        (EN, "10 lb cat litter", "US", "Cat litter 10 lb"),
    ],
)
def test_goods_keep_their_measure(language, line, country, said):
    assert listed(line, language, country=country) == said


@pytest.mark.parametrize(
    ("language", "line", "said"),
    [
        (NL, "3 sneetjes witbrood", "Witbrood 1 stuk"),
        (NL, "2 el gember", "Gember 50 g"),
        (DE, "1 EL Ingwer, gerieben", "Ingwer 50 g"),
        (EN, "1 egg white", "Eggs 1 pack"),
        (DE, "1 Eigelb", "Eier 1 Packung"),
        (EN, "1 tortilla", "Tortillas 1 pack"),
        (EN, "80 g potatoes", "Potato 1"),
        (NL, "60 g ui", "Ui 1"),
        (EN, "400 g potatoes", "Potatoes 400 g"),
        (EN, "2 cups cooked chicken", "Rotisserie chicken 1"),
        (EN, "1.8 kg whole chicken", "Whole chicken 1.8 kg"),
    ],
)
def test_a_little_is_the_least_that_is_sold(language, line, said):
    assert listed(line, language, in_packs=True) == said


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_can_write_every_container(language):
    containers = {load_vocabulary().packaging(food).container for food in load_vocabulary()} - {None}
    written = containers | PACK_UNITS | {"bulb", "head"} | units_of(Kind.PORTION) - LENGTHS
    assert written - load_words(language, "lines")["units"].keys() == set()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("2 cans refrigerated biscuits", "Biscuits 2 cans"),
        ("4 cookies", "Cookies 1 pack"),
        ("1/2 cup grits", "Grits 1 pack"),
        ("1 cup cornmeal", "Cornmeal 1 pack"),
        ("1/4 cup half-and-half", "Half-and-half 1 carton"),
        ("2 cans (8 oz) tomato sauce", "Tomato sauce 2 cans of 8 oz"),
        ("1 cup marinara", "Pasta sauce 1 jar"),
        ("2 cans green chiles", "Canned green chiles 2 cans"),
        ("1/2 cup frozen corn", "Frozen corn 1 bag"),
        ("2 cups whole milk", "Whole milk 1 carton"),
        ("1/2 cup heavy cream", "Heavy cream 1 carton"),
        ("1 cup beef broth", "Beef broth 1 carton"),
    ],
)
def test_an_american_recipe_keeps_its_words(line, said):
    assert listed(line, EN, country="US", in_packs=True) == said


@pytest.mark.parametrize(
    ("country", "foods"),
    [
        ("US", ["buttermilk biscuit", "crisps", "half cream", "hominy grits"]),
        ("GB", ["biscuit", "oven chips", "single cream", "polenta"]),
    ],
)
def test_a_word_means_what_it_does_in_the_country(country, foods):
    items = parse_items("biscuits, chips, half-and-half, grits", load_vocabulary().in_country(country), EN)
    assert [item.food for item in items] == foods


def test_no_american_name_has_a_british_word():
    vocabulary = load_vocabulary().in_country("US")
    foods = {vocabulary.in_form(food, form) for food in vocabulary for form in Form} | set(vocabulary)
    assert sorted(name for food in foods for name in vocabulary.country.names(food, EN) if BRITISH.search(name)) == []
