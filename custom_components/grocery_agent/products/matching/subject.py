"""Finds the tokens in a product's name that stand for the needed food."""

from collections.abc import Iterator
from dataclasses import dataclass
import re

from ...food.product_names.natures import Nature, natures_of
from ...food.product_names.parser import FoodSpan, ProductName
from ...food.product_names.traits import WRONG, load_foods
from ...food.vocabulary.food import Aisle, Food
from ...food.vocabulary.kinds import NOT_VEGETARIAN
from ...food.vocabulary.vocabulary import Vocabulary
from ..offer import Offer
from .query import Query
from .sizes import is_liquid, is_sold_as_cold_cuts, unstated_form_doubt

_EVERYDAY_KIND = 0.2
_OTHER_KIND = 0.9
_KINDRED = 1.0
# For a food that is mentioned in the name of an unknown product, or of another food.
_NO_HEAD = 0.8
_OTHER_HEAD = 1.4
# German shops tell these kinds by nothing but their percentage of fat.
_FAT = {"whole milk": (3.2, 4.5), "semi-skimmed milk": (1.4, 2), "skimmed milk": (0, 0.5)}
_PERCENT = re.compile(r"\b(\d(?:[.,]\d)?) ?%")


@dataclass(frozen=True, slots=True)
class Subject:
    """The places of tokens that may name what is needed, the food that they name, and the doubt about that."""

    places: frozenset[int]
    food: Food | None
    doubt: float


def find_subject(query: Query, offer: Offer, name: ProductName, *, kindred: bool) -> Subject | None:
    """Return the likeliest tokens for what is needed. `kindred` admits a food that can stand in for it."""
    if query.food is None:
        return _spelled_out(query, name)
    return min(_subjects(query, query.food, offer, name, kindred), key=lambda subject: subject.doubt, default=None)


def _spelled_out(query: Query, name: ProductName) -> Subject | None:
    """Return the tokens that spell a need that is no known food, if all of its telling words are there."""
    plain = {place for span in query.asked.traits if span.trait.id == "plain" for place in span.places}
    asked = [token.forms for at, token in enumerate(query.asked.tokens) if not token.is_filler and at not in plain]
    found = [{place for place, token in enumerate(name.tokens) if token.forms & forms} for forms in asked]
    return Subject(frozenset[int]().union(*found), None, 0) if found and all(found) else None


def _subjects(query: Query, food: Food, offer: Offer, name: ProductName, kindred: bool) -> Iterator[Subject]:
    for span in name.foods:
        if _only_describes(query, span, name):
            continue
        if (doubt := _food_doubt(query, span.food, food, offer, name)) < WRONG:
            yield Subject(span.places, span.food, doubt + _head_doubt(query, span.food, food, name))
        elif (doubt := _composed_kind_doubt(query, span.food, food, offer, name)) < WRONG:
            yield Subject(span.places, span.food, doubt)
        elif kindred and is_kindred(span.food, food, query.vocabulary):
            yield Subject(span.places, span.food, _KINDRED)
        elif name.head is food and span.food.id in food.contains and span.food.form is food.form:
            # The words beside it make it the food: "yoghurt aardbei".
            yield Subject(span.places, food, 0)


def _only_describes(query: Query, span: FoodSpan, name: ProductName) -> bool:
    """Return whether a food is an addition, part of a trait ("sugar free") or the start of another ("theeworst")."""
    last = max(span.places)
    ends = (other.food for other in name.foods if name.tokens[last].is_modifier and last + 1 in other.places)
    return (
        name.tokens[min(span.places)].is_addition
        or any(span.places < marked.places for marked in name.traits)
        or any(not query.vocabulary.is_a(span.food.id, end.id) for end in ends)
    )


def _head_doubt(query: Query, found: Food, food: Food, name: ProductName) -> float:
    """Return the doubt for a food that the name mentions, but that may not be what the product is."""
    if name.head is None:
        # A packager's name is never taken for the fresh food, but that is not what is needed either.
        return 0 if found.form is not food.form and any(trait.packaged for trait in name.all_traits) else _NO_HEAD
    is_a = query.vocabulary.is_a
    head = query.vocabulary.in_form(name.head, food.form)
    if name.head is found or is_a(head.id, food.id) or is_a(food.id, head.id):
        return 0
    # With no other food in the name, the head is only another reading of the same words: "Pfeffer weiß".
    return _EVERYDAY_KIND if len(name.foods) == 1 and head.aisle is food.aisle else _OTHER_HEAD


