"""Removes what sites and editors leave in a line."""

import html
import re
import unicodedata

_BULLET = re.compile(r"(?:[-*•·▢□☐–—] ?|\+ |\[[ xX]?\] |[0-9]{1,2}[.)] )+")
_IN_BRACKETS = re.compile(r"\([^()]+\)")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_RAISED_FRACTION = re.compile(" ?([⁰¹²³⁴-⁹]{1,2}[/⁄][₀-₉0-9]{1,2})")


def clean_line(text: str) -> str:
    """Return a line without its bullet, outer brackets and invisible signs, with single spaces and composed accents."""
    line = unicodedata.normalize("NFC", unescaped(text).strip())
    if not line.isascii() and ("/" in line or "⁄" in line):
        # The space keeps "1¹/₂" from becoming eleven halves.
        line = _RAISED_FRACTION.sub(lambda match: f" {unicodedata.normalize('NFKC', match[1])}", line).strip()
    if "  " in line or not line.isprintable():
        line = " ".join(_INVISIBLE.sub("", line).split())
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    return line[1:-1].strip() if line.startswith("(") and _IN_BRACKETS.fullmatch(line) else line


def unescaped(text: str) -> str:
    """Return a line without the entities that sites leave in their recipe data: "&#189; tsp"."""
    return ("&" in text and ";" in text and html.unescape(text).strip()) or text
