"""Reads a shop's promotion labels, and prices a number of packs."""

from dataclasses import dataclass
from functools import lru_cache
import re

from ...food.folding import fold
from ..offer import Offer

_PRICE = r"(?:[€£₹] ?|rs\.? ?)?(\d{1,5})(?:[.,](\d\d?|-))?(?![\d%]| %)"
_NTH = r"\b([2-9])(?:e|de|nd|rd|th|eme|\.|te[snr]?)(?: [a-z]+){0,2}?"
_FREE = r"(?:gratis|free|offerte?s?|gratuite?s?|geschenkt)"
_SOME_FREE = re.compile(rf"\b(\d\d?) ?(?:\+|,? get) ?(\d\d?) ?{_FREE}|^(\d) ?\+ ?(\d)$")
_NTH_FREE = re.compile(rf"{_NTH} {_FREE}")
_NTH_HALF = re.compile(rf"{_NTH} (?:halve prijs|half price|halben preis|moitie prix)")
_NTH_PERCENT = re.compile(rf"{_NTH} -?(\d\d?) ?%")
_PAY_FOR_FEWER = re.compile(
    r"\b(\d\d?) (?:halen,?|kaufen,?|(?:for|voor|fur|zum|pour) (?:the price of|de prijs van|preis von|le prix de)) "
    r"(\d\d?)\b|\b(\d) (?:for|fur) (\d)$"
)
_SEVERAL_FOR = re.compile(rf"\b(\d\d?) (?:stuks |stuck )?(?:voor|for|fur|pour) {_PRICE}")
_PERCENT = re.compile(r"-?(\d\d?) ?%(?: (?:korting|rabatt|off|gunstiger|de reduction))?")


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
    if match := _SOME_FREE.search(text):
        paid, free = _numbers(match)
        deal = _Deal(paid + free, paid * price)
    elif match := _NTH_FREE.search(text):
        deal = _last_reduced(int(match[1]), 100, price)
    elif match := _NTH_HALF.search(text):
        deal = _last_reduced(int(match[1]), 50, price)
    elif match := _NTH_PERCENT.search(text):
        deal = _last_reduced(int(match[1]), int(match[2]), price)
    elif (match := _PAY_FOR_FEWER.search(text)) and (numbers := _numbers(match))[1] < numbers[0]:
        deal = _Deal(numbers[0], numbers[1] * price)
    elif match := _SEVERAL_FOR.search(text):
        deal = _Deal(int(match[1]), int(match[2]) * 100 + int((match[3] or "").strip("-").ljust(2, "0")))
    elif match := _PERCENT.fullmatch(text):
        deal = _last_reduced(1, int(match[1]), price)
    return deal if deal and deal.packs and deal.cents else None


def _numbers(match: re.Match[str]) -> list[int]:
    return [int(group) for group in match.groups() if group]


def _last_reduced(packs: int, percent: int, price: int) -> _Deal:
    return _Deal(packs, price * (packs - percent / 100))
