"""Put a shop's own recipes in its cart as recipes, since only then does it send the instructions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil

from ...coordinator import GroceryCoordinator
from ...errors import ShopError, ShopUnavailableError
from ...products.finder import ProductFinder
from ...products.offer import Packs
from ...products.packs.coverage import counted
from ...recipes.recipe import Dinner
from ..shop import Kit, KitShop
from ..sync import CartRequest
from .journal import LOOSE, Claim
from .kit_choice import KitSelection, async_pick_parts
from .pricing import KitPacks, PricingInputs
from .reconciler import Reconciler


@dataclass(slots=True)
class KitResult:
    """What became of a request's recipes."""

    kit_packs: dict[str, dict[str, list[Packs]]] = field(default_factory=dict)
    # By key, why its recipe did not get in. It is not bought loose, or the next try would buy it twice.
    failures: dict[str, ShopError] = field(default_factory=dict)
    # Why a recipe that is no longer wanted did not get out.
    left_behind: ShopError | None = None
    notes: list[str] = field(default_factory=list)

    def supply(self, recipe: str, key: str, packs: Sequence[Packs]) -> None:
        """Record packs that a recipe brings."""
        if any(each.count for each in packs):
            self.kit_packs.setdefault(key, {}).setdefault(recipe, []).extend(packs)


