"""The ledger file."""

from dataclasses import replace
from datetime import date
import json
import os

import pytest

from custom_components.grocery_agent.errors import GroceryError, InputError
from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.history.ledger import ledger as ledger_module
from custom_components.grocery_agent.history.ledger.entry import Entry, EntryItem, EntryKind
from custom_components.grocery_agent.history.ledger.ledger import Ledger, LedgerView
from custom_components.grocery_agent.history.purchase import Chooser, Purchase, Use
from custom_components.grocery_agent.locale import ENGLISH

DAY = date(2027, 1, 9)
MILK = EntryItem("milk", 2000, "ml", 238, Chooser.PERSON)
LINE = (
    '{"id": "a", "kind": "order", "date": "2027-01-09", "source": "picnic", '
    '"items": [{"name": "milk", "quantity": 2000, "unit": "ml", "price": 2.38, "by": "person"}]}'
)


@pytest.fixture
def ledger(tmp_path):
    return Ledger(tmp_path / "ledger.jsonl")


def order(entry_id, item=MILK):
    return Entry(entry_id, EntryKind.ORDER, DAY, "picnic", (item,))


def read(ledger):
    return ledger.read(load_vocabulary(), ENGLISH)


def line(item="milk", **fields):
    return json.dumps({"kind": "order", "date": "2027-01-09", "items": [item], **fields})


def test_a_missing_file_is_an_empty_ledger(ledger):
    ledger.remove(["a"])
    assert read(ledger) == LedgerView()
    assert not ledger.path.exists()


def test_an_entry_is_one_readable_line_and_is_appended_once(ledger):
    assert ledger.append([order("a"), order("a")]) == [order("a")]
    assert ledger.append([order("a")]) == []
    assert ledger.path.read_text() == LINE + "\n"
    amount = Amount(2000, BaseUnit.MILLILITRE)
    assert read(ledger).purchases == (
        Purchase(key="milk", food="milk", name="milk", date=DAY, source="picnic", amount=amount, price_cents=238),
    )


def test_every_field_comes_back(ledger):
    entry = order("a", EntryItem("Crème", 1.5, "kg", 1999, Chooser.AGENT, "butter", "s1", 2, for_recipe=True))
    ledger.append([entry])
    assert Ledger(ledger.path).entries() == [entry]
    assert ledger.get("b") is None
    assert read(ledger).purchases[0].key == "butter"


@pytest.mark.parametrize(
    ("item", "amount", "packs"),
    [
        ("milk", None, None),
        ({"name": "milk", "quantity": "1,5", "unit": "L", "price": "€ 1,19"}, Amount(1500, BaseUnit.MILLILITRE), None),
        ({"name": "milk", "quantity": 2}, None, 2),
        ({"name": "milk", "quantity": 2, "unit": "bottles"}, None, 2),
        ({"name": "milk", "quantity": 0.6}, None, 1),
        ({"name": "Milk 1 l", "quantity": 2}, Amount(2000, BaseUnit.MILLILITRE), 2),
        ({"name": "XQZ", "food": "Melk", "quantity": 6, "unit": "pcs", "by": "Agent"}, Amount(6, BaseUnit.COUNT), None),
    ],
)
def test_items_as_people_type_them(ledger, item, amount, packs):
    ledger.path.write_text(f"\ufeff# ours\r\n\r\n {line(item)} \r\n")
    view = read(ledger)
    assert view.problems == ()
    assert [(bought.key, bought.amount, bought.packs) for bought in view.purchases] == [("milk", amount, packs)]


