"""Amounts and names on a shopping list."""

import pytest

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.amounts.measure import amount_of
from custom_components.grocery_agent.food.amounts.wording import format_amount, shopping_amount, shopping_name
from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH, LANGUAGES, Language

EN, NL, DE = ENGLISH, Language("nl"), Language("de")
G, ML, COUNT = BaseUnit.GRAM, BaseUnit.MILLILITRE, BaseUnit.COUNT


@pytest.mark.parametrize(
    ("amount", "language", "metric", "said"),
    [
        (None, EN, True, ""),
        (Amount(3, COUNT), EN, True, "3"),
        (Amount(1400, G), EN, True, "1.4 kg"),
        (Amount(1125, G), NL, True, "1,125 kg"),
        (Amount(999, ML), DE, True, "999 ml"),
        (Amount(680.4, G), EN, False, "1½ lb"),
        (Amount(59.15, ML), NL, False, "2 fl oz"),
    ],
)
def test_format_amount(amount, language, metric, said):
    assert format_amount(amount, language, metric=metric) == said


@pytest.mark.parametrize(
    ("food_id", "amount", "language", "metric", "said"),
    [
        ("salt", None, EN, True, ""),
        ("garlic", Amount(0.4, COUNT), EN, True, "1 bulb"),
        ("garlic", Amount(2, COUNT), NL, True, "2 bollen"),
        ("iceberg lettuce", Amount(1, COUNT), DE, True, "1 Kopf"),
        ("ginger", Amount(12.5, G), NL, True, "13 g"),
        ("cumin", Amount(1.2, ML), EN, True, "1 jar"),
        ("cumin", Amount(0.3, ML), DE, True, "1 Glas"),
        ("lime", Amount(15, ML), EN, True, "1"),
        ("courgette", Amount(200, G), EN, True, "200 g"),
        ("lemon juice", Amount(0.3, ML), EN, True, "1 bottle"),
        ("olive oil", Amount(30, ML), NL, True, "1 fles"),
        ("milk", Amount(50, ML), EN, True, "1 pack"),
        ("milk", Amount(333.3, ML), EN, True, "335 ml"),
        ("coriander", Amount(4.5, G), NL, True, "1 bosje"),
        ("coriander", Amount(15, ML), EN, True, "1 bunch"),
        ("rice", Amount(453.59, G), EN, True, "455 g"),
        ("rice", Amount(397, G), EN, True, "397 g"),
        ("rice", Amount(1125, G), EN, True, "1.125 kg"),
        ("rice", Amount(1360.8, G), EN, True, "1.4 kg"),
        ("rice", Amount(454, G), EN, False, "1 lb"),
        ("rice", Amount(450, G), EN, False, "1 lb"),
        ("rice", Amount(500, G), EN, False, "1¼ lb"),
        ("flour", Amount(480, ML), EN, False, "9 oz"),
        ("milk", Amount(3785.4, ML), EN, False, "1 gal"),
        (None, Amount(240, ML), EN, True, "240 ml"),
    ],
)
def test_shopping_amount(food_id, amount, language, metric, said):
    assert (
        shopping_amount(
            amount, load_vocabulary().get(food_id), load_vocabulary(), language, metric=metric, in_packs=False
        )
        == said
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("food_id", ["garlic", "lettuce", "celery", "lemongrass", "mozzarella", "onion"])
def test_a_counted_list_line_reads_back(food_id, language):
    vocabulary, amount = load_vocabulary(), Amount(2, COUNT)
    food = vocabulary.get(food_id)
    said = shopping_amount(amount, food, vocabulary, language, in_packs=False)
    line = parse_line(f"{said} {shopping_name(food, '', amount, vocabulary, language)}", vocabulary, language)
    assert (line.food, amount_of(line, vocabulary)) == (food_id, amount)


def test_cups_of_flour_are_weighed_for_a_metric_household():
    flour = load_vocabulary().get("flour")
    assert (
        shopping_amount(Amount(1000, ML), flour, load_vocabulary(), EN, in_packs=False)
        == f"{flour.grams_per_ml * 1000:.0f} g"
    )


@pytest.mark.parametrize(
    ("food_id", "amount", "language", "name"),
    [
        ("onion", Amount(3, COUNT), NL, "Uien"),
        ("onion", Amount(1, COUNT), EN, "Onion"),
        ("onion", None, EN, "Onions"),
        ("iceberg lettuce", None, NL, "IJsbergsla"),
        (None, None, EN, "iPad sleeve"),
    ],
)
def test_shopping_name(food_id, amount, language, name):
    assert shopping_name(load_vocabulary().get(food_id), "iPad sleeve", amount, load_vocabulary(), language) == name
