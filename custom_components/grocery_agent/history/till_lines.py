"""Tells goods from the other lines of a receipt or export."""

from ..files.words import keywords
from ..food.folding import words_of


def is_goods(food: str | None, name: str) -> bool:
    """Return whether a line is something to shop for, unlike fuel, a coupon or a deposit."""
    return food is not None or keywords("history", "not_goods").isdisjoint(words_of(name))
