"""The action that imports an order export."""

from probatio import In, Optional, Required, Schema

from ...coordinator import GroceryCoordinator
from ...core.action import WORDS, Action, Fields, Response
from ...core.runtime import GroceryData
from ...files.text import resolve_inside
from ..imports import async_import
from ..ledger.entry import Entry
from .csv_file import read_orders


async def async_import_csv(coordinator: GroceryCoordinator, file: str, encoding: str) -> tuple[list[Entry], int]:
    """Import a CSV from the household's folder. Return the new rows, and how many were known."""
    language = coordinator.language
    rows = await coordinator.async_with_files(
        lambda files: read_orders(resolve_inside(files.folder, file), language, encoding)
    )
    added = await async_import(coordinator, rows)
    return added, len(rows) - len(added)


# Excel saves a plain CSV in one of the last two, and nothing in the file says which.
ENCODINGS = ("utf-8", "windows-1252", "macintosh")


async def _async_import_orders(runtime: GroceryData, fields: Fields) -> Response:
    rows, known = await async_import_csv(runtime.coordinator, fields["file"], fields["encoding"])
    return {"orders": len({(row.date, row.source) for row in rows}), "items": len(rows), "already_known": known}


IMPORT_ORDERS = Action(
    "import_orders",
    Schema({Required("file"): WORDS, Optional("encoding", default=ENCODINGS[0]): In(ENCODINGS)}),
    _async_import_orders,
)

ACTIONS = (IMPORT_ORDERS,)
