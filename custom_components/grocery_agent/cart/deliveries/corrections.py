"""Compare what we put in a cart with what was delivered."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from ...food.folding import words_of
from ...food.need import Need
from ...food.vocabulary.food import Aisle, Food
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import Language
from ..packs.journal import Claim, PackJournal
from ..shop import OrderLine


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
