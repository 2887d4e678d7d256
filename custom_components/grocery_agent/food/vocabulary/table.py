"""Reads the data files, whose rows are `English | Dutch | German | facts | Hindi`. See docs/foods.md."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ...locale import ENGLISH, Language
from ..amounts.amount import Amount, BaseUnit
from .food import Aisle, Food, Form, Joins

DATA = Path(__file__).parent / "data"
COLUMNS = tuple(map(Language, ("en", "nl", "de")))

_DAYS = {"d": 1, "w": 7, "m": 30, "y": 365}
_UNSTATED: dict[str, Any] = {
    "form": Form.PLAIN,
    "joins": Joins.CLOSED,
    "keeps_days": 365,
    "season": frozenset(),
    "piece_grams": None,
    "grams_per_ml": None,
    "usual_pack": None,
}


@dataclass(slots=True)
class Row:
    """One line of a data file."""

    # Per language, the names as written: `onion+s, brown onion`.
    names: Mapping[Language, str]
    facts: str
    hindi: str
    aisle: Aisle
    # The facts of the `@` line above it.
    defaults: Mapping[str, Any]


def data_lines(name: str) -> Iterator[str]:
    """Yield a data file's lines, without comments and blanks."""
    lines = (DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return (line for line in lines if line and line[0] != "#")


def read_rows() -> Iterator[tuple[str, Row]]:
    """Yield the id and row of every food, in aisle order, and then of every group."""
    for file, aisle in (*((aisle.value, aisle) for aisle in Aisle), ("groups", Aisle.OTHER)):
        defaults = _UNSTATED
        for line in data_lines(file):
            if line[0] == "@":
                defaults = _UNSTATED | dict(map(_fact, line[1:].split()))
                continue
            english, dutch, german, facts, hindi, *_ = f"{line}||".split("|")
            names = {ENGLISH: english, Language("nl"): dutch, Language("de"): german}
            yield first_name(english)[0].lower(), Row(names, facts, hindi, aisle, defaults)


def first_name(names: str) -> tuple[str, str]:
    """Return the singular and plural of the first name in a column."""
    name = names.partition(",")[0].strip()
    if "/" in name:
        singular, _, plural = name.partition("/")
        return singular, plural
    singular, _, ending = name.partition("+")
    return singular, singular + ending


def all_names(names: str) -> list[str]:
    """Return the singular, the plural and the other names in a column."""
    return list(dict.fromkeys((*first_name(names), *map(str.strip, names.split(",")[1:]))))


def build_foods(rows: Mapping[str, Row]) -> dict[str, Food]:
    """Return the foods, each with what it inherits from its broader food and its ingredients."""
    foods: dict[str, Food] = {}

    def build(food_id: str) -> Food:
        if food := foods.get(food_id):
            return food
        row = rows[food_id]
        broader = None
        contains = {food_id}
        fields = dict(row.defaults)
        for fact in row.facts.split():
            if fact[0] not in "<+-":
                name, value = _fact(fact)
                fields[name] = value
            elif fact[0] == "-":
                contains.remove(fact[1:].replace("_", " "))
            else:
                other = build(fact[1:].replace("_", " "))
                contains |= other.contains
                if fact[0] == "<":
                    broader = other.id
                    if rows[broader].defaults is row.defaults:
                        fields = {name: getattr(other, name) for name in fields}
        food = foods[food_id] = Food(
            id=food_id,
            names={language: first_name(names) for language, names in row.names.items()},
            aisle=row.aisle,
            broader=broader,
            contains=frozenset(contains),
            **fields,
        )
        return food

    return {food_id: build(food_id) for food_id in rows}


@cache
def _fact(text: str) -> tuple[str, Any]:
    """Return the field of a food that a fact sets, and its value."""
    name, _, value = text.partition("=")
    if name == "season":
        first, last = map(int, value.split("-"))
        return name, frozenset((first + step - 1) % 12 + 1 for step in range((last - first) % 12 + 1))
    if name == "pack":
        number = value.rstrip("gml")
        return "usual_pack", Amount(float(number), BaseUnit(value.removeprefix(number) or BaseUnit.COUNT))
    if text.isalpha():
        return ("form", Form(text)) if text in Form else ("joins", Joins(text))
    if text.endswith("g/ml"):
        return "grams_per_ml", float(text.removesuffix("g/ml"))
    if text.endswith("g"):
        return "piece_grams", float(text[:-1])
    return "keeps_days", int(text[:-1]) * _DAYS[text[-1]]
