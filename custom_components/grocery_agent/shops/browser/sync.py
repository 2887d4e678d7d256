"""Fill a browser shop's cart: choose again where a press ran into a limit, check the cart, and keep its bill."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence, Set
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import Final, override

from homeassistant.util import dt as dt_util

from ...cart.item import Item, ItemStatus
from ...cart.packs.journal import Claim
from ...cart.packs.sync import ProductSync
from ...cart.sync import CartRequest, Report
from ...coordinator import Household
from ...errors import ShopError, explain
from ...locale.phrases import say
from ...products.offer import Packs
from ...products.packs.coverage import counted, joined
from ...store import DamagedStoreError, Document
from ..comparison import Quote
from .bill import Bill, bill_of
from .progress import Progress, Work
from .shop import BrowserShop
from .trial import Trial

# A site tells of a limit only when it is reached, and the next product may have one too.
PASSES: Final = 3


@dataclass(frozen=True, slots=True)
class _Record:
    bill: Bill | None = None


class BrowserSync(ProductSync):
    """Keeps a website's cart in line with errands."""

    cart: BrowserShop

    def __init__(self, household: Household, cart: BrowserShop) -> None:
        """Prepare a filler; async_create and async_load read its records."""
        super().__init__(household, cart)
        self.bill: Bill | None = None
        self.progress = Progress(household.hass)
        # Hears the ids of the products that a fill put in the cart.
        self.on_sent: Callable[[Iterable[str]], None] = lambda _products: None
        self.finder.watchers.append(self.progress.async_note_choice)
        self._turn = asyncio.Lock()
        self.trial = Trial(household.hass, cart)
        self._bill_document = Document(household.hass, f"bill.{cart.id}", _Record)

    async def async_load(self) -> None:
        """Read the last bill, and what a comparison may have left in the cart."""
        await self.trial.async_load()
        with suppress(DamagedStoreError):
            self.bill = (await self._bill_document.async_load() or _Record()).bill

    @override
    async def async_settle(self) -> None:
        await self.trial.async_undo()
        await super().async_settle()
        if self.bill and self.cart.shown and self.cart.shown.counts != self.bill.counts:
            await self.async_keep_bill(None)

    @override
    async def async_price(self, request: CartRequest) -> Sequence[Item]:
        async with self._working(Work.PRICING, request.items):
            return await super().async_price(request)

    @override
    async def async_fill(self, request: CartRequest, report: Report) -> Sequence[str]:
        progress, gone = self.progress, dict[str, str]()

        async def async_report(item: Item) -> None:
            if item.choice and item.need.key in gone and item.status is ItemStatus.ADDED and not item.remark:
                remark = say(self._household.language, "cart.stand_in", product=gone[item.need.key])
                item = replace(item, choice=replace(item.choice, instead_of=gone[item.need.key]), remark=remark)
            progress.async_note(item)
            await report(item)

        async with self._working(Work.FILLING, request.items):
            await self.async_keep_bill(None)
            kept = await self.async_undo()
            for _ in range(PASSES):
                held, limits = self._held(request), self.cart.limits
                notes = await super().async_fill(request, async_report)
                troubled = await self._async_check_cart(held, request, async_report) | self._new_limits(limits)
                if not troubled or request.superseded():
                    break
                gone |= self._sold_out(request)
                request = self._afresh(request, troubled)
            self.on_sent(claim.offer.id for claim, packs in self._held(request).items() if packs)
            return [*notes, *await self._async_conclude(request, kept)]

    async def async_quote(self, request: CartRequest, quote: Quote, *, with_fees: bool) -> Quote:
        """Price an errand, and see the fees for it. The cart ends as it was. Called under the fill lock."""
        async with self._working(Work.PRICING, request.items):
            quote = replace(
                quote, notes=tuple(await self.async_undo()), items=tuple(await super().async_price(request))
            )
            if not with_fees or not quote.found:
                return quote
            try:
                return await self._async_try(request, quote)
            except ShopError as err:
                note = say(
                    self._household.language,
                    "shops.trial_left",
                    shop=self.cart.name,
                    cause=explain(self._household.hass, err),
                )
                return replace(quote, notes=(note,))

    async def async_undo(self) -> list[str]:
        """Take out what was in the cart only for a while, and return a note on what stays in."""
        kept = ", ".join(await self.trial.async_undo())
        return [say(self._household.language, "shops.kept", shop=self.cart.name, products=kept)] if kept else []

    async def async_keep_bill(self, bill: Bill | None) -> None:
        """Store what the cart showed, or that this is no longer known."""
        if bill != self.bill:
            self.bill = bill
            self.progress.async_announce()
            await self._bill_document.async_save(_Record(bill))

    async def _async_try(self, request: CartRequest, quote: Quote) -> Quote:
        language, name = self._household.language, self.cart.name
        for _ in range(PASSES):
            limits, wanted = self.cart.limits, _packs_of(quote.items)
            held = counted(Packs(claim.offer, claim.held) for claim in self.books.tally.claims_of(request.owner))
            missing = [Packs(each.offer, count) for each in wanted if (count := each.count - held[each.offer.id]) > 0]
            cart, complete = await self.trial.async_add(missing)
            kept = await self.async_undo()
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
        # A proposal is priced outside the fill lock, and there is one tab.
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

    def _held(self, request: CartRequest) -> dict[Claim, int]:
        return {claim: claim.held for claim in self.books.tally.claims_of(request.owner) if claim.ours}

    def _new_limits(self, known: Mapping[str, int]) -> set[str]:
        return {product for product, _ in self.cart.limits.items() - known.items()}

    async def _async_check_cart(self, before: Mapping[Claim, int], request: CartRequest, report: Report) -> set[str]:
        """Return the products that a card showed as added and the cart does not have, and fail their items."""
        cart = self.cart.shown or await self.cart.async_contents()
        lost = {
            claim: packs - before.get(claim, 0)
            for claim, packs in self._held(request).items()
            if packs > before.get(claim, 0) and cart.counts.get(claim.offer.id, 0) < self.books.tally.count(claim.line)
        }
        if not lost:
            return set()
        # Booked as writes that did not land, or they would count as taken out by a person and never be sent again.
        for claim, packs in lost.items():
            claim.held, claim.sending = claim.held - packs, packs
        try:
            await self.books.async_look()
        finally:
            await self.books.async_save()
        for claim in lost:
            remark = say(self._household.language, "shops.not_in_cart", product=claim.offer.name)
            await report(replace(self.progress.items[claim.key], status=ItemStatus.FAILED, remark=remark))
        return {claim.offer.id for claim in lost}

    def _sold_out(self, request: CartRequest) -> dict[str, str]:
        """Return, by key, the name of the product that turned out to be sold out when it was pressed."""
        limits = self.cart.limits
        return {claim.key: claim.offer.name for claim in self._held(request) if limits.get(claim.offer.id) == 0}

    def _afresh(self, request: CartRequest, products: Set[str]) -> CartRequest:
        """Return the errand without the choices that some products were a part of."""
        keys = {claim.key for claim in self._held(request) if claim.offer.id in products}
        for product in products:
            self.finder.memory.forget(product)
        for key in keys:
            if booking := self.books.tally.booking(request.owner, key):
                booking.choice = None
        return replace(
            request, items=[Item(need=item.need) if item.need.key in keys else item for item in request.items]
        )

    async def _async_conclude(self, request: CartRequest, kept: Sequence[str]) -> list[str]:
        """Keep the bill, and return what the household should know of the cart."""
        cart, tally = self.cart.shown or await self.cart.async_contents(), self.books.tally
        if not cart.counts:
            return []
        language, name, link = self._household.language, self.cart.name, None
        # The cart is filled by now, and the products' own links will do.
        with suppress(ShopError):
            link = await self.cart.async_share_link()
        notes = [say(language, "shops.open_link" if link else "shops.in_browser", shop=name), *self._said(cart.notices)]
        notes += kept
        if others := cart.counts.keys() - {claim.offer.id for claim in tally.claims_of(request.owner)}:
            notes.append(say(language, "shops.other_products", count=len(others)))
        bill = bill_of(cart, (claim.offer for claim in tally.claims), link, dt_util.utcnow())
        await self.async_keep_bill(replace(bill, notes=tuple(notes)))
        return notes if request.needed else []

    def _said(self, notices: Iterable[str]) -> list[str]:
        return [say(self._household.language, "shops.notice", shop=self.cart.name, notice=each) for each in notices]


def _packs_of(items: Iterable[Item]) -> tuple[Packs, ...]:
    return joined(each for item in items if item.choice for each in item.choice.packs)
