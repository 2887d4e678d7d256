"""Bring past orders into the ledger, each once."""

from collections.abc import Sequence
from dataclasses import replace

from ...coordinator import Household
from ...files.text import resolve_inside
from ..ledger.ledger import Entry
from .csv_file import read_orders


async def async_import(household: Household, entries: Sequence[Entry]) -> list[Entry]:
    """Append the entries that were never imported, and return them."""
    imported = household.state.imported
    fresh = [entry for entry in entries if entry.id not in imported]
    if not fresh:
        return []
    # The ledger comes first. After a crash in between, it knows the ids itself.
    added = await household.async_with_files(lambda files: files.ledger.append(fresh))
    await household.async_change(lambda state: replace(state, imported=state.imported | {entry.id for entry in fresh}))
    await household.async_read()
    return added


async def async_import_csv(household: Household, file: str, encoding: str) -> tuple[list[Entry], int]:
    """Import a CSV from the household's folder. Return the new rows, and how many were known."""
    language = household.language
    rows = await household.async_with_files(
        lambda files: read_orders(resolve_inside(files.folder, file), language, encoding)
    )
    added = await async_import(household, rows)
    return added, len(rows) - len(added)
