"""What the tests on a real Home Assistant process share."""

from contextlib import contextmanager
from datetime import date, timedelta
import json
import resource

import pytest

needs_linux = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Sets limits on another process")


@contextmanager
def capped(instance, limit, value):
    """Hold the running process to one of the system's limits."""
    pid = instance.process.pid
    before = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (value, before[1]))
    try:
        yield
    finally:
        if instance.process.pid == pid and instance.process.returncode is None:
            resource.prlimit(pid, limit, before)


def write_orders(instance, rows):
    days = (date(2024, 1, 1) + timedelta(days=row // 10) for row in range(rows))
    lines = (f"{day},gadget {row % 10},1" for row, day in enumerate(days))
    (instance.household / "orders.csv").write_text("\n".join(["date,name,quantity", *lines]))


def ledger_ids(instance):
    """Return the id of each whole line."""
    path = instance.household / "ledger.jsonl"
    lines = path.read_text().splitlines() if path.exists() else []
    return [json.loads(line)["id"] for line in lines if line.endswith("]}")]


async def todo(instance, service, entity_id, /, **fields):
    data = {"entity_id": entity_id, **fields}
    wanted = service == "get_items"
    result = await instance.command(
        "call_service", domain="todo", service=service, service_data=data, return_response=wanted
    )
    return result["response"][entity_id]["items"] if wanted else None


async def ratings(instance):
    return {each["recipe"]: each["rating"] for each in (await instance.act("get_recipes"))["recipes"] if each["rating"]}
