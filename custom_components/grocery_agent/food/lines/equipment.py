"""Tells the pots and tools that some recipes list from their ingredients."""

from itertools import takewhile

from ...locale import Language
from ..folding import words_of
from ..languages import line_words
from ..vocabulary.food import Food
from ..vocabulary.inflection import stems
from ..vocabulary.kinds import GOODS
from ..vocabulary.vocabulary import Vocabulary
from ..vocabulary.words import Role, Word
from .ingredient import Ingredient

_LONGEST_TOOL_WORDS = 3
_FOR = Word(Role.FOR)


def is_equipment(line: Ingredient, vocabulary: Vocabulary, language: Language) -> bool:
    """Return whether a line's name ends in a tool, and nothing else in it may be a food."""
    words = words_of(line.name)
    starts = range(max(len(words) - _LONGEST_TOOL_WORDS, 0), len(words))
    tools = line_words("equipment")
    start = next((start for start in starts if not tools.isdisjoint(stems("".join(words[start:])))), None)
    if start is None:
        return False
    lexicon = vocabulary.lexicons_for(words, language)[0]
    # A chicken skillet is something to eat, and so is a wok with vegetables. A tin for the cake is not.
    said = words_of(line.text)
    after = said[said.index(words[-1]) + 1 :] if words[-1] in said else said
    terms = [*lexicon.read(words[:start]), *takewhile(lambda term: term != _FOR, lexicon.read(after))]
    if any(isinstance(term, Food) and term.aisle not in GOODS for term in terms):
        return False
    return not any(map(lexicon.is_unknown, words[:start]))
