"""Finds the words in a product's name that stand for the needed food."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...food.product_names.natures import Nature, natures_of
from ...food.product_names.traits import WRONG, load_foods, stem
from ...food.vocabulary.food import Aisle, Food
from ...food.vocabulary.kinds import NOT_VEGETARIAN
from ..offer import Offer
from .kinds import has_fat_of, is_kindred, is_special
from .names import FoodSpan, Reading
from .query import Wanted
from .sizes import UNSTATED_FORM, is_liquid, unstated_form_doubt

_EVERYDAY_KIND = 0.2
_OTHER_KIND = 0.9
_KINDRED = 1.0
# By what the vocabulary makes of the name as a whole.
_READ_AS_NEAR = 0.3
_READ_AS_NOTHING = 0.8
_READ_AS_OTHER = 1.4


@dataclass(frozen=True, slots=True)
class Subject:
    """Words that may name what is needed, the food that they name, and what speaks against that."""

    places: frozenset[int]
    food: Food | None
    doubt: float


def find_subject(wanted: Wanted, offer: Offer, reading: Reading, *, kindred: bool) -> Subject | None:
    """Return the likeliest words for what is needed. `kindred` admits a food that can stand in for it."""
    if wanted.food is None:
        return _spelled_out(wanted, reading)
    subjects = list(_subjects(wanted, wanted.food, offer, reading, kindred))
    # Words that name the food only in a recipe's reading do so in a name too: "Semmelknödel", "til".
    if wanted.is_named_otherwise and (spelled := _spelled_out(wanted, reading)):
        subjects.append(replace(spelled, food=wanted.food, doubt=_READ_AS_NOTHING))
    return min(subjects, key=lambda subject: subject.doubt, default=None)


def kind_doubt(wanted: Wanted, kind: Food, food: Food) -> float:
    """Return what speaks against one kind of a food, where any was asked for."""
    if kind is food or kind in wanted.foods:
        return 0
    is_unground = wanted.asks_for("ground") and Nature.WHOLE in natures_of(kind, wanted.vocabulary.kinds)
    if is_unground or is_special(kind, food, wanted.vocabulary):
        return WRONG
    if kind.id in load_foods()["everyday"]:
        return _EVERYDAY_KIND
    return _OTHER_KIND if kind.form is food.form else UNSTATED_FORM


def _spelled_out(wanted: Wanted, reading: Reading) -> Subject | None:
    """Return the words that spell a need that is no known food, if all that tell something are there."""
    idle = {place for span in wanted.asked.traits if span.trait.is_idle for place in span.places}
    asked = {stem(word.text) for at, word in enumerate(wanted.asked.words) if at not in idle and not word.is_filler}
    found = {place: word for place, word in enumerate(reading.words) if stem(word.text) in asked}
    if not asked or asked != {stem(word.text) for word in found.values()} or found[min(found)].added:
        return None
    return Subject(frozenset(found), None, 0)


def _subjects(wanted: Wanted, food: Food, offer: Offer, reading: Reading, kindred: bool) -> Iterator[Subject]:
    for span in reading.foods:
        # A food within a longer phrase only describes the product: "sugar free".
        describes = any(span.places < marked.places and marked.trait.has_synonyms for marked in reading.traits)
        if describes or reading.words[min(span.places)].added or _only_modifies(wanted, span, reading):
            continue
        subject = Subject(span.places, span.food, _food_doubt(wanted, span.food, food, offer, reading))
        if subject.doubt >= WRONG and (doubt := _doubt_as_made_kind(wanted, span.food, food, offer, reading)) < WRONG:
            yield Subject(span.places, food if food.id.endswith(f" {span.food.id}") else span.food, doubt)
        elif subject.doubt >= WRONG and kindred and is_kindred(span.food, food, wanted.vocabulary):
            yield replace(subject, doubt=_KINDRED)
        elif subject.doubt < WRONG or span.food.id in food.contains or span.food in wanted.foods:
            yield _with_second_opinion(wanted, subject, food, offer, reading)


def _only_modifies(wanted: Wanted, span: FoodSpan, reading: Reading) -> bool:
    """Return whether a food starts a compound that ends in another: "theeworst", but not "goudakaas"."""
    last = max(span.places)
    heads = (other.food for other in reading.foods if last + 1 in other.places)
    return reading.words[last].modifies and any(not wanted.vocabulary.is_a(span.food.id, head.id) for head in heads)


def _food_doubt(wanted: Wanted, found: Food, food: Food, offer: Offer, reading: Reading) -> float:
    vocabulary = wanted.vocabulary
    if vocabulary.is_a(found.id, food.id):
        return kind_doubt(wanted, found, food)
    if found.form is not food.form and vocabulary.is_a(vocabulary.in_form(found, food.form).id, food.id):
        return 0 if food.form in reading.forms else unstated_form_doubt(offer, reading, found, food)
    # Stock is made from cubes, and cubes are often just called stock.
    if found.id == f"{food.id} cube" or (food.id == f"{found.id} cube" and not is_liquid(offer)):
        return _EVERYDAY_KIND
    if found.id == food.broader and (Nature.WHOLE in wanted.natures or food.id in load_foods()["unsaid"]):
        return _OTHER_KIND
    return WRONG


def _doubt_as_made_kind(wanted: Wanted, found: Food, food: Food, offer: Offer, reading: Reading) -> float:
    """Return the doubt where the rest of the name makes the kind: "penne" with "glutenvrij", "Milch" with "3,5%"."""
    kind, _, rest = food.id.partition(" ")
    base = wanted.vocabulary.get(rest)
    if base is None or not wanted.vocabulary.is_a(found.id, base.id):
        return WRONG
    is_cut_of = food.aisle is Aisle.MEAT and any(span.food.id == kind for span in reading.foods)
    kinds = {word.text for word in reading.words}.union(*(trait.kinds for trait in reading.all_traits))
    if is_cut_of or kind in kinds or has_fat_of(offer, food):
        return kind_doubt(wanted, found, base)
    # A cheese's name seldom tells what rennet it was made with.
    may_be_kind = kind == "vegetarian" and food.broader == found.id and found.contains.isdisjoint(NOT_VEGETARIAN)
    return _OTHER_KIND if may_be_kind and Nature.CURED in wanted.natures else WRONG


def _with_second_opinion(wanted: Wanted, subject: Subject, food: Food, offer: Offer, reading: Reading) -> Subject:
    """Weigh in what the vocabulary makes of the name as a whole: "Capsicum Green", "yoghurt aardbei"."""
    vocabulary, found = wanted.vocabulary, subject.food or food
    whole = vocabulary.find_product(offer.name, wanted.language)
    if whole is food and found.form is food.form:
        return Subject(subject.places, food, subject.doubt if subject.doubt < WRONG else 0)
    if whole is None:
        # It takes no packager's name for the fresh food, and that is not what is wanted either.
        extra = 0 if reading.is_packaged and found.form is not food.form else _READ_AS_NOTHING
    elif (
        whole is found
        or (Nature.BLEND in wanted.natures and food.id in whole.contains)
        or vocabulary.is_a(whole.id, food.id)
    ):
        extra = 0
    elif found is food and any(wanted.reader.food([reading.words[at].text]) is whole for at in subject.places):
        # It saw only a part of the food's name: "Pfeffer" in "Pfeffer weiß".
        extra = 0
    elif vocabulary.is_a(food.id, whole.id.removesuffix(" bar")) or vocabulary.in_form(whole, food.form) is food:
        extra = _READ_AS_NEAR
    else:
        extra = WRONG if Nature.FLAVOURED in wanted.natures else _READ_AS_OTHER
    return replace(subject, doubt=subject.doubt + extra)
