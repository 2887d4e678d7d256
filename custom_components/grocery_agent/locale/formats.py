"""Money, dates, lists and plurals as a language writes them."""

# Babel is imported on first use, which set-up makes happen in the executor.
# ruff: noqa: PLC0415

from collections.abc import Iterable
from datetime import date
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Literal

from . import ENGLISH, Language

if TYPE_CHECKING:
    from babel import Locale


@cache
def load_locale(language: Language) -> Locale:
    """Return Babel's rules for a language. The first call imports Babel and reads its data."""
    for module in ("dates", "lists", "numbers"):
        import_module(f"babel.{module}")
    from babel import Locale, localedata

    # The agent's English is British, with no comma before "and".
    locale = Locale.parse(language if language != ENGLISH and localedata.exists(language) else "en_GB")
    _ = locale.plural_form
    return locale


def money(cents: int | None) -> float | None:
    """Return cents in whole currency."""
    return None if cents is None else cents / 100


def format_number(value: float, language: Language, pattern: str = "0.###") -> str:
    """Return a number with the language's decimal mark."""
    from babel.numbers import format_decimal

    return format_decimal(value, pattern, load_locale(language))


def format_money(cents: int, language: Language, currency: str = "") -> str:
    """Return cents as a sentence has them: "2,50 EUR"."""
    return f"{format_number(cents / 100, language, '0.00')} {currency}".rstrip()


def format_date(day: date, pattern: str, language: Language) -> str:
    """Return a date in a CLDR pattern, such as "EEEE d MMMM"."""
    from babel.dates import format_date

    return format_date(day, pattern, load_locale(language))


def format_list(items: Iterable[str], language: Language, style: Literal["standard", "or"] = "standard") -> str:
    """Return "a, b and c", or with "or"."""
    from babel.lists import format_list

    return format_list(list(items), style, load_locale(language))


def plural_form(count: float, language: Language) -> str:
    """Return the CLDR category of a number, such as "one" or "other"."""
    return load_locale(language).plural_form(count)
