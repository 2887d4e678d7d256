"""The doubt that each token beside the needed food adds to a product's name."""

from collections.abc import Set
from typing import NamedTuple

from ...food.folding import fold
from ...food.product_names.food import product_comes_last
from ...food.product_names.natures import Nature
from ...food.product_names.parser import ProductName, TraitSpan
from ...food.product_names.traits import DOUBTFUL, WRONG, load_foods
from ...food.vocabulary.food import Aisle, Food, Form
from ...food.vocabulary.words import Role
from .query import Query
from .subject import Subject, kind_doubt

# The doubt for each word that nothing explains, and at most for all of them together.
_UNKNOWN_WORD: dict[str, tuple[float, float]] = {
    Nature.PRODUCE: (0.8, 1.8),
    Nature.FLAVOURING: (0.9, WRONG),
    Nature.GOODS: (0.1, 0.4),
    Aisle.ALCOHOL: (0.1, 0.4),
}
_UNKNOWN_WORD_ELSEWHERE = (0.6, 1.5)
_UNKNOWN_MODIFIER = 0.8
_UNKNOWN_NOUN = 0.8
_UNLISTED_BRAND = 0.15
_OTHER_KIND = 1.0
_SCENT = 0.1
_FLAVOUR = 0.8
_INGREDIENT = 0.4
_SINGULAR = 1.0
_SMALL_PIECE_GRAMS = 30
_PACKED_IN = ("water", "oil", "vinegar", "salt", "juice", "sugar")
_BAKED_WITH = ("butter", "sourdough bread")


class TokenDoubts(NamedTuple):
    """The doubts in a name, by their cause."""

    traits: list[float]
    foods: list[float]
    words: list[float]


def token_doubts(query: Query, name: ProductName, subject: Subject, asked: Set[int] = frozenset()) -> TokenDoubts:
    """Return the doubt for each trait, other food and unknown word. The tokens at the `asked` places have none."""
    unasked = [marked for marked in name.traits if not (marked.places and marked.places <= asked)]
    doubts = TokenDoubts([_trait_doubt(query, name, subject, marked) for marked in unasked], [], [])
    explained = set(subject.places).union(asked, *(marked.places for marked in name.traits))
    # Fresh produce has hardly any brands but the shops' own, which are listed.
    if Nature.PRODUCE in query.natures and name.brand - explained:
        doubts.words.append(DOUBTFUL)
    explained |= name.brand
    for span in name.foods:
        if not span.places <= explained and span.food not in query.foods:
            is_addition = name.tokens[min(span.places)].is_addition
            doubts.foods.append(_second_food_doubt(query, span.food, subject.food, is_addition=is_addition))
        explained |= span.places
    unknown = {place for place, token in enumerate(name.tokens) if place not in explained and not query.expects(token)}
    doubts.words.extend((_unknown_doubt(query, name, unknown), _neighbour_doubt(query, name, subject, unknown)))
    if unknown and _is_named_as_flavour(query, name, subject):
        doubts.words.append(_SINGULAR)
    return doubts


def _trait_doubt(query: Query, name: ProductName, subject: Subject, marked: TraitSpan) -> float:
    """Return the doubt for a trait, which depends on where it stands."""
    trait, places, tokens = marked.trait, marked.places, name.at(marked.places)
    # Within the name of a kind of the food, only what sets that kind apart counts: "gerookte" zalm.
    if places and places <= subject.places and (subject.food is query.food or not trait.has_synonyms):
        return 0
    # It describes the flavour instead: ravioli with "dried" tomatoes.
    if Nature.FLAVOURED in query.natures and any(
        places and places < span.places - subject.places for span in name.foods
    ):
        return 0
    # Truffle "flavoured" oil is truffle oil.
    if trait.id == "flavour" and min(subject.places) < min(places, default=0) < max(subject.places):
        return 0
    doubt = query.trait_doubt(trait, tokens)
    # A compound is what it ends in: "Stangen"spargel.
    if trait.id == "made_into" and tokens[-1].is_modifier and max(places) + 1 in subject.places:
        return min(doubt, _UNKNOWN_MODIFIER)
    # A label that is mostly on packaged things is on some fresh ones too.
    return 0 if trait.packaged and name.is_loose and doubt < WRONG else doubt


