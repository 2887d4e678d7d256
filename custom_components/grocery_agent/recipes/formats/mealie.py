"""Mealie's recipes: from Home Assistant's integration, from its API or an export, and from a backup."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
import re
from statistics import fmean
from typing import Any
from uuid import UUID

from ...limits import MAX_INGREDIENTS
from ..markdown.facts import Fact
from ..markdown.inline import plain
from ..recipe import IngredientText, Link, RecipeText
from .fields import Json, Record, clean, listed, recipe_from, stars_of

_CAPITALS = re.compile(r"(?<=[a-z])(?=[A-Z])")
# The keys of an export, as the integration calls them.
_RENAMED = {
    "recipe_ingredient": "ingredients",
    "recipe_instructions": "instructions",
    "recipe_category": "categories",
    "org_url": "original_url",
}
_PHOTOS = ("images/min-original.webp", "images/original.webp")


def read_mealie(data: Json) -> Record:
    """Return a recipe of an export."""
    return Record(
        recipe=mealie_recipe(data),
        key=clean(data.get("slug")),
        stars=stars_of(data.get("rating")),
        photo_paths=(*_PHOTOS, "original.webp"),
    )


def mealie_recipe(data: Json) -> RecipeText:
    """Return what a recipe states, or raise BrokenRecipeError."""
    recipe = _renamed(data)
    made = f"{clean(recipe.get('recipe_yield_quantity'))} {clean(recipe.get('recipe_yield'))}"
    labels = (*listed(recipe.get("categories")), *listed(recipe.get("tags")))
    facts = {
        Fact.TITLE: plain(clean(recipe["name"])),
        Fact.SERVINGS: recipe.get("recipe_servings"),
        Fact.YIELD: made,
        Fact.TAGS: [_field(label, "name") for label in labels],
        Fact.TIME: _time(recipe, "total"),
        Fact.PREP_TIME: _time(recipe, "prep"),
        Fact.COOK_TIME: _time(recipe, "perform") or _time(recipe, "cook"),
        Fact.DESCRIPTION: plain(clean(recipe.get("description"))),
        Fact.SOURCE: recipe.get("original_url"),
    }
    lines = list(islice(_lines(recipe), MAX_INGREDIENTS + 1))
    parts = (line for line in listed(recipe.get("ingredients")) if isinstance(line, dict) and line.get("part"))
    links = (Link(line["part"], line["part"], plain(_line(line)), is_file=True) for line in parts)
    return recipe_from(facts, lines, _texts(recipe.get("instructions")), _texts(recipe.get("notes")), links)


def backup_recipes(tables: Json) -> Iterator[Json]:
    """Yield the recipes in a backup's tables, each joined as the API would give it."""
    by_id = {
        name: {row["id"]: row for row in listed(tables.get(name))}
        for name in ("recipes", "ingredient_units", "ingredient_foods", "tags", "categories")
    }
    rows: defaultdict[tuple[str, str], list[Json]] = defaultdict(list)
    for name, table in tables.items():
        for row in listed(table):
            if isinstance(row, dict) and "recipe_id" in row:
                rows[name, row["recipe_id"]].append(row)

    def line(row: Json) -> Json:
        part = by_id["recipes"].get(row.get("referenced_recipe_id"))
        food = part or by_id["ingredient_foods"].get(row.get("food_id"))
        return {
            **row,
            "unit": by_id["ingredient_units"].get(row.get("unit_id")),
            "food": food,
            "part": part and part["name"],
        }

    def in_order(name: str, key: str) -> list[Json]:
        return sorted(rows[name, key], key=lambda row: row.get("position") or 0)

    for key, recipe in by_id["recipes"].items():
        stars = [row["rating"] for row in rows["users_to_recipes", key] if row.get("rating")]
        yield {
            **recipe,
            "recipe_ingredient": [line(row) for row in in_order("recipes_ingredients", key)],
            "recipe_instructions": in_order("recipe_instructions", key),
            "tags": [by_id["tags"].get(row["tag_id"]) for row in rows["recipes_to_tags", key]],
            "categories": [by_id["categories"].get(row["category_id"]) for row in rows["recipes_to_categories", key]],
            "notes": rows["notes", key],
            "rating": fmean(stars) if stars else recipe.get("rating"),
        }


def read_backup_recipe(data: Json) -> Record:
    """Return a recipe of a backup, which keeps its picture in a folder named by its id."""
    folder = f"data/recipes/{UUID(data['id'])}"
    return replace(read_mealie(data), photo_paths=tuple(f"{folder}/{photo}" for photo in _PHOTOS))


def _renamed(data: Json) -> dict[str, Any]:
    keys = (_CAPITALS.sub("_", key).lower() for key in data)
    return {_RENAMED.get(key, key): value for key, value in zip(keys, data.values(), strict=True)}


def _field(value: object, key: str) -> str:
    """Return a field of an object, which Mealie wrote as bare text before version 1."""
    text = clean(value.get(key) if isinstance(value, dict) else value)
    # The integration turns a null into this word.
    return "" if text == "None" else text


def _time(recipe: Json, kind: str) -> object:
    return (recipe.get(f"{kind}_time_seconds") or 0) // 60 or recipe.get(f"{kind}_time")


def _texts(entries: object) -> list[str]:
    """Return steps or notes, each led by its title."""
    texts = (
        (_field(each, "title") if isinstance(each, dict) else "", plain(_field(each, "text")))
        for each in listed(entries)
    )
    return [f"{title}: {text}" if title else text for title, text in texts if text]


def _lines(recipe: Json, group: str | None = None, factor: float = 1) -> Iterator[IngredientText]:
    for entry in listed(recipe.get("ingredients")):
        line = _renamed(entry) if isinstance(entry, dict) else {"note": entry}
        # A title opens a section, which lasts until the next one.
        group = _field(line, "title") or group
        if part := line.get("referenced_recipe"):
            yield from _lines(_renamed(part), part["name"], factor * (line.get("quantity") or 1))
        elif text := plain(_line(line)):
            yield IngredientText(text, group, factor=factor)


def _line(line: Json) -> str:
    """Return a line as a person would write it; Mealie's own `display` runs the note into the name."""
    quantity, unit, food = line.get("quantity"), _field(line.get("unit"), "name"), _field(line.get("food"), "name")
    # A line that was never parsed is all note, and may carry a quantity of 1 that nobody typed.
    amount = f"{clean(quantity)} {unit}" if quantity and (food or unit or quantity != 1) else ""
    return f"{amount} {', '.join(filter(None, (food, _field(line, 'note'))))}"
