"""Fill a cart of products: one write at a time, each recorded before it is made."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Final, override

from ...coordinator import GroceryCoordinator
from ...core.recording import current_recording
from ...errors import ShopError, explain
from ...food.need import Need
from ...products.finder import ProductFinder
from ...products.offer import Offer, Packs
from ...products.packs.coverage import counted
from ..item import Item, ItemStatus
from ..price_watcher import PriceWatcher
from ..removal import Removals
from ..shop import CartContents, ProductCart
from ..sync import CartRequest, CartSummary, CartSync, Report
from .journal import LOOSE, Claim
from .kit_sync import KitResult, KitSync
from .pricing import Pricer, PricingInputs
from .reconciler import Reconciler
from .removal import async_clear_past, async_put_back, async_take_out

# The cart may say that a product is sold out, and then that its stand-in is too.
ROUNDS: Final = 3


class ProductSync(CartSync):
    """Keeps a shop's cart in step with requests."""

    cart: ProductCart

    def __init__(self, coordinator: GroceryCoordinator, cart: ProductCart) -> None:
        """Prepare a sync; async_load reads its records."""
        self.cart = cart
        self.reconciler = Reconciler(coordinator, cart)
        self.finder = ProductFinder(coordinator, cart.id, cart)
        self.prices = PriceWatcher(coordinator, cart)
        self.finder.watchers.append(self.prices.async_note_choice)
        self._coordinator = coordinator
        self._pricer = Pricer(coordinator, self.finder)
        self._kits = cart.kits and KitSync(coordinator, cart.kits, self.reconciler, self.finder)

    async def async_load(self) -> None:
        """Read the records. Nothing is asked of the shop."""
        await self.reconciler.async_load()
        await self.finder.memory.async_open(self._coordinator.entry)
        await self.prices.async_start()

    @override
    def holds(self, owner: str) -> bool:
        return any(booking.owner == owner for booking in self.reconciler.journal.bookings)

    @override
    def times_removed(self, owner: str, key: str) -> int:
        return sum(claim.removed for claim in self.reconciler.journal.claims_of(owner, key))

    @override
    async def async_reconcile(self) -> None:
        self.reconciler.forget()
        # A shop with a history has just been looked at, as its deliveries were brought in.
        if self.reconciler.journal.is_open and self.cart.history is None:
            await self.reconciler.async_reconcile()
            await self.reconciler.async_save()

    @override
    async def async_price(self, request: CartRequest) -> Sequence[Item]:
        tracked = self._without_untracked(request)
        inputs = PricingInputs(
            request=tracked, journal=self.reconciler.journal, contents=await self.cart.async_contents()
        )
        self._note_sold_out(inputs.contents)
        if self._kits:
            inputs = replace(inputs, kit_packs=await self._kits.async_preview(inputs))
        priced = {item.need.key: item for item in await self._pricer.async_price(tracked.items, inputs)}
        pairs = ((old, priced.get(old.need.key, old)) for old in request.items)
        # Of a change to a confirmed plan, what is in the cart stays so.
        return [old if old.status is ItemStatus.ADDED and old.choice == new.choice else new for old, new in pairs]

    @override
    async def async_fill(self, request: CartRequest, report: Report) -> Sequence[str]:
        reconciler, request = self.reconciler, self._without_untracked(request)
        await reconciler.async_book(request)
        try:
            await reconciler.async_reconcile()
            self._note_sold_out(reconciler.contents)
            kits = await self._kits.async_fill(request) if self._kits else KitResult()
            for item in request.items:
                if failure := kits.failures.get(item.need.key):
                    await report(self._failed(item, failure))
            items = [item for item in request.items if item.need.key not in kits.failures]
            leftover = await self._async_take_out_unneeded(request) or kits.left_behind
            for _ in range(ROUNDS):
                if not (items := await self._async_round(request, items, kits, report)):
                    break
            if leftover:
                raise leftover
            if request.clears_past and not request.superseded():
                await async_clear_past(self.cart, reconciler)
            return [*kits.notes, *self._close(request)]
        finally:
            await reconciler.async_save()

    @override
    async def async_take_out(self, needs: Sequence[Need]) -> Sequence[Need]:
        try:
            return await async_take_out(needs, self.cart, self.reconciler, self._coordinator.files.vocabulary)
        finally:
            await self.reconciler.async_save()

    @override
    async def async_put_back(self, removals: Removals) -> None:
        try:
            await async_put_back(
                (one for one in removals.packs if one.shop == self.cart.id), self.cart, self.reconciler
            )
        finally:
            await self.reconciler.async_save()

    @override
    async def async_alternatives(self, need: Need) -> Sequence[Offer]:
        return await self.finder.async_alternatives(need)

    @override
    async def async_summary(self) -> CartSummary:
        contents = await self.cart.async_contents()
        counts = sum(map(Counter, contents.recipes.values()), Counter(contents.counts))
        names = {product: offer.name for product, offer in contents.offers.items()}
        return CartSummary([(names.get(key, key), str(packs)) for key, packs in counts.items()], contents.total_cents)

    def _without_untracked(self, request: CartRequest) -> CartRequest:
        """Leave out what was sent but is not on record here: it was bought elsewhere, or the record was lost."""
        claims = self.reconciler.journal.claims_of(request.owner)
        keys = {claim.key for claim in claims}
        lost = [item for item in request.items if item.status is ItemStatus.ADDED and item.need.key not in keys]
        recipes = {recipe for item in lost for recipe in item.need.recipes} - {claim.recipe for claim in claims}
        return replace(
            request,
            items=[item for item in request.items if item not in lost],
            dinners=[dinner for dinner in request.dinners if dinner.recipe not in recipes],
        )

    async def _async_take_out_unneeded(self, request: CartRequest) -> ShopError | None:
        needed = request.needed
        failure = None
        for claim in self.reconciler.journal.claims_of(request.owner):
            if claim.recipe == LOOSE and claim.key not in needed and not request.superseded():
                failure = await self._async_take_out(claim, claim.held) or failure
        return failure

    async def _async_round(
        self, request: CartRequest, items: Sequence[Item], kits: KitResult, report: Report
    ) -> list[Item]:
        """Choose and send, and return the items whose products turned out to be sold out."""
        reconciler = self.reconciler
        inputs = PricingInputs(
            request=request, journal=reconciler.journal, contents=reconciler.contents, kit_packs=kits.kit_packs
        )
        priced = await self._pricer.async_price(items, inputs)
        for item in priced:
            if (booking := reconciler.journal.booking(request.owner, item.need.key)) and item.choice:
                booking.choice = item.choice
        sent = []
        for item in priced:
            if request.superseded():
                return []
            if item.status is not ItemStatus.FAILED:
                sent.append(await self._async_send(item, inputs))
            await report(item if item.status is ItemStatus.FAILED else sent[-1])

        if not sent:
            return []
        contents = await self.cart.async_contents_after_change()
        self._note_sold_out(contents)
        again = []
        for item in sent:
            claims = reconciler.journal.claims_of(request.owner, item.need.key)
            if any(
                claim.held and claim.recipe == LOOSE and self.finder.memory.is_sold_out(claim.offer.id)
                for claim in claims
            ):
                again.append(item)
                await report(replace(item, status=ItemStatus.PENDING))
            elif (charged := _as_charged(item, claims, contents)) != item:
                await report(charged)
        return again

    async def _async_send(self, item: Item, inputs: PricingInputs) -> Item:
        """Make the loose packs for an item equal its choice, and return it as the cart then has it."""
        journal, owner, key = self.reconciler.journal, inputs.request.owner, item.need.key
        packs = item.choice.packs if item.choice else ()
        wanted = counted(packs) - counted(inputs.supplied(key))
        claims = [claim for claim in journal.claims_of(owner, key) if claim.recipe == LOOSE]

        def missing(product: str) -> int:
            same = [claim for claim in journal.claims_of(owner, key) if claim.offer.id == product]
            again = min(inputs.request.again.get(key, 0), sum(claim.removed for claim in same))
            return wanted[product] + again - sum(claim.settled for claim in same if claim.recipe == LOOSE)

        failure = None
        for claim in sorted(claims, key=lambda claim: not claim.ours):
            failure = await self._async_take_out(claim, min(claim.held, -missing(claim.offer.id))) or failure
        for offer in (each.offer for each in packs):
            self._count_theirs(Packs(offer, missing(offer.id)), item, inputs)
            if (count := missing(offer.id)) <= 0:
                continue
            claim = journal.claim(owner, key, offer)
            claim.sold_out = bool(item.choice and item.choice.instead_of)
            refusal = await self.reconciler.async_change(claim, count)
            if (short := missing(offer.id)) > 0:
                failure = refusal or ShopError("cart_took_fewer", product=offer.name, took=count - short, asked=count)
                if not claim.settled:
                    self._choose_again(owner, key, offer.id)
                    item = replace(item, choice=None)
        if failure:
            return self._failed(item, failure)
        return replace(item, status=ItemStatus.ADDED) if item.choice else item

    def _failed(self, item: Item, failure: ShopError) -> Item:
        return replace(item, status=ItemStatus.FAILED, remark=explain(self._coordinator.hass, failure))

    def _count_theirs(self, packs: Packs, item: Item, inputs: PricingInputs) -> None:
        """Let the household's own packs of a product cover what they can."""
        journal, owner, offer = self.reconciler.journal, inputs.request.owner, packs.offer
        if packs.count <= 0 or offer.id not in counted(inputs.theirs(item.need)):
            return
        claim, left = journal.claim(owner, item.need.key, offer, ours=False), packs.count
        for extra in journal.extras_for(owner, item.need):
            if extra.offer.id == offer.id:
                used = min(extra.packs, left)
                extra.packs, claim.ordered, left = extra.packs - used, claim.ordered + used, left - used
                claim.delivery = extra.delivery
        claim.held += inputs.request.may_count(item.need.key, min(journal.spare(claim.line), left))

    def _choose_again(self, owner: str, key: str, product: str) -> None:
        """Have the next try search afresh, since the shop may no longer sell a product that it refused."""
        self.finder.memory.forget(product)
        if booking := self.reconciler.journal.booking(owner, key):
            booking.choice = None

    async def _async_take_out(self, claim: Claim, packs: int) -> ShopError | None:
        if packs <= 0:
            return None
        left = claim.held - packs
        if not claim.ours:
            claim.held = left
            current_recording().released[claim.key] += packs
            return None
        failure = await self.reconciler.async_change(claim, -packs)
        return (failure or ShopError("cart_kept", product=claim.offer.name)) if claim.held > left else None

    def _note_sold_out(self, contents: CartContents) -> None:
        for offer in contents.offers.values():
            if not offer.available and not self.finder.memory.is_sold_out(offer.id):
                self.finder.memory.note_sold_out(offer.id)

    def _close(self, request: CartRequest) -> list[str]:
        """Drop the needs that are gone, and return a note on those that were ordered already."""
        journal = self.reconciler.journal
        needed = request.needed
        ordered = []
        for booking in [
            each for each in journal.bookings if each.owner == request.owner and each.need.key not in needed
        ]:
            claims = journal.claims_of(request.owner, booking.need.key)
            if any(claim.ours and claim.ordered for claim in claims):
                ordered.append(booking.need.name)
            elif not any(claim.held or claim.removed for claim in claims):
                journal.bookings.remove(booking)
                journal.claims = [claim for claim in journal.claims if claim not in claims]
        return [self._coordinator.say("cart.already_ordered", items=", ".join(ordered))] if ordered else []


def _as_charged(item: Item, claims: Sequence[Claim], contents: CartContents) -> Item:
    """Return an item at the price that the cart asks, when all of its packs are loose in the cart."""
    if item.choice is None or any(claim.gone or claim.recipe != LOOSE for claim in claims):
        return item
    packs = item.choice.packs
    if not all(contents.prices.get(each.offer.id) and contents.counts.get(each.offer.id) for each in packs):
        return item
    cents = sum(contents.prices[each.offer.id] * each.count / contents.counts[each.offer.id] for each in packs)
    return replace(item, choice=replace(item.choice, price_cents=round(cents)))
