"""Fill a shopping list: one write at a time, each read back."""

from collections.abc import Sequence, Set
from dataclasses import replace
from typing import override

from ..errors import ShopError, ShopUnavailableError
from ..phrases import say
from ..planning.need import Purpose
from ..planning.plan import Item, ItemStatus
from ..planning.purchase import Purchase
from ..planning.share import Share, ShareState
from ..shops.list_cart import ListCart, ListLine
from .filler import REFUSAL_REMEMBERED, Errand, Filler, Report, as_purchase
from .home import Household
from .list_lines import landed, reads_as, rewritten, settle
from .list_writes import ListWriter, Write
from .snapshot import Snapshot
from .state import State
from .ticks import TickWatcher


class ListFiller(Filler):
    """Keeps a list in line with errands."""

    cart: ListCart

    def __init__(self, household: Household, cart: ListCart) -> None:
        """Start watching the list for ticks."""
        self.cart = cart
        self._household = household
        self._ticks = TickWatcher(household, cart)

    @override
    def holds(self, owner: str) -> bool:
        return any(share.owner == owner for share in self._shares())

    @override
    def on_its_way(self, without: str | None) -> Sequence[Purchase]:
        today = self._household.today
        return [
            as_purchase(share.need, share.shop, today)
            for share in self._shares(ShareState.OPEN)
            if share.until >= today and share.owner != without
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
        if not self._shares(ShareState.SENDING, ShareState.OPEN):
            return
        await self.cart.async_refresh()
        lines, today = self.cart.lines(), self._household.today

        def settled(state: State) -> State:
            shares = settle(state.shares, self.cart.id, lines, today)
            return state if shares == state.shares else replace(state, shares=shares)

        await self._household.async_jot(settled)

    @override
    async def async_fill(self, errand: Errand, report: Report) -> Sequence[str]:
        await self.cart.async_refresh()
        lines = self.cart.lines()

        def record_intent(snapshot: Snapshot) -> tuple[State, dict[str, Write]]:
            state = replace(snapshot.state, shares=settle(snapshot.state.shares, self.cart.id, lines, snapshot.today))
            writer = ListWriter(errand, self.cart, lines, replace(snapshot, state=state))
            writes = writer.writes()
            sending = (write.share for write in writes.values() if write.share)
            return replace(state, shares=(*state.shares, *writer.covered, *sending)), writes

        writes = await self._household.async_decide(record_intent)
        items = {item.need.key: item for item in errand.items}
        for key, item in items.items():
            if key not in writes and item.status is not ItemStatus.ADDED:
                await report(replace(item, status=ItemStatus.ADDED, remark=None))
        left_behind: ShopError | None = None
        for key, write in writes.items():
            if errand.superseded():
                return ()
            failure = await self._async_write(errand.owner, write)
            if key in items:
                await report(_outcome(items[key], failure))
            else:
                left_behind = left_behind or failure
        if left_behind:
            raise left_behind
        return self._notes(errand)

    async def _async_write(self, owner: str, write: Write) -> ShopError | None:
        """Make one write and record what the list then shows. Return the error if it did not land."""
        known = {line.uid: line for line in self.cart.lines()}
        if write.line and known.get(write.line.uid) != write.line:
            return ShopError("list_changed", name=write.line.name)
        failure = None
        try:
            await self._async_send(write)
        except ShopUnavailableError:
            raise
        except ShopError as err:
            # It may have landed all the same.
            failure = err
            await self.cart.async_refresh()

        lines, today = self.cart.lines(), self._household.today
        line = _written(write, [line for line in lines if line.uid not in known], lines)
        uid = write.line.uid if write.line else None
        if line is None and (write.wording or any(other.uid == uid for other in lines)):
            return failure or ShopError("list_ignored", list=self.cart.name)

        def record(shares: Sequence[Share]) -> tuple[Share, ...]:
            if write.share and line:
                return landed(shares, write.share, line, today)
            return rewritten(shares, owner, self.cart.id, uid, line, today)

        await self._household.async_jot(lambda state: replace(state, shares=record(state.shares)))
        return None

    async def _async_send(self, write: Write) -> None:
        match write.line, write.wording:
            case None, (name, description):
                await self.cart.async_add(name, description)
            case ListLine(uid=uid), None:
                await self.cart.async_remove(uid)
            case ListLine() as line, (name, description) if line.done or not reads_as(line, write.wording):
                self._ticks.expect_reopening(line.uid)
                await self.cart.async_update(ListLine(uid=line.uid, name=name, description=description))

    def _shares(self, *states: ShareState) -> list[Share]:
        shares = self._household.state.shares
        return [share for share in shares if share.shop == self.cart.id and (not states or share.state in states)]

    def _notes(self, errand: Errand) -> list[str]:
        needed = {item.need.key for item in errand.items}
        spare = [
            share.need.name
            for share in self._shares(ShareState.BOUGHT)
            if share.owner == errand.owner and share.need.key not in needed
        ]
        return [say(self._household.language, "plan.already_ticked", items=", ".join(spare))] if spare else []


def _written(write: Write, new: Sequence[ListLine], lines: Sequence[ListLine]) -> ListLine | None:
    """Return the line that a write made."""
    candidates = [*(line for line in lines if write.line and line.uid == write.line.uid and not line.done), *new]
    if match := next((line for line in candidates if reads_as(line, write.wording)), None):
        return match
    # Some lists reword what they are given.
    return new[0] if write.line is None and len(new) == 1 else None


def _outcome(item: Item, failure: ShopError | None) -> Item:
    return replace(
        item, status=ItemStatus.FAILED if failure else ItemStatus.ADDED, remark=str(failure) if failure else None
    )