def test_a_meal_uses_things_up(ledger):
    items = (EntryItem("eggs", 2), EntryItem("rice", 0.2, "kg"), EntryItem("butter"), EntryItem("milk", 0))
    ledger.append([Entry("m", EntryKind.MEAL, DAY, "photo", items), order("none", replace(MILK, quantity=0))])
    assert read(ledger).purchases == ()
    assert read(ledger).uses == (
        Use(key="egg", date=DAY, amount=Amount(2, BaseUnit.COUNT)),
        Use(key="rice", date=DAY, amount=Amount(200, BaseUnit.GRAM)),
        Use(key="butter", date=DAY, amount=None),
    )


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (LINE[:90], "JSON"),
        ("\udce9", "UTF-8"),
        pytest.param("[" * 100_000, "JSON", id="deep"),
        ("[1]", "one JSON object"),
        (line(items=None), "“items” must be a list"),
        (line(7), "“items” must be a list"),
        (line(kind="gift"), "order, receipt, meal"),
        (line(date="01/02/2027"), "two ways"),
        (line(date=None), "“date” is missing"),
        (line({"name": ["milk"]}), "“name” cannot be […]"),
        (line({"name": "milk", "quantity": True}), "“quantity” cannot be true"),
        (line({"name": "milk", "quantity": 1e300}), "is more than"),
        (line({"name": "milk", "packs": 1.5}), "“packs” cannot be 1.5"),
        (line({"name": "milk", "for_recipe": "no"}), "“for_recipe”"),
        (line({"name": "milk", "unit": "kgg"}), "not a known unit"),
        (line(id="a"), "the id “a” too"),
    ],
)
def test_a_broken_line_is_skipped_reported_and_kept(ledger, broken, cause):
    broken = broken.encode(errors="surrogateescape")
    ledger.path.write_bytes(LINE.encode() + b"\n" + broken)
    ledger.append([order("b"), order("c")])
    ledger.replace(order("a", replace(MILK, quantity=1)))
    ledger.remove(["b"])
    view = read(Ledger(ledger.path))
    assert view.ids == {"a", "c"}
    assert [(problem.file, problem.line) for problem in view.problems] == [("ledger.jsonl", 2)]
    assert cause in view.problems[0].message
    assert ledger.path.read_bytes().splitlines()[1] == broken


def test_a_line_pasted_twice_counts_once_and_goes_as_one(ledger):
    ledger.path.write_text(f"{LINE}\n{LINE}\n")
    assert (len(read(ledger).purchases), read(ledger).problems) == (1, ())
    ledger.remove(["a"])
    assert read(ledger) == LedgerView()


def test_a_persons_own_fields_survive_a_correction(ledger):
    ledger.path.write_text(line({"name": "milk", "price": 9, "shelf": "top"}, id="a", note="party") + "\n")
    ledger.replace(order("a", EntryItem("milk", 2)))
    ledger.replace(order("b"))
    first, second = map(json.loads, ledger.path.read_text().splitlines())
    assert (first["note"], first["items"]) == ("party", [{"name": "milk", "quantity": 2, "shelf": "top"}])
    assert second["id"] == "b"


def test_only_new_lines_are_parsed(ledger, monkeypatch):
    ledger.append(order(str(number)) for number in range(20))
    assert read(ledger) is read(ledger)
    parsed, parse = [], ledger_module.read_entry
    monkeypatch.setattr(ledger_module, "read_entry", lambda text: parsed.append(text) or parse(text))
    ledger.append([order("a")])
    ledger.remove(["3"])
    assert len(read(ledger).purchases) == 20
    assert parsed == [LINE.encode()]


@pytest.mark.parametrize("long_ago", [True, False])
def test_an_edit_of_the_same_size_and_time_is_seen(ledger, long_ago):
    ledger.path.write_text(LINE)
    moment = 1e9 if long_ago else ledger.path.stat().st_mtime
    os.utime(ledger.path, (moment, moment))
    assert read(ledger) is read(ledger)
    edited = ledger.path.with_suffix(".new")
    edited.write_text(LINE.replace("milk", "rice"))
    os.utime(edited, (moment, moment))
    edited.replace(ledger.path)
    assert read(ledger).purchases[0].key == "rice"


def test_a_new_alias_reaches_old_lines(ledger):
    ledger.append([order("a", EntryItem("Xqzw"))])
    assert read(ledger).purchases[0].food is None
    assert ledger.read(load_vocabulary().with_aliases({"xqzw": "milk"}), ENGLISH).purchases[0].food == "milk"


def test_a_failed_append_leaves_nothing_behind_and_can_be_retried(ledger, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    ledger.append([order("a")])
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(GroceryError) as caught:
            ledger.append([order("b")])
    assert caught.value.translation_key == "file_not_written"
    assert ledger.path.read_text() == LINE + "\n"
    assert ledger.append([order("b")]) == [order("b")]


@pytest.mark.parametrize("item", [EntryItem(" "), EntryItem("milk", float("nan")), EntryItem("milk", 1, "kgg")])
def test_an_entry_that_could_not_be_read_back_is_not_written(ledger, item):
    with pytest.raises(InputError):
        ledger.append([order("a"), order("b", item)])
    assert not ledger.path.exists()


def test_the_ledger_never_outgrows_what_can_be_read(ledger, monkeypatch):
    monkeypatch.setattr(ledger_module, "MAX_LEDGER_LINES", 2)
    ledger.append([order("a"), order("b")])
    with pytest.raises(GroceryError) as caught:
        ledger.append([order("c")])
    assert caught.value.translation_key == "ledger_full"
    assert read(ledger).ids == {"a", "b"}
    ledger.path.write_text("\n" * 3)
    with pytest.raises(InputError):
        read(ledger)
