"""All words of each language, in a folder named by its code."""

from functools import cache
from pathlib import Path
import tomllib
from typing import Any, Final, NewType

FOLDER: Final = Path(__file__).parent

Language = NewType("Language", str)

ENGLISH: Final = Language("en")
# English comes first, so it wins where a text reads as well in another language.
LANGUAGES: Final = tuple(
    dict.fromkeys(
        (ENGLISH, *sorted((Language(file.parent.name) for file in FOLDER.glob("*/phrases.toml")), reverse=True))
    )
)


def language_code(tag: str) -> Language:
    """Return the first part of a tag such as de-CH, whether or not it has a folder."""
    return Language(tag.partition("-")[0].lower())


def is_supported(tag: str) -> bool:
    """Return whether the agent speaks a tag's language."""
    return language_code(tag) in LANGUAGES


def language_of(tag: str) -> Language:
    """Return the language of a tag such as de-CH, or English for one that has no folder."""
    return language_code(tag) if is_supported(tag) else ENGLISH


@cache
def load_words(language: Language, topic: str) -> dict[str, Any]:
    """Return a language's `<topic>.toml`. The first call reads the file."""
    return tomllib.loads((FOLDER / language / f"{topic}.toml").read_text(encoding="utf-8"))
