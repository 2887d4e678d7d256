"""Reads the shared recipes. Only here is the agent's parser used, for each line's food and amount."""

from pathlib import Path
import re

from custom_components.grocery_agent.food.amounts.amount import BaseUnit
from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import Language, language_of
from tests.shared import DATA, Row, read_rows

from .dinners import Ingredient, Recipe
from .products import ALWAYS_THERE, load_products

_USUAL_SERVINGS = 4


def load_recipes(language: str) -> list[Recipe]:
    """Return a language's dinners."""
    rows = {row["id"]: row for row in read_rows(DATA / f"recipes/{language}.jsonl")}
    chosen = (line.partition(" ") for line in Path(__file__).with_name("dinners.txt").read_text("utf-8").splitlines())
    ids = [id_ for tag, _, id_ in chosen if tag == language]
    known = ALWAYS_THERE.union(load_products("NL", 0))
    return [_recipe(f"dinner-{place}", rows[id_], known) for place, id_ in enumerate(ids)]


def _recipe(id_: str, row: Row, known: frozenset[str]) -> Recipe:
    ingredients = tuple(filter(None, (_ingredient(text, language_of(row["lang"])) for text in row["lines"])))
    for line in ingredients:
        if line.food not in known:
            raise SystemExit(f"products.txt lacks {line.food!r}, the food of {line.text!r}.")
    servings = re.match(r"\d+", row["yields"] or "")
    return Recipe(id_, row["title"], int(servings[0]) if servings else _USUAL_SERVINGS, ingredients)


def _ingredient(text: str, language: Language) -> Ingredient | None:
    """Read a line. One that names no food, or several, cannot be judged, so the agent is not shown it either."""
    vocabulary = load_vocabulary()
    line = parse_line(text, vocabulary, language)
    listed = {parse_line(part, vocabulary, language).food for part in text.split(",")} - {None}
    if line.food is None or text.startswith("Optional:") or (not line.quantity and len(listed) > 1):
        return None
    quantity, unit = line.quantity, line.unit or "piece"
    if line.equivalent and line.equivalent.unit is BaseUnit.GRAM:
        quantity, unit = line.equivalent.quantity, "g"
    return Ingredient(text, line.name, line.food, quantity, unit, line.optional)
