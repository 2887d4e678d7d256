"""Reads and writes a ledger entry as one line of JSON, which a person may have edited."""

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256
import json
import re
from typing import Any

import orjson
from probatio import REMOVE_EXTRA, All, Coerce, In, Invalid, Required, Schema

from ...files.dates import read_date
from ...files.numbers import int_if_whole, read_number, read_unit, within_limit, without_currency
from ...files.problem import ContentError
from ...files.words import keyword, tidy
from ...locale.formats import money
from ..purchase import Chooser
from .entry import Entry, EntryItem, EntryKind

# A validator's message is the phrase that explains it.
_WRONG_TYPE = "ledger.wrong_type"


def _text(value: object) -> str | None:
    if value is None:
        return None
    if type(value) not in (str, int):
        raise Invalid(_WRONG_TYPE)
    return tidy(str(value)) or None


def _required_text(value: object) -> str:
    if text := _text(value):
        return text
    raise Invalid("ledger.missing")


def _number(value: Any) -> float | None:
    if type(value) in (int, float):
        return within_limit(float(value))
    return None if value in (None, "") else read_number(_text(value) or "")


def _cents(value: object) -> int | None:
    price = read_number(without_currency(tidy(value))) if value and isinstance(value, str) else _number(value)
    return None if price is None else round(price * 100)


def _currency(value: object) -> str | None:
    """Return a currency's code. Anything else passes as a field of the household's own."""
    return value.upper() if isinstance(value, str) and re.fullmatch("[A-Za-z]{3}", value) else None


def _count(value: object) -> int | None:
    number = _number(value)
    if number and not number.is_integer():
        raise Invalid(_WRONG_TYPE)
    return None if number is None else int(number)


def _unit(value: object) -> str | None:
    if unit := _text(value):
        read_unit(unit)
    return unit


def _choice[T: StrEnum](field: str, choices: type[T]) -> Callable[[object], T | None]:
    members = {member.value: member for member in choices}

    def validate(value: object) -> T | None:
        if (text := _text(value)) and keyword(text) not in members:
            raise ContentError("ledger.not_a_choice", field=field, value=text, options=", ".join(members))
        return members[keyword(text)] if text else None

    return validate


_ITEM_FIELDS = {
    Required("name", default=None): _required_text,
    "quantity": _number,
    "unit": _unit,
    "price": _cents,
    "by": _choice("by", Chooser),
    "food": _text,
    "product": _text,
    "packs": _count,
    "for_recipe": All(In((None, True, False), msg=_WRONG_TYPE), Coerce(bool)),
}
_ITEM = Schema(_ITEM_FIELDS, extra=REMOVE_EXTRA)
_ENTRY = Schema(
    {
        "id": _text,
        Required("kind", default=None): All(_required_text, _choice("kind", EntryKind)),
        Required("date", default=None): All(_required_text, lru_cache(maxsize=64)(read_date)),
        "source": _text,
        "currency": _currency,
    },
    extra=REMOVE_EXTRA,
)


def read_entry(line: bytes) -> Entry:
    """Return the entry on a line, or raise ContentError."""
    try:
        written = orjson.loads(line)
    except orjson.JSONDecodeError as err:
        raise ContentError("ledger.not_json", reason=err.msg, column=err.colno) from err
    if not isinstance(written, dict):
        raise ContentError("ledger.not_an_entry")
    if not isinstance(items := written.get("items"), list):
        raise ContentError("ledger.no_items")
    fields = _validate(_ENTRY, written)
    # A line typed by hand needs no id.
    entry_id = fields.get("id") or f"line-{sha256(line).hexdigest()[:16]}"
    source, currency = fields.get("source") or "", fields.get("currency")
    return Entry(entry_id, fields["kind"], fields["date"], source, tuple(map(_read_item, items)), currency)


def _read_item(item: object) -> EntryItem:
    written = {"name": item} if isinstance(item, str) else item
    if not isinstance(written, dict):
        raise ContentError("ledger.no_items")
    fields = _validate(_ITEM, written)
    return EntryItem(price_cents=fields.pop("price", None), **fields)


def _validate(schema: Schema, written: dict[str, Any]) -> Any:
    try:
        return schema(written)
    except Invalid as err:
        value = written.get(field := str(err.path[0]))
        shown = "[…]" if isinstance(value, list) else "{…}" if isinstance(value, dict) else json.dumps(value)
        raise ContentError(err.msg, field=field, value=shown) from err


def write_entry(entry: Entry, replacing: bytes | None = None) -> bytes:
    """Return an entry's line, keeping any fields that a person added to the line it replaces."""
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
        **({"currency": entry.currency} if entry.currency else {}),
        "items": [_write_item(item) | own_fields.get(item.name, {}) for item in entry.items],
    }
    fields |= {name: value for name, value in old.items() if name not in fields}
    return json.dumps(fields, ensure_ascii=False).encode(errors="replace")


def _write_item(item: EntryItem) -> dict[str, object]:
    fields = {
        "name": item.name,
        "quantity": None if item.quantity is None else int_if_whole(round(float(item.quantity), 4)),
        "unit": item.unit,
        "price": money(item.price_cents),
        "by": item.by,
        "food": item.food,
        "product": item.product,
        "packs": item.packs,
        "for_recipe": item.for_recipe or None,
    }
    return {name: value for name, value in fields.items() if value is not None}
