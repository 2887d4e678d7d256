"""Chooses the product for a need: a rule, then the household's habit, then the right food at a sensible price."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ..const import Language
from ..food.diet import avoided, breaks_diet
from ..food.vocabulary import Vocabulary
from .covering import Covering
from .need import Need, Purpose
from .offer import Choice, Offer
from .product_fit import Fit, Judge
from .product_names import name_reader
from .promotions import cost
from .rules import Rules

_MAX_TERMS = 3
# Offers whose doubt is this near the lowest are as good as each other, and the price decides.
_AS_GOOD = 0.55
# What is in the cart already is used even if it is this much more doubtful.
_GOOD_ENOUGH_IN_CART = 1.0


def search_terms(need: Need, vocabulary: Vocabulary, language: Language) -> tuple[str, ...]:
    """Return what to type in a shop's search, best first."""
    if food := vocabulary.get(need.food):
        singular, plural = food.names[language]
        others = (name for name in vocabulary.spellings(food.id, language) if not name.startswith(singular[:-2]))
        names = [singular, *others, plural]
    else:
        names = [need.written or need.name]
    return tuple(dict.fromkeys(term.lower() for term in (need.wording, *names) if term))[:_MAX_TERMS]


def fitting_offers(
    need: Need, offers: Sequence[Offer], *, vocabulary: Vocabulary, language: Language, rules: Rules
) -> list[Offer]:
    """Return the offers that are the right food in the right form, best first. Sold-out ones are among them."""
    return [fit.offer for fit in _Shelf(need, offers, vocabulary, language, rules).fits()]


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
    """Return the packs to buy for a need, or None when nothing fits. The first call reads files."""
    shelf = _Shelf(need, offers, vocabulary, language, rules)
    covering = Covering(need, vocabulary.get(need.food), in_cart or {})
    fits = shelf.fits()
    own = [offer for product in (ruled, *usual) if (offer := shelf.offers.get(product or "")) and shelf.allows(offer)]
    if habit := next(filter(covering.can_have, own), None):
        choice: Choice | None = covering.choose([habit], also=_in_cart(fits, covering))
        wanted: Offer | None = own[0]
    else:
        choice = _best_buy(fits, covering)
        if choice is None and (own or fits):
            choice = _best_buy(shelf.fits(related=True), covering)
        wanted = own[0] if own else _sold_out_best(fits, choice)
    if choice and wanted and not covering.can_have(wanted):
        return replace(choice, instead_of=wanted.name)
    return choice


class _Shelf:
    """The offers for one need, and the rules that govern it."""

    def __init__(
        self, need: Need, offers: Iterable[Offer], vocabulary: Vocabulary, language: Language, rules: Rules
    ) -> None:
        self.offers = {offer.id: offer for offer in offers}
        self._need, self._vocabulary, self._rules = need, vocabulary, rules
        self._reader = name_reader(vocabulary, language)
        self._judge = Judge(need, vocabulary, language)

    def fits(self, *, related: bool = False) -> list[Fit]:
        """Return the offers that fit and are allowed: the least doubtful first, and then the cheapest."""
        fits = (self._judge.fit(offer, related=related) for offer in self.offers.values())
        allowed = (fit for fit in fits if fit and self.allows(fit.offer))
        return sorted(allowed, key=lambda fit: (round(fit.doubt, 2), cost(fit.offer, 1) is None, cost(fit.offer, 1)))

    def allows(self, offer: Offer) -> bool:
        """Return whether an offer's name keeps to the diet, for a dinner, and to `avoid`, unless a person asked."""
        if self._need.purpose is Purpose.REQUEST:
            return True
        if avoided(None, offer.name, self._rules.avoid, self._vocabulary):
            return False
        return self._need.purpose is not Purpose.DINNER or not breaks_diet(
            None, offer.name, self._rules.diet, self._vocabulary
        )


def _in_cart(fits: Sequence[Fit], covering: Covering) -> list[Offer]:
    """Return the offers in the cart that are good enough to count."""
    return [
        fit.offer
        for fit in fits
        if covering.in_cart.get(fit.offer.id) and fit.doubt <= fits[0].doubt + _GOOD_ENOUGH_IN_CART
    ]


def _best_buy(fits: Sequence[Fit], covering: Covering) -> Choice | None:
    """Return the cheapest packs among the best fits that can be had. Only products of one food are mixed."""
    fits = [fit for fit in fits if covering.can_have(fit.offer)]
    # An unknown price cannot be told to be sensible, so it is the last resort.
    priced = [fit for fit in fits if cost(fit.offer, 1) is not None] or fits
    by_food = defaultdict(list)
    for fit in priced:
        if fit.doubt <= priced[0].doubt + _AS_GOOD:
            by_food[fit.food].append(fit.offer)
    choices = (covering.choose(offers, also=_in_cart(fits, covering)) for offers in by_food.values())
    return min(choices, key=lambda choice: (choice.short, covering.extra_cost(choice)), default=None)


def _sold_out_best(fits: Sequence[Fit], choice: Choice | None) -> Offer | None:
    """Return the best fit, if what was chosen is clearly second to it."""
    chosen = {packs.offer.id for packs in choice.packs} if choice else set()
    as_good = (fit for fit in fits if fit.doubt <= fits[0].doubt + _AS_GOOD)
    return None if not fits or any(fit.offer.id in chosen for fit in as_good) else fits[0].offer
