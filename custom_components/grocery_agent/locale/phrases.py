"""Sentences that the agent writes itself: reasons, notes and replies."""

from typing import Any

from . import FOLDER, LANGUAGES, Language, load_words
from .formats import load_locale, plural_form


def load_languages() -> None:
    """Read every language's words now, so that the event loop never has to."""
    for language in LANGUAGES:
        load_locale(language)
        for file in (FOLDER / language).glob("*.toml"):
            load_words(language, file.stem)


def say(language: Language, key: str, /, **values: Any) -> str:
    """Return the phrase `<topic>.<name>` with its values filled in."""
    topic, _, name = key.partition(".")
    wording: str | dict[str, str] = load_words(language, "phrases")[topic][name]
    if isinstance(wording, dict):
        wording = wording.get(plural_form(values["count"], language), wording["other"])
    return wording.format_map(values)
