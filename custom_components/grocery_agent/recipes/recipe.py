"""A recipe, wherever it came from, and a dinner: a recipe on a date."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from ..food.lines.ingredient import Ingredient
from ..limits import MAX_INGREDIENTS, MAX_LINE_CHARS
from ..locale import ENGLISH, Language
from ..locale.phrases import say


@dataclass(frozen=True, slots=True)
class Link:
    """A recipe's reference to what may be another recipe."""

    # A path without its ending, or a name.
    target: str
    label: str
    # The line or step that holds the link.
    text: str
    in_steps: bool = False
    # Whether it surely means a recipe. Notes in Obsidian link to any word.
    is_file: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Part:
    """Another recipe that one of the lines stands for."""

    # The line's index.
    line: int
    recipe: str
    title: str
    # How many times it is made, and its ingredients for that.
    batches: float
    ingredients: tuple[Ingredient, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """A dish and how to cook it."""

    # A file's path without its ending, or `<source>:<id there>`.
    id: str
    title: str
    ingredients: tuple[Ingredient, ...]
    steps: tuple[str, ...] = ()
    # The rest of the ingredient section, which is screened but not bought.
    headings: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    parts: tuple[Part, ...] = ()
    # The lines of the variants that are not cooked.
    unused: tuple[Ingredient, ...] = ()
    # Why a part cannot be bought for, in the household's language.
    gaps: tuple[str, ...] = ()
    servings: float | None = None
    # How many it feeds, where that is plainly more than it states.
    feeds: float | None = None
    # As stated, such as "12 muffins". Only a number of people is also in `servings`.
    yields: tuple[str, ...] = ()
    dinner: bool = True
    tags: frozenset[str] = frozenset()
    cuisine: str | None = None
    minutes: int | None = None
    description: str | None = None
    # An http(s) address, or a picture's path in the recipes folder.
    image: str | None = None
    source: str | None = None
    language: Language = ENGLISH

    @property
    def all_ingredients(self) -> tuple[Ingredient, ...]:
        """Return the lines, with a part's ingredients in the place of its own."""
        if not self.parts:
            return self.ingredients
        parts = {part.line: part.ingredients for part in self.parts}
        return tuple(each for index, line in enumerate(self.ingredients) for each in parts.get(index, (line,)))

    def times_for(self, servings: float | None) -> float:
        """Return how many times it is made. One that states no servings is made as written."""
        return servings / (self.feeds or self.servings) if servings and self.servings else 1


class LinePosition(StrEnum):
    """Where a line is in its file. Outside the list, only its words can tell whether it is an ingredient."""

    LIST = "list"
    # In the ingredient section, with no bullet or number.
    LOOSE = "loose"
    # Straight under a bullet, whose text it may continue.
    UNDER_ITEM = "under item"


@dataclass(frozen=True, slots=True)
class IngredientText:
    """An ingredient line that has not been parsed yet."""

    text: str
    group: str | None = None
    # The start of the text that the format marks as the amount; empty where it could have marked one and did not.
    amount: str | None = None
    # The format leaves no doubt that it has no amount, whatever it starts with.
    is_name: bool = False
    # For the lines of another recipe, of which this one takes more or less than the whole.
    factor: float = 1
    # A shop expects it to be at home: it counts for diets, and is not bought.
    at_home: bool = False
    position: LinePosition = LinePosition.LIST


@dataclass(frozen=True, slots=True, kw_only=True)
class RecipeText:
    """A recipe as its source states it, before its lines are parsed."""

    id: str
    title: str
    ingredients: tuple[IngredientText, ...]
    steps: tuple[str, ...] = ()
    # What may be ingredients in the file's other lists, which may also just repeat the first.
    further: tuple[IngredientText, ...] = ()
    headings: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    # Such as "4", "serves 4-6" or "1 loaf".
    yields: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    cuisine: str | None = None
    minutes: int | None = None
    description: str | None = None
    image: str | None = None
    source: str | None = None
    # Detected when None.
    language: Language | None = None
    # Whatever tells a source that its recipe has changed, or an import that it has this one.
    revision: str | None = None
    # Only written to a file, never read from one.
    notes: tuple[str, ...] = ()


class BrokenRecipeError(Exception):
    """A recipe cannot be read. Its cause is a phrase under `cookbook`."""

    def __init__(self, phrase: str, /, line: int | None = None, **values: object) -> None:
        """Name the cause, and the line where that is known."""
        super().__init__(phrase)
        self.line = line
        self.phrase = phrase
        self._values = values

    @property
    def holds_no_recipe(self) -> bool:
        """Return whether the text may well be about something else."""
        return self.phrase in ("empty", "no_ingredients")

    def cause(self, language: Language) -> str:
        """Return the cause as a sentence."""
        return say(language, f"cookbook.{self.phrase}", **self._values)


def check_limits(recipe: RecipeText) -> RecipeText:
    """Return the recipe, or raise BrokenRecipeError if it is past a limit."""
    if len(recipe.ingredients) > MAX_INGREDIENTS:
        raise BrokenRecipeError("too_many_ingredients", limit=MAX_INGREDIENTS)
    for text in (recipe.title, *recipe.yields, *recipe.tags, *(line.text for line in recipe.ingredients)):
        if len(text) > MAX_LINE_CHARS:
            raise BrokenRecipeError("line_too_long", start=text[:30], limit=MAX_LINE_CHARS)
    return recipe


class Origin(StrEnum):
    """How a dinner got onto the menu."""

    AGENT = "agent"
    PICK = "pick"
    REQUEST = "request"


@dataclass(frozen=True, slots=True, kw_only=True)
class Dinner:
    """A recipe on a date."""

    date: date
    recipe: str
    title: str
    servings: float
    reason: str
    origin: Origin = Origin.AGENT
    # A person chose its servings or its date, so a revision leaves that alone.
    own_servings: bool = False
    own_date: bool = False
