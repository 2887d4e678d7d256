"""What planning needs to know of a shop's tally. It never changes, so the executor can read it during a fill."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field, replace
from datetime import date

from ...core.files import HouseholdFiles
from ...food.need import Purpose
from ...history.ledger.ledger import Entry, EntryKind
from ...history.ledger.purchases import purchases_of
from ...history.purchase import Purchase
from ...products.offer import Packs
from ...products.packs.coverage import uncovered
from ..deliveries.entries import items_of
from ..sync import REFUSAL_REMEMBERED, as_purchase
from .journal import Tally


@dataclass(frozen=True, slots=True)
class _Expected:
    owner: str | None
    purchase: Purchase
    # What is still in the cart after this day is no longer on its way.
    until: date = date.max

    @property
    def ordered(self) -> bool:
        return self.until == date.max


@dataclass(frozen=True, slots=True)
class Outlook:
    """What is on its way from one shop, and what a person took out."""

    expected: tuple[_Expected, ...] = ()
    # By key, the day that a staple was seen to be taken out.
    taken_out: Mapping[str, date] = field(default_factory=dict)
    # By owner, the keys of what was ordered.
    bought: Mapping[str, frozenset[str]] = field(default_factory=dict)

    def on_its_way(self, without: str | None, withdrawn: Set[str], today: date) -> list[Purchase]:
        """Return what is ordered or in the cart, leaving out one owner's and what is about to be taken out."""
        return [
            replace(each.purchase, date=max(each.purchase.date, today))
            for each in self.expected
            if each.until >= today and (without is None or each.owner != without)
            if each.ordered or each.owner not in withdrawn
        ]

    def refused(self, today: date) -> set[str]:
        """Return the staples that a person has just taken out."""
        return {key for key, day in self.taken_out.items() if day >= today - REFUSAL_REMEMBERED}


def outlook_of(tally: Tally, shop: str, files: HouseholdFiles, today: date) -> Outlook:
    """Return a tally's outlook. Blocks while names are looked up."""
    expected = [
        _Expected(owner, purchase)
        for coming in tally.coming.values()
        for owner, item in items_of(coming.delivery, coming.lines, tally)
        # What is there for a plan counts from today, so that all of that plan's dinners draw on it.
        for purchase in purchases_of(
            Entry("", EntryKind.ORDER, today if owner else coming.delivery.date, shop, (item,)),
            files.vocabulary,
            files.language,
        )
    ]
    taken_out: dict[str, date] = {}
    bought: dict[str, frozenset[str]] = {}
    for booking in tally.bookings:
        owner, need = booking.owner, booking.need
        claims = tally.claims_of(owner, need.key)
        if any(claim.ordered for claim in claims):
            bought[owner] = bought.get(owner, frozenset()) | {need.key}
        if any(claim.held for claim in claims):
            rest = uncovered(need, [Packs(claim.offer, claim.gone) for claim in claims], files.vocabulary)
            expected.append(_Expected(owner, as_purchase(rest or need, shop, today), booking.until))
        elif need.purpose is Purpose.STAPLE and not any(claim.ordered or claim.swept for claim in claims):
            taken_out.update((need.key, claim.removed_on) for claim in claims if claim.removed_on)
    return Outlook(tuple(expected), taken_out, bought)
