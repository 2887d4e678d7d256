"""Reads an order history from a CSV file into ledger entries. Everything here blocks."""

from collections import Counter
from collections.abc import Iterator, Mapping
import csv
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from functools import cache
from hashlib import sha256
import io
from itertools import chain, islice, zip_longest
from pathlib import Path
import re

from ...errors import InputError
from ...files.dates import infer_date_order, read_date
from ...files.numbers import infer_decimal_mark, read_number, read_unit, within_limit, without_currency
from ...files.problem import ContentError, on_line
from ...files.text import read_text
from ...files.words import keyword, keywords, tidy
from ...food.amounts.amount import BaseUnit
from ...food.folding import fold, words_of
from ...limits import MAX_CSV_BYTES, MAX_CSV_ROWS, MAX_LINE_CHARS
from ...locale import LANGUAGES, Language, load_words
from ..ledger.entry import CSV, Entry, EntryItem, EntryKind

# "2x", "2 x 500 g" and "1,5 kg".
_NUMBER_AND_UNIT = re.compile(r"([^a-z×]*\d) ?(?:[x×] ?(\d.*)?|([^\W\d_]\D*))", re.IGNORECASE)
_NOTHING = frozenset({"", "-", "–", "—"})
_ROUNDING = 0.02
_SEPARATORS = ",;\t|"
_TITLE_LINES = 50
_MAX_ROW_CHARS = 20 * MAX_LINE_CHARS
_LONG_LINE = re.compile(rf"^.{{{_MAX_ROW_CHARS + 1}}}", re.MULTILINE)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


class Column(StrEnum):
    """What a column holds. A heading that fits several goes to the first that is still free."""

    DATE = auto()
    NAME = auto()
    QUANTITY = auto()
    UNIT = auto()
    PRICE = auto()
    TOTAL = auto()
    UNIT_PRICE = auto()
    SHOP = auto()


@dataclass(frozen=True, slots=True)
class CsvRow:
    """A row's cells in the known columns."""

    line: int
    cells: Mapping[Column, str]


@dataclass(frozen=True, slots=True)
class CsvTable:
    """The rows that hold orders, and what each heading has in brackets, as in "Weight (kg)"."""

    rows: list[CsvRow]
    brackets: Mapping[Column, str]


def read_table(text: str) -> CsvTable:
    """Return the table, without titles, empty rows, repeated headings and totals."""
    if text.count("\n") > MAX_CSV_ROWS:
        raise ContentError("files.too_many_lines", line=MAX_CSV_ROWS + 1, limit=MAX_CSV_ROWS)
    if long_line := _LONG_LINE.search(text):
        line = text.count("\n", 0, long_line.start()) + 1
        raise ContentError("files.too_long", line=line, value=long_line[0], limit=_MAX_ROW_CHARS)
    file = io.StringIO(text)
    line, separator, headings, indexes = _find_headings(file)
    rows = []
    for number, cells in _records(file, separator, line):
        with on_line(number):
            # An unquoted comma has split a cell, so those after it are under the wrong headings.
            if any(cell.strip() for cell in cells[len(headings) :]):
                raise ContentError("orders.too_many_cells", found=len(cells), expected=len(headings))
            row = {column: tidy(cells[index]) if index < len(cells) else "" for column, index in indexes.items()}
            if any(row.values()) and cells != headings and not _is_total(row, cells):
                rows.append(CsvRow(number, row))
    brackets = {column: found[1] for column, index in indexes.items() if (found := _BRACKETS.search(headings[index]))}
    return CsvTable(rows, brackets)


def _find_headings(file: io.StringIO) -> tuple[int, str, list[str], dict[Column, int]]:
    """Read up to the header row, and return its line, separator, cells and the index of each column."""
    nearest: tuple[int, dict[Column, int]] = (1, {})
    for line, text in enumerate(islice(file, _TITLE_LINES), 1):
        for separator in _SEPARATORS:
            headings = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
            indexes = _column_indexes(headings)
            if Column.DATE in indexes and Column.NAME in indexes:
                return line, separator, headings, indexes
            if len(indexes) > len(nearest[1]):
                nearest = (line, indexes)
    line, indexes = nearest
    if len(indexes) > 1 or indexes.keys() & {Column.DATE, Column.NAME}:
        raise ContentError("orders.no_column", line=line, column=Column.NAME if Column.DATE in indexes else Column.DATE)
    raise ContentError("orders.no_headings", line=1)


def _column_indexes(headings: list[str]) -> dict[Column, int]:
    names = [_heading_name(heading) for heading in headings]
    indexes: dict[Column, int] = {}
    for column in Column:
        found = (names.index(name) for name in _known_headings(column) if name in names)
        if (index := next((index for index in found if index not in indexes.values()), None)) is not None:
            indexes[column] = index
    return indexes


@cache
def _known_headings(column: Column) -> list[str]:
    """Return a column's headings in all languages, the best first."""
    ranks = zip_longest(*(load_words(language, "history")["headings"][column] for language in LANGUAGES), fillvalue=())
    return [_heading_name(heading) for groups in ranks for heading in chain(*groups)]


def _heading_name(heading: str) -> str:
    """Return "price" for "Price (€)", "price_eur" and "Price in EUR"."""
    words = keyword(_BRACKETS.sub("", heading[:MAX_LINE_CHARS])).split()
    ignored = keywords("history", "heading_fillers") | keywords("files", "currencies")
    return "".join(word for word in words if word not in ignored)


def _records(file: io.StringIO, separator: str, offset: int) -> Iterator[tuple[int, list[str]]]:
    """Yield each record with the line on which it starts."""
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True)
    line = offset + 1
    try:
        for cells in reader:
            yield line, cells
            line = offset + reader.line_num + 1
    except csv.Error as err:
        raise ContentError("orders.bad_quotes", line=line) from err


