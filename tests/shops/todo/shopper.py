"""Reads a list as a shopper would, whatever its wording, and without the code under test."""

from collections import Counter
from fractions import Fraction
import re
import unicodedata

import pytest

from tests.home import THURSDAY

# A list may have to be waited for, which never ends on a clock that stands still.
RUNNING_CLOCK = pytest.mark.freeze_time(THURSDAY, tick=True)

FOODS = ("butter", "candle", "carrot", "courgette", "ginger", "leek", "lemon", "onion", "paneer", "potato")
GRAMS = {"g": 1, "gram": 1, "kg": 1000, "kilogram": 1000}
AMOUNT = re.compile(rf"(?P<number>\d[\d./ ]*)(?:(?P<unit>{'|'.join(GRAMS)})s?\b)?")


def read(line):
    """Return a line's food, its quantity, and "g" or no unit."""
    text = unicodedata.normalize("NFKC", line.text).lower().replace("⁄", "/")
    [food] = (food for food in FOODS if food in text)
    amounts = list(AMOUNT.finditer(text))
    assert len(amounts) <= 1, f"{line.text!r} has more than one amount"
    if not amounts:
        return food, 0, ""
    quantity, unit = sum(map(Fraction, amounts[0]["number"].split())), amounts[0]["unit"]
    return food, float(quantity * GRAMS.get(unit, 1)), "g" if unit else ""


async def to_buy(todo):
    """Return the open lines, sorted, as in "butter 250 g"."""
    return sorted(_worded(*read(line)) for line in await todo.open_lines())


async def totals(todo):
    """Return the same, with the lines for one food added up."""
    sums = Counter()
    for food, quantity, unit in map(read, await todo.open_lines()):
        sums[food, unit] += quantity
    return sorted(_worded(food, quantity, unit) for (food, unit), quantity in sums.items())


async def bought(todo):
    """Return the ledger's purchases in the same words, once Home Assistant has seen the list."""
    await todo.poll()
    items = [item for entry in todo.home.ledger() for item in entry["items"]]
    return sorted(
        _worded(item["food"], item["quantity"] * GRAMS.get(item.get("unit"), 1), "g" * (item.get("unit") in GRAMS))
        for item in items
    )


def statuses(response):
    return {item["status"] for item in response["items"]}


def _worded(food, quantity, unit):
    return f"{food} {quantity:g} {unit}".strip() if quantity else food
