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
from ..shop import ListLine
from .journal import Share, ShareState, Wording, Write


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


def reads_as(line: ListLine, wording: Wording | None) -> bool:
    """Return whether a line says what we wrote."""
    return wording is not None and fold(line.name) == fold(wording[0]) and fold(line.description) == fold(wording[1])


def settle(state: State, shop: str, lines: Sequence[ListLine], today: date) -> State:
    """Return the state with one list's shares as it now shows them, and none of its writes in doubt."""
    for write in [write for write in state.writes if write.shop == shop]:
        if has_landed(write, lines):
            state = with_landed(state, write, written_line(write, lines), today)
        else:
            state = without_writes(state, [write])
    by_uid = {line.uid: line for line in lines}
    shares = tuple(
        _seen(share, by_uid.get(share.ref or ""), today)
        if share.shop == shop and share.state is ShareState.OPEN
        else share
        for share in state.shares
    )
    return state if shares == state.shares else replace(state, shares=shares)


def has_landed(write: Write, lines: Sequence[ListLine]) -> bool:
    """Return whether the list shows a write."""
    if write.wording is None:
        return all(line.uid != write.ref for line in lines)
    return written_line(write, lines) is not None


def written_line(write: Write, lines: Sequence[ListLine]) -> ListLine | None:
    """Return the line that a write made. Some lists give a changed line a new uid."""
    found = [
        line
        for line in lines
        if reads_as(line, write.wording)
        and (line.uid not in write.lookalikes or (line.uid == write.ref and not line.done))
    ]
    return max(found, key=lambda line: (line.uid == write.ref, not line.done), default=None)


def with_landed(state: State, write: Write, line: ListLine | None, today: date) -> State:
    """Return the state once a write has made a line what it is now, or has deleted it."""

    def on_line(share: Share, line: ListLine) -> Share:
        return replace(share, ref=line.uid, wording=(line.name, line.description))

    shares = []
    for share in state.shares:
        if write.ref is None or (share.shop, share.ref) != (write.shop, write.ref):
            shares.append(share)
        elif share.state is not ShareState.OPEN:
            # The line was used again, so unticking it no longer says anything of the earlier purchase.
            shares.append(replace(share, ref=None))
        elif not share.ours:
            shares.append(share)
        elif share.owner != write.owner:
            expired = replace(share, state=ShareState.EXPIRED, ref=None)
            shares.append(on_line(share, line) if line and share.is_wanted(today) else expired)
    if write.share and line:
        shares.append(on_line(write.share, line))
    return replace(without_writes(state, [write]), shares=tuple(shares))


def without_writes(state: State, writes: Sequence[Write]) -> State:
    """Return the state with writes that are no longer in doubt."""
    return replace(state, writes=tuple(write for write in state.writes if write not in writes))


def _seen(share: Share, line: ListLine | None, today: date) -> Share:
    if line is None or line.done:
        return replace(share, state=ShareState.BOUGHT if line else ShareState.REMOVED, day=today)
    # A line that a person has rewritten is theirs from then on.
    return replace(share, ours=False) if share.ours and not reads_as(line, share.wording) else share
