"""Take products out of a cart outside any plan's own fill, and put them back."""

from collections.abc import Iterable, Sequence

from ...core.recording import current_recording
from ...errors import ShopError
from ...food.lines.ingredient import item_key
from ...food.need import Need
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import language_of
from ...products.offer import Offer, Packs
from ...products.packs.coverage import uncovered
from ..removal import Held, PackRemoval, find_held
from ..shop import ProductCart
from .journal import LOOSE, PackJournal
from .reconciler import Reconciler


async def async_take_out(
    needs: Sequence[Need], cart: ProductCart, reconciler: Reconciler, vocabulary: Vocabulary
) -> list[Need]:
    """Take out the packs that needs name, and return the needs that name none."""
    await reconciler.async_reconcile()
    journal = reconciler.journal
    offers = {claim.offer.id: claim.offer for claim in journal.claims} | dict(reconciler.contents.offers)
    held = [_as_held(offer, journal, vocabulary, cart) for offer in offers.values() if journal.total(offer.id)]
    # All are looked up first, so that words that could mean two things change nothing.
    found = [(need, find_held(need, held, vocabulary)) for need in needs]
    for need, products in found:
        rest: Need | None = need
        for offer in (offers[each.id] for each in products):
            if rest and (packs := _packs_for(rest, offer, journal.total(offer.id), vocabulary)):
                await _async_remove(offer, packs, cart, reconciler)
                rest = uncovered(rest, [Packs(offer, packs)], vocabulary) if rest.amount or rest.packs else rest
    return [need for need, products in found if not products]


async def async_clear_past(cart: ProductCart, reconciler: Reconciler) -> None:
    """Take out our packs for days gone by that no plan counts on. One that the shop keeps is left to the household."""
    journal = reconciler.journal
    for past in list(journal.past.values()):
        offer, before = past.offer, journal.total(past.offer.id)
        if packs := min(past.count, journal.spare((LOOSE, offer.id))):
            journal.add_past(offer, -packs)
            # A claim of nobody's, which lapses at once if the power goes.
            claim = journal.claim("", "", offer)
            claim.held += packs
            await reconciler.async_change(claim, -packs)
            journal.claims.remove(claim)
            if taken := packs - claim.held:
                removal = PackRemoval(shop=cart.id, offer=offer, before=before, packs=taken, is_past=True)
                current_recording().packs.append(removal)


async def async_put_back(removals: Iterable[PackRemoval], cart: ProductCart, reconciler: Reconciler) -> None:
    """Put packs back for those who had a claim on them, and the rest as the household's own."""
    await reconciler.async_reconcile()
    journal = reconciler.journal
    for removal in removals:
        offer = removal.offer
        had = journal.total(offer.id)
        if (missing := min(removal.packs, removal.before - had)) > 0:
            await cart.async_change(offer, missing)
            await reconciler.async_reconcile()
            _note(cart, offer, had, journal.total(offer.id))
            journal.add_past(offer, missing if removal.is_past else 0)
        for owner, key, packs in removal.claims:
            _reclaim(journal, owner, key, Packs(offer, packs))


def _reclaim(journal: PackJournal, owner: str, key: str, packs: Packs) -> None:
    """Count packs that came back as an owner's again. They are loose now, even if they were part of a recipe."""
    offer = packs.offer
    for claim in journal.claims_of(owner, key):
        if claim.offer.id == offer.id and (back := min(packs.count, claim.removed, journal.spare((LOOSE, offer.id)))):
            claim.removed -= back
            journal.claim(owner, key, offer, ours=claim.ours).held += back
            if not claim.removed:
                claim.removed_on, claim.swept = None, False


async def _async_remove(offer: Offer, packs: int, cart: ProductCart, reconciler: Reconciler) -> None:
    """Take packs out. The journal learns of it as it would of a person's tap, so a crash leaves nothing in doubt."""
    journal = reconciler.journal
    before = journal.total(offer.id)
    removed = {claim: claim.removed for claim in journal.claims if claim.offer.id == offer.id}
    failure = None
    try:
        await cart.async_change(offer, -packs)
    except ShopError as err:
        # It may have landed all the same.
        failure = err
    await reconciler.async_reconcile()
    left = journal.total(offer.id)
    if left < before:
        claims = tuple(
            (claim.owner, claim.key, claim.removed - was) for claim, was in removed.items() if claim.removed > was
        )
        _note(cart, offer, before, left)
        current_recording().packs.append(
            PackRemoval(shop=cart.id, offer=offer, before=before, packs=before - left, claims=claims)
        )
    if left > before - packs:
        raise failure or ShopError("cart_kept", product=offer.name)


def _note(cart: ProductCart, offer: Offer, before: int, after: int) -> None:
    current_recording().note_packs(cart.id, "", offer, before, after)


def _as_held(offer: Offer, journal: PackJournal, vocabulary: Vocabulary, cart: ProductCart) -> Held:
    food = vocabulary.find_product(offer.name, language_of(cart.language))
    keys = {claim.key for claim in journal.claims if claim.offer.id == offer.id and claim.held}
    food_id = food.id if food else None
    return Held(
        id=offer.id,
        name=offer.name,
        keys={*keys, item_key(food_id, offer.name), item_key(None, offer.name)},
        food=food_id,
    )


def _packs_for(need: Need, offer: Offer, in_cart: int, vocabulary: Vocabulary) -> int:
    """Return how many packs hold a need's amount, or all if it names none."""
    if not (need.amount or need.packs):
        return in_cart
    return next(
        (packs for packs in range(1, in_cart) if not uncovered(need, [Packs(offer, packs)], vocabulary)), in_cart
    )
