"""Numbers in recipes, shops and spreadsheets."""

import pytest

from custom_components.grocery_agent.food.amounts.numerals import decimal_readings, parse_number
from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH


@pytest.mark.parametrize(
    ("text", "value"), [(" 2 ", 2), ("1,5", 1.5), ("1.250", 1.25), ("1 1/2", 1.5), ("¾", 0.75), ("-1.234,5", -1234.5)]
)
def test_a_number_is_parsed(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize("text", ["", "two", "1/0", "1.2.3", "nan"])
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match="Not a number"):
        parse_number(text)


def test_three_decimals_may_be_thousands():
    assert decimal_readings("1.250") == {".": 1.25, ",": 1250}


@pytest.mark.parametrize(("text", "quantity"), [("1'000 g flour", 1000), ("1'03 g flour", None)])
def test_an_apostrophe_parts_only_thousands(text, quantity):
    assert parse_line(text, load_vocabulary(), ENGLISH).quantity == quantity
