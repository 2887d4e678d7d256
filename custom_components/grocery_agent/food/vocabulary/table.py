"""Reads the foods: their facts from data/foods.txt, and their names from each language's folder. See docs/foods.md."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ...locale import FOLDER, Language
from ..amounts.amount import Amount, BaseUnit
from .food import Aisle, Food, Form, Joins

DATA = Path(__file__).parent / "data"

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
    """One food in data/foods.txt."""

    facts: str
    aisle: Aisle
    # The facts of the `@` line above it.
    defaults: Mapping[str, Any]


def read_table(file: Path) -> Iterator[tuple[str, str]]:
    """Yield the two sides of each `key | value` line, without comments and blanks."""
    for line in file.read_text(encoding="utf-8").splitlines():
        if line and line[0] != "#":
            key, _, value = line.partition("|")
            yield key.strip(), value.strip()


def read_rows() -> Iterator[tuple[str, Row]]:
    """Yield the id and row of every food, in aisle order, and then of every group."""
    aisle, defaults = Aisle.OTHER, _UNSTATED
    for key, facts in read_table(DATA / "foods.txt"):
        if key[0] == "[":
            aisle, defaults = Aisle.OTHER if key == "[groups]" else Aisle(key[1:-1]), _UNSTATED
        elif key[0] == "@":
            defaults = _UNSTATED | dict(map(_fact, key[1:].split()))
        else:
            yield key, Row(facts, aisle, defaults)


def read_names(language: Language) -> dict[str, str]:
    """Return a language's names by food id, as written: `onion+s, brown onion`."""
    return dict(read_table(FOLDER / language / "foods.txt"))


def read_regional_names(language: Language) -> Iterator[tuple[str, str]]:
    """Yield the ids and further names that a language's regions have, such as en-IN."""
    for file in sorted(FOLDER.glob(f"{language}-*/foods.txt")):
        yield from read_table(file)


def first_name(names: str) -> tuple[str, str]:
    """Return the singular and plural of the first of a food's names."""
    name = names.partition(",")[0].strip()
    if "/" in name:
        singular, _, plural = name.partition("/")
        return singular, plural
    singular, _, ending = name.partition("+")
    return singular, singular + ending


def all_names(names: str) -> list[str]:
    """Return the singular, the plural and the rest of a food's names."""
    return list(dict.fromkeys((*first_name(names), *map(str.strip, names.split(",")[1:]))))


def number_forms(rows: Iterable[tuple[str, str]]) -> dict[str, tuple[str, str]]:
    """Return the singular and plural of the last word of each counted name, under both."""
    pairs = (first_name(names.lower()) for _, names in rows)
    ends = ((singular.rpartition(" ")[2], plural.rpartition(" ")[2]) for singular, plural in pairs)
    return {word: pair for pair in ends if pair[0] != pair[1] for word in pair}


def build_foods(rows: Mapping[str, Row], names: Mapping[Language, Mapping[str, str]]) -> dict[str, Food]:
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
            names={language: first_name(table[food_id]) for language, table in names.items()},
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
    return "keeps_days", read_days(text)


def read_days(text: str) -> int:
    """Return the days in a time such as `2w`."""
    return int(text[:-1]) * _DAYS[text[-1]]
