"""What the lines of a shopping list say, and what became of the ones we wrote."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from ..food.folding import fold
from ..food.ingredient import Ingredient
from ..food.lines import parse_line
from ..food.wording import shopping_amount
from ..planning.need import Need
from ..planning.share import Share, ShareState
from ..shops.list_cart import ListLine
from .snapshot import Snapshot

type Wording = tuple[str, str]


def amount_text(need: Need, snapshot: Snapshot) -> str:
    """Return how much to buy, as a shopper says it."""
    kitchen = snapshot.kitchen
    amount = shopping_amount(need.amount, kitchen.vocabulary.get(need.food), kitchen.language, metric=snapshot.metric)
    packs = f"{need.packs}×" if need.packs and (amount or need.packs > 1) else ""
    return " + ".join(part for part in (amount, packs) if part)


def read_line(line: ListLine, snapshot: Snapshot) -> Ingredient:
    """Return what a line asks for. A description that is no amount becomes its note."""
    vocabulary, language = snapshot.kitchen.vocabulary, snapshot.kitchen.language
    named = parse_line(line.name, vocabulary, language)
    if not line.description:
        return named
    whole = parse_line(f"{line.description} {line.name}", vocabulary, language)
    if whole.quantity is not None and fold(whole.name) == fold(named.name):
        return replace(whole, food=named.food)
    return replace(named, note=line.description)


def reads_as(line: ListLine, wording: Wording | None) -> bool:
    """Return whether a line says what we wrote."""
    return wording is not None and (fold(line.name), fold(line.description)) == (fold(wording[0]), fold(wording[1]))


def settle(shares: Sequence[Share], shop: str, lines: Sequence[ListLine], today: date) -> tuple[Share, ...]:
    """Return the shares as the list now shows them."""
    for share in shares:
        if share.shop == shop and share.state is ShareState.SENDING:
            claimed = {other.ref for other in shares if other.shop == shop and other.state is ShareState.OPEN}
            line = _landing(share, [line for line in lines if line.uid == share.ref or line.uid not in claimed])
            shares = landed(shares, share, line, today) if line else [other for other in shares if other is not share]
    by_uid = {line.uid: line for line in lines}
    return tuple(
        _seen(share, by_uid.get(share.ref or ""), today)
        if share.shop == shop and share.state is ShareState.OPEN
        else share
        for share in shares
    )


def landed(shares: Iterable[Share], sent: Share, line: ListLine, today: date) -> tuple[Share, ...]:
    """Return the shares once a write shows on the list."""
    arrived = replace(sent, state=ShareState.OPEN, ref=line.uid, wording=(line.name, line.description))
    rest = (share for share in shares if share != sent)
    return (*rewritten(rest, sent.owner, sent.shop, sent.ref, line, today), arrived)


def rewritten(
    shares: Iterable[Share], owner: str, shop: str, uid: str | None, line: ListLine | None, today: date
) -> tuple[Share, ...]:
    """Return the shares once one of our lines no longer holds an owner's old part, nor any part that had expired."""
    result = []
    for share in shares:
        if not (share.shop == shop and share.ref == uid and share.ours and share.state is ShareState.OPEN):
            result.append(share)
        elif line and share.owner != owner and share.until >= today:
            result.append(replace(share, ref=line.uid, wording=(line.name, line.description)))
    return tuple(result)


def _landing(share: Share, lines: Sequence[ListLine]) -> ListLine | None:
    # A ticked line with the uid we wrote to may be as it was. Any other can only be ours, ticked off since.
    found = [line for line in lines if reads_as(line, share.wording) and not (line.done and line.uid == share.ref)]
    return max(reversed(found), key=lambda line: (line.uid == share.ref, not line.done), default=None)


def _seen(share: Share, line: ListLine | None, today: date) -> Share:
    if line is None or line.done:
        return replace(share, state=ShareState.BOUGHT if line else ShareState.REMOVED, day=today)
    # A line that a person has rewritten is theirs from then on.
    return replace(share, ours=False) if share.ours and not reads_as(line, share.wording) else share
