"""Finds the kind of a food that a line gives in its notes: "flour, self-raising", "spices, such as cinnamon"."""

from ...locale import Language
from ..vocabulary.everyday import lineage
from ..vocabulary.food import Aisle, Food
from ..vocabulary.phrase import is_vague
from ..vocabulary.vocabulary import Vocabulary
from .names import EDGES, NameParts
from .syntax import SYNTAX


def narrowed(food: Food, parts: NameParts, vocabulary: Vocabulary, language: Language, *, has_amount: bool) -> Food:
    """Return the food that a line's notes pick out, or else the food itself."""
    syntax = SYNTAX[language]
    notes = [note.strip(EDGES).lower() for note in parts.notes]
    if diet := min(syntax.diets.intersection(notes), default=None):
        return vocabulary.find(f"{diet} {parts.name}", language) or food
    if food.aisle is Aisle.MEAT and not syntax.deli.isdisjoint(notes):
        return as_deli(food, vocabulary)
    word = notes[0]
    if word in syntax.qualities:
        return food if word in syntax.forms else _with_quality(word, food, parts, vocabulary, language)
    for note in notes:
        if note.startswith(syntax.example_starts):
            return _example(food, parts, vocabulary, language) or food
    # Without an amount, "butter, garlic" names two things. "Cream, whipped" gives a step.
    is_a_name = has_amount and " " not in word and word not in syntax.nameless
    if is_a_name and word[:1].isalpha() and not syntax.participle.fullmatch(word):
        return _listed_kind(word, food, parts, vocabulary, language) or _own_kind(word, food, vocabulary, language)
    return food


def as_deli(food: Food, vocabulary: Vocabulary) -> Food:
    """Return a raw meat as the cooked slices that go on bread, where those are listed."""
    sliced = (vocabulary.kinds.named("deli", animal) for animal in lineage(food.id, vocabulary) if animal != "meat")
    return next(filter(None, sliced), food)


def _with_quality(word: str, food: Food, parts: NameParts, vocabulary: Vocabulary, language: Language) -> Food:
    """Return the food that a describing word picks out: "Zwiebel, rot", "ginger (ground)"."""
    narrower = vocabulary.find(f"{word} {parts.name}", language)
    if narrower is None:
        return food
    # An adjective with its ending belongs to the name: "Tomaten, passierte".
    is_named = word in SYNTAX[language].inflected_qualities
    is_near = vocabulary.is_a(narrower.id, food.id) or narrower.aisle in (food.aisle, Aisle.SPICES, Aisle.BAKING)
    return narrower if is_named or is_near else food


def _listed_kind(word: str, food: Food, parts: NameParts, vocabulary: Vocabulary, language: Language) -> Food | None:
    """Return the kind of a food whose name is a word and the end of the line's name."""
    name = f"{word} {parts.name.rpartition(' ')[2]}"
    kind = vocabulary.find(name, language) if vocabulary.knows(name, language) else None
    if kind is None or vocabulary.is_a(kind.id, food.id):
        return kind
    # Self-raising flour stands beside flour, and not under it.
    return kind if kind.aisle is food.aisle and " " not in parts.name else None


def _own_kind(word: str, food: Food, vocabulary: Vocabulary, language: Language) -> Food:
    """Return the kind of a food that a word names by itself, or else the food: "Essig, Balsamico"."""
    kind = vocabulary.find(word, language) if vocabulary.knows(word, language) else None
    return kind if kind and vocabulary.is_a(kind.id, food.id) else food


def _example(food: Food, parts: NameParts, vocabulary: Vocabulary, language: Language) -> Food | None:
    """Return the first example in the notes, if it completes the name or the name alone is nothing to buy."""
    syntax = SYNTAX[language]
    # Notes were cut at commas, colons and some full stops.
    if not (match := syntax.example.search(": ".join(note.strip() for note in parts.notes).lower())):
        return None
    # "Nuts, such as pecans and almonds" asks for a mix.
    if not syntax.conjunctions.isdisjoint(match["foods"].split()):
        return None
    first = syntax.alternative.split(match["foods"].partition(":")[0])[0].strip(EDGES)
    if not first:
        return None
    kind = _listed_kind(first, food, parts, vocabulary, language)
    if kind or not is_vague(food.id):
        return kind
    example = vocabulary.find(first, language)
    # "Sauce, such as tomato" asks for no tomato.
    is_alike = example and (example.aisle in (food.aisle, Aisle.SPICES) or vocabulary.is_a(example.id, food.id))
    return example if is_alike else None
