"""Copies the starter recipes, in a country's own words."""

import os
from pathlib import Path
import re
import shutil

from ...files.text import write_atomically, write_failure
from ...food.vocabulary.table import read_table
from ...locale import FOLDER, Language


def reworded(starter: str, words: dict[str, str]) -> str:
    """Return a starter's text with these words replaced."""
    if not words:
        return starter
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))

    def replacement(match: re.Match[str]) -> str:
        word = words[match[0].lower()]
        return word[0].upper() + word[1:] if match[0][0].isupper() else word

    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", replacement, starter, flags=re.IGNORECASE)


def read_starter_words(language: Language, country: str | None) -> dict[str, str]:
    """Return what a country says instead of the starters' words, which are in lower case. Blocks."""
    file = FOLDER / f"{language}-{country}" / "starter_words.txt"
    return {word.lower(): own for word, own in read_table(file)} if file.is_file() else {}


def copy_starters(recipes_path: Path, language: Language, country: str | None = None) -> None:
    """Create the recipes folder with all the starters in it, in the country's words, unless it exists. Blocks."""
    if os.path.lexists(recipes_path):
        return
    # Filled under another name, so that a crash leaves no half-filled folder to be taken for the household's own.
    staging = recipes_path.with_name(f".{recipes_path.name}.partial")
    shutil.rmtree(staging, ignore_errors=True)
    try:
        words = read_starter_words(language, country)
        for starter in (FOLDER / language / "starters").iterdir():
            write_atomically(staging / starter.name, reworded(starter.read_text(encoding="utf-8"), words).encode())
        staging.rename(recipes_path)
    except OSError as err:
        raise write_failure(recipes_path, err) from err
    finally:
        shutil.rmtree(staging, ignore_errors=True)
