"""Fonts, and text made to fit them. Everything here blocks."""

from bisect import bisect_right
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
import unicodedata

from PIL import ImageFont
from slugify import slugify

type Font = ImageFont.FreeTypeFont

_NO_CHARACTER = "\uffff"


class Face(Enum):
    """A font's package and file."""

    TEXT = ("font_source_sans_pro", "SourceSansPro-Regular.ttf")
    STRONG = ("font_source_sans_pro", "SourceSansPro-Semibold.ttf")
    TITLE = ("font_source_serif_pro", "SourceSerifPro-Semibold.ttf")


@cache
def font_of(face: Face, size: int) -> Font:
    """Return a font at a size in pixels."""
    package, name = face.value
    return ImageFont.truetype(str(files(package) / "files" / name), size, layout_engine=ImageFont.Layout.BASIC)


def fitted_font(text: str, face: Face, size: int, width: float) -> Font:
    """Return the font at that size, or as much smaller as one of our own headings needs."""
    fonts = (font_of(face, smaller) for smaller in range(size, 0, -2))
    return next(font for font in fonts if font.getlength(text) <= width)


def printable(text: str, font: Font) -> str:
    """Return text that the font can draw: another script in Latin letters, and no emoji."""
    runs = groupby(unicodedata.normalize("NFC", text), lambda character: character.isspace() or _has(font, character))
    spelled = ("".join(run) if known else slugify("".join(run), separator=" ", lowercase=False) for known, run in runs)
    return " ".join("".join(spelled).split())


@lru_cache(maxsize=2048)
def _has(font: Font, character: str) -> bool:
    return character.isprintable() and bytes(font.getmask(character)) != bytes(font.getmask(_NO_CHARACTER))


def wrap(text: str, font: Font, width: float, most_lines: int) -> list[str]:
    """Break text into lines: after a space or a hyphen, or else inside the word. What is left over becomes "…"."""
    rest = printable(text, font)
    lines: list[str] = []
    while font.getlength(rest) > width:
        if len(lines) == most_lines - 1:
            return [*lines, f"{rest[: _fitting(rest, '…', font, width)].rstrip(' ,')}…"]
        end = _fitting(rest, "", font, width)
        if cut := max(rest.rfind(" ", 0, end + 1), rest.rfind("-", 0, end)) + 1:
            lines.append(rest[:cut].rstrip())
        else:
            # A lone letter or two on the next line reads badly.
            cut = max(1, min(_fitting(rest, "-", font, width), len(rest.split()[0]) - 4))
            lines.append(f"{rest[:cut]}-")
        rest = rest[cut:].lstrip()
    return [*lines, rest]


def _fitting(text: str, ending: str, font: Font, width: float) -> int:
    """Return how many characters fit before an ending."""
    return bisect_right(range(1, len(text) + 1), width, key=lambda count: font.getlength(text[:count] + ending))
