"""Fill a browser shop's cart: choose again where a press ran into a limit, check the cart, and keep its bill."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence, Set
from contextlib import asynccontextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Final, override

from homeassistant.util import dt as dt_util

from ...cart.bill import Bill, Quote, bill_of
from ...cart.deliveries.entries import entry_of
from ...cart.item import Item, ItemStatus
from ...cart.packs.journal import TRIAL, Claim, PackJournal
from ...cart.packs.sync import ProductSync
from ...cart.progress import Progress, Work
from ...cart.removal import Removals
from ...cart.shop import Delivery, OrderLine
from ...cart.sync import CartRequest, Report
from ...coordinator import GroceryCoordinator
from ...errors import ShopError
from ...food.need import Need
from ...history.imports import async_import
from ...locale.phrases import say
from ...products.offer import Packs
from ...products.packs.coverage import counted, joined
from ...store import Document
from .shop import BrowserShop
from .trial import Trial

# A site tells of a limit only when it is reached, and the next product may have one too.
PASSES: Final = 3


@dataclass(frozen=True, slots=True)
class _Record:
    bill: Bill | None = None


class BrowserSync(ProductSync):
    """Keeps a website's cart in step with requests."""

    cart: BrowserShop
    progress: Progress

    def __init__(self, coordinator: GroceryCoordinator, cart: BrowserShop) -> None:
        """Prepare a sync; async_load reads its records."""
        super().__init__(coordinator, cart)
        self.progress = Progress(coordinator.hass)
        self.finder.watchers.append(self.progress.async_note_choice)
        self._turn = asyncio.Lock()
        self._trial = Trial(self.reconciler)
        self._bill: Bill | None = None
        self._bill_document = Document(coordinator.hass, f"bill.{cart.id}", _Record)

    @override
    async def async_load(self) -> None:
        await super().async_load()
        await self._trial.async_migrate(self._coordinator.hass, self.cart.id)
        self._bill = (await self._bill_document.async_load_or(_Record())).bill
        self._coordinator.async_set_shop(self.cart, bill=self._bill)

    @override
    async def async_reconcile(self) -> None:
        await self._trial.async_undo()
        await super().async_reconcile()
        if self._bill and self.cart.shown and self.cart.shown.counts != self._bill.counts:
            await self._async_keep_bill(None)

    @override
    async def async_price(self, request: CartRequest) -> Sequence[Item]:
        async with self._working(Work.PRICING, request.items):
            return await super().async_price(request)

    @override
    async def async_fill(self, request: CartRequest, report: Report) -> Sequence[str]:
        progress, gone = self.progress, dict[str, str]()

        async def async_report(item: Item) -> None:
            if item.choice and item.need.key in gone and item.status is ItemStatus.ADDED and not item.remark:
                remark = self._coordinator.say("cart.stand_in", product=gone[item.need.key])
                item = replace(item, choice=replace(item.choice, instead_of=gone[item.need.key]), remark=remark)
            progress.async_note(item)
            await report(item)

        async with self._working(Work.FILLING, request.items):
            await self._async_keep_bill(None)
            kept = await self._async_undo()
            for _ in range(PASSES):
                held, limits = self._held(request), self.cart.limits
                notes = await super().async_fill(request, async_report)
                troubled = await self._async_check_cart(held, request, async_report) | self._new_limits(limits)
                if not troubled or request.superseded():
                    break
                gone |= self._sold_out(request)
                request = self._afresh(request, troubled)
            self.prices.async_note_sent(claim.offer.id for claim, packs in self._held(request).items() if packs)
            return [*notes, *await self._async_conclude(request, kept)]

    @override
    async def async_quote(self, request: CartRequest, quote: Quote, *, with_fees: bool) -> Quote:
        async with self._working(Work.PRICING, request.items):
            quote = replace(
                quote, notes=tuple(await self._async_undo()), items=tuple(await super().async_price(request))
            )
            if not with_fees or not quote.found:
                return quote
            try:
                return await self._async_try(request, quote)
            except ShopError as err:
                note = self._coordinator.say(
                    "shops.trial_left",
                    shop=self.cart.name,
                    cause=err,
                )
                return replace(quote, notes=(note,))

    @override
    async def async_take_out(self, needs: Sequence[Need]) -> Sequence[Need]:
        async with self._working(Work.FILLING, ()):
            await self._async_keep_bill(None)
            absent = await super().async_take_out(needs)
            await self._async_conclude(self._no_request(), ())
            return absent

    @override
    async def async_put_back(self, removals: Removals) -> None:
        async with self._working(Work.FILLING, ()):
            await self._async_keep_bill(None)
            await super().async_put_back(removals)
            await self._async_conclude(self._no_request(), ())

    @override
    async def async_picture(self) -> bytes | None:
        return await self.cart.async_picture()

    @override
    async def async_mark_ordered(self) -> list[str]:
        if (bill := self._bill) is None:
            return await super().async_mark_ordered()
        coordinator, journal, order = self._coordinator, self.reconciler.journal, f"{bill.read_at:%Y%m%d%H%M%S%f}"
        delivery = Delivery(id=order, date=coordinator.today, arrived=True, orders={order: bill.read_at})
        lines = [
            OrderLine(offer=each.offer, packs=each.packs, price_cents=each.cents or 0, order=order)
            for each in bill.lines
        ]
        # The ledger comes first, so the journal is as it was if that fails.
        await async_import(coordinator, [entry_of(delivery, lines, _ordered(deepcopy(journal), order), self.cart.id)])
        # An order from a share link leaves this cart full, and the next link would hold it all again.
        ours = [Packs(claim.offer, claim.held) for claim in journal.claims if claim.ours and claim.owner != TRIAL]
        _ordered(journal, order)
        for packs in joined(ours):
            self._trial.claim(packs.offer).held += packs.count
        await self.reconciler.async_save()
        await self._async_keep_bill(None)
        notes = [coordinator.say("shops.ordered", count=len(lines))]
        try:
            notes += await self._async_undo()
        except ShopError as err:
            notes.append(coordinator.say("shops.emptied_later", cause=err))
        await self.cart.async_leave()
        return notes

    async def _async_undo(self) -> list[str]:
        """Take out what was in the cart only for a while, and return a note on what stays in."""
        kept = ", ".join(await self._trial.async_undo())
        return [self._coordinator.say("shops.kept", shop=self.cart.name, products=kept)] if kept else []

    async def _async_keep_bill(self, bill: Bill | None) -> None:
        """Store what the cart showed, or that this is no longer known."""
        if bill != self._bill:
            self._bill = bill
            self._coordinator.async_set_shop(self.cart, bill=bill)
            self.progress.async_announce()
            await self._bill_document.async_save(_Record(bill))

    async def _async_try(self, request: CartRequest, quote: Quote) -> Quote:
        language, name = self._coordinator.language, self.cart.name
        for _ in range(PASSES):
            limits, wanted = self.cart.limits, _packs_of(quote.items)
            held = counted(Packs(claim.offer, claim.held) for claim in self.reconciler.journal.claims_of(request.owner))
            missing = [Packs(each.offer, count) for each in wanted if (count := each.count - held[each.offer.id]) > 0]
            cart, complete = await self._trial.async_add(missing)
            kept = await self._async_undo()
            if not (troubled := self._new_limits(limits)):
                break
            for product in troubled:
                self.finder.memory.forget(product)
            quote = replace(quote, items=tuple(await super().async_price(request)))
        notes = [*dict.fromkeys((*quote.notes, *kept)), *self._said(cart.notices)]
        if complete and sum(cart.counts.values()) > counted(wanted).total():
            notes.append(say(language, "shops.fees_with_others", shop=name))
        return replace(quote, fees=cart.fees if complete else None, delivers=cart.delivers, notes=tuple(notes))

    @asynccontextmanager
    async def _working(self, work: Work, items: Sequence[Item]) -> AsyncIterator[None]:
        # A proposal is priced outside the cart's lock, and there is one tab.
        async with self._turn:
            self.progress.async_begin(work, items)
            try:
                yield
            except ShopError:
                self.progress.async_give_up()
                raise
            finally:
                await self.cart.async_leave()
                self.progress.async_end()

    def _no_request(self) -> CartRequest:
        return CartRequest(owner="", items=(), until=self._coordinator.today)

    def _held(self, request: CartRequest) -> dict[Claim, int]:
        return {claim: claim.held for claim in self.reconciler.journal.claims_of(request.owner) if claim.ours}

    def _new_limits(self, known: Mapping[str, int]) -> set[str]:
        return {product for product, _ in self.cart.limits.items() - known.items()}

    async def _async_check_cart(self, before: Mapping[Claim, int], request: CartRequest, report: Report) -> set[str]:
        """Return the products that a card showed as added and the cart does not have, and fail their items."""
        cart = self.cart.shown or await self.cart.async_contents()
        lost = {
            claim: packs - before.get(claim, 0)
            for claim, packs in self._held(request).items()
            if packs > before.get(claim, 0)
            and cart.counts.get(claim.offer.id, 0) < self.reconciler.journal.count(claim.line)
        }
        if not lost:
            return set()
        # Booked as writes that did not land, or they would count as taken out by a person and never be sent again.
        for claim, packs in lost.items():
            claim.held, claim.sending = claim.held - packs, packs
        try:
            await self.reconciler.async_reconcile()
        finally:
            await self.reconciler.async_save()
        for claim in lost:
            remark = self._coordinator.say("shops.not_in_cart", product=claim.offer.name)
            await report(replace(self.progress.items[claim.key], status=ItemStatus.FAILED, remark=remark))
        return {claim.offer.id for claim in lost}

    def _sold_out(self, request: CartRequest) -> dict[str, str]:
        """Return, by key, the name of the product that turned out to be sold out when it was pressed."""
        limits = self.cart.limits
        return {claim.key: claim.offer.name for claim in self._held(request) if limits.get(claim.offer.id) == 0}

    def _afresh(self, request: CartRequest, products: Set[str]) -> CartRequest:
        """Return the request without the choices that some products were a part of."""
        keys = {claim.key for claim in self._held(request) if claim.offer.id in products}
        for product in products:
            self.finder.memory.forget(product)
        for key in keys:
            if booking := self.reconciler.journal.booking(request.owner, key):
                booking.choice = None
        return replace(
            request, items=[Item(need=item.need) if item.need.key in keys else item for item in request.items]
        )

    async def _async_conclude(self, request: CartRequest, kept: Sequence[str]) -> list[str]:
        """Keep the bill, and return what the household should know of the cart."""
        cart, journal = self.cart.shown or await self.cart.async_contents(), self.reconciler.journal
        if not cart.counts:
            return []
        language, name, link = self._coordinator.language, self.cart.name, None
        # The cart is filled by now, and the products' own links will do.
        with suppress(ShopError):
            link = await self.cart.async_share_link()
        notes = [say(language, "shops.open_link" if link else "shops.in_browser", shop=name), *self._said(cart.notices)]
        notes += kept
        if others := cart.counts.keys() - {claim.offer.id for claim in journal.claims_of(request.owner)}:
            notes.append(say(language, "shops.other_products", count=len(others)))
        bill = bill_of(cart, (claim.offer for claim in journal.claims), link, dt_util.utcnow())
        await self._async_keep_bill(replace(bill, notes=tuple(notes)))
        return notes if request.needed else []

    def _said(self, notices: Iterable[str]) -> list[str]:
        return [self._coordinator.say("shops.notice", shop=self.cart.name, notice=each) for each in notices]


def _packs_of(items: Iterable[Item]) -> tuple[Packs, ...]:
    return joined(each for item in items if item.choice for each in item.choice.packs)


def _ordered(journal: PackJournal, order: str) -> PackJournal:
    for claim in journal.claims:
        if claim.held and claim.owner != TRIAL:
            claim.ordered, claim.held, claim.delivery = claim.ordered + claim.held, 0, order
    return journal
