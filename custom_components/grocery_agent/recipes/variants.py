"""Chooses one of the ways in which a recipe, or a part of it, can be made."""

from collections import defaultdict
from dataclasses import replace

from ..rules.screen import Screen
from .recipe import Recipe
from .words import word_pattern

_VARIANT = word_pattern(r"<headings.variant>\b")
# "Pesto (quick version)" is a way to make the pesto, and "Version 2: with tofu" a way to make the dish.
_OF_A_PART = word_pattern(r"((?:(?!<headings.variant>\b).)+?) *(?:[(,:–—]| - ).*<headings.variant>\b")


def with_one_variant(recipe: Recipe, screen: Screen) -> Recipe:
    """Return a recipe with the first variant that the diet and `avoid` allow."""

    def fits(group: str) -> bool:
        conflicts = (screen.line(line.food, line.text) for line in recipe.ingredients if line.group == group)
        return not any(conflict.diet or conflict.avoid for conflict in conflicts)

    others = set[str]()
    for part, groups in _variants_by_part(recipe).items():
        is_suggestion = not part and len(groups) == 1 and any(line.group != groups[0] for line in recipe.ingredients)
        others |= set(groups) if is_suggestion else set(groups) - {next(filter(fits, groups), groups[0])}
    if not others:
        return recipe
    used = tuple(line for line in recipe.ingredients if line.group not in others)
    unused = tuple(line for line in recipe.ingredients if line.group in others)
    dropped = {line.text for line in unused} - {line.text for line in used}
    return replace(
        recipe,
        ingredients=used,
        unused=unused,
        headings=tuple(heading for heading in recipe.headings if heading.rstrip(": ") not in others),
        links=tuple(link for link in recipe.links if link.text not in dropped),
    )


def _variants_by_part(recipe: Recipe) -> dict[str, list[str]]:
    """Return the groups that may take each other's place. Those for the whole dish are under ""."""
    by_part = defaultdict(list)
    for group in dict.fromkeys(line.group for line in recipe.ingredients if line.group):
        if match := _OF_A_PART().match(group):
            by_part[match[1].casefold()].append(group)
        else:
            by_part["" if _VARIANT().search(group) else group.casefold()].append(group)
    return {part: groups for part, groups in by_part.items() if any(map(_VARIANT().search, groups))}
