"""Chooses the product for a need: a rule, then the household's habit, then the right food at a sensible price."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
import math

from ..food.need import Need, Purpose
from ..food.vocabulary.vocabulary import Vocabulary
from ..locale import Language
from ..rules.rules import Rules
from ..rules.screen import screen_for
from .matching.fit import Fit, judge
from .matching.french import french_term, is_spelled_out
from .matching.query import Wanted
from .offer import Choice, Offer
from .packs.covering import Covering
from .packs.promotions import cost

_MAX_TERMS = 3
# Offers whose doubt is this near the lowest are as good as each other, and the price decides.
_AS_GOOD = 0.5
# What is in the cart already is used even if it is this much more doubtful.
_GOOD_ENOUGH_IN_CART = 1.0


def search_terms(need: Need, vocabulary: Vocabulary, language: Language | None) -> tuple[str, ...]:
    """Return what to type in a shop's search, best first. Here and below, a French shop has no language."""
    if language is None:
        return (french_term(need, vocabulary),)
    written = need.written.partition(",")[0]
    if food := vocabulary.get(need.food):
        usual = food.names[language][0]
        # A shop's search finds plurals by itself.
        others = [name for name in vocabulary.spellings(food.id, language) if not name.startswith(usual[:-1])]
        # A person's own request may name a brand; a recipe may be in another language than the shop.
        names = [written, usual, *others] if need.purpose is Purpose.REQUEST else [usual, *others[:1], written, *others]
    else:
        names = [written or need.name]
    return tuple(dict.fromkeys(term.lower() for term in (need.wording, *names) if term))[:_MAX_TERMS]


def fitting_offers(
    need: Need, offers: Sequence[Offer], *, vocabulary: Vocabulary, language: Language | None, rules: Rules
) -> list[Offer]:
    """Return the offers that are the right food in the right form, best first. Sold-out ones are among them."""
    return [fit.offer for fit in _Shelf(need, offers, vocabulary, language, rules).fits(need)]


def choose_product(
    need: Need,
    offers: Sequence[Offer],
    *,
    vocabulary: Vocabulary,
    language: Language | None,
    rules: Rules,
    ruled: str | None = None,
    usual: Sequence[str] = (),
    in_cart: Mapping[str, int] | None = None,
) -> Choice | None:
    """Return the packs to buy for a need, or None when nothing fits. The first call reads files."""
    shelf = _Shelf(need, offers, vocabulary, language, rules)
    covering = Covering(need, vocabulary.get(need.food), in_cart or {})
    # A French name that was taken for a food is no habit for it. A staple is just what was bought before.
    if language is None and need.purpose is not Purpose.STAPLE:
        fitting = {fit.offer.id for fit in shelf.fits(need)}
        usual = [product for product in usual if product in fitting]
    listed = [shelf.offers[product] for product in (ruled, *usual) if product in shelf.offers]
    own = [offer for offer in listed if shelf.allows(offer)]
    choice = _choose(need, own, shelf, covering)
    return replace(choice, passed_over=listed[0].name) if choice and listed and listed[0] not in own else choice


def _choose(need: Need, own: Sequence[Offer], shelf: _Shelf, covering: Covering) -> Choice | None:
    """Return the first of the household's own products that can be had, else the best buy, else a stand-in."""
    if habit := next(filter(covering.can_have, own), None):
        others = _in_cart(shelf.fits(shelf.narrowed(need, habit)), covering) if covering.in_cart else []
        choice = covering.choose([habit], also=others)
        return choice if habit is own[0] else replace(choice, instead_of=own[0].name)
    if own:
        return _stand_in(need, own[0], shelf, covering)
    # A near thing is not bought, but does when it is in the cart already.
    fits = [fit for fit in shelf.fits(need) if not fit.is_near or covering.in_cart.get(fit.offer.id)]
    if not fits or any(covering.can_have(fit.offer) for fit in _as_good(fits)):
        return _best_buy(fits, covering)
    return _stand_in(need, fits[0].offer, shelf, covering)


