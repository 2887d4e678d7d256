"""Keep a shopping list in step with requests."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import override

from homeassistant.core import callback

from ...coordinator import GroceryCoordinator
from ...core.snapshot import Snapshot
from ...core.state import State
from ...errors import GroceryError, ShopError, explain
from ...food.need import CHECK, Need
from ..item import ItemStatus
from ..journal import TAKEN_OUT, EntryStatus, LineEntry, LineWrite
from ..removal import Removals
from ..shop import ListCart, ListLine
from ..sync import CartRequest, CartSummary, CartSync, Report
from .landing import with_rewritten
from .removal import writes_to_put_back, writes_to_take_out
from .sender import ListSender, Outcome
from .ticks import TickWatcher
from .view import ListView
from .writes import ListWriter


class ListSync(CartSync):
    """Reads a list, works out the writes, records them, and has them sent."""

    cart: ListCart

    def __init__(self, coordinator: GroceryCoordinator, cart: ListCart) -> None:
        """Prepare a sync; async_load starts watching the list for ticks."""
        self.cart = cart
        self._coordinator = coordinator
        self._ticks = TickWatcher(coordinator, cart)
        self._sender = ListSender(coordinator, cart, self._ticks)
        coordinator.async_set_shop(cart)

    async def async_load(self) -> None:
        """Count what was ticked off while we were down, and watch for more."""
        await self._ticks.async_start()
        self._coordinator.entry.async_on_unload(self.cart.async_subscribe(self._async_check_doubts))
        self._async_check_doubts()

    @override
    def holds(self, owner: str) -> bool:
        state = self._coordinator.state
        return any((each.shop, each.owner) == (self.cart.id, owner) for each in state.journal) or any(
            (each.shop, each.owner) == (self.cart.id, owner) for each in state.writes
        )

    @override
    def times_removed(self, owner: str, key: str) -> int:
        entries = self._coordinator.state.journal
        return sum((entry.owner, entry.need.key) == (owner, key) and entry.status in TAKEN_OUT for entry in entries)

    @override
    async def async_reconcile(self) -> None:
        state = self._coordinator.state
        if any(write.shop == self.cart.id for write in state.writes) or any(
            entry.is_open_on(self.cart.id, entry.ref) for entry in state.journal
        ):
            lines = await self._async_read()
            await self._coordinator.async_update_unsaved(lambda state: with_rewritten(state, self.cart.id, lines))

    @override
    async def async_fill(self, request: CartRequest, report: Report) -> Sequence[str]:
        def decide(view: ListView) -> tuple[list[LineWrite], list[LineEntry]]:
            writer = ListWriter(request, view)
            return writer.writes(), writer.covered

        writes, view = await self._async_record(decide)
        items = {item.need.key: item for item in request.items}
        for key in items.keys() - {write.key for write in writes}:
            if items[key].status is not ItemStatus.ADDED:
                await report(replace(items[key], status=ItemStatus.ADDED, remark=None))
        left_behind: list[ShopError] = []

        async def async_tell(write: LineWrite, failure: ShopError | None) -> None:
            if item := items.get(write.key):
                cause = explain(self._coordinator.hass, failure) if failure else None
                await report(replace(item, status=ItemStatus.FAILED if failure else ItemStatus.ADDED, remark=cause))
            elif failure:
                left_behind.append(failure)

        await self._async_send(writes, view, async_tell, request.superseded)
        if left_behind:
            raise left_behind[0]
        return self._notes(request)

    @override
    async def async_take_out(self, needs: Sequence[Need]) -> Sequence[Need]:
        found = {write.key for write in await self._async_make(partial(writes_to_take_out, needs))}
        return [need for need in needs if need.key not in found]

    @override
    async def async_put_back(self, removals: Removals) -> None:
        await self._async_make(partial(writes_to_put_back, [one for one in removals.lines if one.shop == self.cart.id]))

    @override
    async def async_summary(self) -> CartSummary:
        await self.cart.async_refresh()
        return CartSummary([line.text for line in self.cart.lines() if not line.done])

    @callback
    def _async_check_doubts(self) -> None:
        """Settle our writes once the list is back from an outage, since ticks on their lines wait for that."""
        coordinator = self._coordinator

        async def async_settle() -> None:
            # The next fill tries again.
            with suppress(GroceryError):
                async with self.lock:
                    await self._sender.async_settle_doubts(was_just_read=False)
                    await self._ticks.async_catch_up()

        if not self.lock.locked() and any(write.shop == self.cart.id for write in coordinator.state.writes):
            coordinator.entry.async_create_task(coordinator.hass, async_settle(), "writes in doubt")

    async def _async_read(self) -> Sequence[ListLine]:
        """Fetch the list, and bring the journal up to date with our writes and a person's ticks."""
        await self.cart.async_refresh()
        await self._sender.async_settle_doubts(was_just_read=True)
        await self._ticks.async_catch_up()
        return self.cart.lines()

    async def _async_record(
        self, decide: Callable[[ListView], tuple[list[LineWrite], list[LineEntry]]]
    ) -> tuple[list[LineWrite], ListView]:
        """Save the writes that a decision returns, and its entries that need none."""
        lines = await self._async_read()

        def record(snapshot: Snapshot) -> tuple[State, tuple[list[LineWrite], ListView]]:
            state = with_rewritten(snapshot.state, self.cart.id, lines)
            view = ListView(self.cart, lines, replace(snapshot, state=state))
            writes, entries = decide(view)
            return replace(state, journal=(*state.journal, *entries), writes=(*state.writes, *writes)), (writes, view)

        return await self._coordinator.async_commit(record)

    async def _async_send(
        self, writes: Sequence[LineWrite], view: ListView, tell: Outcome, stop: Callable[[], bool] = lambda: False
    ) -> None:
        try:
            await self._sender.async_send(writes, view, tell, stop)
        finally:
            # The watcher has left alone the lines that were being written to.
            await self._ticks.async_catch_up()

    async def _async_make(self, decide: Callable[[ListView], Iterable[LineWrite]]) -> list[LineWrite]:
        """Make writes that belong to no fill, and raise the first failure."""
        writes, view = await self._async_record(lambda view: (list(decide(view)), []))
        failures: list[ShopError | None] = []

        async def async_tell(_write: LineWrite, failure: ShopError | None) -> None:
            failures.append(failure)

        try:
            await self._async_send(writes, view, async_tell)
        finally:
            await self._coordinator.async_save()
        if failure := next(filter(None, failures), None):
            raise failure
        return writes

    def _notes(self, request: CartRequest) -> list[str]:
        """Name what is no longer needed, and is beyond our reach."""
        needed = request.needed
        spare = [
            entry
            for entry in self._coordinator.state.journal
            if (entry.shop, entry.owner) == (self.cart.id, request.owner) and entry.need.key not in (*needed, CHECK)
        ]
        names = {
            "plan.already_ticked": [entry.need.name for entry in spare if entry.status is EntryStatus.BOUGHT],
            "plan.left_on_list": [
                one.need.name for one in spare if one.status is EntryStatus.OPEN and not self.cart.editable
            ],
        }
        return [
            self._coordinator.say(phrase, items=", ".join(dict.fromkeys(one))) for phrase, one in names.items() if one
        ]
