"""What the accuracy benchmarks share: their arguments, their files and the scorer in ../shared."""

import argparse
from collections.abc import Iterable
import gzip
import json
from pathlib import Path
import runpy
from typing import Any

SHARED = Path(__file__).parents[2] / "shared"
DATA = SHARED / "data"

type Row = dict[str, Any]


def argument_parser(description: str | None, default_input: Path) -> argparse.ArgumentParser:
    """Return a parser for `[INPUT] [--answers FILE]`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("input", nargs="?", type=Path, default=default_input)
    parser.add_argument("--answers", type=Path, help="write the answers here, as tools/score.py reads them")
    return parser


def read_rows(path: Path) -> list[Row]:
    """Read JSON Lines, zipped or not."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    """Write JSON Lines."""
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")


def score(measure: str, truths: list[Row], answers: list[Row]) -> Row | None:
    """Return the shared scorer's figures, or None where it is absent."""
    scorer = SHARED / "tools/score.py"
    return runpy.run_path(str(scorer))["score"](measure, truths, answers) if scorer.exists() else None
