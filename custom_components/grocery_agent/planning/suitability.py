"""The rules that never bend: the diet, and what the household avoids."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ..const import Language
from ..food.diet import avoided, breaks_diet
from ..food.ingredient import Ingredient
from ..food.recipe import Recipe
from ..food.vocabulary import Vocabulary
from ..phrases import say
from .rules import Rules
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
    obstacle = find_obstacle(recipe, lines, rules, vocabulary)
    return obstacle.describe(recipe.title, rules, language) if obstacle else None


def find_obstacle(recipe: Recipe, lines: Sequence[Ingredient], rules: Rules, vocabulary: Vocabulary) -> Obstacle | None:
    """Return the first thing against a recipe, given its lines after substitutions."""
    for line in lines:
        if breaks_diet(line.food, line.text, rules.diet, vocabulary):
            return Obstacle(Ground.DIET, line.name)
    if not rules.avoid:
        return None
    for line in lines:
        if avoided(line.food, line.text, rules.avoid, vocabulary):
            return Obstacle(Ground.AVOID, line.name)
    # A food is judged by the lines alone, where it may have been substituted. A word such as "spicy" is a tag.
    for tag in sorted(rules.avoid & recipe.tags):
        if vocabulary.avoidable(tag, recipe.language) is None:
            return Obstacle(Ground.AVOID, tag)
    return next((Obstacle(Ground.UNPLACED, line.name) for line in lines if line.food is None), None)
