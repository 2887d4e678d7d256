"""Why some text is not a usable recipe."""

from ..limits import MAX_INGREDIENTS, MAX_LINE_CHARS
from ..locale import Language
from ..locale.phrases import say
from .recipe import RecipeText


class BrokenRecipeError(Exception):
    """A recipe cannot be read. Its cause is a phrase under `cookbook`."""

    def __init__(self, phrase: str, /, line: int | None = None, **values: object) -> None:
        """Name the cause, and the line where that is known."""
        super().__init__(phrase)
        self.line = line
        self._phrase = phrase
        self._values = values

    def cause(self, language: Language) -> str:
        """Return the cause as a sentence."""
        return say(language, f"cookbook.{self._phrase}", **self._values)


def check_limits(recipe: RecipeText) -> RecipeText:
    """Return the recipe, unless it is larger than any real one."""
    if len(recipe.ingredients) > MAX_INGREDIENTS:
        raise BrokenRecipeError("too_many_ingredients", limit=MAX_INGREDIENTS)
    for text in (recipe.title, *recipe.yields, *recipe.tags, *(line.text for line in recipe.ingredients)):
        if len(text) > MAX_LINE_CHARS:
            raise BrokenRecipeError("line_too_long", start=text[:30], limit=MAX_LINE_CHARS)
    return recipe
