"""Fill a shopping list: one write at a time, each read back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import override

from ...coordinator import GroceryCoordinator
from ...core.snapshot import Snapshot
from ...core.state import State
from ...errors import ShopError, ShopUnavailableError, explain
from ..item import Item, ItemStatus
from ..journal import EntryStatus, LineEntry, LineWrite
from ..shop import ListCart, ListLine
from ..sync import CartRequest, CartSummary, CartSync, Report
from .lines import has_landed, reads_as, reconcile_list, with_landed, without_writes, written_line
from .ticks import TickWatcher
from .writes import ListWriter


class ListSync(CartSync):
    """Keeps a list in step with requests."""

    cart: ListCart

    def __init__(self, coordinator: GroceryCoordinator, cart: ListCart) -> None:
        """Start watching the list for ticks."""
        self.cart = cart
        self._coordinator = coordinator
        self._ticks = TickWatcher(coordinator, cart)
        coordinator.async_set_shop(cart)

    @override
    def holds(self, owner: str) -> bool:
        return owner in {entry.owner for entry in self._entries()} | {write.owner for write in self._writes()}

    @override
    async def async_reconcile(self) -> None:
        if self._writes() or self._entries(EntryStatus.OPEN):
            await self.cart.async_refresh()
            lines, today = self.cart.lines(), self._coordinator.today
            await self._coordinator.async_update_unsaved(
                lambda state: reconcile_list(state, self.cart.id, lines, today)
            )

    @override
    async def async_fill(self, request: CartRequest, report: Report) -> Sequence[str]:
        await self.cart.async_refresh()
        lines = self.cart.lines()
        writes = await self._coordinator.async_commit(lambda snapshot: self._record_writes(request, lines, snapshot))
        items = {item.need.key: item for item in request.items}
        written = {write.entry.need.key for write in writes if write.entry}
        for key, item in items.items():
            if key not in written and item.status is not ItemStatus.ADDED:
                await report(_outcome(item, None))

        by_uid = {line.uid: line for line in lines}
        left_behind: ShopError | None = None
        try:
            while writes and not request.superseded():
                write = writes.pop(0)
                failure = await self._async_write(write, by_uid.get(write.ref or ""))
                if write.entry:
                    cause = explain(self._coordinator.hass, failure) if failure else None
                    await report(_outcome(items[write.entry.need.key], cause))
                else:
                    left_behind = left_behind or failure
        finally:
            if writes:
                await self._async_call_off(writes)
        if left_behind:
            raise left_behind
        return self._notes(request)

    @override
    async def async_summary(self) -> CartSummary:
        await self.cart.async_refresh()
        return CartSummary([(line.name, line.description) for line in self.cart.lines() if not line.done])

    def _record_writes(
        self, request: CartRequest, lines: Sequence[ListLine], snapshot: Snapshot
    ) -> tuple[State, list[LineWrite]]:
        state = reconcile_list(snapshot.state, self.cart.id, lines, snapshot.today)
        writer = ListWriter(request, self.cart, lines, replace(snapshot, state=state))
        writes = writer.writes()
        return replace(state, journal=(*state.journal, *writer.covered), writes=(*state.writes, *writes)), writes

    async def _async_write(self, write: LineWrite, old: ListLine | None) -> ShopError | None:
        """Make one write and record what the list then shows. Return the error if it did not land."""
        before = self.cart.lines()
        if old and old not in before:
            await self._async_call_off([write])
            return ShopError("list_changed", name=old.name)
        failure = None
        try:
            await self._async_send(write, old)
        except ShopUnavailableError:
            raise
        except ShopError as err:
            failure = err
        # A write that failed may have landed all the same, and some lists show one only when they are asked.
        if failure or not has_landed(write, self.cart.lines()):
            await self.cart.async_refresh()

        lines, today = self.cart.lines(), self._coordinator.today
        line = written_line(write, lines)
        if not (line or old or failure):
            line = _reworded(before, lines)
        if not (line or has_landed(write, lines)):
            await self._async_call_off([write])
            return failure or ShopError("list_ignored", list=self.cart.name)
        await self._coordinator.async_update_unsaved(lambda state: with_landed(state, write, line, today))
        return None

    async def _async_send(self, write: LineWrite, old: ListLine | None) -> None:
        match old, write.wording:
            case None, (name, description):
                await self.cart.async_add(name, description)
            case ListLine(uid=uid), None:
                await self.cart.async_remove(uid)
            case ListLine() as line, (name, description) if line.done or not reads_as(line, write.wording):
                self._ticks.expect_reopening(line.uid)
                await self.cart.async_update(ListLine(uid=line.uid, name=name, description=description))

    async def _async_call_off(self, writes: Sequence[LineWrite]) -> None:
        """Forget writes that were not made, so that a person who adds such a line by hand keeps it."""
        await self._coordinator.async_update_unsaved(lambda state: without_writes(state, writes))

    def _writes(self) -> list[LineWrite]:
        return [write for write in self._coordinator.state.writes if write.shop == self.cart.id]

    def _entries(self, status: EntryStatus | None = None) -> list[LineEntry]:
        entries = self._coordinator.state.journal
        return [entry for entry in entries if entry.shop == self.cart.id and status in (None, entry.status)]

    def _notes(self, request: CartRequest) -> list[str]:
        needed = request.needed
        spare = [
            entry.need.name
            for entry in self._entries(EntryStatus.BOUGHT)
            if entry.owner == request.owner and entry.need.key not in needed
        ]
        return [self._coordinator.say("plan.already_ticked", items=", ".join(spare))] if spare else []


def _reworded(before: Sequence[ListLine], after: Sequence[ListLine]) -> ListLine | None:
    """Return the one line that is new, for lists that reword what they are given."""
    known = {line.uid for line in before}
    new = [line for line in after if line.uid not in known]
    return new[0] if len(new) == 1 else None


def _outcome(item: Item, failure: str | None) -> Item:
    return replace(item, status=ItemStatus.FAILED if failure else ItemStatus.ADDED, remark=failure)
