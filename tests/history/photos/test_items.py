"""From printed lines to the ledger's items."""

from datetime import date

import pytest

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.history.photos.reading.items import ReceiptNames, bought_items
from custom_components.grocery_agent.history.photos.reading.reader import LineType, ReceiptLine
from custom_components.grocery_agent.history.purchase import Purchase
from custom_components.grocery_agent.locale import Language


def items_of(line, **bought):
    purchases = [
        Purchase(key=food or name, food=food, name=name, date=date(2027, 1, 1), source="shop")
        for name, food in bought.items()
    ]
    return bought_items([line], ReceiptNames(purchases, load_vocabulary(), Language("de")))


@pytest.mark.parametrize(
    "line",
    [
        ReceiptLine(text="PFAND", cents=25),
        ReceiptLine(text="Tragetasche", cents=20),
        ReceiptLine(text="Rabatt Butter", cents=-50),
        ReceiptLine(text="Beutel", cents=5, type=LineType.OTHER),
        ReceiptLine(text="***", cents=100),
    ],
)
def test_what_is_no_goods_is_left_out_whatever_the_model_calls_it(line):
    assert items_of(line) == ()


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, (1, None, None, 100)),
        ({"count": 3}, (3, None, None, 100)),
        ({"count": 3, "type": LineType.PIECE}, (3, "count", None, 100)),
        ({"count": 2, "size": "500 g"}, (1000, "g", 2, 100)),
        ({"count": 0.162, "size": "0,162 kg"}, (162, "g", 1, 100)),
        ({"size": "99999 kg"}, (1, None, None, 100)),
        ({"size": "500 g", "type": LineType.RETURN}, (-500, "g", -1, -100)),
    ],
)
def test_amounts(fields, expected):
    [item] = items_of(ReceiptLine(text="Kiwi", cents=100, **fields))
    assert (item.quantity, item.unit, item.packs, item.price_cents) == expected


@pytest.mark.parametrize(
    ("line", "bought", "expected"),
    [
        (ReceiptLine(text="BUTTER", name="cheese"), {}, ("BUTTER", None)),
        (ReceiptLine(text="BUTTER"), {"Butter": "margarine"}, ("BUTTER", "margarine")),
        (ReceiptLine(text="XQ FEINE", name="liver sausage"), {"XQ Grobe": "salami"}, ("XQ FEINE", "liver sausage")),
        (ReceiptLine(text="ZWAANTJE ORIGINA"), {"Zwaantje Original 250 g": "butter"}, ("ZWAANTJE ORIGINA", "butter")),
        (
            ReceiptLine(text="ZWAANTJE ORIGINA"),
            {"Zwaantje Original A": "butter", "Zwaantje Original B": "milk"},
            ("ZWAANTJE ORIGINA", None),
        ),
        (ReceiptLine(text="Qwertz Zubehor 7"), {"Qwertz Zubehör": None}, ("Qwertz Zubehör", None)),
    ],
)
def test_names_follow_the_ledger_then_the_vocabulary_then_the_model(line, bought, expected):
    [item] = items_of(line, **bought)
    assert (item.name, item.food) == expected
