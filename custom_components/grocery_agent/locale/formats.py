"""Cents, as callers and people get them."""

from ..food.lines.words import WORDS
from . import Language


def money(cents: int | None) -> float | None:
    """Return cents in whole currency."""
    return None if cents is None else cents / 100


def money_text(cents: int, language: Language, currency: str = "") -> str:
    """Return cents as a sentence has them: "2,50 EUR"."""
    number = f"{cents / 100:.2f}".replace(".", WORDS[language].decimal_mark)
    return f"{number} {currency}".rstrip()