def _food_doubt(query: Query, found: Food, food: Food, offer: Offer, name: ProductName) -> float:
    vocabulary = query.vocabulary
    if vocabulary.is_a(found.id, food.id):
        return kind_doubt(query, found, food)
    if vocabulary.is_a(vocabulary.in_form(found, food.form).id, food.id):
        return 0 if food.form in name.forms else unstated_form_doubt(offer, name, food)
    if Nature.COLD_CUTS in query.natures and vocabulary.is_a(found.id, food.id.removesuffix(" cold cuts")):
        return _EVERYDAY_KIND if is_sold_as_cold_cuts(offer) else WRONG
    # Stock is made from cubes, and cubes are often just called stock.
    if found.id == f"{food.id} cube" or (food.id == f"{found.id} cube" and not is_liquid(offer)):
        return _EVERYDAY_KIND
    is_unsaid = Nature.WHOLE in query.natures or food.id in load_foods()["unsaid"]
    return _OTHER_KIND if is_unsaid and found.id == food.broader else WRONG


def kind_doubt(query: Query, kind: Food, food: Food) -> float:
    """Return the doubt for one kind of a food, where any was asked for."""
    if kind is food:
        return 0
    is_unground = query.asks_for("ground") and Nature.WHOLE in natures_of(kind, query.vocabulary.kinds)
    if is_unground or is_special(kind, food, query.vocabulary):
        return WRONG
    return _EVERYDAY_KIND if kind.id in load_foods()["everyday"] else _OTHER_KIND


def _composed_kind_doubt(query: Query, found: Food, food: Food, offer: Offer, name: ProductName) -> float:
    """Return the doubt where another word of the name makes the needed kind: "penne" with "glutenvrij"."""
    kind, _, rest = food.id.partition(" ")
    base = query.vocabulary.get(rest)
    if base is None or not query.vocabulary.is_a(found.id, base.id):
        return WRONG
    # Semi-skimmed is not skimmed.
    in_phrases = {place for span in name.traits if len(span.places) > 1 for place in span.places}
    kinds = {token.text for place, token in enumerate(name.tokens) if place not in in_phrases}
    kinds = kinds.union(*(trait.kinds for trait in name.all_traits))
    animals = {span.food.id for span in name.foods if span.food.aisle is Aisle.MEAT}
    if kind in kinds | animals or _has_fat_of(offer, food):
        return kind_doubt(query, found, base)
    # A cheese's name seldom tells what rennet it was made with.
    is_meatless = kind == "vegetarian" and found.contains.isdisjoint(NOT_VEGETARIAN)
    return _OTHER_KIND if is_meatless and Nature.CURED in query.natures else WRONG


def _has_fat_of(offer: Offer, food: Food) -> bool:
    if food.id not in _FAT or not (match := _PERCENT.search(offer.name)):
        return False
    least, most = _FAT[food.id]
    return least <= float(match[1].replace(",", ".")) <= most


def is_special(kind: Food, food: Food, vocabulary: Vocabulary) -> bool:
    """Return whether a kind of a food is too particular to do for it."""
    is_a = vocabulary.is_a
    return any(is_a(kind.id, special) and not is_a(food.id, special) for special in load_foods()["special"])


def is_kindred(other: Food, food: Food, vocabulary: Vocabulary) -> bool:
    """Return whether one food can stand in for another: penne for fusilli, but not any vegetable for a leek."""
    broader = vocabulary.get(food.broader)
    if broader is None or broader.id in load_foods()["too_broad"] or other.form is not food.form:
        return False
    # Without gluten, lactose or alcohol, it is not just another kind.
    if not broader.contains <= food.contains:
        return False
    return vocabulary.is_a(other.id, broader.id) and not is_special(other, broader, vocabulary)
