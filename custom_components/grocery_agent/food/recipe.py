"""A recipe, wherever it came from."""

from dataclasses import dataclass

from ..const import Language
from .ingredient import Ingredient


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """A dish and how to cook it."""

    # A file's path without its ending, or `<source>:<id there>`.
    id: str
    title: str
    ingredients: tuple[Ingredient, ...]
    steps: tuple[str, ...] = ()
    servings: float | None = None
    dinner: bool = True
    tags: frozenset[str] = frozenset()
    cuisine: str | None = None
    minutes: int | None = None
    description: str | None = None
    image: str | None = None
    source: str | None = None
    language: Language = Language.EN
