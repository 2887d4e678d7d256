"""Which shop is the better buy for one list."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..cart.bill import Quote
from ..locale import Language
from ..locale.formats import format_money
from ..locale.phrases import say


@dataclass(frozen=True, slots=True)
class Advice:
    """The shop to choose, if any, and why."""

    shop: str | None
    reason: str


def recommend(quotes: Sequence[Quote], currency: str, language: Language) -> Advice:
    """Return the shop that has the most of the list, and among those the cheapest for the items they all have.

    So lacking an item never makes a shop look cheap, and neither does a cheap substitute or a fee that nobody saw.
    """
    able = [quote for quote in quotes if quote.found and quote.delivers is not False]
    # Prices in two currencies say nothing of each other.
    if len({quote.currency for quote in able}) > 1:
        able = [quote for quote in able if quote.currency == currency]
    if not able:
        return Advice(None, say(language, "shops.no_advice"))
    most = max(len(quote.found) for quote in able)
    fullest = [quote for quote in able if len(quote.found) == most]
    if len(fullest) > 1:
        return _cheapest(fullest, language)
    [best] = fullest
    reason = "shops.only_one" if len(able) == 1 else "shops.has_most"
    return Advice(best.shop, say(language, reason, shop=best.name, found=most, of=len(best.items)))


def _cheapest(quotes: Sequence[Quote], language: Language) -> Advice:
    shared = set.intersection(*(quote.found.keys() - quote.substitutes for quote in quotes))
    if not shared:
        best = min(quotes, key=lambda quote: len(quote.substitutes))
        return Advice(best.shop, say(language, "shops.nothing_shared", shop=best.name))
    fees_known = all(quote.fees is not None for quote in quotes)

    def cents(quote: Quote) -> int:
        found = quote.found
        return sum(found[key] for key in shared) + ((quote.fees_cents or 0) if fees_known else 0)

    best, second, *_ = sorted(quotes, key=lambda quote: (cents(quote), len(quote.substitutes)))
    saving = format_money(cents(second) - cents(best), language, best.currency)
    verdict = "shops.cheaper" if cents(second) > cents(best) else "shops.same_price"
    sentences = [
        say(language, verdict, shop=best.name, other=second.name, saving=saving),
        say(language, "shops.with_fees" if fees_known else "shops.without_fees"),
    ]
    if len(shared) < len(best.found):
        sentences.append(say(language, "shops.shared_items", count=len(shared)))
    return Advice(best.shop, " ".join(sentences))
