"""Copies the starter recipes for a new household."""

import os
from pathlib import Path
import shutil

from ...files.text import write_atomically, write_failure
from ...locale import FOLDER, Language


def copy_starters(recipes_path: Path, language: Language) -> None:
    """Create the recipes folder with all the starters in it, unless it exists. Blocks."""
    if os.path.lexists(recipes_path):
        return
    # Filled under another name, so that a crash leaves no half-filled folder to be taken for the household's own.
    staging = recipes_path.with_name(f".{recipes_path.name}.partial")
    shutil.rmtree(staging, ignore_errors=True)
    try:
        for starter in (FOLDER / language / "starters").iterdir():
            write_atomically(staging / starter.name, starter.read_bytes())
        staging.rename(recipes_path)
    except OSError as err:
        raise write_failure(recipes_path, err) from err
    finally:
        shutil.rmtree(staging, ignore_errors=True)
