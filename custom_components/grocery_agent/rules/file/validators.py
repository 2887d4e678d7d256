"""Validators for the values in rules.yaml. Each takes a YAML node, so that its errors can name a line."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from difflib import get_close_matches
from functools import cache
from typing import Any

from probatio import All, Invalid, MultipleOf, Range
from yaml import Node, ScalarNode

from ...files.dates import DateOrder, infer_date_order, read_date
from ...files.numbers import int_if_whole, read_number, without_currency
from ...files.problem import ContentError, on_line
from ...files.words import keyword, keyword_meanings
from ...limits import MAX_PLAN_DAYS
from ...locale import LANGUAGES
from ...locale.formats import load_locale
from ..rules import Absence
from .yaml_tree import items_of, line_of, pairs_of, text_of

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_AWAY_EXAMPLE = "{from: 2027-02-13, to: 2027-02-19}"

type Validator = Callable[[Node], Any]


def number(low: float, high: float) -> Validator:
    """Return a validator for a number in a range."""
    return _in_range(low, high, "rules.out_of_range", read_number)


def whole_number(low: int, high: int) -> Validator:
    """Return a validator for a whole number in a range."""
    return _in_range(low, high, "rules.out_of_whole_range", read_number, MultipleOf(1))


def price(low: float, high: float) -> Validator:
    """Return a validator for a number in a range, with or without a currency."""
    return _in_range(low, high, "rules.out_of_range", without_currency, read_number)


def _in_range(low: float, high: float, phrase: str, *steps: Callable[[Any], Any]) -> Validator:
    schema = All(text_of, *steps, Range(low, high))

    def validate(node: Node) -> float:
        try:
            value: float = schema(node)
        except Invalid as err:
            raise ContentError(phrase, value=text_of(node), low=low, high=high) from err
        return int_if_whole(value)

    return validate


def choice(table: str) -> Validator:
    """Return a validator for a word from a table in the languages' rules.toml."""
    return lambda node: _choose(text_of(node), keyword_meanings("rules", table))


def weekday(node: Node) -> str:
    """Return one of WEEKDAYS, from its name in any language."""
    return _choose(text_of(node), _weekday_names())


@cache
def _weekday_names() -> dict[str, str]:
    names: dict[str, str] = {}
    for language in LANGUAGES:
        for width in ("wide", "abbreviated"):
            for index, name in sorted(load_locale(language).days["format"][width].items()):
                names.setdefault(keyword(name), WEEKDAYS[index])
    return names | dict(keyword_meanings("rules", "weekdays"))


_dinner_count = whole_number(0, MAX_PLAN_DAYS)


def quota(node: Node) -> dict[str, int]:
    """Return the least and most dinners, without a `min` of 0 beside a `max`."""
    bounds = {name: _dinner_count(value) for name, value in _fields(node, "bounds", "{min: 1, max: 2}").items()}
    if not bounds:
        raise ContentError("rules.no_value")
    least, most = bounds.get("min", 0), bounds.get("max")
    if most is None:
        return {"min": least}
    if least > most:
        raise ContentError("rules.min_above_max", min=least, max=most)
    return {"min": least, "max": most} if least else {"max": most}


def product_ids(node: Node) -> dict[str, str]:
    """Return the product id for each shop."""
    products: dict[str, str] = {}
    for shop, product, line in pairs_of(node, "{picnic: s1010576}"):
        if shop.casefold() in products:
            raise ContentError("rules.duplicate", line=line, value=shop, first=line_of(node))
        products[shop.casefold()] = text_of(product)
    if not products:
        raise ContentError("rules.no_value")
    return products


def absences(node: Node) -> list[tuple[Absence, Node]]:
    """Return each absence in a list, with its item. A lone date is one day."""
    periods = [(_ends(item), item) for item in items_of(node)]
    order = infer_date_order(text_of(end) for ends, _ in periods for end in ends)
    found = []
    for ends, item in periods:
        first, last = (_date(end, order) for end in ends)
        if last < first:
            raise ContentError("rules.ends_before_start", line=line_of(item), first=first, last=last)
        found.append((Absence(first, last), item))
    return found


def _ends(item: Node) -> tuple[Node, Node]:
    if isinstance(item, ScalarNode):
        return item, item
    ends = _fields(item, "ends", _AWAY_EXAMPLE)
    if len(ends) < 2:
        raise ContentError("rules.needs_pairs", line=line_of(item), example=_AWAY_EXAMPLE)
    return ends["from"], ends["to"]


def _date(node: Node, order: DateOrder | None) -> date:
    with on_line(line_of(node)):
        return read_date(text_of(node), order)


def _fields(node: Node, table: str, example: str) -> dict[str, Node]:
    """Return a map's values under the English names of its keys."""
    fields: dict[str, Node] = {}
    for word, value, line in pairs_of(node, example):
        with on_line(line):
            name = _choose(word, keyword_meanings("rules", table))
            if name in fields:
                raise ContentError("rules.duplicate", value=word, first=line_of(fields[name]))
            fields[name] = value
    return fields


def _choose(text: str, meanings: Mapping[str, str]) -> str:
    word = keyword(text)
    if word not in meanings:
        options = ", ".join(dict.fromkeys(meanings.values()))
        raise ContentError("rules.not_a_choice", value=text, options=options, suggestion=closest(word, meanings))
    return meanings[word]


def closest(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that a misspelt one most likely means."""
    return next(iter(get_close_matches(word, known, n=1)), None)