def _second_food_doubt(query: Query, other: Food, food: Food | None, *, is_addition: bool) -> float:
    """Return the doubt for a food beside the needed one, which mostly makes the product a dish or a blend."""
    if food is None:
        return WRONG
    is_a = query.vocabulary.is_a
    if is_a(food.id, other.id) or (Nature.BLEND in query.natures and other.id == "seasoning"):
        return 0
    if is_a(other.id, food.id):
        return kind_doubt(query, other, food)
    if Nature.GOODS in query.natures:
        return _SCENT
    if Nature.FLAVOURED not in query.natures:
        return _INGREDIENT if _may_hold(query, food, other, is_addition=is_addition) else WRONG
    if is_a(other.id, "salt"):
        return 0
    # Any crisps have a flavour, but green tea or milk chocolate has its own already.
    return _FLAVOUR if food.id in load_foods()[Nature.FLAVOURED] else DOUBTFUL


def _may_hold(query: Query, food: Food, other: Food, *, is_addition: bool) -> bool:
    """Return whether a plain food may be made with another, or packed in it."""
    is_a = query.vocabulary.is_a
    is_tinned_fish = Form.TINNED in query.natures and "seafood" in food.contains
    is_packed = is_tinned_fish or (is_addition and food.form is not Form.PLAIN)
    # Cheese comes in every flavour, so it is the product: "pesto kaas".
    is_flavoured_cheese = other.id == "cheese" and food.aisle is not Aisle.DAIRY and not is_addition
    return (
        (other.id in food.contains and not is_flavoured_cheese)
        or (Nature.MIXED in query.natures and other.aisle is food.aisle)
        or (other.id in _BAKED_WITH and (food.aisle is Aisle.BAKERY or is_a(food.id, "dough")))
        or (is_packed and any(is_a(other.id, each) for each in _PACKED_IN))
    )


def _is_named_as_flavour(query: Query, name: ProductName, subject: Subject) -> bool:
    """Return whether a small fruit or nut is in the singular, as a flavour is: "Erdbeere"."""
    food = subject.food
    if not food or food.aisle not in (Aisle.FRUIT, Aisle.SNACKS) or product_comes_last(query.language):
        return False
    singular, plural = map(fold, food.names[query.language])
    is_small = (food.piece_grams or 0) < _SMALL_PIECE_GRAMS and Nature.FLAVOURED not in query.natures
    return is_small and name.tokens[max(subject.places)].text == singular != plural


def _unknown_doubt(query: Query, name: ProductName, unknown: set[int]) -> float:
    """Return the doubt for the tokens that nothing explains."""
    each, most = next(filter(None, map(_UNKNOWN_WORD.get, query.natures)), _UNKNOWN_WORD_ELSEWHERE)
    doubt = 0.0
    for place in unknown:
        token = name.tokens[place]
        if token.is_modifier:
            doubt += max(each, _UNKNOWN_MODIFIER)
            most = max(most, _UNKNOWN_MODIFIER)
        elif place == 0:
            doubt += min(each, _UNLISTED_BRAND)
        else:
            doubt += each / 2 if token.is_harmless else each
    return min(doubt, most)


def _neighbour_doubt(query: Query, name: ProductName, subject: Subject, unknown: set[int]) -> float:
    """Return the doubt for an unknown word next to the subject: half of a blend, another kind, or the product."""
    first, last = min(subject.places), max(subject.places)
    for link, other in ((first - 1, first - 2), (last + 1, last + 2)):
        if other in unknown and name.tokens[link].role is Role.AND:
            return WRONG
    if last + 1 not in unknown:
        return 0
    if query.has_longer_name_than(name.at(subject.places)):
        return _OTHER_KIND
    return _UNKNOWN_NOUN if product_comes_last(query.language) or Nature.FLAVOURING in query.natures else 0
