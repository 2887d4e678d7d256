"""Reads the rows of a table of ingredients as lines."""

import re

from ...food.folding import words_of
from ..words import key_by_word

# What each column holds, as recipes.toml names it under `columns`.
type Columns = tuple[str | None, ...]

# A bar in a link such as [[sauce|the sauce]] ends no cell.
_CELL_EDGE = re.compile(r"\|(?![^\[\]|]{0,200}+\]\])")
_BOLD = re.compile(r"\*\*([^\W\d][^*]*+)\*\*:?")
_BLANK = "?-–— "


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in _CELL_EDGE.split(row[1:].replace("\\|", "|").removesuffix("|"))]


def columns_of(row: str) -> Columns:
    """Return what each column holds, or nothing if the row does not name the ingredients' own and another.

    Several lists may stand side by side, with the same columns.
    """
    names = key_by_word("columns")
    columns = tuple(names.get(words[0]) if (words := words_of(cell)) else None for cell in _cells(row))
    width = len(columns) // max(columns.count("name"), 1)
    is_regular = columns == columns[:width] * columns.count("name")
    return columns if is_regular and len(set(columns) - {None}) > 1 else ()


def row_texts(row: str, columns: Columns, below: str = "") -> list[str]:
    """Return the lines that a row holds. One cell in bold, above a row with nothing in bold, heads a group."""
    cells = _cells(row)
    filled = [cell for cell in cells if cell.strip(_BLANK)]
    if len(filled) == 1 and below and "**" not in below and (name := _BOLD.fullmatch(filled[0])):
        return [f"{name[1].rstrip(': ')}:"]
    if not columns:
        return [" ".join(cells).strip()]
    width = len(columns) // columns.count("name")
    return [_line(cells[start : start + width], columns) for start in range(0, len(columns), width)]


def _line(row: list[str], columns: Columns) -> str:
    """Return cells as a cook writes them: the amount, the name and a note. Of several amounts, the first counts."""
    filled = [(column, cell) for column, cell in zip(columns, row, strict=False) if cell.strip(_BLANK)]
    cells = dict(reversed(filled))
    if "name" not in cells:
        # A whole line may have been typed into the first cell.
        return line if len((line := cells.get("amount", "")).split()) > 1 else ""
    amount = " ".join(cells[column] for column in ("amount", "unit") if column in cells)
    # "To taste" reads as a note.
    is_measured = amount[:1].isnumeric()
    line = f"{amount} {cells['name']}" if is_measured else cells["name"]
    return ", ".join(filter(None, (line, "" if is_measured else amount, cells.get("note"))))
