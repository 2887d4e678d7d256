"""Reads a shop's promotion labels, and prices a number of packs."""

from dataclasses import dataclass
from functools import cache, lru_cache
import re

from ...food.folding import fold
from ...food.product_names.traits import listed_words
from ..offer import Offer

_PRICE = r"(?:[€£₹] ?|{currency}\.? ?)?(\d{1,5})(?:[.,](\d\d?|-))?(?![\d%]| %)"
# Each {key} stands for the words under `promotions` in products.toml, in any language.
_NTH = r"\b([2-9]){ordinal}(?: [a-z]+){0,2}?"
_SOME_FREE = r"\b(\d\d?) ?(?:\+|,? {get}) ?(\d\d?) ?{free}|^(\d) ?\+ ?(\d)$"
_NTH_FREE = _NTH + " {free}"
_NTH_HALF = _NTH + " {half_price}"
_NTH_PERCENT = _NTH + r" -?(\d\d?) ?%"
_PAY_FOR_FEWER = r"\b(\d\d?) {for_the_price_of},? (\d\d?)\b|\b(\d) {for_fewer} (\d)$"
_SEVERAL_FOR = r"\b(\d\d?) {for_price} " + _PRICE
_PERCENT = r"^-?(\d\d?) ?%(?: {off})?$"
_KEY = re.compile(r"\{([a-z_]+)\}")


@dataclass(frozen=True, slots=True)
class _Deal:
    """Every so many packs together cost this much."""

    packs: int
    cents: float


def cost(offer: Offer, count: int) -> int | None:
    """Return what a number of packs costs: the cheapest of the price, its tiers and its promotion, never stacked."""
    if count <= 0:
        return 0
    costs = [cents * count for start, cents in offer.tiers if start <= count]
    if (price := offer.price_cents) is None:
        return min(costs, default=None)
    if offer.promotion and (deal := _read_deal(offer.promotion, price)):
        deals, rest = divmod(count, deal.packs)
        costs.append(round(deals * deal.cents) + rest * price)
    return min([price * count, *costs])


@lru_cache(maxsize=512)
def _read_deal(label: str, price: int) -> _Deal | None:
    """Return what a label promises for a product of this price. One that is not understood promises nothing."""
    text = " ".join(fold(label[:100]).split())
    deal = None
    if match := _pattern(_SOME_FREE).search(text):
        paid, free = _numbers(match)
        deal = _Deal(paid + free, paid * price)
    elif match := _pattern(_NTH_FREE).search(text):
        deal = _last_reduced(int(match[1]), 100, price)
    elif match := _pattern(_NTH_HALF).search(text):
        deal = _last_reduced(int(match[1]), 50, price)
    elif match := _pattern(_NTH_PERCENT).search(text):
        deal = _last_reduced(int(match[1]), int(match[2]), price)
    elif (match := _pattern(_PAY_FOR_FEWER).search(text)) and (numbers := _numbers(match))[1] < numbers[0]:
        deal = _Deal(numbers[0], numbers[1] * price)
    elif match := _pattern(_SEVERAL_FOR).search(text):
        deal = _Deal(int(match[1]), int(match[2]) * 100 + int((match[3] or "").strip("-").ljust(2, "0")))
    elif match := _pattern(_PERCENT).search(text):
        deal = _last_reduced(1, int(match[1]), price)
    return deal if deal and deal.packs and deal.cents else None


@cache
def _pattern(template: str) -> re.Pattern[str]:
    def any_word(key: re.Match[str]) -> str:
        return f"(?:{'|'.join(map(re.escape, listed_words(key[1], 'promotions')))})"

    return re.compile(_KEY.sub(any_word, template))


def _numbers(match: re.Match[str]) -> list[int]:
    return [int(group) for group in match.groups() if group]


def _last_reduced(packs: int, percent: int, price: int) -> _Deal:
    return _Deal(packs, price * (packs - percent / 100))
