"""Keep a shop's tally in line with its cart and orders, on disk, and in view of planning."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import datetime

from ...coordinator import Household
from ...errors import ShopError, ShopUnavailableError
from ...store import DamagedStoreError, Document
from ..shop import CartContents, Delivery, History, ProductCart
from ..sync import CartRequest
from .journal import Booking, Claim, Coming, NewOrder, Tally, audit
from .outlook import Outlook, outlook_of


class Bookkeeper:
    """Owns one shop's tally. All but async_load is called under the fill lock."""

    def __init__(self, household: Household, cart: ProductCart) -> None:
        """Name the record."""
        self.tally = Tally()
        self.outlook = Outlook()
        self.contents = CartContents(counts={})
        self.deliveries: Sequence[Delivery] = ()
        self._household = household
        self._cart = cart
        self._document = Document(household.hass, f"cart.{cart.id}", Tally)

    async def async_load(self) -> None:
        """Read the record. Without one, all that the cart holds is the household's, and counts."""
        with suppress(DamagedStoreError):
            self.tally = await self._document.async_load() or self.tally
        await self._async_publish()

    async def async_save(self) -> None:
        """Write the record, and tell planning what is in the cart and on its way."""
        try:
            await self._document.async_save(self.tally)
        finally:
            await self._async_publish()

    def forget(self) -> None:
        """Let go of what was for days gone by. A plan's days grow when a dinner is moved past its end."""
        for booking in self.tally.bookings:
            if plan := self._household.state.plan(booking.owner):
                booking.until = plan.last_day
        self.tally.forget(self._household.today)

    async def async_book(self, request: CartRequest) -> None:
        """Record an errand's needs, and which orders they allow for. One that changed loses its choice of products."""
        tally = self.tally
        self.forget()
        for item in request.items:
            need = item.need
            if (booking := tally.booking(request.owner, need.key)) is None:
                tally.bookings.append(
                    Booking(owner=request.owner, need=need, until=request.until, since=tally.last_order)
                )
                continue
            if (booking.need.amount, booking.need.packs) != (need.amount, need.packs):
                booking.choice, booking.since = None, tally.last_order
            booking.need, booking.until = need, request.until
        await self._document.async_save(tally)

    async def async_look(self) -> None:
        """Read the cart and the orders, and record what became of each pack."""
        tally = self.tally
        orders: list[NewOrder] = []
        coming = dict(tally.coming)
        while True:
            contents = await self._cart.async_contents()
            fresh = await self._async_new_orders(orders[-1].placed if orders else tally.last_order, coming)
            orders += fresh
            # A new order may have been made of the very cart that was just read.
            if not (fresh and (contents.counts or contents.recipes)):
                break
        self.contents, tally.coming = contents, coming
        audit(tally, contents, orders, self._household.today)
        placed = [moment for delivery in self.deliveries for moment in delivery.orders.values()]
        tally.last_order = max(filter(None, (tally.last_order, *placed)), default=None)

    async def async_change(self, claim: Claim, packs: int) -> ShopError | None:
        """Add or take out loose packs, and return the shop's error if they did not all land."""
        expected = self.tally.count(claim.line) + packs
        # Nobody knows which line a shop takes a product from when a recipe has it too, but the total is right.
        trusted = packs < 0 and any(claim.offer.id in held for held in self.contents.recipes.values())

        async def async_send() -> bool:
            shown = await self._cart.async_change(claim.offer, packs)
            if shown == expected or trusted:
                self.tally.land(claim, shown)
            return shown == expected

        return await self.async_write({claim: packs}, async_send)

    async def async_write(
        self, changes: dict[Claim, int], send: Callable[[], Awaitable[bool | None]]
    ) -> ShopError | None:
        """Record what a write should change, make it, and look at the cart unless `send` vouches for the result."""
        before = {claim: claim.settled for claim in changes}
        for claim, packs in changes.items():
            claim.sending = packs
        await self._document.async_save(self.tally)
        failure = None
        try:
            if await send():
                return None
        except ShopError as err:
            # It may have landed all the same.
            failure = err
        await self.async_look()
        if all(claim.settled == before[claim] + packs for claim, packs in changes.items()):
            return None
        if isinstance(failure, ShopUnavailableError):
            raise failure
        return failure

    async def _async_new_orders(self, after: datetime | None, coming: dict[str, Coming]) -> list[NewOrder]:
        """Return the orders placed after a moment, and bring the deliveries that are under way up to date."""
        if not isinstance(self._cart, History):
            return []
        self.deliveries = await self._cart.async_deliveries()
        for cancelled in coming.keys() - {delivery.id for delivery in self.deliveries}:
            del coming[cancelled]
        # With nothing of ours in the cart, a past order can tell the tally nothing.
        waiting = self.tally.is_open or any(claim.delivery is None for claim in self.tally.claims)
        orders = []
        for delivery in self.deliveries:
            new = {order: placed for order, placed in delivery.orders.items() if after is None or placed > after}
            known = coming.get(delivery.id)
            if known and known.delivery.orders == delivery.orders and known.delivery.arrived == delivery.arrived:
                lines = known.lines
            elif known or not delivery.arrived or (new and waiting):
                lines = list(await self._cart.async_delivery_lines(delivery))
            else:
                continue
            coming[delivery.id] = Coming(delivery, lines)
            orders += [
                NewOrder(delivery.id, placed, [line for line in lines if line.order == order and not line.replacement])
                for order, placed in new.items()
            ]
        return sorted(orders, key=lambda order: order.placed)

    async def _async_publish(self) -> None:
        household = self._household
        self.outlook = await household.hass.async_add_executor_job(
            outlook_of, self.tally, self._cart.id, household.files, household.today
        )
