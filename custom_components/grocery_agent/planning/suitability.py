"""The rules that never bend: the diet, and what the household avoids."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, partial

from ..const import Language
from ..food.diet import avoided, breaks_diet
from ..food.ingredient import Ingredient
from ..food.recipe import Recipe
from ..food.vocabulary import Vocabulary
from ..phrases import say
from .rules import Rules
from .styles import has_label
from .substitutions import Substitutions


class Ground(StrEnum):
    """Why a recipe may not be chosen."""

    DIET = "diet"
    AVOID = "avoid"
    # A line of unknown food could be anything, so it cannot be cleared of what is avoided.
    UNPLACED = "unplaced"


@dataclass(frozen=True, slots=True)
class Obstacle:
    """What stands in a recipe's way, and the recipe's own word for it."""

    ground: Ground
    word: str

    def describe(self, title: str, rules: Rules, language: Language) -> str:
        """Return it as a sentence."""
        diet = say(language, f"suitability.{rules.diet}")
        return say(language, f"suitability.{self.ground}", title=title, word=self.word, diet=diet)


def objection(recipe: Recipe, rules: Rules, vocabulary: Vocabulary, language: Language) -> str | None:
    """Return a sentence when the diet or what is avoided forbids a recipe."""
    lines = [line for line, _ in Substitutions(rules.substitutions, vocabulary).apply(recipe.ingredients)]
    obstacle = Screen(rules, vocabulary).obstacle(recipe, lines)
    return obstacle.describe(recipe.title, rules, language) if obstacle else None


class Screen:
    """Checks many recipes, and each line that they share only once."""

    def __init__(self, rules: Rules, vocabulary: Vocabulary) -> None:
        """Take the rules to check by."""
        self._avoid = rules.avoid
        self._vocabulary = vocabulary
        self._breaks_diet = cache(partial(breaks_diet, diet=rules.diet, vocabulary=vocabulary))
        self._avoided = cache(partial(avoided, avoid=rules.avoid, vocabulary=vocabulary))

    def obstacle(self, recipe: Recipe, lines: Sequence[Ingredient]) -> Obstacle | None:
        """Return the first thing against a recipe, given its lines after substitutions."""
        # The foods alone settle most recipes that break the diet, and reading a line's text costs far more.
        for with_text in (False, True):
            for line in lines:
                if self._breaks_diet(line.food, line.text if with_text else ""):
                    return Obstacle(Ground.DIET, line.text if with_text else line.name)
        if not self._avoid:
            return None
        for line in lines:
            if self._avoided(line.food, line.text):
                return Obstacle(Ground.AVOID, line.name if self._avoided(line.food, line.name) else line.text)
        # A food is judged by the lines alone, where it may have been substituted. A word such as "spicy" is a tag.
        for word in sorted(self._avoid):
            if has_label(recipe, word) and self._vocabulary.avoidable(word, recipe.language) is None:
                return Obstacle(Ground.AVOID, word)
        unplaced = (line for line in lines if line.food is None and not line.equipment)
        return next((Obstacle(Ground.UNPLACED, line.name or line.text) for line in unplaced), None)
