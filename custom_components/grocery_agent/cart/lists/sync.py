"""Fill a shopping list: one write at a time, each read back."""

from collections.abc import Sequence, Set
from dataclasses import replace
from typing import override

from ...coordinator import Household
from ...core.snapshot import Snapshot
from ...core.state import State
from ...errors import ShopError, ShopUnavailableError, explain
from ...food.need import Purpose
from ...history.purchase import Purchase
from ...locale.phrases import say
from ..item import Item, ItemStatus
from ..shop import ListCart, ListLine
from ..sync import REFUSAL_REMEMBERED, CartRequest, CartSync, Report, as_purchase
from .journal import Share, ShareState, Write
from .lines import has_landed, reads_as, settle, with_landed, without_writes, written_line
from .ticks import TickWatcher
from .writes import ListWriter


class ListSync(CartSync):
    """Keeps a list in line with errands."""

    cart: ListCart

    def __init__(self, household: Household, cart: ListCart) -> None:
        """Start watching the list for ticks."""
        self.cart = cart
        self._household = household
        self._ticks = TickWatcher(household, cart)

    @override
    def holds(self, owner: str) -> bool:
        return owner in {share.owner for share in self._shares()} | {write.owner for write in self._writes()}

    @override
    def on_its_way(self, without: str | None) -> Sequence[Purchase]:
        today, left_out = self._household.today, {without, *self._household.state.withdrawn}
        return [
            as_purchase(share.need, share.shop, today)
            for share in self._shares(ShareState.OPEN)
            if share.until >= today and share.owner not in left_out
        ]

    @override
    def bought(self, owner: str) -> Set[str]:
        return {share.need.key for share in self._shares(ShareState.BOUGHT) if share.owner == owner}

    @override
    def refused(self) -> Set[str]:
        since = self._household.today - REFUSAL_REMEMBERED
        removed = self._shares(ShareState.REMOVED)
        return {share.need.key for share in removed if share.need.purpose is Purpose.STAPLE and share.day >= since}

    @override
    async def async_settle(self) -> None:
        if self._writes() or self._shares(ShareState.OPEN):
            await self.cart.async_refresh()
            lines, today = self.cart.lines(), self._household.today
            await self._household.async_update_unsaved(lambda state: settle(state, self.cart.id, lines, today))

    @override
    async def async_fill(self, request: CartRequest, report: Report) -> Sequence[str]:
        await self.cart.async_refresh()
        lines = self.cart.lines()
        writes = await self._household.async_commit(lambda snapshot: self._record_writes(request, lines, snapshot))
        items = {item.need.key: item for item in request.items}
        written = {write.share.need.key for write in writes if write.share}
        for key, item in items.items():
            if key not in written and item.status is not ItemStatus.ADDED:
                await report(_outcome(item, None))

        by_uid = {line.uid: line for line in lines}
        left_behind: ShopError | None = None
        try:
            while writes and not request.superseded():
                write = writes.pop(0)
                failure = await self._async_write(write, by_uid.get(write.ref or ""))
                if write.share:
                    cause = explain(self._household.hass, failure) if failure else None
                    await report(_outcome(items[write.share.need.key], cause))
                else:
                    left_behind = left_behind or failure
        finally:
            if writes:
                await self._async_call_off(writes)
        if left_behind:
            raise left_behind
        return self._notes(request)

    def _record_writes(
        self, request: CartRequest, lines: Sequence[ListLine], snapshot: Snapshot
    ) -> tuple[State, list[Write]]:
        state = settle(snapshot.state, self.cart.id, lines, snapshot.today)
        writer = ListWriter(request, self.cart, lines, replace(snapshot, state=state))
        writes = writer.writes()
        return replace(state, shares=(*state.shares, *writer.covered), writes=(*state.writes, *writes)), writes

    async def _async_write(self, write: Write, old: ListLine | None) -> ShopError | None:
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

        lines, today = self.cart.lines(), self._household.today
        line = written_line(write, lines)
        if not (line or old or failure):
            line = _reworded(before, lines)
        if not (line or has_landed(write, lines)):
            await self._async_call_off([write])
            return failure or ShopError("list_ignored", list=self.cart.name)
        await self._household.async_update_unsaved(lambda state: with_landed(state, write, line, today))
        return None

    async def _async_send(self, write: Write, old: ListLine | None) -> None:
        match old, write.wording:
            case None, (name, description):
                await self.cart.async_add(name, description)
            case ListLine(uid=uid), None:
                await self.cart.async_remove(uid)
            case ListLine() as line, (name, description) if line.done or not reads_as(line, write.wording):
                self._ticks.expect_reopening(line.uid)
                await self.cart.async_update(ListLine(uid=line.uid, name=name, description=description))

    async def _async_call_off(self, writes: Sequence[Write]) -> None:
        """Forget writes that were not made, so that a person who adds such a line by hand keeps it."""
        await self._household.async_update_unsaved(lambda state: without_writes(state, writes))

    def _writes(self) -> list[Write]:
        return [write for write in self._household.state.writes if write.shop == self.cart.id]

    def _shares(self, state: ShareState | None = None) -> list[Share]:
        shares = self._household.state.shares
        return [share for share in shares if share.shop == self.cart.id and state in (None, share.state)]

    def _notes(self, request: CartRequest) -> list[str]:
        needed = request.needed
        spare = [
            share.need.name
            for share in self._shares(ShareState.BOUGHT)
            if share.owner == request.owner and share.need.key not in needed
        ]
        return [say(self._household.language, "plan.already_ticked", items=", ".join(spare))] if spare else []


def _reworded(before: Sequence[ListLine], after: Sequence[ListLine]) -> ListLine | None:
    """Return the one line that is new, for lists that reword what they are given."""
    known = {line.uid for line in before}
    new = [line for line in after if line.uid not in known]
    return new[0] if len(new) == 1 else None


def _outcome(item: Item, failure: str | None) -> Item:
    return replace(item, status=ItemStatus.FAILED if failure else ItemStatus.ADDED, remark=failure)
