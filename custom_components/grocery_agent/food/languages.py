"""Access to the tables in each language's folder."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ..locale import FOLDER, LANGUAGES, Language, is_supported, load_words


class ByLanguage[T]:
    """A value for each language, built on first use so that an import reads no file."""

    def __init__(self, build: Callable[[Language], T]) -> None:
        """Keep the function that builds a language's value."""
        self._build = cache(build)

    def __getitem__(self, language: Language) -> T:
        """Return one language's value."""
        return self._build(language)

    def values(self) -> list[T]:
        """Return every language's value."""
        return [self._build(language) for language in LANGUAGES]


def entries_of(listing: str) -> list[str]:
    """Return the entries of a string in lines.toml."""
    return [phrase.replace("_", " ") for phrase in listing.split()]


@cache
def line_words(key: str, table: str | None = None) -> frozenset[str]:
    """Return the words that any language lists under a key of lines.toml."""
    files = (load_words(language, "lines") for language in LANGUAGES)
    return frozenset(phrase for file in files for phrase in entries_of((file[table] if table else file)[key]))


@cache
def load_unsupported_languages() -> tuple[dict[str, Any], ...]:
    """Return the lines.toml of each language that is only recognised. The first call reads files."""
    codes = sorted(Language(file.parent.name) for file in FOLDER.glob("*/lines.toml"))
    return tuple(load_words(code, "lines") for code in codes if not is_supported(code))
