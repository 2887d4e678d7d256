"""Work out the writes that bring a list in line with an errand."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..food.folding import fold
from ..food.ingredient import Ingredient, item_key
from ..food.measure import amount_of
from ..planning.need import Need, Purpose
from ..planning.needs import merge_needs
from ..planning.share import Share, ShareState, outstanding
from ..shops.list_cart import ListCart, ListLine
from .filler import Errand
from .list_lines import Wording, amount_text, read_line
from .snapshot import Snapshot


@dataclass(frozen=True, kw_only=True)
class Write:
    """What one item takes. With no wording the line is deleted; with no line, one is added."""

    line: ListLine | None
    wording: Wording | None
    # The owner's part of the line afterwards.
    share: Share | None


class ListWriter:
    """Decides for one errand. All that we send of one food shares a line, whichever plan it is for."""

    def __init__(self, errand: Errand, cart: ListCart, lines: Sequence[ListLine], snapshot: Snapshot) -> None:
        """Index the list, whose shares must be settled."""
        self._errand = errand
        self._cart = cart
        self._snapshot = snapshot
        self._lines = {line.uid: line for line in lines}
        self._ticked = {fold(line.name): line for line in lines if line.done}
        self._shares: dict[str, list[Share]] = defaultdict(list)
        for share in snapshot.state.shares:
            self._shares[share.need.key].append(share)
        claimed = {
            share.ref for share in snapshot.state.shares if self._is_open(share) and share.until >= snapshot.today
        }
        meanings = ((line, read_line(line, snapshot)) for line in lines if not line.done and line.uid not in claimed)
        self._theirs = {
            key: (line, meaning)
            for line, meaning in meanings
            if not meaning.note
            for key in (meaning.key, item_key(None, meaning.name))
        }
        # Shares for what a person's own lines cover.
        self.covered: list[Share] = []

    def writes(self) -> dict[str, Write]:
        """Return the writes by key: first what leaves the list, then what joins it, in the errand's order."""
        needs = {item.need.key: item.need for item in self._errand.items}
        leaving = [
            key
            for key, shares in self._shares.items()
            if key not in needs and any(share.owner == self._errand.owner for share in shares)
        ]
        return {key: write for key in (*leaving, *needs) if (write := self._write(key, needs.get(key)))}

    def _is_open(self, share: Share) -> bool:
        return share.shop == self._cart.id and share.state is ShareState.OPEN

    def _write(self, key: str, need: Need | None) -> Write | None:
        owner, vocabulary = self._errand.owner, self._snapshot.kitchen.vocabulary
        on_our_line = [share for share in self._shares[key] if share.ours and self._is_open(share)]
        settled = [share.need for share in self._shares[key] if share.owner == owner and share not in on_our_line]
        need = need and outstanding(need, settled, vocabulary.get(need.food))
        earlier = next((share for share in on_our_line if share.owner == owner), None)
        if (earlier and earlier.need) == need:
            return None

        anchor = earlier or next(iter(on_our_line), None)
        line = self._lines[anchor.ref] if anchor and anchor.ref else None
        borrowed = bool(anchor and anchor.borrowed)
        if need and not line and (theirs := self._theirs.get(key)):
            self._theirs = {other: entry for other, entry in self._theirs.items() if entry[0] is not theirs[0]}
            need, line = self._use_theirs(need, *theirs)
            borrowed = line is not None
        others = [
            share.need
            for share in on_our_line
            if share.owner != owner and share.until >= self._snapshot.today and line and share.ref == line.uid
        ]
        if not (need or others):
            return Write(line=line, wording=(line.name, "") if borrowed else None, share=None) if line else None

        wording = self._wording([*others, need] if need else others, line)
        if line is None and self._cart.editable:
            line = self._ticked.get(fold(wording[0]))
        share = (
            None
            if need is None
            else replace(
                self._share(need, line),
                state=ShareState.SENDING,
                wording=wording,
                borrowed=borrowed,
                ours=self._cart.editable,
            )
        )
        return Write(line=line, wording=wording, share=share)

    def _use_theirs(self, need: Need, line: ListLine, meaning: Ingredient) -> tuple[Need | None, ListLine | None]:
        """Count a person's line for the same thing. Return what is left to write, and their line if it goes there."""
        vocabulary = self._snapshot.kitchen.vocabulary
        amount = amount_of(meaning, vocabulary)
        says_how_much = bool(amount_text(need, self._snapshot))
        if says_how_much and amount is None and self._cart.has_descriptions and self._cart.editable:
            return need, line
        if says_how_much and need.purpose is Purpose.REQUEST:
            return need, None
        covered = replace(need, amount=amount) if amount else need
        self.covered.append(replace(self._share(covered, line), ours=False))
        return outstanding(need, [covered], vocabulary.get(need.food)), None

    def _wording(self, needs: list[Need], line: ListLine | None) -> Wording:
        kitchen = self._snapshot.kitchen
        need = needs[0] if len(needs) == 1 else merge_needs(needs, kitchen.vocabulary, kitchen.language)[0]
        name, amount = self._cart.name_for(need, kitchen.vocabulary), amount_text(need, self._snapshot)
        if self._cart.has_descriptions:
            # Bring! takes a new name for a new item.
            return line.name if line else name, amount
        return f"{name} ({amount})" if amount else name, ""

    def _share(self, need: Need, line: ListLine | None) -> Share:
        return Share(
            owner=self._errand.owner,
            shop=self._cart.id,
            need=need,
            state=ShareState.OPEN,
            day=self._snapshot.today,
            until=self._errand.until,
            ref=line.uid if line else None,
        )
