"""An entry as a line of JSON that a person can read and mend."""

from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256
import json
from typing import Any

import orjson

from ...files.dates import read_date
from ...files.numbers import read_number, within_limit, without_currency
from ...files.problem import FaultError
from ...files.units import read_unit
from ...files.words import keyword, tidy
from ...locale.formats import money
from ..purchase import Chooser
from .entry import Entry, EntryItem, EntryKind

_ITEM_FIELDS = frozenset({"name", "quantity", "unit", "price", "by", "food", "product", "packs", "for_recipe"})


def read_entry(line: bytes) -> Entry:
    """Return the entry on a line, or raise the first thing that is wrong with it."""
    try:
        fields = orjson.loads(line)
    except orjson.JSONDecodeError as err:
        raise FaultError("ledger.not_json", reason=err.msg, column=err.colno) from err
    if not isinstance(fields, dict):
        raise FaultError("ledger.not_an_entry")
    items = fields.get("items")
    if not isinstance(items, list):
        raise FaultError("ledger.no_items")
    return Entry(
        # A line typed by hand needs no id.
        _text(fields, "id") or f"line-{sha256(line).hexdigest()[:16]}",
        _choice(EntryKind, "kind", _required(fields, "kind")),
        _date(_required(fields, "date")),
        _text(fields, "source") or "",
        tuple(map(_read_item, items)),
    )


def write_entry(entry: Entry, replacing: bytes | None = None) -> bytes:
    """Return an entry's line, with whatever fields of their own a person added to the line it replaces."""
    old = orjson.loads(replacing) if replacing else {"items": []}
    own_fields = {
        _read_item(item).name: {name: value for name, value in item.items() if name not in _ITEM_FIELDS}
        for item in old["items"]
        if isinstance(item, dict)
    }
    fields = {
        "id": entry.id,
        "kind": entry.kind,
        "date": entry.date.isoformat(),
        "source": entry.source,
        "items": [_write_item(item) | own_fields.get(item.name, {}) for item in entry.items],
    }
    fields |= {name: value for name, value in old.items() if name not in fields}
    return json.dumps(fields, ensure_ascii=False).encode(errors="replace")


def _write_item(item: EntryItem) -> dict[str, object]:
    fields = {
        "name": item.name,
        "quantity": None if item.quantity is None else _plain(round(float(item.quantity), 4)),
        "unit": item.unit,
        "price": money(item.price_cents),
        "by": item.by,
        "food": item.food,
        "product": item.product,
        "packs": item.packs,
        "for_recipe": item.for_recipe or None,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _plain(number: float) -> float:
    return int(number) if number.is_integer() else number


def _read_item(item: object) -> EntryItem:
    fields = {"name": item} if isinstance(item, str) else item
    if not isinstance(fields, dict):
        raise FaultError("ledger.no_items")
    if unit := _text(fields, "unit"):
        read_unit(unit)
    price, packs, by = _number(fields, "price"), _number(fields, "packs"), _text(fields, "by")
    if packs is not None and not packs.is_integer():
        raise FaultError("ledger.wrong_type", field="packs", value=packs)
    if (for_recipe := fields.get("for_recipe")) not in (None, True, False):
        raise FaultError("ledger.wrong_type", field="for_recipe", value=_shown(for_recipe))
    return EntryItem(
        _required(fields, "name"),
        _number(fields, "quantity"),
        unit,
        None if price is None else round(price * 100),
        _choice(Chooser, "by", by) if by else None,
        _text(fields, "food"),
        _text(fields, "product"),
        None if packs is None else int(packs),
        bool(for_recipe),
    )


def _text(fields: Mapping[str, Any], name: str) -> str | None:
    value = fields.get(name)
    if value is None:
        return None
    if type(value) not in (str, int):
        raise FaultError("ledger.wrong_type", field=name, value=_shown(value))
    return tidy(str(value)) or None


def _required(fields: Mapping[str, Any], name: str) -> str:
    if text := _text(fields, name):
        return text
    raise FaultError("ledger.missing", field=name)


def _number(fields: Mapping[str, Any], name: str) -> float | None:
    value = fields.get(name)
    if value is None or value == "":
        return None
    if isinstance(value, str):
        return read_number(without_currency(tidy(value)) if name == "price" else tidy(value))
    if type(value) not in (int, float):
        raise FaultError("ledger.wrong_type", field=name, value=_shown(value))
    return within_limit(float(value))


def _shown(value: object) -> str:
    return "[…]" if isinstance(value, list) else "{…}" if isinstance(value, dict) else json.dumps(value)


@lru_cache(maxsize=64)
def _date(text: str) -> date:
    return read_date(text)


def _choice[T: StrEnum](choices: type[T], field: str, text: str) -> T:
    try:
        return choices(keyword(text))
    except ValueError as err:
        raise FaultError("ledger.not_a_choice", field=field, value=text, options=", ".join(choices)) from err
