"""Put products and packs on the items of a request."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from ...coordinator import GroceryCoordinator
from ...core.recording import current_recording
from ...errors import ShopError, ShopUnavailableError, explain
from ...food.need import Need, Purpose
from ...locale.phrases import say
from ...products.finder import Finding, ProductFinder, ProductRequest
from ...products.offer import Choice, Packs
from ...products.packs.coverage import counted, joined, uncovered
from ...products.packs.promotions import cost
from ...recipes.needs import merge_needs
from ..item import Item, ItemStatus
from ..shop import CartContents
from ..sync import CartRequest
from .journal import LOOSE, PackJournal

CHOICES_AT_ONCE: Final = 4

# By key and then by recipe, the packs that come as part of one of the shop's recipes.
type KitPacks = Mapping[str, Mapping[str, Sequence[Packs]]]


@dataclass(frozen=True, slots=True, kw_only=True)
class PricingInputs:
    """What a request's products are chosen in view of."""

    request: CartRequest
    journal: PackJournal
    contents: CartContents
    kit_packs: KitPacks = field(default_factory=dict)

    def supplied(self, key: str) -> list[Packs]:
        """Return the packs that recipes bring for a need."""
        return [each for packs in self.kit_packs.get(key, {}).values() for each in packs]

    def theirs(self, need: Need) -> list[Packs]:
        """Return the household's own packs that could cover a need: in the cart, or ordered since it was worked out."""
        # Who asks for milk wants more milk.
        if need.purpose is Purpose.REQUEST or not self.request.may_count(need.key, 1):
            return []
        claimed = counted(Packs(claim.offer, claim.held) for claim in self.journal.claims if claim.recipe == LOOSE)
        return [
            *(
                Packs(offer, count - claimed[product])
                for product, count in self.contents.counts.items()
                if count > claimed[product] and (offer := self.contents.offers.get(product)) and offer.available
            ),
            *(Packs(extra.offer, extra.packs) for extra in self.journal.extras_for(self.request.owner, need)),
        ]


