"""The words of recipes, from each language's recipes.toml."""

from collections.abc import Callable
from functools import cache
import re
from typing import Any

from ..locale import LANGUAGES, Language, load_words

_PLACEHOLDER = re.compile(r"<(\w+)\.(\w+)>")


def table(language: Language, name: str) -> dict[str, Any]:
    """Return one table of a language's words."""
    words: dict[str, Any] = load_words(language, "recipes")[name]
    return words


@cache
def key_by_word(name: str) -> dict[str, str]:
    """Return the key that each word is listed under, in a table of every language."""
    lists = (item for language in LANGUAGES for item in table(language, name).items())
    return {word: key for key, words in lists for word in words.split()}


def alternation(*patterns: str | list[str]) -> str:
    """Return a group that matches any of these patterns, and nothing if there are none."""
    choices = dict.fromkeys(choice for each in patterns for choice in ([each] if isinstance(each, str) else each))
    # Their spaces count in a verbose pattern too.
    return f"(?-x:{'|'.join(choices) or '(?!)'})"


def word_pattern(template: str, flags: int = re.IGNORECASE) -> Callable[[], re.Pattern[str]]:
    """Return a function that compiles a pattern once, with the words of every language for each `<table.key>`."""

    def words(match: re.Match[str]) -> str:
        return alternation(*(table(language, match[1])[match[2]] for language in LANGUAGES))

    return cache(lambda: re.compile(_PLACEHOLDER.sub(words, template), flags))
