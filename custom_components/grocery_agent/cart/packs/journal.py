"""Whose packs are whose in a shop's cart. It is why nothing is sent twice, and why we undo only our own work.

A cart shows only a count for each product. So a line is seen as a stack, with the household's packs at the bottom and
ours on top: when packs go missing, ours go first, and we can never come to take out one of theirs.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import takewhile
from typing import Final

from ...food.need import Need, Purpose
from ...products.offer import Choice, Offer, Packs
from ..shop import CartContents, Delivery, OrderLine

# In the place of a recipe's id, for packs that belong to none.
LOOSE: Final = ""
# In the place of an owner, for packs that are in the cart only for a while.
TRIAL: Final = "trial"
KEPT_AFTER_END: Final = timedelta(weeks=4)
_EXTRAS_KEPT: Final = timedelta(days=10)
# An order that has so little of what we put in was made from an emptied cart.
_FEW_CLAIMS: Final = 3
_FEW_ORDERED: Final = 0.25

# A recipe and a product.
type Line = tuple[str, str]


@dataclass(slots=True, kw_only=True, eq=False)
class Claim:
    """Packs on one line that are there for one need of one plan or request."""

    owner: str
    key: str
    offer: Offer
    recipe: str = LOOSE
    portions: int = 0
    # False for the household's own packs, which count towards the need and are never taken out.
    ours: bool = True
    held: int = 0
    # A write that may or may not have landed. Negative when it takes packs out.
    sending: int = 0
    ordered: int = 0
    # Taken out by a person, and the day we saw that.
    removed: int = 0
    removed_on: date | None = None
    # The delivery that it was ordered with, or left out of.
    delivery: str | None = None
    # What became of it says nothing of the household's taste if it, or what it stood in for, was sold out,
    sold_out: bool = False
    # nor if it went when the whole cart was emptied.
    swept: bool = False

    @property
    def line(self) -> Line:
        """Return where in the cart it is."""
        return self.recipe, self.offer.id

    @property
    def gone(self) -> int:
        """Return how many packs have left the cart, and are not sent again."""
        return self.ordered + self.removed

    @property
    def settled(self) -> int:
        """Return how many packs need no sending."""
        return self.held + self.gone


@dataclass(slots=True, kw_only=True)
class Booking:
    """A need that was brought to the shop."""

    owner: str
    need: Need
    until: date
    # The newest order that was known, and so allowed for, when the need was worked out.
    since: datetime | None
    choice: Choice | None = None


@dataclass(slots=True)
class Extra:
    """Packs that the household ordered of its own accord."""

    offer: Offer
    packs: int
    placed: datetime
    delivery: str
    recipe: str = LOOSE


@dataclass(slots=True)
class PendingDelivery:
    """A delivery that is not in the ledger yet."""

    delivery: Delivery
    lines: list[OrderLine]


@dataclass(slots=True, kw_only=True)
class PackJournal:
    """All that is recorded of one shop. It changes only under its cart's lock."""

    bookings: list[Booking] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    # By recipe and product, the packs last seen in the cart.
    seen: dict[str, dict[str, int]] = field(default_factory=dict)
    last_order: datetime | None = None
    extras: list[Extra] = field(default_factory=list)
    coming: dict[str, PendingDelivery] = field(default_factory=dict)
    # By key, from how many deliveries in a row a person took it out.
    refusals: dict[str, int] = field(default_factory=dict)
    trial_at: datetime | None = None
    # By product, our packs for days gone by. They count as the household's, until a new plan has no use for them.
    past: dict[str, Packs] = field(default_factory=dict)

    @property
    def is_open(self) -> bool:
        """Return whether the cart holds, or may hold, packs that are claimed."""
        return any(claim.held or claim.sending for claim in self.claims)

    def booking(self, owner: str, key: str) -> Booking | None:
        """Return an owner's booking of a need."""
        return next((each for each in self.bookings if each.owner == owner and each.need.key == key), None)

    def claims_of(self, owner: str, key: str | None = None) -> list[Claim]:
        """Return an owner's claims, or those for one need."""
        return [claim for claim in self.claims if claim.owner == owner and key in (None, claim.key)]

    def claim(self, owner: str, key: str, offer: Offer, recipe: str = LOOSE, *, ours: bool = True) -> Claim:
        """Return a claim, starting it if it is new."""
        for claim in self.claims_of(owner, key):
            if claim.line == (recipe, offer.id) and claim.ours == ours:
                return claim
        self.claims.append(Claim(owner=owner, key=key, offer=offer, recipe=recipe, ours=ours))
        return self.claims[-1]

    def count(self, line: Line) -> int:
        """Return how many packs a line had when last seen."""
        return self.seen.get(line[0], {}).get(line[1], 0)

    def total(self, product: str) -> int:
        """Return how many packs of a product the cart had when last seen, loose or in a recipe."""
        return sum(packs.get(product, 0) for packs in self.seen.values())

    def spare(self, line: Line) -> int:
        """Return how many of a line's packs nothing has a claim on."""
        return max(self.count(line) - sum(claim.held for claim in self.claims if claim.line == line), 0)

    def extras_for(self, owner: str, need: Need) -> list[Extra]:
        """Return what the household ordered that planning did not allow for: later, or as one of the need's recipes."""
        since = booking.since if (booking := self.booking(owner, need.key)) else self.last_order
        return [
            extra
            for extra in self.extras
            if extra.packs and (extra.recipe in need.recipes if extra.recipe else since is None or extra.placed > since)
        ]

    def recipes_before(self, owner: str, need: Need) -> list[Booking]:
        """Return, for a recipe's need, the same food's bookings by recipes that were added to this cart earlier."""
        same = (
            each
            for each in self.bookings
            if each.need.key == need.key
            and each.since == self.last_order
            and each.choice
            and _is_added_recipe(each.need)
        )
        return list(takewhile(lambda each: each.owner != owner, same)) if _is_added_recipe(need) else []

    def land(self, claim: Claim, shown: int) -> None:
        """Record that a write did what it should, and how many packs its line has now."""
        claim.held += claim.sending
        claim.sending = 0
        self.seen.setdefault(claim.recipe, {})[claim.offer.id] = shown

    def add_past(self, offer: Offer, packs: int) -> None:
        """Count more packs of a product as ours for days gone by, or fewer when negative."""
        if (count := self.past.pop(offer.id, Packs(offer, 0)).count + packs) > 0:
            self.past[offer.id] = Packs(offer, count)

    def forget(self, today: date) -> None:
        """Leave to the household what is still in the cart for days gone by, and drop old records."""
        planned = {(each.owner, each.need.key) for each in self.bookings if each.need.purpose is not Purpose.REQUEST}
        self.bookings = [each for each in self.bookings if each.until + KEPT_AFTER_END >= today]
        running = {TRIAL, *(each.owner for each in self.bookings if each.until >= today)}
        owners = {TRIAL, *(each.owner for each in self.bookings)}
        for claim in self.claims:
            if claim.owner not in running:
                if claim.held and claim.ours and claim.recipe == LOOSE and (claim.owner, claim.key) in planned:
                    self.add_past(claim.offer, claim.held)
                claim.held = 0
        self.claims = [claim for claim in self.claims if claim.owner in owners and (claim.settled or claim.sending)]
        self.extras = [extra for extra in self.extras if extra.placed.date() + _EXTRAS_KEPT >= today]


