"""Makes a recipe of the fields of another app's record, whatever their types."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
import re
from typing import Any

from ...food.amounts.numerals import write_decimal
from ..markdown.facts import Fact, is_no_amount
from ..markdown.stated import Facts, stated_recipe
from ..recipe import BrokenRecipeError, IngredientText, Link, RecipeText, check_limits

type Json = Mapping[str, Any]

_MARKER = re.compile(r"^(?:[-*•▢]|\d{1,3}[.)])\s+")
_BULLET = re.compile(r"^[-*•▢]\s+")
_HEADING = re.compile(r"#(?!\d)")
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u00ad\u200b\ufeff]")
_BEST = 5


@dataclass(frozen=True, kw_only=True)
class Record:
    """A recipe as an app exports it."""

    recipe: RecipeText
    # What the app knows it by.
    key: str = ""
    stars: int | None = None
    # A picture in Base64, or the paths at which it may lie, as seen from the record's file.
    photo: str = ""
    photo_paths: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        """Raise BrokenRecipeError for a recipe that the folder would not read."""
        if not self.recipe.ingredients:
            raise BrokenRecipeError("nothing_listed", title=self.recipe.title or self.recipe.source or "?")


def clean(value: object) -> str:
    """Return a value as one line, without the characters that a text file cannot hold. Zero is nothing."""
    if isinstance(value, int | float):
        return write_decimal(value, ".") if value > 0 else ""
    return _NOT_TEXT.sub("", " ".join(str(value or "").split())).strip()


def listed(value: object) -> list[Any]:
    """Return a value that may be one thing or several as a list."""
    return [each for each in (value if isinstance(value, list) else [value]) if each]


def lines_in(value: object) -> list[str]:
    """Return the lines of one or more texts."""
    return [line for text in listed(value) for raw in str(text).splitlines() if (line := clean(raw))]


def ingredients_in(value: object) -> list[IngredientText]:
    """Return an ingredient for each line."""
    return [IngredientText(_BULLET.sub("", line)) for line in lines_in(value)]


def steps_in(value: object, title: object = None) -> list[str]:
    """Return a step for each line, without its number. A title, or a line that is a heading, leads the next step."""
    steps, lead = list[str](), clean(title).rstrip(":")
    for line in lines_in(value):
        if _HEADING.match(line):
            steps += filter(None, [lead])
            lead = line.strip("#: ")
        else:
            steps.append(f"{lead}: {_MARKER.sub('', line)}" if lead else _MARKER.sub("", line))
            lead = ""
    return steps


def stars_of(value: object) -> int | None:
    """Return a rating from 1 to 5. Apps write none as zero."""
    try:
        stars = int(float(clean(value)) + 0.5)
    except ValueError, OverflowError:
        return None
    return stars if 1 <= stars <= _BEST else None


def recipe_from(
    stated: Mapping[Fact, object],
    ingredients: Iterable[IngredientText],
    steps: Iterable[str],
    notes: object = None,
    links: Iterable[Link] = (),
) -> RecipeText:
    """Return a recipe that has no id yet, or raise BrokenRecipeError."""
    facts: Facts = defaultdict(list)
    for fact, value in stated.items():
        facts[fact] += (text for text in map(clean, listed(value)) if text and not is_no_amount(fact, text))
    recipe = replace(
        stated_recipe("", facts),
        ingredients=tuple(ingredients),
        steps=tuple(steps),
        notes=tuple(lines_in(notes)),
        links=tuple(links),
    )
    return check_limits(recipe)
