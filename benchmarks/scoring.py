"""What the accuracy benchmarks share: their arguments and their file of answers."""

import argparse
from collections.abc import Iterable
import json
from pathlib import Path

from tests.shared import Row


def argument_parser(description: str | None, default_input: Path) -> argparse.ArgumentParser:
    """Return a parser for `[INPUT] [--answers FILE]`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("input", nargs="?", type=Path, default=default_input)
    parser.add_argument("--answers", type=Path, help="write the answers here, as tools/score.py reads them")
    return parser


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    """Write JSON Lines."""
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
