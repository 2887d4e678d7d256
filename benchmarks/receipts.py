"""How well receipts are read: their printed names without a model, and their photos with the one that --fast names.

The model is Claude, with the key in ANTHROPIC_API_KEY, or whatever serves the Messages API at --url.
"""

import argparse
import asyncio
from collections import Counter
import os
from pathlib import Path
from statistics import mean
import tempfile
import time

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from custom_components.grocery_agent.errors import GroceryError
from custom_components.grocery_agent.food.folding import words_of
from custom_components.grocery_agent.food.vocabulary.vocabulary import Vocabulary, load_vocabulary
from custom_components.grocery_agent.history.ledger.duplicates import same_shop
from custom_components.grocery_agent.history.photos.photo import PhotoKind
from custom_components.grocery_agent.history.photos.reading.items import ReceiptNames, bought_items
from custom_components.grocery_agent.history.photos.reading.preparing import prepare
from custom_components.grocery_agent.history.photos.reading.reader import (
    PhotoContext,
    PhotoReading,
    ReceiptLine,
    adds_up,
    async_read,
    nearly_adds_up,
)
from custom_components.grocery_agent.locale import ENGLISH, language_of
from custom_components.grocery_agent.models.messages import ANTHROPIC_URL, MessagesModel, async_connect
from custom_components.grocery_agent.models.model import Meter, Model, Tier
from tests.shared import DATA, Row, read_rows

from .scoring import argument_parser, write_rows

LABELS = Path(__file__).with_name("receipt_foods.txt")
NO_GOODS = "-"


def main() -> None:
    """Print the figures."""
    parser = argument_parser(__doc__, DATA / "receipts")
    parser.add_argument("--url", default=ANTHROPIC_URL)
    parser.add_argument("--fast", help="the fast model's id")
    parser.add_argument("--main", help="the main model's id, by default the fast one")
    parser.add_argument("--first", type=int, help="read only this many photos")
    parser.add_argument("--verbose", action="store_true", help="print every line that is not mapped right")
    arguments = parser.parse_args()
    path = arguments.input / "receipts.jsonl" if arguments.input.is_dir() else arguments.input
    receipts = read_rows(path)
    answers = [{"image": receipt.get("image"), "foods": map_names(receipt)} for receipt in receipts]
    report_names(receipts, answers, verbose=arguments.verbose)
    if arguments.fast:
        readings = asyncio.run(read_photos(receipts[: arguments.first], path.parent, arguments))
        answers = [answer | reading for answer, reading in zip(answers, readings, strict=False)]
        report_readings(receipts, readings)
    else:
        print("No photos were read: name a model with --fast.")
    if arguments.answers:
        write_rows(arguments.answers, answers)


def map_names(receipt: Row) -> list[str | None]:
    """Return the food of each printed line, for a household with an empty ledger."""
    names = ReceiptNames((), load_vocabulary(), language_of(receipt.get("lang", "en")))
    foods = []
    for printed in receipt.get("items") or ():
        items = bought_items([ReceiptLine(text=printed["text"], cents=round(printed.get("amount", 0) * 100))], names)
        foods.append(items[0].food or names.food_by_name(items[0].name) if items else NO_GOODS)
    return foods


def report_names(receipts: list[Row], answers: list[Row], *, verbose: bool) -> None:
    """Print how many lines are right, wrong and unmapped."""
    rows = (line.split(": ") for line in LABELS.read_text().splitlines() if not line.startswith("#"))
    labels = {image: foods.split(", ") for image, foods in rows}
    verdicts = Counter[str]()
    for receipt, answer in zip(receipts, answers, strict=True):
        wanted = labels.get(Path(receipt.get("image", "")).stem)
        for index, food in enumerate(answer["foods"]):
            verdict = _verdict(food, wanted[index] if wanted else None, load_vocabulary())
            verdicts[verdict] += 1
            if verbose and verdict != "right":
                print(f"  {verdict}: {receipt['items'][index]['text']!r} as {food}")
    counts = ", ".join(f"{verdicts[name]} {name}" for name in ("right", "wrong", "unmapped", "unlabelled"))
    print(f"{verdicts.total()} printed names, with no model: {counts}")


