"""Find the products for one need: by a rule, by what the household buys, and only then by searching."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial
from typing import Final

from homeassistant.util import dt as dt_util

from ..coordinator import GroceryCoordinator
from ..food.need import Need
from ..history.purchase import Chooser
from ..locale import language_of
from .catalogue import Catalogue
from .choice import choose_product, fitting_offers, lacking_words, search_terms
from .matching.subject import is_kindred
from .matching.word_for_word import word_matcher
from .offer import Choice, Offer, Packs
from .offer_cache import OfferCache
from .packs.coverage import counted

MAX_SEARCHES: Final = 3
HABITS_REMEMBERED: Final = timedelta(weeks=52)
HABIT_HALF_LIFE: Final = timedelta(weeks=6)


@dataclass(frozen=True, slots=True, kw_only=True)
class ProductRequest:
    """A need, and what narrows the choice for it."""

    need: Need
    ruled: str | None = None
    # Packs that are in the cart or ordered already, and so cost nothing more.
    at_hand: Sequence[Packs] = ()


@dataclass(frozen=True, slots=True)
class Finding:
    """What came of looking for a need."""

    choice: Choice | None
    # The suitable offers that a search found just now.
    fitting: Sequence[Offer] = ()
    # The words of a request that kept everything from being bought.
    lacking: Sequence[str] = ()


class ProductFinder:
    """Chooses from one shop's catalogue."""

    def __init__(self, coordinator: GroceryCoordinator, shop_id: str, catalogue: Catalogue) -> None:
        """Start with nothing remembered; the memory is loaded apart."""
        self.memory = OfferCache(coordinator.hass, shop_id, catalogue)
        # Each hears of every choice, with the suitable offers that were found for it just now.
        self.watchers: list[Callable[[Need, Choice | None, Sequence[Offer]], None]] = []
        self._coordinator = coordinator
        self._shop_id = shop_id
        self._catalogue = catalogue

    def rule_for(self, key: str) -> str | None:
        """Return the product that the rules name for something."""
        return self._coordinator.files.rules.products.get(key, {}).get(self._shop_id)

    async def async_choose(self, wanted: ProductRequest) -> Choice | None:
        """Return the packs to buy, or None when nothing fits."""
        return (await self.async_find(wanted)).choice

    async def async_find(self, wanted: ProductRequest) -> Finding:
        """Return the packs to buy, or else the words that no product had."""
        finding = await self._async_find(wanted)
        for watcher in self.watchers:
            watcher(wanted.need, finding.choice, finding.fitting)
        return finding

    async def _async_find(self, wanted: ProductRequest) -> Finding:
        files, memory = self._coordinator.files, self.memory
        terms = search_terms(wanted.need, files.vocabulary, self._catalogue.language)[:MAX_SEARCHES]
        usual = await self._coordinator.hass.async_add_executor_job(self._usual, wanted.need)
        preferred = [wanted.ruled] if wanted.ruled else usual
        label = " | ".join(terms)

        found = await memory.async_search(label)
        known = [*found, *await memory.async_products(preferred)]
        choice = await self._async_pick(wanted, usual, known)
        # Without a search behind it, only a product that the household asked for or buys will do.
        searched = found and not wanted.ruled
        if choice and not choice.instead_of and (searched or not counted(choice.packs).keys().isdisjoint(preferred)):
            return Finding(choice)

        found = []
        for term in terms:
            found += await self._async_search(term)
            choice = await self._async_pick(wanted, usual, [*found, *known])
            if choice and not choice.instead_of:
                break
        if choice is None and (broader := await self._async_substitute_term(wanted.need, found)):
            found += await self._async_search(broader)
            choice = await self._async_pick(wanted, usual, [*found, *known])
        if wanted.ruled and all(offer.id != wanted.ruled for offer in (*found, *known)):
            if ruled := await self._catalogue.async_offer(wanted.ruled):
                memory.note_products([ruled], dt_util.utcnow())
                choice = await self._async_pick(wanted, usual, [*found, ruled])
            elif choice:
                choice = replace(choice, instead_of=wanted.ruled)
        best = [*(each.offer for each in choice.packs)] if choice else []
        best += [offer for offer in found if offer.id in preferred]
        fitting = await self.async_fitting(wanted.need, _each_once(found))
        memory.note_search(label, _each_once([*best, *fitting]))
        return Finding(choice, fitting, () if choice or fitting else await self._async_lacking(wanted.need, found))

    async def _async_lacking(self, need: Need, offers: Sequence[Offer]) -> list[str]:
        vocabulary, language = self._coordinator.files.vocabulary, self._catalogue.language
        lacking = partial(lacking_words, vocabulary=vocabulary, language=language)
        return await self._coordinator.hass.async_add_executor_job(lacking, need, offers)

    async def async_fitting(self, need: Need, offers: Sequence[Offer]) -> list[Offer]:
        """Return the offers that are the right food in the right form."""
        if not offers:
            return []
        files = self._coordinator.files
        fit = partial(fitting_offers, vocabulary=files.vocabulary, language=self._catalogue.language, rules=files.rules)
        return await self._coordinator.hass.async_add_executor_job(fit, need, offers)

    async def async_alternatives(self, need: Need) -> list[Offer]:
        """Return what else would do for a need, best first."""
        for term in search_terms(need, self._coordinator.files.vocabulary, self._catalogue.language)[:MAX_SEARCHES]:
            fitting = await self.async_fitting(need, await self._async_search(term))
            if on_sale := [offer for offer in fitting if offer.available]:
                self.memory.note_products(on_sale, dt_util.utcnow())
                return on_sale
        return []

    async def async_is_sold_out(self, offer: Offer) -> bool:
        """Return whether the shop lists a product as one that cannot be ordered now."""
        return any(found.id == offer.id and not found.available for found in await self._async_search(offer.name))

    async def _async_substitute_term(self, need: Need, found: Sequence[Offer]) -> str | None:
        """Return what to search for when a food is sold out and has kin: pasta for penne."""
        vocabulary, language = self._coordinator.files.vocabulary, self._catalogue.language
        food = vocabulary.get(need.food)
        broader = vocabulary.get(food.broader) if food else None
        if word_matcher(language) or not (food and broader and await self.async_fitting(need, _each_once(found))):
            return None
        has_kin = await self._coordinator.hass.async_add_executor_job(is_kindred, broader, food, vocabulary)
        return broader.names[language_of(language)][0].lower() if has_kin else None

    async def _async_search(self, term: str) -> Sequence[Offer]:
        return await self._catalogue.async_search(term)

    async def _async_pick(self, wanted: ProductRequest, usual: Sequence[str], offers: Sequence[Offer]) -> Choice | None:
        files = self._coordinator.files
        on_sale = [
            replace(offer, available=False) if self.memory.is_sold_out(offer.id) else offer
            for offer in _each_once([*offers, *(each.offer for each in wanted.at_hand)])
        ]
        if not on_sale:
            return None
        choose = partial(
            choose_product,
            vocabulary=files.vocabulary,
            language=self._catalogue.language,
            rules=files.rules,
            ruled=wanted.ruled,
            usual=usual,
            in_cart=counted(wanted.at_hand),
        )
        return await self._coordinator.hass.async_add_executor_job(choose, wanted.need, on_sale)

    def _usual(self, need: Need) -> list[str]:
        """Return the products that people chose for a food at this shop, the often and lately bought first."""
        files, today = self._coordinator.files, self._coordinator.today
        weights: dict[str, float] = {}
        for purchase in reversed(files.ledger.purchases):
            if (age := today - purchase.date) > HABITS_REMEMBERED:
                break
            if (
                purchase.product
                and purchase.by is Chooser.PERSON
                and not purchase.for_recipe
                and purchase.source.casefold() == self._shop_id
                and (purchase.key == need.key or (need.food and files.vocabulary.is_a(purchase.food, need.food)))
            ):
                weights[purchase.product] = weights.get(purchase.product, 0) + 0.5 ** (age / HABIT_HALF_LIFE)
        return sorted(weights, key=weights.__getitem__, reverse=True)


def _each_once(offers: Sequence[Offer]) -> list[Offer]:
    """Return the first sighting of each product."""
    first: dict[str, Offer] = {}
    for offer in offers:
        first.setdefault(offer.id, offer)
    return list(first.values())
