"""Finds the foods that a recipe's title, remarks and steps name and its ingredient lines do not.

Most foods in them are the lines again, under a shorter name, or the dish that comes of them. Only the rest counts.
"""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from ...food.diets.allergens import named_entry
from ...food.diets.contents import Contents, with_members, without_kinds
from ...food.folding import words_of
from ...food.lines.ingredient import Ingredient
from ...food.vocabulary.food import Aisle, Food, Joins
from ...food.vocabulary.inflection import GRAMMAR
from ...food.vocabulary.kinds import GOODS
from ...food.vocabulary.phrase import Clause, described
from ...food.vocabulary.vocabulary import Vocabulary
from ...food.vocabulary.words import Role
from ..recipe import Recipe
from .sentences import Passage, names_in, passages_of

# Food ids that name what a recipe makes. Its own lines say what is in them.
_MADE = frozenset(
    {"soup", "stew", "curry", "salad", "dough", "dressing", "vinaigrette", "gravy", "caramel", "icing", "cake", "pie"}
    | {"pancake", "waffle", "muffin", "brownie", "burger", "meatball", "mince", "sandwich", "pizza", "pudding"}
    | {"quiche", "dumpling", "stuffing", "ready meal", "ragout", "bolognese sauce", "snack", "savoury snack", "sweets"}
    | {"cocktail", "vegetarian burger", "potato salad", "coleslaw"}
)
# These too, if a flour is listed. Otherwise they are bought.
_MADE_OF_FLOUR = frozenset({"pizza dough", "shortcrust pastry", "béchamel", "roux"})
# In a title these only share a name with the dish: Curry is the powder too. In a step they count.
_NAMESAKES = frozenset({"curry powder", "soup vegetables", "fried onions"})


class Certainty(Enum):
    """How surely a food that the text names ends up on the plate."""

    COOKED = auto()
    SUGGESTED = auto()
    # It may be another name for an ingredient, or something that the recipe makes.
    UNSURE = auto()


@dataclass(frozen=True, slots=True)
class UnlistedFood:
    """A food that the text names and the lines do not."""

    name: str
    contents: Contents
    certainty: Certainty


