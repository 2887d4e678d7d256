"""Chooses one of the ways in which a recipe can be made."""

from dataclasses import replace

from ..rules.screen import Screen
from .recipe import Recipe
from .words import word_pattern

_VARIANT = word_pattern(r"<headings.variant>\b")


def with_one_variant(recipe: Recipe, screen: Screen) -> Recipe:
    """Return a recipe with the first variant that the diet and `avoid` allow. A single one is only a suggestion."""
    groups = [
        group
        for group in dict.fromkeys(line.group for line in recipe.ingredients)
        if group and _VARIANT().search(group)
    ]
    if not groups:
        return recipe

    def fits(group: str) -> bool:
        conflicts = (screen.line(line.food, line.text) for line in recipe.ingredients if line.group == group)
        return not any(conflict.diet or conflict.avoid for conflict in conflicts)

    is_suggestion = len(groups) == 1 and any(line.group != groups[0] for line in recipe.ingredients)
    others = set(groups) - {None if is_suggestion else next(filter(fits, groups), groups[0])}
    return replace(
        recipe,
        ingredients=tuple(line for line in recipe.ingredients if line.group not in others),
        unused=tuple(line for line in recipe.ingredients if line.group in others),
        headings=tuple(heading for heading in recipe.headings if heading.rstrip(": ") not in others),
    )
