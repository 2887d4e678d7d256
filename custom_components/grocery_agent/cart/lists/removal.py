"""Work out the writes that take things off a list as a person would, and those that put them back."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil
import re

from ...errors import InputError
from ...food.amounts.amount import BaseUnit
from ...food.amounts.measure import convert
from ...food.lines.ingredient import item_key
from ...food.lines.parser import parse_line
from ...food.lines.scaling import scale_text
from ...food.need import Need
from ...recipes.needs import merge_needs
from ..asked import as_need
from ..journal import EntryStatus, LineEntry, LineWrite, outstanding
from ..removal import Held, LineRemoval, find_held
from ..shop import ListLine
from .lines import amount_text, as_one_text, is_check_line, read_line, reads_as, summed_need, worded
from .view import ListView


def writes_to_take_out(needs: Sequence[Need], view: ListView) -> list[LineWrite]:
    """Return a write for each line that a need names. An amount that is less than a line's only lessens it."""
    if not view.cart.editable:
        raise InputError("list_only_adds", list=view.cart.name)
    vocabulary = view.snapshot.files.vocabulary
    held = {line.uid: _as_held(line, view) for line in view.open_lines if not is_check_line(line)}
    writes = []
    for need in needs:
        rest: Need | None = need
        for each in find_held(need, held.values(), vocabulary):
            if rest is not None:
                write, rest = _take_from(view.lines[held.pop(each.id).id], rest, view)
                writes.append(replace(write, key=need.key))
    return writes


def _take_from(line: ListLine, need: Need, view: ListView) -> tuple[LineWrite, Need | None]:
    """Return the write that takes a need off a line, and what is still to come off other lines."""
    on_line, whole = _need_on(line, need, view), view.write(line, None, _removed(line, view))
    if not (need.amount or need.packs):
        return whole, need
    if not (on_line.amount or on_line.packs):
        return whole, None
    # "1 butter" of three packs is one pack.
    if not on_line.amount and need.amount and need.amount.unit is BaseUnit.COUNT:
        need = replace(need, amount=None, packs=ceil(need.amount.quantity))
    if not _is_same_measure(on_line, need, view):
        raise InputError("other_measure", line=as_one_text(line.text))
    food = view.snapshot.files.vocabulary.get(need.food)
    if left := outstanding(on_line, [need], food):
        return _lessened(line, on_line, left, need, view), None
    return whole, outstanding(need, [on_line], food)


def writes_to_put_back(removals: Iterable[LineRemoval], view: ListView) -> Iterator[LineWrite]:
    """Yield a write for each removal that has not been put back yet."""
    journal = view.snapshot.state.journal
    theirs = [line for line in view.open_lines if not any(entry.ours for entry in view.entries_on(line))]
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
        elif any(reads_as(line, removal.before) for line in theirs) or (removal.left and not line):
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
    files = view.snapshot.files
    meaning = as_need(parse_line(f"{line.description} {line.name}", files.vocabulary, files.language), files)
    return replace(need, amount=meaning.amount, packs=meaning.packs)


def _is_same_measure(one: Need, other: Need, view: ListView) -> bool:
    if one.amount and other.amount:
        return convert(other.amount, one.amount.unit, view.snapshot.files.vocabulary.get(one.food)) is not None
    return bool(one.packs and other.packs)


def _removed(line: ListLine, view: ListView) -> list[LineEntry]:
    return [view.closed(entry, EntryStatus.REMOVED) for entry in view.entries_on(line)]


def _lessened(line: ListLine, on_line: Need, left: Need, less: Need, view: ListView) -> LineWrite:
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
    if any(entry.ours for entry in entries):
        return view.write(line, worded(left.name, amount_text(left, view.snapshot), line, view.cart), entries)
    # A person's line keeps all of its words but the number.
    factor = (
        left.amount.quantity / on_line.amount.quantity
        if left.amount and on_line.amount
        else (left.packs or 1) / (on_line.packs or 1)
    )
    language = view.snapshot.files.language
    if re.search(r"\d", line.description):
        return view.write(line, (line.name, scale_text(line.description, factor, language, None)), entries)
    return view.write(line, (scale_text(line.name, factor, language, None), line.description), entries)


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
