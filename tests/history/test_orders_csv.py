"""Order histories as spreadsheets save them."""

from datetime import date

import pytest

from custom_components.grocery_agent.errors import InputError
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.history.ledger.entry import EntryItem
from custom_components.grocery_agent.history.ledger.ledger import Ledger
from custom_components.grocery_agent.history.orders.csv_file import read_orders
from custom_components.grocery_agent.locale import ENGLISH
from tests.shared import SHARED, needs_shared

CLEAN = """\
date,name,quantity,unit,price,shop
2027-01-02,"Äpfel, rot",1250,g,3.99,Rewe
2027-01-13,milk,2,,2.38,
"""


@pytest.fixture
def orders(tmp_path):
    def read(text):
        (tmp_path / "orders.csv").write_bytes(text.encode())
        return read_orders(tmp_path / "orders.csv", ENGLISH)

    return read


def test_a_clean_file(orders):
    assert [(entry.id[:4], entry.date, entry.source, entry.items) for entry in orders(CLEAN)] == [
        ("csv-", date(2027, 1, 2), "Rewe", (EntryItem("Äpfel, rot", 1250, "g", 399),)),
        ("csv-", date(2027, 1, 13), "csv", (EntryItem("milk", 2, None, 238),)),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("Ä", "A\u0308").replace(", rot", ",\xa0rot").replace("\n", "\r").rstrip(),
        "sep=,\nMy orders\nDate,2027-02-01\n\n" + CLEAN + ",,,,,\n   \nTotal,,1252,,6.37,\n",
        "```csv\n" + CLEAN + CLEAN.splitlines()[0] + "\n```\n",
        (
            "Datum;Artikel;Menge;Einheit;Preis (€);Geschäft\n"
            "2.1.27;Äpfel, rot;1.250;g;3,99 €;Rewe\n13.1.27;milk;2;;2,38 €\n"
        ),
        (
            "Winkel\tPrijs\tAantal\tNaam\tDatum\n"
            "Rewe\t€ 3,99\t1,25 kg\tÄpfel, rot\t02-01-2027\n\t€ 2,38\t2x\tmilk\t13-01-2027"
        ),
        (
            'Order Date, Item, Qty, Total, Store, Note,\n1/2/2027, "Äpfel, rot", "1,250 g", $3.99, Rewe, "a\nb",\n'
            "1/13/2027, milk, 2.0, $2.38, , ,\n"
        ),
    ],
)
def test_other_spellings_give_the_same_entries_and_ids(orders, text):
    assert orders(text) == orders(CLEAN)


@pytest.mark.parametrize(
    ("headings", "cells", "item"),
    [
        ("note", "x", EntryItem("rice")),
        ("quantity;unit;price", ";kg;-", EntryItem("rice")),
        ("quantity;unit", "2;500 g", EntryItem("rice", 1000, "g", packs=2)),
        ("quantity", "2 x 500 g", EntryItem("rice", 1000, "g", packs=2)),
        ("quantity;unit", "2;pak", EntryItem("rice", 2)),
        ("Weight (kg)", "0,5", EntryItem("rice", 500, "g")),
        ("quantity;unit price", "3;1,10", EntryItem("rice", 3, price_cents=330)),
        ("quantity;unit price", "500 g;2,00", EntryItem("rice", 500, "g")),
        ("quantity;price;total", "3;1,10;3,30", EntryItem("rice", 3, price_cents=330)),
        ("quantity;price;total", "3;3,30;87,40", EntryItem("rice", 3, price_cents=330)),
        ("quantity;amount", "3;3,30", EntryItem("rice", 3, price_cents=330)),
        ("price (cents)", "110", EntryItem("rice", price_cents=110)),
        ("quantity;price", "-1;-1,10", EntryItem("rice", -1, price_cents=-110)),
        ("quantity;price", "0;0", None),
        ("quantity;price", "1;-0,50", None),
    ],
)
def test_quantities_and_prices(orders, headings, cells, item):
    entries = orders(f"date;name;{headings}\n2027-01-02;rice;{cells}\n")
    assert [entry.items[0] for entry in entries] == ([item] if item else [])


