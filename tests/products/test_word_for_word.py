"""Choosing at a shop whose language the vocabulary lacks."""

import pytest

from custom_components.grocery_agent.food.amounts.measure import amount_of
from custom_components.grocery_agent.food.lines.literal import read_literally
from custom_components.grocery_agent.food.need import Purpose
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.products.choice import choose_product, search_terms

from .offers import EATS_ANYTHING, counts, need, offer


def french(text):
    line = read_literally(text)
    return need(text, food=None, written=line.name, amount=amount_of(line, load_vocabulary()))


def choose(wanted, offers, **fields):
    return counts(
        choose_product(wanted, offers, vocabulary=load_vocabulary(), language="fr", rules=EATS_ANYTHING, **fields)
    )


@pytest.mark.parametrize(
    ("line", "right", "wrong"),
    [
        ("2 gros oignons", "Oignons jaunes filet 1kg", "Oignons frits"),
        ("4 pommes", "Pommes bio x6", "Pommes de terre"),
        ("1 kg de pommes de terre", "Pommes de terre 1,5 kg", "Purée de pommes de terre"),
        ("500 g de pâtes", "Pâtes 500 g", "Pâté"),
        ("1 citron", "Citrons jaunes", "Citron vert"),
        ("50 cl de lait", "Lait demi-écrémé UHT 6x1L", "Lait de coco"),
        ("200 g de farine", "Farine de blé T55", "Farine de sarrasin"),
        ("4 œufs", "Oeufs de poules élevées en plein air", "Œufs de caille"),
        ("2 c. à s. d'huile d'olive", "Huile d’olive vierge extra", "Thon à l'huile d'olive"),
        ("50 g de beurre", "Président beurre doux", "Beurre de cacahuète"),
        ("200 g de raisins", "Raisin", "Raisins secs"),
        ("1 boîte de tomates pelées", "Tomates pelées entières", "Tomates"),
        ("300 g de petits pois", "Petits pois", "Pois"),
        ("20 cl de crème fraîche", "Crème fraîche entière", "Crème entière"),
        ("100 g de fromage", "Fromage", "Fromage frais"),
        ("2 citrons", "Citron", "Perrier citron"),
    ],
)
def test_a_french_line_is_matched_by_its_own_words(line, right, wrong):
    assert list(choose(french(line), [offer(wrong, price=1), offer(right)])) == [right]
    assert choose(french(line), [offer(wrong)]) is None


@pytest.mark.parametrize(
    ("name", "is_found"),
    [("Ziemniaki 2 kg", True), ("Tesco ziemniaki", True), ("Ziemniaki smażone", False), ("Placki ziemniaki", False)],
)
def test_a_language_without_any_file_is_matched_too(name, is_found):
    wanted = need("1 kg ziemniaki", purpose=Purpose.REQUEST)
    assert search_terms(wanted, load_vocabulary(), "pl-PL") == ("ziemniaki",)
    choice = choose_product(wanted, [offer(name)], vocabulary=load_vocabulary(), language="pl-PL", rules=EATS_ANYTHING)
    assert bool(choice) is is_found


def test_a_stated_brand_may_come_first():
    assert choose(french("du beurre"), [offer("Zorbo beurre", brand="Zorbo")])
    assert not choose(french("du beurre"), [offer("Zorbo beurre")])


@pytest.mark.parametrize(
    ("language", "line", "name", "is_found"),
    [
        ("en", "2 zucchini", "Courgettes", True),
        ("en", "125 g mozzarella", "Mozzarella", True),
        ("en", "2 courgettes", "Soupe de courgettes", False),
        ("en", "2 onions", "Onion rings", False),
        ("en", "50 g raisins", "Raisins", False),
        ("en", "6 prunes", "Prunes", False),
        ("nl", "1 paprika", "Paprika", False),
        ("de", "500 g Pommes", "Pommes", False),
    ],
)
def test_a_known_food_is_found_only_where_french_has_its_name(language, line, name, is_found):
    assert bool(choose(need(line, language), [offer(name)])) is is_found


def test_a_request_is_searched_as_it_was_written():
    wanted = need("1 kg de pommes de terre", purpose=Purpose.REQUEST)
    assert search_terms(wanted, load_vocabulary(), "fr") == ("pommes de terre",)
    assert choose(wanted, [offer("Pommes de terre", "500 g")]) == {"Pommes de terre": 2}


def test_a_habit_must_fit_too_but_not_a_rule_or_a_staple():
    offers = [offer("Pommes Gala")]
    assert choose(need("oven chips"), offers, usual=["Pommes Gala"]) is None
    assert choose(need("oven chips"), offers, ruled="Pommes Gala")
    assert choose(need("oven chips", purpose=Purpose.STAPLE), offers, usual=["Pommes Gala"])


def test_only_the_same_words_stand_in():
    offers = [offer("Citrons", available=False), offer("Citron vert")]
    assert choose(french("1 citron"), offers) is None
    assert choose(french("1 citron"), [*offers, offer("Citrons bio")], usual=["Citrons"]) == {"Citrons bio": 1}
