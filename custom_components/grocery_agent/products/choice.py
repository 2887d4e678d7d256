"""Chooses the product for a need: a rule, then the household's habit, then the right food at a sensible price."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
import math

from ..food.need import Need, Purpose
from ..food.vocabulary.vocabulary import Vocabulary
from ..locale import language_of
from ..rules.rules import Rules
from ..rules.screen import screen_for
from .matching.fit import Fit, judge
from .matching.query import Query
from .matching.request import Request, is_worded_request
from .matching.word_for_word import word_matcher
from .offer import Choice, Offer
from .packs.covering import PackChooser
from .packs.promotions import cost

_MAX_TERMS = 3
# Offers whose doubt is this near the lowest are as good as each other, and the price decides.
_AS_GOOD = 0.5
# What is in the cart already is used even if it is this much more doubtful.
_GOOD_ENOUGH_IN_CART = 1.0


def search_terms(need: Need, vocabulary: Vocabulary, language: str) -> tuple[str, ...]:
    """Return what to type in a shop's search, best first. `language` is the shop's tag, such as en-IN."""
    if matcher := word_matcher(language):
        return (matcher.search_term(need, vocabulary),)
    written = need.written.partition(",")[0]
    if food := vocabulary.get(need.food):
        code = language_of(language)
        usual = food.names[code][0]
        # A shop's search finds plurals by itself.
        others = [name for name in vocabulary.spellings(food.id, code) if not name.startswith(usual[:-1])]
        # A person's own request may name a brand; a recipe may be in another language than the shop.
        names = [written, usual, *others] if need.purpose is Purpose.REQUEST else [usual, *others[:1], written, *others]
    else:
        names = [written or need.name]
    return tuple(dict.fromkeys(term.lower() for term in (need.wording, *names) if term))[:_MAX_TERMS]


def fitting_offers(
    need: Need, offers: Sequence[Offer], *, vocabulary: Vocabulary, language: str, rules: Rules
) -> list[Offer]:
    """Return the offers that are the right food in the right form, best first. Sold-out ones are among them."""
    return [fit.offer for fit in _SearchResults(need, offers, vocabulary, language, rules).fits(need)]


def lacking_words(need: Need, offers: Sequence[Offer], *, vocabulary: Vocabulary, language: str) -> list[str]:
    """Return the words of a request that even the nearest offer lacks."""
    request = _request(need, offers, vocabulary, language)
    return request.lacking_words(offers) if request else []


def choose_product(
    need: Need,
    offers: Sequence[Offer],
    *,
    vocabulary: Vocabulary,
    language: str,
    rules: Rules,
    ruled: str | None = None,
    usual: Sequence[str] = (),
    in_cart: Mapping[str, int] | None = None,
) -> Choice | None:
    """Return the packs to buy for a need, or None when nothing fits. The first call reads files."""
    results = _SearchResults(need, offers, vocabulary, language, rules)
    chooser = PackChooser(need, vocabulary.get(need.food), in_cart or {})
    # A name that we cannot read may have been taken for the wrong food. A staple is just what was bought before.
    # Nor are the usual nappies any good when another size is asked for.
    if (word_matcher(language) and need.purpose is not Purpose.STAPLE) or (results.request and need.food):
        fitting = {fit.offer.id for fit in results.fits(need)}
        usual = [product for product in usual if product in fitting]
    listed = [results.offers[product] for product in (ruled, *usual) if product in results.offers]
    own = [offer for offer in listed if results.allows(offer)]
    choice = _choose(need, own, results, chooser)
    return replace(choice, passed_over=listed[0].name) if choice and listed and listed[0] not in own else choice


def _choose(need: Need, own: Sequence[Offer], results: _SearchResults, chooser: PackChooser) -> Choice | None:
    """Return the first of the household's own products that can be had, else the best buy, else a stand-in."""
    if habit := next(filter(chooser.can_have, own), None):
        others = _in_cart(results.fits(results.narrowed(need, habit)), chooser) if chooser.in_cart else []
        choice = chooser.choose([habit], also=others)
        return choice if habit is own[0] else replace(choice, instead_of=own[0].name)
    if own:
        return _stand_in(need, own[0], results, chooser)
    # A near thing is not bought, but counts when it is in the cart already.
    fits = [fit for fit in results.fits(need) if not fit.is_near or chooser.in_cart.get(fit.offer.id)]
    if not fits or any(chooser.can_have(fit.offer) for fit in _as_good(fits)):
        return _best_buy(fits, chooser)
    return _stand_in(need, fits[0].offer, results, chooser)


