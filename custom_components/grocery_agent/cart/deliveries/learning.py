"""Compares what we put in a cart with what was delivered, and turns the corrections into rules."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from typing import Final

from ...coordinator import GroceryCoordinator
from ...food.folding import words_of
from ...food.need import Need, Purpose
from ...food.vocabulary.food import Aisle, Food
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import Language, language_of
from ...rules.edits import async_write_rule
from ...rules.schema import Rule, RuleEntry
from ...rules.suggestions import async_suggest
from ..packs.journal import Claim, PackJournal
from ..packs.sync import ProductSync
from ..shop import Delivery, OrderLine


@dataclass(frozen=True, slots=True)
class Correction:
    """Something of ours that a person left out of an order, and what they took instead."""

    need: Need
    claim: Claim
    instead: OrderLine | None = None
    # Set when what they took is another food.
    other_food: Food | None = None


def find_corrections(
    journal: PackJournal,
    delivery: str,
    lines: Sequence[OrderLine],
    habits: Set[str],
    vocabulary: Vocabulary,
    language: Language,
) -> list[Correction]:
    """Return a delivery's corrections. `habits` are the products that the household buys anyway."""
    claims = [claim for claim in journal.claims if claim.delivery == delivery]
    kept = {claim.key for claim in claims if claim.ordered or claim.held}
    delivered = {line.offer.id for line in lines}
    left_out = {
        claim.key: Correction(booking.need, claim)
        for claim in claims
        if claim.ours
        and claim.removed
        and not claim.swept
        and claim.key not in kept
        and claim.offer.id not in delivered
        if (booking := journal.booking(claim.owner, claim.key))
    }
    claimed = {claim.offer.id for claim in claims if claim.ordered}
    added = [
        (line, vocabulary.find_product(line.offer.name, language)) for line in lines if line.offer.id not in claimed
    ]

    corrections, unexplained = [], []
    for correction in left_out.values():
        ours = vocabulary.find_product(correction.claim.offer.name, language)
        same = [each for each in added if each[1] and _is_same(each[1], ours, correction.need, vocabulary)]
        if same:
            # If the shop sent one of them unasked, that explains it.
            match = max(same, key=lambda each: (each[0].replacement, each[0].packs))
            added.remove(match)
            corrections.append(Correction(correction.need, correction.claim, match[0]))
        else:
            unexplained.append(correction)

    new = [(line, food) for line, food in added if food and not line.replacement and line.offer.id not in habits]
    for correction in unexplained:
        other = _other_food(vocabulary.get(correction.need.food), new)
        if other:
            new.remove(other)
        corrections.append(Correction(correction.need, correction.claim, *other or ()))
    return corrections


def _is_same(food: Food, ours: Food | None, need: Need, vocabulary: Vocabulary) -> bool:
    if food is ours or (need.food and vocabulary.is_a(food.id, need.food)):
        return True
    # A product's name may leave out the kind that the recipe names.
    return vocabulary.is_a(need.food, food.id)


def _other_food(food: Food | None, new: Sequence[tuple[OrderLine, Food]]) -> tuple[OrderLine, Food] | None:
    """Return the one new product that could have taken a food's place. With several, nobody can tell."""
    if food is None:
        return None
    akin = [each for each in new if words_of(food.id)[-1] in words_of(each[1].id)]
    near = [each for each in new if _shelf(each[1]) == _shelf(food)]
    candidates = akin or near
    return candidates[0] if len(candidates) == 1 else None


def _shelf(food: Food) -> Aisle:
    """Return a food's aisle, with those that hold a dinner's protein taken as one."""
    return Aisle.CHILLED if food.aisle in (Aisle.MEAT, Aisle.FISH) else food.aisle


REFUSALS_TO_SUGGEST: Final = 2


class Learner:
    """Learns from one shop's deliveries. It is called under the cart's lock."""

    def __init__(self, coordinator: GroceryCoordinator, sync: ProductSync) -> None:
        """Take the shop's sync."""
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
