"""Words as people type and paste them."""

from functools import lru_cache
import re
import unicodedata

from ..food.folding import words_of
from ..limits import MAX_LINE_CHARS
from .problem import FaultError

# Terminal colours, control characters, zero-width spaces, and halves of a surrogate pair.
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """Return text on one line, with single spaces and composed accents."""
    if len(text) > MAX_LINE_CHARS:
        raise FaultError("files.too_long", value=text, limit=MAX_LINE_CHARS)
    return " ".join(_INVISIBLE.sub(" ", unicodedata.normalize("NFC", text)).split())


@lru_cache(maxsize=1024)
def keyword(text: str) -> str:
    """Return a word from a fixed set without its case, accents and punctuation."""
    return " ".join(words_of(tidy(text)))
