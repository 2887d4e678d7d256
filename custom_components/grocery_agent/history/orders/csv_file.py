"""An order history from a CSV file, as spreadsheets and shops save it. Everything here blocks."""

from collections import Counter
from datetime import date
from hashlib import sha256
from pathlib import Path
import re

from ...errors import InputError
from ...files.dates import read_date, settle_date_order
from ...files.numbers import read_number, settle_decimal_mark, within_limit, without_currency
from ...files.problem import FaultError, on_line
from ...files.text import read_text
from ...files.units import read_unit
from ...files.words import keyword
from ...food.amounts.amount import BaseUnit
from ...food.folding import fold, words_of
from ...limits import MAX_CSV_BYTES
from ...locale import Language
from ..ledger.entry import CSV, Entry, EntryItem, EntryKind
from .csv_table import Column, Row, Table, read_table

# "2x", "2 x 500 g" and "1,5 kg".
_NUMBER_AND_UNIT = re.compile(r"([^a-z×]*\d) ?(?:[x×] ?(\d.*)?|([^\W\d_]\D*))", re.IGNORECASE)
_NOTHING = frozenset({"", "-", "–", "—"})
_NUMBERS = (Column.QUANTITY, Column.PRICE, Column.UNIT_PRICE, Column.TOTAL)
_CENTS = frozenset({"cent", "cents", "ct", "pence"})
_ROUNDING = 0.02


def read_orders(path: Path, language: Language, encoding: str = "utf-8") -> list[Entry]:
    """Return an entry for each row, or raise for the first bad one.

    An id depends on what a row says and on how many equal rows came before it. So the same purchase has the same id in
    any export, however that is spelt or sorted, while equal rows in one file each have their own.
    """
    text = read_text(path, MAX_CSV_BYTES, language, encoding)
    try:
        return _Orders(read_table(text)).entries()
    except FaultError as fault:
        raise InputError("invalid_orders", file=path.name, line=fault.line, cause=fault.cause(language)) from fault


class _Orders:
    """Reads the rows of one table, in the date order and with the decimal marks that the table itself proves."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._order = settle_date_order(row.cells[Column.DATE] for row in table.rows)
        self._dates: dict[str, date] = {}
        self._equal_rows: Counter[str] = Counter()
        numbers = {
            column: {_bare_number(column, cell) for cell in {row.cells.get(column, "") for row in table.rows}}
            for column in _NUMBERS
        }
        file_mark = settle_decimal_mark(set().union(*numbers.values()))
        self._marks = {column: settle_decimal_mark(texts) or file_mark for column, texts in numbers.items()}

    def entries(self) -> list[Entry]:
        entries = []
        for row in self._table.rows:
            with on_line(row.line):
                day, item = self._date(row), self._item(row)
            if item:
                shop = row.cells.get(Column.SHOP) or CSV
                entries.append(Entry(self._id(day, item, shop), EntryKind.ORDER, day, shop, (item,)))
        return entries

    def _date(self, row: Row) -> date:
        text = _required(row, Column.DATE)
        if text not in self._dates:
            self._dates[text] = read_date(text, self._order)
        return self._dates[text]

    def _item(self, row: Row) -> EntryItem | None:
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

    def _unit_text(self, row: Row) -> str:
        beside = _NUMBER_AND_UNIT.fullmatch(row.cells.get(Column.QUANTITY, ""))
        texts = (
            beside and (beside[2] or beside[3]),
            row.cells.get(Column.UNIT),
            self._table.brackets.get(Column.QUANTITY),
        )
        return next((text for text in texts if text and text not in _NOTHING), "")

    def _cents(self, row: Row, count: float | None) -> int | None:
        """Return the price of the whole row."""
        price, each, total = (self._money(row, column) for column in (Column.PRICE, Column.UNIT_PRICE, Column.TOTAL))
        # A total may be the whole order's. It is this row's where it is the price times the quantity.
        if price is not None and not (count and total and abs(abs(price * count) - abs(total)) <= _ROUNDING):
            total = price
        elif each is not None and count:
            total = each * count
        return None if total is None else round(within_limit(total) * 100)

    def _money(self, row: Row, column: Column) -> float | None:
        number = self._number(row, column)
        return number / 100 if number and keyword(self._table.brackets.get(column, "")) in _CENTS else number

    def _number(self, row: Row, column: Column) -> float | None:
        cell = row.cells.get(column, "")
        return None if cell in _NOTHING else read_number(_bare_number(column, cell) or cell, self._marks[column])

    def _id(self, day: date, item: EntryItem, shop: str) -> str:
        # Without the price, which a later export may add or correct.
        row = f"{day}\n{fold(item.name)}\n{item.quantity or 1:.4f}\n{item.unit or ''}\n{' '.join(words_of(shop))}"
        self._equal_rows[row] += 1
        return f"{CSV}-{sha256(f'{row}\n{self._equal_rows[row]}'.encode()).hexdigest()[:16]}"


def _required(row: Row, column: Column) -> str:
    if not row.cells[column]:
        raise FaultError(f"orders.no_{column}")
    return row.cells[column]


def _bare_number(column: Column, cell: str) -> str:
    """Return a cell without the currency or unit typed beside its number."""
    if column is not Column.QUANTITY:
        return without_currency(cell)
    beside = _NUMBER_AND_UNIT.fullmatch(cell)
    return beside[1] if beside else cell
