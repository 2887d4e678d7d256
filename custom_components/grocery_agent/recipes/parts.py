"""Gives each recipe the ingredients of the recipes that its lines link to, in the amount that it takes."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from posixpath import commonpath, dirname

from ..food.amounts.amount import Amount, BaseUnit
from ..food.amounts.measure import amount_of, convert, scale
from ..food.folding import words_of
from ..food.lines.ingredient import Ingredient
from ..food.lines.parser import parse_line
from ..food.vocabulary.vocabulary import Vocabulary
from ..limits import MAX_INGREDIENTS, MAX_NESTING
from ..locale import Language
from ..locale.phrases import say
from .links import RecipeLinks
from .reading.servings import grams_in
from .recipe import Link, Part, Recipe
from .words import word_pattern

_SERVINGS = word_pattern(r"\d <servings.people>\b")
_BATCH = word_pattern(r"\b<names.batch>\b")
_MAX_COUNTED_BATCHES = 3


def with_parts(recipes: Mapping[str, Recipe], vocabulary: Vocabulary, language: Language) -> dict[str, Recipe]:
    """Return the recipes with their parts. One that has none stays the same object."""
    parts = _Parts(recipes, vocabulary, language)
    return {key: parts.of(recipe, ()) for key, recipe in recipes.items()}


class _Parts:
    def __init__(self, recipes: Mapping[str, Recipe], vocabulary: Vocabulary, language: Language) -> None:
        self._links = RecipeLinks(recipes)
        self._vocabulary, self._language = vocabulary, language
        self._done: dict[str, Recipe] = {}

    def of(self, recipe: Recipe, users: tuple[str, ...]) -> Recipe:
        """Return a recipe with its parts. `users` are the recipes that are waiting for it."""
        if recipe.id in self._done:
            return self._done[recipe.id]
        lines, parts, gaps = list(recipe.ingredients), list[Part](), list[str]()
        for index, link, targets in self._linked_lines(recipe):
            room = MAX_INGREDIENTS - sum(len(part.ingredients) for part in parts)
            if gap := self._obstacle(targets, (*users, recipe.id)):
                if link.is_file or (targets and link in recipe.links):
                    gaps.append(self._gap(gap, recipe, link.label))
                # The name of a dish, with no amount, is nothing that a shop sells.
                if link.is_file and link.text == link.target and gap != "looping_part":
                    lines[index] = replace(lines[index], at_home=True)
            elif len((part := self.of(targets[0], (*users, recipe.id))).all_ingredients) > room:
                gaps.append(self._gap("too_many_parts", recipe, link.label))
            else:
                parts.append(self._part(index, recipe, part))
                gaps += part.gaps
        if parts or gaps:
            recipe = replace(recipe, ingredients=tuple(lines), parts=tuple(parts), gaps=tuple(dict.fromkeys(gaps)))
        self._done[recipe.id] = recipe
        return recipe

    def _linked_lines(self, recipe: Recipe) -> Iterator[tuple[int, Link, list[Recipe]]]:
        """Yield each line that stands for another recipe, with its link and the recipes that this may mean."""
        links = [(link, targets) for link, targets in self._links.of(recipe) if not link.in_steps]
        for index, line in enumerate(recipe.ingredients if links else ()):
            for link, targets in links:
                # In Obsidian, [[rice]] is still rice, though a note of that name says how to cook it.
                is_food = (
                    not link.is_file
                    and line.food
                    and any(line.food == one.food for part in targets for one in part.ingredients)
                )
                if _stands_for(line, link) and not is_food and not line.at_home:
                    yield index, link, _nearest(targets, recipe)
                    break

    def _obstacle(self, targets: list[Recipe], users: tuple[str, ...]) -> str | None:
        if len(targets) != 1:
            return "unclear_part" if targets else "missing_part"
        if targets[0].id in users:
            return "looping_part"
        return "too_many_parts" if len(users) >= MAX_NESTING else None

    def _gap(self, phrase: str, recipe: Recipe, part: str) -> str:
        return say(self._language, f"cookbook.{phrase}", title=recipe.title, part=part)

    def _part(self, index: int, recipe: Recipe, part: Recipe) -> Part:
        line = recipe.ingredients[index]
        factor = _batches(line, recipe, part, self._vocabulary)
        scaled = (scale(each, factor, part.language) for each in part.all_ingredients)
        lines = tuple(replace(each, optional=each.optional or line.optional) for each in scaled)
        return Part(line=index, recipe=part.id, title=part.title, batches=factor, ingredients=lines)


def _nearest(targets: list[Recipe], recipe: Recipe) -> list[Recipe]:
    """Return those of some recipes that share the most folders with one. Two collections may each have a pesto."""
    shared = [len(commonpath([dirname(target.id), dirname(recipe.id)])) for target in targets]
    return [target for target, folders in zip(targets, shared, strict=True) if folders == max(shared)]


def _stands_for(line: Ingredient, link: Link) -> bool:
    """Return whether a link is what a line asks for, and no aside such as "pesto (or [make it](pesto.md))"."""
    written = line.scaled_from[0] if line.scaled_from else line.text
    if link.label not in written or not (link.text in written or written in link.text):
        return False
    label, name = set(words_of(link.label)), set(words_of(line.name))
    return line.food is None or bool(label & name)


def _batches(line: Ingredient, recipe: Recipe, part: Recipe, vocabulary: Vocabulary) -> float:
    """Return how many times a part is made for a line."""
    if not (quantity := line.quantity_max or line.quantity):
        return part.times_for(recipe.servings)
    if _BATCH().search(line.text):
        return quantity
    if _SERVINGS().search(line.text):
        return part.times_for(quantity)
    food, amount = vocabulary.get(line.food), amount_of(line, vocabulary) or Amount(quantity, BaseUnit.COUNT)
    is_counted = line.unit is None or amount.unit is BaseUnit.COUNT
    for stated in part.yields if not part.servings else part.yields[1:]:
        made = amount_of(replace(parse_line(f"{stated} _", vocabulary, part.language), food=None), vocabulary)
        if made and is_counted == (made.unit is BaseUnit.COUNT):
            return (quantity if is_counted else (convert(amount, made.unit, food) or amount).quantity) / made.quantity
    if is_counted:
        # "2 pie crusts" are two batches, and "8 meatballs" are some of one.
        return quantity if line.unit is None and not part.servings and quantity <= _MAX_COUNTED_BATCHES else 1
    # Nobody makes a tenth of a dressing whose yield is a guess.
    return max(amount.quantity / (grams_in(part.all_ingredients, vocabulary) or amount.quantity), 1)
