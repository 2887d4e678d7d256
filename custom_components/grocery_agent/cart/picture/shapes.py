"""Shapes with smooth edges, which Pillow does not draw by itself. Everything here blocks."""

from functools import cache
import math
from typing import Final

from PIL import Image, ImageDraw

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