def _verdict(food: str | None, label: str | None, vocabulary: Vocabulary) -> str:
    if label is None:
        return "unlabelled" if food else "unmapped"
    if NO_GOODS in (food, label):
        return "right" if food == label else "wrong" if food else "unmapped"
    if food is None:
        return "unmapped"
    wanted = (vocabulary.get(name) or vocabulary.find(name, ENGLISH) for name in label.split("/"))
    return "right" if any(one and vocabulary.is_a(food, one.id) for one in wanted) else "wrong"


async def read_photos(receipts: list[Row], folder: Path, arguments: argparse.Namespace) -> list[Row]:
    """Read each photo as the household does."""
    with tempfile.TemporaryDirectory() as config:
        hass, key = (
            HomeAssistant(config),
            os.environ.get("ANTHROPIC_API_KEY", "") if arguments.url == ANTHROPIC_URL else "",
        )
        try:
            listed = {model.id: model for model in await (await async_connect(hass, arguments.url, key)).async_list()}
            chosen = {Tier.FAST: arguments.fast, Tier.MAIN: arguments.main or arguments.fast}
            if missing := set(chosen.values()) - listed.keys():
                raise SystemExit(f"The server has no {' or '.join(missing)}. It has: {', '.join(listed)}")
            model = MessagesModel(
                hass, Meter(0), arguments.url, key, {tier: listed[name] for tier, name in chosen.items()}
            )
            return [await _read_photo(model, receipt, folder) for receipt in receipts]
        except GroceryError as err:
            raise SystemExit(f"The server's models could not be listed: {err.translation_key}") from err
        finally:
            await hass.async_stop(force=True)


async def _read_photo(model: Model, receipt: Row, folder: Path) -> Row:
    model.meter, start, error = Meter(2), time.monotonic(), None
    context = PhotoContext(today=dt_util.now().date(), country=None, language=receipt.get("lang", "en"))
    try:
        reading = await async_read(model, prepare((folder / receipt["image"]).read_bytes()).attachments, context)
    except GroceryError as err:
        reading, error = PhotoReading(kind=PhotoKind.OTHER), err.translation_key
    usage = model.meter.usage
    print(
        f"  {receipt['image']}: {error or reading.kind}, {len(reading.lines)} lines, total {reading.total_cents}",
        flush=True,
    )
    return {
        "error": error,
        "shop": reading.title,
        "date": reading.day and reading.day.isoformat(),
        "total": None if reading.total_cents is None else reading.total_cents / 100,
        "items": [{"text": line.text, "amount": (line.cents or 0) / 100} for line in reading.lines],
        "adds_up": adds_up(reading),
        "counted": nearly_adds_up(reading),
        "calls": usage.calls,
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "seconds": time.monotonic() - start,
    }


def report_readings(receipts: list[Row], readings: list[Row]) -> None:
    """Print how the readings compare with the labels, and what they cost."""
    pairs = [(truth, read) for truth, read in zip(receipts, readings, strict=False) if "total" in truth]
    right = {
        "total": sum(read["total"] == truth["total"] for truth, read in pairs),
        "date": sum(read["date"] == truth["date"] for truth, read in pairs),
        "shop": sum(bool(read["shop"]) and same_shop(words_of(read["shop"]), [truth["shop"]]) for truth, read in pairs),
        "line count": sum(len(read["items"]) == truth["line_count"] for truth, read in pairs),
    }
    amounts = [
        [Counter(item["amount"] for item in side["items"]) for side in pair] for pair in pairs if pair[0]["items"]
    ]
    found = sum((printed & read).total() for printed, read in amounts)
    printed, read = (sum(pair[side].total() for pair in amounts) for side in (0, 1))
    counted = [(truth, read) for truth, read in pairs if read["counted"]]
    wrongly = sum(read["total"] != truth["total"] for truth, read in counted)
    print(f"Right, of {len(pairs)} photos: " + ", ".join(f"{name} {count}" for name, count in right.items()))
    print(f"Lines, by their amount: {found} of {printed} found, {read - found} read that are not printed")
    print(f"Counted without a person's check: {len(counted)}, of which {wrongly} with a wrong total")
    costs = ("calls", "input_tokens", "output_tokens", "seconds")
    print("A photo: " + ", ".join(f"{mean(one[cost] for one in readings):.1f} {cost}" for cost in costs))


if __name__ == "__main__":
    main()
