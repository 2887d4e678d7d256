"""Other people's data in ../shared, and how tests and benchmarks read and score it."""

from collections.abc import Iterator
import gzip
import json
from math import isclose
from pathlib import Path
import re
import runpy
import time
from typing import Any

import pytest

from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.vocabulary.vocabulary import Vocabulary, load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH, language_of
from custom_components.grocery_agent.recipes.folder.folder import FolderScan, RecipeFolder
from custom_components.grocery_agent.recipes.recipe import Recipe

SHARED = Path(__file__).parents[2] / "shared"
DATA = SHARED / "data"
RECIPEMD_CASES = DATA / "formats/recipemd"
FIXTURES = SHARED / "reference/picnic-fixtures"
PICNIC_SIZE = re.compile(r'"unit_quantity(?:_text)?": ?"([^"]+)"')

type Row = dict[str, Any]

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="needs ../shared")


def read_rows(path: Path) -> list[Row]:
    """Read JSON Lines, zipped or not."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]


def score(measure: str, truths: list[Row], answers: list[Row]) -> Row | None:
    """Return the shared scorer's figures, or None where it is absent."""
    scorer = SHARED / "tools/score.py"
    return runpy.run_path(str(scorer))["score"](measure, truths, answers) if scorer.exists() else None


def read_lines(rows: list[Row], vocabulary: Vocabulary) -> tuple[list[Row], float]:
    """Return our answers, and the processor time of the pass that gave them."""
    lines = [(row["text"], language_of(row["lang"])) for row in rows]
    start = time.process_time()
    ingredients = [parse_line(text, vocabulary, language) for text, language in lines]
    seconds = time.process_time() - start
    # The scorer wants the amount as written: 2 "blikken", where the ingredient says 800 g.
    return [
        {"id": row["id"], "quantity": item.written[0], "unit": item.written[1], "name": item.name, "food": item.food}
        for row, item in zip(rows, ingredients, strict=True)
    ], seconds


def catalogues(path: Path) -> Iterator[tuple[str, list[Row]]]:
    """Yield each shop's products that state a size."""
    for file in sorted(path.glob("*.jsonl*")) if path.is_dir() else [path]:
        yield file.name.partition(".")[0], [row for row in read_rows(file) if row.get("size")]
    if path == DATA / "catalogue":
        sizes = [
            size for file in sorted(FIXTURES.glob("*.json")) for size in PICNIC_SIZE.findall(file.read_text("utf-8"))
        ]
        yield "picnic", [{"id": index, "size": size} for index, size in enumerate(sizes)]


def scan(path: Path) -> FolderScan:
    """Read a folder for the first time."""
    return RecipeFolder(path).scan(load_vocabulary(), ENGLISH)


def recipemd_results() -> dict[str, bool]:
    """Return whether each valid case gives its expected title, yields and amounts."""
    recipes = scan(RECIPEMD_CASES).recipes
    return {
        case.stem: case.stem in recipes and _as_expected(recipes[case.stem], json.loads(case.read_bytes()))
        for case in RECIPEMD_CASES.glob("*.json")
    }


def _as_expected(recipe: Recipe, expected: Row) -> bool:
    vocabulary = load_vocabulary()
    yields = [parse_line(f"{text} of it", vocabulary, ENGLISH) for text in recipe.yields]
    read = [*yields, *recipe.ingredients]
    amounts = [*expected["yields"], *_amounts(expected)]
    if recipe.title != expected["title"] or len(read) != len(amounts):
        return False
    for line, amount in zip(read, amounts, strict=True):
        factor, unit = (float(amount["factor"]), amount["unit"] or "") if amount else (0, "")
        # The cases give units as written, and we give their ids.
        our_unit = parse_line(f"1 {unit} of it", vocabulary, ENGLISH).unit
        if not isclose(line.quantity or 0, factor) or line.unit != our_unit or unit not in line.text:
            return False
    return True


def _amounts(group: Row) -> Iterator[Row | None]:
    yield from (ingredient["amount"] for ingredient in group["ingredients"])
    for subgroup in group["ingredient_groups"]:
        yield from _amounts(subgroup)
