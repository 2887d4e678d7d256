"""Draw the shopping list for a phone. Everything here blocks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import accumulate
from typing import Final

from PIL import Image, ImageDraw

from ...food.vocabulary.food import Aisle
from .canvas import BAG_SIZE, Face, Font, disc, fitted_font, font_of, grocery_bag, printable, rounded_box, wrap
from .picture import Picture, Row, Section

WIDTH: Final = 1080

_PAPER, _CARD, _RULE, _INK, _MUTED = "#f8f2e7", "#ffffff", "#f0e9dc", "#2b241e", "#75695c"
_BAND, _ON_BAND, _GOLD, _MENU = "#1f4234", "#fbf5ea", "#efc98a", "#efe4d0"
_GREEN, _RED, _BROWN, _BLUE, _PLUM = "#35783f", "#b8432c", "#9a6420", "#2f6d99", "#7b4f8c"
_COLOURS: Final = {
    Aisle.VEGETABLES: _GREEN,
    **dict.fromkeys((Aisle.FRUIT, Aisle.MEAT, Aisle.TINS, Aisle.SPICES, Aisle.SNACKS), _RED),
    **dict.fromkeys((Aisle.BAKERY, Aisle.GRAINS, Aisle.BAKING, Aisle.BREAKFAST), _BROWN),
    **dict.fromkeys((Aisle.DAIRY, Aisle.FISH, Aisle.CHILLED, Aisle.DRINKS, Aisle.FROZEN), _BLUE),
    **dict.fromkeys((Aisle.SAUCES, Aisle.ALCOHOL, Aisle.HOUSEHOLD, Aisle.CARE), _PLUM),
}
_BAND_HEIGHT: Final = 420
_FOOTER_HEIGHT: Final = 110
# A longer list is set in two columns, or it would be a thread in the phone's gallery.
_MOST_IN_ONE_COLUMN: Final = 36
_MOST_LINES: Final = 4
_FEWEST_CARRIED_OVER: Final = 3
# A detail that needs more of a row than this goes under the name.
_DETAIL_SHARE: Final = 0.36


@dataclass(frozen=True)
class _Style:
    """Sizes in pixels."""

    columns: int
    margin: int
    gap: int
    padding: int
    text: int

    @property
    def card_width(self) -> int:
        return (WIDTH - 2 * self.margin - (self.columns - 1) * self.gap) // self.columns

    @property
    def leading(self) -> int:
        return round(self.text * 1.2)


_ROOMY: Final = _Style(columns=1, margin=48, gap=28, padding=44, text=44)
_COMPACT: Final = _Style(columns=2, margin=32, gap=20, padding=26, text=34)


def draw_picture(picture: Picture) -> bytes:
    """Return the picture as a PNG that is as tall as its content."""
    count = sum(len(section.rows) for section in picture.sections)
    style = _ROOMY if count <= _MOST_IN_ONE_COLUMN else _COMPACT
    top = bottom = _BAND_HEIGHT + style.margin
    placed = []
    for index, column in enumerate(_columns(picture.sections, style)):
        y = top
        for card in column:
            placed.append((card, (style.margin + index * (style.card_width + style.gap), y)))
            y += card.height + style.gap
        bottom = max(bottom, y)
    if picture.dinners:
        menu = _menu(picture, style)
        placed.append((menu, (style.margin, bottom)))
        bottom += menu.height + style.gap

    image = Image.new("RGB", (WIDTH, bottom + _FOOTER_HEIGHT - style.gap), _PAPER)
    _draw_band(image, picture, style.margin + style.padding)
    for card, place in placed:
        image.paste(card, place)
    centre = (WIDTH / 2, image.height - _FOOTER_HEIGHT / 2)
    ImageDraw.Draw(image).text(centre, picture.footer, _MUTED, font_of(Face.TEXT, 30), anchor="mm")
    image.save(output := BytesIO(), "PNG", compress_level=3)
    return output.getvalue()


def _draw_band(image: Image.Image, picture: Picture, left: int) -> None:
    image.paste(_BAND, (0, 0, WIDTH, _BAND_HEIGHT))
    bag_left = WIDTH - BAG_SIZE[0] - 36
    image.paste(grocery_bag(_BAND), (bag_left, _BAND_HEIGHT - BAG_SIZE[1]))
    draw = ImageDraw.Draw(image)
    for text, face, size, colour, baseline in (
        (picture.date, Face.STRONG, 38, _GOLD, 140),
        (picture.greeting, Face.TITLE, 96, _ON_BAND, 246),
        (picture.summary, Face.TEXT, 42, _ON_BAND, 322),
    ):
        draw.text((left, baseline), text, colour, fitted_font(text, face, size, bag_left - left), anchor="ls")


def _columns(sections: Sequence[Section], style: _Style) -> list[list[Image.Image]]:
    """Return the aisles' cards in walking order, in columns of about one height."""
    cards = [_card(section, style) for section in sections]
    if style.columns == 1:
        return [cards]
    ends = list(accumulate(card.height + style.gap for card in cards))
    middle = next(index for index, end in enumerate(ends) if end >= ends[-1] / 2)
    section, height = sections[middle], cards[middle].height
    entry = 1 - (ends[middle] - ends[-1] / 2) / (height + style.gap)
    cut = round(entry * len(section.rows))
    # The aisle in the middle runs on into the second column, unless that would leave only a row or two.
    if min(cut, len(section.rows) - cut) < _FEWEST_CARRIED_OVER:
        middle += round(entry)
        return [cards[:middle], cards[middle:]]
    first, second = (_card(replace(section, rows=rows), style) for rows in (section.rows[:cut], section.rows[cut:]))
    return [[*cards[:middle], first], [second, *cards[middle + 1 :]]]


