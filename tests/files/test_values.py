"""Numbers, dates and units as people write them."""

from datetime import date
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest

from custom_components.grocery_agent.files.dates import DateOrder, infer_date_order, read_date
from custom_components.grocery_agent.files.numbers import infer_decimal_mark, read_number, read_unit, without_currency
from custom_components.grocery_agent.files.problem import ContentError
from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("3,5", 3.5), ("3.5", 3.5), (",5", 0.5), ("0.125", 0.125), ("0,125", 0.125), ("1,234.5", 1234.5),
        ("1.234,5", 1234.5), ("1\xa0234,5", 1234.5), ("1'234.50", 1234.5), ("1,00,000", 100_000), ("1.25E+03", 1250),
        ("１２", 12), ("−2", -2), ("1234.567", 1234.567), ("€ 2,38", 2.38), ("2.38 EUR", 2.38), ("€ 110,-", 110),
        ("-€1.50", -1.5), ("€ -1,50", -1.5), ("1,50-", -1.5), ("($2.50)", -2.5), ("Rs. 45", 45),
    ],
)  # fmt: skip
def test_numbers(text, number):
    assert read_number(without_currency(text)) == number


@pytest.mark.parametrize("text", ["", "nan", "inf", "1_000", "1,2,3", "2 3", "1-2", "about 2", "1e99", "9" * 400])
def test_what_is_no_sensible_number_is_refused(text):
    with pytest.raises(ContentError):
        read_number(text)


def test_three_decimals_need_another_number_to_settle_them():
    with pytest.raises(ContentError, match="ambiguous_number"):
        read_number("1.250")
    assert read_number("1.250", infer_decimal_mark(["1.250", "2,38", "7"])) == 1250
    assert read_number("1.250", infer_decimal_mark(["1.250", "2.38"])) == 1.25
    assert infer_decimal_mark(["2,38", "2.38"]) is None


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-14", "2027/3/14", "20270314", "14.03.2027", "14.3.27", "14-03-2027", "14/03/2027", "3/14/2027",
        "3/14/27 2:05 PM", "2027-03-14 23:59:59", "14 Mar 2027", "March 14th, 2027", "14-Mar-27", "zo 14 mrt. 2027",
        "Sonntag, 14. März 2027", "So., 14.03.2027", "14 maart 2027 om 10:15", "46460", "46460,75",
    ],
)  # fmt: skip
def test_dates(text):
    assert read_date(text) == date(2027, 3, 14)


@pytest.mark.parametrize("text", ["", "today", "2027-02-30", "13/13/2027", "14 March", "0001-01-01", "2027", "1/2/3"])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(ContentError, match="not_a_date"):
        read_date(text)


def test_day_and_month_need_another_date_to_settle_them():
    with pytest.raises(ContentError, match="ambiguous_date"):
        read_date("01/02/2027")
    assert read_date("01.02.2027") == date(2027, 2, 1)
    assert read_date("02/02/2027") == date(2027, 2, 2)
    assert infer_date_order(["01/02/2027", "1/13/2027", "2027-01-20"]) is DateOrder.MONTH_FIRST
    assert infer_date_order(["13/01/2027", "1/13/2027"]) is None


def test_a_moment_is_dated_in_the_households_time_zone():
    with patch("homeassistant.util.dt.DEFAULT_TIME_ZONE", ZoneInfo("Europe/Amsterdam")):
        assert read_date("2026-11-06T23:30Z") == date(2026, 11, 7)


@pytest.mark.parametrize(
    ("texts", "amount"),
    [
        (("kg", "KG", "kilo"), Amount(1000, BaseUnit.GRAM)),
        (("l", "L", "liter", "litres"), Amount(1000, BaseUnit.MILLILITRE)),
        (("count", "pcs", "stuks", "Stück", "St.", "per stuk"), Amount(1, BaseUnit.COUNT)),
        (("500 g", "4 x 125 gram"), Amount(500, BaseUnit.GRAM)),
        (("pack", "pak", "Packung", "bottle", "each"), None),
    ],
)
def test_units(texts, amount):
    assert {read_unit(text) for text in texts} == {amount}


@pytest.mark.parametrize("text", ["kgg", "5 kgg", "0 g"])
def test_an_unknown_unit_is_not_taken_for_packs(text):
    with pytest.raises(ContentError, match="unknown_unit"):
        read_unit(text)