class ProseReader:
    """Reads one recipe's texts in their order, since a later one may speak of what an earlier one made."""

    def __init__(self, recipe: Recipe, vocabulary: Vocabulary, sought: Set[str]) -> None:
        """Look only for foods that hold one of the sought ids."""
        self._recipe, self._vocabulary, self._sought = recipe, vocabulary, sought
        self._listed = [(line, food) for line in recipe.ingredients if (food := vocabulary.get(line.food))]
        # The ids of foods, and the contents of clues, that have been accounted for.
        self._known: set[object] = set()

    def passages(self, text: str) -> Sequence[Passage]:
        """Return a text's passages. A title or a step need not be in the language of the lines."""
        lexicon = self._vocabulary.likeliest_lexicon(words_of(text))
        return passages_of(text, lexicon.language if lexicon else self._recipe.language)

    def heading(self, text: str) -> Iterator[UnlistedFood]:
        """Yield the unlisted foods in a title or heading. A word such as "vegan" applies to all of them."""
        names = [name for passage in self.passages(text) for name in names_in(passage, self._vocabulary, is_title=True)]
        kinds = [word for name in names for word in name.words if word.role is Role.KIND]
        for name in names:
            name.words += kinds
            self._known.update(tuple(clue.holds) for clue in name.clues)
            for food, contents in self._foods(name):
                if food.id in _NAMESAKES:
                    continue
                if certainty := self._certainty(food, contents, dish=name):
                    yield UnlistedFood(food.names[self._recipe.language][1], contents, certainty)
                self._known.add(food.id)

    def text(self, text: str) -> Iterator[UnlistedFood]:
        """Yield the unlisted foods in a step or a remark."""
        for passage in self.passages(text):
            names = list(names_in(passage, self._vocabulary))
            for name in names:
                yield from self._clues(name)
                for food, contents in self._foods(name):
                    if self._is_made(food) and not passage.is_suggestion:
                        self._known.add(food.id)
                    elif certainty := self._certainty(food, contents):
                        is_free_choice = passage.is_suggestion or self._has_safe_alternative(name, names)
                        certainty = (
                            Certainty.SUGGESTED if is_free_choice and certainty is Certainty.COOKED else certainty
                        )
                        yield UnlistedFood(food.names[self._recipe.language][1], contents, certainty)

    def _is_made(self, food: Food) -> bool:
        """Return whether a food's name stands for what the recipe makes of its own lines."""
        return food.id in _MADE or (food.id in _MADE_OF_FLOUR and self._has_flour())

    def _has_flour(self) -> bool:
        return any("flour" in own.id.split() for _, own in self._listed)

    def _has_safe_alternative(self, name: Clause, names: Sequence[Clause]) -> bool:
        """Return whether the cook is given a choice that is free of the sought foods: water or stock."""
        others = (a if b is name else b for a, b in pairwise(names) if b.opener is Role.OR and (a is name or b is name))
        return any(all(self._sought.isdisjoint(held) for _, held in self._foods(other)) for other in others)

    def _foods(self, name: Clause) -> Iterator[tuple[Food, Contents]]:
        """Yield a name's foods with what each holds. Two count as one where that holds less: walnut butter."""
        kinds = self._vocabulary.kinds
        foods = [mention.food for mention in name.mentions]
        joined = kinds.joined(*foods[-2:]) if len(foods) > 1 else None
        if joined and not all(food.id in joined.contains for food in foods[-2:]):
            if joined not in foods and foods[-1].id not in joined.contains:
                self._known.add(foods[-1].id)
            foods[-2:] = [joined]
        for food in foods:
            contents = without_kinds((described(food, name, kinds) or food).contains, name, kinds)
            if food.aisle not in GOODS or food.joins is Joins.GROUP:
                yield food, with_members(contents)

    def _clues(self, name: Clause) -> Iterator[UnlistedFood]:
        """Yield what a brand or style may hold. One that depends on its neighbours, like "creamy", says too little."""
        for clue in name.clues:
            if not (clue.unless_only or clue.unless_with or tuple(clue.holds) in self._known or name.words):
                for food in map(self._vocabulary.kinds.listed.__getitem__, clue.holds):
                    if not self._sought.isdisjoint(contents := with_members(food.contains)):
                        yield UnlistedFood(food.names[self._recipe.language][1], contents, Certainty.UNSURE)

    def _certainty(self, food: Food, contents: Contents, dish: Clause | None = None) -> Certainty | None:
        """Return how surely a food is eaten; None if it is harmless or listed. `dish` is its name in a heading."""
        if self._sought.isdisjoint(contents) or food.id in self._known or (dish and self._is_made(food)):
            return None
        if any(self._is_listed_as(food, own) for _, own in self._listed):
            return None
        if namesakes := [own for line, own in self._listed if self._ends_in(line, own, food)]:
            return None if any(own.aisle is food.aisle for own in namesakes) else Certainty.UNSURE
        return self._certainty_in_heading(food, dish) if dish else Certainty.COOKED

    def _certainty_in_heading(self, food: Food, name: Clause) -> Certainty | None:
        """Return how surely a food in a heading is added, since the recipe may make it from its own lines."""
        listed = {own.id for _, own in self._listed}
        parts = {part for part in food.contains if self._vocabulary.get(part)} - {food.id, food.broader}
        if "wheat" in food.contains and self._has_flour():
            return None
        is_made_of_another = any(mention.food.id in listed for mention in name.mentions) and not _is_never_homemade(
            food
        )
        has_its_parts = any(self._vocabulary.is_a(own, part) for own in listed for part in parts)
        if not (is_made_of_another or (has_its_parts and not _is_never_homemade(food))):
            return Certainty.COOKED
        return (
            Certainty.UNSURE
            if self._sought & food.contains - {held for _, own in self._listed for held in own.contains}
            else None
        )

    def _is_listed_as(self, food: Food, own: Food) -> bool:
        """Return whether the text means a listed food: gluten-free penne by "pasta", or cashews by "nuts"."""
        vocabulary = self._vocabulary
        if vocabulary.is_a(own.id, food.id) or own.id in (f"vegan {food.id}", f"vegetarian {food.id}"):
            return True
        if vocabulary.kinds.named("vegan", food.id) is own or vocabulary.kinds.named("vegetarian", food.id) is own:
            return True
        if (broader := vocabulary.get(own.broader)) and not broader.contains <= own.contains:
            return vocabulary.is_a(food.id, broader.id)
        group = named_entry(food.id)
        return group != food.id and group in own.contains and own.aisle is food.aisle

    def _ends_in(self, line: Ingredient, own: Food, food: Food) -> bool:
        """Return whether a listed food's name ends in another's: oat milk, Reisnudeln."""
        if own.id.endswith(f" {food.id}"):
            return True
        language = self._recipe.language
        written = "".join(words_of(line.name)) if GRAMMAR[language].joins_compounds else ""
        return written.endswith(
            tuple("".join(words_of(name)) for name in self._vocabulary.spellings(food.id, language))
        )


def _is_never_homemade(food: Food) -> bool:
    """Return whether a food is always bought, unlike noodles or pesto, which a recipe may make."""
    return food.joins is Joins.CLOSED and food.aisle is not Aisle.GRAINS
