"""Scaling, converting and adding up."""

import pytest

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.amounts.measure import amount_of, convert, scale, subtract, to_buy, total
from custom_components.grocery_agent.food.amounts.wording import shopping_amount
from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH, Language

EN, NL, DE = ENGLISH, Language("nl"), Language("de")
G, ML, COUNT = BaseUnit.GRAM, BaseUnit.MILLILITRE, BaseUnit.COUNT


def food(food_id):
    return load_vocabulary().get(food_id)


def amount(text, language=EN):
    return amount_of(parse_line(text, load_vocabulary(), language), load_vocabulary())


@pytest.mark.parametrize(
    ("language", "text", "factor", "scaled"),
    [
        (EN, "2 1/2 tbsp soy sauce", 2, "5 tbsp soy sauce"),
        (EN, "1/4 tsp cayenne", 2 / 8, "1/16 tsp cayenne"),
        (EN, "1 cup milk", 1.5, "1½ cups milk"),
        (EN, "1 cup milk", 0.43, "½ cup milk"),
        (DE, "1,5 kg Kartoffeln", 0.75, "1,125 kg Kartoffeln"),
        (DE, "1.000 g Mehl", 1 / 3, "333 g Mehl"),
        (EN, "2-3 onions, in 2 cm cubes", 2, "4-6 onions, in 2 cm cubes"),
        (EN, "1 large onion, diced", 2, "2 large onions, diced"),
        (NL, "2 uien", 0.5, "1 ui"),
        (NL, "sap van een halve citroen", 4, "sap van 2 citroenen"),
        (NL, "1 blik tomaten (à 400 g)", 2, "2 blikken tomaten (à 400 g)"),
        (EN, "½ cup (2¼ oz/65 g) sugar", 2, "1 cup (4½ oz/130 g) sugar"),
        (EN, "100g/3½oz butter", 2, "200g/7oz butter"),
        (EN, "a pound and a half of beef", 2, "3 pounds of beef"),
        (EN, "Eggs 2-3", 2, "Eggs 4-6"),
        (EN, "pinch of salt", 2, "2 pinches of salt"),
        (EN, "salt, to taste", 2, "salt, to taste"),
    ],
)
def test_scaled_text(language, text, factor, scaled):
    assert scale(parse_line(text, load_vocabulary(), language), factor, language).text == scaled


def test_a_small_amount_is_never_rounded_away():
    assert scale(parse_line("1/4 tsp cayenne", load_vocabulary(), EN), 2 / 8, EN).quantity == 1 / 16


@pytest.mark.parametrize(
    ("language", "text", "quantity", "unit"),
    [
        (DE, "1,5 kg Kartoffeln", 1500, G),
        (NL, "3,5 dl melk", 350, ML),
        (DE, "0,125 l Sahne", 125, ML),
        (EN, "1 cup (175 g) flour", 175, G),
        (EN, "5 cloves garlic", 0.5, COUNT),
        (EN, "2 sticks butter", 226, G),
        (DE, "2 Stangen Lauch", 2, COUNT),
        (NL, "4 blaadjes laurier", 4, COUNT),
        (EN, "2 slices bread", 70, G),
        (NL, "2 bruine boterhammen", 70, G),
        (EN, "4 leaves lettuce", 80, G),
        (EN, "2 tins tomatoes", 800, G),
        (NL, "2 pakken melk", 2, COUNT),
        (NL, "6 blikjes cola", 6, COUNT),
        (EN, "2 slices zzyzx", 2, COUNT),
        (EN, "2 zzyzx (300 g)", 300, G),
        (EN, "4 chicken breasts (150 g)", 4, COUNT),
        (DE, "1 Pck. Vanillezucker", 1, COUNT),
        (EN, "1 sheet frozen puff pastry", 275, G),
        (EN, "a handful of mint", 10, G),
        (NL, "15 bolletjes zwarte peper", 15, G),
        (EN, "2 cm ginger", 10, G),
        (DE, "2 Glas Weißwein", 400, ML),
        (NL, "320 spaghetti", 320, G),
    ],
)
def test_what_to_buy_for_a_line(language, text, quantity, unit):
    assert amount(text, language) == Amount(pytest.approx(quantity), unit)


def test_a_line_without_an_amount_has_none():
    assert amount("salt") is None
    assert amount("9 inch cake") is None
    assert amount("4 servings rice") is None
    assert total([None, None], food("salt")) is None


@pytest.mark.parametrize(
    ("language", "texts", "food_id", "said"),
    [
        (DE, ["5½ EL Sojasauce", "1½ EL Sojasauce"], "soy sauce", "105 ml"),
        (EN, ["400 g rice", "1 kg rice", "rice"], "rice", "1.4 kg"),
        (EN, ["1 leek", "2 leeks"], "leek", "3"),
        (EN, ["5 cloves garlic", "2 cloves garlic"], "garlic", "1 bulb"),
        (EN, ["2 cartons of milk", "500 ml milk"], "milk", "2.5 l"),
    ],
)
def test_merging(language, texts, food_id, said):
    summed = total([amount(text, language) for text in texts], food(food_id))
    assert shopping_amount(summed, food(food_id), load_vocabulary(), language, in_packs=False) == said


def test_spoons_and_grams_make_one_line():
    summed = total([amount("2 tbsp sugar"), amount("50 g sugar")], food("sugar"))
    assert summed == Amount(pytest.approx(75, abs=3), G)


def test_something_sold_by_the_piece_adds_up_in_pieces():
    summed = total([Amount(2, COUNT), Amount(food("egg").piece_grams, G)], food("egg"))
    assert summed == Amount(3, COUNT)


@pytest.mark.parametrize("food_id", [None, "rice"])
@pytest.mark.parametrize("other", [Amount(2, COUNT), Amount(30, COUNT), Amount(30, ML)])
def test_an_amount_that_cannot_be_converted_still_counts(food_id, other):
    summed = total([Amount(200, G), other], food(food_id))
    assert summed.unit is G
    assert summed.quantity > 200


def test_converting_needs_to_know_the_food():
    assert convert(Amount(2, COUNT), G, food("onion")) == Amount(2 * food("onion").piece_grams, G)
    assert convert(Amount(2, COUNT), G, None) is None
    assert convert(Amount(2, COUNT), G, food("rice")) is None


def test_what_is_at_home_is_taken_off_once():
    needed = total([amount("3 onions"), amount("3 onions")], food("onion"))
    assert subtract(needed, Amount(2, COUNT), food("onion")) == Amount(4, COUNT)
    assert subtract(needed, Amount(6, COUNT), food("onion")) is None
    assert subtract(needed, Amount(100, G), None) == needed


@pytest.mark.parametrize(
    ("needed", "bought"),
    [(Amount(0.5, COUNT), 1), (Amount(0.1 * 3 * 10, COUNT), 3), (Amount(0.1 + 0.2, G), 0.3), (Amount(1e-9, ML), 1e-9)],
)
def test_to_buy(needed, bought):
    assert to_buy(needed, None) == Amount(bought, needed.unit)
