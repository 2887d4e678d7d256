"""What a merged line of the shopping list is called."""

import pytest

from custom_components.grocery_agent.food.amounts.measure import amount_of
from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.need import Need, Purpose
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.recipes.needs import merge_needs

EN, NL, DE = "en", "nl", "de"


def need(text, language):
    line = parse_line(text, load_vocabulary(), language)
    amount = amount_of(line, load_vocabulary())
    return Need(
        key=line.key,
        food=line.food,
        name=line.name,
        amount=amount,
        reason="",
        purpose=Purpose.DINNER,
        written=line.name,
    )


@pytest.mark.parametrize(
    ("language", "lines", "name"),
    [
        (NL, ["1 kg pompoen"], "Pompoen"),
        (NL, ["3 kg pompoen"], "Pompoenen"),
        (NL, ["200 g ui"], "Uien"),
        (EN, ["2 green apples"], "Green apples"),
        (EN, ["2 large ripe apples"], "Apples"),
        (EN, ["200 g idli rice"], "Idli rice"),
        (NL, ["2 el saffloerolie"], "Saffloerolie"),
        (NL, ["2 el wasabimayonaise"], "Wasabimayonaise"),
        (EN, ["200 g idli rice", "100 g rice"], "Rice (idli rice)"),
        (DE, ["100 g gerookte amandelen"], "Mandeln (gerookte amandelen)"),
    ],
)
def test_a_line_is_named_as_a_shopper_would(language, lines, name):
    merged = merge_needs([need(line, language) for line in lines], load_vocabulary(), language)
    assert [line.name for line in merged] == [name]
    assert merge_needs(merged, load_vocabulary(), language) == merged