@pytest.mark.parametrize("headings", ["Name;Artikelname", "Artikel;Produkt", "title;omschrijving", "item;productnaam"])
def test_the_most_exact_heading_wins_in_any_language(orders, headings):
    assert orders(f"Datum;{headings}\n2027-01-02;other;rice\n")[0].items[0].name == "rice"


def test_a_product_called_total_is_no_total_row(orders):
    assert len(orders("date,name\n2027-01-02,Total\n,Total\n")) == 1


def test_equal_rows_all_count_and_an_overlapping_export_once(orders, tmp_path):
    ledger = Ledger(tmp_path / "ledger.jsonl")
    first = "date,name\n2027-01-02,milk\n2027-01-09,milk\n2027-01-09,milk\n"
    later = "name;qty;date;price\nMILK;1;16.1.2027;1,19\n" + "Milk;1;9.1.2027;1,19\n" * 3 + "milk;-1;17.1.2027;\n"
    assert [len(ledger.append(orders(text))) for text in (first, first, later, later)] == [3, 0, 3, 0]
    assert [bought.date.day for bought in ledger.read(load_vocabulary(), ENGLISH).purchases] == [2, 9, 9, 9]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "No header row"),
        ("2027-01-02,milk\n", 1, "No header row"),
        ("Orders\ndate,thing,price\n", 2, "no column called “name”"),
        ("when,name\n", 1, "no column called “date”"),
        (CLEAN + ",rice\n", 4, "no date"),
        (CLEAN + "2027-01-14\n", 4, "no name"),
        (CLEAN + "2027-02-30,rice\n", 4, "“2027-02-30” is not a date"),
        (CLEAN + "01/02/2027,rice\n", 4, "“01/02/2027” can be read in two ways. Write the year first"),
        ("date,name,qty,unit\n2027-01-02,rice,1.250,kg\n", 2, "“1.250” can be read in two ways. Write 1250 or 1.2500."),
        (CLEAN + '2027-01-14,"a\nb"\n2027-01-14,rice,#N/A\n', 6, "“#N/A” is not a number"),
        (CLEAN + "2027-01-14,rice,1,,€\n", 4, "“€” is not a number"),
        (CLEAN + "2027-01-14,rice,1,kgg\n", 4, "“kgg” is not a known unit"),
        (CLEAN + "2027-01-14,rice,5000,kg\n", 4, "is more than"),
        (CLEAN + "2027-01-14,rice,1,kg,2,38,Rewe\n", 4, "7 cells"),
        (CLEAN + '2027-01-14,"rice\n2027-01-15,milk\n', 4, "quotation mark"),
        pytest.param(CLEAN + "2027-01-14," + "x" * 2000, 4, "longer than", id="long"),
        pytest.param(CLEAN + "," * 1_000_000, 4, "longer than 20000", id="wide"),
        pytest.param(CLEAN + "\n" * 200_000, 200_001, "more than 200000 lines", id="many"),
    ],
)
def test_a_bad_row_refuses_the_file_and_names_its_line(orders, text, line, cause):
    with pytest.raises(InputError) as caught:
        orders(text)
    found = caught.value.translation_placeholders
    assert cause in found["cause"]
    assert (found["file"], found["line"]) == ("orders.csv", str(line))


@needs_shared
def test_a_real_history_counts_in_full(tmp_path):
    path = SHARED / "data/restock/household.csv"
    ledger = Ledger(tmp_path / "ledger.jsonl")
    ledger.append(read_orders(path, ENGLISH))
    view = ledger.read(load_vocabulary(), ENGLISH)
    assert (len(view.purchases), view.problems) == (len(path.read_text().splitlines()) - 1, ())