class Pricer:
    """Chooses for all items of a request, keeping each choice that was shown or sent while it still holds."""

    def __init__(self, coordinator: GroceryCoordinator, finder: ProductFinder) -> None:
        """Use a shop's finder."""
        self._coordinator = coordinator
        self._finder = finder

    async def async_price(self, items: Sequence[Item], inputs: PricingInputs) -> list[Item]:
        """Return the items: pending with a choice, unavailable when nothing fits, or failed when a search did."""
        turns = asyncio.Semaphore(CHOICES_AT_ONCE)
        outages: list[ShopUnavailableError] = []

        async def async_price_one(item: Item) -> Item:
            async with turns:
                try:
                    return item if outages else self._described(item, await self._async_find(item, inputs))
                except ShopUnavailableError as err:
                    outages.append(err)
                    return item
                except ShopError as err:
                    return replace(
                        item, status=ItemStatus.FAILED, choice=None, remark=explain(self._coordinator.hass, err)
                    )

        priced = await asyncio.gather(*map(async_price_one, items))
        if outages:
            raise outages[0]
        return priced

    def _described(self, item: Item, finding: Finding) -> Item:
        language = self._coordinator.language
        if (choice := finding.choice) is None:
            words = ", ".join(finding.lacking)
            why = say(language, "cart.words_lacking", words=words) if words else say(language, "cart.nothing_fits")
            return replace(item, status=ItemStatus.UNAVAILABLE, choice=None, remark=why)
        remarks = [
            *([say(language, "cart.stand_in", product=choice.instead_of)] if choice.instead_of else ()),
            *([say(language, "cart.passed_over", product=choice.passed_over)] if choice.passed_over else ()),
            *([say(language, "cart.short")] if choice.short else ()),
            *([] if choice.packs else [say(language, "cart.spare")]),
        ]
        remark = " ".join(remarks) or None
        return replace(item, status=ItemStatus.PENDING, choice=choice, remark=remark)

    async def _async_find(self, item: Item, inputs: PricingInputs) -> Finding:
        need, owner = item.need, inputs.request.owner
        claims = [claim for claim in inputs.journal.claims_of(owner, need.key) if claim.recipe == LOOSE]
        gone = [Packs(claim.offer, claim.gone) for claim in claims if claim.gone]
        held = [Packs(claim.offer, claim.held) for claim in claims if claim.held]
        supplied = inputs.supplied(need.key)
        if need.purpose is not Purpose.STAPLE and supplied and inputs.kit_packs[need.key].keys() >= set(need.recipes):
            return Finding(_choice_of([*supplied, *gone]))

        ruled = inputs.request.products.get(need.key) or self._finder.rule_for(need.key)
        theirs = inputs.theirs(need)
        booking = inputs.journal.booking(owner, need.key)
        sent = (
            booking.choice
            if booking and (booking.need.amount, booking.need.packs) == (need.amount, need.packs)
            else None
        )
        if (earlier := sent or item.choice) and counted([*supplied, *gone]) <= counted(earlier.packs):
            still_open = counted(earlier.packs) - counted([*supplied, *gone])
            if not still_open or await self._async_holds(earlier, need, ruled, held, theirs):
                return Finding(earlier)

        rest = uncovered(need, [*supplied, *gone], self._coordinator.files.vocabulary)
        if rest is None:
            return Finding(_choice_of([*supplied, *gone]))
        if not (claims or supplied) and self._is_spare(need, inputs):
            return Finding(Choice(packs=(), price_cents=0))
        # What is sold out, or not the product asked for, covers nothing, but shows what a stand-in has to be like.
        at_hand = [*(each if self._counts(each, ruled) else Packs(each.offer, 0) for each in held), *theirs]
        finding = await self._finder.async_find(ProductRequest(need=rest, ruled=ruled, at_hand=at_hand))
        if (choice := finding.choice) is None:
            return replace(finding, choice=_choice_of([*supplied, *gone]))
        whole = _choice_of([*supplied, *gone, *choice.packs])
        return Finding(whole and replace(choice, packs=whole.packs, price_cents=whole.price_cents))

    def _is_spare(self, need: Need, inputs: PricingInputs) -> bool:
        """Return whether the packs of recipes that were added before hold enough for this one too."""
        journal, files = inputs.journal, self._coordinator.files
        earlier = journal.recipes_before(inputs.request.owner, need)
        claims = (claim for each in earlier for claim in journal.claims_of(each.owner, need.key))
        packs = [Packs(claim.offer, claim.held) for claim in claims if claim.recipe == LOOSE]
        [together] = merge_needs([need, *(each.need for each in earlier)], files.vocabulary, files.language)
        if uncovered(together, packs, files.vocabulary):
            return False
        current_recording().counted_on.update(each.owner for each in earlier)
        return True

    def _counts(self, packs: Packs, ruled: str | None) -> bool:
        return not self._finder.memory.is_sold_out(packs.offer.id) and ruled in (None, packs.offer.id)

    async def _async_holds(
        self, choice: Choice, need: Need, ruled: str | None, held: Sequence[Packs], theirs: Sequence[Packs]
    ) -> bool:
        """Return whether an earlier choice is still right."""
        products = counted(choice.packs)
        if any(map(self._finder.memory.is_sold_out, products)):
            return False
        if not self._coordinator.files.screen.allows_all((packs.offer.name for packs in choice.packs), need):
            return False
        if ruled:
            return ruled in products
        # A person may have put something in the cart since that serves as well.
        others = [each.offer for each in theirs if each.offer.id not in products]
        return bool(held) or not await self._finder.async_fitting(need, others)


def _choice_of(packs: Sequence[Packs]) -> Choice | None:
    if not (together := joined(packs)):
        return None
    costs = [cost(each.offer, each.count) for each in together]
    price = None if None in costs else sum(filter(None, costs))
    return Choice(packs=together, price_cents=price)
