"""Text that fits and shapes with smooth edges, which Pillow does not draw by itself. Everything here blocks."""

from bisect import bisect_right
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
import math
from typing import Final
import unicodedata

from PIL import Image, ImageDraw, ImageFont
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


type Box = tuple[int, int, int, int]

# Shapes are drawn this many times too large, and then reduced.
_FINE: Final = 4
BAG_SIZE: Final = (320, 380)


@cache
def disc(diameter: int, stroke: int = 0) -> Image.Image:
    """Return the mask of a disc or, with a stroke, of a ring."""
    side = diameter * _FINE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), outline=255, width=stroke * _FINE or side)
    return mask.reduce(_FINE)


def rounded_box(image: Image.Image, box: Box, radius: int, colour: str) -> None:
    """Fill a box with round corners."""
    left, top, right, bottom = box
    image.paste(colour, (left + radius, top, right - radius, bottom))
    image.paste(colour, (left, top + radius, right, bottom - radius))
    for x in (left, right - 2 * radius):
        for y in (top, bottom - 2 * radius):
            image.paste(colour, (x, y), disc(2 * radius))


@cache
def grocery_bag(background: str) -> Image.Image:
    """Return a paper bag with bread, greens, a carrot and a tomato in it."""
    image = Image.new("RGB", (BAG_SIZE[0] * _FINE, BAG_SIZE[1] * _FINE), background)
    draw = ImageDraw.Draw(image)

    def polygon(colour: str, *points: tuple[float, float]) -> None:
        draw.polygon([(x * _FINE, y * _FINE) for x, y in points], colour)

    def circle(colour: str, x: float, y: float, radius: float) -> None:
        draw.circle((x * _FINE, y * _FINE), radius * _FINE, colour)

    def stroke(colour: str, start: tuple[float, float], end: tuple[float, float], width: float) -> None:
        draw.line([value * _FINE for value in (*start, *end)], colour, round(width * _FINE))
        circle(colour, *start, width / 2)
        circle(colour, *end, width / 2)

    def leaf(colour: str, stem: tuple[float, float], tip: tuple[float, float], fullness: float) -> None:
        dx, dy = tip[0] - stem[0], tip[1] - stem[1]
        edge = [(step / 20, fullness * math.sin(math.pi * (step / 20) ** 1.2)) for step in range(21)]
        outline = [*edge, *((along, -aside) for along, aside in reversed(edge))]
        polygon(colour, *((stem[0] + dx * at - dy * aside, stem[1] + dy * at + dx * aside) for at, aside in outline))

    polygon("#a9743f", (52, 182), (268, 182), (274, 230), (46, 230))
    for colour, tip in (("#4f9a5b", (128, 36)), ("#79b86c", (196, 24)), ("#9ccb7d", (158, 70))):
        leaf(colour, (160, 230), tip, 0.17)
        stroke("#3f7f4b", (160, 215), (tip[0] + (160 - tip[0]) * 0.25, tip[1] + 48), 3)
    stroke("#eab873", (112, 230), (56, 70), 58)
    for x, y in ((60, 82), (72, 116), (84, 150)):
        stroke("#fbe6bf", (x - 12, y + 9), (x + 13, y - 8), 8)
    for colour, tip in (("#79b86c", (252, 44)), ("#9ccb7d", (292, 42)), ("#4f9a5b", (310, 78))):
        leaf(colour, (254, 122), tip, 0.13)
    circle("#f08a35", 250, 130, 23)
    polygon("#f08a35", (228.5, 122), (271.5, 138), (220, 250), (200, 245))
    stroke("#cf6a1c", (227, 146), (241, 151), 4)
    stroke("#cf6a1c", (238, 171), (249, 175), 4)
    circle("#e04b36", 176, 186, 41)
    stroke("#f39a88", (150, 176), (156, 166), 6)
    for tip in ((154, 146), (170, 166), (192, 164), (202, 146), (180, 130)):
        leaf("#2f6b3a", (178, 150), tip, 0.2)
    teeth = [(44 + step * 11.6, 198 + step % 2 * 9) for step in range(21)]
    polygon("#dcab70", *teeth, (266, BAG_SIZE[1]), (54, BAG_SIZE[1]))
    polygon("#c9965b", (241.2, 207), *teeth[-3:], (266, BAG_SIZE[1]), (236, BAG_SIZE[1]))
    circle("#fbf5ea", 146, 288, 42)
    leaf("#4f9a5b", (144, 312), (168, 264), 0.26)
    leaf("#79b86c", (144, 312), (120, 278), 0.26)
    return image.reduce(_FINE)
