"""Finds the recipes that a recipe links to."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
import posixpath

from slugify import slugify

from ..food.folding import words_of
from ..food.vocabulary.phrase import is_vague
from .recipe import Link, Recipe


class RecipeLinks:
    """The links between the recipes of one cookbook."""

    def __init__(self, recipes: Mapping[str, Recipe]) -> None:
        """Take the recipes by id."""
        self._recipes = recipes

    def of(self, recipe: Recipe) -> Iterator[tuple[Link, list[Recipe]]]:
        """Yield each link with the recipes that it may mean. A vague line that names a recipe is a link too."""
        for link in recipe.links:
            yield link, self._find(link.target, recipe)
        for line in recipe.ingredients:
            if is_vague(line.food) and (parts := self._named(line.name, recipe)):
                yield Link(line.name, line.name, line.text), parts

    def reached_from(self, recipe: Recipe) -> tuple[Recipe, ...]:
        """Return every recipe that this one leads to, each once."""
        reached, waiting = {recipe.id: recipe}, [recipe]
        while waiting:
            for _, parts in self.of(waiting.pop()):
                waiting += [reached.setdefault(part.id, part) for part in parts if part.id not in reached]
        return tuple(reached.values())[1:]

    def _find(self, target: str, recipe: Recipe) -> list[Recipe]:
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(recipe.id), target))
        if part := self._recipes.get(beside) or self._recipes.get(target.strip("/")):
            return [part]
        name = _file_name(target)
        # An import spells the names of files in ASCII.
        return self._named(name, recipe) or self._named(target, recipe) or self._named(slugify(name), recipe)

    def _named(self, name: str, recipe: Recipe) -> list[Recipe]:
        return [part for part in self._by_name.get(_key(name), ()) if part is not recipe]

    @cached_property
    def _by_name(self) -> Mapping[str, list[Recipe]]:
        by_name = defaultdict(list)
        for recipe in self._recipes.values():
            for key in {_key(recipe.title), _key(_file_name(recipe.id))} - {""}:
                by_name[key].append(recipe)
        return by_name


def _file_name(path: str) -> str:
    return posixpath.basename(path.rstrip("/").removesuffix("/index"))


def _key(name: str) -> str:
    return "".join(words_of(name))
