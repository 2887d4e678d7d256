"""A yes in a language that we do not read."""

from functools import cache
from pathlib import Path
import re
import tomllib

from ..food.folding import words_of
from .sentences.message import is_plain

_FILE = Path(__file__).parent / "other_languages.toml"
_EVERYWHERE = "ok|okay|yes"
_QUESTION_MARKS = frozenset("?¿？؟")


def is_foreign_yes(text: str, language: str) -> bool:
    """Return whether a message is a yes and nothing more. This blocks."""
    words = _words().get(language.partition("-")[0].lower(), {})
    rest, agreed = _pattern(f"{words.get('yes', '')}|{_EVERYWHERE}").subn("", " ".join(words_of(text)))
    rest = _pattern(words.get("asides", "")).sub("", rest)
    return bool(agreed) and not rest.strip() and _QUESTION_MARKS.isdisjoint(text) and is_plain(text)


@cache
def _words() -> dict[str, dict[str, str]]:
    return tomllib.loads(_FILE.read_text(encoding="utf-8"))


def _pattern(phrases: str) -> re.Pattern[str]:
    folded = sorted(filter(None, (" ".join(words_of(phrase)) for phrase in phrases.split("|"))), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, folded))})\b")
