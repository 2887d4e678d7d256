"""Work out the writes that take things off a list as a person would, and those that put them back."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...food.amounts.measure import amount_of, convert
from ...food.lines.ingredient import item_key
from ...food.need import Need
from ...recipes.needs import merge_needs
from ..journal import EntryStatus, LineEntry, LineWrite, outstanding
from ..removal import Held, LineRemoval, find_held
from ..shop import ListLine
from .lines import amount_text, as_one_text, read_line, reads_as, summed_need, worded
from .view import ListView


def writes_to_take_out(needs: Sequence[Need], view: ListView) -> list[LineWrite]:
    """Return a write for each line that a need names. An amount that is less than a line's only lessens it."""
    vocabulary = view.snapshot.files.vocabulary
    held = {line.uid: _as_held(line, view) for line in view.open_lines}
    writes = []
    for need in needs:
        rest: Need | None = need
        for each in find_held(need, held.values(), vocabulary):
            if rest is None:
                break
            line, food = view.lines[held.pop(each.id).id], vocabulary.get(need.food)
            on_line = _need_on(line, need, view)
            left = outstanding(on_line, [rest], food) if _is_same_measure(on_line, rest, view) else None
            write = _lessened(line, left, rest, view) if left else view.write(line, None, _removed(line, view))
            writes.append(replace(write, key=need.key))
            if _is_same_measure(on_line, rest, view):
                rest = outstanding(rest, [on_line], food)
    return writes


def writes_to_put_back(removals: Iterable[LineRemoval], view: ListView) -> Iterator[LineWrite]:
    """Yield a write for each removal that has not been put back yet."""
    journal = view.snapshot.state.journal
    for removal in removals:
        revived = [replace(entry, status=EntryStatus.OPEN) for entry in removal.entries]
        ours = [entry for entry in revived if entry.ours]
        line = next((line for line in view.open_lines if reads_as(line, removal.left)), None)
        if ours:
            present = view.changeable(ours[0].need.key)
            if ours[0].owner in {entry.owner for entry in present} and not any(
                map(journal.__contains__, removal.entries)
            ):
                continue
            line = view.line_of(present[0]) if present else line
        elif any(reads_as(line, removal.before) for line in view.open_lines) or (removal.left and not line):
            continue
        entries = _one_each([*view.entries_on(line), *revived], view)
        write = (
            view.rewrite(line, entries)
            if ours and (line or removal.left)
            else view.write(line, removal.before, entries)
        )
        yield replace(write, revives=removal.entries)


def _as_held(line: ListLine, view: ListView) -> Held:
    meaning = read_line(line, view.snapshot)
    needs = [entry.need for entry in view.entries_on(line)]
    # "Yoghurt" with "vanilla" under it is only one kind of yoghurt.
    own = () if meaning.note else (meaning.key, item_key(None, meaning.name))
    keys = {*own, item_key(None, as_one_text(line.text)), *(need.key for need in needs)}
    return Held(id=line.uid, name=as_one_text(line.text), keys=keys, food=needs[0].food if needs else meaning.food)


def _need_on(line: ListLine, need: Need, view: ListView) -> Need:
    """Return how much a line asks for."""
    if ours := [entry for entry in view.entries_on(line) if entry.ours]:
        return summed_need(ours, view.snapshot)
    meaning = read_line(line, view.snapshot)
    return replace(need, name=meaning.name, amount=amount_of(meaning, view.snapshot.files.vocabulary), packs=None)


def _is_same_measure(one: Need, other: Need, view: ListView) -> bool:
    if one.amount and other.amount:
        return convert(other.amount, one.amount.unit, view.snapshot.files.vocabulary.get(one.food)) is not None
    return bool(one.packs and other.packs)


def _removed(line: ListLine, view: ListView) -> list[LineEntry]:
    return [view.closed(entry, EntryStatus.REMOVED) for entry in view.entries_on(line)]


def _lessened(line: ListLine, left: Need, less: Need, view: ListView) -> LineWrite:
    """Return the write that takes an amount off a line: from what was asked for last, before any plan's."""
    food = view.snapshot.files.vocabulary.get(less.food)
    entries: list[LineEntry] = []
    rest: Need | None = less
    newest_first = reversed(view.entries_on(line))
    for entry in sorted(newest_first, key=lambda entry: not entry.requested):
        if not (rest and entry.ours and _is_same_measure(entry.need, rest, view)):
            entries.append(entry)
        elif kept := outstanding(entry.need, [rest], food):
            gone = replace(entry, need=replace(entry.need, amount=rest.amount, packs=rest.packs))
            entries += [replace(entry, need=kept), view.closed(gone, EntryStatus.REMOVED)]
            rest = None
        else:
            entries.append(view.closed(entry, EntryStatus.REMOVED))
            rest = outstanding(rest, [entry.need], food)
    if rest is None:
        return view.rewrite(line, entries)
    return view.write(line, worded(left.name, amount_text(left, view.snapshot), line, view.cart), entries)


def _one_each(entries: Sequence[LineEntry], view: ListView) -> list[LineEntry]:
    """Return entries with the parts of each owner's need joined again."""
    files = view.snapshot.files
    parts = defaultdict(list)
    for entry in entries:
        parts[entry.owner, entry.ours].append(entry)
    return [
        replace(same[0], need=merge_needs([each.need for each in same], files.vocabulary, files.language)[0])
        if len(same) > 1
        else same[0]
        for same in parts.values()
    ]
