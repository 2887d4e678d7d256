"""Decides which lines outside a recipe's list are ingredients: "Chopped peanuts" is, and "Fry the onions" is not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
import re

from ...food.folding import words_of
from ...food.lines.ingredient import Ingredient
from ...food.vocabulary.phrase import is_vague
from ...food.vocabulary.vocabulary import Vocabulary
from ...food.vocabulary.words import OPENERS, Role, Word
from ...locale import Language
from ..recipe import IngredientText, Place, RecipeText
from ..screen.sentences import ends_in_verb

type Reader = Callable[[IngredientText], Sequence[Ingredient]]

_LONGEST_LINE = 9
_NEXT_SENTENCE = re.compile(r"\w{4}[.!?] \w")


def sort_lines(
    text: RecipeText, read: Reader, vocabulary: Vocabulary, language: Language
) -> tuple[tuple[Ingredient, ...], tuple[str, ...], tuple[str, ...]]:
    """Return a recipe's ingredients, its steps and its remarks."""

    def is_ingredient(line: str, first: Ingredient) -> bool:
        return not _is_prose(line, vocabulary, language) and _names_only_food(first, vocabulary, language)

    def in_section(line: IngredientText) -> Sequence[Ingredient]:
        found = read(line)
        return found if line.place is Place.LIST or _is_measured(found[0]) or is_ingredient(line.text, found[0]) else ()

    def is_further(line: str, first: Ingredient, group: str | None) -> bool:
        if group and _is_measured(first) and len(line.split()) <= _LONGEST_LINE:
            # A German step may start with an amount too.
            return not _is_instruction(line.rstrip(".!"), vocabulary, language)
        return not line.endswith((".", "!")) and is_ingredient(line, first)

    ingredients: list[Ingredient] = []
    steps, remarks = text.steps, list(text.remarks)
    for line in _unwrapped(text.ingredients, in_section):
        ingredients += (found := in_section(line))
        remarks += [] if found else [line.text]

    for group, lines in groupby(text.further, key=lambda line: line.group):
        candidates = ((line.text, read(line)) for line in lines)
        further = {line: found for line, found in candidates if is_further(line, found[0], group)}
        listed = {line.key for line in ingredients}
        new = [line for found in further.values() for line in found if line.key not in listed]
        if group and new:
            # A list of its own, so its onion comes on top of the first list's, and it is no step.
            ingredients += (line for found in further.values() for line in found)
            steps = tuple(step for step in steps if step.removeprefix(f"{group}: ") not in further)
        else:
            ingredients += new
    return tuple(ingredients), steps, tuple(remarks)


def _unwrapped(lines: Sequence[IngredientText], read: Reader) -> Iterator[IngredientText]:
    """Yield the lines, each joined with the one under it unless both are ingredients by themselves."""
    item: IngredientText | None = None
    for line in lines:
        if item and line.place is Place.UNDER_ITEM and not (read(line) and any(one.food for one in read(item))):
            item = replace(item, text=f"{item.text} {line.text}")
            continue
        if item:
            yield item
        item = line
    if item:
        yield item


def _is_prose(text: str, vocabulary: Vocabulary, language: Language) -> bool:
    """Return whether a line with no amount in front has several sentences, or ends in a verb."""
    return not text[0].isnumeric() and bool(_is_instruction(text, vocabulary, language) or _NEXT_SENTENCE.search(text))


def _is_instruction(text: str, vocabulary: Vocabulary, language: Language) -> bool:
    return ends_in_verb(text, language) and not vocabulary.knows(text.rsplit(maxsplit=1)[-1], language)


def _is_measured(read: Ingredient) -> bool:
    return read.quantity is not None and read.food is not None


def _names_only_food(read: Ingredient, vocabulary: Vocabulary, language: Language) -> bool:
    """Return whether a line names a food and no action, or measures out something unknown."""
    if is_vague(read.food):
        return read.quantity is not None and (read.unit is not None or read.food is not None)
    words = words_of(read.name)
    terms = vocabulary.lexicons_for(words, language)[0].read(words)
    roles = [term.role if isinstance(term, Word) else None for term in terms]
    return Role.UNKNOWN not in roles and roles[0] not in (*OPENERS, Role.WITHOUT)
