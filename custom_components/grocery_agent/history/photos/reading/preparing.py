"""Prepares a photo for a model: upright, without its location, in legible pieces. Everything here blocks."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from io import BytesIO
from itertools import pairwise
import math
from typing import Final

from PIL import ExifTags, Image, ImageChops, ImageFilter, ImageOps
import pillow_heif

from ....errors import InputError
from ....limits import KIB, MAX_DECODED_PIXELS, MAX_PDF_BYTES, MAX_PHOTO_PIXELS, MIB
from ....models.model import PDF, Attachment

_FORMATS: Final = ("JPEG", "PNG", "WEBP", "HEIF")
# Claude shrinks an image that has a longer side than this, or much more than a megapixel.
_PIECE_SIDE: Final = 1568
_PIECE_PIXELS: Final = 1_200_000
_MOST_PIECES: Final = 8
# A line of print that one piece cuts through is whole in the next.
_OVERLAP: Final = 120
# Enough for a receipt that lies in the middle of a photo, and for one that fills it.
_WIDTH: Final = 1280
_STRIP_WIDTH: Final = 900
_STRIP_SHAPE: Final = 2
_SKETCH_SIDE: Final = 400
# Low, because till print fades.
_LEAST_CONTRAST: Final = 10
_MARGIN: Final = 8
# A whole file may end in a few zeros too.
_OWN_ZEROS: Final = 8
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
    image, taken = _decode(content)
    return PreparedPhoto(tuple(Attachment(_jpeg(piece)) for piece in _pieces(_trimmed(image))), taken)


def preview(content: bytes) -> bytes:
    """Return a photo as a JPEG for a card."""
    image = _trimmed(_decode(content)[0])
    image.thumbnail(_PREVIEW_SIZE)
    return _jpeg(image)


@cache
def _add_heic() -> None:
    pillow_heif.register_heif_opener()


def _decode(content: bytes) -> tuple[Image.Image, date | None]:
    _add_heic()
    # A sync client may reserve the whole file first, and a decoder takes the zeros for the rest of the picture.
    if content.endswith(bytes(KIB)):
        content = content.rstrip(b"\0") + bytes(_OWN_ZEROS)
    try:
        return _upright(Image.open(BytesIO(content), formats=_FORMATS))
    except Image.DecompressionBombError as err:
        raise InputError("photo_too_large", limit=MAX_PHOTO_PIXELS // 1_000_000) from err
    except InputError:
        raise
    # Pillow names no one error for a broken file: each decoder, and the EXIF reader, has its own.
    except Exception as err:
        raise InputError("photo_damaged") from err


def _upright(image: Image.Image) -> tuple[Image.Image, date | None]:
    if image.width * image.height > MAX_PHOTO_PIXELS:
        raise Image.DecompressionBombError
    # A JPEG can be decoded at a half or a quarter of its size, which spares a small computer's memory.
    image.draft("RGB", (_WIDTH, _WIDTH))
    if image.width * image.height > MAX_DECODED_PIXELS:
        raise InputError("photo_too_large", limit=MAX_DECODED_PIXELS // 1_000_000)
    taken = _day_taken(image)
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode in {"RGB", "RGBA"} and (factor := min(image.size) // _WIDTH) > 1:
        image = image.reduce(factor)
    return _on_white(image), taken


def _day_taken(image: Image.Image) -> date | None:
    written = image.getexif().get_ifd(ExifTags.IFD.Exif).get(ExifTags.Base.DateTimeOriginal)
    try:
        return date.fromisoformat(str(written)[:10].replace(":", "-"))
    except ValueError:
        return None


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converting would clip a scanner's sixteen bits to white.
        image = image.point(lambda value: value / 256).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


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
    width = min(image.width, _STRIP_WIDTH if shape > _STRIP_SHAPE else _WIDTH)
    reach = min(_PIECE_SIDE, _PIECE_PIXELS // width + _OVERLAP) - _OVERLAP
    height = min(round(width * shape), _MOST_PIECES * reach)
    image = image.resize((max(1, round(height / shape)), height), Image.Resampling.LANCZOS, reducing_gap=2)
    count = max(1, math.ceil((height - _OVERLAP) / reach))
    tops = [round(index * (height - _OVERLAP) / count) for index in range(count + 1)]
    return [image.crop((0, top, image.width, end + _OVERLAP)) for top, end in pairwise(tops)]


def _jpeg(image: Image.Image) -> bytes:
    # Saving would carry over some of the camera's metadata.
    image.info = {}
    image.save(output := BytesIO(), "JPEG", quality=85)
    return output.getvalue()
