"""What people did to a list between two looks, and what that writes in the ledger and the journal."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import count, takewhile

from ...const import DAY
from ...core.memo import digest
from ...core.snapshot import Snapshot
from ...core.state import State
from ...food.amounts.measure import amount_of
from ...food.need import CHECK, Purpose, checked_keys
from ...history.ledger.entry import TICK, Entry, EntryItem, EntryKind
from ...history.ledger.ledger import Ledger
from ...history.purchase import Chooser
from ...limits import MAX_LINE_CHARS, MAX_QUANTITY
from ...stock.reports import with_enough, without_enough
from ..journal import EntryStatus, LineEntry
from ..shop import ListLine
from .lines import is_check_line, read_line, reads_as, summed_need


@dataclass(frozen=True, kw_only=True)
class ListEvents:
    """The lines that were ticked off, opened again or deleted."""

    ticked: Sequence[ListLine]
    unticked: Sequence[ListLine]
    gone: Sequence[ListLine]
    # By uid, since when a tick that we did not witness can have been made. A crash may have left it in the ledger.
    since: Mapping[str, date] = field(default_factory=dict)

    @property
    def uids(self) -> list[str]:
        """Return the uids of all its lines."""
        return [line.uid for line in (*self.ticked, *self.unticked, *self.gone)]


def write_ticks(ledger: Ledger, shop: str, events: ListEvents, snapshot: Snapshot) -> None:
    """Append a purchase for each ticked line, and remove the last one of each that was unticked. Blocks."""
    today, known = snapshot.today, {entry.id for entry in ledger.entries()}

    def ticks(line: ListLine, first: date) -> list[str]:
        days = (first + DAY * offset for offset in range((today - first).days + 1))
        return [tick for day in days for tick in takewhile(known.__contains__, _tick_ids(shop, line, day))]

    def is_recorded(line: ListLine) -> bool:
        """Return whether the ledger has a tick of this line that the journal never learned of."""
        if (since := events.since.get(line.uid)) is None:
            return False
        closed = (one for one in snapshot.state.journal if one.status is EntryStatus.BOUGHT and one.day >= since)
        return len(ticks(line, since)) > sum((one.shop, one.wording) == (shop, line.text) for one in closed)

    bought = [
        Entry(
            id=next(tick for tick in _tick_ids(shop, line, today) if tick not in known),
            kind=EntryKind.ORDER,
            date=today,
            source=TICK,
            items=(_item(shop, line, snapshot),),
        )
        for line in events.ticked
        if line.name.strip() and not is_check_line(line) and not is_recorded(line)
    ]
    ledger.append(bought)
    # A line that comes back later than the next day is wanted again, which is how Bring! is used.
    if retracted := [tick for line in events.unticked for tick in ticks(line, today - DAY)[-1:]]:
        ledger.remove(retracted)


def with_events(state: State, shop: str, events: ListEvents, today: date) -> State:
    """Return the state with the entries on those lines closed, or opened again."""
    ticked, gone = {line.uid: line for line in events.ticked}, {line.uid for line in events.gone}
    unticked = {line.uid: line for line in events.unticked}

    def seen(entry: LineEntry) -> LineEntry:
        if entry.shop != shop:
            return entry
        if entry.status is EntryStatus.OPEN and entry.ref in ticked:
            return replace(entry, status=EntryStatus.BOUGHT, day=today)
        if entry.ref in gone:
            closed = (
                replace(entry, status=EntryStatus.REMOVED, day=today) if entry.status is EntryStatus.OPEN else entry
            )
            return replace(closed, ref=None)
        line = unticked.get(entry.ref or "")
        if line and entry.status is EntryStatus.BOUGHT and entry.day >= today - DAY and reads_as(line, entry.wording):
            return replace(entry, status=EntryStatus.OPEN)
        return entry

    entries = tuple(map(seen, state.journal))
    for old, new in zip(state.journal, entries, strict=True):
        if old.need.key == CHECK and new.status is not old.status:
            if new.status is EntryStatus.BOUGHT:
                line = ticked[old.ref or ""]
                state = with_enough(state, checked_keys(old.need, f"{line.name} {line.description}"), today)
            elif new.status is EntryStatus.OPEN:
                state = without_enough(state, checked_keys(old.need), old.day)
    return state if entries == state.journal else replace(state, journal=entries)


def _tick_ids(shop: str, line: ListLine, day: date) -> Iterator[str]:
    """Yield the ids of a line's ticks on a day. It can be used again, and ticked again."""
    mark = digest(shop, line.uid, line.description)
    return (f"tick-{day}-{mark}-{number}" for number in count(1))


def _item(shop: str, line: ListLine, snapshot: Snapshot) -> EntryItem:
    entries = [
        entry
        for entry in snapshot.state.journal
        if entry.is_open_on(shop, line.uid) and entry.ours and reads_as(line, entry.wording)
    ]
    if entries:
        need = summed_need(entries, snapshot)
        name, food, amount, packs = need.name, need.food, need.amount, need.packs
        asked_for = need.purpose is Purpose.REQUEST or entries[0].borrowed
        for_recipe = need.for_recipe and not entries[0].borrowed
    else:
        meaning = read_line(line, snapshot)
        name, food, amount, packs = meaning.name, meaning.food, amount_of(meaning, snapshot.files.vocabulary), None
        asked_for, for_recipe = True, False
    if amount and amount.quantity > MAX_QUANTITY:
        amount = None
    return EntryItem(
        name=(name.strip() or line.name)[:MAX_LINE_CHARS],
        food=food,
        quantity=amount.quantity if amount else None,
        unit=amount.unit if amount else None,
        packs=packs,
        by=Chooser.PERSON if asked_for else Chooser.AGENT,
        for_recipe=for_recipe,
    )
