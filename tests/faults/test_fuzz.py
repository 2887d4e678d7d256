"""Damaged files give a result or a clear error, and edits lose nothing."""

from contextlib import suppress
from datetime import date
from random import Random
import re

import pytest

from custom_components.grocery_agent.errors import InputError
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.history.ledger.entry import TICK, Entry, EntryItem, EntryKind
from custom_components.grocery_agent.history.ledger.ledger import Ledger
from custom_components.grocery_agent.history.orders.csv_file import read_orders
from custom_components.grocery_agent.locale import ENGLISH, Language
from custom_components.grocery_agent.rules.sentences import describe
from tests.history.test_ledger import LINE, order
from tests.history.test_orders_csv import CLEAN
from tests.rules.helpers import House
from tests.rules.test_reader import EVERY_RULE

ROUNDS = 400
PIECES = [
    *"\n\r\t\0 ,;:.-#\"'[]{}*&!|>?%x0é½²٣€\xa0\u2028\ufeff",
    "- ",
    ": ",
    "null",
    "1e9",
    "---\n",
    "\\ud800",
    "9" * 30,
]
STYLES = [
    "# c1\nservings: 2  # c2\n\n# c3\navoid: [onion, egg]  # c4\n# c5\nkeep_packs: {rice: 1}\n# c6\n",
    "# c1\navoid:\n- onion\n# c2\n- egg\n\n# c3\nkeep_packs:\n    # c4\n    rice: 1\n",
    "# c1\naway:\n  from: 1.1.2027\n  to: 2.1.2027",
    "---\n  # c1\n  avoid: onion, egg\n  # c2\n  quotas:\n    pasta:\n      max: 1\n  # c3\n  away: 2027-01-01\n",
    "avoid: [\n  onion,  # c1\n  # c2\n  egg\n]\nproducts: {\n  milk: {picnic: s1},  # c3\n}\n# c4\n...\n",
]
EDITS = [
    ("servings", 3, None),
    ("budget", 80.5, None),
    *(("avoid", word, word) for word in ("onion", "egg", "leek")),
    *(("always_at_home", word, word) for word in ("salt", "rice")),
    *(("keep_packs", 2, word) for word in ("rice", "milk")),
    *(("quotas", {"max": 2}, word) for word in ("pasta", "quick")),
    *(("products", {"picnic": "s2"}, word) for word in ("milk", "rice")),
    ("away", {"from": "2027-02-13", "to": "2027-02-19"}, "2027-02-13"),
]


def damage(random, text):
    for _ in range(random.randint(1, 3)):
        place = random.randrange(len(text) + 1)
        text = text[:place] + random.choice(["", *PIECES]) + text[place + random.choice([0, 0, 1, 5]) :]
    return text


def test_damaged_rules(tmp_path):
    random, house, read = Random(1), House(tmp_path), 0
    for _ in range(ROUNDS):
        house.write(text := damage(random, random.choice([EVERY_RULE, *STYLES])))
        try:
            assert all(describe(entry, Language("de"), "EUR") for entry in house.entries())
            read += 1
        except InputError as err:
            line = int(err.translation_placeholders["line"])
            assert 1 <= line <= len(re.split("[\r\n]", text)), text
        with suppress(InputError):
            assert house.add(*random.choice(EDITS)) == House(tmp_path).read(), text
    assert 0 < read < ROUNDS


@pytest.mark.parametrize("text", STYLES)
def test_any_run_of_edits_changes_only_its_entries_and_keeps_the_comments(tmp_path, text):
    random, house = Random(2), House(tmp_path, text)
    for _ in range(ROUNDS // 4):
        rule, value, subject = random.choice(EDITS)
        before = house.entries()
        if subject and random.random() < 0.6 and any((one.rule, one.subject) == (rule, subject) for one in before):
            house.remove(rule, subject)
            expected = []
        else:
            house.add(rule, value, subject)
            expected = [value]
        after = house.entries()
        assert [one.value for one in after if (one.rule, one.subject) == (rule, subject)] == expected, house.text
        others = [
            [(one.rule, one.subject, one.value) for one in entries if (one.rule, one.subject) != (rule, subject)]
            for entries in (before, after)
        ]
        assert others[0] == others[1], house.text
        assert re.findall(r"# c\d", house.text) == re.findall(r"# c\d", text)


def test_damaged_ledgers(tmp_path):
    random, ledger = Random(3), Ledger(tmp_path / "ledger.jsonl")
    for _ in range(ROUNDS // 10):
        lines = (damage(random, LINE.replace('"a"', f'"a{number}"')) for number in range(30))
        ledger.path.write_bytes(data := "\n".join(lines).encode()[: -random.randint(1, 50)])
        ledger.append([order("new")])
        view = ledger.read(load_vocabulary(), Language("nl"))
        assert view == Ledger(ledger.path).read(load_vocabulary(), Language("nl"))
        assert "new" in view.ids
        ledger.remove(["new"])
        assert ledger.path.read_bytes().rstrip(b"\n") == data.rstrip(b"\n")


def test_damaged_orders(tmp_path):
    random, path, entries = Random(4), tmp_path / "orders.csv", []
    for _ in range(ROUNDS * 2):
        path.write_bytes(damage(random, CLEAN).encode())
        with suppress(InputError):
            entries += read_orders(path, Language("de"))
    ledger = Ledger(tmp_path / "ledger.jsonl")
    ledger.append(entries)
    view = ledger.read(load_vocabulary(), ENGLISH)
    assert view.purchases
    assert (view.ids, view.problems) == ({entry.id for entry in entries}, ())


def test_a_ledger_read_after_every_change_says_what_a_fresh_one_says(tmp_path):
    random, ledger, vocabulary = Random(5), Ledger(tmp_path / "ledger.jsonl"), load_vocabulary()
    for _ in range(ROUNDS // 2):
        item = EntryItem(random.choice(["onion", "red onion", "milk", "Xqzw"]), random.choice([None, 1, 2, -1]))
        day = date(2027, 1, random.randint(1, 28))
        source = random.choice([TICK, "csv", "picnic", "Lidl"])
        entry = Entry(str(random.randrange(80)), random.choice(list(EntryKind)), day, source, (item,))
        if random.random() < 0.8:
            ledger.append([entry])
        elif random.random() < 0.5:
            ledger.replace(entry)
        else:
            ledger.remove([entry.id])
        assert ledger.read(vocabulary, ENGLISH) == Ledger(ledger.path).read(vocabulary, ENGLISH)