def _request(need: Need, offers: Iterable[Offer], vocabulary: Vocabulary, language: str) -> Request | None:
    is_read = is_worded_request(need) and not word_matcher(language)
    return Request(Query(need, vocabulary, language), offers) if is_read else None


class _SearchResults:
    """The offers that a search found for a need, and the rules that govern them."""

    def __init__(
        self, need: Need, offers: Iterable[Offer], vocabulary: Vocabulary, language: str, rules: Rules
    ) -> None:
        self.offers = {offer.id: offer for offer in offers}
        self._need, self._vocabulary, self._language = need, vocabulary, language
        self.request = _request(need, self.offers.values(), vocabulary, language)
        self._screen = screen_for(rules, vocabulary)

    def fits(self, need: Need, *, kindred: bool = False) -> list[Fit]:
        """Return the offers that fit and are allowed: the least doubtful first, and then the cheapest."""
        allowed = (fit for fit in self._judge(need, kindred) if fit and self.allows(fit.offer))
        return sorted(allowed, key=lambda fit: (round(fit.doubt, 2), cost(fit.offer, 1) or math.inf))

    def _judge(self, need: Need, kindred: bool) -> list[Fit | None]:
        offers = self.offers.values()
        if matcher := word_matcher(self._language):
            return [Fit(offer) for offer in offers if matcher.matches(need, offer, self._vocabulary)]
        if self.request:
            return list(map(self.request.judge, offers))
        query = Query(need, self._vocabulary, self._language)
        return [judge(query, offer, kindred=kindred) for offer in offers]

    def allows(self, offer: Offer) -> bool:
        """Return whether an offer passes the screen."""
        return self._screen.allows(offer.name, self._need)

    def narrowed(self, need: Need, product: Offer) -> Need:
        """Return the need for something like this product: semi-skimmed, where the need only says milk."""
        if word_matcher(self._language) or self.request:
            return need
        food = self._vocabulary.find_product(product.name, language_of(self._language))
        like = replace(need, food=food.id if food else need.food, written=product.name, wording=None, note="")
        return like if need.food and judge(Query(like, self._vocabulary, self._language), product) else need

    def may_widen(self, like: Need, need: Need) -> bool:
        """Return whether any kind of the needed food can replace this one. What is free of something cannot."""
        kind, food = self._vocabulary.get(like.food), self._vocabulary.get(need.food)
        if word_matcher(self._language) or Query(like, self._vocabulary, self._language).is_strict:
            return False
        if kind is None or food is None:
            return True
        return self._vocabulary.is_a(kind.id, food.id) and food.contains <= kind.contains


def _stand_in(need: Need, sold_out: Offer, results: _SearchResults, chooser: PackChooser) -> Choice | None:
    """Return the nearest to a sold-out product: the same kind, else the needed food, else a kindred one."""
    like = results.narrowed(need, sold_out)
    choice = _best_buy(results.fits(like), chooser)
    if choice is None and results.may_widen(like, need):
        choice = _best_buy(results.fits(need), chooser) or _best_buy(results.fits(need, kindred=True), chooser)
    return choice and replace(choice, instead_of=sold_out.name)


def _as_good(fits: Sequence[Fit], margin: float = _AS_GOOD) -> list[Fit]:
    return [fit for fit in fits if fit.doubt <= fits[0].doubt + margin]


def _in_cart(fits: Sequence[Fit], chooser: PackChooser) -> list[Offer]:
    """Return the offers in the cart that are good enough to count."""
    return [fit.offer for fit in _as_good(fits, _GOOD_ENOUGH_IN_CART) if chooser.in_cart.get(fit.offer.id)]


def _best_buy(fits: Sequence[Fit], chooser: PackChooser) -> Choice | None:
    """Return the cheapest packs among the best fits that can be had. Only products of one food are mixed."""
    fits = [fit for fit in fits if chooser.can_have(fit.offer)]
    best = _as_good(fits)
    by_food = defaultdict(list)
    # An unknown price cannot be told to be sensible, so it is the last resort.
    for fit in [fit for fit in best if cost(fit.offer, 1) is not None] or best:
        by_food[fit.food].append(fit.offer)
    choices = (chooser.choose(offers, also=_in_cart(fits, chooser)) for offers in by_food.values())
    return min(choices, key=lambda choice: (choice.short, chooser.extra_cost(choice)), default=None)