class KitSync:
    """Keeps the recipes in a cart in step with a request's dinners."""

    def __init__(
        self, coordinator: GroceryCoordinator, cart: KitShop, reconciler: Reconciler, finder: ProductFinder
    ) -> None:
        """Take the shop's journal and finder."""
        self._coordinator = coordinator
        self._cart = cart
        self._reconciler = reconciler
        self._finder = finder

    async def async_preview(self, inputs: PricingInputs) -> KitPacks:
        """Return what the recipes would bring, writing nothing."""
        kits = KitResult()
        for dinner in self._dinners(inputs.request):
            claims = self._claims(inputs.request.owner, dinner.recipe)
            if self._is_touched(claims):
                self._supply(kits, claims)
            elif kit := await self._async_kit(dinner, kits):
                picks = await self._async_picks(kit, replace(inputs, kit_packs=kits.kit_packs))
                for pick in picks:
                    kits.supply(kit.recipe, pick.key, pick.packs)
        return kits.kit_packs

    async def async_fill(self, request: CartRequest) -> KitResult:
        """Take out the recipes that are no longer wanted, and put in those that are."""
        reconciler, kits = self._reconciler, KitResult()
        dinners = self._dinners(request)
        on_menu = {LOOSE, *(dinner.recipe for dinner in request.dinners)}
        for recipe in {claim.recipe for claim in reconciler.journal.claims_of(request.owner)} - on_menu:
            try:
                await self._async_take_out(request.owner, recipe)
            except ShopUnavailableError:
                raise
            except ShopError as err:
                kits.left_behind = err
        for dinner in dinners:
            if request.superseded():
                break
            try:
                await self._async_put_in(request, dinner, kits)
            except ShopUnavailableError:
                raise
            except ShopError as err:
                kits.failures |= {item.need.key: err for item in request.items if dinner.recipe in item.need.recipes}
            self._supply(kits, self._claims(request.owner, dinner.recipe))
        return kits

    def _dinners(self, request: CartRequest) -> list[Dinner]:
        return [dinner for dinner in request.dinners if dinner.recipe.startswith(f"{self._cart.id}:")]

    def _claims(self, owner: str, recipe: str) -> list[Claim]:
        return [claim for claim in self._reconciler.journal.claims_of(owner) if claim.recipe == recipe]

    def _supply(self, kits: KitResult, claims: Sequence[Claim]) -> None:
        for claim in claims:
            kits.supply(claim.recipe, claim.key, [Packs(claim.offer, claim.settled)])

    def _is_touched(self, claims: Sequence[Claim]) -> bool:
        """Return whether a person added, changed or ordered a recipe. From then on it is left as it is."""
        if any(claim.gone or (claim.held and not claim.ours) for claim in claims):
            return True
        return any(claim.held for claim in claims) and self._has_more(claims[0].recipe)

    def _has_more(self, recipe: str) -> bool:
        journal = self._reconciler.journal
        return any(journal.spare((recipe, product)) for product in journal.seen.get(recipe, ()))

    async def _async_kit(self, dinner: Dinner, kits: KitResult) -> Kit | None:
        portions = ceil(dinner.servings)
        kit = await self._cart.async_kit(dinner.recipe, portions)
        if kit and kit.portions >= portions:
            return kit
        kits.notes.append(self._coordinator.say("cart.recipe_loose", title=dinner.title, shop=self._cart.name))
        return None

    async def _async_picks(self, kit: Kit, inputs: PricingInputs) -> list[KitSelection]:
        return await async_pick_parts(self._coordinator, self._finder, kit, inputs)

    async def _async_put_in(self, request: CartRequest, dinner: Dinner, kits: KitResult) -> None:
        reconciler, owner, recipe = self._reconciler, request.owner, dinner.recipe
        if self._is_touched(self._claims(owner, recipe)) or any(recipe in need.recipes for need in request.on_hold):
            return
        kit = await self._async_kit(dinner, kits)
        inputs = PricingInputs(
            request=request, journal=reconciler.journal, contents=reconciler.contents, kit_packs=kits.kit_packs
        )
        picks = await self._async_picks(kit, inputs) if kit else []
        held = [claim for claim in self._claims(owner, recipe) if claim.held]
        if held and not (kit and _can_become(held, kit, picks)):
            await self._async_take_out(owner, recipe)
        if not (kit and picks):
            return
        if not reconciler.journal.seen.get(recipe):
            if not any(claim.settled for claim in self._claims(owner, recipe)):
                await self._async_add(owner, kit, picks)
        elif not any(claim.held for claim in self._claims(owner, recipe)):
            self._count_theirs(owner, kit, picks)
            return
        for pick in picks:
            if pick.swapped:
                await self._async_swap(owner, kit, pick)
        await self._async_trim(owner, kit, picks)

    def _claim(self, owner: str, kit: Kit, key: str, packs: Packs) -> Claim:
        claim = self._reconciler.journal.claim(owner, key, packs.offer, kit.recipe)
        claim.portions = kit.portions
        return claim

    def _count_theirs(self, owner: str, kit: Kit, picks: Sequence[KitSelection]) -> None:
        """Let a recipe that a person put in the cart serve the dinner."""
        journal = self._reconciler.journal
        for pick in picks:
            for packs in pick.part.packs:
                claim = journal.claim(owner, pick.key, packs.offer, kit.recipe, ours=False)
                claim.held += min(journal.spare(claim.line), packs.count)

    async def _async_add(self, owner: str, kit: Kit, picks: Sequence[KitSelection]) -> None:
        keys = {pick.part.id: pick.key for pick in picks}
        changes: Counter[Claim] = Counter()
        # The shop may ignore the selection, and then the parts that were left out are ours to take out again.
        for part in sorted((part for part in kit.parts if part.standard), key=lambda part: part.id not in keys):
            for packs in part.packs:
                changes[self._claim(owner, kit, keys.get(part.id, ""), packs)] += packs.count
        failure = await self._reconciler.async_write(
            changes, partial(self._cart.async_add_kit, kit, [pick.part for pick in picks])
        )
        if not any(claim.settled for claim in changes):
            raise failure or ShopError("cart_ignored_recipe")

    async def _async_swap(self, owner: str, kit: Kit, pick: KitSelection) -> None:
        old = [self._claim(owner, kit, pick.key, packs) for packs in pick.part.packs]
        if not any(claim.held for claim in old):
            return
        changes = Counter({claim: -claim.held for claim in old})
        for packs in pick.packs:
            changes[self._claim(owner, kit, pick.key, packs)] += packs.count
        if failure := await self._reconciler.async_write(
            changes, partial(self._cart.async_swap_part, kit, pick.part, pick.packs)
        ):
            raise failure

    async def _async_trim(self, owner: str, kit: Kit, picks: Sequence[KitSelection]) -> None:
        for claim in self._claims(owner, kit.recipe):
            wanted = counted(packs for pick in picks if pick.key == claim.key for packs in pick.packs)
            await self._async_remove_packs(kit, claim, claim.held - wanted[claim.offer.id])

    async def _async_remove_packs(self, kit: Kit, claim: Claim, count: int) -> None:
        if count <= 0:
            return
        left = claim.held - count
        failure = await self._reconciler.async_write(
            {claim: -count}, partial(self._cart.async_remove_packs, kit, Packs(claim.offer, count))
        )
        if claim.held > left:
            raise failure or ShopError("cart_kept", product=claim.offer.name)

    async def _async_take_out(self, owner: str, recipe: str) -> None:
        claims = self._claims(owner, recipe)
        for claim in claims:
            if not claim.ours:
                claim.held = 0
        if not (held := [claim for claim in claims if claim.held]):
            return
        if self._has_more(recipe):
            # Taking out the whole recipe would take along what a person added to it.
            kit = await self._cart.async_kit(recipe, held[0].portions)
            for claim in held:
                await self._async_remove_packs(
                    kit or Kit(recipe=recipe, portions=claim.portions, parts=()), claim, claim.held
                )
            return
        changes = {claim: -claim.held for claim in held}
        failure = await self._reconciler.async_write(changes, partial(self._cart.async_remove_kit, recipe))
        if kept := next((claim for claim in held if claim.held), None):
            raise failure or ShopError("cart_kept", product=kept.offer.name)


def _can_become(held: Sequence[Claim], kit: Kit, picks: Sequence[KitSelection]) -> bool:
    """Return whether swapping and taking out parts is enough to get from what is in the cart to what is wanted."""
    in_cart = {(claim.key, claim.offer.id): claim.held for claim in held}

    def has(key: str, packs: Sequence[Packs]) -> bool:
        return all(in_cart.get((key, each.offer.id), 0) >= each.count for each in packs)

    same_portions = all(claim.portions == kit.portions for claim in held)
    return (
        bool(picks)
        and same_portions
        and all(has(pick.key, pick.packs) or has(pick.key, pick.part.packs) for pick in picks)
    )
