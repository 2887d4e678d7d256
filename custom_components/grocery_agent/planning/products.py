"""Chooses the product for a need: a rule, then the household's habit, then the right food at a sensible price."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..const import Language
from ..food.vocabulary import Vocabulary
from .covering import Covering
from .need import Need
from .offer import Choice, Offer
from .rules import Rules


def search_terms(need: Need, vocabulary: Vocabulary, language: Language) -> tuple[str, ...]:
    """Return what to type in a shop's search, best first."""
    names = vocabulary.spellings(need.food, language)[:2] if need.food else (need.name,)
    return tuple(dict.fromkeys(filter(None, (need.wording, *names))))


def fitting_offers(
    need: Need, offers: Sequence[Offer], *, vocabulary: Vocabulary, language: Language, rules: Rules
) -> list[Offer]:
    """Return the offers that are the right food in the right form, best first."""
    if need.food is None:
        return [offer for offer in offers if need.name.lower() in offer.name.lower()]
    return [
        offer
        for offer in offers
        if (food := vocabulary.find_product(offer.name, language)) and vocabulary.is_a(food.id, need.food)
    ]


def choose_product(
    need: Need,
    offers: Sequence[Offer],
    *,
    vocabulary: Vocabulary,
    language: Language,
    rules: Rules,
    ruled: str | None = None,
    usual: Sequence[str] = (),
    in_cart: Mapping[str, int] | None = None,
) -> Choice | None:
    """Return the packs to buy for a need, or None when nothing fits."""
    covering = Covering(need, vocabulary.get(need.food), in_cart or {})
    by_id = {offer.id: offer for offer in offers}
    own = [by_id[product] for product in (ruled, *usual) if product in by_id]
    fitting = fitting_offers(need, offers, vocabulary=vocabulary, language=language, rules=rules)
    available = [offer for offer in own if offer.available][:1] or [offer for offer in fitting if offer.available]
    if not available:
        return None
    choice = covering.choose(available)
    return replace(choice, instead_of=own[0].name) if own and not own[0].available else choice
