"""Prepares a photo for a model: upright, without its location, in legible pieces. Everything here blocks."""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise
import math
from typing import Final

from PIL import Image, ImageChops, ImageFilter

from ....errors import InputError
from ....files.pictures import WIDTH, decode, jpeg
from ....limits import KIB, MAX_PDF_BYTES, MIB
from ....models.model import PDF, Attachment

# Claude shrinks an image that has a longer side than this, or much more than a megapixel.
_PIECE_SIDE: Final = 1568
_PIECE_PIXELS: Final = 1_200_000
_MOST_PIECES: Final = 8
# A line of print that one piece cuts through is whole in the next.
_OVERLAP: Final = 120
# Enough for a receipt that fills its photo.
_STRIP_WIDTH: Final = 900
_STRIP_SHAPE: Final = 2
_SKETCH_SIDE: Final = 400
# Low, because till print fades.
_LEAST_CONTRAST: Final = 10
_MARGIN: Final = 8
_PREVIEW_SIZE: Final = (900, 3600)


@dataclass(frozen=True)
class PreparedPhoto:
    """The attachments for a model, and the day on which the photo was taken."""

    attachments: tuple[Attachment, ...]
    taken: date | None = None


def prepare(content: bytes) -> PreparedPhoto:
    """Return a file's content as attachments, or raise InputError."""
    if content.startswith(b"%PDF-"):
        if len(content) > MAX_PDF_BYTES:
            raise InputError("pdf_too_large", limit=MAX_PDF_BYTES // MIB)
        if b"%%EOF" not in content[-KIB:]:
            raise InputError("photo_damaged")
        return PreparedPhoto((Attachment(content, PDF),))
    image, taken = decode(content)
    return PreparedPhoto(tuple(Attachment(jpeg(piece)) for piece in _pieces(_trimmed(image))), taken)


def preview(content: bytes) -> bytes:
    """Return a photo as a JPEG for a card."""
    image = _trimmed(decode(content)[0])
    image.thumbnail(_PREVIEW_SIZE)
    return jpeg(image)


def _trimmed(image: Image.Image) -> Image.Image:
    """Cut away margins with nothing in them, such as the rest of a scanner's glass."""
    step = max(1, min(image.size) // _SKETCH_SIDE)
    sketch = image.convert("L").reduce(step)
    detail = ImageChops.difference(sketch, sketch.filter(ImageFilter.BoxBlur(3)))
    if not (box := detail.point(lambda value: 255 * (value > _LEAST_CONTRAST)).getbbox()):
        return image
    left, top = (max(0, (edge - _MARGIN) * step) for edge in box[:2])
    right, bottom = (min(side, (edge + _MARGIN) * step) for edge, side in zip(box[2:], image.size, strict=True))
    return image.crop((left, top, right, bottom))


def _pieces(image: Image.Image) -> list[Image.Image]:
    """Scale an image by its width and cut it across, so that a long receipt is not shrunk to a thread."""
    if image.width > _STRIP_SHAPE * image.height:
        flip = Image.Transpose.TRANSPOSE
        return [piece.transpose(flip) for piece in _pieces(image.transpose(flip))]
    shape = image.height / image.width
    width = min(image.width, _STRIP_WIDTH if shape > _STRIP_SHAPE else WIDTH)
    reach = min(_PIECE_SIDE, _PIECE_PIXELS // width + _OVERLAP) - _OVERLAP
    height = min(round(width * shape), _MOST_PIECES * reach)
    image = image.resize((max(1, round(height / shape)), height), Image.Resampling.LANCZOS, reducing_gap=2)
    count = max(1, math.ceil((height - _OVERLAP) / reach))
    tops = [round(index * (height - _OVERLAP) / count) for index in range(count + 1)]
    return [image.crop((0, top, image.width, end + _OVERLAP)) for top, end in pairwise(tops)]
