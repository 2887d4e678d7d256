"""Makes writes to a list, and reads back once for all that it did not show straight away."""

from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from ...coordinator import GroceryCoordinator
from ...core.recording import current_recording
from ...errors import ShopError, ShopUnavailableError
from ..journal import EntryStatus, LineWrite
from ..removal import LineRemoval
from ..shop import ListCart, ListLine
from .landing import is_deleted, reworded_line, with_landed, without_writes, written_line
from .lines import as_one_text, reads_as
from .ticks import TickWatcher
from .view import ListView

type Outcome = Callable[[LineWrite, ShopError | None], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class _Attempt:
    """A write that was sent."""

    write: LineWrite
    before: Sequence[ListLine]
    failure: ShopError | None = None


class ListSender:
    """Sends the writes that the state records, and settles each by what the list shows."""

    def __init__(self, coordinator: GroceryCoordinator, cart: ListCart, ticks: TickWatcher) -> None:
        """Take the list, and the watcher that must not take our writes for a person's."""
        self._coordinator = coordinator
        self._cart = cart
        self._ticks = ticks

    async def async_send(
        self, writes: Sequence[LineWrite], view: ListView, tell: Outcome, stop: Callable[[], bool] = lambda: False
    ) -> None:
        """Make writes until `stop`, and tell of each whether it landed. After an outage, some stay in doubt."""
        waiting, unseen = deque(writes), []
        try:
            while waiting and not stop():
                write, before = waiting.popleft(), self._cart.lines()
                old = view.lines.get(write.ref or "")
                if old and old not in before:
                    await self._async_call_off([write])
                    await tell(write, ShopError("list_changed", name=old.name))
                    continue
                attempt = _Attempt(write, before, await self._async_try(write, old))
                if await self._async_settle(attempt):
                    await tell(write, None)
                else:
                    unseen.append(attempt)
        finally:
            if waiting:
                await self._async_call_off(waiting)
        if any(not attempt.failure for attempt in unseen):
            await self._cart.async_refresh()
        for attempt in unseen:
            if await self._async_settle(attempt, is_read_back=True):
                await tell(attempt.write, None)
                continue
            # One that the list took may yet show, so it stays in doubt until the next look.
            if attempt.failure:
                await self._async_call_off([attempt.write])
            await tell(attempt.write, attempt.failure or ShopError("list_ignored", list=self._cart.name))

    async def async_settle_doubts(self, *, was_just_read: bool) -> None:
        """Settle the writes that an outage or a crash left in doubt. Until the list is read, an add may yet show."""
        for write in [write for write in self._coordinator.state.writes if write.shop == self._cart.id]:
            lines = self._cart.lines()
            if (line := written_line(write, lines)) or is_deleted(write, lines):
                await self._async_land(write, line, write)
            elif write.ref or was_just_read:
                await self._async_call_off([write])

    async def _async_try(self, write: LineWrite, old: ListLine | None) -> ShopError | None:
        try:
            match old, write.wording:
                case None, (name, description):
                    await self._cart.async_add(name, description)
                case ListLine(uid=uid), None:
                    await self._cart.async_remove(uid)
                case ListLine() as line, (name, description) if line.done != write.done or not reads_as(
                    line, write.wording
                ):
                    await self._cart.async_update(replace(line, name=name, description=description, done=write.done))
        except ShopUnavailableError:
            raise
        except ShopError as err:
            # It may have landed all the same. And if the list is down, this ends the fill.
            await self._cart.async_refresh()
            return err
        return None

    async def _async_settle(self, attempt: _Attempt, *, is_read_back: bool = False) -> bool:
        """Record a write if the list shows it, and return whether it does."""
        write, lines = attempt.write, self._cart.lines()
        line = written_line(write, lines)
        # Until the list is read back, a new line may be an earlier write's that shows late.
        if not line and write.wording and not attempt.failure and is_read_back:
            write, line = reworded_line(write, attempt.before, lines, self._coordinator.current()) or (write, None)
        if not (line or is_deleted(write, lines)):
            return False
        old = next((each for each in attempt.before if each.uid in (write.ref, line and line.uid)), None)
        self._note(write, old, line)
        await self._async_land(attempt.write, line, write)
        return True

    async def _async_land(self, recorded: LineWrite, line: ListLine | None, made: LineWrite) -> None:
        """Put a write's effect in the journal, as it was made, in the place of the write as it was recorded."""
        await self._coordinator.async_update_unsaved(
            lambda state: with_landed(without_writes(state, [recorded]), made, line)
        )
        self._ticks.async_note_write(recorded, line)

    def _note(self, write: LineWrite, old: ListLine | None, new: ListLine | None) -> None:
        """Tell the running command what changed for a shopper, and what it may have to put back."""
        before = old.text if old and not old.done else None
        after = new.text if new and not write.done else None
        recording = current_recording()
        recording.note_line(self._cart.id, write.key, before and as_one_text(before), after and as_one_text(after))
        entries = self._coordinator.state.journal
        if any(entry.borrowed and entry.is_open_on(self._cart.id, write.ref) for entry in entries):
            recording.released[write.key] += 1
        closed = tuple(entry for entry in write.entries if entry.status is not EntryStatus.OPEN)
        if before and (closed or not (write.owner or write.revives)):
            recording.lines.append(LineRemoval(shop=self._cart.id, before=before, left=after, entries=closed))

    async def _async_call_off(self, writes: Sequence[LineWrite]) -> None:
        """Forget writes that were not made, so that a person who adds such a line by hand keeps it."""
        await self._coordinator.async_update_unsaved(lambda state: without_writes(state, writes))
