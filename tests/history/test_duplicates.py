"""One purchase, seen through several sources."""

from datetime import date, timedelta
from itertools import permutations

import pytest

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.history.ledger.entry import TICK, Entry, EntryItem, EntryKind
from custom_components.grocery_agent.history.ledger.ledger import Ledger
from custom_components.grocery_agent.history.purchase import Chooser
from custom_components.grocery_agent.locale import ENGLISH

START = date(2027, 1, 9)


def seen(prefix, kind, default_source):
    def make(day, *items, source=default_source):
        items = tuple(EntryItem(item) if isinstance(item, str) else item for item in items)
        return lambda number: Entry(f"{prefix}-{number}", kind, START + timedelta(days=day), source, items)

    return make


tick = seen("tick", EntryKind.ORDER, TICK)
row = seen("csv", EntryKind.ORDER, "csv")
delivery = seen("delivery", EntryKind.ORDER, "picnic")
receipt = seen("photo", EntryKind.RECEIPT, "Lidl")


@pytest.fixture
def count(tmp_path):
    def purchases(*sightings):
        ledger = Ledger(tmp_path / "ledger.jsonl")
        ledger.path.unlink(missing_ok=True)
        ledger.append(make(number) for number, make in enumerate(sightings))
        return ledger.read(load_vocabulary(), ENGLISH).purchases

    return purchases


@pytest.mark.parametrize(
    ("sightings", "expected"),
    [
        ([tick(0, "milk"), receipt(3, "milk")], [(3, "Lidl")]),
        ([tick(3, "milk"), receipt(0, "milk")], [(0, "Lidl")]),
        ([tick(0, "milk"), receipt(4, "milk")], [(0, TICK), (4, "Lidl")]),
        ([tick(0, "milk"), receipt(0, "semi-skimmed milk")], [(0, "Lidl")]),
        ([tick(0, "red onion"), receipt(0, "onions")], [(0, "Lidl")]),
        ([tick(0, "Xqzw"), receipt(0, "XQZW")], [(0, "Lidl")]),
        ([tick(0, "milk"), receipt(1, "coconut milk")], [(0, TICK), (1, "Lidl")]),
        ([tick(0, "milk"), tick(2, "milk"), receipt(2, "milk")], [(0, TICK), (2, "Lidl")]),
        ([tick(0, "onion"), tick(2, "red onion"), receipt(0, "red onion")], [(0, "Lidl"), (0, TICK)]),
        ([tick(0, "milk"), receipt(0, "milk", "milk")], [(0, "Lidl")] * 2),
        ([tick(0, "milk"), tick(0, "milk")], [(0, TICK)] * 2),
        ([receipt(0, "milk"), receipt(1, "milk", source="LIDL GmbH")], [(0, "Lidl"), (1, "LIDL GmbH")]),
        ([tick(0, "milk"), row(1, "milk"), delivery(2, "milk"), receipt(2, "milk", source="receipt")], [(2, "picnic")]),
        ([row(0, "milk", source="Picnic B.V."), delivery(1, "milk")], [(1, "picnic")]),
        ([row(0, "milk"), row(0, "milk", source="Jumbo")], [(0, "Jumbo")]),
        ([row(0, "milk", source="AH"), receipt(0, "milk", source="Albert Heijn 1403")], [(0, "Albert Heijn 1403")]),
        ([delivery(0, "milk"), receipt(2, "milk")], [(0, "picnic"), (2, "Lidl")]),
        ([row(0, "milk", source="Aldi"), row(1, "milk", source="Lidl")], [(0, "Aldi"), (1, "Lidl")]),
    ],
)
def test_what_counts_does_not_depend_on_the_order_of_the_lines(count, sightings, expected):
    for ordering in permutations(sightings):
        assert [((bought.date - START).days, bought.source) for bought in count(*ordering)] == expected


def test_the_receipt_wins_and_keeps_what_the_tick_knew(count):
    (bought,) = count(
        tick(0, EntryItem("milk", 300, "ml", by=Chooser.AGENT, for_recipe=True)),
        receipt(1, EntryItem("semi-skimmed milk", 1, "l", 119)),
    )
    assert (bought.name, bought.amount, bought.price_cents) == (
        "semi-skimmed milk",
        Amount(1000, BaseUnit.MILLILITRE),
        119,
    )
    assert (bought.by, bought.for_recipe) == (Chooser.AGENT, True)


def test_what_the_winner_lacks_comes_from_the_other(count):
    (bought,) = count(row(0, EntryItem("milk", 2, price_cents=238)), delivery(0, "milk"))
    assert (bought.source, bought.packs, bought.price_cents) == ("picnic", 2, 238)


def test_a_return_comes_off_the_latest_purchases(count):
    three = EntryItem("milk", 3, price_cents=300)
    assert [
        (one.packs, one.price_cents) for one in count(row(0, three), row(5, three), row(6, EntryItem("milk", -4)))
    ] == [(2, 200)]
    assert count(tick(0, "milk"), row(0, three), row(1, EntryItem("milk", -3))) == ()
    (rice,) = count(row(0, EntryItem("rice", 2, "kg")), row(1, EntryItem("rice", -500, "g")))
    assert rice.amount == Amount(1500, BaseUnit.GRAM)


def test_a_return_of_nothing_recent_changes_nothing(count):
    assert [bought.packs for bought in count(row(0, EntryItem("milk", 1)), row(40, EntryItem("milk", -1)))] == [1]
