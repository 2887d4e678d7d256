"""Work out the writes that bring a list in step with a request."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...core.snapshot import Snapshot
from ...food.amounts.amount import Amount
from ...food.amounts.measure import amount_of
from ...food.folding import fold
from ...food.lines.ingredient import item_key
from ...food.need import Need, Purpose
from ...recipes.needs import merge_needs
from ..item import Item, ItemStatus
from ..journal import EntryStatus, LineEntry, LineText, LineWrite, outstanding
from ..shop import ListCart, ListLine
from ..sync import CartRequest
from .lines import amount_text, read_line, reads_as


class ListWriter:
    """Decides for one request. All that we send of one food shares a line, whichever plan it is for."""

    def __init__(self, request: CartRequest, cart: ListCart, lines: Sequence[ListLine], snapshot: Snapshot) -> None:
        """Index the list, whose entries must be reconciled."""
        self._request = request
        self._cart = cart
        self._snapshot = snapshot
        self._lines = {line.uid: line for line in lines}
        self._ticked = {fold(line.name): line for line in lines if line.done}
        self._entries: dict[str, list[LineEntry]] = defaultdict(list)
        for entry in snapshot.state.journal:
            self._entries[entry.need.key].append(entry)
        claimed = {
            entry.ref
            for entry in snapshot.state.journal
            if self._is_open(entry) and (entry.ours or entry.until >= snapshot.today)
        }
        meanings = ((line, read_line(line, snapshot)) for line in lines if not line.done and line.uid not in claimed)
        self._theirs = {
            key: (line, meaning)
            for line, meaning in meanings
            if not meaning.note
            for key in (meaning.key, item_key(None, meaning.name))
        }
        # Entries for what a person's own lines cover.
        self.covered: list[LineEntry] = []

    def writes(self) -> list[LineWrite]:
        """Return the writes: first what leaves the list, then what joins it, in the request's order."""
        needs = {item.need.key: item.need for item in self._request.items if not self._was_sent_elsewhere(item)}
        staying = needs.keys() | {need.key for need in self._request.on_hold}
        leaving = [key for key in self._entries if key not in staying]
        return [write for key in (*leaving, *needs) for write in self._writes_for(key, needs.get(key))]

    def _was_sent_elsewhere(self, item: Item) -> bool:
        owners = {entry.owner for entry in self._entries.get(item.need.key, ())}
        return item.status is ItemStatus.ADDED and self._request.owner not in owners

    def _is_open(self, entry: LineEntry) -> bool:
        return entry.shop == self._cart.id and entry.status is EntryStatus.OPEN

    def _writes_for(self, key: str, need: Need | None) -> Iterator[LineWrite]:
        """Make the owner's part of our line equal what is left of a need, once what is beyond our reach has counted."""
        owner = self._request.owner
        changeable = [entry for entry in self._entries[key] if entry.ours and self._is_open(entry)]
        settled = [entry.need for entry in self._entries[key] if entry.owner == owner and entry not in changeable]
        need = need and outstanding(need, settled, self._snapshot.files.vocabulary.get(need.food))
        # An owner has a second line when a person unticked an earlier one.
        if own := [entry for entry in changeable if entry.owner == owner]:
            yield from (self._rewrite(extra, None) for extra in own[1:])
            if own[0].need != need:
                yield self._rewrite(own[0], need)
        elif need and changeable:
            yield self._rewrite(changeable[0], need)
        elif need and (write := self._start_line(need)):
            yield write

    def _rewrite(self, present: LineEntry, need: Need | None) -> LineWrite:
        """Replace this plan's amount on a list line, keeping other plans' amounts."""
        line = self._lines[present.ref or ""]
        needs = [
            entry.need
            for entry in self._entries[present.need.key]
            if entry.ours and self._is_open(entry) and entry.ref == line.uid
            if entry.owner != self._request.owner and entry.is_wanted(self._snapshot.today)
        ]
        if need:
            return self._write(line, self._wording([*needs, need], line), self._entry(need, borrowed=present.borrowed))
        if needs:
            return self._write(line, self._wording(needs, line))
        return self._write(line, (line.name, "") if present.borrowed else None)

    def _start_line(self, need: Need) -> LineWrite | None:
        """Send a need that has no line of ours. A person's line for the same thing comes first, then a ticked one."""
        rest: Need | None = need
        if theirs := self._take_theirs(need.key):
            line, amount = theirs
            says_how_much = bool(amount_text(need, self._snapshot))
            if says_how_much and amount is None and self._cart.has_descriptions and self._cart.editable:
                return self._write(line, self._wording([need], line), self._entry(need, borrowed=True))
            # Who asks for two more wants two more.
            if not (says_how_much and need.purpose is Purpose.REQUEST):
                covered = replace(need, amount=amount) if amount else need
                self.covered.append(replace(self._entry(covered), ref=line.uid, ours=False))
                rest = outstanding(need, [covered], self._snapshot.files.vocabulary.get(need.food))
        if rest is None:
            return None
        wording = self._wording([rest], None)
        ticked = self._ticked.pop(fold(wording[0]), None) if self._cart.editable else None
        return self._write(ticked, wording, self._entry(rest))

    def _take_theirs(self, key: str) -> tuple[ListLine, Amount | None] | None:
        """Return a person's line for an item and its amount. Each line counts once."""
        if key not in self._theirs:
            return None
        line, meaning = self._theirs[key]
        self._theirs = {other: entry for other, entry in self._theirs.items() if entry[0] is not line}
        return line, amount_of(meaning, self._snapshot.files.vocabulary)

    def _wording(self, needs: Sequence[Need], line: ListLine | None) -> LineText:
        files = self._snapshot.files
        need = needs[0] if len(needs) == 1 else merge_needs(needs, files.vocabulary, files.language)[0]
        name, amount = self._cart.name_for(need, files.vocabulary), amount_text(need, self._snapshot)
        if self._cart.has_descriptions:
            # Bring! takes a new name for a new item.
            return line.name if line else name, amount
        return f"{name} ({amount})" if amount else name, ""

    def _write(self, line: ListLine | None, wording: LineText | None, entry: LineEntry | None = None) -> LineWrite:
        return LineWrite(
            owner=self._request.owner,
            shop=self._cart.id,
            ref=line.uid if line else None,
            wording=wording,
            entry=entry,
            lookalikes=frozenset(uid for uid, other in self._lines.items() if reads_as(other, wording)),
        )

    def _entry(self, need: Need, *, borrowed: bool = False) -> LineEntry:
        return LineEntry(
            owner=self._request.owner,
            shop=self._cart.id,
            need=need,
            status=EntryStatus.OPEN,
            day=self._snapshot.today,
            until=self._request.until,
            ours=self._cart.editable,
            borrowed=borrowed,
            requested=need.purpose is Purpose.REQUEST and self._snapshot.state.plan(self._request.owner) is None,
        )