def _is_total(row: Mapping[Column, str], cells: list[str]) -> bool:
    """Return whether a row sums up the others or closes a pasted block. It has no date, unlike Total yoghurt."""
    if any(character.isdigit() for character in row[Column.DATE]):
        return False
    return any(keyword(cell) in keywords("history", "totals") or cell.startswith("```") for cell in cells)


def read_orders(path: Path, language: Language, encoding: str = "utf-8") -> list[Entry]:
    """Return an entry for each row, or raise for the first bad one."""
    text = read_text(path, MAX_CSV_BYTES, language, encoding)
    try:
        return _OrderReader(read_table(text)).entries()
    except ContentError as error:
        raise InputError("invalid_orders", file=path.name, line=error.line, cause=error.cause(language)) from error


class _OrderReader:
    """Reads the rows of one table, in the date order and with the decimal marks that the table itself proves."""

    def __init__(self, table: CsvTable) -> None:
        self._table = table
        self._order = infer_date_order(row.cells[Column.DATE] for row in table.rows)
        self._dates: dict[str, date] = {}
        self._equal_rows: Counter[str] = Counter()
        numbers = {
            column: {_bare_number(column, cell) for cell in {row.cells.get(column, "") for row in table.rows}}
            for column in (Column.QUANTITY, Column.PRICE, Column.UNIT_PRICE, Column.TOTAL)
        }
        file_mark = infer_decimal_mark(set().union(*numbers.values()))
        self._marks = {column: infer_decimal_mark(texts) or file_mark for column, texts in numbers.items()}

    def entries(self) -> list[Entry]:
        entries = []
        for row in self._table.rows:
            with on_line(row.line):
                day, item = self._date(row), self._item(row)
            if item:
                shop = row.cells.get(Column.SHOP) or CSV
                entries.append(Entry(self._id(day, item, shop), EntryKind.ORDER, day, shop, (item,)))
        return entries

    def _date(self, row: CsvRow) -> date:
        text = _required(row, Column.DATE)
        if text not in self._dates:
            self._dates[text] = read_date(text, self._order)
        return self._dates[text]

    def _item(self, row: CsvRow) -> EntryItem | None:
        """Return what a row bought or returned, or None for one not delivered and for a discount."""
        name = _required(row, Column.NAME)
        quantity = self._number(row, Column.QUANTITY)
        if quantity == 0:
            return None
        count = quantity or 1.0
        unit_text = self._unit_text(row)
        unit = read_unit(unit_text) if unit_text else None
        # "500 g" as the unit is the size of a pack, and the quantity counts those packs.
        sized = any(character.isdigit() for character in unit_text)
        # Nothing is priced by the gram, so there a price per unit is for some unit that we are not told.
        tiny = unit is not None and unit.quantity == 1 and unit.unit is not BaseUnit.COUNT
        cents = self._cents(row, None if tiny else count)
        if (cents or 0) < 0 < count:
            return None
        if unit is None or (quantity is None and not sized):
            return EntryItem(name, quantity, price_cents=cents)
        amount = unit.times(count)
        packs = int(count) if sized and count.is_integer() else None
        return EntryItem(name, round(within_limit(amount.quantity), 4), amount.unit.value, cents, packs=packs)

    def _unit_text(self, row: CsvRow) -> str:
        beside = _NUMBER_AND_UNIT.fullmatch(row.cells.get(Column.QUANTITY, ""))
        texts = (
            beside and (beside[2] or beside[3]),
            row.cells.get(Column.UNIT),
            self._table.brackets.get(Column.QUANTITY),
        )
        return next((text for text in texts if text and text not in _NOTHING), "")

    def _cents(self, row: CsvRow, count: float | None) -> int | None:
        """Return the price of the whole row."""
        price, each, total = (self._money(row, column) for column in (Column.PRICE, Column.UNIT_PRICE, Column.TOTAL))
        # A total may be the whole order's. It is this row's where it is the price times the quantity.
        if price is not None and not (count and total and abs(abs(price * count) - abs(total)) <= _ROUNDING):
            total = price
        elif each is not None and count:
            total = each * count
        return None if total is None else round(within_limit(total) * 100)

    def _money(self, row: CsvRow, column: Column) -> float | None:
        number = self._number(row, column)
        in_cents = keyword(self._table.brackets.get(column, "")) in keywords("history", "cents")
        return number / 100 if number and in_cents else number

    def _number(self, row: CsvRow, column: Column) -> float | None:
        cell = row.cells.get(column, "")
        return None if cell in _NOTHING else read_number(_bare_number(column, cell) or cell, self._marks[column])

    def _id(self, day: date, item: EntryItem, shop: str) -> str:
        """Return an id that is the same in any export of this purchase, and differs for equal rows in one file."""
        # Without the price, which a later export may add or correct.
        row = f"{day}\n{fold(item.name)}\n{item.quantity or 1:.4f}\n{item.unit or ''}\n{' '.join(words_of(shop))}"
        self._equal_rows[row] += 1
        return f"{CSV}-{sha256(f'{row}\n{self._equal_rows[row]}'.encode()).hexdigest()[:16]}"


def _required(row: CsvRow, column: Column) -> str:
    if not row.cells[column]:
        raise ContentError(f"orders.no_{column}")
    return row.cells[column]


def _bare_number(column: Column, cell: str) -> str:
    """Return a cell without the currency or unit typed beside its number."""
    if column is not Column.QUANTITY:
        return without_currency(cell)
    beside = _NUMBER_AND_UNIT.fullmatch(cell)
    return beside[1] if beside else cell
