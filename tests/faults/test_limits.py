"""Input past each limit is refused by a real Home Assistant that has little memory and processor time to spare."""

from contextlib import contextmanager
import json
import os
import resource
import struct
import zlib

import psutil
import pytest

from custom_components.grocery_agent import limits
from demo.instance import ActionError, Instance
from tests.models.server import KEY

from .process import capped, needs_linux

SPARE_BYTES = 400 * limits.MIB
SPARE_CPU_SECONDS = 10
# A sparse file of this size takes no room, but could never be read.
HUGE = 64 * 1024 * limits.MIB

pytestmark = [needs_linux, pytest.mark.timeout(600)]


def _png(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(bytes(1000))) + chunk(b"IEND", b"")
    )


def _laughs(top):
    levels = "".join(f"  a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]\n" for level in range(1, 15))
    return f"{top}:\n  a0: &a0 [lol]\n{levels}"


def _ledger_line(**item):
    return json.dumps({"id": "1", "kind": "order", "date": "2026-01-01", "source": "shop", "items": [item]})


PLAN, RECIPES, IMPORT = ("plan_week", {}), ("get_recipes", {}), ("import_orders", {"file": "orders.csv"})
LINES = "## Ingredients\n- 1 onion\n"
# A file, its content or size, the action that reads it, and what the refusal names.
FILES = (
    ("rules.yaml", HUGE, PLAN, "256 KiB"),
    ("rules.yaml", "avoid: " + "[" * 100_000, PLAN, limits.MAX_NESTING),
    ("rules.yaml", _laughs("aliases"), PLAN, "rules.yaml"),
    ("rules.yaml", f"avoid: [{'egg,' * 50_000}]", PLAN, limits.MAX_RULE_VALUES),
    ("rules.yaml", "days: 32", PLAN, limits.MAX_PLAN_DAYS),
    ("rules.yaml", "candidates: 1000", PLAN, limits.MAX_CANDIDATES),
    ("rules.yaml", "servings: " + "9" * 100_000, PLAN, limits.MAX_LINE_CHARS),
    ("recipes/big.md", HUGE, RECIPES, "256 KiB"),
    ("recipes/deep.md", f"---\ntitle: {'[' * 100_000}\n---\n{LINES}", RECIPES, "deep.md"),
    ("recipes/laughs.md", f"---\n{_laughs('ingredients')}---\n", RECIPES, "laughs.md"),
    ("recipes/many.md", LINES + "- 1 egg\n" * 30_000, RECIPES, limits.MAX_INGREDIENTS),
    ("recipes/long.md", f"{LINES}- {'1 (' * 80_000}\n", RECIPES, limits.MAX_LINE_CHARS),
    ("ledger.jsonl", HUGE, PLAN, "64 MiB"),
    ("ledger.jsonl", "{}\n" * 5_000_000, PLAN, limits.MAX_LEDGER_LINES),
    ("ledger.jsonl", "[" * 5_000_000, RECIPES, "ledger.jsonl"),
    ("ledger.jsonl", _ledger_line(name="milk " * 1_000_000), RECIPES, limits.MAX_LINE_CHARS),
    ("ledger.jsonl", _ledger_line(name="milk", quantity=1e300), RECIPES, limits.MAX_QUANTITY),
    ("orders.csv", HUGE, IMPORT, "16 MiB"),
    ("orders.csv", "date,name\n" + "2026-01-01,milk\n" * 1_000_000, IMPORT, limits.MAX_CSV_ROWS),
    ("orders.csv", "date,name\n2026-01-01" + "," * 15_000_000, IMPORT, "orders.csv"),
    ("orders.csv", "date,name\n2026-01-01," + "milk " * 1_000, IMPORT, limits.MAX_LINE_CHARS),
    ("big.jpg", HUGE, ("read_photo", {"file": "big.jpg"}), "32 MiB"),
    ("big.pdf", b"%PDF-1.4\n" + bytes(limits.MAX_PDF_BYTES), ("read_photo", {"file": "big.pdf"}), "8 M"),
    ("wide.png", _png(12_000, 12_000), ("read_photo", {"file": "wide.png"}), "120"),
    ("vast.png", _png(2**30, 2**30), ("read_photo", {"file": "vast.png"}), "120"),
    ("recipes/" + "a/" * 30 + "low.md", LINES, RECIPES, limits.MAX_NESTING),
)
FIELDS = (
    ("plan_week", {"days": 10**9}, limits.MAX_PLAN_DAYS),
    ("plan_week", {"dinners": 10**9}, limits.MAX_PLAN_DAYS),
    ("plan_week", {"servings": 1e300}, limits.MAX_SERVINGS),
    ("plan_week", {"servings": "nan"}, "servings"),
    ("add_items_to_cart", {"text": "milk, " * 100_000}, limits.MAX_TEXT_CHARS),
    ("add_items_to_cart", {"text": "milk, " * 800}, limits.MAX_ITEMS),
    ("get_recipes", {"query": "soup " * 100_000}, limits.MAX_LINE_CHARS),
    ("add_rule", {"rule": "avoid", "value": ["egg"] * 200_000}, limits.MAX_RULE_VALUES),
    ("add_rule", {"rule": "avoid", "value": json.loads("[" * 200 + "]" * 200)}, limits.MAX_NESTING),
    ("correct_photo", {"photo": "1", "items": [{"name": "milk"}] * 1000}, limits.MAX_RECEIPT_LINES),
)


@pytest.fixture
async def instance(model_server, tmp_path):
    async with Instance(tmp_path) as instance:
        await instance.set_up()
        await instance.add_subentry("anthropic", {"url": model_server.url, "api_key": KEY}, {})
        yield instance


@contextmanager
def saved(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, int):
        path.touch()
        os.truncate(path, content)
    else:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    try:
        yield
    finally:
        path.unlink()


async def refusal(instance, action, fields):
    """Return what an action says is wrong. If it takes too much, the system ends the process."""
    process = psutil.Process(instance.process.pid)
    seconds = int(sum(process.cpu_times()[:2])) + SPARE_CPU_SECONDS
    memory = process.memory_info().data + SPARE_BYTES
    with capped(instance, resource.RLIMIT_CPU, seconds), capped(instance, resource.RLIMIT_DATA, memory):
        try:
            response = await instance.act(action, **fields)
        except ActionError as err:
            return str(err)
    return str(response.get("problems") or [photo["note"] for photo in response.get("photos", ())])


async def test_each_limit_is_named(instance, model_server, subtests):
    for name, content, (action, fields), limit in FILES:
        with subtests.test(name, limit=limit), saved(instance.household / name, content):
            assert str(limit) in (await refusal(instance, action, fields)).replace(",", "")[:500]
    for action, fields, limit in FIELDS:
        with subtests.test(action, limit=limit):
            assert str(limit) in (await refusal(instance, action, fields)).replace(",", "")[:500]
    assert (await instance.act("plan_week"))["status"] == "filled"
    assert not model_server.requests

    for number in range(limits.MAX_RECIPES + 1):
        (instance.household / f"recipes/{number}.md").touch()
    assert f"{limits.MAX_RECIPES} recipes" in (await refusal(instance, *RECIPES)).replace(",", "")
