"""The starter recipes in a country's own words."""

import re

from ...food.vocabulary.table import read_table
from ...locale import FOLDER, Language


def reworded(starter: str, words: dict[str, str]) -> str:
    """Return a starter's text with these words replaced."""
    if not words:
        return starter
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))

    def replacement(match: re.Match[str]) -> str:
        word = words[match[0].lower()]
        return word[0].upper() + word[1:] if match[0][0].isupper() else word

    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", replacement, starter, flags=re.IGNORECASE)


def read_starter_words(language: Language, country: str | None) -> dict[str, str]:
    """Return what a country says instead of the starters' words, which are in lower case. Blocks."""
    file = FOLDER / f"{language}-{country}" / "starter_words.txt"
    return {word.lower(): own for word, own in read_table(file)} if file.is_file() else {}
