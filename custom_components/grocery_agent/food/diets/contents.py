"""Works out from its words what an ingredient line or a product contains. Doubtful contents are included."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
import re

from ...locale import LANGUAGES
from ..folding import fold, words_of
from ..product_names.natures import Nature, natures_of
from ..product_names.traits import find_brands, load_foods
from ..vocabulary.food import Food
from ..vocabulary.kinds import Kinds, is_animal, replaces_meat
from ..vocabulary.lexicon import Lexicon
from ..vocabulary.phrase import Clause, described
from ..vocabulary.vocabulary import Vocabulary
from ..vocabulary.words import UNKNOWN, Role

type Contents = frozenset[str]

# "Oil for the chicken" and "tofu or chicken" buy no chicken.
_NOT_BOUGHT = frozenset({Role.OR, Role.FOR})
_MEMBERS = {
    "nuts": frozenset({"tree nuts", "peanut"}),
    "seafood": frozenset({"fish", "shellfish"}),
    "shellfish": frozenset({"crustacean", "mollusc"}),
    "dairy": frozenset({"milk", "lactose"}),
    "lactose": frozenset({"milk"}),
}
_WORD_OR_AMPERSAND = re.compile(r"[^\W_]+|(?<= )&(?= )")
_SHORTEST_FOREIGN_FORM = 5


def line_contents(food_id: str | None, text: str, vocabulary: Vocabulary, *, only_bought: bool = False) -> Contents:
    """Return the contents of a line's food and of any other food that the line names."""
    food = vocabulary.get(food_id)
    if food and not _is_edible(food, vocabulary.kinds):
        return food.contains
    found = [
        clause_contents(clause, lexicon, vocabulary.kinds, has_food=food is not None)
        for lexicon, clauses in _readings(food, _words(text), vocabulary)
        for clause in clauses
        if not (only_bought and food and clause.opener in _NOT_BOUGHT)
    ]
    return _joined([food.contains, *found] if food else found)


def product_contents(name: str, vocabulary: Vocabulary) -> Contents:
    """Return the contents that any word of a product's name implies, in any language and word order."""
    words, kinds = _words(name), vocabulary.kinds
    found: list[Contents] = []
    foods = {lexicon: vocabulary.find_product(name, lexicon.language) for lexicon in _lexicons(words, vocabulary)}
    has_food = any(foods.values())
    for lexicon, food in foods.items():
        clauses = vocabulary.clauses_with_clues(words, lexicon, is_product=True)
        found += [food.contains] if food else []
        # The end of a maker's name is too little to excuse the rest: Pajariel Chorizo is no Ariel.
        is_guessed = lexicon.read(words[:1])[1:] == [food] and not lexicon.native_words(words[:1])
        if food and not (_is_edible(food, kinds) or is_guessed):
            continue
        for clause in clauses:
            found.append(clause_contents(clause, lexicon, kinds, has_food=has_food))
            others = _in_other_languages(clause, vocabulary, has_food=has_food)
            found += (without_kinds(other.contains, clause, kinds) for other in others)
        found += (without_kinds(dish.contains, clauses[0], kinds) for dish in _dishes(words, lexicon))
    return _joined(found)


def has_unknown_filling(name: str, vocabulary: Vocabulary) -> bool:
    """Return whether a product is a pizza or the like, with a name of its own that hides what is in it."""
    words = _words(name)
    for lexicon in vocabulary.lexicons_for(words):
        first, *others = vocabulary.clauses_with_clues(words, lexicon, is_product=True)
        if others or first.clues or first.meanings(Role.KIND) or len(first.mentions) != 1:
            continue
        (dish,) = first.mentions
        if dish.after and any(vocabulary.is_a(dish.food.id, filled) for filled in load_foods()["filled"]):
            return True
    return False


def clause_contents(clause: Clause, lexicon: Lexicon, kinds: Kinds, *, has_food: bool) -> Contents:
    """Return the contents of one clause. If the name has no known food, parts of unknown words count too."""
    foods = [described(food, clause, kinds) or food for food in _named_foods(clause, kinds)]
    suspects = [] if has_food else clause.meanings(Role.WEAK, Role.HINT)
    if not has_food or lexicon.grammar.joins_compounds:
        unknown = clause.meanings(*UNKNOWN) if has_food else clause.meanings(*UNKNOWN, Role.DESCRIPTIVE)
        suspects += (food_id for word in unknown for food_id in lexicon.foods_inside(word, thorough=not has_food))
    foods += filter(None, map(kinds.get, suspects))
    foods += _clue_foods(clause, kinds)
    return without_kinds(frozenset[str]().union(*(food.contains for food in foods)), clause, kinds)


