"""Sentences that the agent writes itself: reasons, notes and replies."""

from . import Language, load_words


def say(language: Language, key: str, /, **values: object) -> str:
    """Return the phrase `<topic>.<name>` with its values filled in."""
    topic, _, name = key.partition(".")
    wording: str | dict[str, str] = load_words(language, "phrases")[topic][name]
    if isinstance(wording, dict):
        wording = wording["one" if values["count"] == 1 else "other"]
    return wording.format_map(values)
