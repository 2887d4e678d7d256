"""Keeps a shop's journal in step with its cart and orders, on disk and in the snapshot."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from datetime import date, datetime
from functools import partial

from ...coordinator import GroceryCoordinator
from ...core.files import HouseholdFiles
from ...core.recording import current_recording
from ...errors import ShopError, ShopUnavailableError
from ...history.ledger.entry import Entry, EntryKind
from ...history.ledger.purchases import purchases_of
from ...history.purchase import Purchase
from ...products.offer import Packs
from ...products.packs.coverage import joined, uncovered
from ...store import Document
from ..deliveries.entries import delivery_items
from ..journal import EntryStatus, JournalEntry
from ..shop import CartContents, Delivery, ProductCart
from ..sync import CartRequest
from .journal import Booking, Claim, NewOrder, PackJournal, PendingDelivery, reconcile


class Reconciler:
    """Owns one shop's journal. All but async_load is called under the cart's lock."""

    def __init__(self, coordinator: GroceryCoordinator, cart: ProductCart) -> None:
        """Name the record."""
        self.journal = PackJournal()
        self.contents = CartContents(counts={})
        self.deliveries: Sequence[Delivery] = ()
        self._coordinator = coordinator
        self._cart = cart
        self._document = Document(coordinator.hass, f"cart.{cart.id}", PackJournal)

    async def async_load(self) -> None:
        """Read the record. Without one, all that the cart holds is the household's, and counts."""
        self.journal = await self._document.async_load_or(self.journal)
        await self._async_publish()

    async def async_save(self) -> None:
        """Write the record, and tell planning what is in the cart and on its way."""
        try:
            await self._document.async_save(self.journal)
        finally:
            await self._async_publish()

    def forget(self) -> None:
        """Let go of what was for days gone by. A plan's days grow when a dinner is moved past its end."""
        for booking in self.journal.bookings:
            if plan := self._coordinator.state.plan(booking.owner):
                booking.until = plan.last_day
        self.journal.forget(self._coordinator.today)

    async def async_book(self, request: CartRequest) -> None:
        """Record a request's needs, and which orders they allow for. One that changed loses its choice of products."""
        journal = self.journal
        self.forget()
        for item in request.items:
            need = item.need
            if (booking := journal.booking(request.owner, need.key)) is None:
                journal.bookings.append(
                    Booking(owner=request.owner, need=need, until=request.until, since=journal.last_order)
                )
                continue
            if (booking.need.amount, booking.need.packs) != (need.amount, need.packs):
                booking.choice, booking.since = None, journal.last_order
            booking.need, booking.until = need, request.until
        await self._document.async_save(journal)

    async def async_reconcile(self) -> None:
        """Read the cart and the orders, and record what became of each pack."""
        journal = self.journal
        orders: list[NewOrder] = []
        coming = dict(journal.coming)
        while True:
            contents = await self._cart.async_contents()
            fresh = await self._async_new_orders(orders[-1].placed if orders else journal.last_order, coming)
            orders += fresh
            # A new order may have been made of the very cart that was just read.
            if not (fresh and (contents.counts or contents.recipes)):
                break
        self.contents, journal.coming = contents, coming
        if orders:
            self.forget()
        reconcile(journal, contents, orders, self._coordinator.today)
        placed = [moment for delivery in self.deliveries for moment in delivery.orders.values()]
        journal.last_order = max(filter(None, (journal.last_order, *placed)), default=None)

    async def async_change(self, claim: Claim, packs: int) -> ShopError | None:
        """Add or take out loose packs, and return the shop's error if they did not all land."""
        expected = self.journal.count(claim.line) + packs
        # Nobody knows which line a shop takes a product from when a recipe has it too, but the total is right.
        trusted = packs < 0 and any(claim.offer.id in held for held in self.contents.recipes.values())

        async def async_send() -> bool:
            shown = await self._cart.async_change(claim.offer, packs)
            if shown == expected or trusted:
                self.journal.land(claim, shown)
            return shown == expected

        return await self.async_write({claim: packs}, async_send)

    async def async_write(
        self, changes: dict[Claim, int], send: Callable[[], Awaitable[bool | None]]
    ) -> ShopError | None:
        """Record what a write should change, make it, and look at the cart unless `send` vouches for the result."""
        held = {claim: claim.held for claim in changes}
        totals = {claim.offer.id: self.journal.total(claim.offer.id) for claim in changes}
        try:
            return await self._async_write(changes, send)
        finally:
            for claim, packs in held.items():
                before = totals[claim.offer.id]
                totals[claim.offer.id] = after = max(before + claim.held - packs, 0)
                current_recording().note_packs(self._cart.id, claim.key, claim.offer, before, after)

    async def _async_write(
        self, changes: dict[Claim, int], send: Callable[[], Awaitable[bool | None]]
    ) -> ShopError | None:
        before = {claim: claim.settled for claim in changes}
        for claim, packs in changes.items():
            claim.sending = packs
        await self._document.async_save(self.journal)
        failure = None
        try:
            if await send():
                return None
        except ShopError as err:
            # It may have landed all the same.
            failure = err
        await self.async_reconcile()
        if all(claim.settled == before[claim] + packs for claim, packs in changes.items()):
            return None
        if isinstance(failure, ShopUnavailableError):
            raise failure
        return failure

    async def _async_new_orders(self, after: datetime | None, coming: dict[str, PendingDelivery]) -> list[NewOrder]:
        """Return the orders placed after a moment, and bring the deliveries that are under way up to date."""
        if (history := self._cart.history) is None:
            return []
        self.deliveries = await history.async_deliveries()
        for cancelled in coming.keys() - {delivery.id for delivery in self.deliveries}:
            del coming[cancelled]
        # With nothing of ours in the cart, a past order can tell the journal nothing.
        waiting = self.journal.is_open or any(claim.delivery is None for claim in self.journal.claims)
        orders = []
        for delivery in self.deliveries:
            new = {order: placed for order, placed in delivery.orders.items() if after is None or placed > after}
            known = coming.get(delivery.id)
            if known and known.delivery.orders == delivery.orders and known.delivery.arrived == delivery.arrived:
                lines = known.lines
            elif known or not delivery.arrived or (new and waiting):
                lines = list(await history.async_delivery_lines(delivery))
            else:
                continue
            coming[delivery.id] = PendingDelivery(delivery, lines)
            orders += [
                NewOrder(delivery.id, placed, [line for line in lines if line.order == order and not line.replacement])
                for order, placed in new.items()
            ]
        return sorted(orders, key=lambda order: order.placed)

    async def _async_publish(self) -> None:
        coordinator = self._coordinator
        files, today = coordinator.files, coordinator.today
        journal, ordered = await coordinator.hass.async_add_executor_job(
            lambda: (tuple(self._entries(files, today)), tuple(self._ordered(files, today)))
        )
        remaining = {
            (one.owner, one.key): joined(
                Packs(claim.offer, claim.held + claim.ordered) for claim in self.journal.claims_of(one.owner, one.key)
            )
            for one in self.journal.claims
            if one.removed
        }
        coordinator.async_set_shop(self._cart, journal=journal, ordered=ordered, remaining=remaining)

    def _entries(self, files: HouseholdFiles, today: date) -> Iterator[JournalEntry]:
        """Yield what became of each need. One that was ordered in part has an entry for the rest too."""
        for booking in self.journal.bookings:
            need, claims = booking.need, self.journal.claims_of(booking.owner, booking.need.key)
            entry = partial(JournalEntry, owner=booking.owner, shop=self._cart.id, until=booking.until)
            if any(claim.ordered for claim in claims):
                yield entry(need=need, status=EntryStatus.BOUGHT, day=today)
            if any(claim.held for claim in claims):
                rest = uncovered(need, [Packs(claim.offer, claim.gone) for claim in claims], files.vocabulary)
                yield entry(need=rest or need, status=EntryStatus.OPEN, day=today)
            elif not any(claim.ordered for claim in claims):
                status = EntryStatus.SWEPT if any(claim.swept for claim in claims) else EntryStatus.REMOVED
                days = filter(None, (claim.removed_on for claim in claims))
                yield from (entry(need=need, status=status, day=day) for day in days)

    def _ordered(self, files: HouseholdFiles, today: date) -> Iterator[tuple[str | None, Purchase]]:
        for coming in self.journal.coming.values():
            for owner, item in delivery_items(coming.delivery, coming.lines, self.journal):
                # What is there for a plan counts from today, so that all of that plan's dinners draw on it.
                entry = Entry("", EntryKind.ORDER, today if owner else coming.delivery.date, self._cart.id, (item,))
                yield from ((owner, each) for each in purchases_of(entry, files.vocabulary, files.language))
