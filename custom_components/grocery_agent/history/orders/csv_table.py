"""Finding the table in a CSV file, whatever its separator, language and surroundings."""

from collections.abc import Iterator, Mapping
import csv
from dataclasses import dataclass
from enum import StrEnum, auto
import io
from itertools import islice
import re

from ...files.problem import FaultError, on_line
from ...files.words import keyword, tidy
from ...limits import MAX_CSV_ROWS, MAX_LINE_CHARS

_SEPARATORS = ",;\t|"
_TITLE_LINES = 50
_MAX_ROW_CHARS = 20 * MAX_LINE_CHARS
_LONG_LINE = re.compile(rf"^.{{{_MAX_ROW_CHARS + 1}}}", re.MULTILINE)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_TOTALS = frozenset(
    {
        "total",
        "totals",
        "grand total",
        "subtotal",
        "sum",
        "totaal",
        "eindtotaal",
        "subtotaal",
        "summe",
        "gesamt",
        "gesamtsumme",
        "gesamtergebnis",
        "zwischensumme",
    }
)


class Column(StrEnum):
    """What a column holds."""

    DATE = auto()
    NAME = auto()
    QUANTITY = auto()
    UNIT = auto()
    PRICE = auto()
    UNIT_PRICE = auto()
    TOTAL = auto()
    SHOP = auto()


# Without spaces. Where a file has several, the earliest here wins.
_HEADINGS = {
    Column.DATE: "deliverydate bezorgdatum leverdatum lieferdatum date datum purchasedate aankoopdatum kaufdatum "
    "einkaufsdatum orderdate besteldatum bestelldatum datetime timestamp day dag tag",
    Column.NAME: "productname productnaam produktname itemname artikelnaam artikelname artikelbezeichnung name naam "
    "product produkt item artikel article bezeichnung description omschrijving beschrijving beschreibung title food",
    Column.QUANTITY: "quantity qty hoeveelheid menge aantal anzahl count stuckzahl packs amount weight gewicht",
    Column.UNIT: "unit units eenheid einheit mengeneinheit uom packsize inhoud inhalt",
    Column.PRICE: "linetotal totalprice totaalprijs gesamtpreis price prijs preis cost kosten",
    Column.TOTAL: "total totaal gesamt summe bedrag betrag amount",
    Column.UNIT_PRICE: "unitprice priceperunit priceeach stukprijs stuksprijs prijsperstuk einzelpreis stuckpreis",
    Column.SHOP: "shop store winkel laden geschaft supermarket supermarkt markt retailer handler source",
}


@dataclass(frozen=True, slots=True)
class Row:
    """The cells of one row that we have a use for."""

    line: int
    cells: Mapping[Column, str]


@dataclass(frozen=True, slots=True)
class Table:
    """The rows that hold orders, and what each heading has in brackets, as in "Weight (kg)"."""

    rows: list[Row]
    brackets: Mapping[Column, str]


def read_table(text: str) -> Table:
    """Return the table, without titles, empty rows, repeated headings and totals."""
    if text.count("\n") > MAX_CSV_ROWS:
        raise FaultError("files.too_many_lines", line=MAX_CSV_ROWS + 1, limit=MAX_CSV_ROWS)
    if long_line := _LONG_LINE.search(text):
        line = text.count("\n", 0, long_line.start()) + 1
        raise FaultError("files.too_long", line=line, value=long_line[0], limit=_MAX_ROW_CHARS)
    file = io.StringIO(text)
    line, separator, headings, places = _find_headings(file)
    rows = []
    for number, cells in _records(file, separator, line):
        with on_line(number):
            # An unquoted comma has split a cell, so those after it are under the wrong headings.
            if any(cell.strip() for cell in cells[len(headings) :]):
                raise FaultError("orders.too_many_cells", found=len(cells), expected=len(headings))
            row = {column: tidy(cells[place]) if place < len(cells) else "" for column, place in places.items()}
            if any(row.values()) and cells != headings and not _is_total(row, cells):
                rows.append(Row(number, row))
    brackets = {column: found[1] for column, place in places.items() if (found := _BRACKETS.search(headings[place]))}
    return Table(rows, brackets)


def _find_headings(file: io.StringIO) -> tuple[int, str, list[str], dict[Column, int]]:
    """Read up to the header row, and return its line, separator, cells and the place of each column."""
    nearest: tuple[int, dict[Column, int]] = (1, {})
    for line, text in enumerate(islice(file, _TITLE_LINES), 1):
        for separator in _SEPARATORS:
            headings = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
            places = _places(headings)
            if Column.DATE in places and Column.NAME in places:
                return line, separator, headings, places
            if len(places) > len(nearest[1]):
                nearest = (line, places)
    line, places = nearest
    if len(places) > 1 or places.keys() & {Column.DATE, Column.NAME}:
        raise FaultError("orders.no_column", line=line, column=Column.NAME if Column.DATE in places else Column.DATE)
    raise FaultError("orders.no_headings", line=1)


def _places(headings: list[str]) -> dict[Column, int]:
    names = [_heading_name(heading) for heading in headings]
    places: dict[Column, int] = {}
    for column, spellings in _HEADINGS.items():
        found = (names.index(name) for name in spellings.split() if name in names)
        if (place := next((place for place in found if place not in places.values()), None)) is not None:
            places[column] = place
    return places


def _heading_name(heading: str) -> str:
    """Return "price" for "Price (€)", "price_eur" and "Price in EUR"."""
    words = keyword(_BRACKETS.sub("", heading[:MAX_LINE_CHARS])).split()
    return "".join(word for word in words if word not in {"in", "eur", "euro", "usd", "gbp", "chf", "inr"})


def _records(file: io.StringIO, separator: str, offset: int) -> Iterator[tuple[int, list[str]]]:
    """Yield each record with the line on which it starts."""
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True)
    line = offset + 1
    try:
        for cells in reader:
            yield line, cells
            line = offset + reader.line_num + 1
    except csv.Error as err:
        raise FaultError("orders.bad_quotes", line=line) from err


def _is_total(row: Mapping[Column, str], cells: list[str]) -> bool:
    """Return whether a row sums up the others or closes a pasted block. It has no date, unlike Total yoghurt."""
    if any(character.isdigit() for character in row[Column.DATE]):
        return False
    return any(keyword(cell) in _TOTALS or cell.startswith("```") for cell in cells)
