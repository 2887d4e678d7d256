"""Fill a cart of products: one write at a time, each recorded before it is made."""

from collections.abc import Sequence, Set
from dataclasses import replace
from typing import Final, Self, override

from ...coordinator import Household
from ...errors import ShopError, explain
from ...food.need import Need
from ...history.purchase import Purchase
from ...locale.phrases import say
from ...products.catalogue import Catalogue
from ...products.finder import ProductFinder
from ...products.offer import Offer, Packs
from ...products.packs.coverage import counted
from ..item import Item, ItemStatus
from ..shop import CartContents, History, ProductCart, RecipeCart
from ..sync import CartRequest, CartSync, Report
from .bookkeeper import Bookkeeper
from .journal import LOOSE, Claim
from .kit_sync import KitResult, KitSync
from .pricing import Pricer, PricingInputs

# The cart may say that a product is sold out, and then that its stand-in is too.
ROUNDS: Final = 3


class ProductSync(CartSync):
    """Keeps a shop's cart in line with errands."""

    cart: ProductCart

    def __init__(self, household: Household, cart: ProductCart) -> None:
        """Prepare a filler for a cart that is a catalogue too; async_create also loads its records."""
        assert isinstance(cart, Catalogue)
        self.cart = cart
        self.books = Bookkeeper(household, cart)
        self.finder = ProductFinder(household, cart.id, cart)
        self._household = household
        self._pricer = Pricer(household, self.finder)
        self._kits = KitSync(household, cart, self.books, self.finder) if isinstance(cart, RecipeCart) else None

    @classmethod
    async def async_create(cls, household: Household, cart: ProductCart) -> Self:
        """Return a filler with its records loaded. It asks nothing of the shop."""
        filler = cls(household, cart)
        await filler.books.async_load()
        await filler.finder.memory.async_load()
        return filler

    @override
    def holds(self, owner: str) -> bool:
        return any(booking.owner == owner for booking in self.books.tally.bookings)

    @override
    def on_its_way(self, without: str | None) -> Sequence[Purchase]:
        return self.books.outlook.on_its_way(without, self._household.state.withdrawn, self._household.today)

    @override
    def refused(self) -> Set[str]:
        return self.books.outlook.refused(self._household.today)

    @override
    def bought(self, owner: str) -> Set[str]:
        return self.books.outlook.bought.get(owner, frozenset())

    @override
    async def async_settle(self) -> None:
        self.books.forget()
        # A shop with a history has just been looked at, as its deliveries were brought in.
        if self.books.tally.is_open and not isinstance(self.cart, History):
            await self.books.async_look()
            await self.books.async_save()

    @override
    async def async_price(self, request: CartRequest) -> Sequence[Item]:
        tracked = self._without_untracked(request)
        inputs = PricingInputs(request=tracked, tally=self.books.tally, contents=await self.cart.async_contents())
        self._note_sold_out(inputs.contents)
        if self._kits:
            inputs = replace(inputs, supplies=await self._kits.async_foresee(inputs))
        priced = {item.need.key: item for item in await self._pricer.async_price(tracked.items, inputs)}
        pairs = ((old, priced.get(old.need.key, old)) for old in request.items)
        # Of a change to a confirmed plan, what is in the cart stays so.
        return [old if old.status is ItemStatus.ADDED and old.choice == new.choice else new for old, new in pairs]

    @override
    async def async_fill(self, request: CartRequest, report: Report) -> Sequence[str]:
        books, request = self.books, self._without_untracked(request)
        await books.async_book(request)
        try:
            await books.async_look()
            self._note_sold_out(books.contents)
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
            return [*kits.notes, *self._close(request)]
        finally:
            await books.async_save()

    def _without_untracked(self, request: CartRequest) -> CartRequest:
        """Leave out what was sent but is not on record here: it was bought elsewhere, or the record was lost."""
        claims = self.books.tally.claims_of(request.owner)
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
        for claim in self.books.tally.claims_of(request.owner):
            if claim.recipe == LOOSE and claim.key not in needed and not request.superseded():
                failure = await self._async_take_out(claim, claim.held) or failure
        return failure

    async def _async_round(
        self, request: CartRequest, items: Sequence[Item], kits: KitResult, report: Report
    ) -> list[Item]:
        """Choose and send, and return the items whose products turned out to be sold out."""
        books = self.books
        inputs = PricingInputs(request=request, tally=books.tally, contents=books.contents, supplies=kits.supplies)
        priced = await self._pricer.async_price(items, inputs)
        for item in priced:
            if (booking := books.tally.booking(request.owner, item.need.key)) and item.choice:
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
            claims = books.tally.claims_of(request.owner, item.need.key)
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
        tally, owner, key = self.books.tally, inputs.request.owner, item.need.key
        packs = item.choice.packs if item.choice else ()
        wanted = counted(packs) - counted(inputs.supplied(key))
        claims = [claim for claim in tally.claims_of(owner, key) if claim.recipe == LOOSE]

        def missing(product: str) -> int:
            loose = (claim for claim in tally.claims_of(owner, key) if claim.line == (LOOSE, product))
            return wanted[product] - sum(claim.settled for claim in loose)

        failure = None
        for claim in sorted(claims, key=lambda claim: not claim.ours):
            failure = await self._async_take_out(claim, min(claim.held, -missing(claim.offer.id))) or failure
        for offer in (each.offer for each in packs):
            self._count_theirs(Packs(offer, missing(offer.id)), item, inputs)
            if (count := missing(offer.id)) <= 0:
                continue
            claim = tally.claim(owner, key, offer)
            claim.sold_out = bool(item.choice and item.choice.instead_of)
            refusal = await self.books.async_change(claim, count)
            if (short := missing(offer.id)) > 0:
                failure = refusal or ShopError("cart_took_fewer", product=offer.name, took=count - short, asked=count)
                if not claim.settled:
                    self._choose_again(owner, key, offer.id)
                    item = replace(item, choice=None)
        if failure:
            return self._failed(item, failure)
        if item.choice is None:
            return item
        taken_out = any(claim.removed and not (claim.held or claim.ordered) for claim in claims)
        remark = say(self._household.language, "cart.taken_out") if taken_out else item.remark
        return replace(item, status=ItemStatus.ADDED, remark=remark)

    def _failed(self, item: Item, failure: ShopError) -> Item:
        return replace(item, status=ItemStatus.FAILED, remark=explain(self._household.hass, failure))

    def _count_theirs(self, packs: Packs, item: Item, inputs: PricingInputs) -> None:
        """Let the household's own packs of a product cover what they can."""
        tally, owner, offer = self.books.tally, inputs.request.owner, packs.offer
        if packs.count <= 0 or offer.id not in counted(inputs.theirs(item.need)):
            return
        claim, left = tally.claim(owner, item.need.key, offer, ours=False), packs.count
        for extra in tally.extras_for(owner, item.need):
            if extra.offer.id == offer.id:
                used = min(extra.packs, left)
                extra.packs, claim.ordered, left = extra.packs - used, claim.ordered + used, left - used
                claim.delivery = extra.delivery
        claim.held += min(tally.spare(claim.line), left)

    def _choose_again(self, owner: str, key: str, product: str) -> None:
        """Have the next try search afresh, since the shop may no longer sell a product that it refused."""
        self.finder.memory.forget(product)
        if booking := self.books.tally.booking(owner, key):
            booking.choice = None

    async def _async_take_out(self, claim: Claim, packs: int) -> ShopError | None:
        if packs <= 0:
            return None
        left = claim.held - packs
        if not claim.ours:
            claim.held = left
            return None
        failure = await self.books.async_change(claim, -packs)
        return (failure or ShopError("cart_kept", product=claim.offer.name)) if claim.held > left else None

    def _note_sold_out(self, contents: CartContents) -> None:
        for offer in contents.offers.values():
            if not offer.available and not self.finder.memory.is_sold_out(offer.id):
                self.finder.memory.note_sold_out(offer.id)

    def _close(self, request: CartRequest) -> list[str]:
        """Drop the needs that are gone, and return a note on those that were ordered already."""
        tally = self.books.tally
        needed = request.needed
        ordered = []
        for booking in [each for each in tally.bookings if each.owner == request.owner and each.need.key not in needed]:
            claims = tally.claims_of(request.owner, booking.need.key)
            if any(claim.ours and claim.ordered for claim in claims):
                ordered.append(booking.need.name)
            elif not any(claim.held for claim in claims):
                tally.bookings.remove(booking)
                tally.claims = [claim for claim in tally.claims if claim not in claims]
        return [say(self._household.language, "cart.already_ordered", items=", ".join(ordered))] if ordered else []


def _as_charged(item: Item, claims: Sequence[Claim], contents: CartContents) -> Item:
    """Return an item at the price that the cart asks, when all of its packs are loose in the cart."""
    if item.choice is None or any(claim.gone or claim.recipe != LOOSE for claim in claims):
        return item
    packs = item.choice.packs
    if not all(contents.prices.get(each.offer.id) and contents.counts.get(each.offer.id) for each in packs):
        return item
    cents = sum(contents.prices[each.offer.id] * each.count / contents.counts[each.offer.id] for each in packs)
    return replace(item, choice=replace(item.choice, price_cents=round(cents)))


async def async_alternatives(household: Household, shop_id: str, need: Need) -> Sequence[Offer]:
    """Return the products that a person could choose for a need, best first. A list has none."""
    shop = household.shop(shop_id)
    return await shop.finder.async_alternatives(need) if isinstance(shop, ProductSync) else ()
