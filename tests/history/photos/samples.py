"""Photos, and what a model says of them."""

from io import BytesIO
from itertools import count

from PIL import Image, ImageDraw

_numbers = count(1)


def picture(size=(120, 160), file_format="JPEG", **options):
    """Return an image file that differs from every other."""
    image = Image.new("RGB", size, "white")
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, size[0] - 1, size[1] - 1), outline="black", width=8)
    draw.text((20, 20), f"Photo {next(_numbers)}", "black")
    image.save(output := BytesIO(), file_format, **options)
    return output.getvalue()


def line(text, price, **more):
    return {"text": text, "name": None, "type": "pack", "count": None, "size": None, "price": price} | more


SHOPPING = (
    line("HALFV MELK 1L", 2.38, count=2),
    line("BASMATI RIJST", 2.5, size="1 kg"),
    line("BANANEN", 0.99, size="0.512 kg"),
    line("DRAAGTAS", 0.25, type="other"),
    line("BONUS RIJST", -0.5, type="other"),
)


def receipt(*lines, **changes):
    lines = lines or SHOPPING
    total = round(sum(one["price"] for one in lines), 2)
    return {
        "kind": "receipt",
        "shop": "Lidl",
        "date": "2027-01-06",
        "time": "17:05",
        "lines": lines,
        "total": total,
    } | changes


def meal(dish="Fried rice", *, planned=False, **used):
    used = [{"name": name, "amount": amount} for name, amount in used.items()]
    return {"kind": "meal", "dish": dish, "planned": planned, "used": used}