def _blank_card(width: int, height: int, colour: str, style: _Style) -> Image.Image:
    card = Image.new("RGB", (width, height), _PAPER)
    rounded_box(card, (0, 0, width, height), round(style.text * 0.75), colour)
    return card


def _card(section: Section, style: _Style) -> Image.Image:
    colour, ring = _COLOURS.get(section.aisle, _MUTED), round(style.text * 0.8)
    left, right = style.padding + ring + style.text // 2, style.card_width - style.padding
    rows = [_set_row(row, right - left, style) for row in section.rows]
    heading, space = round(style.text * 2.3), round(style.text * 0.36)
    height = heading + sum(len(lines) * style.leading + 2 * space for lines, _ in rows) + space
    card = _blank_card(style.card_width, height, _CARD, style)
    draw = ImageDraw.Draw(card)
    title = fitted_font(section.title, Face.TITLE, round(style.text * 1.05), right - style.padding)
    draw.text((style.padding, heading - style.text // 2), section.title, colour, title, anchor="ls")
    y = heading
    for index, (lines, amount) in enumerate(rows):
        if index:
            card.paste(_RULE, (left, y - 1, right, y + 1))
        y += space
        middle = y + style.leading // 2
        card.paste(colour, (style.padding, middle - ring // 2), disc(ring, 3))
        baseline = middle + style.text // 3
        draw.text((right, baseline), amount, colour, font_of(Face.STRONG, style.text), anchor="rs")
        for number, (text, font, ink) in enumerate(lines):
            draw.text((left, baseline + number * style.leading), text, ink, font, anchor="ls")
        y += len(lines) * style.leading + space
    return card


def _set_row(row: Row, width: int, style: _Style) -> tuple[list[tuple[str, Font, str]], str]:
    """Return a row's lines with their fonts and inks, and the amount that stands to their right."""
    plain, strong = font_of(Face.TEXT, style.text), font_of(Face.STRONG, style.text)
    small = font_of(Face.TEXT, round(style.text * 0.85))
    amount, notes = printable(row.detail, strong), []
    if strong.getlength(amount) > _DETAIL_SHARE * width:
        amount, notes = "", wrap(row.detail, small, width, _MOST_LINES)
    room = width - (strong.getlength(amount) + style.text // 2 if amount else 0)
    names = [(line or "?", plain, _INK) for line in wrap(row.name, plain, room, _MOST_LINES)]
    return [*names, *((line, small, _MUTED) for line in notes)], amount


def _menu(picture: Picture, style: _Style) -> Image.Image:
    width, size, leading, space = WIDTH - 2 * style.margin, 38, 46, 16
    day_font, font = font_of(Face.STRONG, size), font_of(Face.TEXT, size)
    left = style.padding + max(day_font.getlength(dinner.detail) for dinner in picture.dinners) + size
    titles = [wrap(dinner.name, font, width - style.padding - left, 2) for dinner in picture.dinners]
    y = 148
    card = _blank_card(width, y + sum(len(lines) * leading + space for lines in titles) - space, _MENU, style)
    draw = ImageDraw.Draw(card)
    draw.text((style.padding, 80), picture.menu_title, _BAND, font_of(Face.TITLE, 46), anchor="ls")
    for dinner, lines in zip(picture.dinners, titles, strict=True):
        draw.text((style.padding, y), dinner.detail, _BAND, day_font, anchor="ls")
        for line in lines:
            draw.text((left, y), line, _INK, font, anchor="ls")
            y += leading
        y += space
    return card