def _is_added_recipe(need: Need) -> bool:
    return need.for_recipe and need.purpose is Purpose.REQUEST and need.amount is not None and not need.wording


@dataclass(frozen=True, slots=True)
class NewOrder:
    """An order that was placed since the last look."""

    delivery: str
    placed: datetime
    lines: Sequence[OrderLine]


def reconcile(journal: PackJournal, contents: CartContents, orders: Sequence[NewOrder], today: date) -> None:
    """Work out what landed, was ordered or was taken out since the last look. `orders` are oldest first."""
    now = {LOOSE: dict(contents.counts), **{recipe: dict(packs) for recipe, packs in contents.recipes.items()}}
    ordered: Counter[Line] = Counter()
    for order in orders:
        for each in order.lines:
            ordered[each.recipe or LOOSE, each.offer.id] += each.packs
    stacks: defaultdict[Line, list[Claim]] = defaultdict(list)
    for claim in journal.claims:
        stacks[claim.line].append(claim)
    if not any(recipe for recipe, _ in ordered):
        _regroup(ordered, journal, stacks)

    undecided = [claim for claim in journal.claims if claim.delivery is None or claim.held or claim.sending]
    before = {claim: claim.ordered for claim in undecided}
    for (recipe, product), stack in stacks.items():
        line = recipe, product
        ordered[line] -= _divide(stack, journal.spare(line), now.get(recipe, {}).get(product, 0), ordered[line])
    for product, packs in list(journal.past.items()):
        gone = journal.count((LOOSE, product)) - now[LOOSE].get(product, 0)
        journal.add_past(packs.offer, -packs.count if orders else min(-gone, 0))
    journal.seen = now

    for claim in undecided:
        claim.removed_on = claim.removed_on or (today if claim.removed else None)
        if (offer := contents.offers.get(claim.offer.id)) and not offer.available:
            claim.sold_out = True
    if orders:
        _assign_deliveries([claim for claim in undecided if claim.ordered > before[claim] or not claim.held], orders)
        journal.extras += _extras(ordered, orders)
    elif not any(now.values()):
        for claim in undecided:
            claim.swept = claim.removed > 0


