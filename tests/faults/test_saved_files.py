"""The household's files as Windows, spreadsheets and phones save them, through the actions that read them."""

import json
import re
import unicodedata

from homeassistant.exceptions import ServiceValidationError
import pytest

RULES = "# Für uns\nservings: 3.5\ndinners: 1\nalways_at_home: [salt, crème fraîche]\nrestock_days:\n  milk: 6\n"
RECIPE = (
    "---\ntitle: Käsespätzle\nservings: 2\ntags: [dinner]\n---\n## Ingredients\n"
    "- 250 g flour\n- 1½ onions\n- 200 g crème fraîche\n\n## Steps\n1. Cook.\n"
)
LEDGER = "".join(
    json.dumps(
        {"id": day, "kind": "order", "date": f"2026-12-{day}", "source": "café", "items": [item]}, ensure_ascii=False
    )
    + "\n"
    for item in [{"name": "Müsli", "quantity": 500, "unit": "g", "price": 2.5}]
    for day in ("10", "17", "24", "31")
)
ORDERS = "date,name,quantity,unit,price\n" + "".join(f"2026-12-{day},Äpfel,1.5,kg,2.99\n" for day in (16, 23, 30))
FILES = {"rules.yaml": RULES, "recipes/dish.md": RECIPE, "ledger.jsonl": LEDGER, "orders.csv": ORDERS}

WAYS = {
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "an old Mac": lambda text: text.replace("\n", "\r").encode(),
    "accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "spaces and empty lines": lambda text: ("\n" + text.replace("\n", "  \n\n")).encode(),
    "a phone's spaces": lambda text: re.sub(r"(?<=\w:) |(?<=\d) (?=g)", "\xa0", text).encode(),
    "a phone's quotes": lambda text: text.replace("salt", "“salt”").encode(),
}
SHEETS = (
    ORDERS.replace(",", ";").replace(".", ","),
    ORDERS.replace(",", "\t"),
    "sep=;\n" + ORDERS.replace(",", ";"),
    "My orders,,,,\n,,,,\n" + ORDERS.upper() + ",,,,\n",
    "Datum;Artikel;Menge;Einheit;Preis\n" + "".join(f'{day}.12.2026;"Äpfel";1,5;kg;2,99 €\n' for day in (16, 23, 30)),
)


@pytest.fixture
async def home(dated_home):
    for name, text in FILES.items():
        dated_home.write(name, text)
    await dated_home.set_up()
    return dated_home


async def outcome(home):
    plan = await home.act("plan_week", review=True)
    await home.act("cancel_plan")
    problems = (await home.act("get_recipes"))["problems"]
    return unicodedata.normalize("NFC", str([plan["dinners"], plan["items"], problems]))


@pytest.mark.parametrize("name", ["rules.yaml", "recipes/dish.md", "ledger.jsonl"])
async def test_a_file_reads_like_the_clean_one(home, subtests, name):
    clean = await outcome(home)
    assert all(word in clean for word in ("Käsespätzle", "muesli", "3.5"))
    for way, save in WAYS.items():
        with subtests.test(way):
            (home.folder / name).write_bytes(save(FILES[name]))
            assert await outcome(home) == clean


async def test_orders_saved_again_in_any_way_count_once(home, subtests):
    assert (await home.act("import_orders", file="orders.csv"))["items"] == 3
    for content in (*(save(ORDERS) for save in WAYS.values()), *(sheet.encode() for sheet in SHEETS)):
        with subtests.test(content=content[:50]):
            (home.folder / "orders.csv").write_bytes(content)
            assert await home.act("import_orders", file="orders.csv") == {"orders": 0, "items": 0, "already_known": 3}


async def test_excels_other_formats_count_once_too(home):
    await home.act("import_orders", file="orders.csv")
    for content, fields in (
        (SHEETS[-1].encode("cp1252"), {"encoding": "windows-1252"}),
        (SHEETS[-1].encode("mac-roman"), {"encoding": "macintosh"}),
        (SHEETS[1].encode("utf-16"), {}),
    ):
        (home.folder / "orders.csv").write_bytes(content)
        assert (await home.act("import_orders", file="orders.csv", **fields))["already_known"] == 3


async def test_rules_in_utf_16_are_read_and_edited_without_loss(home):
    (home.folder / "rules.yaml").write_bytes(RULES.encode("utf-16"))
    await home.act("add_rule", rule="dinners", value=2)
    assert (home.folder / "rules.yaml").read_text() == RULES.replace("dinners: 1", "dinners: 2")


@pytest.mark.parametrize(("encoding", "names"), [("utf-16", ["ledger.jsonl"]), ("cp1252", FILES)])
async def test_another_encoding_is_named(home, subtests, encoding, names):
    for name, text in ((name, FILES[name]) for name in names):
        with subtests.test(name):
            (home.folder / name).write_bytes(text.encode(encoding))
            try:
                await home.act("import_orders", file="orders.csv")
                told = str((await home.act("get_recipes"))["problems"])
            except ServiceValidationError as err:
                told = str(err)
            assert "UTF-8" in told
            assert name.rpartition("/")[2] in told
        home.write(name, text)


@pytest.mark.parametrize("way", WAYS)
async def test_our_writes_keep_what_was_typed(home, way):
    for name in ("rules.yaml", "ledger.jsonl"):
        (home.folder / name).write_bytes(WAYS[way](FILES[name]))
    ledger = (home.folder / "ledger.jsonl").read_bytes()
    await home.act("add_rule", rule="restock_days", subject="coffee", value=14)
    await home.act("import_orders", file="orders.csv")
    assert "# Für uns" in unicodedata.normalize("NFC", (home.folder / "rules.yaml").read_text())
    assert (home.folder / "ledger.jsonl").read_bytes().startswith(ledger)
    stock = {item["food"] for item in (await home.act("get_stock"))["items"]}
    assert stock == {"milk", "coffee", "muesli", "apple"}
