"""Whether a line or product fits a diet, and what a household avoids."""

from collections.abc import Iterator
from enum import StrEnum

from ..const import Language
from .folding import words_of
from .food import Food
from .kinds import GOODS, NOT_VEGAN, NOT_VEGETARIAN, Kinds, is_animal
from .lexicon import Lexicon
from .phrase import Clause, described
from .vocabulary import Vocabulary
from .words import UNKNOWN, Role


class Diet(StrEnum):
    """What a household eats."""

    VEGAN = "vegan"
    VEGETARIAN = "vegetarian"
    PESCATARIAN = "pescatarian"
    ANY = "any"


_FORBIDDEN = {
    Diet.VEGAN: NOT_VEGAN,
    Diet.VEGETARIAN: NOT_VEGETARIAN,
    Diet.PESCATARIAN: frozenset({"meat"}),
}
# A shorter word must stand by itself to count.
_SHORTEST_PART = 4


def breaks_diet(food: str | None, text: str, diet: Diet, vocabulary: Vocabulary) -> bool:
    """Return whether a line or product holds something that the diet rules out.

    What a line offers as an alternative does not count when its own food is known, because that is what is bought.
    """
    if diet is Diet.ANY:
        return False
    return not _FORBIDDEN[diet].isdisjoint(_contents(food, text, vocabulary, (Role.OR, Role.FOR)))


def avoided(food: str | None, text: str, avoid: frozenset[str], vocabulary: Vocabulary) -> str | None:
    """Return the entry of `avoid` that a line or product holds, also as an alternative."""
    if not avoid:
        return None
    held = avoid.intersection(_contents(food, text, vocabulary, (Role.FOR,)))
    own_words = (entry for entry in avoid if not vocabulary.kinds.get(entry) and _mentions(text, entry))
    return min(held or own_words, default=None)


def _mentions(text: str, entry: str) -> bool:
    """Return whether a text holds a word that the vocabulary does not know."""
    wanted = " ".join(words_of(entry))
    return (wanted if len(wanted) >= _SHORTEST_PART else f" {wanted} ") in f" {' '.join(words_of(text))} "


def _contents(food_id: str | None, text: str, vocabulary: Vocabulary, asides: tuple[Role, ...]) -> Iterator[str]:
    """Yield all that a food holds, and all that the foods named beside it do."""
    food = vocabulary.get(food_id)
    if food:
        yield from food.contains
        if food.aisle in GOODS:
            return
    for lexicon, clauses in _readings(food, words_of(text), vocabulary):
        for clause in clauses:
            if not (food and clause.opener in asides):
                yield from _clause_contents(clause, lexicon, vocabulary, is_placed=food is not None)


def _readings(food: Food | None, words: list[str], vocabulary: Vocabulary) -> list[tuple[Lexicon, list[Clause]]]:
    """Return a text as read in each language that it may be in. Rind is beef in German, and room cream in Dutch."""
    if food and (guess := vocabulary.likeliest_lexicon(words)):
        clauses = vocabulary.clauses_with_clues(words, guess)
        if clauses[0].names(food):
            return [(guess, clauses)]
    readings = [(lexicon, vocabulary.clauses_with_clues(words, lexicon)) for lexicon in vocabulary.lexicons_for(words)]
    # The reading with the fewest foods is the one that knows the compound: Hühnereier hold no hen.
    naming = [reading for reading in readings if reading[1][0].names(food)]
    return [min(naming, key=lambda reading: len(reading[1][0].mentions))] if naming else readings


def _clause_contents(clause: Clause, lexicon: Lexicon, vocabulary: Vocabulary, *, is_placed: bool) -> frozenset[str]:
    kinds = vocabulary.kinds
    foods = [mention.food for mention in clause.mentions]
    # Two foods may name one that holds less than they do apart: lamb sausage, soya schnitzel.
    joined = kinds.joined(foods[-2], foods[-1]) if len(foods) > 1 and clause.mentions[-1].before is None else None
    if joined and (joined not in foods or (joined is foods[-2] and foods[-1].id in joined.contains)):
        foods[-2:] = [joined]
    foods = [described(food, clause, kinds) or food for food in foods]
    suspects = [] if is_placed else clause.meanings(Role.WEAK, Role.HINT)
    if not is_placed or lexicon.language is not Language.EN:
        unknown = clause.meanings(*UNKNOWN) if is_placed else clause.meanings(*UNKNOWN, Role.DESCRIPTIVE)
        suspects += (food_id for word in unknown for food_id in lexicon.foods_inside(word, thorough=not is_placed))
    foods += filter(None, map(kinds.get, suspects))
    if clause.clues:
        foods += _given_away(clause, kinds)
    contents = frozenset[str]().union(*(food.contains for food in foods))
    for kind in clause.meanings(Role.KIND):
        contents = kinds.without(contents, kind)
    return contents


def _given_away(clause: Clause, kinds: Kinds) -> Iterator[Food]:
    """Yield the foods that a clause's dishes and brands hold."""
    named = {mention.food.id for mention in clause.mentions}
    # Kofta seasoning is only named after its meat.
    is_seasoning = bool(named) and "seasoning" in clause.mentions[-1].food.contains
    for clue in clause.clues:
        if named.isdisjoint(clue.unless_with) and not (named and named <= clue.unless_only):
            yield from (
                food for food in map(kinds.listed.__getitem__, clue.holds) if not (is_seasoning and is_animal(food))
            )