def _words(text: str) -> list[str]:
    """Return a text's words with its ampersands, since "Nuss & Milch" is no nut milk."""
    return _WORD_OR_AMPERSAND.findall(fold(text)) if "&" in text else words_of(text)


def _lexicons(words: Sequence[str], vocabulary: Vocabulary) -> list[Lexicon]:
    """Return the languages that a product's name may be in. The brand is ignored: Honig is a Dutch one."""
    if words[1:] and any(find_brands(words[:1])) and vocabulary.in_any_language(words[0]):
        words = words[1:]
    lexicons = vocabulary.lexicons_for(words)
    # Appels are listed in Dutch, and only look like the plural of a German herring.
    most = max(lexicon.listed_words(words) for lexicon in lexicons)
    return [lexicon for lexicon in lexicons if lexicon.listed_words(words) == most]


def _is_edible(food: Food, kinds: Kinds) -> bool:
    """Return whether a person swallows a product, as with baby food and medicine but not shampoo."""
    natures = natures_of(food, kinds)
    return Nature.GOODS not in natures or Nature.BABY in natures or "medicine" in food.contains


def _joined(parts: Iterable[Contents]) -> Contents:
    return frozenset[str]().union(*map(with_members, parts))


def with_members(contents: Contents) -> Contents:
    """Return contents in which a group with no named member, such as nuts, stands for all its members."""
    for group, members in _MEMBERS.items():
        if group in contents and contents.isdisjoint(members):
            contents |= members
    return contents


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


def _named_foods(clause: Clause, kinds: Kinds) -> list[Food]:
    """Return a clause's foods. The last two may name one that holds less than they do apart: lamb sausage."""
    foods = [mention.food for mention in clause.mentions]
    if len(foods) < 2 or clause.mentions[-1].before is not None:
        return foods
    *others, front, head = foods
    joined = kinds.joined(front, head)
    if joined is None or (joined in foods and not (joined is front and head.id in joined.contains)):
        return foods
    # Beside a third food they may just be neighbours: roti kip masala holds no mere chicken seasoning.
    are_neighbours = others and front.id not in joined.contains and not replaces_meat(front, head)
    return foods if are_neighbours else [*others, joined]


def _clue_foods(clause: Clause, kinds: Kinds) -> Iterator[Food]:
    """Yield the foods that a clause's dishes and brands hold."""
    named = {mention.food.id for mention in clause.mentions}
    # Kofta seasoning is only named after its meat.
    is_seasoning = bool(named) and "seasoning" in clause.mentions[-1].food.contains
    for clue in clause.clues:
        if named.isdisjoint(clue.unless_with) and not (named and named <= clue.unless_only):
            foods = map(kinds.listed.__getitem__, clue.holds)
            yield from (food for food in foods if clue.in_products or not (is_seasoning and is_animal(food)))


def _in_other_languages(clause: Clause, vocabulary: Vocabulary, *, has_food: bool) -> Iterator[Food]:
    """Yield the foods that unknown words name in another language: the kip in "Kip Chunks Sweet Chili"."""
    for word in clause.meanings(Role.UNKNOWN, Role.DESCRIPTIVE):
        if food := vocabulary.in_any_language(word):
            yield food
        elif len(word) >= _SHORTEST_FOREIGN_FORM:
            for lexicon in map(vocabulary.lexicon, LANGUAGES):
                # Beside a known food, a compound is mostly a maker's name: Weiland holds no Wein.
                terms = [lexicon.phrase([word])] if has_food else lexicon.read([word])
                yield from (term for term in terms if isinstance(term, Food))


def _dishes(words: Sequence[str], lexicon: Lexicon) -> Iterator[Food]:
    """Yield each dish that is followed by its flavours. The Käse of "Pizza Käse Quartett" is no Pizzakäse."""
    for word, (second, third) in zip(words, pairwise(words[1:]), strict=False):
        dish = lexicon.terms.get(word)
        goes_on = lexicon.is_unknown(third) or isinstance(lexicon.terms.get(third), Food)
        if goes_on and isinstance(dish, Food) and dish.id in load_foods()["filled"] and lexicon.phrase([word, second]):
            yield dish


def without_kinds(contents: Contents, clause: Clause, kinds: Kinds) -> Contents:
    """Return contents less what a clause's words rule out, such as "vegan"."""
    for kind in clause.meanings(Role.KIND):
        contents = kinds.without(contents, kind)
    return contents