def _regroup(ordered: Counter[Line], journal: PackJournal, stacks: dict[Line, list[Claim]]) -> None:
    """Give recipes their packs back, for orders that do not say which recipe a line was for."""
    for (recipe, product), stack in stacks.items():
        if recipe != LOOSE:
            expected = journal.count((recipe, product)) + sum(max(claim.sending, 0) for claim in stack)
            moved = min(ordered[LOOSE, product], expected)
            ordered[LOOSE, product] -= moved
            ordered[recipe, product] += moved


def _divide(stack: list[Claim], spare: int, in_cart: int, ordered: int) -> int:
    """Divide a line's packs from the bottom up, and return how many of those ordered have a claim on them."""
    left, claimed = in_cart + ordered, 0
    theirs = [claim for claim in stack if not claim.ours]
    # The write under way is the first to be missed.
    ours = sorted((claim for claim in stack if claim.ours), key=lambda claim: claim.sending != 0)
    for claim in (*theirs, None, *ours):
        kept = min(left, claim.held + max(claim.sending, 0) if claim else spare)
        kept_ordered = min(kept, ordered)
        left, ordered = left - kept, ordered - kept_ordered
        if claim:
            claim.removed += max(claim.held + min(claim.sending, 0) - kept, 0)
            claim.ordered += kept_ordered
            claim.held, claim.sending = kept - kept_ordered, 0
            claimed += kept_ordered
    return claimed


def _assign_deliveries(claims: Iterable[Claim], orders: Sequence[NewOrder]) -> None:
    decided = [claim for claim in claims if claim.gone]
    for claim in decided:
        holding = (order for order in orders if any(line.offer.id == claim.offer.id for line in order.lines))
        claim.delivery = next(holding, orders[0]).delivery
    ours = [claim for claim in decided if claim.ours and not (claim.swept or claim.sold_out)]
    if len(ours) >= _FEW_CLAIMS and sum(bool(claim.ordered) for claim in ours) < _FEW_ORDERED * len(ours):
        for claim in ours:
            claim.swept = True


def _extras(unclaimed: Counter[Line], orders: Sequence[NewOrder]) -> Iterator[Extra]:
    for order in reversed(orders):
        for line in order.lines:
            place = line.recipe or LOOSE, line.offer.id
            if (packs := min(line.packs, unclaimed[place])) > 0:
                unclaimed[place] -= packs
                yield Extra(line.offer, packs, order.placed, order.delivery, line.recipe or LOOSE)