class _Shelf:
    """The offers that a search found for a need, and the rules that govern them."""

    def __init__(
        self, need: Need, offers: Iterable[Offer], vocabulary: Vocabulary, language: Language | None, rules: Rules
    ) -> None:
        self.offers = {offer.id: offer for offer in offers}
        self._need, self._vocabulary, self._language = need, vocabulary, language
        self._screen = screen_for(rules, vocabulary)

    def fits(self, need: Need, *, kindred: bool = False) -> list[Fit]:
        """Return the offers that fit and are allowed: the least doubtful first, and then the cheapest."""
        allowed = (fit for fit in self._judge(need, kindred) if fit and self.allows(fit.offer))
        return sorted(allowed, key=lambda fit: (round(fit.doubt, 2), cost(fit.offer, 1) or math.inf))

    def _judge(self, need: Need, kindred: bool) -> list[Fit | None]:
        offers = self.offers.values()
        if self._language is None:
            return [
                Fit(offer, None, 0, is_near=False) for offer in offers if is_spelled_out(need, offer, self._vocabulary)
            ]
        wanted = Wanted(need, self._vocabulary, self._language)
        return [judge(wanted, offer, kindred=kindred) for offer in offers]

    def allows(self, offer: Offer) -> bool:
        """Return whether an offer passes the screen."""
        return self._screen.allows(offer.name, self._need)

    def narrowed(self, need: Need, product: Offer) -> Need:
        """Return the need for something like this product: semi-skimmed, where the need only says milk."""
        if self._language is None:
            return need
        food = self._vocabulary.find_product(product.name, self._language)
        like = replace(need, food=food.id if food else need.food, written=product.name, wording=None, note="")
        return like if need.food and judge(Wanted(like, self._vocabulary, self._language), product) else need

    def may_widen(self, like: Need, need: Need) -> bool:
        """Return whether any kind of the needed food can replace this one. What is free of something cannot."""
        kind, food = self._vocabulary.get(like.food), self._vocabulary.get(need.food)
        if self._language is None or Wanted(like, self._vocabulary, self._language).insists:
            return False
        if kind is None or food is None:
            return True
        return self._vocabulary.is_a(kind.id, food.id) and food.contains <= kind.contains


def _stand_in(need: Need, sold_out: Offer, shelf: _Shelf, covering: Covering) -> Choice | None:
    """Return the nearest to a sold-out product: the same kind, else the needed food, else a kindred one."""
    like = shelf.narrowed(need, sold_out)
    choice = _best_buy(shelf.fits(like), covering)
    if choice is None and shelf.may_widen(like, need):
        choice = _best_buy(shelf.fits(need), covering) or _best_buy(shelf.fits(need, kindred=True), covering)
    return choice and replace(choice, instead_of=sold_out.name)


def _as_good(fits: Sequence[Fit], margin: float = _AS_GOOD) -> list[Fit]:
    return [fit for fit in fits if fit.doubt <= fits[0].doubt + margin]


def _in_cart(fits: Sequence[Fit], covering: Covering) -> list[Offer]:
    """Return the offers in the cart that are good enough to count."""
    return [fit.offer for fit in _as_good(fits, _GOOD_ENOUGH_IN_CART) if covering.in_cart.get(fit.offer.id)]


def _best_buy(fits: Sequence[Fit], covering: Covering) -> Choice | None:
    """Return the cheapest packs among the best fits that can be had. Only products of one food are mixed."""
    fits = [fit for fit in fits if covering.can_have(fit.offer)]
    best = _as_good(fits)
    by_food = defaultdict(list)
    # An unknown price cannot be told to be sensible, so it is the last resort.
    for fit in [fit for fit in best if cost(fit.offer, 1) is not None] or best:
        by_food[fit.food].append(fit.offer)
    choices = (covering.choose(offers, also=_in_cart(fits, covering)) for offers in by_food.values())
    return min(choices, key=lambda choice: (choice.short, covering.extra_cost(choice)), default=None)
