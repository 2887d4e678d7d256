"""A delivery as the ledger has it."""

from collections.abc import Iterator, Sequence

from ...food.need import Need
from ...history.ledger.entry import Entry, EntryItem, EntryKind
from ...history.purchase import Chooser
from ...products.packs.sizes import pack_content
from ..packs.journal import Claim, PackJournal
from ..shop import Delivery, OrderLine


def entry_id(shop: str, delivery: Delivery) -> str:
    """Return the id that a delivery has in the ledger."""
    return f"{shop}-{delivery.id}"


def entry_of(delivery: Delivery, lines: Sequence[OrderLine], journal: PackJournal, shop: str) -> Entry:
    """Return what arrived, telling what we put in the cart from what a person did."""
    items = tuple(item for _, item in delivery_items(delivery, lines, journal))
    return Entry(entry_id(shop, delivery), EntryKind.ORDER, delivery.date, shop, items)


def delivery_items(
    delivery: Delivery, lines: Sequence[OrderLine], journal: PackJournal
) -> list[tuple[str | None, EntryItem]]:
    """Return a delivery's items, each with the plan or request that it counts towards."""
    claims = (claim for claim in journal.claims if claim.delivery == delivery.id)
    claimed = {claim: claim.ordered for claim in sorted(claims, key=lambda claim: not claim.ours)}
    return [item for line in lines for item in _items(line, claimed, journal)]


def _items(line: OrderLine, claimed: dict[Claim, int], journal: PackJournal) -> Iterator[tuple[str | None, EntryItem]]:
    left = line.packs - line.missing
    for claim, unmatched in claimed.items():
        if claim.offer.id == line.offer.id and (packs := min(unmatched, left)):
            claimed[claim] = unmatched - packs
            left -= packs
            booking = journal.booking(claim.owner, claim.key)
            yield claim.owner, _item(line, packs, claim, booking.need if booking else None)
    if left > 0:
        yield None, _item(line, left, None, None)


def _item(line: OrderLine, packs: int, claim: Claim | None, need: Need | None) -> EntryItem:
    # A person's own packs stay a sign of their habits, whatever they were counted towards.
    need = need if claim and claim.ours else None
    pack = pack_content(line.offer)
    amount = pack.amount.times(packs) if pack else None
    return EntryItem(
        name=line.offer.name,
        quantity=amount.quantity if amount else None,
        unit=amount.unit.value if amount else None,
        price_cents=round(line.price_cents * packs / line.packs) or None,
        by=Chooser.AGENT if (claim and claim.ours) or line.replacement else Chooser.PERSON,
        food=need.food if need else None,
        product=line.offer.id or None,
        packs=packs,
        for_recipe=bool(line.recipe or (claim and claim.recipe) or (need and need.for_recipe)),
    )
