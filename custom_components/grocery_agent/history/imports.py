"""Appends purchases to the ledger, each once."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from ..coordinator import GroceryCoordinator
from ..core.snapshot import Snapshot
from .ledger.entry import Entry


async def async_import(coordinator: GroceryCoordinator, entries: Sequence[Entry]) -> list[Entry]:
    """Append the entries that were never imported, and return them."""
    snapshot = coordinator.current()
    fresh = [_with_currency(entry, snapshot) for entry in entries if entry.id not in snapshot.state.imported]
    if not fresh:
        return []
    # The ledger comes first. After a crash in between, it knows the ids itself.
    added = await coordinator.async_with_files(lambda files: files.ledger.append(fresh))
    await coordinator.async_update(
        lambda state: replace(state, imported=state.imported | {entry.id for entry in fresh})
    )
    await coordinator.async_read_files()
    return added


def _with_currency(entry: Entry, snapshot: Snapshot) -> Entry:
    if entry.currency or all(item.price_cents is None for item in entry.items):
        return entry
    return replace(entry, currency=snapshot.currency_at(entry.source))


# Brings in what happened since the last look, such as deliveries and photos. It may return a note.
type Importer = Callable[[], Awaitable[str | None]]
