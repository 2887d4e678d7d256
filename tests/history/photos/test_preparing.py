"""What is made of a file before a model sees it."""

from io import BytesIO

from PIL import ExifTags, Image
import pillow_heif
import pytest

from custom_components.grocery_agent.errors import InputError
from custom_components.grocery_agent.history.photos.reading.preparing import prepare
from custom_components.grocery_agent.limits import MAX_PDF_BYTES

from .samples import picture

pillow_heif.register_heif_opener()
FORMATS = ["JPEG", "PNG", "WEBP", "HEIF"]


def pieces(content):
    return [Image.open(BytesIO(attachment.content)) for attachment in prepare(content).attachments]


def saved(image, file_format="PNG", **options):
    image.save(output := BytesIO(), file_format, **options)
    return output.getvalue()


def refusal(content):
    with pytest.raises(InputError) as raised:
        prepare(content)
    return raised.value.translation_key


@pytest.mark.parametrize("file_format", FORMATS)
def test_a_photo_is_turned_upright_and_loses_its_location(file_format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Secret place"
    content = picture((160, 120), file_format, exif=exif.tobytes(), xmp=b"<x>Secret place</x>")
    assert b"Secret place" in content
    [piece] = pieces(content)
    assert (piece.format, piece.size, dict(piece.getexif())) == ("JPEG", (120, 160), {})
    assert b"Secret place" not in prepare(content).attachments[0].content


@pytest.mark.parametrize("file_format", FORMATS)
def test_half_a_file_is_refused(file_format):
    content = picture((400, 600), file_format)
    assert refusal(content[: len(content) * 2 // 3]) == "photo_damaged"
    assert refusal(content[: len(content) * 2 // 3] + bytes(4096)) == "photo_damaged"
    assert pieces(content + bytes(4096))


@pytest.mark.parametrize(
    ("size", "count", "across"),
    [((900, 6000), 5, 900), ((3024, 4032), 2, 1280), ((4032, 3024), 1, 1280), ((9, 9), 1, 9)],
)
def test_a_long_receipt_keeps_its_width(size, count, across):
    found = pieces(picture(size))
    assert [piece.width for piece in found] == [across] * count
    assert all(piece.height <= 1568 and piece.width * piece.height < 1_600_000 for piece in found)
    assert sum(piece.height for piece in found) >= size[1] * across / size[0] + 100 * (count - 1) - 1


@pytest.mark.parametrize("size", [(5000, 700), (200, 30000), (20000, 1)])
def test_any_shape_comes_to_a_few_pieces(size):
    found = pieces(picture(size, "PNG"))
    assert 1 < len(found) <= 8
    assert all(max(piece.size) <= 1568 for piece in found)


def test_an_empty_margin_is_cut_away():
    scan = Image.new("RGB", (2400, 3400), "white")
    scan.paste(Image.open(BytesIO(picture((700, 1200)))), (100, 100))
    [piece] = pieces(saved(scan))
    assert 700 <= piece.width < 900


@pytest.mark.parametrize(
    ("mode", "colour", "grey"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 32768, 128), ("P", 0, 0), ("1", 1, 255)]
)
def test_any_kind_of_pixel_keeps_its_look(mode, colour, grey):
    [piece] = pieces(saved(Image.new(mode, (50, 50), colour)))
    assert piece.getpixel((25, 25)) == pytest.approx((grey,) * 3, abs=2)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [11_500, 20_000])
def test_too_many_pixels_are_refused_before_decoding(side):
    content = bytearray(picture())
    at = content.index(b"\xff\xc0") + 5
    content[at : at + 4] = side.to_bytes(2) * 2
    assert refusal(bytes(content)) == "photo_too_large"


def test_a_png_has_a_lower_limit():
    assert refusal(saved(Image.new("1", (7500, 7500)))) == "photo_too_large"


def test_other_files_are_refused():
    assert refusal(picture(file_format="BMP")) == "photo_damaged"
    assert refusal(b"%PDF-1.4 half of it") == "photo_damaged"
    assert refusal(b"%PDF-" + b" " * MAX_PDF_BYTES + b"%%EOF") == "pdf_too_large"
