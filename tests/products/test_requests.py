"""Every word of a person's request counts."""

from types import SimpleNamespace

import pytest

from custom_components.grocery_agent.cart.asked import needs_for_text
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import language_of
from custom_components.grocery_agent.products.choice import lacking_words

from .offers import choose, counts, offer

# A request, the product that answers it, a cheaper one that does not, and the words that this one lacks.
CASES = [
    ("nl", "luiers maat 5", "Luiers maat 5 11-16 kg 22 stuks", "Luiers maat 3 5-9 kg 5 stuks", "maat 5"),
    ("nl", "luiers, maat 4", "Luiers maat 4", "Luiers maat 4+", "maat 4"),
    ("de", "2 Packungen Windeln Gr. 4", "Windeln Größe 4", "Windeln Gr.5, 4 x 20", "Gr 4"),
    ("de", "Kaffeefilter Größe 4", "Filtertüten 1x4 80 Stück", "Filtertüten 1x6 40 Stück", "Größe 4"),
    ("nl", "toiletpapier 4 laags", "Toiletpapier 4-laags", "Toiletpapier 3 laags 4 rollen", "4 laags"),
    ("de", "Milch, 1,5%", "Milch 1,5%", "Milch 3,5% 1,5l", "1,5%"),
    ("en", "AA batteries", "AA Batteries", "AAA Batteries", "AA"),
    ("nl", "vitamine D", "Vitamine D", "Vitamine C", "D"),
    ("en", "fat free yogurt", "0% Yogurt", "Low Fat Yogurt", "fat free"),
    ("de", "Rotwein trocken", "Rotwein trocken", "Rotwein halbtrocken", "trocken"),
    ("nl", "Calvé pindakaas", "Calvé pindakaas", "Pindakaas", "Calvé"),
    ("nl", "Dreft afwasmiddel", "Dreft afwasmiddel", "Afwasmiddel", "Dreft"),
    ("de", "Zahnpasta für Kinder", "Zahnpasta Junior", "Zahnpasta Minze", "Kinder"),
    ("en", "toothpaste for sensitive teeth", "Sensitive Toothpaste", "Toothpaste", "sensitive"),
    ("nl", "allesreiniger citroen", "Allesreiniger citroen", "Allesreiniger lavendel", "citroen"),
    ("nl", "pindakaas zonder stukjes", "Pindakaas", "Pindakaas met stukjes", "zonder stukjes"),
    ("nl", "muesli zonder rozijnen", "Muesli zonder rozijnen", "Muesli", "zonder rozijnen"),
    ("nl", "muesli met noten", "Muesli noten", "Muesli zonder noten", "noten"),
    ("nl", "cafeïnevrije koffiepads", "Koffiepads decaf", "Koffiepads", "cafeïnevrije"),
    ("en", "organic eggs", "Organic Free Range Eggs", "Free Range Eggs", "organic"),
]


def request(text, language):
    [need] = needs_for_text(text, SimpleNamespace(vocabulary=load_vocabulary(), language=language_of(language)))
    return need


@pytest.mark.parametrize(("language", "text", "right", "wrong", "lacking"), CASES)
def test_a_word_is_honoured_or_named(language, text, right, wrong, lacking):
    need, others = request(text, language), [offer(wrong, price=10)]
    assert list(counts(choose(need, [*others, offer(right, price=300)], language))) == [right]
    assert choose(need, others, language) is None
    assert lacking_words(need, others, vocabulary=load_vocabulary(), language=language) == [lacking]


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("nl", "brood voor morgen", "Brood"),
        ("nl", "lekkere stroopwafels", "Stroopwafels"),
        ("nl", "slagroom voor de soep", "Slagroom"),
        ("nl", "2 grote uien", "Uien"),
        ("nl", "2 flessen cola zero van 1,5 liter", "Cola zero"),
        ("de", "Weißwein fürs Risotto", "Weißwein"),
        ("en", "2 ripe avocados", "Avocados"),
        ("en", "coke or pepsi", "Cola"),
    ],
)
def test_what_no_label_says_is_not_demanded(language, text, name):
    assert choose(request(text, language), [offer(name)], language)


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("de", "Bio Milch", "Bio Katzenmilch"),
        ("de", "Bio Bananen", "Bio Bananentresor"),
        ("nl", "biologische yoghurt", "Biologische yoghurt aardbei"),
        ("nl", "Senseo koffiepads", "Senseo koffiepads decaf"),
        ("en", "blorvik", "Blorvik Soup"),
        ("en", "blorvik", "Cheese with Blorvik"),
    ],
)
def test_the_right_words_on_another_thing_are_not_enough(language, text, name):
    assert choose(request(text, language), [offer(name)], language) is None


def test_a_request_need_not_be_in_the_shops_language():
    offers = [offer("Luiers maat 3", price=10), offer("Luiers maat 5")]
    assert counts(choose(request("Windeln Größe 5", "de"), offers, "nl")) == {"Luiers maat 5": 1}


def test_neither_a_habit_nor_a_stand_in_is_of_another_size():
    need, small = request("luiers maat 5", "nl"), offer("Luiers maat 4")
    assert counts(choose(need, [small, offer("Luiers maat 5")], "nl", usual=[small.id])) == {"Luiers maat 5": 1}
    assert choose(need, [small, offer("Luiers maat 5", available=False)], "nl") is None


def test_cut_onions_are_bought_for_a_request_but_not_for_a_recipe():
    offers = [offer("Gesneden uien", "200 g", price=10), offer("Uien", "1 kg")]
    assert list(counts(choose("2 gesneden uien", offers, "nl"))) == ["Uien"]
    assert list(counts(choose(request("gesneden uien", "nl"), offers, "nl"))) == ["Gesneden uien"]


def test_skimmed_is_not_semi_skimmed():
    assert choose(request("skimmed milk", "en"), [offer("Long Life Organic Semi-Skimmed Milk")]) is None
