"""Turn a delivery's corrections into rules, so that a mistake is corrected once."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from ...coordinator import GroceryCoordinator
from ...food.need import Need, Purpose
from ...locale import language_of
from ...rules.edits import async_write_rule
from ...rules.schema import Rule, RuleEntry
from ...rules.suggestions import async_suggest
from ..packs.sync import ProductSync
from ..shop import Delivery, OrderLine
from .corrections import Correction, find_corrections

REFUSALS_TO_SUGGEST: Final = 2


class Learner:
    """Learns from one shop's deliveries. It is called under the fill lock."""

    def __init__(self, coordinator: GroceryCoordinator, sync: ProductSync) -> None:
        """Use a filler's records."""
        self._coordinator = coordinator
        self._sync = sync
        self._language = language_of(sync.cart.language)

    async def async_learn(self, delivery: Delivery, lines: Sequence[OrderLine]) -> list[OrderLine]:
        """Write or suggest rules, and return the lines with those marked that only replaced something sold out."""
        coordinator, journal = self._coordinator, self._sync.reconciler.journal
        files = coordinator.files
        habits = {purchase.product for purchase in files.ledger.purchases if purchase.product}
        corrections = await coordinator.hass.async_add_executor_job(
            find_corrections, journal, delivery.id, lines, habits, files.vocabulary, self._language
        )
        forced, chosen = [], []
        for correction in corrections:
            if await self._async_was_forced(correction):
                forced.append(correction.instead)
            else:
                chosen.append(correction)
        for correction in chosen:
            if correction.instead:
                await self._async_learn_swap(correction, correction.instead)

        # Counted last, so that a delivery that has to be tried again counts once.
        refused = {correction.need.key: correction.need for correction in chosen if not correction.instead}
        for claim in journal.claims:
            if claim.delivery == delivery.id and claim.ordered:
                journal.refusals.pop(claim.key, None)
        for key, need in refused.items():
            journal.refusals[key] = journal.refusals.get(key, 0) + 1
            if journal.refusals[key] >= REFUSALS_TO_SUGGEST:
                self._suggest_buying_less(need, journal.refusals[key])
        return [replace(line, replacement=True) if line in forced else line for line in lines]

    async def _async_was_forced(self, correction: Correction) -> bool:
        if correction.claim.sold_out or (correction.instead and correction.instead.replacement):
            return True
        # It may have sold out and been replaced between two looks at the cart.
        return await self._sync.finder.async_is_sold_out(correction.claim.offer)

    async def _async_learn_swap(self, correction: Correction, instead: OrderLine) -> None:
        coordinator, need, offer = self._coordinator, correction.need, instead.offer
        products = {**coordinator.files.rules.products.get(need.key, {}), self._sync.cart.id: offer.id}
        subject = self._word(need.food) or need.name
        label = ", ".join(filter(None, (offer.name, offer.size)))
        if correction.other_food is None:
            await async_write_rule(coordinator, Rule.PRODUCTS, products, subject=subject, comment=label)
            return
        # Substitutions apply to recipes only.
        if need.purpose is Purpose.DINNER:
            entry = RuleEntry(Rule.SUBSTITUTIONS, subject, self._word(correction.other_food.id) or offer.name)
        else:
            entry = RuleEntry(Rule.PRODUCTS, subject, products, label)
        reason = coordinator.say("cart.swapped", ours=correction.claim.offer.name, theirs=offer.name)
        async_suggest(coordinator, entry, reason)

    def _suggest_buying_less(self, need: Need, count: int) -> None:
        coordinator = self._coordinator
        subject = self._word(need.food) or need.name
        entry = RuleEntry(Rule.ALWAYS_AT_HOME, subject, subject)
        if need.purpose is not Purpose.DINNER:
            days = next((item.every_days for item in coordinator.current().stock if item.key == need.key), None)
            if need.purpose is Purpose.REQUEST or not days:
                return
            entry = RuleEntry(Rule.RESTOCK_DAYS, subject, round(days * (count + 1)))
        async_suggest(coordinator, entry, coordinator.say("cart.refused", name=need.name, count=count))

    def _word(self, food_id: str | None) -> str | None:
        """Return a food as the household would write it, provided that this reads back as the same food."""
        vocabulary, language = self._coordinator.files.vocabulary, self._coordinator.language
        if (food := vocabulary.get(food_id)) is None:
            return None
        name = food.names[language][0]
        return name if vocabulary.find(name, language) is food else food.id
