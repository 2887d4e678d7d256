"""Sentences that the agent writes itself: reasons, notes and replies.

Each TOML file here is a topic, with one table per phrase and one entry per language. An entry that is a list holds
the singular and the plural, chosen by `count`.
"""

from functools import cache
from pathlib import Path
import tomllib

from ..const import Language


@cache
def load_phrases() -> dict[str, dict[str, str | list[str]]]:
    """Return every phrase by `topic.name`. The first call reads files."""
    return {
        f"{file.stem}.{name}": wordings
        for file in Path(__file__).parent.glob("*.toml")
        for name, wordings in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }


def say(language: Language, key: str, /, **values: object) -> str:
    """Return a phrase with its values filled in."""
    wording = load_phrases()[key][language]
    if isinstance(wording, list):
        wording = wording[values["count"] != 1]
    return wording.format_map(values)
