"""Decodes a photo upright, and encodes it without its location. Everything here blocks, importing it too."""

from datetime import date
from functools import cache
from io import BytesIO
from typing import Final

from PIL import ExifTags, Image, ImageOps
import pillow_heif

from ..errors import InputError
from ..limits import KIB, MAX_DECODED_PIXELS, MAX_PHOTO_PIXELS

# Enough for a receipt that lies in the middle of a photo, and for a dish that fills a tablet.
WIDTH: Final = 1280

_FORMATS: Final = ("JPEG", "PNG", "WEBP", "HEIF")
# A whole file may end in a few zeros too.
_OWN_ZEROS: Final = 8


def small_jpeg(content: bytes) -> bytes:
    """Return a photo in the size in which the cards show it, or raise InputError."""
    image = decode(content)[0]
    image.thumbnail((WIDTH, WIDTH))
    return jpeg(image)


@cache
def _add_heic() -> None:
    pillow_heif.register_heif_opener()


def decode(content: bytes) -> tuple[Image.Image, date | None]:
    """Return a photo and the day on which it was taken, or raise InputError."""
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
    image.draft("RGB", (WIDTH, WIDTH))
    if image.width * image.height > MAX_DECODED_PIXELS:
        raise InputError("photo_too_large", limit=MAX_DECODED_PIXELS // 1_000_000)
    taken = _day_taken(image)
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode in {"RGB", "RGBA"} and (factor := min(image.size) // WIDTH) > 1:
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


def jpeg(image: Image.Image) -> bytes:
    """Return an image as a JPEG."""
    # Saving would carry over some of the camera's metadata.
    image.info = {}
    image.save(output := BytesIO(), "JPEG", quality=85)
    return output.getvalue()
