"""Reads the rows of a table of ingredients as lines."""

import re

from ...food.folding import words_of
from ..words import key_by_word

# What each column holds, as recipes.toml names it under `columns`.
type Columns = tuple[str | None, ...]

# A bar in a link such as [[sauce|the sauce]] ends no cell.
_CELL_EDGE = re.compile(r"\|(?![^\[\]|]{0,200}+\]\])")
_BLANK = "?-–— "


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in _CELL_EDGE.split(row[1:].replace("\\|", "|"))]


def columns_of(row: str) -> Columns:
    """Return what each column holds, or nothing if the row does not name the ingredients' own and another."""
    names = key_by_word("columns")
    columns = tuple(names.get(words[0]) if (words := words_of(cell)) else None for cell in _cells(row))
    return columns if columns.count("name") == 1 and len(set(columns) - {None}) > 1 else ()


def row_text(row: str, columns: Columns) -> str:
    """Return a row as a cook would write it: the amount, the name and a note. Of several amounts, the first counts."""
    if not columns:
        return " ".join(_cells(row)).strip()
    filled = [(column, cell) for column, cell in zip(columns, _cells(row), strict=False) if cell.strip(_BLANK)]
    cells = dict(reversed(filled))
    if "name" not in cells:
        return ""
    amount = " ".join(cells[column] for column in ("amount", "unit") if column in cells)
    # "To taste" reads as a note.
    is_measured = amount[:1].isnumeric()
    line = f"{amount} {cells['name']}" if is_measured else cells["name"]
    return ", ".join(filter(None, (line, "" if is_measured else amount, cells.get("note"))))
