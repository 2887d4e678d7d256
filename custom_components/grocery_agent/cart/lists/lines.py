"""What the lines of a shopping list say, and what became of the ones we wrote."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from ...core.snapshot import Snapshot
from ...core.state import State
from ...food.amounts.wording import shopping_amount
from ...food.folding import fold
from ...food.lines.ingredient import Ingredient
from ...food.lines.parser import parse_line
from ...food.need import Need
from ...locale.phrases import say
from ..journal import EntryStatus, LineEntry, LineText, LineWrite
from ..shop import ListLine


def amount_text(need: Need, snapshot: Snapshot) -> str:
    """Return how much to buy, as a shopper says it."""
    files = snapshot.files
    amount = shopping_amount(need.amount, files.vocabulary.get(need.food), files.language, metric=snapshot.metric)
    if amount and need.packs:
        return say(files.language, "plan.and_packs", amount=amount, count=need.packs)
    return f"{need.packs}×" if need.packs and need.packs > 1 else amount


def read_line(line: ListLine, snapshot: Snapshot) -> Ingredient:
    """Return what a line asks for. A description that is no amount becomes its note."""
    vocabulary, language = snapshot.files.vocabulary, snapshot.files.language
    named = parse_line(line.name, vocabulary, language)
    if not line.description:
        return named
    whole = parse_line(f"{line.description} {line.name}", vocabulary, language)
    if whole.quantity is not None and fold(whole.name) == fold(named.name):
        return replace(whole, food=named.food)
    return replace(named, note=line.description)


def reads_as(line: ListLine, wording: LineText | None) -> bool:
    """Return whether a line says what we wrote."""
    return wording is not None and fold(line.name) == fold(wording[0]) and fold(line.description) == fold(wording[1])


def reconcile_list(state: State, shop: str, lines: Sequence[ListLine], today: date) -> State:
    """Return the state with one list's entries as it now shows them, and none of its writes in doubt."""
    for write in [write for write in state.writes if write.shop == shop]:
        if has_landed(write, lines):
            state = with_landed(state, write, written_line(write, lines), today)
        else:
            state = without_writes(state, [write])
    by_uid = {line.uid: line for line in lines}
    entries = tuple(
        _seen(entry, by_uid.get(entry.ref or ""), today)
        if entry.shop == shop and entry.status is EntryStatus.OPEN
        else entry
        for entry in state.journal
    )
    return state if entries == state.journal else replace(state, journal=entries)


def has_landed(write: LineWrite, lines: Sequence[ListLine]) -> bool:
    """Return whether the list shows a write."""
    if write.wording is None:
        return all(line.uid != write.ref for line in lines)
    return written_line(write, lines) is not None


def written_line(write: LineWrite, lines: Sequence[ListLine]) -> ListLine | None:
    """Return the line that a write made. Some lists give a changed line a new uid."""
    found = [
        line
        for line in lines
        if reads_as(line, write.wording)
        and (line.uid not in write.lookalikes or (line.uid == write.ref and not line.done))
    ]
    return max(found, key=lambda line: (line.uid == write.ref, not line.done), default=None)


def with_landed(state: State, write: LineWrite, line: ListLine | None, today: date) -> State:
    """Return the state once a write has made a line what it is now, or has deleted it."""

    def on_line(entry: LineEntry, line: ListLine) -> LineEntry:
        return replace(entry, ref=line.uid, wording=(line.name, line.description))

    entries = []
    for entry in state.journal:
        if write.ref is None or (entry.shop, entry.ref) != (write.shop, write.ref):
            entries.append(entry)
        elif entry.status is not EntryStatus.OPEN:
            # The line was used again, so unticking it no longer says anything of the earlier purchase.
            entries.append(replace(entry, ref=None))
        elif not entry.ours:
            entries.append(entry)
        elif entry.owner != write.owner:
            expired = replace(entry, status=EntryStatus.EXPIRED, ref=None)
            entries.append(on_line(entry, line) if line and entry.is_wanted(today) else expired)
    if write.entry and line:
        entries.append(on_line(write.entry, line))
    return replace(without_writes(state, [write]), journal=tuple(entries))


def without_writes(state: State, writes: Sequence[LineWrite]) -> State:
    """Return the state with writes that are no longer in doubt."""
    return replace(state, writes=tuple(write for write in state.writes if write not in writes))


def _seen(entry: LineEntry, line: ListLine | None, today: date) -> LineEntry:
    if line is None or line.done:
        return replace(entry, status=EntryStatus.BOUGHT if line else EntryStatus.REMOVED, day=today)
    # A line that a person has rewritten is theirs from then on.
    return replace(entry, ours=False) if entry.ours and not reads_as(line, entry.wording) else entry
