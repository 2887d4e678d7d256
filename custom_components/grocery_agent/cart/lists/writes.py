"""Work out the writes that bring a list in step with a request."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from ...food.amounts.amount import Amount
from ...food.amounts.measure import amount_of
from ...food.folding import fold
from ...food.lines.ingredient import item_key
from ...food.need import CHECK, Need, Purpose, checked_keys
from ..item import Item, ItemStatus
from ..journal import TAKEN_OUT, EntryStatus, LineEntry, LineText, LineWrite, outstanding
from ..shop import ListLine
from ..sync import CartRequest
from .lines import amount_text, read_line, wording_of
from .view import ListView

# On a list that shows only one page, this many lines are kept free for the household.
_FREE_LINES: Final = 20


class ListWriter:
    """Decides for one request."""

    def __init__(self, request: CartRequest, view: ListView) -> None:
        """Index the list, whose entries must be reconciled."""
        self._request = request
        self._view = view
        self._cart = view.cart
        self._snapshot = snapshot = view.snapshot
        self._ticked = {fold(line.name): line for line in view.lines.values() if line.done}
        self._own: dict[str, list[LineEntry]] = defaultdict(list)
        for entry in snapshot.state.journal:
            if entry.owner == request.owner:
                self._own[entry.need.key].append(entry)
        unclaimed = (
            line
            for line in view.open_lines
            if not any(entry.ours or entry.until >= snapshot.today for entry in view.entries_on(line))
        )
        self._theirs = {
            key: (line, meaning)
            for line in unclaimed
            if not (meaning := read_line(line, snapshot)).note
            for key in (meaning.key, item_key(None, meaning.name))
        }
        # Entries for what a person's own lines cover.
        self.covered: list[LineEntry] = []

    def writes(self) -> list[LineWrite]:
        """Return the writes: first what leaves the list, then what joins it, in the request's order."""
        request, view = self._request, self._view
        needs = {item.need.key: item.need for item in request.items if not self._was_sent_elsewhere(item)}
        if request.check and not self._was_deleted(request.check):
            needs = {CHECK: request.check} | needs
        staying = needs.keys() | {need.key for need in request.on_hold}
        past = (entry.need.key for line in view.open_lines for entry in view.entries_on(line) if self._is_past(entry))
        leaving = [key for key in dict.fromkeys((*self._own, *past)) if key not in staying]
        writes = [
            replace(write, owner=request.owner, key=key)
            for key in (*leaving, *needs)
            for write in self._writes_for(key, needs.get(key))
        ]
        return [*self._making_room(writes), *writes]

    def _was_deleted(self, check: Need) -> bool:
        """Return whether a person deleted a cupboard line that named all of these foods."""
        deleted = (entry for entry in self._own.get(CHECK, ()) if entry.status is EntryStatus.REMOVED)
        return set(checked_keys(check)) <= {key for entry in deleted for key in checked_keys(entry.need)}

    def _was_sent_elsewhere(self, item: Item) -> bool:
        return item.status is ItemStatus.ADDED and item.need.key not in self._own

    def _is_past(self, entry: LineEntry) -> bool:
        return self._request.clears_past and entry.owner != self._request.owner and self._snapshot.is_past(entry)

    def _writes_for(self, key: str, need: Need | None) -> Iterator[LineWrite]:
        """Make the owner's part of our line equal what is left of a need, once what is beyond our reach has counted."""
        view, owner = self._view, self._request.owner
        changeable = view.changeable(key)
        need = need and outstanding(
            need, self._settled(key, changeable), self._snapshot.files.vocabulary.get(need.food)
        )
        # There is a second line when a person unticked an earlier one.
        lines = dict.fromkeys(map(view.line_of, sorted(changeable, key=lambda entry: entry.owner != owner)))
        for line in lines:
            if (entries := self._with_need(view.entries_on(line), need)) is not None:
                yield view.rewrite(line, entries)
            need = None
        if need and (write := self._start_line(need)):
            yield write

    def _settled(self, key: str, changeable: Sequence[LineEntry]) -> list[Need]:
        """Return the owner's needs that were bought, covered or taken out, less those that were asked for again."""
        # The cupboard line names only what is unanswered, so an earlier one covers none of it.
        settled = [
            entry
            for entry in self._own.get(key, ())
            if entry not in changeable and (key != CHECK or entry.status is EntryStatus.OPEN)
        ]
        removed = [entry for entry in settled if entry.status in TAKEN_OUT]
        for entry in removed[: self._request.again.get(key, 0)]:
            settled.remove(entry)
        return [entry.need for entry in settled]

    def _with_need(self, present: Sequence[LineEntry], need: Need | None) -> list[LineEntry] | None:
        """Return a line's entries with the owner's amount replaced and past ones closed, or None if nothing changes."""
        own = [entry for entry in present if entry.ours and entry.owner == self._request.owner]
        if [entry.need for entry in own] == ([need] if need else []) and not any(map(self._is_past, present)):
            return None
        first = next(entry for entry in present if entry.ours)
        others = [
            self._view.closed(entry, EntryStatus.EXPIRED) if self._is_past(entry) else entry
            for entry in present
            if entry not in own
        ]
        return [*others, self._entry(need, borrowed=first.borrowed, was=first.was)] if need else others

    def _start_line(self, need: Need) -> LineWrite | None:
        """Send a need that has no line of ours. A person's line for the same thing comes first, then a ticked one."""
        cart, view = self._cart, self._view
        rest: Need | None = need
        if theirs := self._take_theirs(need.key):
            line, amount = theirs
            says_how_much = bool(amount_text(need, self._snapshot))
            # Who asks for two more wants two more.
            is_more = says_how_much and need.purpose is Purpose.REQUEST
            lacks_amount = says_how_much and amount is None and cart.has_descriptions
            if cart.editable and (lacks_amount or (is_more and cart.merges)):
                return view.rewrite(line, [*view.entries_on(line), self._entry(need, borrowed=True, was=line.text)])
            if not is_more:
                covered = replace(need, amount=amount) if amount else need
                rest = outstanding(need, [covered], self._snapshot.files.vocabulary.get(need.food))
                if rest and cart.merges:
                    return view.rewrite(line, [*view.entries_on(line), self._entry(rest, borrowed=True, was=line.text)])
                self.covered.append(replace(self._entry(covered), ref=line.uid, ours=False, wording=line.text))
        if rest is None:
            return None
        wording = wording_of([self._entry(rest)], None, cart, self._snapshot)
        ticked = self._ticked.pop(fold(wording[0]), None) if cart.editable else None
        return view.write(ticked, wording, [self._entry(rest, was=ticked.text if ticked else None)])

    def _take_theirs(self, key: str) -> tuple[ListLine, Amount | None] | None:
        """Return a person's line for an item and its amount. Each line counts once."""
        if key not in self._theirs or not self._request.may_count(key, 1):
            return None
        line, meaning = self._theirs[key]
        self._theirs = {other: entry for other, entry in self._theirs.items() if entry[0] is not line}
        return line, amount_of(meaning, self._snapshot.files.vocabulary)

    def _making_room(self, writes: Sequence[LineWrite]) -> list[LineWrite]:
        """Return the deletions of our oldest ticked lines that let a list's one page hold the new ones."""
        view, added = self._view, sum(write.ref is None for write in writes)
        if (room := self._cart.room()) is None or not added:
            return []
        reused = {write.ref for write in writes}
        ticked = dict.fromkeys(
            line
            for entry in sorted(self._snapshot.state.journal, key=lambda entry: entry.day)
            if entry.shop == self._cart.id and entry.ours and not entry.borrowed and entry.ref not in reused
            if (line := view.lines.get(entry.ref or "")) and line.done
        )
        surplus = added + _FREE_LINES - room
        return [view.write(line, None) for line in list(ticked)[: max(surplus, 0)]]

    def _entry(self, need: Need, *, borrowed: bool = False, was: LineText | None = None) -> LineEntry:
        return LineEntry(
            owner=self._request.owner,
            shop=self._cart.id,
            need=need,
            status=EntryStatus.OPEN,
            day=self._snapshot.today,
            until=self._request.until,
            ours=self._cart.editable,
            borrowed=borrowed,
            was=was,
            requested=need.purpose is Purpose.REQUEST and self._snapshot.state.plan(self._request.owner) is None,
        )
