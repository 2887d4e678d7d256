"""Puts the recipes of every source together, each as this household would cook it."""

from collections.abc import Mapping

from ..food.vocabulary.vocabulary import Vocabulary
from ..locale import Language
from ..rules.screen import Screen
from .parts import with_parts
from .recipe import Recipe
from .variants import with_one_variant


def assemble(
    recipes: Mapping[str, Recipe],
    earlier: Mapping[str, Recipe],
    screen: Screen,
    vocabulary: Vocabulary,
    language: Language,
) -> Mapping[str, Recipe]:
    """Return the recipes with their variants chosen and their parts. What equals the earlier one is that object."""
    chosen = {key: with_one_variant(recipe, screen) for key, recipe in recipes.items()}
    whole = with_parts(chosen, vocabulary, language)
    kept = {
        key: earlier[key] if recipe is not recipes[key] and earlier.get(key) == recipe else recipe
        for key, recipe in whole.items()
    }
    is_same = len(kept) == len(earlier) and all(earlier.get(key) is recipe for key, recipe in kept.items())
    return earlier if is_same else kept
